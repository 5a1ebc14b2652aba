// A replay's lines as the reader takes them and the recorder writes them, with no game to play.
#include "formats/replay.h"
#include "support/support.h"
#include "table_fixture.h"

#include <inttypes.h>
#include <stdlib.h>
#include <string.h>

#define START "gemreel-replay 1\n"
#define LEVEL(start)                                                                           \
    start "moves 9\n" start "goal a 5\n" start "row . . . . .\n" start "row . . . . .\n" start \
          "row . . . . .\n" start "row . . . . .\n" start "row . . . . .\n"

static Errors errors;

static ReplayReader *open_text(const char *text) {
    Settings settings;
    settings_reset(&settings);
    errors = (Errors){0};
    write_text("a.replay", text);
    return replay_open("a.replay", &(ReplayDefaults){.settings = &settings}, &errors);
}

static const char *error_in(const char *text) {
    ReplayReader *reader = open_text(text);
    Entry entry = {0};
    bool sound = reader != NULL;
    while (sound && !entry_is_last(&entry)) {
        sound = replay_next(reader, &entry, &errors);
    }
    replay_close(reader);
    assert_int_equal(errors.count, !sound);
    return errors.text;
}

static void each_argument_is_read_into_its_place_and_written_back(void **state) {
    (void)state;
    static const struct {
        const char *line;
        Command command;
    } cases[] = {
        {"swap 1,2 3,-4", {COMMAND_SWAP, .cells = {{1, 2}, {3, -4}}}},
        {"rune place 7 1,2 3", {COMMAND_RUNE_PLACE, {7, 3}, .cells = {{1, 2}}}},
        {"lair 1 2 30 4 0", {COMMAND_LAIR, .numbers = {1, 2, 30, 4, 0}}},
        {"move -0.125 100", {COMMAND_MOVE, .numbers = {-125, 100000}}},
        {"open duel", {COMMAND_OPEN, .numbers = {MODE_DUEL}}},
        {"release Taunt", {COMMAND_RELEASE, .name = "Taunt"}},
        {"set carousel.speed -1.5", {COMMAND_SET, {-1500}, .setting = SETTING_SPEED}},
    };
    for (int32_t i = 0; i < COUNT_OF(cases); i++) {
        char text[128];
        snprintf(text, sizeof text, START "@3 %s\n", cases[i].line);
        ReplayReader *reader = open_text(text);
        Entry entry;
        assert_true(replay_next(reader, &entry, &errors));
        const Command *wanted = &cases[i].command;
        assert_true(entry.kind == ENTRY_COMMAND && entry.tick == 3 && entry.where.line == 2);
        assert_true(entry.command.kind == wanted->kind && entry.command.setting == wanted->setting);
        assert_memory_equal(entry.command.numbers, wanted->numbers, sizeof wanted->numbers);
        assert_memory_equal(entry.command.cells, wanted->cells, sizeof wanted->cells);
        assert_string_equal(entry.command.name, wanted->name);
        FILE *out = fopen("line.txt", "wb");
        command_write(wanted, &reader->settings, out);
        fclose(out);
        assert_file_holds("line.txt", text + strlen(START "@3 "));
        replay_close(reader);
    }
}

