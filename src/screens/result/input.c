#include "screens/result/input.h"

#include "screens/duel/input.h"
#include "screens/review/input.h"
#include "sim/modes/course.h"

enum {
    BUTTON_AGAIN = 1,
    BUTTON_NEXT,
    BUTTON_SCORES,
    BUTTON_UNDO,
    BUTTON_LEAVE,
    BUTTON_ON,
    FIRST_OFFER,
    FIRST_MISS = FIRST_OFFER + RUNE_OFFER_CAPACITY
};

// A round ends in mid-play, so for this long a press is taken for the last move or dodge.
enum { STRAY_PRESS_TICKS = 70 };
enum { TALLER_SCORE = 64 };

static bool has_offers(const Sim *sim, const Result *result) {
    return result->rune_won != 0 && sim->runes.prize.offer_count > 1;
}

ResultLayout result_layout(const Input *input) {
    static const int32_t heights_of[] = {
        [RESULT_STARS] = 128,  [RESULT_GOALS] = 76,
        [RESULT_SCORE] = 88,   [RESULT_STATS] = 66,
        [RESULT_PRIZE] = 84,   [RESULT_VERDICT] = 30,
        [RESULT_MISSES] = 56,  [RESULT_BUTTONS] = BUTTON_HEIGHT + SPACE_SMALL,
        [RESULT_OFFERS] = 206, [RESULT_UNUSED_RUNES] = 26,
    };
    const Sim *sim = input->sim;
    const Result said = sim_mode(sim)->result(sim);
    const bool has_prize = said.rune_won != 0;
    ResultLayout result = {.rows = {RESULT_STARS}};
    int32_t count = said.stars > 0;
    result.rows[count++] = RESULT_SCORE;
    if (said.stars == 0) {
        result.rows[count++] = said.shows_goals ? RESULT_GOALS : RESULT_STATS;
    }
    if (has_prize) {
        result.rows[count++] = has_offers(sim, &said) ? RESULT_OFFERS : RESULT_PRIZE;
    }
    if (said.unused_runes > 0) {
        result.rows[count++] = RESULT_UNUSED_RUNES;
    }
    if (sim->round.started && !said.shows_goals && !has_offers(sim, &said)) {
        result.rows[count++] = RESULT_VERDICT;
    }
    if (sim->round.review.count > 0 && !has_offers(sim, &said)) {
        result.rows[count++] = RESULT_MISSES;
    }
    result.rows[count++] = RESULT_BUTTONS;

    int32_t heights[DIALOG_ROW_CAPACITY];
    for (int32_t i = 0; i < count; i++) {
        heights[i] = heights_of[result.rows[i]];
    }
    heights[0] += result.rows[0] == RESULT_SCORE && !said.headline.text ? TALLER_SCORE : 0;
    result.dialog = dialog_layout(&input->layout, 700, heights, count);
    return result;
}

Rect result_miss_box(const Input *input, Rect row, int32_t index) {
    const int32_t count = input->sim->round.review.count;
    row = rect_around(rect_centre(row), row.w * count / REVIEW_CAPACITY, row.h);
    return rect_column(row, index, count, layout_px(&input->layout, SPACE_SMALL));
}

static void list_misses(Input *input, Rect row) {
    for (int32_t i = 0; i < input->sim->round.review.count; i++) {
        controls_add(&input->controls, (Control){FIRST_MISS + i, CONTROL_AREA,
                                                 result_miss_box(input, row, i), .value = i});
    }
}

Rect result_offer_box(const Layout *layout, Rect row, int32_t index, int32_t count) {
    rect_cut_top(&row, layout_px(layout, 32), 0);
    return rect_column(row, index, count, layout_px(layout, SPACE_SMALL));
}

static void list_offers(Input *input, Rect row) {
    const RunePrize prize = input->sim->runes.prize;
    for (int32_t i = 0; i < prize.offer_count; i++) {
        controls_add(&input->controls,
                     (Control){FIRST_OFFER + i, CONTROL_AREA,
                               result_offer_box(&input->layout, row, i, prize.offer_count),
                               .primary = i == 0, .value = prize.offers[i]});
    }
}

