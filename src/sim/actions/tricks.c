#include "sim/actions/tricks.h"

#include "match/deal.h"
#include "sim/sim.h"

enum {
    FOILED_STAGGER_MS = 1200,
    STOLEN_HEALTH = 3 * MILLI, // that the foe gains from each gem
    CHILL_PERCENT = 10,        // for each cell of ice
    CHILL_PERCENT_MAX = 80,
    BURN = 300 / TICKS_PER_SECOND, // thousandths of health, for each fire in each tick
    BOARD_SHARE = 5,               // no trick covers more than one cell in this many
    STUNNING_STEP = 3,             // of a cascade
    GIFTS_MAX = 8,                 // specials that a rune makes at once
};

// What matches earn

const Gain *gains_in_force(const Sim *sim) {
    static const Gain plain[SOURCE_COUNT] = {
        {BOON_STRIKE, MILLI}, {BOON_STRIKE, MILLI}, {BOON_STRIKE, MILLI}, {BOON_STRIKE, MILLI},
        {BOON_STRIKE, MILLI}, {BOON_STRIKE, MILLI}, {BOON_STRIKE, MILLI}};
    const MovesetRow *row = fighter_consider(&sim->arena.fighters[SIDE_HERO], &sim->tables->actions,
                                             hero_input_key(HERO_INPUT_ATTACK))
                                .choice.row;
    return row ? row->gains : plain;
}

void gains_collect(Sim *sim) {
    const BoardOutcome *outcome = &sim->round.board.outcome;
    if (outcome->gems == 0) {
        return;
    }
    const Gain *gains = gains_in_force(sim);
    const int32_t *percent = sim->arena.fighters[SIDE_HERO].bonuses.colour_percent;
    int64_t earned[BOON_COUNT] = {0};
    int64_t prisms = outcome->gems;
    for (int32_t colour = 0; colour < COLOUR_COUNT; colour++) {
        earned[gains[colour].boon] += (int64_t)outcome->gems_of[colour] * gains[colour].amount *
                                      (100 + percent[colour]) / 100;
        prisms -= outcome->gems_of[colour];
    }
    earned[BOON_STRIKE] += prisms * MILLI;
    earned[gains[SOURCE_CASCADE].boon] +=
        (int64_t)gains[SOURCE_CASCADE].amount * outcome->gems * (outcome->step - 1);
    earned[gains[SOURCE_SPECIAL].boon] +=
        (int64_t)gains[SOURCE_SPECIAL].amount * (outcome->specials_made + outcome->specials_fired);
    for (Boon boon = 0; boon < BOON_COUNT; boon++) {
        arena_give(&sim->arena, SIDE_HERO, boon, earned[boon]);
    }
}

// Runes

static int32_t rune_amount(const Sim *sim, RuneEffect effect) {
    return sim->runes.totals.amounts[effect];
}

static void gift_specials(Sim *sim, RuneEffect effect, Special special) {
    const int32_t count = min_i32(rune_amount(sim, effect) / MILLI, GIFTS_MAX);
    for (int32_t i = 0; i < count; i++) {
        board_gift_special(&sim->round.board, special);
    }
    if (count > 0) {
        arena_tell(&sim->arena, ARENA_RUNE, SIDE_HERO, (int32_t)effect);
    }
}

static void apply_runes(Sim *sim) {
    Arena *arena = &sim->arena;
    MatchRules *rules = &sim->round.board.match.rules;
    const bool furious = arena->fighters[SIDE_HERO].health < rune_amount(sim, RUNE_FURY);
    if (furious && !rules->bursts) {
        arena_tell(arena, ARENA_RUNE, SIDE_HERO, RUNE_FURY);
    }
    rules->bursts = furious;
    rules->lines_cross = rune_amount(sim, RUNE_CROSSFIRE) > 0;
    rules->wide_bombs = rune_amount(sim, RUNE_WIDE_BOMBS) > 0;
    if (sim->round.board.outcome.step == STUNNING_STEP && rune_amount(sim, RUNE_CASCADE_STUN) > 0) {
        arena_stagger(arena, SIDE_FOE, rune_amount(sim, RUNE_CASCADE_STUN));
        arena_tell(arena, ARENA_RUNE, SIDE_HERO, RUNE_CASCADE_STUN);
    }
    for (int32_t i = 0; i < arena->event_count; i++) {
        const ArenaEvent event = arena->events[i];
        if (event.side == SIDE_HERO && event.kind == ARENA_PARRIED) {
            gift_specials(sim, RUNE_PARRY_BOMB, SPECIAL_BOMB);
        } else if (event.side == SIDE_HERO && event.kind == ARENA_DODGED) {
            gift_specials(sim, RUNE_DODGE_LINE, sim->tick % 2 ? SPECIAL_ROW : SPECIAL_COLUMN);
        }
    }
}

// Tricks

// A patch around a cell that some legal swap would clear, so that there is a match to answer with.
static Mask choose_patch(Match *match, int32_t size) {
    const Mask room = mask_without(match_loose(match), bitboard_runs(&match->gems).cells);
    SwapList list;
    finder_list(match, (Mask){0}, &list);
    if (list.count == 0) {
        return (Mask){0};
    }
    const Swap swap = list.items[random_below(&match->dealer.random, list.count)];
    BitBoard swapped = match->gems;
    bitboard_swap(&swapped, swap);
    const Mask run = mask_and(bitboard_runs(&swapped).cells, room);
    Mask next = mask_any(run) ? run : swap_cells(swap);
    Mask patch = {0};
    while (mask_count(patch) < size && mask_any(next)) {
        patch = mask_or(patch, mask_of(deal_pick(&match->dealer, next)));
        next = mask_without(mask_and(mask_beside(patch), room), patch);
    }
    return patch;
}

