#include "view/duel/timeline.h"

#include "base/text.h"
#include "view/names.h"
#include "view/view.h"

enum {
    WINDOW_LANES = WINDOW_OWN + 1,
    ALL_LANES = WINDOW_LANES + 2,
    WINDOWS_MAX = 200, // more could not be told apart
    LABEL_WIDTH = 122,
    LANE_TEXT = 15,
};

static Colour lane_colour(WindowKind kind) {
    const Colour colours[WINDOW_LANES] = {
        [WINDOW_INVINCIBLE] = ICE, [WINDOW_MOVEMENT_LOCK] = MIST, [WINDOW_CANCEL] = GOOD,
        [WINDOW_HIT] = DANGER,     [WINDOW_PARRY] = GOLD,         [WINDOW_OWN] = gem_colour(5),
    };
    return colours[kind];
}

static NumberText seconds_text(int64_t ms) {
    return text_from_decimal(ms, MILLI_DECIMALS);
}

// The part of `track` between two times, out of `length`.
static Rect stretch_of(Rect track, int64_t from, int64_t to, int64_t length) {
    length = length > 0 ? length : 1; // a Length of 0 is allowed
    const int32_t left = (int32_t)(track.w * (from < length ? from : length) / length);
    const int32_t right = (int32_t)(track.w * (to < length ? to : length) / length);
    return (Rect){track.x + left, track.y, max_i32(2, right - left), track.h};
}

// Cuts a lane off `rest`, names it, and gives its track.
static Rect open_lane(View *view, Rect *rest, int32_t height, const char *name, Colour colour) {
    Rect lane = rect_cut_top(rest, height - px(view, 2), px(view, 2));
    canvas_text(view->canvas, rect_cut_left(&lane, px(view, LABEL_WIDTH), 0),
                text_style(view, LANE_TEXT, colour, ALIGN_LEFT), name);
    canvas_panel(view->canvas, lane, (Panel){.top = NIGHT, .radius = px(view, 4)});
    return lane;
}

static void draw_bar(View *view, Rect bar, Colour colour, bool lit, const char *text) {
    canvas_panel(view->canvas, bar,
                 (Panel){.top = lit ? colour : colour_mix(colour, NIGHT, 0.68f),
                         .edge = colour,
                         .radius = px(view, 4),
                         .edge_width = px(view, 1)});
    const TextStyle style = text_style(view, LANE_TEXT - 1, lit ? NIGHT : CREAM, ALIGN_CENTRE);
    if (canvas_text_width(view->canvas, style, text) < bar.w) {
        canvas_text(view->canvas, bar, style, text);
    }
}

static void draw_windows(View *view, Rect track, const AnimationRow *animation, WindowKind kind) {
    const Fighter *hero = &view->sim->arena.fighters[SIDE_HERO];
    for (int32_t i = 0; i < min_i32(animation->window_count, WINDOWS_MAX); i++) {
        const WindowRow *window = animation->windows[i];
        const int32_t end = fighter_window_end(hero, window);
        if (window->kind == kind) {
            const Label span =
                kind == WINDOW_OWN
                    ? label_of("%s", window->type.text)
                    : label_of("%s - %s", seconds_text(window->start).text, seconds_text(end).text);
            draw_bar(view, stretch_of(track, window->start, end, animation->length),
                     lane_colour(kind),
                     fighter_is_acting(hero) && fighter_window_is_open(hero, window), span.text);
        }
    }
}

// These two run in ticks, and not on the animation's time.
static void draw_countdown(View *view, Rect track, const ActionRow *action, Tick left, Tick whole) {
    if (!action || left <= 0) {
        return;
    }
    const Rect room = rect_cut_left(&track, track.w * 3 / 5, px(view, SPACE_SMALL));
    draw_bar(view, stretch_of(room, 0, left, max_i32(left, whole)), FLAME, false, "");
    canvas_text(view->canvas, track, text_style(view, LANE_TEXT - 1, CREAM, ALIGN_LEFT),
                label_of(_("%s: %d more ticks"), action->name, (int)left).text);
}

