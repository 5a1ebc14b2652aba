// Words as sprites, measured and rasterised once each.
#ifndef GFX_FONTS_H
#define GFX_FONTS_H

#include "gfx/canvas.h"
#include "gfx/sprites.h"

#include <SDL_ttf.h>

enum { FACE_COUNT = FACE_DISPLAY + 1, WORD_CAPACITY = 96 };

typedef struct Font {
    TTF_Font *handle;
    bool tried;
    int32_t size;
} Font;

typedef struct Word {
    Face face;
    int32_t size;
    const char *bytes;
    int32_t length; // less than WORD_CAPACITY
} Word;

// `wanted` if it can write all of the text, or else the text face.
Face fonts_face_for(Canvas *canvas, Face wanted, const char *text);
int32_t fonts_width(Canvas *canvas, Word word);
// White. Their corners count from the word's left end, at half the height of a capital.
Sprite *fonts_letters(Canvas *canvas, Word word);
Sprite *fonts_outline(Canvas *canvas, Word word);
void fonts_close(Canvas *canvas);

static inline bool continues_character(char byte) {
    return ((uint8_t)byte & 0xc0) == 0x80;
}

// The bytes in the UTF-8 character that starts `text`.
int32_t character_length(const char *text);

#endif
