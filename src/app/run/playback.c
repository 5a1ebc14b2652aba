#include "app/run/playback.h"

#include "base/text.h"
#include "formats/raw_input.h"
#include "screens/shared/board_input.h"

#include <inttypes.h>

static void visit_layout(const Sim *sim, Visitor *visitor) {
    const Layout layout = layout_for(STANDARD_WIDTH, STANDARD_HEIGHT);
    const BoardPlace place = board_place(&layout, sim);
    char text[64];
    snprintf(text, sizeof text, "%" PRId32 " %" PRId32 " %" PRId32, place.cells.x, place.cells.y,
             place.side);
    visitor->group = "layout";
    visit_text(visitor, "board", text);
}

typedef struct Printer {
    Visitor visitor;
    FILE *out;
} Printer;

static void print_field(Visitor *visitor, const Field *field) {
    NumberText number;
    FILE *out = ((Printer *)visitor)->out;
    fputs(field_path(field).text, out);
    utf8_print_line(" ", field_text(field, &number), out);
}

void state_write(const Sim *sim, FILE *out) {
    Printer printer = {{.see = print_field}, out};
    sim_visit(sim, &printer.visitor);
    visit_layout(sim, &printer.visitor);
}

typedef struct Search {
    Visitor visitor;
    const char *path;
    StateValue *value;
    bool found;
    FieldPath nearest;
    int32_t distance;
} Search;

static void take_if_wanted(Visitor *visitor, const Field *field) {
    Search *search = (Search *)visitor;
    if (!search->found && field_is_at(field, search->path)) {
        NumberText number;
        snprintf(search->value->text, sizeof search->value->text, "%s", field_text(field, &number));
        search->found = true;
    }
}

static void take_if_nearer(Visitor *visitor, const Field *field) {
    Search *search = (Search *)visitor;
    const FieldPath path = field_path(field);
    const int32_t distance = text_distance(search->path, path.text);
    if (distance < search->distance) {
        search->distance = distance;
        search->nearest = path;
    }
}

static void run_search(const Sim *sim, Search *search) {
    sim_visit(sim, &search->visitor);
    if (!search->found) {
        visit_layout(sim, &search->visitor);
    }
}

bool state_find(const Sim *sim, const char *path, StateValue *value) {
    Search search = {{.see = take_if_wanted}, path, .value = value};
    run_search(sim, &search);
    return search.found;
}

bool state_read(const Sim *sim, const char *path, StateValue *value, FileLocation where,
                Errors *errors) {
    if (state_find(sim, path, value)) {
        return true;
    }
    Search search = {{.see = take_if_nearer}, path, .distance = INT32_MAX};
    run_search(sim, &search);
    return error_at(errors, where, "unknown path '%.60s'; the nearest is %s", path,
                    search.nearest.text);
}

bool playback_open(Playback *playback, const char *path, const ReplayDefaults *defaults,
                   Errors *errors) {
    *playback = (Playback){.reader = replay_open(path, defaults, errors), .desync.last_good = -1};
    Tables *tables = playback->reader ? replay_load_tables(playback->reader, errors) : NULL;
    playback->run = tables ? runner_create(&playback->reader->header.def, tables, errors) : NULL;
    if (playback->run && playback->reader->names_game_cards) {
        input_handle(&playback->run->input, &(RawInput){RAW_GAME_CARDS, .text = ""});
    }
    return playback->run && replay_next(playback->reader, &playback->next, errors);
}

void playback_close(Playback *playback) {
    runner_destroy(playback->run, NULL); // it has no recorders, and so no errors
    replay_close(playback->reader);
    *playback = (Playback){0};
}

static bool change_tables(Playback *playback, Errors *errors) {
    Tables *tables = replay_load_tables(playback->reader, errors);
    if (tables) {
        runner_change_tables(playback->run, tables);
    }
    return tables != NULL;
}

static void compare_hash(Desync *desync, const Sim *sim, const Entry *entry) {
    if (sim_hash(sim) == entry->hash) {
        desync->last_good = entry->tick;
    } else {
        *desync = (Desync){true, desync->last_good, entry->tick, entry->where};
    }
}

