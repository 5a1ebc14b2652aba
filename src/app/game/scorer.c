#include "app/game/scorer.h"

#include "sim/modes/course.h"
#include "sim/modes/duel.h"

#include <string.h>

static void note(Scorer *scorer, RecordId id, int64_t value) {
    Records *records = &scorer->file.now;
    const int64_t before = records->values[id];
    records_note(records, id, value);
    scorer->unsaved |= records->values[id] != before;
}

static void note_day(Scorer *scorer, int32_t date, int64_t score) {
    records_note_day(&scorer->file.now, (Day){date, score});
    scorer->unsaved = true;
}

static void note_blast(Scorer *scorer, Blast blast) {
    switch (blast) {
    case BLAST_CROSS: note(scorer, RECORD_CROSSES, 1); break;
    case BLAST_WIDE_CROSS: note(scorer, RECORD_GREAT_CROSSES, 1); break;
    case BLAST_BIG_BOMB: note(scorer, RECORD_MEGABOMBS, 1); break;
    case BLAST_PRISM_LINES:
    case BLAST_PRISM_BOMBS: note(scorer, RECORD_PRISM_PAIRS, 1); break;
    case BLAST_BOARD: note(scorer, RECORD_SUPERNOVAS, 1); break;
    default: break;
    }
}

static void note_board_event(Scorer *scorer, const BoardEvent *event) {
    static const RecordId made[] = {[SPECIAL_ROW] = RECORD_LINES,
                                    [SPECIAL_COLUMN] = RECORD_LINES,
                                    [SPECIAL_BOMB] = RECORD_BOMBS,
                                    [SPECIAL_PRISM] = RECORD_PRISMS};
    switch (event->kind) {
    case BOARD_EVENT_MATCH: note(scorer, RECORD_CASCADE, event->step); break;
    case BOARD_EVENT_MADE: note(scorer, made[event->gem.special], 1); break;
    case BOARD_EVENT_BLAST: note_blast(scorer, event->blast); break;
    case BOARD_EVENT_COMBO: note(scorer, RECORD_COMBO, event->count); break;
    case BOARD_EVENT_FEVER_ON:
        note(scorer, RECORD_FEVERS, 1);
        note(scorer, RECORD_FEVERS_IN_A_ROUND, ++scorer->fevers);
        break;
    default: break;
    }
}

static void note_events(Scorer *scorer, bool stepped) {
    const Sim *sim = scorer->sim;
    const Round *round = &sim->round;
    for (int32_t i = 0; i < round->events.count; i++) {
        note_board_event(scorer, &round->events.items[i]);
    }
    if (stepped && round->events.count > 0) {
        note(scorer, RECORD_MOVES, round->board.outcome.swaps);
        note(scorer, RECORD_GEMS, round->board.outcome.gems);
        note(scorer, RECORD_MULTIPLIER, sim_hud(sim).multiplier);
    }
    for (int32_t i = 0; i < sim->arena.event_count && !sim->arena.sparring; i++) {
        const ArenaEvent *event = &sim->arena.events[i];
        if (event->side == SIDE_HERO) {
            note(scorer, RECORD_DODGES, event->kind == ARENA_DODGED);
            note(scorer, RECORD_PARRIES, event->kind == ARENA_PARRIED);
            scorer->wounded |= event->kind == ARENA_HURT;
        }
    }
}

static void note_progress(Scorer *scorer) {
    const Sim *sim = scorer->sim;
    const Progress *progress = &sim->progress;
    // The Journey's duels are not on the ladder.
    const bool won =
        progress->rung > scorer->rung ||
        (sim->in_stage && sim_takes(sim, COMMAND_PRESS) && duel_state(sim)->outcome == DUEL_WON);
    if (won && !scorer->won) {
        scorer->won = true;
        note(scorer, RECORD_DUELS_WON, 1);
        note(scorer, RECORD_FLAWLESS_DUELS, !scorer->wounded);
    }
    note(scorer, RECORD_STARS, course_stars(course_of(sim, COURSE_JOURNEY), REGION_COUNT).earned);
    note(scorer, RECORD_PUZZLES, course_stars(course_of(sim, COURSE_PUZZLES), REGION_COUNT).won);
    note(scorer, RECORD_RUNES, progress->runes.count);
    note(scorer, RECORD_ZEN, progress->zen.score);
    scorer->rung = progress->rung;
}

static void end_round(Scorer *scorer, const RoundEnd *end) {
    const Mode *mode = mode_of(end->mode);
    scorer->ended_in_practice = scorer->practice;
    scorer->urgent = true;
    note(scorer, RECORD_ROUNDS, 1);
    if (mode->resumes) {
        note(scorer, RECORD_ZEN, end->score);
    } else if (mode->is_ranked && !scorer->practice) {
        if (board_kind_equal(end->board, board_kind_standard())) {
            note(scorer, RECORD_BLITZ, end->score);
        }
        if (end->daily) {
            note_day(scorer, end->daily, end->score);
        }
    }
}

static void begin_round(Scorer *scorer) {
    const Sim *sim = scorer->sim;
    const Records *records = &scorer->file.now;
    if (sim->daily) { // another copy of the game may have had the first try
        scorer_store(scorer, &scorer->errors);
    }
    scorer->openings = sim->openings;
    scorer->counts = !sim_mode(sim)->needs_level || sim->in_stage; // not a designer's level
    scorer->started = scorer->wounded = scorer->won = false;
    scorer->fevers = 0;
    scorer->practice = sim->daily && records_day(records, sim->daily);
}

// A round that is left ends in the command that opens the next, so the end comes first.
static void watch(Observer *observer, bool stepped) {
    Scorer *scorer = (Scorer *)observer;
    const Sim *sim = scorer->sim;
    if (sim->progress_changed) {
        note_progress(scorer);
    }
    if (sim->round_ended && scorer->counts) {
        end_round(scorer, &sim->round_end);
    }
    if (scorer->openings != sim->openings) {
        begin_round(scorer);
    }
    if (scorer->counts) {
        note_events(scorer, stepped);
    }
    // The day is saved with the first move, so that killing the game wins no second try.
    if (sim->daily && sim->round.started && !scorer->practice &&
        (!scorer->started || sim->round.events.count > 0)) {
        scorer->urgent |= !scorer->started;
        scorer->started = true;
        note_day(scorer, sim->daily, sim->round.score);
    }
}

void scorer_start(Scorer *scorer, Runner *run, const Saves *saves, const Scores *scores,
                  Errors *errors) {
    scorer->observer.changed = watch;
    scorer->sim = run->sim;
    scorer->saves = saves;
    scorer->rung = run->sim->progress.rung;
    records_load(&scorer->file, saves->folder.text, scores, scorer->rung, errors);
    note_progress(scorer);
    scorer->unsaved = false; // the other saves hold all that
    begin_round(scorer);
    run->scorer = &scorer->observer;
    run->input.records = &scorer->file.now;
}

void scorer_mark_seen(Scorer *scorer) {
    Records *records = &scorer->file.now;
    if (achievements_unseen(records)) {
        memcpy(records->seen, records->values, sizeof records->seen);
        scorer->unsaved = scorer->urgent = true;
    }
}

bool scorer_store(Scorer *scorer, Errors *errors) {
    const char *folder = scorer->saves->folder.text;
    FILE *lock = save_lock(folder, scorer->saves->exiting, errors);
    const bool stored = lock && records_store(&scorer->file, folder, errors);
    if (lock) {
        fclose(lock);
    }
    scorer->unsaved &= !stored;
    return stored;
}
