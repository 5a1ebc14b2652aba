// Fonts and text layout. Each word is a sprite, and so is each digit, so that a number can change
// without anything being rasterised.
#include "base/hash.h"
#include "gfx/outline.h"
#include "gfx/state.h"
#include "platform/fetch.h"
#include "platform/files.h"

#include <string.h>

enum { WORD_CAPACITY = 96 };

typedef struct Word {
    Face face;
    int32_t size;
    const char *bytes;
    int32_t length; // less than WORD_CAPACITY
} Word;

static const char *const font_files[FACE_COUNT] = {
    [FACE_TEXT] = "fonts/text.font", [FACE_DISPLAY] = "fonts/display.font"};

static void open_font(Canvas *canvas, Face face, int32_t size) {
    const Path path = asset_path(canvas->assets, font_files[face]);
    TTF_Init();
    TTF_Font *handle = TTF_OpenFont(path.text, size);
    canvas->fonts[face] = (Font){handle, true, size, .whole = canvas->fonts[face].whole};
    if (handle) {
        TTF_SetFontHinting(handle, TTF_HINTING_LIGHT_SUBPIXEL);
    } else {
        canvas_report_file(canvas, path.text);
        TTF_Quit();
    }
}

static TTF_Font *font_at(Canvas *canvas, Face face, int32_t size) {
    Font *font = &canvas->fonts[face];
    if (!font->tried) {
        open_font(canvas, face, size);
    }
    if (font->handle && font->size != size) {
        TTF_SetFontSize(font->handle, size);
        font->size = size;
    }
    return font->handle;
}

void fonts_close(Canvas *canvas) {
    for (int32_t face = 0; face < FACE_COUNT; face++) {
        if (canvas->fonts[face].handle) {
            TTF_CloseFont(canvas->fonts[face].handle);
            TTF_Quit();
        }
    }
}

static bool continues_character(char byte) {
    return ((uint8_t)byte & 0xc0) == 0x80;
}

// The bytes in the UTF-8 character that starts `text`.
static int32_t character_length(const char *text) {
    int32_t length = 1;
    while (length < 4 && continues_character(text[length])) {
        length++;
    }
    return length;
}

static uint32_t code_point(const char *text) {
    const int32_t length = character_length(text);
    uint32_t code = (uint8_t)text[0] & (length > 1 ? 0x7fU >> length : 0xffU);
    for (int32_t i = 1; i < length; i++) {
        code = code << 6 | ((uint8_t)text[i] & 0x3fU);
    }
    return code;
}

static bool can_write(Canvas *canvas, Face face, const char *text) {
    for (; *text; text += character_length(text)) {
        if ((uint8_t)*text > 0x7f) {
            TTF_Font *font = font_at(canvas, face, max_i32(canvas->fonts[face].size, 1));
            if (!font || !TTF_GlyphIsProvided32(font, code_point(text))) {
                return false;
            }
        }
    }
    return true;
}

// `wanted` if it can write all of the text, or else the text face.
static Face face_for(Canvas *canvas, Face wanted, const char *text) {
    return wanted == FACE_TEXT || can_write(canvas, wanted, text) ? wanted : FACE_TEXT;
}

static void complete_text_font(Canvas *canvas) {
    Font *font = &canvas->fonts[FACE_TEXT];
    if (font->lacking && system_fetch(asset_path(canvas->assets, font_files[FACE_TEXT]).text)) {
        TTF_CloseFont(font->handle);
        TTF_Quit();
        *font = (Font){.whole = true};
    }
}

typedef struct WordText {
    char text[WORD_CAPACITY];
} WordText;

static WordText text_of(Word word) {
    WordText copy = {{0}};
    memcpy(copy.text, word.bytes, (size_t)word.length);
    return copy;
}

static Sprite *find(Canvas *canvas, SpriteKind kind, Word word) {
    const uint64_t key = digest_add(digest_add_text(word.face, text_of(word).text), word.size);
    return sprites_get(&canvas->sprites, kind, key + canvas->fonts[word.face].whole);
}

