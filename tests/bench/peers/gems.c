#include "gems.h"

#include "screens/shared/board_input.h"

#include <stdlib.h>

enum {
    OTHER_COLOUR = 60, // summed over the channels
    LOOK_MS = 50,
    STILL_LOOKS = 8,
    LOOKS_MAX = 300
};

// The mean of the cell's middle third, which every game's gems cover.
static Tint read_tint(const Desk *desk, Rect cell) {
    const Rect middle = rect_inset(cell, cell.w / 3);
    Tint tint = {{0}};
    for (int32_t channel = 0; channel < CHANNELS; channel++) {
        for (int32_t i = 0; i < middle.w * middle.h; i++) {
            const uint32_t pixel =
                desk_pixel(desk, middle.x + i % middle.w, middle.y + i / middle.w);
            tint.channels[channel] += (int32_t)(pixel >> 8 * channel & 0xFF);
        }
        tint.channels[channel] /= middle.w * middle.h;
    }
    return tint;
}

static Gems read_gems(const Desk *desk, BoardPlace place) {
    Gems gems;
    for (int32_t row = 0; row < GEMS_SIDE; row++) {
        for (int32_t column = 0; column < GEMS_SIDE; column++) {
            gems.tints[row][column] = read_tint(desk, board_cell_rect(place, (Cell){row, column}));
        }
    }
    return gems;
}

static int32_t distance(Tint a, Tint b) {
    int32_t sum = 0;
    for (int32_t channel = 0; channel < CHANNELS; channel++) {
        sum += abs(a.channels[channel] - b.channels[channel]);
    }
    return sum;
}

int32_t gems_changed(const Gems *before, const Gems *after) {
    int32_t changed = 0;
    for (int32_t row = 0; row < GEMS_SIDE; row++) {
        for (int32_t column = 0; column < GEMS_SIDE; column++) {
            changed +=
                distance(before->tints[row][column], after->tints[row][column]) > OTHER_COLOUR;
        }
    }
    return changed;
}

Gems gems_at_rest(const Desk *desk, BoardPlace place) {
    Gems since = read_gems(desk, place);
    Gems now = since;
    for (int32_t looks = 0, still = 0; still < STILL_LOOKS && looks < LOOKS_MAX; looks++) {
        sleep_ms(LOOK_MS);
        now = read_gems(desk, place);
        still = gems_changed(&since, &now) == 0 ? still + 1 : 0;
        since = still == 0 ? now : since;
    }
    return now;
}

// How unlike the three most alike gems in a line are.
static int32_t best_line(const Gems *gems) {
    const Tint(*tints)[GEMS_SIDE] = gems->tints;
    int32_t best = INT32_MAX;
    for (int32_t line = 0; line < GEMS_SIDE; line++) {
        for (int32_t at = 1; at < GEMS_SIDE - 1; at++) {
            best = min_i32(best, distance(tints[line][at], tints[line][at - 1]) +
                                     distance(tints[line][at], tints[line][at + 1]));
            best = min_i32(best, distance(tints[at][line], tints[at - 1][line]) +
                                     distance(tints[at][line], tints[at + 1][line]));
        }
    }
    return best;
}

Swap gems_find_swap(const Gems *gems) {
    Swap best = {{0, 0}, {0, 1}};
    int32_t min = INT32_MAX;
    for (int32_t i = 0; i < 2 * GEMS_SIDE * (GEMS_SIDE - 1); i++) {
        const int32_t line = i / 2 % GEMS_SIDE;
        const int32_t at = i / 2 / GEMS_SIDE;
        const Cell a = i % 2 ? (Cell){line, at} : (Cell){at, line};
        const Cell b = i % 2 ? (Cell){line, at + 1} : (Cell){at + 1, line};
        Gems swapped = *gems;
        swapped.tints[a.row][a.column] = gems->tints[b.row][b.column];
        swapped.tints[b.row][b.column] = gems->tints[a.row][a.column];
        const int32_t unlike = best_line(&swapped);
        if (unlike < min) {
            min = unlike;
            best = (Swap){a, b};
        }
    }
    return best;
}
