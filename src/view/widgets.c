#include "view/widgets.h"

#include "base/text.h"
#include "view/language.h"

#include <math.h>
#include <stdarg.h>
#include <stdio.h>
#include <string.h>

Colour gem_colour(int32_t colour) {
    const Colour colours[] = {COLOUR(0xff4560), COLOUR(0xff9a2e), COLOUR(0xffe04a),
                              COLOUR(0x35d686), COLOUR(0x3d9bff), COLOUR(0xc266ff),
                              COLOUR(0xe9f1ff)};
    return colours[clamp_i32(colour, 0, COUNT_OF(colours) - 1)];
}

static uint8_t mix(uint8_t from, uint8_t to, float share) {
    return (uint8_t)lroundf(lerp(from, to, clamp_unit(share)));
}

Colour colour_with_opacity(Colour colour, float opacity) {
    colour.a = mix(0, colour.a, opacity);
    return colour;
}

Colour colour_mix(Colour from, Colour to, float share) {
    return (Colour){mix(from.r, to.r, share), mix(from.g, to.g, share), mix(from.b, to.b, share),
                    mix(from.a, to.a, share)};
}

Label label_of(const char *format, ...) {
    Label label;
    va_list arguments;
    va_start(arguments, format);
    vsnprintf(label.text, sizeof label.text, format, arguments);
    va_end(arguments);
    return label;
}

Label label_number(int64_t number) {
    const NumberText digits = text_from_fixed(number, 0);
    Label label;
    char *out = label.text;
    for (const char *in = digits.text; *in; in++) {
        *out++ = *in;
        if (*in != '-' && in[1] && strlen(in + 1) % 3 == 0) {
            *out++ = ',';
        }
    }
    *out = '\0';
    return label;
}

Label label_date(int32_t date) {
    return label_of("%04d-%02d-%02d", (int)(date / 10000), (int)(date / 100 % 100),
                    (int)(date % 100));
}

const char *label_binding(const View *view, Intent intent) {
    if (input_is_touched(view->input) && (intent == INTENT_DODGE || intent == INTENT_GUARD)) {
        return intent == INTENT_DODGE ? _("Dodge") : _("Guard"); // the buttons on the screen
    }
    return names_key(input_binding(view->input, intent));
}

Label label_phrase(const View *view, Phrase phrase) {
    const Label number = label_number(phrase.number);
    const char *values[] = {number.text, number.text, number.text};
    int32_t next = 0;
    if (phrase.monster) {
        values[next++] = names_monster(phrase.monster);
    }
    if (phrase.has_key) {
        values[next] = label_binding(view, phrase.key);
    }
    Label label = {""};
    next = 0;
    for (const char *rest = phrase.text ? _(phrase.text) : ""; *rest;) {
        const int length = (int)strcspn(rest, "%");
        const char *mark = rest + length;
        if (mark[0] && mark[1] == '%') {
            label = label_of("%s%.*s", label.text, length + 1, rest);
            rest = mark + 2;
            continue;
        }
        const bool numbered = mark[0] && mark[1] && mark[2] == '$'; // as in "%2$s"
        const int32_t index = clamp_i32(numbered ? mark[1] - '1' : next++, 0, COUNT_OF(values) - 1);
        label = label_of("%s%.*s%s", label.text, length, rest, *mark ? values[index] : "");
        rest = mark + strcspn(mark, "sd");
        rest += *rest != '\0';
    }
    return label;
}

Colour accent_colour(Accent accent) {
    const Colour colours[] = {{0}, GOLD, GOOD, DANGER, FLAME, gem_colour(5)};
    return colours[accent];
}

TextStyle text_style(const View *view, int32_t size, Colour colour, Align align) {
    enum { PIXELS_MIN = 10 }; // below this, the strokes of Hangul run together
    const int32_t pixels = max_i32(px(view, size), PIXELS_MIN);
    return (TextStyle){.face = FACE_TEXT, .size = pixels, .colour = colour, .align = align};
}

TextStyle display_style(const View *view, int32_t size, Colour colour, Align align) {
    TextStyle style = text_style(view, size, colour, align);
    style.face = FACE_DISPLAY;
    return style;
}

Panel panel_dialog(const View *view) {
    return (Panel){
        .top = colour_mix(INDIGO, RAISED, 0.45f),
        .bottom = PANEL,
        .edge = DEEP_GOLD,
        .halo = colour_with_opacity(BLACK, 0.5f),
        .radius = px(view, RADIUS_LARGE),
        .edge_width = px(view, 2),
        .halo_width = px(view, SPACE_LARGE),
    };
}

Panel panel_raised(const View *view) {
    const bool stark = view_setting(view, SETTING_HIGH_CONTRAST);
    return (Panel){
        .top = colour_mix(RAISED, MIST, 0.06f),
        .bottom = colour_mix(RAISED, PANEL, 0.45f),
        .edge = colour_mix(RAISED, MIST, stark ? 1 : 0.28f),
        .radius = px(view, RADIUS_SMALL + 2),
        .edge_width = px(view, stark ? 2 : 1),
    };
}

Panel panel_sunk(const View *view) {
    Panel panel = panel_raised(view);
    panel.top = panel.bottom = NIGHT;
    panel.edge = colour_mix(panel.edge, NIGHT, 0.4f);
    return panel;
}

