#include "formats/level_file.h"

#include "base/text.h"
#include "match/deal.h"
#include "platform/files.h"

#include <inttypes.h>
#include <string.h>

enum { COLOURS_MIN = 4, USUAL_COLOURS = 5, AMOUNT_MAX = 100000000 };

typedef enum LineKind {
    LINE_NAME,
    LINE_TIP,
    LINE_MOVES,
    LINE_COLOURS,
    LINE_SPECIALS,
    LINE_NEW_GEMS,
    LINE_STARS,
    LINE_GOAL,
    LINE_ROW
} LineKind;

static const char *const line_names[] = {"name",     "tip",   "moves", "colours", "specials",
                                         "new_gems", "stars", "goal",  "row"};
// From GOAL_COLOUR on, the colours.
static const char *const goal_names[] = {"ice", "crates", "chains", "keys", "clear", "score", "a",
                                         "b",   "c",      "d",      "e",    "f",     "g"};

static bool take_switch(WordLine *line, const char *name, bool *value) {
    const char *word = text_next_word(&line->rest);
    return text_to_switch(word, value) ||
           error_at(line->errors, line->where, "%s must be on or off, not '%.60s'", name, word);
}

static bool take_text(WordLine *line, const char *name, char text[LEVEL_TEXT_CAPACITY]) {
    const bool fits = snprintf(text, LEVEL_TEXT_CAPACITY, "%s", line->rest) < LEVEL_TEXT_CAPACITY;
    line->rest += strlen(line->rest);
    return fits || error_at(line->errors, line->where, "the %s is too long: the limit is %d bytes",
                            name, LEVEL_TEXT_CAPACITY - 1);
}

static bool take_goal(LevelReader *reader, WordLine *line) {
    Match *match = &reader->level.start;
    int32_t index = 0;
    if (match->goal_count == GOAL_CAPACITY) {
        return error_at(line->errors, line->where, "a level has at most %d goals", GOAL_CAPACITY);
    }
    if (!line_take_word(line, "a goal", &(Words){goal_names, COUNT_OF(goal_names)}, &index)) {
        return false;
    }
    reader->goal_lines[match->goal_count] = line->where.line;
    Goal *goal = &match->goals[match->goal_count++];
    *goal =
        (Goal){(uint8_t)min_i32(index, GOAL_COLOUR), (uint8_t)max_i32(index - GOAL_COLOUR, 0), 0};
    return index < GOAL_SCORE ||
           line_take_number(line, "the goal's amount", 1, AMOUNT_MAX, &goal->left);
}

static void add_cell(Mask *mask, Cell cell) {
    *mask = mask_or(*mask, mask_of(cell));
}

// Gives what follows the piece, or NULL if the text starts with none.
static const char *read_piece(const char *text, Level *level, Cell cell) {
    Terrain *terrain = &level->start.terrain;
    const bool chained = *text == '@';
    text += chained;
    Gem gem = {.special = *text == 'k' ? SPECIAL_KEY : *text == '.' ? SPECIAL_NONE : SPECIAL_EMPTY};
    if (text[0] == 'x' && text[1] >= '1' && text[1] <= '0' + CRATE_LAYERS_MAX) {
        for (int32_t layer = text[1] - '1'; layer >= 0; layer--) {
            add_cell(&terrain->crates[layer], cell);
        }
        text += 2;
    } else if (*text == '.') {
        add_cell(&level->dealt, cell);
        text++;
    } else {
        text = *text == 'k' || *text == 'o' ? text + 1 : gem_read(text, &gem);
    }
    if (chained) {
        add_cell(&terrain->chains, cell);
    }
    bitboard_put(&level->start.gems, cell, gem);
    return chained && gem.special != SPECIAL_NONE ? NULL : text;
}

