#include "plain_board.h"

#include <stdlib.h>

static int32_t colour_at(const GemGrid *grid, Cell cell) {
    const bool inside =
        cell.row >= 0 && cell.row < grid->rows && cell.column >= 0 && cell.column < grid->columns;
    return inside && AT(grid->gems, cell).special < SPECIAL_PRISM ? AT(grid->gems, cell).colour
                                                                  : -1;
}

static Cell along(const PlainRun *run, int32_t steps) {
    return (Cell){run->start.row + steps * run->down, run->start.column + steps * !run->down};
}

static bool run_has(const PlainRun *run, Cell cell) {
    const Cell end = along(run, run->length - 1);
    return cell.row >= run->start.row && cell.row <= end.row && cell.column >= run->start.column &&
           cell.column <= end.column;
}

static int32_t find_runs(const GemGrid *grid, PlainRun *runs) {
    int32_t count = 0;
    EACH_CELL(grid, cell) {
        const int32_t colour = colour_at(grid, cell);
        for (int32_t down = 0; down <= 1 && colour >= 0; down++) {
            PlainRun run = {cell, down, 1, count};
            while (colour_at(grid, along(&run, run.length)) == colour) {
                run.length++;
            }
            if (run.length >= 3 && colour_at(grid, along(&run, -1)) != colour) {
                runs[count++] = run;
            }
        }
    }
    return count;
}

// How many runs have this cell: of one group, or of any with -1.
static int32_t runs_through(const Refresh *refresh, Cell cell, int32_t group) {
    int32_t count = 0;
    for (int32_t i = 0; i < refresh->run_count; i++) {
        count += (group < 0 || refresh->runs[i].group == group) && run_has(&refresh->runs[i], cell);
    }
    return count;
}

static void group_runs(Refresh *refresh) {
    for (int32_t pass = 0; pass < refresh->run_count; pass++) {
        for (int32_t pair = 0; pair < refresh->run_count * refresh->run_count; pair++) {
            PlainRun *across = &refresh->runs[pair / refresh->run_count];
            PlainRun *down = &refresh->runs[pair % refresh->run_count];
            const Cell crossing = {across->start.row, down->start.column};
            if (run_has(across, crossing) && run_has(down, crossing)) {
                across->group = down->group = min_i32(across->group, down->group);
            }
        }
    }
}

// By rows plus columns; of two, the left, and then the upper. `place` if all are chained.
static Cell nearest_loose(const Refresh *refresh, Cell place, int32_t group) {
    Cell nearest = place;
    int32_t least = INT32_MAX;
    EACH_CELL(&refresh->grid, cell) {
        const int32_t distance = abs(cell.row - place.row) + abs(cell.column - place.column);
        if (runs_through(refresh, cell, group) && !AT(refresh->chained, cell) &&
            (distance < least || (distance == least && cell.column < nearest.column))) {
            nearest = cell;
            least = distance;
        }
    }
    return nearest;
}

static void judge_match(Refresh *refresh, int32_t group) {
    static const int32_t points[] = {100, 500, 500, 800, 1500}; // by the special that it earns
    const PlainRun *first = &refresh->runs[group];
    Special special = first->length < 4 ? SPECIAL_NONE : first->down ? SPECIAL_COLUMN : SPECIAL_ROW;
    Cell place = along(first, (first->length - 1) / 2);
    EACH_CELL(&refresh->grid, cell) {
        if (runs_through(refresh, cell, group) == 2 &&
            (special != SPECIAL_BOMB || cell.column < place.column)) {
            special = SPECIAL_BOMB;
            place = cell;
        }
    }
    for (int32_t i = 0; i < refresh->run_count; i++) {
        if (refresh->runs[i].group == group && refresh->runs[i].length >= 5) {
            special = SPECIAL_PRISM;
        }
    }
    for (int32_t i = refresh->swap_count - 1; i >= 0; i--) {
        const Swap swap = refresh->swaps[i];
        place = runs_through(refresh, swap.first, group) ? swap.first : place;
        place = runs_through(refresh, swap.second, group) ? swap.second : place;
    }
    place = AT(refresh->chained, place) ? nearest_loose(refresh, place, group) : place;
    if (refresh->makes_specials && !AT(refresh->chained, place)) {
        AT(refresh->made, place) = special;
    }
    refresh->matches++;
    refresh->match_points += points[special];
}

static void remove_near(Refresh *refresh, Cell centre, int32_t rows, int32_t columns) {
    refresh->blasted = true;
    EACH_CELL(&refresh->grid, cell) {
        AT(refresh->hit, cell) |=
            abs(cell.row - centre.row) <= rows && abs(cell.column - centre.column) <= columns;
    }
}

static void remove_as(Refresh *refresh, Cell cell, Special special) {
    const int32_t near = special == SPECIAL_BOMB;
    remove_near(refresh, cell, special == SPECIAL_COLUMN ? BOARD_SIDE_MAX : near,
                special == SPECIAL_ROW ? BOARD_SIDE_MAX : near);
}

