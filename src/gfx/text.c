// Laying text out. Each word is a sprite, and so is each digit, so that a number can change without
// anything being rasterised.
#include "gfx/state.h"

#include <string.h>

enum { SIZE_MIN = 7, SIZE_LIMIT = 1024, LINE_CAPACITY = 64 };

static const Colour OUTLINE_COLOUR = {0x14, 0x10, 0x2b, UINT8_MAX};
static const char ELLIPSIS[] = "\xe2\x80\xa6";

typedef struct Line {
    const char *start;
    const char *end;
    int32_t width;
    bool cut; // an ellipsis follows, and is in the width
} Line;

typedef struct TextLayout {
    Canvas *canvas;
    TextStyle style;
    Pose pose;
    Line lines[LINE_CAPACITY];
    int32_t count;
    int32_t widest;
    bool has_more; // than there was room for
} TextLayout;

static bool stands_alone(char byte) {
    return byte == ' ' || byte == '/' || (byte >= '0' && byte <= '9');
}

static Word word_at(const TextLayout *layout, const char *start, const char *end) {
    const char *next = start + character_length(start);
    while (!stands_alone(*start) && next < end && !stands_alone(*next) &&
           next - start < WORD_CAPACITY - 4) {
        next += character_length(next);
    }
    return (Word){layout->style.face, layout->style.size, start, (int32_t)(next - start)};
}

static Word ellipsis(const TextLayout *layout) {
    return (Word){FACE_TEXT, layout->style.size, ELLIPSIS, sizeof ELLIPSIS - 1};
}

static int32_t width_between(const TextLayout *layout, const char *start, const char *end) {
    int32_t width = 0;
    while (start < end) {
        const Word word = word_at(layout, start, end);
        width += fonts_width(layout->canvas, word);
        start += word.length;
    }
    return width;
}

// Up to the next newline, or if it wraps, the last space or slash that keeps it within `room`.
static Line take_line(const TextLayout *layout, const char *text, int32_t room) {
    const char *end = text + strcspn(text, "\n");
    Line line = {text, text, 0, false};
    Line broken = line;
    while (line.end < end) {
        const Word word = word_at(layout, line.end, end);
        if (*word.bytes == ' ') {
            broken = line;
        }
        line.width += fonts_width(layout->canvas, word);
        line.end += word.length;
        if (layout->style.wrap && line.width > room && broken.end > text) {
            return broken;
        }
        if (*word.bytes == '/') {
            broken = line;
        }
    }
    return line;
}

static int32_t line_pitch(int32_t size) {
    return size * 13 / 10;
}

// From the top of an accent to the foot of a descender.
static int32_t line_height(int32_t size) {
    return size * 11 / 10;
}

static void break_lines(TextLayout *layout, const char *text, Rect box) {
    const int32_t size = layout->style.size;
    const int32_t room =
        clamp_i32((box.h - line_height(size)) / line_pitch(size) + 1, 1, LINE_CAPACITY);
    layout->count = 0;
    layout->widest = 0;
    while (*text && layout->count < room) {
        const Line line = take_line(layout, text, box.w);
        layout->lines[layout->count++] = line;
        layout->widest = max_i32(layout->widest, line.width);
        text = *line.end == '\n' ? line.end + 1 : line.end + strspn(line.end, " ");
    }
    layout->has_more = *text != '\0';
}

static void cut_line(const TextLayout *layout, Line *line, int32_t room) {
    const char *end = line->end;
    line->end = line->start;
    line->width = fonts_width(layout->canvas, ellipsis(layout));
    line->cut = line->width <= room;
    while (line->end < end) {
        Word word = word_at(layout, line->end, end);
        const int32_t whole = word.length;
        while (word.length > 0 && line->width + fonts_width(layout->canvas, word) > room) {
            do {
                word.length--;
            } while (word.length > 0 && continues_character(word.bytes[word.length]));
        }
        line->width += word.length > 0 ? fonts_width(layout->canvas, word) : 0;
        line->end += word.length;
        if (word.length < whole) {
            break;
        }
    }
}

static void fit(TextLayout *layout, const char *text, Rect box) {
    int32_t *size = &layout->style.size;
    const int32_t min = min_i32(*size, max_i32(SIZE_MIN, *size / 2));
    for (;;) {
        break_lines(layout, text, box);
        if (*size <= min || (layout->widest <= box.w && !layout->has_more)) {
            break;
        }
        *size = max_i32(min, *size - 1 - *size / 16);
    }
    for (int32_t i = 0; i < layout->count; i++) {
        if (layout->lines[i].width > box.w || (layout->has_more && i == layout->count - 1)) {
            cut_line(layout, &layout->lines[i], box.w);
        }
    }
}

// Gives its width.
static int32_t draw_word(const TextLayout *layout, Word word, Point at, bool outline) {
    if (*word.bytes != ' ') {
        Pose pose = layout->pose;
        pose.tint = outline ? OUTLINE_COLOUR : layout->style.colour;
        pose.tint.a = layout->style.colour.a;
        Sprite *sprite =
            outline ? fonts_outline(layout->canvas, word) : fonts_letters(layout->canvas, word);
        place_sprite(layout->canvas, sprite, pose, at);
    }
    return fonts_width(layout->canvas, word);
}

static void draw_lines(const TextLayout *layout, Rect box, bool outline) {
    const int32_t pitch = line_pitch(layout->style.size);
    const Align align = layout->style.align;
    for (int32_t i = 0; i < layout->count; i++) {
        const Line *line = &layout->lines[i];
        const int32_t slack = box.w - line->width;
        Point at = {box.x + (align == ALIGN_LEFT    ? 0
                             : align == ALIGN_RIGHT ? slack
                                                    : slack / 2),
                    box.y + (box.h - (layout->count - 1) * pitch) / 2 + i * pitch};
        for (const char *next = line->start; next < line->end;) {
            const Word word = word_at(layout, next, line->end);
            at.x += draw_word(layout, word, at, outline);
            next += word.length;
        }
        if (line->cut) {
            draw_word(layout, ellipsis(layout), at, outline);
        }
    }
}

static void begin_layout(TextLayout *layout, Canvas *canvas, TextStyle style, const char *text) {
    layout->canvas = canvas;
    layout->style = style;
    layout->style.face = fonts_face_for(canvas, style.face, text);
    // Hangul stands taller than the display face's capitals, whose place it takes.
    const bool too_tall = layout->style.face != style.face && style.size >= 16;
    const int32_t size = too_tall ? style.size * 7 / 8 : style.size;
    layout->style.size = clamp_i32(size, 1, SIZE_LIMIT);
}

void canvas_posed_text(Canvas *canvas, Rect box, TextStyle style, const char *text, Pose pose) {
    style.size = min_i32(style.size, (box.h * 10 + 9) / 11);
    if (style.size < 1 || box.w < 1 || style.colour.a == 0) {
        return;
    }
    TextLayout layout;
    begin_layout(&layout, canvas, style, text);
    layout.pose = pose;
    layout.pose.pivot = (Vec){-0.5f, -0.5f};
    fit(&layout, text, box);
    if (style.outlined) {
        draw_lines(&layout, box, true);
    }
    draw_lines(&layout, box, false);
}

void canvas_text(Canvas *canvas, Rect box, TextStyle style, const char *text) {
    canvas_posed_text(canvas, box, style, text, (Pose){0});
}

int32_t canvas_text_width(Canvas *canvas, TextStyle style, const char *text) {
    TextLayout layout;
    begin_layout(&layout, canvas, style, text);
    return width_between(&layout, text, text + strcspn(text, "\n"));
}
