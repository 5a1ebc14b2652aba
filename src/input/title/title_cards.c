#include "input/title/title_cards.h"

#include "base/text.h"
#include "input/input.h"

#include <math.h>
#include <stdio.h>
#include <string.h>

enum { CLICK_SLACK = 8, STEM_CAPACITY = 16 };

// Of a fling's speed, what is left after a step; and below what, in units a step, it ends.
static const double FLING_KEPT = 0.972;
static const double FLING_END = 0.0002;
static const double FASTEST_FLING = 0.6;
// Pointers report less often than the sim steps, so one step says little about their speed.
static const double PACE_SMOOTHING = 0.25;

// A folder of the user's own is decoration until a line says what is in it.
void title_page_start(Input *input) {
    if (!settings_text(&input->sim->settings, SETTING_GAME_CARDS)[0]) {
        title_page_name_cards(input, &(RawInput){.kind = RAW_GAME_CARDS, .text = "bdrz"});
    }
    title_page_name_cards(input, &(RawInput){.kind = RAW_MEMBER_CARDS, .text = "----"});
}

void title_page_name_cards(Input *input, const RawInput *raw) {
    LaneInput *lane = &input->title.lanes[raw->kind == RAW_GAME_CARDS ? LANE_GAME : LANE_MEMBER];
    snprintf(lane->modes, sizeof lane->modes, "%s", raw->text);
}

char title_card_letter(const char *file_name) {
    const char *name = file_name + strspn(file_name, "0123456789-_. ");
    const char *dot = strrchr(name, '.');
    char stem[STEM_CAPACITY];
    snprintf(stem, sizeof stem, "%.*s", dot ? (int)(dot - name) : 0, name);
    int32_t mode = MODE_TITLE;
    if (!text_to_word(stem, &mode_words, &mode) || mode == MODE_TITLE) {
        return DECORATION;
    }
    return mode_words.names[mode][0];
}

static ModeId card_mode(const Input *input, LaneId id, int64_t card) {
    const char *modes = input->title.lanes[id].modes;
    const int32_t pictures = (int32_t)strlen(modes);
    for (int32_t mode = 0; pictures > 0 && mode < mode_words.count; mode++) {
        if (mode_words.names[mode][0] ==
            modes[lane_picture(&input->sim->settings, card, pictures)]) {
            return (ModeId)mode;
        }
    }
    return MODE_TITLE;
}

static bool stands_still(const Input *input) {
    return input->sim->settings.values[SETTING_REDUCED_MOTION];
}

static Lane undisturbed_lane(const Input *input, LaneId id, double ahead) {
    const Sim *sim = input->sim;
    const double travel =
        (double)sim->carousel.travel + ahead * sim->settings.values[SETTING_SPEED];
    return lane_of(&sim->settings, id, stands_still(input) ? 0 : travel);
}

static WorldPoint pointer_spot(const Input *input) {
    return world_from_pixels(input->layout.window, input->pointer);
}

Lane title_lane(const Input *input, LaneId id, double ahead) {
    const LaneGrip *grip = &input->title.grip;
    const LaneInput *moved = &input->title.lanes[id];
    Lane lane = undisturbed_lane(input, id, ahead);
    if (grip->held && grip->pick.lane == id) {
        lane.passed = grip->card - lane_along(&lane, pointer_spot(input));
    } else {
        lane.passed += moved->shift + (input->page == PAGE_TITLE ? moved->fling * ahead : 0);
    }
    return lane;
}

bool title_lanes_are_moving(const Input *input) {
    const TitleInput *title = &input->title;
    const bool flung = title->lanes[LANE_GAME].fling != 0 || title->lanes[LANE_MEMBER].fling != 0;
    return (input->sim->settings.values[SETTING_SPEED] != 0 && !stands_still(input)) ||
           (input->page == PAGE_TITLE && (flung || title->grip.held));
}

static bool pointer_reaches_cards(const Input *input) {
    const int32_t *values = input->sim->settings.values;
    const bool on_menu =
        values[SETTING_OVERLAY] && rect_holds(title_layout(&input->layout).menu, input->pointer);
    return input->page == PAGE_TITLE && input->device == DEVICE_POINTER && !on_menu &&
           values[SETTING_OPACITY] > 0 && rect_holds(input->layout.window, input->pointer);
}

