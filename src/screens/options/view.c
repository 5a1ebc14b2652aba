// The options.
#include "screens/options/input.h"
#include "screens/shared/board_view.h"
#include "view/language.h"
#include "view/widgets.h"

typedef struct OptionsView {
    Eased marker; // which tab the gold marker is under, as it slides
} OptionsView;

#define options_view(view) VIEW_STATE(OptionsView, view, SCREEN_OPTIONS)

enum { SWAP_REST_US = 500000 };

static void enter(View *view) {
    eased_set(view->motion, &options_view(view)->marker, (float)options_input(view->input)->tab);
    dialog_open_menu(view, OPTIONS_ROW_COUNT);
}

static void update(View *view) {
    const int32_t glide_us = view_setting(view, SETTING_REDUCED_MOTION) ? 0 : BRISK_US;
    eased_to(view->motion, &options_view(view)->marker, (float)options_input(view->input)->tab,
             glide_us, GR_EASE_OUT_CUBIC);
}

static SettingId lit_setting(const View *view) {
    return setting_of_control(controls_lit(view->input));
}

static void draw_tabs(const View *view, Rect box) {
    const Controls *controls = &view->input->controls;
    canvas_panel(view->canvas, box, panel_sunk(view));

    Rect marker = rect_column(box, 0, OPTIONS_TAB_COUNT, px(view, SPACE_SMALL));
    marker.x += (int32_t)(options_view(view)->marker.value * (float)(box.w - marker.w) /
                          (OPTIONS_TAB_COUNT - 1));
    Panel face = panel_raised(view);
    face.top = colour_mix(face.top, GOLD, 0.22f);
    face.bottom = colour_mix(face.bottom, PLUM, 0.6f);
    face.edge = DEEP_GOLD;
    canvas_panel(view->canvas, marker, face);

    for (int32_t i = 0; i < OPTIONS_TAB_COUNT; i++) {
        const Control *tab = controls_find(controls, OPTIONS_FIRST_TAB + i);
        if (tab && controls_lit(view->input) == tab->id) {
            canvas_panel(view->canvas, tab->rect,
                         (Panel){.edge = GOLD, .radius = face.radius, .edge_width = px(view, 2)});
        }
        if (tab) {
            canvas_text(view->canvas, rect_inset(tab->rect, px(view, SPACE_SMALL)),
                        display_style(view, TEXT_LABEL, tab->selected ? GOLD : MIST, ALIGN_CENTRE),
                        _(tab->label));
        }
    }
}

static bool shows_gem_speed(const View *view) {
    return lit_setting(view) == SETTING_CELL_MS;
}

// From 0 to 1 and back, at the speed of a swap in play.
static float swap_share(const View *view) {
    const int64_t move_us = (int64_t)view_setting(view, SETTING_CELL_MS) * US_PER_MS;
    const int64_t turn_us = move_us + SWAP_REST_US;
    const int64_t now_us = (int64_t)view->sim->tick * TICK_US + view->ahead_us;
    const float share =
        gr_ease(GR_EASE_IN_OUT_QUAD, clamp_unit((float)(now_us % turn_us) / (float)move_us));
    return now_us / turn_us % 2 == 0 ? share : 1 - share;
}

// The gems as the options make them look and move, in the room below the last control.
static void draw_sample(const View *view, Rect box) {
    const Controls *controls = &view->input->controls;
    for (const Control *row = controls->items; row < controls->items + controls->count; row++) {
        if (rect_holds(box, rect_centre(row->rect))) {
            rect_cut_top(&box, row->rect.y + row->rect.h - box.y, px(view, SPACE_SMALL));
        }
    }
    const bool stark = view_setting(view, SETTING_HIGH_CONTRAST);
    Panel well = panel_sunk(view);
    well.top = well.bottom = stark ? BLACK : well.top;
    canvas_panel(view->canvas, box, well);

    const int32_t size = min_i32(box.h - px(view, 14), px(view, 72));
    const float swapped = shows_gem_speed(view) ? swap_share(view) : 0;
    for (int32_t gem = 0; gem < COLOUR_COUNT; gem++) {
        const float slot = (float)gem + (gem == 3 ? swapped : gem == 4 ? -swapped : 0);
        Vec at = rect_middle(box);
        at.x += (slot - (COLOUR_COUNT - 1) / 2.0f) * (float)(size + px(view, 12));
        draw_gem(view, (Gem){.colour = (uint8_t)gem}, size, (Pose){.at = at});
    }
}