static bool read_cell(const char *word, Level *level, Cell cell) {
    char text[CELL_TEXT_CAPACITY + 1] = "";
    for (size_t i = 0; word[i] && i < CELL_TEXT_CAPACITY; i++) {
        text[i] = (char)lower_case(word[i]);
    }
    if (strcmp(text, "_") == 0) {
        return true;
    }
    add_cell(&level->start.terrain.cells, cell);
    const char *rest = read_piece(text, level, cell);
    for (int32_t layer = 0; rest && *rest == '~' && layer < ICE_LAYERS_MAX; layer++, rest++) {
        add_cell(&level->start.terrain.ice[layer], cell);
    }
    return rest && !*rest;
}

static bool take_row(LevelReader *reader, WordLine *line) {
    Match *match = &reader->level.start;
    if (match->rows == BOARD_SIDE_MAX) {
        return error_at(line->errors, line->where, "a level has at most %d rows", BOARD_SIDE_MAX);
    }
    // As `level.cells` prints them.
    for (char *comma = line->rest; (comma = strchr(comma, ',')) != NULL;) {
        *comma = ' ';
    }
    line->rest = text_trim(line->rest);
    reader->row_lines[match->rows] = line->where.line;
    Cell cell = {match->rows++, 0};
    bool read = true;
    for (; *line->rest; cell.column++) {
        const char *word = text_next_word(&line->rest);
        if (read && cell.column < BOARD_SIDE_MAX && !read_cell(word, &reader->level, cell)) {
            read = error_at(line->errors, line->where,
                            "cell %d,%d is '%.20s'. A cell is one of a to g, a-, a|, a*, ?, ., k, "
                            "@a, @., x1 to x3 or o, "
                            "then ~ or ~~ for ice; or _. Blanks separate the cells",
                            (int)cell.row, (int)cell.column, word);
        }
    }
    if (!read) {
        return false;
    }
    if (cell.column < BOARD_SIDE_MIN || cell.column > BOARD_SIDE_MAX) {
        return error_at(line->errors, line->where, "a row has %d to %d cells, and this has %d",
                        BOARD_SIDE_MIN, BOARD_SIDE_MAX, (int)cell.column);
    }
    match->columns = match->columns ? match->columns : cell.column;
    return cell.column == match->columns ||
           error_at(line->errors, line->where, "this row has %d cells, and those above it have %d",
                    (int)cell.column, (int)match->columns);
}

static bool take_value(LevelReader *reader, LineKind kind, WordLine *line) {
    Level *level = &reader->level;
    Match *match = &level->start;
    const char *name = line_names[kind];
    switch (kind) {
    case LINE_NAME: return take_text(line, name, level->name);
    case LINE_TIP: return take_text(line, name, level->tip);
    case LINE_MOVES: return line_take_number(line, name, 1, LEVEL_MOVES_MAX, &match->moves_left);
    case LINE_COLOURS:
        return line_take_number(line, name, COLOURS_MIN, COLOUR_COUNT, &match->dealer.colours);
    case LINE_SPECIALS: return take_switch(line, name, &match->rules.makes_specials);
    case LINE_NEW_GEMS: return take_switch(line, name, &match->rules.new_gems);
    case LINE_STARS:
        return line_take_number(line, "the second star's score", 0, AMOUNT_MAX, &level->stars[0]) &&
               line_take_number(line, "the third star's score", level->stars[0], AMOUNT_MAX,
                                &level->stars[1]);
    case LINE_GOAL: return take_goal(reader, line);
    case LINE_ROW: break;
    }
    return take_row(reader, line);
}

bool level_read_line(LevelReader *reader, char *text, FileLocation where, Errors *errors) {
    if (reader->seen == 0) {
        reader->level.start = match_create(0, 0, (Dealer){.colours = USUAL_COLOURS});
    }
    const char *word = text_next_word(&text);
    int32_t kind = LINE_COLOURS;
    if (!text_equal(word, "colors") &&
        !read_word(word, "a line's first word", &(Words){line_names, COUNT_OF(line_names)}, &kind,
                   where, errors)) {
        return false;
    }
    if (kind < LINE_GOAL && reader->seen >> kind & 1U) {
        return error_at(errors, where, "'%s' is given twice", line_names[kind]);
    }
    reader->seen |= 1U << kind;
    if (kind > LINE_TIP) { // no value has a "#" in it, so here a comment needs no blanks
        text[strcspn(text, "#")] = '\0';
    }
    WordLine line = {text_trim(text), where, errors};
    return take_value(reader, (LineKind)kind, &line) && line_is_over(&line);
}

