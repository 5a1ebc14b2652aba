// Workbooks as spreadsheets and scripts write them, and finding each table's file.
#include "book.h"
#include "formats/tables.h"
#include "formats/workbook.h"
#include "support/folders.h"
#include "support/support.h"

#include <stdlib.h>
#include <string.h>

#define FROZEN GEMREEL_SOURCE "/tests/frozen/tables"
#define TEXT(text) "<c t='inlineStr'><is><t>" text "</t></is></c>"
#define NUMBER(text) "<c><v>" text "</v></c>"
#define HEADINGS TEXT("Id") TEXT("Name") TEXT("Shape") TEXT("Effect") TEXT("Amount")
#define RUNE(id, name, amount) "<row>" NUMBER(id) name TEXT("xx") TEXT("Health") amount "</row>"
#define ONE_RUNE "<row>" HEADINGS "</row>" RUNE("1", TEXT("One"), NUMBER("5"))

static const TableSources sources = {
    .assets.shipped = GEMREEL_ASSETS, .replacements = "t", .of_replay = FROZEN};

static int start(void **state) {
    (void)state;
    fresh_folder("t");
    return 0;
}

static void reads_as(TableId id, const char *wanted) {
    Errors errors = {0};
    Tables *tables = tables_load(&sources, &errors);
    assert_string_equal(errors.text, "");
    FILE *out = fopen("read.csv", "wb");
    tables_write(tables, id, "", out);
    fclose(out);
    tables_free(tables);
    assert_file_holds("read.csv", wanted);
}

static void refused_with(const char *wanted) {
    Errors errors = {0};
    assert_null(tables_load(&sources, &errors));
    assert_contains(errors.text, wanted);
}

static void unused_are(const char *wanted) {
    Errors warnings = {0};
    tables_note_unused(&sources, &warnings);
    assert_string_equal(warnings.text, wanted);
}

static const char styles[] =
    "<numFmts><numFmt numFmtId='164' formatCode='[Red]0.0%'/>"
    "<numFmt numFmtId='165' formatCode='0 &quot;days&quot;\\s'/>"
    "<numFmt numFmtId='166' formatCode='d. mmm'/></numFmts>"
    "<cellStyleXfs><xf numFmtId='14'/></cellStyleXfs>"
    "<cellXfs><xf/><xf numFmtId='9'/><xf numFmtId='164'/><xf numFmtId='165'/><xf numFmtId='166'/>"
    "<xf numFmtId='16'/></cellXfs>";

static void every_kind_of_cell_is_read(void **state) {
    (void)state;
    // clang-format off
    const char *rows =
        "<row r='2'>" TEXT("Runes, by Id") "</row>"
        "<row r='4'>" HEADINGS "<c r='F4' s='1'/></row>"
        RUNE("1", "<c t='s'><v>1</v></c>", NUMBER("0.30000000000000004"))
        RUNE("2.0", "<c t='s'><v>0</v></c>", "<c><f>1+1</f><v>1.234</v></c>")
        RUNE("2.9999999999999996", "<c t='str'><f>A1</f><v>from, \"f\"</v></c>", "<c s='1'><v>0.12</v></c>")
        RUNE("4E0", "<c t='str'><f>A1</f><v></v></c>", "<c s='2'><v>7.4999999999999997E-2</v></c>")
        RUNE("5", "<c t='b'><v>1</v></c>", "<c s='3'><v>1E3</v></c><c r='AB9' t='e'><v>#N/A</v></c>")
        RUNE("6", "<c t='b'><v>0</v></c>", NUMBER("1")) RUNE("7", "<c t='b'><v>false</v></c>", NUMBER("1"))
        "<row r='1048576'><c r='XFD1048576' s='1'/></row>";
    // clang-format on
    const char *strings =
        "<si><t>a_x000D_\nb_x005F_x000D_</t></si>"
        "<si> <r><rPr><b/></rPr><t>불</t></r> <r><t xml:space='preserve'> &amp; ice</t></r>"
        "<rPh><t>bul</t></rPh></si>";
    book_write("t/Runes.xlsx",
               &(Book){.sheets = {{"Sheet1", .rows = rows}}, .strings = strings, .styles = styles});
    reads_as(TABLE_RUNES, "Id,Name,Shape,Effect,Amount\n1,불 & ice,xx,Health,0.3\n"
                          "2,a b_x000D_,xx,Health,1.234\n3,\"from, \"\"f\"\"\",xx,Health,12\n"
                          "4,,xx,Health,7.5\n5,true,xx,Health,1000\n"
                          "6,false,xx,Health,1\n7,false,xx,Health,1\n");
}

