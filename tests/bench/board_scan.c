#include "board_scan.h"

void scan_swap(ScanBoard *board, Swap swap) {
    uint8_t *first = &board->colours[swap.first.row][swap.first.column];
    uint8_t *second = &board->colours[swap.second.row][swap.second.column];
    const uint8_t held = *first;
    *first = *second;
    *second = held;
}

// Looks no further than the gems of this one's colour on each side of it.
static inline bool is_in_run(const ScanBoard *board, Cell cell) {
    const uint8_t colour = board->colours[cell.row][cell.column];
    int32_t left = cell.column;
    int32_t right = cell.column;
    int32_t top = cell.row;
    int32_t bottom = cell.row;
    while (left > 0 && board->colours[cell.row][left - 1] == colour) {
        left--;
    }
    while (right + 1 < board->side && board->colours[cell.row][right + 1] == colour) {
        right++;
    }
    while (top > 0 && board->colours[top - 1][cell.column] == colour) {
        top--;
    }
    while (bottom + 1 < board->side && board->colours[bottom + 1][cell.column] == colour) {
        bottom++;
    }
    return right - left >= 2 || bottom - top >= 2;
}

int32_t scan_legal_swaps(ScanBoard *board, Swap swaps[2 * BOARD_CELLS_MAX]) {
    int32_t count = 0;
    for (int32_t down = 0; down <= 1; down++) {
        for (int32_t column = 0; column < board->side - !down; column++) {
            for (int32_t row = 0; row < board->side - down; row++) {
                const Swap swap = {{row, column}, {row + down, column + !down}};
                scan_swap(board, swap);
                if (is_in_run(board, swap.first) || is_in_run(board, swap.second)) {
                    swaps[count++] = swap;
                }
                scan_swap(board, swap);
            }
        }
    }
    return count;
}

bool scan_clear(ScanBoard *board, Random *random, int32_t colours) {
    uint8_t(*at)[BOARD_SIDE_MAX] = board->colours;
    bool matched[BOARD_SIDE_MAX][BOARD_SIDE_MAX] = {{false}};
    bool any = false;
    for (int32_t i = 0; i < board->side; i++) {
        for (int32_t j = 0; j + 2 < board->side; j++) {
            if (at[i][j] == at[i][j + 1] && at[i][j] == at[i][j + 2]) {
                any = matched[i][j] = matched[i][j + 1] = matched[i][j + 2] = true;
            }
            if (at[j][i] == at[j + 1][i] && at[j][i] == at[j + 2][i]) {
                any = matched[j][i] = matched[j + 1][i] = matched[j + 2][i] = true;
            }
        }
    }
    for (int32_t column = 0; any && column < board->side; column++) {
        int32_t lowest = board->side - 1;
        for (int32_t row = lowest; row >= 0; row--) {
            if (!matched[row][column]) {
                at[lowest--][column] = at[row][column];
            }
        }
        for (; lowest >= 0; lowest--) {
            at[lowest][column] = (uint8_t)random_below(random, colours);
        }
    }
    return any;
}
