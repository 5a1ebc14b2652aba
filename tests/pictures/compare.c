// compare_picture WANTED.png FOUND.png DIFFERENCE.png
//
// Pictures are compared in blocks, by mean colour, so that another version of FreeType may shade an
// edge differently but one wrong gem or word fails. A failure leaves the found picture, dimmed,
// with the blocks that differ in magenta.
#include <SDL_image.h>
#include <stdbool.h>
#include <stdio.h>
#include <stdlib.h>

enum { BLOCK = 8, CHANNELS = 3, TOLERANCE = 14 };

static SDL_Surface *load(const char *path) {
    SDL_Surface *file = IMG_Load(path);
    SDL_Surface *picture = file ? SDL_ConvertSurfaceFormat(file, SDL_PIXELFORMAT_RGB24, 0) : NULL;
    SDL_FreeSurface(file);
    if (!picture) {
        fprintf(stderr, "%s: %s\n", path, SDL_GetError());
    }
    return picture;
}

static Uint8 *channel_at(const SDL_Surface *picture, int x, int y, int channel) {
    return (Uint8 *)picture->pixels + (ptrdiff_t)y * picture->pitch + (ptrdiff_t)x * CHANNELS +
           channel;
}

static bool block_differs(const SDL_Surface *a, const SDL_Surface *b, int left, int top) {
    for (int channel = 0; channel < CHANNELS; channel++) {
        int sum = 0;
        for (int i = 0; i < BLOCK * BLOCK; i++) {
            const int x = left + i % BLOCK;
            const int y = top + i / BLOCK;
            sum += *channel_at(a, x, y, channel) - *channel_at(b, x, y, channel);
        }
        if (abs(sum) > TOLERANCE * BLOCK * BLOCK) {
            return true;
        }
    }
    return false;
}

static int mark_differences(const SDL_Surface *wanted, SDL_Surface *found) {
    int differing = 0;
    for (int top = 0; top + BLOCK <= found->h; top += BLOCK) {
        for (int left = 0; left + BLOCK <= found->w; left += BLOCK) {
            const bool differs = block_differs(wanted, found, left, top);
            differing += differs;
            for (int i = 0; i < BLOCK * BLOCK * CHANNELS; i++) {
                const int pixel = i / CHANNELS;
                Uint8 *value =
                    channel_at(found, left + pixel % BLOCK, top + pixel / BLOCK, i % CHANNELS);
                *value = (Uint8)(*value / 3 + (differs && i % CHANNELS != 1 ? 170 : 0));
            }
        }
    }
    return differing;
}

int main(int argc, char **argv) {
    if (argc != 4) {
        return EXIT_FAILURE;
    }
    SDL_Surface *wanted = load(argv[1]);
    SDL_Surface *found = load(argv[2]);
    bool same = wanted && found && wanted->w == found->w && wanted->h == found->h;
    remove(argv[3]);
    if (same) {
        const int differing = mark_differences(wanted, found);
        same = differing == 0;
        if (!same) {
            IMG_SavePNG(found, argv[3]);
            fprintf(stderr, "%s: %d blocks differ from %s; see %s\n", argv[2], differing, argv[1],
                    argv[3]);
        }
    } else if (wanted && found) {
        fprintf(stderr, "%s: not the size of %s\n", argv[2], argv[1]);
    }
    SDL_FreeSurface(wanted);
    SDL_FreeSurface(found);
    IMG_Quit();
    SDL_Quit();
    return same ? EXIT_SUCCESS : EXIT_FAILURE;
}
