#include "match/bitboard.h"

// A gem's code is its bit of each plane. That of a line gem or a bomb has its Special on top.
enum {
    COLOUR_BITS = (1 << COLOUR_PLANES) - 1,
    PRISM_CODE = SPECIAL_BOMB << COLOUR_PLANES,
    KEY_CODE = SPECIAL_COLUMN << COLOUR_PLANES,
};

_Static_assert(SPECIAL_ROW << COLOUR_PLANES == 1 << PLANE_ACROSS &&
                   SPECIAL_COLUMN << COLOUR_PLANES == 1 << PLANE_DOWN &&
                   SPECIAL_BOMB == (SPECIAL_ROW | SPECIAL_COLUMN),
               "the planes spell a Special");

static uint32_t read_code(const BitBoard *gems, Cell cell) {
    uint32_t code = 0;
    for (int32_t plane = 0; plane < PLANE_COUNT; plane++) {
        code |= (uint32_t)(gems->planes[plane].words[cell_word(cell)] >> cell_bit(cell) & 1)
                << plane;
    }
    return code;
}

static void flip_code(BitBoard *gems, Cell cell, uint32_t flips) {
    for (int32_t plane = 0; plane < PLANE_COUNT; plane++) {
        gems->planes[plane].words[cell_word(cell)] ^= (uint64_t)(flips >> plane & 1)
                                                      << cell_bit(cell);
    }
}

Gem bitboard_gem(const BitBoard *gems, Cell cell) {
    const uint32_t code = read_code(gems, cell);
    if ((code & COLOUR_BITS) == 0) {
        return (Gem){.special = code == PRISM_CODE ? SPECIAL_PRISM
                                : code             ? SPECIAL_KEY
                                                   : SPECIAL_EMPTY};
    }
    return (Gem){(uint8_t)((code & COLOUR_BITS) - 1), (uint8_t)(code >> COLOUR_PLANES)};
}

void bitboard_put(BitBoard *gems, Cell cell, Gem gem) {
    static const uint8_t colourless[] = {
        [SPECIAL_PRISM] = PRISM_CODE, [SPECIAL_KEY] = KEY_CODE, [SPECIAL_EMPTY] = 0};
    const uint32_t code = gem.special >= SPECIAL_PRISM
                              ? colourless[gem.special]
                              : (gem.colour + 1U) | (uint32_t)gem.special << COLOUR_PLANES;
    flip_code(gems, cell, read_code(gems, cell) ^ code);
}

void bitboard_swap(BitBoard *gems, Swap swap) {
    const uint32_t difference = read_code(gems, swap.first) ^ read_code(gems, swap.second);
    flip_code(gems, swap.first, difference);
    flip_code(gems, swap.second, difference);
}

BitBoard bitboard_from_grid(const GemGrid *grid) {
    BitBoard gems = {0};
    for (int32_t row = 0; row < grid->rows; row++) {
        for (int32_t column = 0; column < grid->columns; column++) {
            bitboard_put(&gems, (Cell){row, column}, grid->gems[row][column]);
        }
    }
    return gems;
}

void bitboard_to_grid(const BitBoard *gems, GemGrid *grid) {
    for (int32_t column = 0; column < grid->columns; column++) {
        for (int32_t row = 0; row < grid->rows; row++) {
            grid->gems[row][column] = bitboard_gem(gems, (Cell){row, column});
        }
    }
}

Mask bitboard_colour(const BitBoard *gems, int32_t colour) {
    Mask cells = bitboard_coloured(gems);
    for (int32_t plane = 0; plane < COLOUR_PLANES; plane++) {
        cells = (colour + 1) >> plane & 1 ? mask_and(cells, gems->planes[plane])
                                          : mask_without(cells, gems->planes[plane]);
    }
    return cells;
}

static inline Mask differs(Mask plane, int32_t steps) {
    return mask_xor(plane, mask_at(plane, steps));
}

// The gems that have one of their own colour this many steps away, whatever the colour is.
static inline Mask alike(const BitBoard *gems, int32_t steps) {
    const Mask *planes = gems->planes;
    return mask_without(bitboard_coloured(gems),
                        mask_or(mask_or(differs(planes[0], steps), differs(planes[1], steps)),
                                differs(planes[2], steps)));
}

// The cells that have another of them one step on.
static inline Mask pairs(Mask cells, int32_t step) {
    return mask_and(cells, mask_at(cells, step));
}

static inline Mask threes_from(Mask starts, int32_t step) {
    return mask_or(starts, mask_or(mask_at(starts, -step), mask_at(starts, -2 * step)));
}