static void remove_colour(Refresh *refresh, Gem model) {
    EACH_CELL(&refresh->grid, cell) {
        if (colour_at(&refresh->grid, cell) == model.colour) {
            remove_as(refresh, cell,
                      AT(refresh->chained, cell) ? SPECIAL_NONE : (Special)model.special);
        }
    }
}

static Gem commonest(const GemGrid *grid) {
    int32_t counts[COLOUR_COUNT + 1] = {0};
    EACH_CELL(grid, cell) {
        counts[colour_at(grid, cell) + 1]++;
    }
    Gem gem = {0};
    for (int32_t colour = 1; colour < COLOUR_COUNT; colour++) {
        gem.colour = counts[colour + 1] > counts[gem.colour + 1] ? (uint8_t)colour : gem.colour;
    }
    return gem;
}

static bool swaps_specials(const GemGrid *grid, Swap swap) {
    const uint8_t first = AT(grid->gems, swap.first).special;
    const uint8_t second = AT(grid->gems, swap.second).special;
    return first < SPECIAL_KEY && second < SPECIAL_KEY &&
           (first == SPECIAL_PRISM || second == SPECIAL_PRISM || (first && second));
}

static void set_off_swap(Refresh *refresh, Swap swap) {
    const Gem first = AT(refresh->grid.gems, swap.first);
    const Gem second = AT(refresh->grid.gems, swap.second);
    const int32_t prisms = (first.special == SPECIAL_PRISM) + (second.special == SPECIAL_PRISM);
    const int32_t bombs = (first.special == SPECIAL_BOMB) + (second.special == SPECIAL_BOMB);
    AT(refresh->hit, swap.first) = AT(refresh->hit, swap.second) = true;
    AT(refresh->spent, swap.first) = AT(refresh->spent, swap.second) = true;
    if (prisms == 2) {
        remove_near(refresh, swap.second, BOARD_SIDE_MAX, BOARD_SIDE_MAX);
    } else if (prisms == 1) {
        remove_colour(refresh, first.special == SPECIAL_PRISM ? second : first);
    } else if (bombs == 2) {
        remove_near(refresh, swap.second, 2, 2);
    } else {
        remove_near(refresh, swap.second, bombs, BOARD_SIDE_MAX);
        remove_near(refresh, swap.second, BOARD_SIDE_MAX, bombs);
    }
}

static void set_off_removed(Refresh *refresh) {
    EACH_CELL(&refresh->grid, cell) {
        const Special special = (Special)AT(refresh->grid.gems, cell).special;
        if (special && special < SPECIAL_KEY && AT(refresh->hit, cell) &&
            !AT(refresh->spent, cell)) {
            AT(refresh->spent, cell) = true;
            remove_as(refresh, cell, special);
            if (special == SPECIAL_PRISM) {
                remove_colour(refresh, commonest(&refresh->grid));
            }
            set_off_removed(refresh);
        }
    }
}

void plain_judge(Refresh *refresh) {
    GemGrid *grid = &refresh->grid;
    refresh->run_count = find_runs(grid, refresh->runs);
    EACH_CELL(grid, cell) {
        AT(refresh->hit, cell) = AT(refresh->in_run, cell) = runs_through(refresh, cell, -1) > 0;
    }
    for (int32_t i = 0; i < refresh->swap_count; i++) {
        const Swap swap = refresh->swaps[i];
        refresh->goes_back[i] = !AT(refresh->in_run, swap.first) &&
                                !AT(refresh->in_run, swap.second) && !swaps_specials(grid, swap);
        if (refresh->goes_back[i]) {
            const Gem held = AT(grid->gems, swap.first);
            AT(grid->gems, swap.first) = AT(grid->gems, swap.second);
            AT(grid->gems, swap.second) = held;
        }
    }
    group_runs(refresh);
    for (int32_t i = 0; i < refresh->run_count; i++) {
        if (refresh->runs[i].group == i) {
            judge_match(refresh, i);
        }
    }
    for (int32_t i = 0; i < refresh->swap_count; i++) {
        if (swaps_specials(grid, refresh->swaps[i])) {
            set_off_swap(refresh, refresh->swaps[i]);
        }
    }
    set_off_removed(refresh);
}

static void exchange(PlainBoard *board, Swap swap) {
    const PlainCell held = AT(board->cells, swap.first);
    AT(board->cells, swap.first) = AT(board->cells, swap.second);
    AT(board->cells, swap.second) = held;
}

static Tick ticks_of(const PlainBoard *board, SettingId id) {
    return (board->def->settings.values[id] + 9) / 10;
}

