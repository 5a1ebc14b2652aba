#include "view/title/card_lift.h"

#include "view/view.h"

static bool is_of(const CardLift *lift, LaneId lane, int64_t card) {
    return lift->pick.found && lift->pick.lane == lane && lift->pick.card == card;
}

static CardLift *lift_for(View *view, CardPick pick) {
    CardLift *items = view->title.lifts.items;
    CardLift *lowest = items;
    for (CardLift *lift = items; lift < items + LIFT_CAPACITY; lift++) {
        if (is_of(lift, pick.lane, pick.card)) {
            return lift;
        }
        lowest = lift->height.value < lowest->height.value ? lift : lowest;
    }
    gr_tween_cancel(view->motion, lowest->height.tween);
    *lowest = (CardLift){0};
    return lowest;
}

void card_lifts_update(View *view) {
    const CardPick pick = title_pointed_card(view->input);
    CardLift *pointed = pick.opens ? lift_for(view, pick) : NULL;
    if (pointed) {
        if (pointed->height.value == 0 &&
            !gr_tween_is_active(view->motion, pointed->height.tween)) {
            audio_play(view->audio, SOUND_HOVER);
        }
        pointed->pick = pick;
    }
    for (int32_t i = 0; i < LIFT_CAPACITY; i++) {
        CardLift *lift = &view->title.lifts.items[i];
        eased_to(view->motion, &lift->height, lift == pointed ? 1 : 0,
                 view->context.still ? 0 : BRISK_US, GR_EASE_OUT_CUBIC);
    }
}

void card_lifts_stop(View *view) {
    for (int32_t i = 0; i < LIFT_CAPACITY; i++) {
        gr_tween_cancel(view->motion, view->title.lifts.items[i].height.tween);
    }
    view->title.lifts = (CardLifts){0};
}

float card_lift_of(const View *view, LaneId lane, int64_t card) {
    for (int32_t i = 0; i < LIFT_CAPACITY; i++) {
        if (is_of(&view->title.lifts.items[i], lane, card)) {
            return view->title.lifts.items[i].height.value;
        }
    }
    return 0;
}