static bool play_entry(Playback *playback, const Entry *entry, Errors *errors) {
    if (entry->kind == ENTRY_HASH && !playback->desync.found && !playback->stayed) {
        compare_hash(&playback->desync, playback->run->sim, entry);
    }
    switch (entry->kind) {
    case ENTRY_COMMAND: {
        const bool stays = playback->only_round && entry->tick > *playback->only_round &&
                           command_opens(&entry->command);
        playback->stayed |= stays;
        runner_apply(playback->run, stays ? &(Command){.kind = COMMAND_SETTLE} : &entry->command);
        return true;
    }
    case ENTRY_RAW: runner_handle(playback->run, &entry->raw); return true;
    case ENTRY_TABLES: return change_tables(playback, errors);
    case ENTRY_SAME_TABLES:
        runner_apply(playback->run, &(Command){COMMAND_TABLES, .tables = playback->run->tables});
        return true;
    default:
        return !playback->judge ||
               playback->judge->see(playback->judge, playback->run, entry, errors);
    }
}

bool playback_play_to(Playback *playback, Tick tick, Errors *errors) {
    const Entry *next = &playback->next;
    for (;;) {
        while (playback->run->sim->tick < min_i32(tick, next->tick)) {
            runner_step(playback->run);
        }
        if (next->tick > tick || entry_is_last(next)) {
            return true;
        }
        if (!play_entry(playback, next, errors) ||
            !replay_next(playback->reader, &playback->next, errors)) {
            return false;
        }
    }
}

bool playback_is_over(const Playback *playback) {
    return entry_is_last(&playback->next) && playback->run->sim->tick >= playback->next.tick;
}

bool playback_skip_rest(Playback *playback, Errors *errors) {
    bool valid = true;
    while (valid && !entry_is_last(&playback->next)) {
        if (playback->next.kind == ENTRY_TABLES) {
            Tables *tables = replay_load_tables(playback->reader, errors);
            valid = tables != NULL;
            tables_free(tables);
        }
        valid = valid && replay_next(playback->reader, &playback->next, errors);
    }
    return valid;
}

void playback_note_cut(const Playback *playback, Errors *errors) {
    const Entry *last = &playback->next;
    if (last->kind == ENTRY_CUT) {
        error_at(errors, last->where,
                 "the file is cut: it has no 'end' line, and stops at tick %" PRId32, last->tick);
    }
}

void playback_note_desync(const Playback *playback, Errors *errors) {
    const Desync *desync = &playback->desync;
    if (desync->found) {
        error_at(errors, desync->where,
                 "desync: the replay does not match its hash at tick %" PRId32
                 ", so from tick %" PRId32
                 " on this may not be the game that was recorded ('gemreel-sim check' says what "
                 "differs)",
                 desync->first_bad, min_i32(desync->last_good + 1, desync->first_bad));
    }
}

void playback_note_any_desync(const Playback *playback, const ReplayDefaults *defaults,
                              Errors *errors) {
    const char *path = playback->next.where.file;
    if (playback->desync.found || playback_is_over(playback) ||
        system_file_info(path).kind != FILE_KIND_PLAIN) {
        playback_note_desync(playback, errors);
        return;
    }
    Playback whole;
    Errors ignored = {0}; // they are the first reading's to report
    bool valid = playback_open(&whole, path, defaults, &ignored);
    while (valid && !whole.desync.found && !entry_is_last(&whole.next)) {
        valid = playback_play_to(&whole, whole.next.tick, &ignored);
    }
    playback_note_desync(&whole, errors);
    playback_close(&whole);
}

bool playback_reaches(const Playback *playback, Tick tick, Errors *errors) {
    return tick <= playback->next.tick ||
           error_at(errors, playback->next.where,
                    "--at %" PRId32 " is past the end, at tick %" PRId32, tick,
                    playback->next.tick);
}

bool playback_validate(const char *path, const ReplayDefaults *defaults, Tick wanted, Tick *length,
                       Errors *errors) {
    if (system_file_info(path).kind == FILE_KIND_OTHER) {
        return error_at(errors, (FileLocation){path, 0}, "only a plain file can be watched");
    }
    Playback playback;
    const bool valid = playback_open(&playback, path, defaults, errors) &&
                       playback_skip_rest(&playback, errors) &&
                       playback_reaches(&playback, wanted, errors);
    *length = playback.next.tick;
    if (valid) {
        playback_note_cut(&playback, errors);
    }
    playback_close(&playback);
    return valid;
}
