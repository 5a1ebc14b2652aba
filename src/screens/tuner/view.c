// The tuner, over the title.
#include "screens/tuner/input.h"
#include "view/language.h"
#include "view/widgets.h"

#include <string.h>

typedef struct TunerView {
    Eased shown; // 0 to 1, as it slides in
} TunerView;

#define tuner_view(view) VIEW_STATE(TunerView, view, SCREEN_TUNER)

static const char *const handle_names[] = {
    [HANDLE_GAME] = "game_start", [HANDLE_MEMBER] = "member_start", [HANDLE_UP] = "up"};

static Colour handle_colour(Handle handle) {
    return handle == HANDLE_GAME ? GOLD : handle == HANDLE_MEMBER ? COLOUR(0x6cc4ff) : GOOD;
}

static void enter(View *view) {
    eased_set(view->motion, &tuner_view(view)->shown, 0);
    eased_to(view->motion, &tuner_view(view)->shown, 1, BRISK_US, GR_EASE_OUT_CUBIC);
    audio_play(view->audio, SOUND_POPUP);
}

// The handle that is held or pointed at, or whose slider is.
static Handle lit_handle(const View *view) {
    const Input *input = view->input;
    const SettingId id = setting_of_control(controls_lit(input));
    for (Handle handle = 0; handle < HANDLE_NONE; handle++) {
        if (id == tuner_handle_setting(handle) || id == tuner_handle_setting(handle) + 1) {
            return handle;
        }
    }
    if (tuner_input(input)->dragged != HANDLE_NONE || input->device != DEVICE_POINTER) {
        return tuner_input(input)->dragged;
    }
    return tuner_handle_at(&view->layout, &view->sim->settings, input->pointer);
}

static void draw_disc(const View *view, Point at, int32_t size, Panel face) {
    face.radius = px(view, size) / 2;
    canvas_panel(view->canvas, rect_around(at, 2 * face.radius, 2 * face.radius), face);
}

// Above or below the handle, whichever is asked for, unless the stage ends there.
static void draw_tag(const View *view, Handle handle, Point at, bool above) {
    const TextStyle style = text_style(view, TEXT_SMALL, handle_colour(handle), ALIGN_CENTRE);
    const int32_t width =
        canvas_text_width(view->canvas, style, handle_names[handle]) + px(view, 20);
    const Rect room = rect_inset(tuner_layout(&view->layout).stage, -px(view, 20));
    const int32_t drop = px(view, 36);
    const bool fits_above = at.y - 2 * drop > room.y;
    const bool fits_below = at.y + 2 * drop < room.y + room.h;
    at.y += fits_above && (above || !fits_below) ? -drop : drop;
    Rect tag = rect_around(at, width, px(view, 26));
    tag.x = clamp_i32(tag.x, room.x, room.x + room.w - tag.w);
    canvas_panel(view->canvas, tag,
                 (Panel){.top = colour_with_opacity(NIGHT, 0.88f), .radius = tag.h / 2});
    canvas_text(view->canvas, tag, style, handle_names[handle]);
}

static void draw_handle(const View *view, const Handles *handles, Handle handle) {
    const Colour colour = handle_colour(handle);
    const bool lit = lit_handle(view) == handle;
    const bool hollow = handles->pinned[handle];
    const Point at = handles->at[handle];
    draw_disc(
        view, at, lit ? 40 : 34,
        (Panel){.top = colour_with_opacity(NIGHT, 0.85f),
                .edge = lit ? WHITE : colour,
                .edge_width = px(view, hollow ? 1 : 3),
                .halo = lit ? colour_with_opacity(colour, 0.7f) : colour_with_opacity(BLACK, 0.6f),
                .halo_width = px(view, 10)});
    const Vec up = {(float)view_setting(view, SETTING_UP_X),
                    (float)view_setting(view, SETTING_UP_Y)};
    if (handle == HANDLE_UP) {
        const float degrees = -vec_bearing((Vec){0}, up);
        canvas_art(view->canvas, "icons/play", px(view, 18), px(view, 18),
                   (Pose){.at = vec_from_point(at), .degrees = degrees, .tint = colour});
    } else {
        draw_disc(view, at, 14,
                  hollow ? (Panel){.edge = colour, .edge_width = px(view, 2)}
                         : (Panel){.top = colour});
    }
    draw_tag(view, handle, at, (handle == HANDLE_UP) == (up.y > 0));
}

static void draw_handles(const View *view) {
    const Handles handles = tuner_handles(&view->layout, &view->sim->settings);
    const Vec from = vec_from_point(handles.at[HANDLE_GAME]);
    const Vec to = vec_from_point(handles.at[HANDLE_UP]);
    canvas_line(view->canvas, from, to, (float)px(view, 9), colour_with_opacity(NIGHT, 0.85f));
    canvas_line(view->canvas, from, to, (float)px(view, 4), handle_colour(HANDLE_UP));
    for (Handle handle = HANDLE_NONE; handle-- > 0;) {
        draw_handle(view, &handles, handle);
    }
}

