#include "input/options/options_list.h"

#include "input/input.h"

#include <inttypes.h>
#include <stdio.h>
#include <stdlib.h>

typedef struct Option {
    OptionsTab tab;
    SettingId id;
    const char *label;
    int32_t percent_step; // of a slider
} Option;

static const Option options[] = {
    {OPTIONS_TAB_GAME, SETTING_MUSIC_VOLUME, N_("Music"), 5},
    {OPTIONS_TAB_GAME, SETTING_EFFECTS_VOLUME, N_("Sound effects"), 5},
    {OPTIONS_TAB_GAME, SETTING_HINTS, N_("Hints"), 0},
    {OPTIONS_TAB_GAME, SETTING_CELL_MS, N_("Gem speed"), 0},
    {OPTIONS_TAB_GAME, SETTING_LANGUAGE, N_("Language"), 0},
    {OPTIONS_TAB_DISPLAY, SETTING_FULL_SCREEN, N_("Full screen"), 0},
    {OPTIONS_TAB_DISPLAY, SETTING_HIGH_CONTRAST, N_("High contrast"), 0},
    {OPTIONS_TAB_DISPLAY, SETTING_REDUCED_MOTION, N_("Reduced motion"), 0},
    {OPTIONS_TAB_DISPLAY, SETTING_ANIMATION_SPEED, N_("Animation speed"), 10},
};

static const char *const gem_speed_names[GEM_SPEED_COUNT] = {N_("Slow"), N_("Normal"), N_("Fast"),
                                                             N_("Very fast")};

// Each language is named in itself, so that it can be found from any other.
static const char *const languages[] = {[LANGUAGE_SYSTEM] = N_("As the system"),
                                        [LANGUAGE_ENGLISH] = "English",
                                        [LANGUAGE_KOREAN] = "한국어"};

Sheet options_sheet(const Layout *layout) {
    const int32_t heights[OPTIONS_ROW_COUNT] = {[OPTIONS_ROW_TABS] = 46,
                                                [OPTIONS_ROW_BODY] = layout->portrait ? 490 : 362,
                                                [OPTIONS_ROW_HELP] = 36,
                                                [OPTIONS_ROW_BUTTONS] = 48};
    return sheet_layout(layout, layout->portrait ? 690 : 920, heights, OPTIONS_ROW_COUNT);
}

SettingId options_first_binding(OptionsTab tab) {
    return tab == OPTIONS_TAB_KEYBOARD ? SETTING_FIRST_KEY
           : tab == OPTIONS_TAB_PAD    ? SETTING_FIRST_BUTTON
                                       : SETTING_COUNT;
}

int32_t options_value(SettingId id, int32_t given) {
    return id == SETTING_CELL_MS ? gem_speeds_ms[given] : given;
}

// A speed from the file that is none of the named ones stands at the nearest, and shows its number.
static void make_gem_speed(Control *control) {
    const int32_t cell_ms = control->value;
    int32_t best = 0;
    for (int32_t i = 1; i < GEM_SPEED_COUNT; i++) {
        if (abs(gem_speeds_ms[i] - cell_ms) < abs(gem_speeds_ms[best] - cell_ms)) {
            best = i;
        }
    }
    *control = (Control){control->id, CONTROL_CHOICE, .value = best, .max = GEM_SPEED_COUNT - 1};
    if (gem_speeds_ms[best] == cell_ms) {
        snprintf(control->text, sizeof control->text, "%s", gem_speed_names[best]);
    } else {
        snprintf(control->text, sizeof control->text, "%" PRId32 " ms", cell_ms);
        control->text_as_is = true;
    }
}

static Control option_control(const Settings *settings, const Option *option) {
    Control control = setting_control(settings, option->id);
    if (option->id == SETTING_CELL_MS) {
        make_gem_speed(&control);
    } else if (option->id == SETTING_LANGUAGE) {
        snprintf(control.text, sizeof control.text, "%s", languages[control.value]);
        control.text_as_is = control.value != LANGUAGE_SYSTEM;
    } else if (option->percent_step) {
        control.step = option->percent_step;
        snprintf(control.text, sizeof control.text, "%" PRId32 "%%", control.value);
    }
    control.label = option->label;
    return control;
}

static void list_options(Input *input, Rect body) {
    const Layout *layout = &input->layout;
    for (const Option *option = options; option < options + COUNT_OF(options); option++) {
        if (option->tab == input->options.tab) {
            Control control = option_control(&input->sim->settings, option);
            control.rect = rect_cut_top(&body, layout_px(layout, layout->portrait ? 66 : 50),
                                        layout_px(layout, SPACE_SMALL));
            controls_add(&input->controls, control);
        }
    }
}

// Down one column, then the next.
static void list_bindings(Input *input, Rect body, SettingId first) {
    const int32_t columns = input->layout.portrait ? 2 : 3;
    const int32_t rows = divide_up(INTENT_COUNT, columns);
    const int32_t gap = layout_px(&input->layout, 6);
    const int32_t pitch = (body.h + gap) / rows;
    for (int32_t i = 0; i < INTENT_COUNT; i++) {
        Control control =
            setting_control(&input->sim->settings, setting_of_binding(first, (Intent)i));
        const Rect row = {body.x, body.y + i % rows * pitch, body.w, pitch - gap};
        control.rect = rect_column(row, i / rows, columns, gap);
        controls_add(&input->controls, control);
    }
}

static void list_tabs(Input *input, Rect row) {
    static const char *const labels[] = {N_("Game"), N_("Display"), N_("Keyboard"), N_("Gamepad")};
    const int32_t gap = layout_px(&input->layout, SPACE_SMALL);
    for (int32_t tab = 0; tab < OPTIONS_TAB_COUNT; tab++) {
        controls_add(&input->controls,
                     (Control){OPTIONS_FIRST_TAB + tab, CONTROL_AREA, .label = labels[tab],
                               .rect = rect_column(row, tab, OPTIONS_TAB_COUNT, gap),
                               .selected = tab == (int32_t)input->options.tab});
    }
}

static void list_buttons(Input *input, Rect row) {
    const int32_t gap = layout_px(&input->layout, SPACE_MEDIUM);
    controls_add(&input->controls, (Control){OPTIONS_RESET, .rect = rect_column(row, 0, 2, gap),
                                             .label = N_("Reset this tab"), .icon = "undo"});
    controls_add(&input->controls,
                 (Control){OPTIONS_DONE, .rect = rect_column(row, 1, 2, gap), .label = N_("Done"),
                           .icon = "check", .primary = true});
}

static void dim_all_but(Controls *controls, int32_t listening) {
    for (Control *control = controls->items; control < controls->items + controls->count;
         control++) {
        control->disabled = control->id != listening;
        if (control->id == listening) {
            control->selected = true;
            snprintf(control->text, sizeof control->text, "?");
        }
    }
}

void options_list_controls(Input *input) {
    const Sheet sheet = options_sheet(&input->layout);
    const SettingId first = options_first_binding(input->options.tab);
    Rect body = sheet.rows[OPTIONS_ROW_BODY];
    rect_cut_top(&body, 0, layout_px(&input->layout, SPACE_TINY));
    list_tabs(input, sheet.rows[OPTIONS_ROW_TABS]);
    if (first == SETTING_COUNT) {
        list_options(input, body);
    } else {
        list_bindings(input, body, first);
    }
    list_buttons(input, sheet.rows[OPTIONS_ROW_BUTTONS]);
    if (input->options.listening != NO_CONTROL) {
        dim_all_but(&input->controls, input->options.listening);
    }
}
