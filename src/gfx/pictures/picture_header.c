#include "gfx/pictures/picture_header.h"

#include <string.h>

enum {
    MARKER = 0xff,
    MARKER_START = 0xd8,
    MARKER_END = 0xd9,
    MARKER_SCAN = 0xda,
    MARKER_EXIF = 0xe1,
    EXIF_ORIENTATION = 0x0112,
    EXIF_ENTRY_BYTES = 12,
    SEGMENT_LIMIT = 4096,
};

static bool next_bytes_are(SDL_RWops *file, const char *wanted, size_t size) {
    char bytes[16];
    return SDL_RWread(file, bytes, size, 1) == 1 && memcmp(bytes, wanted, size) == 0;
}

static uint16_t read_16(SDL_RWops *file, bool little) {
    return little ? SDL_ReadLE16(file) : SDL_ReadBE16(file);
}

// Cameras store the sensor's rows, and note here which way up they were held.
static void read_exif(SDL_RWops *file, Orientation *orientation) {
    static const Orientation by_number[] = {
        [2] = {.mirror = true},
        [3] = {.mirror = true, .flip = true},
        [4] = {.flip = true},
        [5] = {.transpose = true},
        [6] = {.flip = true, .transpose = true},
        [7] = {.mirror = true, .flip = true, .transpose = true},
        [8] = {.mirror = true, .transpose = true},
    };
    if (!next_bytes_are(file, "Exif\0", 6)) {
        return;
    }
    const int64_t start = SDL_RWtell(file);
    const bool little = next_bytes_are(file, "II*", 4);
    const int64_t directory = start + (little ? SDL_ReadLE32(file) : SDL_ReadBE32(file));
    SDL_RWseek(file, directory, RW_SEEK_SET);
    const int64_t entries = read_16(file, little);
    for (int64_t i = 0; i < entries; i++) {
        SDL_RWseek(file, directory + 2 + i * EXIF_ENTRY_BYTES, RW_SEEK_SET);
        if (read_16(file, little) == EXIF_ORIENTATION) {
            SDL_RWseek(file, 6, RW_SEEK_CUR);
            const uint16_t number = read_16(file, little);
            *orientation = by_number[number < COUNT_OF(by_number) ? number : 0];
            return;
        }
    }
}

static bool starts_frame(uint8_t marker) {
    return marker >> 4 == 0xc && marker != 0xc4 && marker != 0xc8 && marker != 0xcc;
}

static bool read_jpeg(SDL_RWops *file, PictureHeader *header) {
    for (int32_t segment = 0; segment < SEGMENT_LIMIT && SDL_ReadU8(file) == MARKER; segment++) {
        const uint8_t marker = SDL_ReadU8(file);
        if (marker == MARKER) {
            SDL_RWseek(file, -1, RW_SEEK_CUR);
            continue;
        }
        if (marker == MARKER_SCAN) {
            return true;
        }
        const int64_t start = SDL_RWtell(file);
        const uint16_t length = SDL_ReadBE16(file);
        if (marker == MARKER_EXIF) {
            read_exif(file, &header->orientation);
        } else if (starts_frame(marker) && header->w == 0) {
            SDL_ReadU8(file);
            header->h = SDL_ReadBE16(file);
            header->w = SDL_ReadBE16(file);
            header->cmyk = SDL_ReadU8(file) == 4;
        }
        SDL_RWseek(file, start + length, RW_SEEK_SET);
    }
    return false;
}

static bool read_png(SDL_RWops *file, PictureHeader *header) {
    const bool known = next_bytes_are(file, "NG\r\n\x1a\n\0\0\0\rIHDR", 14);
    header->w = SDL_ReadBE32(file);
    header->h = SDL_ReadBE32(file);
    return known;
}

bool picture_header_read(SDL_RWops *file, PictureHeader *header) {
    *header = (PictureHeader){.jpeg = SDL_ReadBE16(file) == (MARKER << 8 | MARKER_START)};
    const bool known = header->jpeg ? read_jpeg(file, header) : read_png(file, header);
    return known && header->w > 0 && header->h > 0;
}

bool picture_header_jpeg_is_whole(SDL_RWops *file) {
    uint8_t bytes[4096];
    uint8_t before = 0;
    for (size_t size; (size = SDL_RWread(file, bytes, 1, sizeof bytes)) > 0;) {
        for (size_t i = 0; i < size; before = bytes[i++]) {
            if (bytes[i] == MARKER_END && before == MARKER) {
                return true;
            }
        }
    }
    return false;
}