static void each_fault_is_told_once_and_in_full(void **state) {
    (void)state;
#define RELATIVE "a.replay:2: 'tables' takes a folder's path, relative to this file\n"
    static const char *const cases[][2] = {
        {START "tables\n", RELATIVE},
        {START "tables /a\n", RELATIVE},
        {START "tables \\a\n", RELATIVE},
        {START "tables C:a\n", RELATIVE},
        {START "tables a.replay\n", "a.replay:2: there is no folder of tables at './a.replay'\n"},
        {START "tables .\ntables .\n", "a.replay:3: 'tables' is given twice\n"},
        {START "always score\n", "a.replay:2: 'always' takes a PATH and a VALUE\n"},
        {START "always score >=\n", "a.replay:2: 'always' takes a PATH and a VALUE\n"},
        {START "@0 expect mode <= zen\n", "a.replay:2: '<=' takes a number, not 'zen'\n"},
        {START "always score => 5\n",
         "a.replay:2: a comparison is =, !=, <, <=, > or >=, not '=> 5'\n"},
        {START "@0 expect score ! = 5\n",
         "a.replay:2: a comparison is =, !=, <, <=, > or >=, not '! = 5'\n"},
        {START "refill a`\n", "a.replay:2: refill takes the letters a to g, not '`'\n"},
        {START "level moves 5\n@0 end\n",
         "a.replay:3: a level has 5 to 12 'row' lines, and this has 0\n"},
        {START LEVEL("@0 level ") "@0 play it\n",
         "a.replay:9: 'it' is more than this line takes\n"},
        {START "@0 pointer up 1000001 0\n",
         "a.replay:2: X must be a number from -1000000 to 1000000, not '1000001'\n"},
        {START "@0 today 19691231\n",
         "a.replay:2: YYYYMMDD must be a whole number from 19700101 to 99991231, not '19691231'\n"},
        {START "@0 swap x,1 1,1\n",
         "a.replay:2: ROW must be a whole number from -1000000 to 1000000, not 'x'\n"},
        {START "@1 set carousel.up_x 0\n@1 set carousel.up_y 0\n@1 undo\n@2 set carousel.up_y 1\n",
         "a.replay:3: carousel.up_x and carousel.up_y are both zero, so the lanes have no "
         "direction\n"},
        {"gemreel-rep", "a.replay:1: the file is cut short: it stops in its header\n"},
        {"gemreel-level 1\n",
         "a.replay:1: not a replay: the first line must be 'gemreel-replay 1'\n"},
        {"gemreel-replay 3\n",
         "a.replay:1: replay format 3 is newer than this Gemreel, which reads format 1\n"},
        {START "# \xE9\n@0 press \xE9\n", "a.replay:3: this line is not UTF-8; save the file as "
                                          "UTF-8 (in a spreadsheet, as CSV UTF-8 or .xlsx)\n"},
        {"gemreel-rep\n", "a.replay:1: not a replay: the first line must be 'gemreel-replay 1'\n"},
        {START "@0 list 1 0 0 0 0\n",
         "a.replay:2: a level has 5 to 12 'row' lines, and this has 0\n"},
        // These are no faults.
        {START "rules 1\n@0 press \xE9\n", ""},
        {START "level\nlevel #mine\n" LEVEL(
             "level ") "always mode != zen\nalways score > 1\n@0 end\n# bye\n",
         ""},
        {START "set keys.up =\n@60480000 end\n", ""},
    };
    for (int32_t i = 0; i < COUNT_OF(cases); i++) {
        assert_string_equal(error_in(cases[i][0]), cases[i][1]);
    }
}

static void each_limit_is_exact(void **state) {
    (void)state;
    static const struct {
        const char *start;
        const char *repeated;
        int32_t limit;
        const char *error;
    } cases[] = {
        {"", "always score 0\n", 64, "a.replay:66: too many 'always' lines: the limit is 64\n"},
        {"always mode ", "a", 1023, "a.replay:2: the value is too long: the limit is 1023 bytes\n"},
        {"refill ", "a", 4096, "a.replay:2: refill takes at most 4096 letters\n"},
        {"@0 press ", "a", 63, "a.replay:2: a name is at most 63 bytes\n"},
        {"@0 cards game ", "z", 1000,
         "a.replay:2: cards are up to 1000 comma-separated names of modes, or '-' for none\n"},
    };
    for (int32_t i = 0; i < 2 * COUNT_OF(cases); i++) {
        char text[8192];
        char *end = text + sprintf(text, START "%s", cases[i / 2].start);
        for (int32_t count = 0; count < cases[i / 2].limit + i % 2; count++) {
            end += sprintf(end, "%s", cases[i / 2].repeated);
        }
        sprintf(end, "\n@0 end\n");
        assert_string_equal(error_in(text), i % 2 ? cases[i / 2].error : "");
    }
}

static void a_carried_table_is_no_larger_than_a_file_may_be(void **state) {
    (void)state;
    enum { ROW_BYTES = 64 * 1024 };
    static char row[ROW_BYTES + 8];
    CarriedTables carried = {0};
    errors = (Errors){0};
    int32_t rows = 0;
    do {
        snprintf(row, sizeof row, "runes %0*d", ROW_BYTES - 1, 0);
    } while (carried_add_row(&carried, row, (FileLocation){"a", 1}, &errors) && ++rows < 300);
    carried_free(&carried);
    assert_int_equal(rows, 255);
    assert_string_equal(errors.text, "a:1: the table is too large: the limit is 16 MiB\n");
}