// Of `cells`, as many as keep `covered` within its share of the board.
static Mask within_share(const Match *match, Mask covered, Mask cells) {
    cells = mask_without(cells, covered);
    while (mask_any(cells) &&
           mask_count(mask_or(covered, cells)) > match->rows * match->columns / BOARD_SHARE) {
        cells = mask_without(cells, mask_of(mask_first(cells)));
    }
    return cells;
}

static void play_trick(Sim *sim) {
    TrickState *trick = &sim->arena.trick;
    Match *match = &sim->round.board.match;
    Terrain *terrain = &match->terrain;
    Mask cells = mask_and(trick->marked, match_loose(match));
    Mask *const layers[] = {[TRICK_CHAINS] = &terrain->chains,
                            [TRICK_CRATES] = &terrain->crates[0],
                            [TRICK_ICE] = &terrain->ice[0],
                            [TRICK_FIRE] = &trick->fire};
    Mask *layer = layers[trick->kind];
    if (trick->kind == TRICK_STEAL) {
        arena_give(&sim->arena, SIDE_FOE, BOON_HEAL, (int64_t)mask_count(cells) * STOLEN_HEALTH);
    } else {
        cells = trick->kind <= TRICK_CRATES
                    ? within_share(match, match_fixed(match), mask_and(cells, match_plain(match)))
                    : within_share(match, *layer, cells);
        *layer = mask_or(*layer, cells);
    }
    trick->landed = cells;
    arena_tell(&sim->arena, ARENA_TRICKED, SIDE_FOE, (int32_t)trick->kind);
    board_disturb(&sim->round.board,
                  trick->kind == TRICK_STEAL || trick->kind == TRICK_CRATES ? cells : (Mask){0});
}

// Whether the trick that is aimed is over, played or not.
static bool follow_trick(Sim *sim) {
    Arena *arena = &sim->arena;
    TrickState *trick = &arena->trick;
    const Fighter *foe = &arena->fighters[SIDE_FOE];
    if (!trick->due) {
        const bool coming = fighter_coming_hit(foe) && foe->run.serial == trick->serial;
        const bool matched =
            coming && mask_any(mask_and(sim->round.board.outcome.hit, trick->marked));
        if (matched) {
            arena_stagger(arena, SIDE_FOE, FOILED_STAGGER_MS);
            arena_tell(arena, ARENA_FOILED, SIDE_FOE, 0);
        }
        return matched || !coming;
    }
    if (trick->warded < rune_amount(sim, RUNE_WARD) / MILLI) {
        trick->warded++;
        arena_tell(arena, ARENA_RUNE, SIDE_HERO, RUNE_WARD);
        return true;
    }
    const bool lands = board_is_at_rest(&sim->round.board);
    if (lands) {
        play_trick(sim);
    }
    return lands;
}

static void aim_trick(Sim *sim) {
    TrickState *trick = &sim->arena.trick;
    const Fighter *foe = &sim->arena.fighters[SIDE_FOE];
    const WindowRow *hit = fighter_coming_hit(foe);
    // A foe that cannot be beaten yet is giving a lesson.
    if (hit && hit->payload.trick_cells > 0 && foe->run.serial != trick->serial &&
        sim->arena.spared == 0) {
        trick->serial = foe->run.serial;
        trick->kind = hit->payload.trick;
        trick->marked = choose_patch(&sim->round.board.match, hit->payload.trick_cells / MILLI);
    }
}

// A board that is at rest and still dead could not be shuffled, so all that is fixed gives way.
static void free_dead_board(Board *board) {
    Terrain *terrain = &board->match.terrain;
    Mask fixed = match_fixed(&board->match);
    if (!mask_any(fixed) || !board_is_at_rest(board) || !match_is_dead(&board->match)) {
        return;
    }
    for (Cell cell; mask_take(&fixed, &cell);) {
        const BoardEventKind kind =
            mask_has(terrain->chains, cell) ? BOARD_EVENT_UNCHAINED : BOARD_EVENT_CRATE_HIT;
        board_events_add(board->events, (BoardEvent){.kind = kind, .cell = cell});
    }
    terrain->chains = terrain->crates[0] = (Mask){0};
    board_disturb(board, (Mask){0});
}

void tricks_begin(Sim *sim) {
    sim->arena.has_board = true;
    gift_specials(sim, RUNE_OPENING_PRISM, SPECIAL_PRISM);
    arena_give(&sim->arena, SIDE_HERO, BOON_SHIELD, rune_amount(sim, RUNE_OPENING_SHIELD));
}

void tricks_step(Sim *sim) {
    Arena *arena = &sim->arena;
    TrickState *trick = &arena->trick;
    Board *board = &sim->round.board;
    Fighter *hero = &arena->fighters[SIDE_HERO];
    trick->fire = mask_without(trick->fire, board->outcome.hit);
    apply_runes(sim);
    if (!mask_any(trick->marked)) {
        aim_trick(sim);
    } else if (follow_trick(sim)) {
        trick->marked = (Mask){0};
        trick->due = false;
    }
    free_dead_board(board);
    arena->chill =
        min_i32(mask_count(board->match.terrain.ice[0]) * CHILL_PERCENT, CHILL_PERCENT_MAX);
    // Fire never takes the last point: only a blow kills.
    const int32_t burn =
        mask_count(trick->fire) * BURN * min_i32(arena->power[SIDE_FOE], 100) / 100;
    hero->health -= clamp_i32(hero->health - MILLI, 0, burn);
}

bool tricks_are_in_play(const Sim *sim) {
    return sim->arena.has_board && sim->tables->actions.has_tricks;
}