// True where there are no such cells.
static bool refuse_cells(const LevelReader *reader, Mask cells, const char *file, const char *cause,
                         Errors *errors) {
    if (!mask_any(cells)) {
        return true;
    }
    const Cell cell = mask_first_by_rows(cells);
    return error_at(errors, (FileLocation){file, reader->row_lines[cell.row]}, "cell %d,%d %s",
                    (int)cell.row, (int)cell.column, cause);
}

static Mask lowest_cells(const Match *match) {
    Mask lowest = {0};
    for (int32_t column = 0; column < match->columns; column++) {
        const uint32_t rows = mask_column(&match->terrain.cells, column);
        if (rows) {
            add_cell(&lowest, (Cell){word_highest_bit(rows), column});
        }
    }
    return lowest;
}

static bool check_board(LevelReader *reader, const char *file, Errors *errors) {
    Level *level = &reader->level;
    BitBoard given = level->start.gems;
    bitboard_erase(&given, level->dealt);
    Match settled = level->start;
    gravity_settle(&settled, (Script){0}, NULL);
    const Mask keys = bitboard_keys(&level->start.gems);
    const Mask filled =
        mask_without(bitboard_filled(&settled.gems), bitboard_filled(&level->start.gems));
    if (!refuse_cells(reader, level_is_puzzle(level) ? level->dealt : (Mask){0}, file,
                      "is left to the seed, but a puzzle names every gem", errors) ||
        !refuse_cells(reader, bitboard_runs(&given).cells, file, "is in a run", errors) ||
        !refuse_cells(reader, mask_and(keys, lowest_cells(&level->start)), file,
                      "holds a key that would leave the board at once", errors) ||
        !refuse_cells(reader, filled, file, "is empty, but a piece would fall or slide into it",
                      errors) ||
        !refuse_cells(reader, mask_without(keys, bitboard_keys(&settled.gems)), file,
                      "holds a key that would fall or slide away", errors)) {
        return false;
    }
    deal_break_runs(&level->start, level->dealt);
    return refuse_cells(reader, mask_and(bitboard_runs(&level->start.gems).cells, level->dealt),
                        file, "makes a run, whatever colour it is dealt", errors);
}

bool level_read_end(LevelReader *reader, FileLocation where, Errors *errors) {
    Match *match = &reader->level.start;
    if (match->rows < BOARD_SIDE_MIN) {
        where.line = match->rows ? reader->row_lines[match->rows - 1] : where.line;
        return error_at(errors, where, "a level has %d to %d 'row' lines, and this has %d",
                        BOARD_SIDE_MIN, BOARD_SIDE_MAX, (int)match->rows);
    }
    if (match->moves_left == 0 || match->goal_count == 0) {
        return error_at(errors, where, "the level has no '%s' line",
                        match->moves_left ? "goal" : "moves");
    }
    match_count_goals(match);
    for (int32_t i = 0; i < match->goal_count; i++) {
        where.line = reader->goal_lines[i];
        if (match->goals[i].left == 0) {
            return error_at(
                errors, where, "this goal is met before the first move: the board has no %s",
                match->goals[i].kind == GOAL_CLEAR ? "gems" : goal_names[match->goals[i].kind]);
        }
        if (match->goals[i].kind == GOAL_CLEAR && match->rules.new_gems) {
            return error_at(errors, where,
                            "a board with new gems cannot be cleared; add 'new_gems off'");
        }
    }
    return check_board(reader, where.file, errors);
}

bool level_read_cells(char *text, Match *match, FileLocation where, Errors *errors) {
    LevelReader reader = {.level.start = match_create(0, 0, (Dealer){.colours = COLOUR_COUNT})};
    reader.level.start.rules.new_gems = false;
    for (char *row = text, *end = NULL; row; row = end ? end + 1 : NULL) {
        if ((end = strchr(row, '/')) != NULL) {
            *end = '\0';
        }
        if (!take_row(&reader, &(WordLine){row, where, errors})) {
            return false;
        }
    }
    *match = reader.level.start;
    return check_board(&reader, where.file, errors);
}