static void a_fault_names_the_sheet_and_the_cell(void **state) {
    (void)state;
    static const char *const cases[][2] = {
        {"<c><f>1+1</f></c>", "has a formula with no stored value"},
        {"<c t='str'><f>A1</f></c>", "has a formula with no stored value"},
        {"<c><f>1+1</f><v/></c>", "has a formula with no stored value"},
        {"<c t='e'><f>1/0</f><v>#DIV/0!</v></c>", "holds the error #DIV/0!"},
        {"<c s='4'><v>5</v></c>", "holds a date"},
        {"<c s='5'><v>5</v></c>", "holds a date"},
        {TEXT("lots"), "must be a number"},
        {"", "is empty"},
    };
    for (int32_t i = 0; i < COUNT_OF(cases); i++) {
        char rows[1024];
        snprintf(rows, sizeof rows,
                 "<row r='6'><c r='W6'/>" HEADINGS "</row><row><c r='W7'/>" NUMBER("1") TEXT("A")
                     TEXT("x") TEXT("Health") "%s</row>",
                 cases[i][0]);
        book_write("t/All.xlsx", &(Book){.sheets = {{"Runes", .rows = rows}}, .styles = styles});
        refused_with("t/All.xlsx[Runes]:7: Amount (cell AB7) ");
        refused_with(cases[i][1]);
    }
}

static void one_workbook_holds_several_tables_under_any_of_their_names(void **state) {
    (void)state;
    char *csv = read_text(FROZEN "/monsters.csv");
    char *rows = book_rows(csv);
    const char *no_windows = "Tid,ActionAnimationTid,WindowType,StartTime,EndTime,Payload\n";
    char *heading = book_rows(no_windows);
    book_write("t/Gemreel.XLSX", &(Book){.sheets = {{"Notes", .rows = ""},
                                                    {"MONSTERS", .rows = rows},
                                                    {"ActionWindowData", .rows = heading},
                                                    {"Rnues", .rows = ""}}});
    reads_as(TABLE_MONSTERS, csv);
    reads_as(TABLE_WINDOWS, no_windows);
    unused_are("t/Gemreel.XLSX: the sheet 'Rnues' is unused; did you mean runes?\n");
    write_text("t/Gemreel - Monsters.tsv", csv);
    refused_with(
        "t/Gemreel.XLSX[MONSTERS]: this and Gemreel - Monsters.tsv are both the monsters table");
    free(csv);
    free(rows);
    free(heading);
}

static void a_tables_own_workbook_is_read_from_the_sheet_with_its_header(void **state) {
    (void)state;
    book_write("t/runes.xlsx",
               &(Book){.sheets = {{"Old", .rows = "<row>" HEADINGS "</row>", "hidden"},
                                  {"Read me", .rows = "<row>" TEXT("Id") "</row>"},
                                  {"Data", .rows = ONE_RUNE}}});
    write_text("t/~$runes.xlsx", "locked");
    write_text("t/.~lock.runes.xlsx#", "locked");
    reads_as(TABLE_RUNES, "Id,Name,Shape,Effect,Amount\n1,One,xx,Health,5\n");
    unused_are("");
}

