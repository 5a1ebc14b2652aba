// The hero among the five monsters, the story's last lines and the tally, under fireworks.
#include "screens/ending/input.h"
#include "screens/shared/arena/puppet.h"
#include "sim/modes/course.h"
#include "view/language.h"
#include "view/widgets.h"

#include <math.h>

enum { CAST_COUNT = REGION_COUNT + 1, HERO_PLACE = 2, FIREWORKS_AT_ONCE = 4, CHEER_US = 9000000 };

typedef struct EndingView {
    Puppet cast[CAST_COUNT];
    Eased cheer; // from 1 to 0, while they jump
} EndingView;

#define ending_view(view) VIEW_STATE(EndingView, view, SCREEN_ENDING)

static void enter(View *view) {
    EndingView *ending = ending_view(view);
    for (int32_t i = 0; i < CAST_COUNT; i++) {
        const Stage duel = {.region = i - (i > HERO_PLACE)};
        const MonsterRow *monster = i == HERO_PLACE ? NULL : stage_monster(view->sim, &duel);
        ending->cast[i].build = NULL;
        puppet_dress(&ending->cast[i], view->context.assets,
                     build_of(monster ? (int32_t)monster->look : BUILD_HERO),
                     monster ? monster->art : "", canvas_errors(view->canvas));
        ending->cast[i].parts[PART_WEAPON] = (Cutout){0}; // the monsters have laid theirs down
    }
    ending->cast[HERO_PLACE].weapon = WEAPON_SWORD_SHIELD;
    dialog_open(
        view,
        (PopupDef){.rows = ENDING_BUTTONS + 1, .rows_delay_us = CALM_US, .interval_us = CALM_US});
    audio_play(view->audio, SOUND_VICTORY);
    eased_fade(view->motion, &ending->cheer, view_setting(view, SETTING_REDUCED_MOTION) ? 0 : 1, 0,
               CHEER_US, GR_EASE_LINEAR);
}

static void update(View *view) {
    const Rect window = view->layout.window;
    const float cheer = ending_view(view)->cheer.value;
    if (cheer > 0 && view->effects.used < FIREWORKS_AT_ONCE) {
        const Vec at = {random_share(&view->random) * (float)window.w,
                        random_share(&view->random) * (float)window.h * 0.6f};
        effects_add(view,
                    (EffectDef){EFFECT_SPARKS, at,
                                .colour = gem_colour(random_below(&view->random, COLOUR_COUNT)),
                                .size = px(view, 170), .count = 18,
                                .delay_us = random_below(&view->random, CALM_US)});
    }
}

static void draw_cast(const View *view, Rect box) {
    const EndingView *ending = ending_view(view);
    const float cheer = ending->cheer.value;
    const Vec hero = rect_middle(rect_column(box, HERO_PLACE, CAST_COUNT, 0));
    draw_glow(view, box.h * 3 / 2, (Pose){.at = hero, .tint = GOLD, .fade = 0.4f});
    for (int32_t n = 1; n <= CAST_COUNT; n++) {
        const int32_t i = (HERO_PLACE + n) % CAST_COUNT; // the hero last, and so in front
        const Rect place = rect_column(box, i, CAST_COUNT, 0);
        const float scale = (float)place.w / (i == HERO_PLACE ? 130.0f : 190.0f);
        const float jump = fabsf(sinf(cheer * 50 + (float)i)) * clamp_unit(8 * cheer);
        Posture posture = posture_at_rest();
        posture.of[CHANNEL_ARM] = 165;
        posture.of[CHANNEL_WEAPON] = 105;
        puppet_draw(
            view->canvas, &ending->cast[i], &posture,
            (Placement){{rect_middle(place).x, (float)(box.y + box.h) - jump * (float)px(view, 16)},
                        scale,
                        scale,
                        .mirror = i > HERO_PLACE});
    }
}

static void draw_tally(const View *view, Rect row) {
    const StarCount stars = course_stars(course_of(view->sim, COURSE_JOURNEY), REGION_COUNT);
    const struct {
        const char *name;
        int32_t count, of;
    } tallies[] = {{_("Levels"), stars.won, stars.levels},
                   {_("Stars"), stars.earned, stars.levels * STARS_MAX},
                   {_("Runes"), view->sim->runes.shelf_count, view->sim->tables->runes.count}};
    for (int32_t i = 0; i < COUNT_OF(tallies); i++) {
        Rect box = rect_column(row, i, COUNT_OF(tallies), px(view, SPACE_SMALL));
        canvas_panel(view->canvas, box, panel_raised(view));
        box = rect_inset(box, px(view, SPACE_SMALL));
        canvas_text(view->canvas, rect_cut_bottom(&box, px(view, 22), 0),
                    text_style(view, TEXT_SMALL, MIST, ALIGN_CENTRE), tallies[i].name);
        canvas_text(view->canvas, box, display_style(view, 30, GOLD, ALIGN_CENTRE),
                    label_of("%d / %d", (int)tallies[i].count, (int)tallies[i].of).text);
    }
}

static void draw_row(const View *view, int32_t row, Rect box) {
    if (row == ENDING_CAST) {
        draw_cast(view, box);
    } else if (row == ENDING_STORY) {
        TextStyle style = text_style(view, TEXT_BODY, CREAM, ALIGN_CENTRE);
        style.wrap = true;
        canvas_text(
            view->canvas, box, style,
            _("The mountain falls quiet, and gems shine again from the meadow to the marsh. "
              "Even the monsters have come to cheer. Thank you for playing."));
    } else if (row == ENDING_TALLY) {
        draw_tally(view, box);
    }
}

static void draw(const View *view) {
    const DialogLayout dialog = ending_layout(&view->layout);
    dialog_draw(view, &dialog, _("The Journey's end"), draw_row);
}

const ScreenView ending_screen_view = {
    .state_size = sizeof(EndingView),
    .enter = enter,
    .leave = dialog_close,
    .update = update,
    .draw = draw,
    .draws_controls = true,
};
