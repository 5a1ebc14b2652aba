// One sheet as the CSV that it comes to: formats, escapes and limits.
#include "base/text.h"
#include "book.h"
#include "formats/workbook.h"
#include "support/folders.h"
#include "support/support.h"

#include <stdlib.h>
#include <string.h>
#include <zip.h>

#define DATE "\"\1holds a date or a time; format it as a number, and type it again\""
#define PERCENT "\"50%\""
#define PLAIN "\"0.5\""
#define HALF "<row><c s='0'><v>0.5</v></c></row>"

// `wanted` is the CSV, or the error.
static void file_comes_to(size_t limit, const char *wanted) {
    Errors errors = {0};
    Workbook *book = workbook_open("a.xlsx", &errors);
    char *text = book ? workbook_read(book, 0, limit, &errors) : NULL;
    assert_string_equal(text ? text : errors.text, wanted);
    free(text);
    workbook_close(book);
}

static void comes_to(const char *rows, const char *styles, const char *wanted) {
    book_write("a.xlsx", &(Book){.sheets = {{"A", .rows = rows}}, .styles = styles});
    file_comes_to(4096, wanted);
}

// As ECMA-376 numbers them; 27 to 36 and 50 to 58 are the dates of East Asia.
static void each_standard_format_is_a_number_a_percentage_or_a_date(void **state) {
    (void)state;
    static const char kinds[] = ".........%%...ddddddddd....dddddddddd........ddd..ddddddddd..";
    for (int id = 0; kinds[id]; id++) {
        char styles[64];
        snprintf(styles, sizeof styles, "<cellXfs><xf numFmtId='%d'/></cellXfs>", id);
        comes_to(HALF, styles, kinds[id] == 'd' ? DATE : kinds[id] == '%' ? PERCENT : PLAIN);
    }
    comes_to(HALF, "<cellXfs><xf numFmtId='1024'/></cellXfs>", PLAIN);
    comes_to("<row><c t='d'><v>2027-01-01</v></c></row>", "", DATE);
}

static void a_format_of_ones_own_is_judged_without_its_decoration(void **state) {
    (void)state;
    static const char *const cases[][2] = {
        {"dd", DATE},      {"MM", DATE},       {"yyyy", DATE},     {"h", DATE},
        {"ss.0", DATE},    {"[$-409]d", DATE}, {"0 %", PERCENT},   {"\"d\"0%", PERCENT},
        {"0\"%\"", PLAIN}, {"[Red]0", PLAIN},  {"0\\m", PLAIN},    {"0_s", PLAIN},
        {"*d0", PLAIN},    {"0\\", PLAIN},     {"General", PLAIN},
    };
    for (int32_t i = 0; i < COUNT_OF(cases); i++) {
        char styles[256];
        snprintf(styles, sizeof styles,
                 "<numFmts><numFmt numFmtId='170' formatCode='%s'/></numFmts>"
                 "<cellXfs><xf numFmtId='170'/></cellXfs>",
                 cases[i][0]);
        comes_to(HALF, styles, cases[i][1]);
    }
}

static void cells_keep_their_places_and_their_text(void **state) {
    (void)state;
#define TEXT(text) "<row><c t='str'><v>" text "</v></c></row>"
    static const char *const cases[][2] = {
        {"", ""},
        {"<row r='2'><c "
         "r='C2'><v>1</v></c><c/><c><v>2</v></c></row><row/><row><c><v>3</v></c></row>",
         "\n,,\"1\",,\"2\"\n\n\"3\""},
        {"<row><c t='b'><v>true</v></c><c><v>-1.23456789</v></c><c><v>1E+30</v></c></row>",
         "\"true\",\"-1.23456789\",\"1E+30\""},
        {TEXT("0.30000000000000004"), "\"0.30000000000000004\""},
        {"<row><c t='inlineStr'><is><t>007</t></is></c></row>", "\"007\""},
        {TEXT("a&#13;b\nc_x001F_d_x0009_"), "\"a\tb\tc\td\t\""},
        {TEXT("_x0041_ _x000G_ _x000D _ _y0001_"), "\"_x0041_ _x000G_ _x000D _ _y0001_\""},
    };
    for (int32_t i = 0; i < COUNT_OF(cases); i++) {
        comes_to(cases[i][0], "", cases[i][1]);
    }
}

#define CANNOT_READ "a.xlsx: cannot read xl/worksheets/sheet4.xml: "