static void each_operator_allows_its_own_side(void **state) {
    (void)state;
    static const char *const found[] = {"4.99999", "5.0", "5.00001", "zen"};
    static const char *const cases[][2] = {
        {"5", "FHFF"},    {"< 5", "HFFB"}, {"<=5", "HHFB"},    {">\t5", "FFHB"}, {">= 5", "FHHB"},
        {"!= 5", "HFHH"}, {"ZEN", "FFFH"}, {"!= Zen", "HHHF"}, {"== 5", "FHFF"}, {"=zen", "FFFH"}};
    static const char letters[] = {
        [FINDING_HOLDS] = 'H', [FINDING_FAILS] = 'F', [FINDING_BAD_LINE] = 'B'};
    for (int32_t i = 0; i < COUNT_OF(cases); i++) {
        for (int32_t j = 0; j < COUNT_OF(found); j++) {
            assert_int_equal(letters[expectation_judge(cases[i][0], found[j])], cases[i][1][j]);
        }
    }
    const Field field = {.group = "hero", .name = "x"};
    assert_true(field_is_at(&field, "Hero.X"));
    assert_false(field_is_at(&field, "hero_x") || field_is_at(&field, "x") ||
                 field_is_at(&field, "hero.xy"));
}

static void a_header_is_written_as_it_was_read(void **state) {
    (void)state;
    static const char *const parts[] = {
        "mode zen\nseed 18446744073709551615\nwith settling rune_choice\n",
        "set board.rows 6\n",
        "board abcde/cdeab/eabcd/aacde/cdaab\nrefill gab\nown all\nprogress rung 2\n",
    };
    char text[256];
    snprintf(text, sizeof text, START "%s%s%s", parts[2], parts[1], parts[0]);
    ReplayReader *reader = open_text(text);
    Tables *tables = fixture_load((TableTexts){0});
    reader->header.def.tables = tables;
    FILE *out = fopen("header.replay", "wb");
    header_write(&reader->header.def, SCOPE_RUN, out);
    fclose(out);
    char *written = read_text("header.replay");
    for (int32_t i = 0; i < COUNT_OF(parts); i++) {
        assert_contains(written, parts[i]);
    }
    free(written);
    tables_free(tables);
    replay_close(reader);
}

static void a_recorder_that_has_failed_says_so_once_and_writes_no_more(void **state) {
    (void)state;
    SimDef def;
    sim_def_reset(&def);
    Tables *tables = fixture_load((TableTexts){0});
    def.tables = tables;
    Sim *sim = sim_create(&def);
    for (int flushes = 0; flushes <= 1; flushes++) {
        errors = (Errors){0};
        Recorder recorder;
        assert_true(recorder_open(&recorder, "out.replay", RECORDING_OF_INPUT, &def, &errors));
        assert_non_null(freopen("out.replay", "rb", recorder.file)); // so that each write fails
        recorder_mark(&recorder, sim);
        if (flushes) {
            assert_false(recorder_flush(&recorder, &errors));
        }
        recorder_raw(&recorder, sim, &(RawInput){.kind = RAW_LET_GO});
        recorder_command(&recorder, sim, &(Command){.kind = COMMAND_UNDO}, false);
        recorder_mark(&recorder, sim);
        assert_false(recorder_close(&recorder, sim, &errors));
        assert_contains(errors.text, "out.replay: cannot write it: ");
        assert_int_equal(errors.count, 1);
    }
    sim_destroy(sim);
    tables_free(tables);
}

