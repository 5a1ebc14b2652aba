#include "input/title/title_page.h"

#include "input/input.h"

enum { BUTTON_DAILY = 1, BUTTON_SCORES, BUTTON_OPTIONS, BUTTON_TUNER, BUTTON_QUIT, FIRST_MODE };

// It takes its label and its icon from the mode.
#define MODE_BUTTON(ID) .id = FIRST_MODE + MODE_##ID

enum {
    MENU_WIDTH = 400,
    WIDE_MENU_WIDTH = 600,
    LOGO_WIDTH = 470,
    WIDE_LOGO_WIDTH = 620,
    LOGO_HEIGHT = 150,
    FIRST_ROW_HEIGHT = 68,
    GAP = 12,
    MENU_MARGIN = 72,
    ROW_CAPACITY = 4,
};

typedef struct MenuRow {
    int32_t height;
    int32_t gap; // below it
    Control buttons[ROW_CAPACITY];
} MenuRow;

static const MenuRow menu_rows[] = {
    {FIRST_ROW_HEIGHT, GAP, {{MODE_BUTTON(BLITZ), .primary = true}}},
    {BUTTON_HEIGHT,
     GAP,
     {{BUTTON_DAILY, .label = N_("Daily"), .icon = "calendar"}, {MODE_BUTTON(ZEN)}}},
    {BUTTON_HEIGHT, GAP, {{MODE_BUTTON(DUEL)}, {MODE_BUTTON(RUNES)}}},
    {BUTTON_HEIGHT,
     SPACE_LARGE,
     {{MODE_BUTTON(YARD)}, {BUTTON_SCORES, .label = N_("Top ten"), .icon = "trophy"}}},
    {SPACE_HUGE,
     0,
     {{BUTTON_OPTIONS, .label = N_("Options"), .icon = "gear"},
      {BUTTON_TUNER, .label = N_("Tuner"), .icon = "sliders"},
      {BUTTON_QUIT, .label = N_("Quit"), .icon = "power"}}},
};

static int32_t menu_height(const Layout *layout) {
    int32_t height = 0;
    for (int32_t row = 0; row < COUNT_OF(menu_rows); row++) {
        height += layout_px(layout, menu_rows[row].height) + layout_px(layout, menu_rows[row].gap);
    }
    return height;
}

TitleLayout title_layout(const Layout *layout) {
    const bool portrait = layout->portrait;
    const Rect window = layout->window;
    const int32_t margin = layout_px(layout, portrait ? SPACE_HUGE : MENU_MARGIN);
    Rect logo = {.w = layout_px(layout, portrait ? WIDE_LOGO_WIDTH : LOGO_WIDTH),
                 .h = layout_px(layout, LOGO_HEIGHT)};
    Rect menu = {.w = layout_px(layout, portrait ? WIDE_MENU_WIDTH : MENU_WIDTH),
                 .h = menu_height(layout)};
    if (portrait) {
        menu.x = (window.w - menu.w) / 2;
        menu.y = window.h - margin - menu.h;
        logo.y = margin;
    } else {
        const int32_t gap = layout_px(layout, SPACE_LARGE);
        // A window wider than usual keeps the menu near the cards.
        menu.x = margin + max_i32(window.w - window.h * 16 / 9, 0) / 2;
        logo.y = (window.h - logo.h - gap - menu.h) * 45 / 100;
        menu.y = logo.y + logo.h + gap;
    }
    logo.x = menu.x + (menu.w - logo.w) / 2;
    return (TitleLayout){logo, menu};
}

static void list_controls(Input *input) {
    if (!input->sim->settings.values[SETTING_OVERLAY]) {
        return;
    }
    const Layout *layout = &input->layout;
    Rect rest = title_layout(layout).menu;
    for (const MenuRow *row = menu_rows; row < menu_rows + COUNT_OF(menu_rows); row++) {
        const Rect strip =
            rect_cut_top(&rest, layout_px(layout, row->height), layout_px(layout, row->gap));
        int32_t count = 0;
        while (count < ROW_CAPACITY && row->buttons[count].id != NO_CONTROL) {
            count++;
        }
        for (int32_t i = 0; i < count; i++) {
            Control button = row->buttons[i];
            if (button.id >= FIRST_MODE) {
                button.label = mode_of((ModeId)(button.id - FIRST_MODE))->title;
                button.icon = mode_of((ModeId)(button.id - FIRST_MODE))->icon;
            }
            button.rect = rect_column(strip, i, count, layout_px(layout, GAP));
            controls_add(&input->controls, button);
        }
    }
}

static void use(Input *input, int32_t control, int32_t value) {
    (void)value;
    switch (control) {
    case BUTTON_DAILY:
        input_send(input, (Command){.kind = COMMAND_DAILY, .numbers = {input->today}});
        break;
    case BUTTON_SCORES: input_open_overlay(input, PAGE_SCORES); break;
    case BUTTON_OPTIONS: input_open_overlay(input, PAGE_OPTIONS); break;
    case BUTTON_TUNER: input_open_overlay(input, PAGE_TUNER); break;
    case BUTTON_QUIT: input->requests.quit = true; break;
    default: input_send_open(input, (ModeId)(control - FIRST_MODE)); break;
    }
}

static bool key(Input *input, const KeyEvent *event) {
    if (key_presses(event, INTENT_TUNER)) {
        input_open_overlay(input, PAGE_TUNER);
        return true;
    }
    return false;
}

const PageRules title_page = {
    .name = "title",
    .enter = title_cards_enter,
    .list_controls = list_controls,
    .use = use,
    .pointer = title_cards_pointer,
    .key = key,
    .step = title_cards_step,
};