static void draw_waits(View *view, Rect *rest, int32_t height) {
    const Fighter *hero = &view->sim->arena.fighters[SIDE_HERO];
    const ActionRow *waiting = hero->buffered.choice.action;
    draw_countdown(view, open_lane(view, rest, height, _("Buffer"), FLAME), waiting,
                   hero->buffered.left, waiting ? waiting->buffer_time / TICK_MS : 0);

    const ActionRow *cooling = NULL;
    Tick left = 0;
    for (int32_t i = 0; i < hero->cooldown_count; i++) {
        const Tick its_left = fighter_cooldown_left(hero, hero->cooldowns[i].action);
        if (its_left > left) {
            left = its_left;
            cooling = action_tables_action(&view->sim->tables->actions, hero->cooldowns[i].action);
        }
    }
    draw_countdown(view, open_lane(view, rest, height, _("Cooldown"), FLAME), cooling, left,
                   cooling ? ticks_from_ms_rounded_up(cooling->cooldown) : 0);
}

static void draw_playhead(View *view, Rect tracks, const Fighter *hero) {
    const int64_t time_us = fighter_time_us(hero);
    Rect head = stretch_of(tracks, time_us, time_us,
                           (int64_t)hero->run.choice.animation->length * US_PER_MS);
    head.w = px(view, 2);
    canvas_fill(view->canvas, head, CREAM);
    const int32_t knob = px(view, 10);
    canvas_panel(view->canvas,
                 rect_around((Point){rect_centre(head).x, head.y - knob / 4}, knob, knob),
                 (Panel){.top = CREAM, .radius = knob / 2});
}

static void draw_title(View *view, Rect box, const Fighter *hero, const Choice *shown) {
    if (!shown->animation) {
        canvas_text(view->canvas, box, text_style(view, TEXT_SMALL, MIST, ALIGN_LEFT),
                    _("Dodge, attack or guard to see its windows here."));
        return;
    }
    const NumberText length = seconds_text(shown->animation->length);
    const NumberText rate = text_from_decimal(shown->animation->play_rate, MILLI_DECIMALS);
    const Label clock =
        fighter_is_acting(hero)
            ? label_of(_("tick %d · %s of %s s · rate %s"), (int)hero->run.elapsed,
                       text_from_fixed(fighter_time_us(hero) / US_PER_MS, MILLI_DECIMALS).text,
                       length.text, rate.text)
            : label_of(_("%s s · rate %s"), length.text, rate.text);
    canvas_text(view->canvas, rect_cut_left(&box, box.w * 2 / 5, 0),
                display_style(view, TEXT_LABEL, fighter_is_acting(hero) ? GOLD : MIST, ALIGN_LEFT),
                shown->action->name);
    canvas_text(view->canvas, box, text_style(view, LANE_TEXT, MIST, ALIGN_RIGHT), clock.text);
}

void timeline_draw(View *view, Rect box) {
    const Fighter *hero = &view->sim->arena.fighters[SIDE_HERO];
    const Choice *shown = fighter_is_acting(hero) ? &hero->run.choice : &hero->press.choice;
    draw_title(view, rect_cut_top(&box, px(view, 26), px(view, 6)), hero, shown);
    const int32_t height = min_i32((box.h - px(view, SPACE_TINY)) / ALL_LANES, px(view, 32));
    Rect tracks = {box.x + px(view, LABEL_WIDTH), box.y, box.w - px(view, LABEL_WIDTH),
                   WINDOW_LANES * height};
    for (WindowKind kind = 0; kind <= WINDOW_OWN; kind++) {
        const Rect track =
            open_lane(view, &box, height,
                      kind == WINDOW_OWN ? _("Other") : names_table_word(window_words.names[kind]),
                      lane_colour(kind));
        if (shown->animation) {
            draw_windows(view, track, shown->animation, kind);
        }
    }
    if (fighter_is_acting(hero)) {
        draw_playhead(view, tracks, hero);
    }
    rect_cut_top(&box, 0, px(view, SPACE_TINY));
    draw_waits(view, &box, height);
}