static void each_limit_of_a_sheet_is_exact(void **state) {
    (void)state;
    comes_to("<row><c r='B1'><v>1</v></c><c r='B1'><v>2</v></c></row>", "",
             CANNOT_READ "its cells are out of order\n");
    comes_to("<row r='1048577'/>", "", CANNOT_READ "a cell is off the sheet\n");
    comes_to("<row><c r='XFE1'/></row>", "", CANNOT_READ "a cell is off the sheet\n");
    comes_to(HALF, "", PLAIN);
    file_comes_to(strlen(PLAIN), PLAIN);
    file_comes_to(strlen(PLAIN) - 1, CANNOT_READ "its cells come to more than a table may hold\n");
    for (int over = 0; over <= 1; over++) {
        char rows[512];
        char *end = rows;
        const int depth = 62 + over; // inside <worksheet> and <sheetData>
        for (int i = 0; i < 2 * depth; i++) {
            end = stpcpy(end, i < depth ? "<a>" : "</a>");
        }
        comes_to(rows, "", over ? CANNOT_READ "its XML is nested too deeply\n" : "");
    }
}

// Without `xml`, it takes the part out.
static void write_with_part(const char *part, const char *xml) {
    book_write("a.xlsx", &(Book){.sheets = {{"A", .rows = HALF}}});
    zip_t *zip = zip_open("a.xlsx", 0, NULL);
    if (xml) {
        zip_file_add(zip, part, zip_source_buffer(zip, xml, strlen(xml), 0), ZIP_FL_OVERWRITE);
    } else {
        zip_delete(zip, (zip_uint64_t)zip_name_locate(zip, part, 0));
    }
    assert_int_equal(zip_close(zip), 0);
}

static void a_missing_part_is_named(void **state) {
    (void)state;
    static const char *const parts[] = {"xl/workbook.xml", "xl/_rels/workbook.xml.rels",
                                        "xl/words.xml", "xl/styles.xml",
                                        "xl/worksheets/sheet4.xml"};
    for (int32_t i = 0; i < COUNT_OF(parts); i++) {
        char wanted[128];
        snprintf(wanted, sizeof wanted, "a.xlsx: this is no whole .xlsx workbook: it lacks %s\n",
                 parts[i]);
        write_with_part(parts[i], NULL);
        file_comes_to(4096, wanted);
    }
    write_with_part(parts[1], "<Relationships/>");
    file_comes_to(4096, "a.xlsx: this is no whole .xlsx workbook: it lacks a sheet\n");
    // A script may write neither strings nor styles, and the names of parts ignore letter case.
    write_with_part(parts[1], "<a><Relationship Id='r0' Target='Worksheets/Sheet4.xml'/></a>");
    file_comes_to(4096, PLAIN);

    Errors errors = {0};
    fresh_folder("b.xlsx");
    assert_null(workbook_open("b.xlsx", &errors));
    assert_string_equal(errors.text, "b.xlsx: cannot read it: it is not a plain file\n");
}

static void a_workbook_has_256_sheets_at_most(void **state) {
    (void)state;
    for (int over = 0; over <= 1; over++) {
        char xml[8192];
        char *end = stpcpy(xml, "<a>");
        for (int i = 0; i < 256 + over; i++) {
            end = stpcpy(end, "<sheet id='r0'/>");
        }
        stpcpy(end, "</a>");
        write_with_part("xl/workbook.xml", xml);
        file_comes_to(4096,
                      over ? "a.xlsx: cannot read xl/workbook.xml: it has more than 256 sheets\n"
                           : PLAIN);
    }
}

static void a_reading_aid_hides_only_its_own_text(void **state) {
    (void)state;
    book_write(
        "a.xlsx",
        &(Book){.sheets = {{"A", .rows = "<row><c t='s'><v>0</v></c><c t='s'><v>1</v></c></row>"}},
                .strings = "<si><t>火</t><rPh><t>ヒ</t></rPh></si><si><t>氷</t></si>"});
    file_comes_to(4096, "\"火\",\"氷\"");
}

int main(void) {
    const struct CMUnitTest tests[] = {
        cmocka_unit_test(each_standard_format_is_a_number_a_percentage_or_a_date),
        cmocka_unit_test(a_format_of_ones_own_is_judged_without_its_decoration),
        cmocka_unit_test(cells_keep_their_places_and_their_text),
        cmocka_unit_test(each_limit_of_a_sheet_is_exact),
        cmocka_unit_test(a_missing_part_is_named),
        cmocka_unit_test(a_workbook_has_256_sheets_at_most),
        cmocka_unit_test(a_reading_aid_hides_only_its_own_text),
    };
    return cmocka_run_group_tests(tests, NULL, NULL);
}