CardPick title_pointed_card(const Input *input) {
    const LaneGrip *grip = &input->title.grip;
    if (!pointer_reaches_cards(input) || (grip->held && grip->dragged)) {
        return (CardPick){0};
    }
    const WorldPoint spot = pointer_spot(input);
    for (int32_t id = LANE_COUNT - 1; id >= 0; id--) {
        const Lane lane = title_lane(input, (LaneId)id, 0);
        const CardRange range = lane_range(&lane, CARD_ASPECT, spot, (WorldPoint){0, 0});
        for (int64_t card = range.last; card >= range.first; card--) {
            if (lane_card_touches(&lane, card, CARD_ASPECT, spot, (WorldPoint){0, 0})) {
                const ModeId mode = card_mode(input, (LaneId)id, card);
                return (CardPick){true, (LaneId)id, card, !mode_of(mode)->is_home, mode};
            }
        }
    }
    return (CardPick){0};
}

// A press between two cards takes their lane too.
static void take_hold(Input *input) {
    const WorldPoint spot = pointer_spot(input);
    const Lane lanes[LANE_COUNT] = {title_lane(input, 0, 0), title_lane(input, 1, 0)};
    CardPick pick = title_pointed_card(input);
    if (!pick.found) {
        pick.lane = lane_aside(&lanes[LANE_GAME], spot) <= lane_aside(&lanes[LANE_MEMBER], spot)
                        ? LANE_GAME
                        : LANE_MEMBER;
    }
    const Lane *lane = &lanes[pick.lane];
    if (pick.found || (pointer_reaches_cards(input) && lane_aside(lane, spot) < lane->height / 2)) {
        input->title.grip = (LaneGrip){.held = true,
                                       .pick = pick,
                                       .from = input->pointer,
                                       .card = lane->passed + lane_along(lane, spot),
                                       .passed = lane->passed};
    }
}

// The lane goes on at the pointer's pace, and from there settles to its own.
static void let_go(Input *input) {
    LaneGrip *grip = &input->title.grip;
    const LaneId id = grip->pick.lane;
    const Lane now = undisturbed_lane(input, id, 0);
    const double own_pace = undisturbed_lane(input, id, 1).passed - now.passed;
    const double fastest = FASTEST_FLING / now.distance;
    LaneInput *moved = &input->title.lanes[id];
    moved->shift = title_lane(input, id, 0).passed - now.passed;
    moved->fling = stands_still(input) ? 0 : fmax(-fastest, fmin(grip->pace, fastest)) - own_pace;
    grip->held = false;
}

void title_cards_pointer(Input *input, const PointerEvent *event) {
    LaneGrip *grip = &input->title.grip;
    if (event->phase == POINTER_DOWN && !grip->held) {
        take_hold(input);
    }
    if (!grip->held) {
        return;
    }
    const int32_t moved = point_gap(event->at, grip->from);
    grip->dragged |= moved > layout_px(&input->layout, CLICK_SLACK);
    if (event->phase == POINTER_UP && !grip->dragged && grip->pick.opens) {
        input_send_open(input, grip->pick.mode);
    }
    if (event->phase == POINTER_UP || event->phase == POINTER_CANCEL) {
        let_go(input);
    }
}

void title_cards_step(Input *input) {
    for (LaneId id = 0; id < LANE_COUNT; id++) {
        LaneInput *moved = &input->title.lanes[id];
        moved->shift += moved->fling;
        moved->fling *= FLING_KEPT;
        if (fabs(moved->fling) * input->sim->settings.values[SETTING_CARD_DISTANCE] <
            FLING_END * MILLI) {
            moved->fling = 0;
        }
    }
    LaneGrip *grip = &input->title.grip;
    if (grip->held) {
        const double passed = title_lane(input, grip->pick.lane, 0).passed;
        grip->pace += (passed - grip->passed - grip->pace) * PACE_SMOOTHING;
        grip->passed = passed;
    }
}

void title_cards_enter(Input *input, bool fresh) {
    for (LaneId id = 0; id < LANE_COUNT; id++) {
        input->title.lanes[id].fling = 0;
        if (fresh) {
            input->title.lanes[id].shift = 0;
        }
    }
}