static Label listening_help(SettingId id) {
    const char *name = _(setting_spec(id)->help);
    if (id >= SETTING_FIRST_BUTTON) {
        return label_of(_("Press a button for \"%s\", or wait to cancel"), name);
    }
    return options_escape_cancels(id)
               ? label_of(_("Press a key for \"%s\", or Escape to cancel"), name)
               : label_of(_("Press a key for \"%s\", or wait to cancel"), name);
}

static Label binding_help(const View *view, SettingId id, Colour *colour) {
    const RebindingNote *note = &options_input(view->input)->note;
    const SettingId first = options_first_binding(options_input(view->input)->tab);
    const Bindings bindings = bindings_of(&view->sim->settings, first);
    if (note->control == control_of_setting(id) && note->outcome != REBINDING_DONE) {
        *colour = note->outcome == REBINDING_SWAPPED ? GOOD : DANGER;
        if (note->outcome == REBINDING_REFUSED) {
            return label_of("%s", _("The menus need that one as it is"));
        }
        const char *rival = _(setting_spec(setting_of_binding(first, note->rival))->help);
        return note->outcome == REBINDING_TAKEN
                   ? label_of(_("\"%s\" had that one, and now has none"), rival)
                   : label_of(_("\"%s\" had that one, and now has %s"), rival,
                              names_key(bindings.keys[note->rival]));
    }
    const Intent intent = (Intent)(id - first);
    const Intent rival = bindings_rival(&bindings, intent, bindings.keys[intent]);
    if (rival != INTENT_COUNT) {
        *colour = DANGER;
        return label_of(_("\"%s\" has this one too"),
                        _(setting_spec(setting_of_binding(first, rival))->help));
    }
    if (view->input->device == DEVICE_POINTER) {
        return label_of("%s", _("Click to change it, or right-click to clear it"));
    }
    return label_of(_("%s changes it, and %s clears it"), label_binding(view, INTENT_CONFIRM),
                    names_key(view->input->device == DEVICE_PAD ? KEY_PAD_Y : KEY_DELETE));
}

static Label help(const View *view, Colour *colour) {
    const OptionsInput *options = options_input(view->input);
    const SettingId id = lit_setting(view);
    if (options->listening != NO_CONTROL) {
        *colour = GOLD;
        return listening_help(setting_of_control(options->listening));
    }
    if (id == SETTING_COUNT || !controls_find(&view->input->controls, control_of_setting(id))) {
        return label_of("%s",
                        view->context.settings_path ? _("Changes are saved as you make them") : "");
    }
    if (id >= SETTING_FIRST_KEY) {
        return binding_help(view, id, colour);
    }
    return label_of("%s", id == SETTING_CELL_MS
                              ? _("How fast gems swap and fall, from the next round")
                              : _(setting_spec(id)->help));
}

static void draw_help(const View *view, Rect box) {
    const OptionsInput *options = options_input(view->input);
    const Rect bar = rect_cut_bottom(&box, px(view, 6), 0);
    Colour colour = MIST;
    const Label text = help(view, &colour);
    canvas_text(view->canvas, box, text_style(view, TEXT_SMALL, colour, ALIGN_CENTRE), text.text);
    if (options->listening != NO_CONTROL) {
        draw_meter(view, rect_around(rect_centre(bar), px(view, 320), bar.h),
                   (float)options->listen_ticks / LISTEN_TICKS, GOLD);
    }
}

static void draw_row(const View *view, int32_t row, Rect box) {
    if (row == OPTIONS_ROW_TABS) {
        draw_tabs(view, box);
    } else if (row == OPTIONS_ROW_HELP) {
        draw_help(view, box);
    } else if (row == OPTIONS_ROW_BODY &&
               options_first_binding(options_input(view->input)->tab) == SETTING_COUNT) {
        draw_sample(view, box);
    }
}

static void draw(const View *view) {
    const DialogLayout dialog = options_layout(&view->layout);
    dialog_draw(view, &dialog, _("Options"), draw_row);
}

static bool is_moving(const View *view) {
    return shows_gem_speed(view) || options_input(view->input)->listening != NO_CONTROL;
}

const ScreenView options_screen_view = {
    .state_size = sizeof(OptionsView),
    .update = update,
    .enter = enter,
    .leave = dialog_close,
    .draw = draw,
    .is_moving = is_moving,
    .draws_controls = true,
};