static void the_machines_settings_stay_the_watchers(void **state) {
    (void)state;
    Settings own;
    settings_reset(&own);
    settings_put(&own, SETTING_MEMBER_CARDS, 0, "/mine");
    write_text("a.replay", START "set display.high_contrast on\nset carousel.member_cards /x\n"
                                 "set carousel.game_cards /y\nset board.rows 6\n"
                                 "@1 set sound.music 0\n@2 set display.high_contrast off\n"
                                 "@3 set board.rows 7\n");
    for (int picture = 0; picture <= 1; picture++) {
        ReplayReader *reader =
            replay_open("a.replay", &(ReplayDefaults){&own, .for_picture = picture}, &errors);
        const Settings *settings = &reader->header.def.settings;
        assert_int_equal(settings->values[SETTING_HIGH_CONTRAST], picture);
        assert_int_equal(settings->values[SETTING_ROWS], 6);
        assert_string_equal(settings_text(settings, SETTING_MEMBER_CARDS), "/mine");
        assert_string_equal(settings_text(settings, SETTING_GAME_CARDS), "");
        assert_true(reader->names_game_cards);
        Entry entry;
        assert_true(replay_next(reader, &entry, &errors));
        assert_int_equal(entry.tick, picture ? 2 : 3);
        replay_close(reader);
    }
}

static void a_reload_takes_the_rows_since_the_last_one(void **state) {
    (void)state;
#define RUNES(start, name) \
    start "table runes Id,Shape,Effect,Amount,Name\n" start "table runes 1,x,Health,1," name "\n"
    ReplayReader *reader =
        open_text(START RUNES("", "A # 1") "@1 reload\n" RUNES("@2 ", "B # 2") "@2 reload # it\n");
    reader->sources.assets.shipped = GEMREEL_ASSETS;
    static const char *const names[] = {"A # 1", "A # 1", "B # 2"};
    static const EntryKind next[] = {ENTRY_SAME_TABLES, ENTRY_TABLES, ENTRY_CUT};
    for (int32_t i = 0; i < COUNT_OF(names); i++) {
        Tables *tables = replay_load_tables(reader, &errors);
        assert_string_equal(errors.text, "");
        assert_string_equal(tables->runes.rows[0].name, names[i]);
        tables_free(tables);
        Entry entry;
        assert_true(replay_next(reader, &entry, &errors));
        assert_int_equal(entry.kind, next[i]);
    }
    replay_close(reader);
}

static void each_line_knows_its_place_and_its_ending(void **state) {
    (void)state;
    static const char *const endings[] = {"\n", "\r\n", "\r"};
    enum { LINES = 20000 }; // several times what is read at once
    FILE *file = fopen("lines.txt", "wb");
    fputs("\xEF\xBB\xBF", file);
    for (int i = 0; i < LINES; i++) {
        fprintf(file, "%d%s", i, endings[i % 3]);
    }
    fclose(file);
    static LineReader reader;
    assert_true(line_reader_open(&reader, "lines.txt", &errors));
    TextLine line;
    int64_t offset = 3;
    for (int i = 0; i < LINES; i++) {
        assert_int_equal(line_reader_next(&reader, &line, &errors), LINE_READ);
        assert_string_equal(line.text, text_from_decimal(i, 0).text);
        assert_string_equal(line.ending, endings[i % 3]);
        assert_int_equal(line.offset, offset);
        offset += line.length + (int64_t)strlen(line.ending);
    }
    assert_int_equal(line_reader_next(&reader, &line, &errors), LINE_NO_MORE);
    assert_int_equal(reader.where.line, LINES);
    line_reader_close(&reader);
}