void draw_icon(const View *view, const char *name, Rect box, Colour colour) {
    const int32_t side = min_i32(box.w, box.h);
    const Rect square = rect_around(rect_centre(box), side, side);
    canvas_art(view->canvas, label_of("icons/%s", name).text, side, side,
               (Pose){.at = rect_middle(square), .tint = colour});
}

void draw_hand(const View *view, Vec at, int32_t size, Colour colour) {
    const float shadow = (float)px(view, 2);
    Pose pose = {.at = {at.x + shadow, at.y + shadow}, .pivot = {-0.1f, -0.45f}, .tint = NIGHT};
    canvas_art(view->canvas, "icons/hand", size, size, pose);
    pose.at = at;
    pose.tint = colour;
    canvas_art(view->canvas, "icons/hand", size, size, pose);
}

void draw_glow(const View *view, int32_t size, Pose pose) {
    pose.additive = true;
    canvas_art(view->canvas, "fx/glow", size, size, pose);
}

void draw_corners(const View *view, Rect box, const char *art, int32_t size) {
    for (int32_t corner = 0; corner < 4; corner++) {
        const bool right = corner % 2 == 1;
        const bool bottom = corner >= 2;
        const Rect place = {right ? box.x + box.w - size : box.x,
                            bottom ? box.y + box.h - size : box.y, size, size};
        canvas_art(view->canvas, art, size, size,
                   (Pose){.at = rect_middle(place), .mirror = right, .flip = bottom});
    }
}

void draw_heading(const View *view, Rect box, const char *text) {
    const Rect rule = rect_cut_bottom(&box, px(view, 20), 0);
    canvas_text(view->canvas, box, display_style(view, TEXT_HEADING, GOLD, ALIGN_CENTRE), text);
    canvas_art(view->canvas, "ornaments/divider", min_i32(rule.w, px(view, 320)), rule.h,
               (Pose){.at = vec_from_point(rect_centre(rule))});
}

void draw_emblem(const View *view, Rect box, const char *icon, bool earned) {
    Panel disc =
        earned ? (Panel){colour_mix(GOLD, CREAM, 0.4f), DEEP_GOLD, CREAM, .edge_width = px(view, 2)}
               : panel_raised(view);
    disc.radius = box.h / 2;
    canvas_panel(view->canvas, box, disc);
    draw_icon(view, icon, rect_inset(box, box.h / 5), earned ? NIGHT : MIST);
}

void draw_medal(const View *view, Rect box, Medal medal) {
    static const char *const names[MEDAL_COUNT] = {NULL, "ornaments/bronze", "ornaments/silver",
                                                   "ornaments/gold"};
    if (medal == MEDAL_NONE) {
        draw_icon(view, "check", rect_inset(box, box.h / 5), GOOD);
    } else {
        canvas_art(view->canvas, names[medal], box.w, box.h, (Pose){.at = rect_middle(box)});
    }
}

void draw_stats(const View *view, Rect row, const Stat *stats, int32_t count) {
    for (int32_t i = 0; i < count; i++) {
        Rect box = rect_column(row, i, count, px(view, SPACE_SMALL));
        canvas_panel(view->canvas, box, panel_raised(view));
        box = rect_inset(box, px(view, 6));
        canvas_text(view->canvas, rect_cut_bottom(&box, px(view, 22), 0),
                    text_style(view, TEXT_SMALL, MIST, ALIGN_CENTRE), _(stats[i].name));
        canvas_text(view->canvas, box, display_style(view, 30, GOLD, ALIGN_CENTRE),
                    label_number(stats[i].value).text);
    }
}

void draw_meter(const View *view, Rect box, float share, Colour colour) {
    Panel well = panel_sunk(view);
    well.radius = box.h / 2;
    canvas_panel(view->canvas, box, well);

    // The whole bar is drawn and clipped, so that no width needs a picture of its own.
    const Rect bar = rect_inset(box, max_i32(1, box.h / 7));
    const Rect filled = {bar.x, bar.y, (int32_t)((float)bar.w * clamp_unit(share)), bar.h};
    if (filled.w > 0) {
        canvas_push(view->canvas, (Group){.clip = filled});
        canvas_panel(view->canvas, bar,
                     (Panel){.top = colour_mix(colour, WHITE, 0.3f),
                             .bottom = colour_mix(colour, NIGHT, 0.15f),
                             .radius = bar.h / 2});
        canvas_pop(view->canvas);
    }
}

void draw_tip(const View *view, Rect box, const char *text) {
    TextStyle style = text_style(view, TEXT_BODY, CREAM, ALIGN_CENTRE);
    style.wrap = true;
    const int32_t margin = px(view, SPACE_MEDIUM);
    const int32_t width = min_i32(box.w, canvas_text_width(view->canvas, style, text) + 3 * margin);
    Rect strip = rect_around(rect_centre(box), width, box.h);
    Panel panel = panel_raised(view);
    panel.edge = GOLD;
    canvas_panel(view->canvas, strip, panel);
    strip = rect_inset_sides(strip, margin);
    canvas_text(view->canvas, strip, style, text);
}