static void what_is_not_read_is_named(void **state) {
    (void)state;
    write_text("t/monstres.csv", "");
    refused_with("t: there is no table here");
    write_text("t/Runes.xls", "");
    refused_with("t/Runes.xls: unused: a .xls workbook cannot be read; save it as .xlsx");
    book_write("t/runes.xlsx", &(Book){.sheets = {{"Data", .rows = ONE_RUNE}}});
    book_write("t/budget.xlsx", &(Book){.sheets = {{"Data", .rows = ONE_RUNE}}});
    reads_as(TABLE_RUNES, "Id,Name,Shape,Effect,Amount\n1,One,xx,Health,5\n");
    unused_are("t/budget.xlsx: unused: no table has this name, or that of a sheet in it\n"
               "t/monstres.csv: unused: no table has this name; did you mean monsters?\n"
               "t/Runes.xls: unused: a .xls workbook cannot be read; save it as .xlsx\n");
}

// A zip has each checksum twice: before the file, and in its index.
static void a_wrong_checksum_is_refused(void **state) {
    (void)state;
    book_write("t/runes.xlsx", &(Book){.sheets = {{"Data", .rows = ONE_RUNE}}});
    static char bytes[BUFSIZ];
    FILE *file = fopen("t/runes.xlsx", "rb");
    const size_t size = fread(bytes, 1, sizeof bytes, file);
    fclose(file);
    for (size_t at = 0; at + 20 < size; at++) {
        if (memcmp(bytes + at, "PK\3\4", 4) == 0 || memcmp(bytes + at, "PK\1\2", 4) == 0) {
            bytes[at + (bytes[at + 2] == 3 ? 14 : 16)] ^= 1;
        }
    }
    write_bytes("t/runes.xlsx", bytes, size);
    refused_with("its zip is damaged");
}

static void damage_and_excess_are_refused(void **state) {
    (void)state;
    static const char *const cases[][2] = {
        {"<row>", "its XML is damaged"},
        {"<row><c t='s'><v>0</v></c></row>", "a cell's text is missing"},
        {"<row r='2'>" NUMBER("1") "</row><row r='1'>" NUMBER("1") "</row>", "out of order"},
        {"<row r='9999999999'/>", "off the sheet"},
        {"<row><c r='ZZZZZZZZZZZZZZZZ1'/></row>", "off the sheet"},
    };
    for (int32_t i = 0; i < COUNT_OF(cases); i++) {
        book_write("t/runes.xlsx", &(Book){.sheets = {{"Data", .rows = cases[i][0]}}});
        refused_with(cases[i][1]);
    }
    book_write("t/runes.xlsx", &(Book){.sheets = {{"Data", .rows = ONE_RUNE}},
                                       .prolog = "<!DOCTYPE a [<!ENTITY b 'c'>]>"});
    refused_with("DOCTYPE");
    write_text("t/runes.xlsx", "Id,Name\n");
    refused_with("t/runes.xlsx: this is no .xlsx workbook");

    char *rows = calloc(WORKBOOK_BYTE_LIMIT + 1, 1);
    char *end = rows;
    for (int32_t i = 0; i < 2000; i++) {
        end = stpcpy(end, "<row><c r='XFD1'><v>1</v></c></row>");
    }
    book_write("t/runes.xlsx", &(Book){.sheets = {{"Data", .rows = rows}}});
    refused_with("more than a table may hold");
    book_write("t/runes.xlsx",
               &(Book){.sheets = {{"Data", .rows = memset(rows, ' ', WORKBOOK_BYTE_LIMIT)}}});
    refused_with("unpacks past the limit of 64 MiB");
    free(rows);
}

static void a_sheet_of_the_tables_name_wins_in_its_own_workbook(void **state) {
    (void)state;
    book_write("t/runes.xlsx", &(Book){.sheets = {{"Old", .rows = "<row>" HEADINGS "</row>"},
                                                  {"Runes", .rows = ONE_RUNE}}});
    reads_as(TABLE_RUNES, "Id,Name,Shape,Effect,Amount\n1,One,xx,Health,5\n");
    book_write("t/runes.xlsx",
               &(Book){.sheets = {{"Old", .rows = "<row>" HEADINGS "</row>", "veryHidden"},
                                  {"Rune", .rows = ONE_RUNE}}});
    reads_as(TABLE_RUNES, "Id,Name,Shape,Effect,Amount\n1,One,xx,Health,5\n");
    unused_are("");
}

