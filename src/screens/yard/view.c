// The yard: the arena, the timeline of the hero's action, and what became of the last press.
#include "screens/yard/view.h"
#include "base/text.h"
#include "screens/shared/arena/trick_view.h"
#include "screens/yard/input.h"
#include "sim/modes/yard.h"
#include "view/language.h"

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
static Rect open_lane(const View *view, Rect *rest, int32_t height, const char *name,
                      Colour colour) {
    Rect lane = rect_cut_top(rest, height - px(view, 2), px(view, 2));
    canvas_text(view->canvas, rect_cut_left(&lane, px(view, LABEL_WIDTH), 0),
                text_style(view, LANE_TEXT, colour, ALIGN_LEFT), name);
    canvas_panel(view->canvas, lane, (Panel){.top = NIGHT, .radius = px(view, 4)});
    return lane;
}

static void draw_bar(const View *view, Rect bar, Colour colour, bool lit, const char *text) {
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

static void draw_windows(const View *view, Rect track, const AnimationRow *animation,
                         WindowKind kind) {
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
static void draw_countdown(const View *view, Rect track, const ActionRow *action, Tick left,
                           Tick whole) {
    if (!action || left <= 0) {
        return;
    }
    const Rect room = rect_cut_left(&track, track.w * 3 / 5, px(view, SPACE_SMALL));
    draw_bar(view, stretch_of(room, 0, left, max_i32(left, whole)), FLAME, false, "");
    canvas_text(view->canvas, track, text_style(view, LANE_TEXT - 1, CREAM, ALIGN_LEFT),
                label_of(_("%s: %d more ticks"), action->name, (int)left).text);
}

static void draw_waits(const View *view, Rect *rest, int32_t height) {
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

static void draw_playhead(const View *view, Rect tracks, const Fighter *hero) {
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

static void draw_title(const View *view, Rect box, const Fighter *hero, const Choice *shown) {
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

static void timeline_draw(const View *view, Rect box) {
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

enum { CHOICE_LINES = 5, OUTCOME_LINES = 3, LINE_TEXT = 16 };

static const char *const refusals[] = {
    [REFUSAL_DEAD] = N_("The hero is dead."),
    [REFUSAL_NO_MOVESET_ROW] = N_("No moveset row fits."),
    [REFUSAL_NO_ANIMATION] = N_("None of the action's animations fits."),
    [REFUSAL_STAMINA] = N_("Stamina was below MinRequiredStamina."),
    [REFUSAL_COOLDOWN] = N_("The action was on cooldown."),
    [REFUSAL_BUSY] = N_("The running action had no Cancel open."),
};

static Label outcome_of(const PressReport *press) {
    switch (press->outcome) {
    case PRESS_STARTED:
        return press->refusal == REFUSAL_NONE
                   ? label_of("%s", _("Started at once."))
                   : label_of(_("Started after %d ticks in the buffer."), (int)press->waited);
    case PRESS_BUFFERED: return label_of("%s", _("Waiting in the buffer."));
    case PRESS_EXPIRED:
        return label_of(_("Dropped after %d ticks in the buffer."), (int)press->waited);
    case PRESS_RELEASED: return label_of("%s", _("Released while in the buffer."));
    default: return label_of("%s", _("Refused."));
    }
}

static void draw_line(const View *view, Rect *rest, int32_t height, Colour colour,
                      const char *text) {
    canvas_text(view->canvas, rect_cut_top(rest, height, 0),
                text_style(view, LINE_TEXT, colour, ALIGN_LEFT), text);
}

// `head` is NULL for a table in which nothing was found.
static void draw_row(const View *view, Rect line, const char *table, const RowHead *head) {
    canvas_text(view->canvas, rect_cut_left(&line, line.w * 9 / 20, 0),
                text_style(view, LINE_TEXT, MIST, ALIGN_LEFT), table);
    canvas_text(view->canvas, line, text_style(view, LINE_TEXT, head ? CREAM : DANGER, ALIGN_LEFT),
                head ? label_of(_("Tid %d, line %d"), (int)head->id, (int)head->line).text
                     : _("none"));
}

static void draw_choice(const View *view, Rect rest, const PressReport *press) {
    const int32_t height = rest.h / CHOICE_LINES;
    const Situation *situation = &press->situation;
    const Choice *choice = &press->choice;
    canvas_text(view->canvas, rect_cut_top(&rest, height, 0),
                display_style(view, TEXT_LABEL, GOLD, ALIGN_LEFT),
                label_of(_("Last press: %s"), names_table_word(yard_state(view->sim)->input)).text);
    draw_line(
        view, &rest, height, MIST,
        label_of("%s · %s · %s · %s", names_table_word(direction_words.names[situation->direction]),
                 names_table_word(stance_words.names[situation->stance]),
                 names_table_word(view->sim->tables->actions.weapons[min_i32(
                     (int32_t)situation->weapon, view->sim->tables->actions.weapon_count - 1)]),
                 names_table_word(guard_words.names[situation->guard]))
            .text);
    draw_row(view, rect_cut_top(&rest, height, 0), "moveset.csv",
             choice->row ? &choice->row->head : NULL);
    draw_row(view, rect_cut_top(&rest, height, 0), "actions.csv",
             choice->action ? &choice->action->head : NULL);
    draw_row(view, rect_cut_top(&rest, height, 0), "animations.csv",
             choice->animation ? &choice->animation->head : NULL);
}

static void draw_outcome(const View *view, Rect rest, const Fighter *hero) {
    const int32_t height = rest.h / OUTCOME_LINES;
    const PressReport *press = &hero->press;
    const Colour colour = press->outcome == PRESS_STARTED    ? GOOD
                          : press->outcome == PRESS_BUFFERED ? FLAME
                                                             : DANGER;
    draw_line(view, &rest, height, colour, outcome_of(press).text);
    draw_line(view, &rest, height, CREAM,
              press->refusal == REFUSAL_NONE ? "" : _(refusals[press->refusal]));
    draw_line(view, &rest, height, MIST,
              label_of(_("State: %s · Guard: %s"),
                       names_table_word(fighter_state_words.names[fighter_state(hero)]),
                       names_table_word(guard_words.names[fighter_guard(hero)]))
                  .text);
}

static void draw_yard_keys(const View *view, Rect box) {
    const Label move = label_move_keys(view);
    const KeyHint hints[] = {
        {_("Move"), move.text},
        {_("Sprint"), label_binding(view, INTENT_SPRINT)},
        {_("Walk"), label_binding(view, INTENT_WALK)},
        {_("Dodge"), label_binding(view, INTENT_DODGE)},
        {_("Guard"), label_binding(view, INTENT_GUARD)},
        {_("Attack"), label_binding(view, INTENT_ATTACK)},
        {_("One tick"), names_key(KEY_PERIOD)},
    };
    // A gamepad has no button for one tick.
    const int32_t count = COUNT_OF(hints) - (view->input->device == DEVICE_PAD);
    const int32_t above = box.w > 3 * box.h || input_is_touched(view->input) ? 0 : 3;
    if (above > 0) {
        draw_key_hints(view, rect_cut_top(&box, box.h / 2, 0), hints, above);
    }
    draw_key_hints(view, box, hints + above, count - above);
}

static void press_report_draw(const View *view, Rect box) {
    const Fighter *hero = &view->sim->arena.fighters[SIDE_HERO];
    if (hero->press.outcome == PRESS_NONE) {
        canvas_text(view->canvas, rect_cut_top(&box, px(view, 30), 0),
                    display_style(view, TEXT_LABEL, MIST, ALIGN_LEFT), _("No press yet"));
        draw_yard_keys(view, box);
        return;
    }
    const bool wide = box.w > 3 * box.h;
    const Rect choice =
        wide ? rect_cut_left(&box, box.w / 2, px(view, SPACE_SMALL))
             : rect_cut_top(&box, box.h * CHOICE_LINES / (CHOICE_LINES + OUTCOME_LINES), 0);
    draw_choice(view, choice, &hero->press);
    draw_outcome(view, box, hero);
}

// A monster's tricks are shown on a small board in the arena's corner.
static BoardPlace small_board(const View *view) {
    const Match *match = &view->sim->round.board.match;
    const Rect arena = rect_inset(yard_layout(&view->layout).arena, px(view, SPACE_MEDIUM));
    const int32_t side = min_i32(arena.h / 2, arena.w / 4) / max_i32(match->rows, match->columns);
    const Rect cells = {arena.x, arena.y + arena.h - side * match->rows, side * match->columns,
                        side * match->rows};
    return (BoardPlace){.cells = cells, .side = side};
}

static void draw_small_board(const View *view) {
    const Match *match = &view->sim->round.board.match;
    const BoardPlace place = small_board(view);
    canvas_panel(view->canvas, rect_inset(place.cells, -px(view, SPACE_TINY)), panel_sunk(view));
    draw_ice(view, place, &match->terrain);
    Mask left = match->terrain.cells;
    for (Cell cell; mask_take(&left, &cell);) {
        draw_gem(view, bitboard_gem(&match->gems, cell), place.side,
                 (Pose){.at = cell_centre(place, cell)});
    }
    draw_crates_and_chains(view, place, &match->terrain);
    trick_draw(view, place);
}

static void enter(View *view) {
    arena_view_enter(view, yard_arena(view));
}

static void leave(View *view) {
    arena_view_leave(view, yard_arena(view));
}

static void observe(View *view) {
    arena_view_observe(view, yard_arena(view), yard_layout(&view->layout).arena);
    if (view->sim->arena.has_board) {
        trick_observe(view, small_board(view), arena_view_foe(yard_arena(view)));
    }
}

static void update(View *view) {
    arena_view_update(view, yard_arena(view), yard_layout(&view->layout).arena);
}

// Gives the room inside it.
static Rect draw_tile(const View *view, Rect box) {
    canvas_panel(view->canvas, box, panel_raised(view));
    return rect_inset(box, px(view, 12));
}

static void draw(const View *view) {
    const YardLayout yard = yard_layout(&view->layout);
    arena_view_draw(view, yard_arena(view));
    if (view->sim->arena.has_board) {
        draw_small_board(view);
    }
    timeline_draw(view, draw_tile(view, yard.timeline));
    press_report_draw(view, draw_tile(view, yard.explanation));
}

const ScreenView yard_screen_view = {
    .state_size = sizeof(YardView),
    .update = update,
    .enter = enter,
    .leave = leave,
    .observe = observe,
    .draw = draw,
    .is_moving = arena_view_is_moving,
};
