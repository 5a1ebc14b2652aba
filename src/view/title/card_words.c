#include "view/title/card_words.h"

#include "view/view.h"

#include <string.h>

enum { CAPTION_WIDTH = 330, CAPTION_HEIGHT = 104, HEADING_HEIGHT = 34, HEADING_SIZE = 30 };

// In the shipped cards' own units, from their centre.
enum { CARD_HEIGHT = 700, NAME_SIZE = 56, NAME_SIZE_MIN = 6 };
static const Rect PLATE = {-150, 234, 300, 76};

// The shipped cards that open no mode.
static const struct {
    const char *file_name;
    const char *name;
} cast[] = {{"1-hero.svg", N_("Knight")},
            {"2-goblin.svg", N_("Goblin")},
            {"3-golem.svg", N_("Golem")},
            {"4-wraith.svg", N_("Wraith")}};

static const char *name_of(const char *file_name) {
    for (ModeId mode = 0; mode < MODE_COUNT; mode++) {
        if (strcmp(label_of("%s.svg", mode_words.names[mode]).text, file_name) == 0) {
            return mode_of(mode)->title;
        }
    }
    for (int32_t i = 0; i < COUNT_OF(cast); i++) {
        if (strcmp(cast[i].file_name, file_name) == 0) {
            return cast[i].name;
        }
    }
    return NULL;
}

void card_draw_name(View *view, const char *file_name, int32_t height, Pose pose) {
    const Rect plate = {PLATE.x * height / CARD_HEIGHT, PLATE.y * height / CARD_HEIGHT,
                        PLATE.w * height / CARD_HEIGHT, PLATE.h * height / CARD_HEIGHT};
    const TextStyle style = {FACE_DISPLAY, NAME_SIZE * height / CARD_HEIGHT, .colour = CREAM};
    const char *name = name_of(file_name);
    if (name && style.size >= NAME_SIZE_MIN) {
        canvas_posed_text(view->canvas, plate, style, _(name), pose);
    }
}

void card_draw_caption(View *view, ModeId mode, Vec foot, float fade) {
    const Rect room = rect_inset(view->layout.window, px(view, SPACE_MEDIUM));
    const Point centre = {(int32_t)foot.x,
                          (int32_t)foot.y + px(view, CAPTION_HEIGHT / 2 - SPACE_SMALL)};
    Rect box = rect_around(centre, px(view, CAPTION_WIDTH), px(view, CAPTION_HEIGHT));
    box.x = clamp_i32(box.x, room.x, room.x + room.w - box.w);
    box.y = clamp_i32(box.y, room.y, room.y + room.h - box.h);

    canvas_push(view->canvas, (Group){.fade = fade});
    Panel panel = panel_sheet(view);
    panel.edge = GOLD;
    canvas_panel(view->canvas, box, panel);
    Rect rest = rect_inset(box, px(view, SPACE_SMALL + SPACE_TINY));
    canvas_text(view->canvas, rect_cut_top(&rest, px(view, HEADING_HEIGHT), 0),
                display_style(view, HEADING_SIZE, GOLD, ALIGN_CENTRE), _(mode_of(mode)->title));
    TextStyle style = text_style(view, TEXT_SMALL, CREAM, ALIGN_CENTRE);
    style.wrap = true;
    canvas_text(view->canvas, rest, style, _(mode_of(mode)->caption));
    canvas_pop(view->canvas);
}