// The next line that says something; empty at the end.
static char *next_line(char **rest, FileLocation *where) {
    char *line = *rest;
    while (**rest && !*(line = text_without_comment(text_trim(text_next_line(rest))))) {
        where->line++;
    }
    where->line += *line != '\0';
    return line;
}

static bool read_text(char *rest, FileLocation where, LevelReader *reader, Errors *errors) {
    enum { ERRORS_MAX = 20 }; // after which this is plainly some other kind of file
    char *line = next_line(&rest, &where);
    line[strcspn(line, "#")] = '\0';
    if (!read_signature(text_trim(line), "level", LEVEL_FORMAT,
                        (FileLocation){where.file, max_i32(where.line, 1)}, errors)) {
        return false;
    }
    int32_t bad_lines = 0;
    while (bad_lines < ERRORS_MAX && *(line = next_line(&rest, &where))) {
        bad_lines += !level_read_line(reader, line, where, errors);
    }
    return bad_lines == 0 && level_read_end(reader, where, errors);
}

bool level_file_read(const char *path, LevelReader *reader, Errors *errors) {
    *reader = (LevelReader){0};
    TextFile file;
    const bool read = text_file_read(path, LEVEL_BYTE_LIMIT, &file, errors) &&
                      read_text(file.text, (FileLocation){path, 0}, reader, errors);
    text_file_free(&file);
    return read;
}

void level_warn(const LevelReader *reader, const char *path, Errors *warnings) {
    const Match *match = &reader->level.start;
    for (int32_t i = 0; i < match->goal_count; i++) {
        const Goal *goal = &match->goals[i];
        const int32_t supply = mask_count(
            mask_without(bitboard_colour(&match->gems, goal->colour), reader->level.dealt));
        const bool dealt = match->rules.new_gems && goal->colour < match->dealer.colours;
        if (goal->kind == GOAL_COLOUR && !dealt && supply < goal->left) {
            error_at(warnings, (FileLocation){path, reader->goal_lines[i]},
                     "the goal needs %d of '%c', but the board has %d and no more can enter",
                     (int)goal->left, 'a' + goal->colour, (int)supply);
        }
    }
}

void level_write(const Level *level, const char *prefix, FILE *out) {
    const Match *match = &level->start;
    if (level->name[0]) {
        fprintf(out, "%sname %s\n", prefix, level->name);
    }
    if (level->tip[0]) {
        fprintf(out, "%stip %s\n", prefix, level->tip);
    }
    fprintf(out, "%smoves %d\n%scolours %d\n", prefix, (int)match->moves_left, prefix,
            (int)match->dealer.colours);
    fprintf(out, "%sspecials %s\n%snew_gems %s\n", prefix,
            match->rules.makes_specials ? "on" : "off", prefix,
            match->rules.new_gems ? "on" : "off");
    if (level->stars[1] > 0) {
        fprintf(out, "%sstars %d %d\n", prefix, (int)level->stars[0], (int)level->stars[1]);
    }
    for (const Goal *goal = match->goals; goal < match->goals + match->goal_count; goal++) {
        fprintf(out, "%sgoal %s", prefix, goal_names[goal->kind + goal->colour]);
        if (goal->kind >= GOAL_SCORE) {
            fprintf(out, " %d", (int)goal->left);
        }
        fputc('\n', out);
    }
    for (Cell cell = {0, 0}; cell.row < match->rows; cell.row++) {
        fprintf(out, "%srow", prefix);
        for (cell.column = 0; cell.column < match->columns; cell.column++) {
            char text[CELL_TEXT_CAPACITY];
            level_write_cell(text, match, level->dealt, cell);
            fprintf(out, " %-*s", cell.column + 1 < match->columns ? CELL_TEXT_CAPACITY - 2 : 0,
                    text);
        }
        fputc('\n', out);
    }
}