// A word that is only tried for size is never rasterised.
static Sprite *measured(Canvas *canvas, Word word) {
    Sprite *sprite = find(canvas, SPRITE_WORD, word);
    if (sprite->trimmed.size.y == 0) {
        TTF_Font *font = font_at(canvas, word.face, word.size);
        if (font) {
            TTF_SizeUTF8(font, text_of(word).text, &sprite->trimmed.size.x, NULL);
            canvas->fonts[word.face].lacking |= !canvas->fonts[word.face].whole &&
                                                !can_write(canvas, word.face, text_of(word).text);
        }
        sprite->trimmed.size.y = word.size;
    }
    return sprite;
}

static int32_t word_width(Canvas *canvas, Word word) {
    return measured(canvas, word)->trimmed.size.x;
}

// SDL_ttf moves a word down if one of its letters stands above the font's ascent.
static int32_t baseline_of(TTF_Font *font, const char *text) {
    int32_t baseline = TTF_FontAscent(font);
    for (; *text; text += character_length(text)) {
        int top = 0;
        TTF_GlyphMetrics32(font, code_point(text), NULL, NULL, NULL, &top, NULL);
        baseline = max_i32(baseline, top);
    }
    return baseline;
}

static int32_t middle_of_capitals(TTF_Font *font) {
    int bottom = 0;
    int top = 0;
    TTF_GlyphMetrics32(font, 'H', NULL, NULL, &bottom, &top, NULL);
    return (bottom + top) / 2;
}

static void rasterise(Sprite *sprite, TTF_Font *font, Word word) {
    const SDL_Color white = {UINT8_MAX, UINT8_MAX, UINT8_MAX, UINT8_MAX};
    const WordText copy = text_of(word);
    SDL_Surface *surface = TTF_RenderUTF8_Blended(font, copy.text, white);
    if (surface) {
        const Point size = sprite->trimmed.size;
        sprite->trimmed = image_trim_surface(surface);
        sprite->trimmed.size = size;
        sprite->trimmed.corner.y += middle_of_capitals(font) - baseline_of(font, copy.text);
        SDL_FreeSurface(surface);
    }
}

// White, like the outline. Their corners count from the word's left end, at half a capital's
// height.
static Sprite *word_sprite(Canvas *canvas, Word word) {
    Sprite *sprite = measured(canvas, word);
    if (!sprite->rasterised) {
        TTF_Font *font = font_at(canvas, word.face, word.size);
        if (font) {
            rasterise(sprite, font, word);
        }
        sprite->rasterised = true;
    }
    return sprite;
}

static int32_t outline_width(int32_t size) {
    return clamp_i32(size / 14 + 1, 1, 12);
}

static Sprite *outline_sprite(Canvas *canvas, Word word) {
    Sprite *sprite = find(canvas, SPRITE_OUTLINE, word);
    if (sprite->rasterised) {
        return sprite;
    }
    const Sprite *letters = word_sprite(canvas, word);
    const int32_t width = outline_width(word.size);
    sprite->trimmed.image = outline_of(&letters->trimmed.image, width);
    sprite->trimmed.corner =
        (Point){letters->trimmed.corner.x - width, letters->trimmed.corner.y - width};
    sprite->rasterised = true;
    return sprite;
}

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
        width += word_width(layout->canvas, word);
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
        line.width += word_width(layout->canvas, word);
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
    line->width = word_width(layout->canvas, ellipsis(layout));
    line->cut = line->width <= room;
    while (line->end < end) {
        Word word = word_at(layout, line->end, end);
        const int32_t whole = word.length;
        while (word.length > 0 && line->width + word_width(layout->canvas, word) > room) {
            do {
                word.length--;
            } while (word.length > 0 && continues_character(word.bytes[word.length]));
        }
        line->width += word.length > 0 ? word_width(layout->canvas, word) : 0;
        line->end += word.length;
        if (word.length < whole) {
            break;
        }
    }
}

static void fit(TextLayout *layout, const char *text, Rect box) {
    int32_t *size = &layout->style.size;
    // A number that is cut short reads as another, so it shrinks further than words do.
    const bool is_number = text[strspn(text, "+-,0123456789")] == '\0';
    const int32_t min = min_i32(*size, max_i32(SIZE_MIN, is_number ? 0 : *size / 2));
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
            outline ? outline_sprite(layout->canvas, word) : word_sprite(layout->canvas, word);
        draw_sprite(layout->canvas, sprite, pose, at);
    }
    return word_width(layout->canvas, word);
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
    complete_text_font(canvas);
    layout->canvas = canvas;
    layout->style = style;
    layout->style.face = face_for(canvas, style.face, text);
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
