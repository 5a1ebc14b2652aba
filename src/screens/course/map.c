// The Journey's map: the regions, the road, a marker for each stage, and who stands where.
#include "screens/course/view.h"
#include "screens/shared/goals_view.h"

#include <math.h>

enum { ROAD_HEIGHT = 460, STEP_SPACING = 22, WALK_US = 900000 };
enum { PICTURE_WIDTH_MAX = 4096 }; // a panel that is shown wider is stretched

static int32_t scaled(const Strip *strip, int32_t units) {
    return (int32_t)lround(units * strip->scale);
}

void map_enter(View *view) {
    CourseView *map = course_view(view);
    const Course *course = course_shown(view->sim);
    Errors *errors = canvas_errors(view->canvas);
    map->hero = puppet_load(view->context.assets, build_of(BUILD_HERO), errors);
    map->hero.weapon = WEAPON_SWORD_SHIELD;
    for (const Stage *stage = course->stages; stage < course->stages + course->count; stage++) {
        if (stage->is_duel) {
            const Build *build = build_of((int32_t)stage_monster(view->sim, stage)->look);
            map->monsters[stage->region].build = NULL;
            puppet_dress(&map->monsters[stage->region], view->context.assets, build,
                         stage_monster(view->sim, stage)->art, errors);
        }
    }
    const bool walks = course->visits > 0 && course_frontier(course) > map->reached &&
                       !view_setting(view, SETTING_REDUCED_MOTION);
    eased_fade(view->motion, &map->walk, walks, CALM_US, WALK_US, GR_EASE_IN_OUT_SINE);
}

void map_leave(View *view) {
    CourseView *map = course_view(view);
    for (int32_t region = 0; region < REGION_COUNT; region++) {
        slow_art_free(view, &map->panels[region]);
        slow_art_free(view, &map->roads[region % 2]);
    }
}

// Whether it is within `margin` pixels of the window.
static bool region_is_near(const Strip *strip, int32_t region, int32_t margin) {
    const int32_t width = scaled(strip, PANEL_WIDTH);
    return strip->first_panel[region] * width - strip->offset < strip->area.w + margin &&
           strip->first_panel[region + 1] * width - strip->offset > -margin;
}

static void want_art(View *view, SlowArt *art, const char *name) {
    const int32_t width =
        min_i32(scaled(&course_view(view)->strip, PANEL_WIDTH), PICTURE_WIDTH_MAX);
    slow_art_update(
        view, art,
        (SlowArtDef){
            label_of("map/%s", name).text, PICTURE_WHOLE, {width, width}, .fade_us = BRISK_US});
}

void map_update(View *view) {
    CourseView *map = course_view(view);
    const int32_t width = scaled(&map->strip, PANEL_WIDTH);
    map->reached = course_frontier(map->strip.course);
    // Those that show are asked for first. One is let go only well past where it is fetched.
    for (int32_t margin = 0; margin <= width / 2; margin += max_i32(width / 2, 1)) {
        for (int32_t region = 0; region < REGION_COUNT; region++) {
            SlowArt *panel = &map->panels[region];
            if (region_is_near(&map->strip, region, panel->wanted ? width : margin)) {
                want_art(view, &map->roads[region % 2], region % 2 ? "road-high" : "road-low");
                want_art(view, panel, regions[region].name);
            } else {
                slow_art_free(view, panel);
            }
        }
    }
}

static void draw_land(const View *view, const Strip *strip) {
    const int32_t width = scaled(strip, PANEL_WIDTH);
    const int32_t last =
        min_i32((strip->offset + strip->area.w) / width, strip->first_panel[REGION_COUNT] - 1);
    for (int32_t i = max_i32(strip->offset / width, 0); i <= last; i++) {
        const int32_t region = strip_region_at(strip, i * PANEL_WIDTH);
        const CourseView *map = course_view(view);
        Pose corner = {{(float)(i * width - strip->offset), 0}, .pivot = {-0.5f, -0.5f}};
        if (!view_setting(view, SETTING_HIGH_CONTRAST)) {
            slow_art_draw(view->canvas, &map->panels[region], (Point){width, width}, corner);
        }
        corner.at.y = (float)scaled(strip, ROAD_Y - ROAD_HEIGHT / 2);
        slow_art_draw(view->canvas, &map->roads[region % 2], (Point){width, width}, corner);
    }
}

static void draw_disc(const View *view, Point centre, int32_t size, Panel face) {
    face.radius = size / 2;
    canvas_panel(view->canvas, rect_around(centre, size / 2 * 2, size / 2 * 2), face);
}