Runs bitboard_runs(const BitBoard *gems) {
    const Mask across = pairs(alike(gems, STEP_ACROSS), STEP_ACROSS);
    const Mask down = pairs(alike(gems, STEP_DOWN), STEP_DOWN);
    const Mask in_rows = threes_from(across, STEP_ACROSS);
    const Mask in_columns = threes_from(down, STEP_DOWN);
    return (Runs){mask_or(in_rows, in_columns), mask_and(in_rows, in_columns), across, down};
}

// The gems that would make a run across their way with a step of `way`. `before` and `after` are
// those that are like the gem on either side of where they would stop. `beside` are those that are
// like their neighbour a step of `side` away.
static inline Mask finish_sideways(Mask before, Mask after, Mask beside, int32_t way,
                                   int32_t side) {
    return mask_or(mask_and(before, mask_or(after, mask_at(beside, way - 2 * side))),
                   mask_and(after, mask_at(beside, way + side)));
}

// The swaps in which either gem goes on to meet two of its colour in line with its way.
static inline Mask finish_in_line(const BitBoard *gems, Mask ahead, int32_t way) {
    const Mask gap = alike(gems, 2 * way);
    return mask_or(mask_and(gap, mask_at(ahead, 2 * way)),
                   mask_and(mask_at(gap, -way), mask_at(ahead, -2 * way)));
}

static inline Mask with_specials(const BitBoard *gems, Mask loose, Mask matching, int32_t way) {
    const Mask prisms = bitboard_prisms(gems);
    const Mask with_prism =
        mask_and(mask_or(prisms, mask_at(prisms, way)), pairs(bitboard_gems(gems), way));
    const Mask special = mask_or(with_prism, pairs(bitboard_specials(gems), way));
    return mask_and(mask_or(matching, special), pairs(loose, way));
}

LegalSwaps bitboard_legal_swaps(const BitBoard *gems, Mask loose) {
    enum { A = STEP_ACROSS, D = STEP_DOWN };
    const Mask right = alike(gems, A);
    const Mask below = alike(gems, D);
    const Mask below_right = alike(gems, A + D);
    const Mask above_right = alike(gems, A - D);
    const Mask above_left = mask_at(below_right, -A - D);
    const Mask below_left = mask_at(above_right, -A + D);

    const Mask go_right = finish_sideways(above_right, below_right, below, A, D);
    const Mask go_left = finish_sideways(above_left, below_left, below, -A, D);
    const Mask go_down = finish_sideways(below_left, below_right, right, D, A);
    const Mask go_up = finish_sideways(above_left, above_right, right, -D, A);
    const Mask across =
        mask_or(mask_or(go_right, mask_at(go_left, A)), finish_in_line(gems, right, A));
    const Mask down = mask_or(mask_or(go_down, mask_at(go_up, D)), finish_in_line(gems, below, D));
    return (LegalSwaps){with_specials(gems, loose, across, A), with_specials(gems, loose, down, D)};
}

uint64_t bitboard_digest(const BitBoard *gems) {
    uint64_t digest = 0;
    for (int32_t plane = 0; plane < PLANE_COUNT; plane++) {
        for (int32_t word = 0; word < MASK_WORDS; word++) {
            digest = digest_add(digest, (int64_t)gems->planes[plane].words[word]);
        }
    }
    return digest;
}

// As text

static const char marks[] = {[SPECIAL_ROW] = '-',   [SPECIAL_COLUMN] = '|', [SPECIAL_BOMB] = '*',
                             [SPECIAL_PRISM] = '?', [SPECIAL_KEY] = 'k',    [SPECIAL_EMPTY] = 'o'};

char *gem_write(char *text, Gem gem) {
    if (gem.special < SPECIAL_PRISM) {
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
            text = gem_write(text, grid->gems[row][column]);
        }
    }
    *text = '\0';
}

const char *gem_read(const char *text, Gem *gem) {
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
            if (grid->rows >= BOARD_SIDE_MAX || columns == BOARD_SIDE_MAX) {
                return wrong_size;
            }
            text = gem_read(text, &grid->gems[grid->rows][columns]);
            if (!text) {
                return "a gem is a letter from a to g, with -, | or * after it for a special, or ?";
            }
        }
        if (grid->rows++ > 0 && columns != grid->columns) {
            return "the board's rows differ in length";
        }
        grid->columns = columns;
    } while (*text++ == '/');
    return min_i32(grid->rows, grid->columns) < BOARD_SIDE_MIN ? wrong_size : NULL;
}

const char *gem_grid_from_text(const char *text, GemGrid *grid) {
    GemGrid read = {0};
    const char *error = read_rows(text, &read);
    if (error) {
        return error;
    }
    const BitBoard gems = bitboard_from_grid(&read);
    if (mask_any(bitboard_runs(&gems).cells)) {
        return "the board holds a match";
    }
    *grid = read;
    return NULL;
}
