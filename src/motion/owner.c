#include "motion/state.h"

gr_owner gr_owner_create(gr_motion *motion) {
    return (gr_owner){next_number(&motion->last_owner)};
}

void gr_owner_destroy(gr_motion *motion, gr_owner owner) {
    if (owner.id == 0) {
        return;
    }
    const Roster *sequences = &motion->sequences.roster;
    for (uint32_t i = 0; i < sequences->used; i++) {
        gr_sequence_destroy(motion, (gr_sequence){i, roster_serial_if_owned(sequences, i, owner)});
    }
    const Roster *widgets = &motion->widgets.roster;
    for (uint32_t i = 0; i < widgets->used; i++) {
        gr_widget_destroy(motion, (gr_widget){i, roster_serial_if_owned(widgets, i, owner)});
    }
    gr_tweens_cancel_owned(&motion->tweens, owner);
}