// Footsteps along the road, as far as the hero has come.
static void draw_trail(const View *view, const Strip *strip, int32_t end) {
    const int32_t left = (int32_t)(max_i32(strip->offset, 0) / strip->scale);
    const int32_t right = min_i32(end, left + (int32_t)(strip->area.w / strip->scale) + 9);
    for (int32_t x = left - left % STEP_SPACING; x < right; x += STEP_SPACING) {
        draw_disc(view, strip_to_pixels(strip, strip_road(strip, x)), scaled(strip, 11),
                  (Panel){.top = COLOUR(0xa5652a)});
    }
}

static void draw_marker(const View *view, const Strip *strip, int32_t index, Point centre) {
    const Stage *stage = &strip->course->stages[index];
    const int32_t size = scaled(strip, MARKER_SIZE + (stage->is_duel ? 14 : 0));
    const bool open = index <= course_view(view)->reached || stage_is_passed(stage);
    const bool won = stage->standing.stars > 0;
    const Colour colour = !open                    ? COLOUR(0x6a6390)
                          : won                    ? COLOUR(0x35b56a)
                          : stage->is_duel         ? COLOUR(0xe0445a)
                          : stage_is_passed(stage) ? COLOUR(0x8f7fd0)
                                                   : COLOUR(0x3d8bf2);
    stage_push(view, index, centre);
    if (index == course_view(view)->chosen) {
        draw_disc(view, centre, size * 124 / 100,
                  (Panel){.top = CREAM, .halo = GOLD, .halo_width = size / 4});
    }
    draw_disc(view, (Point){centre.x, centre.y + size / 12}, size,
              (Panel){.top = colour_mix(open ? DEEP_GOLD : colour, NIGHT, 0.55f)});
    draw_disc(view, centre, size,
              (Panel){colour_mix(colour, WHITE, 0.3f), colour_mix(colour, NIGHT, 0.25f),
                      open ? GOLD : MIST, .edge_width = max_i32(size / 14, 1)});
    if (stage->is_duel) {
        draw_icon(view, won ? "check" : "swords", rect_around(centre, size / 2, size / 2), CREAM);
    } else {
        canvas_text(view->canvas, rect_around(centre, size * 3 / 4, size * 2 / 3),
                    (TextStyle){FACE_DISPLAY, size / 2, open ? WHITE : MIST, .outlined = open},
                    label_of("%d", (int)stage->number).text);
    }
    if (!stage->is_duel && stage_is_passed(stage)) {
        const Point foot = {centre.x, centre.y + size * 58 / 100};
        draw_stars(view, rect_around(foot, size * 5 / 4, size), (float)stage->standing.stars);
    }
    canvas_pop(view->canvas);
}

static void draw_figure(const View *view, const Puppet *puppet, Point feet, float size,
                        bool mirror) {
    const Posture posture = posture_at_rest();
    const float scale = size * puppet->build->size * (float)course_view(view)->strip.scale;
    puppet_draw(view->canvas, puppet, &posture,
                (Placement){vec_from_point(feet), scale, scale, .mirror = mirror});
}

// On its marker, or facing the monster that stands there.
static Point hero_spot(const Strip *strip, int32_t index) {
    const Stage *stage = &strip->course->stages[index];
    const Point spot = strip_stage(strip, index);
    return stage->is_duel && stage->standing.stars == 0 ? strip_road(strip, spot.x - 96) : spot;
}

void map_draw(const View *view) {
    const CourseView *map = course_view(view);
    const Strip *strip = &map->strip;
    draw_land(view, strip);
    if (strip->course->count == 0) {
        return;
    }
    const float walk = map->walk.value;
    const int32_t from = hero_spot(strip, max_i32(map->reached - 1, 0)).x;
    const int32_t to = hero_spot(strip, map->reached).x;
    Point hero = strip_road(strip, to + (int32_t)(walk * (float)(from - to)));
    draw_trail(view, strip, hero.x);
    const Rect near = rect_inset(strip->area, -scaled(strip, 3 * MARKER_SIZE));
    for (int32_t i = 0; i < strip->course->count; i++) {
        const Stage *stage = &strip->course->stages[i];
        const Point centre = strip_to_pixels(strip, strip_stage(strip, i));
        if (!rect_holds(near, centre)) {
            continue;
        }
        draw_marker(view, strip, i, centre);
        if (stage->is_duel && stage->standing.stars == 0 && map->monsters[stage->region].build) {
            draw_figure(view, &map->monsters[stage->region],
                        (Point){centre.x, centre.y - scaled(strip, 32)}, 0.72f, true);
        }
    }
    hero.y -= 26 + (int32_t)(26 * fabsf(sinf(1.5f * FULL_TURN * walk)));
    draw_figure(view, &map->hero, strip_to_pixels(strip, hero), 0.56f, false);
}