static bool is_unsaved(const View *view, int32_t slider) {
    const Settings *saved = view->context.saved_settings;
    return saved && !settings_agree(saved, &view->sim->settings, (SettingId)(TUNED_FIRST + slider));
}

static void draw_title(const View *view, Rect box) {
    draw_icon(view, "sliders", rect_cut_left(&box, px(view, 26), px(view, 10)), GOLD);
    canvas_text(view->canvas, rect_cut_left(&box, box.w / 2, 0),
                display_style(view, 32, GOLD, ALIGN_LEFT), _("Tuner"));
    bool unsaved = false;
    for (int32_t i = 0; i < TUNED_COUNT; i++) {
        unsaved |= is_unsaved(view, i);
    }
    if (view->context.saved_settings) {
        canvas_text(view->canvas, box,
                    text_style(view, TEXT_SMALL, unsaved ? FLAME : GOOD, ALIGN_RIGHT),
                    unsaved ? _("Not saved") : _("Saved"));
    }
}

// A bar in its handle's colour on the left of a slider, and a dot on the right if it is not saved.
static void draw_marks(const View *view, const TunerLayout *tuner) {
    for (Handle handle = 0; handle < HANDLE_NONE; handle++) {
        const Rect *pair = &tuner->rows[(int32_t)tuner_handle_setting(handle) - TUNED_FIRST];
        const Rect bar = {pair[0].x - px(view, 8), pair[0].y + px(view, 6), px(view, 3),
                          pair[1].y + pair[1].h - pair[0].y - px(view, 12)};
        canvas_panel(view->canvas, bar, (Panel){.top = handle_colour(handle), .radius = bar.w / 2});
    }
    for (int32_t i = 0; i < TUNED_COUNT; i++) {
        const Rect row = tuner->rows[i];
        if (is_unsaved(view, i)) {
            draw_disc(view, (Point){row.x + row.w - px(view, 3), row.y + px(view, 4)}, 10,
                      (Panel){.top = FLAME});
        }
    }
}

static const char *help(const View *view) {
    const int32_t lit = controls_lit(view->input);
    const SettingId id = setting_of_control(lit);
    if (id == SETTING_SPEED && view_setting(view, SETTING_REDUCED_MOTION)) {
        return _("Reduced motion is on, so the cards stand still");
    }
    return id != SETTING_COUNT  ? _(setting_spec(id)->help)
           : lit == TUNER_SAVE  ? _("Write the changed values to the file below")
           : lit == TUNER_RESET ? _("Go back to the defaults")
           : lit == TUNER_CLOSE ? _("What is not saved lasts until you quit")
                                : _("Drag the handles, or move the sliders");
}

static void draw_help(const View *view, Rect box) {
    const Device device = view->input->device;
    const Label keys = label_of(_("Hold %s for fine steps; %s resets one"),
                                device == DEVICE_PAD ? names_key(KEY_PAD_LEFT_SHOULDER) : "Shift",
                                label_binding(view, INTENT_UNDO));
    canvas_text(view->canvas, rect_cut_bottom(&box, box.h * 2 / 5, 0),
                text_style(view, 14, MIST, ALIGN_CENTRE),
                input_is_touched(view->input) ? "" : keys.text);
    canvas_text(view->canvas, box, text_style(view, 15, CREAM, ALIGN_CENTRE), help(view));
}

// A long path loses its first folders, since its end is what tells one file from another.
static void draw_path(const View *view, Rect box) {
    canvas_panel(view->canvas, box, panel_sunk(view));
    box = rect_inset_sides(box, px(view, SPACE_SMALL));
    const TextStyle style = text_style(view, 14, MIST, ALIGN_CENTRE);
    const char *path = view->context.settings_path;
    const char *tail = path ? path : _("This run has no file to save to");
    while (tail[0] && strchr(tail + 1, '/') &&
           canvas_text_width(view->canvas, style, tail) > box.w * 9 / 8) {
        tail = strchr(tail + 1, '/');
    }
    canvas_text(view->canvas, box, style, path && tail != path ? label_of("…%s", tail).text : tail);
}

static void draw(const View *view) {
    const TunerLayout tuner = tuner_layout(&view->layout);
    const float hidden = 1 - tuner_view(view)->shown.value;
    const float slide =
        view_setting(view, SETTING_REDUCED_MOTION) ? 0 : hidden * (float)px(view, 60);
    canvas_push(view->canvas, (Group){.fade = hidden});
    draw_handles(view);
    canvas_push(view->canvas,
                (Group){.offset = view->layout.portrait ? (Vec){0, slide} : (Vec){-slide, 0}});
    canvas_panel(view->canvas, tuner.panel, panel_dialog(view));
    draw_title(view, tuner.heading);
    draw_help(view, tuner.help);
    draw_path(view, tuner.path);
    draw_controls(view);
    draw_marks(view, &tuner);
    canvas_pop(view->canvas);
    canvas_pop(view->canvas);
}

const ScreenView tuner_screen_view = {
    .state_size = sizeof(TunerView),
    .enter = enter,
    .draw = draw,
    .see_through = true,
    .draws_controls = true,
};