static void list_buttons(Input *input, Rect row) {
    const Sim *sim = input->sim;
    const Result result = sim_mode(sim)->result(sim);
    const Mode *next = mode_of(result.next);
    const char *way_on = course_way_on(sim);
    const bool goes_on = way_on && result.won;
    Control buttons[4];
    int32_t count = 0;
    if (goes_on) {
        buttons[count++] = (Control){BUTTON_ON, .label = way_on, .icon = "play"};
    }
    buttons[count++] =
        (Control){BUTTON_AGAIN, .label = result.again ? result.again : N_("Play again"),
                  .icon = goes_on ? "rotate" : "play"};
    buttons[count++] = input_leave_button(input, BUTTON_LEAVE);
    if (way_on && !goes_on) {
        buttons[count++] = (Control){BUTTON_ON, .label = way_on, .icon = "skip"};
    }
    if (result.offers_undo) {
        buttons[count++] = (Control){BUTTON_UNDO, .label = N_("Undo"), .icon = "undo"};
    } else if (result.leads_on) {
        buttons[count++] = (Control){BUTTON_NEXT, .label = next->title, .icon = next->icon,
                                     .value = (int32_t)result.next};
    } else if (sim_mode(sim)->is_ranked) {
        buttons[count++] = (Control){BUTTON_SCORES, .label = N_("Top ten"), .icon = "trophy"};
    }
    buttons[0].primary = !has_offers(sim, &result);
    controls_add_row(&input->controls, buttons, count, row, layout_px(&input->layout, SPACE_SMALL));
}

static void list_controls(Input *input) {
    const ResultLayout result = result_layout(input);
    for (int32_t i = 0; i < result.dialog.row_count; i++) {
        if (result.rows[i] == RESULT_MISSES) {
            list_misses(input, result.dialog.rows[i]);
        } else if (result.rows[i] == RESULT_OFFERS) {
            list_offers(input, result.dialog.rows[i]);
        } else if (result.rows[i] == RESULT_BUTTONS) {
            list_buttons(input, dialog_button_row(&input->layout, result.dialog.rows[i]));
        }
    }
}

// A pointer that has stayed where it was in a fight is still pressing the button that was there.
static bool is_still_fighting(const Input *input) {
    enum { SLACK = 12 };
    return input->device == DEVICE_POINTER && sim_takes(input->sim, COMMAND_PRESS) &&
           rect_holds(duel_layout(&input->layout).buttons, result_input(input)->opened_under) &&
           point_gap(input->pointer, result_input(input)->opened_under) <
               layout_px(&input->layout, SLACK);
}

static void use(Input *input, int32_t control, int32_t value) {
    const bool early = result_input(input)->age < STRAY_PRESS_TICKS &&
                       !sim_mode(input->sim)->is_endless && !sim_mode(input->sim)->needs_level;
    if (early || is_still_fighting(input)) {
        result_input(input)->skips++;
    } else if (control == BUTTON_AGAIN) {
        input_send(input, (Command){.kind = COMMAND_AGAIN});
    } else if (control == BUTTON_ON) {
        input_send(input, (Command){.kind = COMMAND_NEXT});
    } else if (control == BUTTON_UNDO) {
        input_send(input, (Command){.kind = COMMAND_UNDO});
    } else if (control == BUTTON_LEAVE) {
        input_send_open(input, input->sim->parent);
    } else if (control == BUTTON_NEXT) {
        input_send_open(input, (ModeId)value);
    } else if (control == BUTTON_SCORES) {
        input_open_overlay(input, SCREEN_SCORES);
    } else if (control < FIRST_MISS) {
        input_send(input, (Command){.kind = COMMAND_RUNE_CHOOSE, .numbers = {value}});
        input_send_open(input, MODE_RUNES);
    } else {
        review_input(input)->miss = value;
        input_open_overlay(input, SCREEN_REVIEW);
    }
}

static void pointer(Input *input, const PointerEvent *event) {
    result_input(input)->skips += event->phase == POINTER_DOWN;
}

static bool key(Input *input, const KeyEvent *event) {
    result_input(input)->skips += event->down;
    if (key_presses(event, INTENT_UNDO) && sim_mode(input->sim)->result(input->sim).offers_undo) {
        use(input, BUTTON_UNDO, 0);
    }
    // After a fight the dodge key chooses nothing, however long it is mashed.
    return sim_takes(input->sim, COMMAND_PRESS) && key_means(event, INTENT_DODGE);
}

static void enter(Input *input, bool fresh) {
    result_input(input)->age = fresh ? 0 : result_input(input)->age;
    result_input(input)->opened_under = input->pointer;
}

static void step(Input *input) {
    result_input(input)->age++;
}

const Screen result_screen = {
    .state_size = sizeof(ResultInput),
    .back = BACK_GOES_HOME,
    .takes_overlays = true,
    .enter = enter,
    .step = step,
    .list_controls = list_controls,
    .use = use,
    .pointer = pointer,
    .key = key,
};