static void without_a_header_the_first_spare_sheet_takes_the_blame(void **state) {
    (void)state;
    char *heading = book_rows("Tid,ActionAnimationTid,WindowType,StartTime,EndTime,Payload\n");
    book_write("t/runes.xlsx", &(Book){.sheets = {{"Windows", .rows = heading},
                                                  {"One", .rows = ""},
                                                  {"Two", .rows = ""}}});
    refused_with("t/runes.xlsx[One]:1: no header");
    free(heading);
    book_write("t/runes.xlsx",
               &(Book){.sheets = {{"One", .rows = "<row>"}, {"Two", .rows = "<row>"}}});
    Errors errors = {0};
    assert_null(tables_load(&sources, &errors));
    assert_string_equal(errors.text,
                        "t/runes.xlsx: cannot read xl/worksheets/sheet4.xml: its XML is damaged\n");
}

static void each_other_name_and_ending_is_known(void **state) {
    (void)state;
    static const char *const names[][2] = {{"t/action.csv", "actions"},
                                           {"t/A - B - ActionData.tsv", "actions"},
                                           {"t/ActionAnimationData.CSV", "animations"},
                                           {"t/ActionWindowData.csv", "windows"}};
    char text[256];
    for (int32_t i = 0; i < COUNT_OF(names); i++) {
        fresh_folder("t");
        write_text(names[i][0], "");
        snprintf(text, sizeof text, "t/%s.csv", names[i][1]);
        write_text(text, "");
        snprintf(text, sizeof text, "are both the %s table; keep one\n", names[i][1]);
        refused_with(text);
    }
    static const char *const endings[] = {".xls", ".xlsm", ".xlsb", ".ods", ".numbers"};
    for (int32_t i = 0; i < COUNT_OF(endings); i++) {
        fresh_folder("t");
        write_text("t/notes.txt", "");
        snprintf(text, sizeof text, "t/budget%s", endings[i]);
        write_text(text, "");
        snprintf(text, sizeof text,
                 "t/budget%s: unused: a %s workbook cannot be read; save it as .xlsx\n", endings[i],
                 endings[i]);
        unused_are(text);
    }
}

static void a_cell_is_named_by_the_letters_of_its_column(void **state) {
    (void)state;
    static const char *const columns[][2] = {{"U", "Z"}, {"V", "AA"}, {"AU", "AZ"}, {"ZV", "AAA"}};
    for (int32_t i = 0; i < COUNT_OF(columns); i++) {
        char text[1024];
        snprintf(text, sizeof text,
                 "<row><c r='%s1'/>" HEADINGS "</row><row><c r='%s2'/>" NUMBER("1") "</row>",
                 columns[i][0], columns[i][0]);
        book_write("t/runes.xlsx", &(Book){.sheets = {{"Data", .rows = text}}});
        snprintf(text, sizeof text, "Amount (cell %s2) is empty", columns[i][1]);
        refused_with(text);
    }
}

int main(void) {
    const struct CMUnitTest tests[] = {
        cmocka_unit_test_setup(every_kind_of_cell_is_read, start),
        cmocka_unit_test_setup(a_wrong_checksum_is_refused, start),
        cmocka_unit_test_setup(a_fault_names_the_sheet_and_the_cell, start),
        cmocka_unit_test_setup(one_workbook_holds_several_tables_under_any_of_their_names, start),
        cmocka_unit_test_setup(a_tables_own_workbook_is_read_from_the_sheet_with_its_header, start),
        cmocka_unit_test_setup(what_is_not_read_is_named, start),
        cmocka_unit_test_setup(damage_and_excess_are_refused, start),
        cmocka_unit_test_setup(a_sheet_of_the_tables_name_wins_in_its_own_workbook, start),
        cmocka_unit_test_setup(without_a_header_the_first_spare_sheet_takes_the_blame, start),
        cmocka_unit_test_setup(each_other_name_and_ending_is_known, start),
        cmocka_unit_test_setup(a_cell_is_named_by_the_letters_of_its_column, start),
    };
    return cmocka_run_group_tests(tests, NULL, NULL);
}