static void start_moves(PlainBoard *board, Tick wait) {
    const Tick c = ticks_of(board, SETTING_CELL_MS);
    const bool linear = board->def->settings.values[SETTING_FALL] == FALL_LINEAR;
    EACH_CELL(board, cell) {
        PlainCell *here = &AT(board->cells, cell);
        const int32_t n = abs(here->shown.row - cell.row) + abs(here->shown.column - cell.column);
        Tick lasts = linear ? n * c : 0;
        while (lasts * lasts < c * c * n) {
            lasts++;
        }
        if (n > 0) {
            *here = (PlainCell){here->gem, cell, wait + lasts};
            board->moving++;
        }
    }
}

// Returns how many holes there were.
static int32_t fall_and_fill(PlainBoard *board, const Refresh *refresh, int32_t column) {
    int32_t lowest = board->rows - 1;
    for (int32_t row = lowest; row >= 0; row--) {
        if (refresh->made[row][column]) {
            Gem *gem = &board->cells[row][column].gem;
            gem->special = (uint8_t)refresh->made[row][column];
            gem->colour = gem->special == SPECIAL_PRISM ? 0 : gem->colour;
        }
        if (refresh->made[row][column] || !refresh->hit[row][column]) {
            board->cells[lowest--][column] = board->cells[row][column];
        }
    }
    const int32_t holes = lowest + 1;
    for (int32_t row = lowest; row >= 0; row--) {
        const Gem gem = {board->def->opening.refill[board->letters_used++], SPECIAL_NONE};
        board->cells[row][column] = (PlainCell){gem, {row - holes, column}, 0};
    }
    return holes;
}

static void refresh_board(PlainBoard *board) {
    Refresh refresh = {.grid = plain_board_grid(board),
                       .swaps = board->waiting,
                       .swap_count = board->waiting_count,
                       .makes_specials = board->def->settings.values[SETTING_SPECIALS]};
    plain_judge(&refresh);
    for (int32_t i = 0; i < board->waiting_count; i++) {
        if (refresh.goes_back[i]) {
            exchange(board, board->waiting[i]);
            board->reverts++;
        }
    }
    int32_t holes = 0;
    for (int32_t column = 0; column < board->columns; column++) {
        holes += fall_and_fill(board, &refresh, column);
    }
    board->waiting_count = 0;
    board->refreshes++;
    start_moves(board,
                holes ? ticks_of(board, refresh.blasted ? SETTING_BLAST_MS : SETTING_CLEAR_MS) : 0);
}

void plain_board_set(PlainBoard *board, const GemGrid *grid) {
    board->rows = grid->rows;
    board->columns = grid->columns;
    EACH_CELL(board, cell) {
        AT(board->cells, cell) = (PlainCell){AT(grid->gems, cell), cell, 0};
    }
}

GemGrid plain_board_grid(const PlainBoard *board) {
    GemGrid grid = {.rows = board->rows, .columns = board->columns};
    EACH_CELL(board, cell) {
        AT(grid.gems, cell) = AT(board->cells, cell).gem;
    }
    return grid;
}

static bool is_free(const PlainBoard *board, Cell cell) {
    for (int32_t i = 0; i < board->waiting_count; i++) {
        if (cell_equal(board->waiting[i].first, cell) ||
            cell_equal(board->waiting[i].second, cell)) {
            return false;
        }
    }
    return cell.row >= 0 && cell.row < board->rows && cell.column >= 0 &&
           cell.column < board->columns && AT(board->cells, cell).left == 0;
}

void plain_board_swap(PlainBoard *board, Swap swap) {
    if (abs(swap.first.row - swap.second.row) + abs(swap.first.column - swap.second.column) == 1 &&
        is_free(board, swap.first) && is_free(board, swap.second)) {
        exchange(board, swap);
        board->waiting[board->waiting_count++] = swap;
        start_moves(board, 0);
    }
}

void plain_board_step(PlainBoard *board) {
    if (board->moving == 0) {
        return;
    }
    EACH_CELL(board, cell) {
        Tick *left = &AT(board->cells, cell).left;
        board->moving -= *left == 1;
        *left -= *left > 0;
    }
    if (board->moving == 0) {
        refresh_board(board);
    }
}

bool plain_has_run(const GemGrid *grid) {
    PlainRun runs[BOARD_CELLS_MAX];
    return find_runs(grid, runs) > 0;
}

bool plain_is_legal(const GemGrid *grid, Swap swap) {
    if (swap.second.row == grid->rows || swap.second.column == grid->columns) {
        return false;
    }
    GemGrid after = *grid;
    AT(after.gems, swap.first) = AT(grid->gems, swap.second);
    AT(after.gems, swap.second) = AT(grid->gems, swap.first);
    return swaps_specials(grid, swap) || plain_has_run(&after);
}

bool plain_is_dead(const GemGrid *grid) {
    EACH_CELL(grid, cell) {
        if (plain_is_legal(grid, (Swap){cell, {cell.row, cell.column + 1}}) ||
            plain_is_legal(grid, (Swap){cell, {cell.row + 1, cell.column}})) {
            return false;
        }
    }
    return true;
}
