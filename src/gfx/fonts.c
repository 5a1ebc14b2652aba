#include "gfx/fonts.h"

#include "gfx/state.h"
#include "platform/files.h"

#include <math.h>
#include <string.h>

static const char *const font_files[FACE_COUNT] = {
    [FACE_TEXT] = "fonts/text.font", [FACE_DISPLAY] = "fonts/display.font"};

static void open_font(Canvas *canvas, Face face, int32_t size) {
    const Path path = path_join(canvas->assets, font_files[face]);
    TTF_Init();
    TTF_Font *handle = TTF_OpenFont(path.text, size);
    canvas->fonts[face] = (Font){handle, true, size};
    if (handle) {
        TTF_SetFontHinting(handle, TTF_HINTING_LIGHT_SUBPIXEL);
    } else {
        canvas_blame(canvas, path.text);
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

int32_t character_length(const char *text) {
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

Face fonts_face_for(Canvas *canvas, Face wanted, const char *text) {
    for (; wanted != FACE_TEXT && *text; text += character_length(text)) {
        if ((uint8_t)*text > 0x7f) {
            TTF_Font *font = font_at(canvas, wanted, max_i32(canvas->fonts[wanted].size, 1));
            if (!font || !TTF_GlyphIsProvided32(font, code_point(text))) {
                return FACE_TEXT;
            }
        }
    }
    return wanted;
}

static Sprite *find(Canvas *canvas, SpriteKind kind, Word word) {
    const uint64_t key = key_add_pair(0, (int32_t)word.face, word.size);
    return sprites_get(&canvas->sprites, kind, key_add_bytes(key, word.bytes, (size_t)word.length));
}

typedef struct WordText {
    char text[WORD_CAPACITY];
} WordText;

static WordText text_of(Word word) {
    WordText copy = {{0}};
    memcpy(copy.text, word.bytes, (size_t)word.length);
    return copy;
}

// A word that is only tried for size is never rasterised.
static Sprite *measured(Canvas *canvas, Word word) {
    Sprite *sprite = find(canvas, SPRITE_WORD, word);
    if (sprite->trimmed.size.y == 0) {
        TTF_Font *font = font_at(canvas, word.face, word.size);
        if (font) {
            TTF_SizeUTF8(font, text_of(word).text, &sprite->trimmed.size.x, NULL);
        }
        sprite->trimmed.size.y = word.size;
    }
    return sprite;
}

int32_t fonts_width(Canvas *canvas, Word word) {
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

Sprite *fonts_letters(Canvas *canvas, Word word) {
    Sprite *sprite = measured(canvas, word);
    if (!sprite->made) {
        TTF_Font *font = font_at(canvas, word.face, word.size);
        if (font) {
            rasterise(sprite, font, word);
        }
        sprite->made = true;
    }
    return sprite;
}

static int32_t outline_width(int32_t size) {
    return clamp_i32(size / 14 + 1, 1, 12);
}

// Both are white, so all four bytes of a pixel are alike.
static void stamp(const Image *outline, const Image *letters, Point at, float strength) {
    const uint16_t weight = (uint16_t)(256 * fminf(strength, 1));
    for (int32_t y = 0; y < letters->h; y++) {
        const uint8_t *from = (const uint8_t *)image_row(letters, y);
        uint8_t *to = (uint8_t *)(image_row(outline, at.y + y) + at.x);
        const size_t count = (size_t)letters->w * sizeof(uint32_t);
        for (size_t i = 0; i < count; i++) {
            const uint8_t level = (uint8_t)((uint16_t)(from[i] * weight) >> 8);
            to[i] = level > to[i] ? level : to[i];
        }
    }
}

Sprite *fonts_outline(Canvas *canvas, Word word) {
    Sprite *sprite = find(canvas, SPRITE_OUTLINE, word);
    if (sprite->made) {
        return sprite;
    }
    const Sprite *letters = fonts_letters(canvas, word);
    const int32_t width = outline_width(word.size);
    sprite->trimmed.image =
        image_create(letters->trimmed.image.w + 2 * width, letters->trimmed.image.h + 2 * width);
    sprite->trimmed.corner =
        (Point){letters->trimmed.corner.x - width, letters->trimmed.corner.y - width};
    sprite->made = true;
    for (int32_t y = 0; sprite->trimmed.image.pixels && y <= 2 * width; y++) {
        for (int32_t x = 0; x <= 2 * width; x++) {
            const float strength =
                (float)width + 1 - hypotf((float)(x - width), (float)(y - width));
            if (strength > 0) {
                stamp(&sprite->trimmed.image, &letters->trimmed.image, (Point){x, y}, strength);
            }
        }
    }
    return sprite;
}
