// What happened on the board in the last command or step, in order, for effects and sound.
#pragma once

#include "match/bitboard.h"

#include <assert.h>

// Each names the fields that it fills. The `points` of matches and blasts add up to the score.
typedef enum BoardEventKind {
    BOARD_EVENT_SWAP,     // cell, other: the first and the second
    BOARD_EVENT_REVERT,   // cell, other: the same
    BOARD_EVENT_LANDED,   // cell, gem, count: cells fallen
    BOARD_EVENT_REMOVED,  // cell, gem, removal, other
    BOARD_EVENT_MATCH,    // cell: its centre, gem: its colour, count: gems, points, step
    BOARD_EVENT_MADE,     // cell, gem: the new special, before it falls
    BOARD_EVENT_BLAST,    // blast, cell: its centre, gem: its colour, count: gems, points, step
    BOARD_EVENT_SHUFFLE,  // followed by a BOARD_EVENT_SHUFFLED for each cell
    BOARD_EVENT_SHUFFLED, // cell, gem, other: where it was
    BOARD_EVENT_UNDO,
    BOARD_EVENT_COMBO, // count: 2 or more
    BOARD_EVENT_FEVER_ON,
    BOARD_EVENT_FEVER_OFF,
    BOARD_EVENT_BOMB_EARNED, // cell, gem: the new gem that falls in as a bomb
    BOARD_EVENT_TIME_UP,
    BOARD_EVENT_LAST_HURRAH, // count: specials lit
    BOARD_EVENT_LEVEL_UP,    // count: the new level
    BOARD_EVENT_UNCHAINED,   // cell
    BOARD_EVENT_CRATE_HIT,   // cell, count: layers left
    BOARD_EVENT_ICE_HIT,     // the same
    BOARD_EVENT_KEY_LEFT,    // cell: the one below the board that it has reached
    BOARD_EVENT_CHARGED,     // cell, gem: a move that was left over has made this special
    BOARD_EVENT_WON,
    BOARD_EVENT_LOST,
} BoardEventKind;

typedef enum Removal {
    REMOVAL_MATCHED, // `other` is the match's centre
    REMOVAL_MERGED,  // `other` is the special that it became part of
    REMOVAL_BLASTED, // `other` is the blast's centre
} Removal;

typedef enum Blast {
    BLAST_ROW,
    BLAST_COLUMN,
    BLAST_BOMB,
    BLAST_PRISM,       // the event's colour is the one that it clears
    BLAST_CROSS,       // line + line
    BLAST_WIDE_CROSS,  // line + bomb
    BLAST_BIG_BOMB,    // bomb + bomb
    BLAST_PRISM_LINES, // prism + line; a blast of each gem of the colour follows
    BLAST_PRISM_BOMBS, // prism + bomb; the same
    BLAST_BOARD,       // prism + prism
    BLAST_FEVER,       // a match bursts its neighbours
    BLAST_COUNT
} Blast;

typedef struct BoardEvent {
    BoardEventKind kind;
    Cell cell;
    Cell other;
    Gem gem;
    Removal removal;
    Blast blast;
    int32_t count;
    int32_t points;
    int32_t step; // of the cascade, from 1
} BoardEvent;

// In one step a gem lands once and is removed once. It goes off at most as itself, as a line gem
// of each direction and as a bomb. Terrain, matches, reverts and the rest come to less than five a
// cell.
enum { BOARD_EVENT_CAPACITY = 11 * BOARD_CELLS_MAX };

typedef struct BoardEvents {
    BoardEvent items[BOARD_EVENT_CAPACITY];
    int32_t count;
} BoardEvents;

static inline void board_events_add(BoardEvents *events, BoardEvent event) {
    assert(events->count < BOARD_EVENT_CAPACITY);
    events->items[events->count++] = event;
}
