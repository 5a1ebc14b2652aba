#include "sim/board/gem.h"

#include "sim/board/bitboard.h"

static const char marks[] = {
    [SPECIAL_ROW] = '-', [SPECIAL_COLUMN] = '|', [SPECIAL_BOMB] = '*', [SPECIAL_PRISM] = '?'};

static char *write_gem(char *text, Gem gem) {
    if (gem.special != SPECIAL_PRISM) {
        *text++ = (char)('a' + gem.colour);
    }
    if (gem.special != SPECIAL_NONE) {
        *text++ = marks[gem.special];
    }
    return text;
}

void gem_grid_to_text(const GemGrid *grid, char text[GRID_TEXT_CAPACITY]) {
    for (int32_t row = 0; row < grid->rows; row++) {
        if (row > 0) {
            *text++ = '/';
        }
        for (int32_t column = 0; column < grid->columns; column++) {
            text = write_gem(text, grid->gems[row][column]);
        }
    }
    *text = '\0';
}

// Returns the text after the gem, or NULL where there is no gem.
static const char *read_gem(const char *text, Gem *gem) {
    if (*text == marks[SPECIAL_PRISM]) {
        *gem = (Gem){.special = SPECIAL_PRISM};
        return text + 1;
    }
    if (*text < 'a' || *text >= 'a' + COLOUR_COUNT) {
        return NULL;
    }
    *gem = (Gem){.colour = (uint8_t)(*text++ - 'a')};
    for (int32_t special = SPECIAL_ROW; special <= SPECIAL_BOMB; special++) {
        if (*text == marks[special]) {
            gem->special = (uint8_t)special;
            return text + 1;
        }
    }
    return text;
}

static const char *read_rows(const char *text, GemGrid *grid) {
    static const char wrong_size[] = "a board has 5 to 12 rows, and 5 to 12 gems in a row";
    do {
        int32_t columns = 0;
        for (; *text && *text != '/'; columns++) {
            if (grid->rows >= BOARD_SIDE_MOST || columns == BOARD_SIDE_MOST) {
                return wrong_size;
            }
            text = read_gem(text, &grid->gems[grid->rows][columns]);
            if (!text) {
                return "a gem is a letter from a to g, with -, | or * after it for a special, or ?";
            }
        }
        if (grid->rows++ > 0 && columns != grid->columns) {
            return "the board's rows differ in length";
        }
        grid->columns = columns;
    } while (*text++ == '/');
    return min_i32(grid->rows, grid->columns) < BOARD_SIDE_LEAST ? wrong_size : NULL;
}

const char *gem_grid_from_text(const char *text, GemGrid *grid) {
    GemGrid read = {0};
    const char *fault = read_rows(text, &read);
    if (fault) {
        return fault;
    }
    const BitBoard gems = bitboard_from_grid(&read);
    if (mask_any(bitboard_runs(&gems).cells)) {
        return "the board holds a match";
    }
    *grid = read;
    return NULL;
}
