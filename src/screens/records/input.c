#include "screens/records/input.h"

enum { BUTTON_BACK = 1, FIRST_TAB };

DialogLayout records_layout(const Layout *layout) {
    const int32_t heights[RECORDS_ROW_COUNT] = {44, layout->portrait ? 520 : 410, BUTTON_HEIGHT};
    return dialog_layout(layout, layout->portrait ? 700 : 1000, heights, RECORDS_ROW_COUNT);
}

static void list_controls(Input *input) {
    static const char *const names[PAGE_COUNT] = {N_("Bests"), N_("Gems"), N_("Blitz"),
                                                  N_("Adventure")};
    const RecordsInput *records = records_input(input);
    const DialogLayout dialog = records_layout(&input->layout);
    Control tabs[PAGE_COUNT];
    for (int32_t i = 0; i < PAGE_COUNT; i++) {
        const uint32_t own =
            i > 0 ? ((1U << PAGE_ACHIEVEMENTS) - 1) << (i - 1) * PAGE_ACHIEVEMENTS : 0;
        tabs[i] = (Control){FIRST_TAB + i,
                            .label = names[i],
                            .icon = records->fresh & own ? "star" : NULL,
                            .selected = i == records->page,
                            .pointer_only = true,
                            .value = i};
    }
    controls_add_row(&input->controls, tabs, PAGE_COUNT, dialog.rows[RECORDS_TABS],
                     layout_px(&input->layout, SPACE_SMALL));
    controls_add(&input->controls, (Control){BUTTON_BACK, .rect = dialog.rows[RECORDS_BACK],
                                             .label = N_("Back"), .icon = "back"});
}

static void use(Input *input, int32_t control, int32_t value) {
    if (control == BUTTON_BACK) {
        input_close_overlay(input);
    } else {
        records_input(input)->page = value;
    }
}

static bool key(Input *input, const KeyEvent *event) {
    const int32_t way = key_way(event).x;
    records_input(input)->page = (records_input(input)->page + way + PAGE_COUNT) % PAGE_COUNT;
    return way != 0;
}

// It opens on the first achievement that is new.
static void enter(Input *input, bool fresh) {
    (void)fresh;
    const uint32_t unseen = input->records ? achievements_unseen(input->records) : 0;
    *records_input(input) =
        (RecordsInput){unseen ? 1 + word_lowest_bit(unseen) / PAGE_ACHIEVEMENTS : 0, unseen};
    input->requests.saw_achievements = true;
}

const Screen records_screen = {
    .state_size = sizeof(RecordsInput),
    .is_overlay = true,
    .enter = enter,
    .list_controls = list_controls,
    .use = use,
    .key = key,
};
