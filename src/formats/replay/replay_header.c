#include "formats/replay/replay_header.h"

#include "base/text.h"
#include "formats/progress.h"
#include "formats/replay/command_text.h"

#include <inttypes.h>

typedef enum HeaderKind {
    HEADER_RULES,
    HEADER_MODE,
    HEADER_SEED,
    HEADER_BOARD,
    HEADER_REFILL,
    HEADER_OWN,
    HEADER_WITH,
    // These may come many times.
    HEADER_SET,
    HEADER_PROGRESS,
    HEADER_TABLE,
} HeaderKind;

static const char *const header_names[] = {"rules", "mode", "seed", "board",    "refill",
                                           "own",   "with", "set",  "progress", "table"};

bool header_read_signature(char *text, FileLocation where, Errors *errors) {
    int64_t format = 0;
    if (!text_take(&text, "gemreel-replay") || !text_to_integer(text, &format) || format < 1) {
        return error_at(errors, where, "not a replay: the first line must be 'gemreel-replay %d'",
                        REPLAY_FORMAT);
    }
    return format <= REPLAY_FORMAT ||
           error_at(errors, where,
                    "replay format %" PRId64 " is newer than this Gemreel, which reads format %d",
                    format, REPLAY_FORMAT);
}

static bool read_refill(Opening *opening, char *letters, FileLocation where, Errors *errors) {
    for (const char *at = text_next_word(&letters); *at;
         at = at[1] ? at + 1 : text_next_word(&letters)) {
        const int32_t colour = *at - (*at < 'a' ? 'A' : 'a');
        if (colour < 0 || colour >= COLOUR_COUNT) {
            return error_at(errors, where, "refill takes the letters a to g, not '%.20s'", at);
        }
        if (opening->refill_count == REFILL_CAPACITY) {
            return error_at(errors, where, "refill takes at most %d letters", REFILL_CAPACITY);
        }
        opening->refill[opening->refill_count++] = (uint8_t)colour;
    }
    return opening->refill_count > 0 || error_at(errors, where, "'refill' is missing its LETTERS");
}

static bool read_rules(ReplayHeader *header, const char *text, FileLocation where, Errors *errors) {
    int64_t rules = 0;
    const bool read =
        read_number(text, (NumberRule){"rules", false, 0, INT32_MAX}, &rules, where, errors);
    header->rules = read ? (int32_t)rules : 0;
    return read;
}

static bool read_mode(SimDef *def, const char *text, FileLocation where, Errors *errors) {
    int32_t mode = 0;
    const bool read = read_word(text, "mode", &mode_words, &mode, where, errors);
    def->mode = (ModeId)mode;
    return read;
}

static bool read_board(Opening *opening, const char *text, FileLocation where, Errors *errors) {
    const char *cause = gem_grid_from_text(text, &opening->board);
    return !cause || error_at(errors, where, "bad board: %s", cause);
}

static bool read_optional_rules(SimDef *def, char *names, FileLocation where, Errors *errors) {
    do {
        int32_t rule = 0;
        if (!read_word(text_next_word(&names), "a rule", &optional_rule_words, &rule, where,
                       errors)) {
            return false;
        }
        def->optional_rules |= 1U << rule;
    } while (*names);
    return true;
}

bool header_read_line(ReplayHeader *header, CarriedTables *carried, const TextLine *line,
                      char *text, FileLocation where, Errors *errors) {
    SimDef *def = &header->def;
    const Words words = {header_names, COUNT_OF(header_names)};
    const char *name = text_next_word(&text);
    int32_t kind = 0;
    if (!text_to_word(name, &words, &kind)) {
        return error_at(errors, where, "unknown line '%.60s': a line starts with @TICK, %s", name,
                        text_from_words(&words).text);
    }
    if (kind < HEADER_SET && header->seen >> kind & 1U) {
        return error_at(errors, where, "'%s' is given twice", header_names[kind]);
    }
    header->seen |= 1U << kind;
    switch ((HeaderKind)kind) {
    case HEADER_RULES:
        header->rules_line = (TextLine){NULL, line->offset, line->length, line->ending};
        return read_rules(header, text, where, errors);
    case HEADER_MODE: return read_mode(def, text, where, errors);
    case HEADER_SEED: return read_seed(text, &def->seed, where, errors);
    case HEADER_BOARD: return read_board(&def->opening, text, where, errors);
    case HEADER_REFILL: return read_refill(&def->opening, text, where, errors);
    case HEADER_OWN:
        def->own_all_runes = true;
        return text_equal(text, "all") || error_at(errors, where, "the line must be 'own all'");
    case HEADER_WITH: return read_optional_rules(def, text, where, errors);
    case HEADER_SET:
        return command_read(&(Command){.kind = COMMAND_SET}, text, &def->settings, where, errors);
    case HEADER_PROGRESS: return progress_read_line(&def->progress, text, where, errors);
    case HEADER_TABLE: break;
    }
    return carried_add_row(carried, text, where, errors);
}

static void write_opening(const Opening *opening, FILE *out) {
    if (opening->board.rows > 0) {
        char cells[GRID_TEXT_CAPACITY];
        gem_grid_to_text(&opening->board, cells);
        fprintf(out, "board %s\n", cells);
    }
    for (int32_t i = 0; i < opening->refill_count; i++) {
        fprintf(out, "%s%c%s", i == 0 ? "refill " : "", 'a' + opening->refill[i],
                i == opening->refill_count - 1 ? "\n" : "");
    }
}

static void write_optional_rules(uint32_t rules, FILE *out) {
    fputs(rules ? "with" : "", out);
    for (int32_t rule = 0; rule < OPTIONAL_RULE_COUNT; rule++) {
        if (rules >> rule & 1U) {
            fprintf(out, " %s", optional_rule_words.names[rule]);
        }
    }
    fputs(rules ? "\n" : "", out);
}

void header_write(const SimDef *def, SettingScope widest, FILE *out) {
    fprintf(out, "gemreel-replay %d\nrules %d\nmode %s\nseed %" PRIu64 "\n", REPLAY_FORMAT,
            RULES_VERSION, mode_words.names[def->mode], def->seed);
    write_optional_rules(def->optional_rules, out);
    for (SettingId id = 0; id < SETTING_COUNT; id++) {
        if (setting_spec(id)->scope <= widest) {
            const Command set = command_set(&def->settings, id);
            command_write(&set, &def->settings, out);
        }
    }
    write_opening(&def->opening, out);
    fputs(def->own_all_runes ? "own all\n" : "", out);
    progress_write(&def->progress, "progress ", out);
    header_write_tables(def->tables, "", out);
}

void header_write_tables(const Tables *tables, const char *prefix, FILE *out) {
    for (TableId id = 0; id < TABLE_COUNT; id++) {
        char start[64];
        snprintf(start, sizeof start, "%stable %s ", prefix, table_words.names[id]);
        tables_write(tables, id, start, out);
    }
}