static void each_kind_of_recording_holds_its_own_lines(void **state) {
    (void)state;
    static const char *const wanted[] = {
        [RECORDING_OF_COMMANDS] = "@1 undo\n@1 again\n@1 set board.rows 8\n@1 reload\n",
        [RECORDING_OF_INPUT] =
            "@1 let go\n@1 again\n@1 set board.rows 8\n@1 set keys.up Up\n@1 reload\n"};
    static const SettingId sets[] = {SETTING_ROWS, SETTING_FIRST_KEY, SETTING_HIGH_CONTRAST};
    SimDef def;
    sim_def_reset(&def);
    Tables *tables = fixture_load((TableTexts){0});
    def.tables = tables;
    Sim *sim = sim_create(&def);
    sim_step(sim);
    for (RecordingKind kind = 0; kind <= RECORDING_OF_INPUT; kind++) {
        Recorder recorder;
        assert_true(recorder_open(&recorder, "out.replay", kind, &def, &errors));
        const long header_bytes = ftell(recorder.file);
        recorder_raw(&recorder, sim, &(RawInput){.kind = RAW_LET_GO});
        recorder_command(&recorder, sim, &(Command){.kind = COMMAND_UNDO}, true);
        recorder_command(&recorder, sim, &(Command){.kind = COMMAND_AGAIN}, false);
        for (int32_t i = 0; i < COUNT_OF(sets); i++) {
            recorder_command(&recorder, sim, &(Command){COMMAND_SET, .setting = sets[i]}, false);
        }
        recorder_command(&recorder, sim, &(Command){COMMAND_TABLES, .tables = tables}, false);
        assert_true(recorder_flush(&recorder, &errors));
        char *text = read_text("out.replay");
        assert_string_equal(text + header_bytes, wanted[kind]);
        assert_int_equal(strstr(text, "\nset keys.down ") != NULL, kind == RECORDING_OF_INPUT);
        assert_true(!strstr(text, "\nown") && !strstr(text, "\nwith") && !strstr(text, "\n\n"));
        free(text);

        // The last mark has no checkpoint, since nothing has changed.
        recorder_mark(&recorder, sim);
        assert_true(recorder_close(&recorder, sim, &errors));
        text = read_text("out.replay");
        char end[128];
        snprintf(end, sizeof end, "\n@1 hash %016" PRIx64 "\n@1 hash %016" PRIx64 "\n@1 end\n",
                 sim_hash(sim), sim_hash(sim));
        assert_true(text_ends_with(text, end));
        assert_contains(text, "reload\n@1 checkpoint screen=title ");
        assert_null(strstr(text, " level.")); // of a mode that is not open
        free(text);
    }
    sim_destroy(sim);
    tables_free(tables);
}

static void half_a_table_is_blamed_on_the_cut_only_if_the_file_stops_there(void **state) {
    (void)state;
    static const char *const cases[][2] = {
        {START "table runes Id,Name,Shape,Effect,Amount\n", ""},
        {START "table runes Id,Name,Shape,Effect\n",
         "a.replay:2: the file is cut short: it stops in its header\n"},
        {START "table runes Id,Name,Shape,Effect\n@0 end\n",
         "a.replay:2: the column Amount is missing\n"},
    };
    for (int32_t i = 0; i < COUNT_OF(cases); i++) {
        ReplayReader *reader = open_text(cases[i][0]);
        reader->sources.assets.shipped = GEMREEL_ASSETS;
        assert_false(reader->names_game_cards);
        tables_free(replay_load_tables(reader, &errors));
        assert_string_equal(errors.text, cases[i][1]);
        replay_close(reader);
    }
}

static void a_file_has_up_to_a_gibibyte(void **state) {
    (void)state;
    static LineReader reader;
    for (long over = 0; over <= 1; over++) {
        errors = (Errors){0};
        FILE *file = fopen("huge.replay", "wb");
        fputs(START, file);
        assert_int_equal(fseek(file, (1L << 30) - 1 + over, SEEK_SET), 0); // a hole takes no room
        fputc('\n', file);
        fclose(file);
        assert_int_equal(line_reader_open(&reader, "huge.replay", &errors), !over);
        line_reader_close(&reader);
        remove("huge.replay");
        assert_string_equal(errors.text,
                            over ? "huge.replay: too large: the limit is 1 GiB\n" : "");
    }
}

int main(void) {
    const struct CMUnitTest tests[] = {
        cmocka_unit_test(each_argument_is_read_into_its_place_and_written_back),
        cmocka_unit_test(each_fault_is_told_once_and_in_full),
        cmocka_unit_test(each_limit_is_exact),
        cmocka_unit_test(a_carried_table_is_no_larger_than_a_file_may_be),
        cmocka_unit_test(each_operator_allows_its_own_side),
        cmocka_unit_test(a_header_is_written_as_it_was_read),
        cmocka_unit_test(a_recorder_that_has_failed_says_so_once_and_writes_no_more),
        cmocka_unit_test(the_machines_settings_stay_the_watchers),
        cmocka_unit_test(a_reload_takes_the_rows_since_the_last_one),
        cmocka_unit_test(each_line_knows_its_place_and_its_ending),
        cmocka_unit_test(each_kind_of_recording_holds_its_own_lines),
        cmocka_unit_test(half_a_table_is_blamed_on_the_cut_only_if_the_file_stops_there),
        cmocka_unit_test(a_file_has_up_to_a_gibibyte),
    };
    return cmocka_run_group_tests(tests, NULL, NULL);
}
