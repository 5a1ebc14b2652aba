#include "support/support.h"

#include "formats/tables.h"
#include "sim/progress.h"

#define HEADER "Id,Name,Shape,Effect,Amount\n"

static Table read_runes(const char *text, Errors *errors) {
    Table table;
    table_read(&table, tables_spec(TABLE_RUNES), text, (FileLocation){"runes.csv", 1}, errors);
    return table;
}

static void assert_one_error(const char *text, const char *expected) {
    Errors errors = {0};
    Table table = read_runes(text, &errors);
    table_free(&table);
    assert_contains(errors.text, expected);
    assert_int_equal(errors.count, 1);
}

static void errors_name_the_file_line_and_column(void **state) {
    (void)state;
    static const char *const cases[][2] = {
        {HEADER "1,A,x,Health,1\n1,B,x,Health,1\n",
         "runes.csv:3: Id (column 1) 1 is a duplicate of line 2"},
        {HEADER "0,A,x,Health,1\n", "runes.csv:2: Id (column 1) must be"},
        {HEADER "1,A,,Health,1\n", "runes.csv:2: Shape (column 3) is empty"},
        {HEADER "1,A,../..,Health,1\n", "runes.csv:2: Shape (column 3) must have at least one x"},
        {HEADER "1,A,xo,Health,1\n", "runes.csv:2: Shape (column 3) must hold only x, . and /"},
        {HEADER "1,A,xxxxxxxxxxxxx,Health,1\n", "Shape (column 3) must have at most 12 rows"},
        {HEADER "1,A,x/x/x/x/x/x/x/x/x/x/x/x/x,Health,1\n", "must have at most 12 rows"},
        {HEADER "1,A,x,Luck,1\n", "runes.csv:2: Effect (column 4) must be RubyDamage,"},
        {HEADER "1,A,x,Health,-1\n", "runes.csv:2: Amount (column 5) must be"},
        {"Shape,Id,Name,Effect,Amount\n\n.,1,A,Health,1\n", "runes.csv:3: Shape (column 1)"},
    };
    for (int32_t i = 0; i < COUNT_OF(cases); i++) {
        assert_one_error(cases[i][0], cases[i][1]);
    }
}

static void rows_past_the_limit_are_one_error(void **state) {
    (void)state;
    char text[32 * RUNE_LIMIT] = HEADER;
    size_t used = sizeof HEADER - 1;
    for (int id = 1; id <= RUNE_LIMIT + 3; id++) {
        used += (size_t)snprintf(text + used, sizeof text - used, "%d,A,x,Health,1\n", id);
    }
    assert_one_error(text, "runes.csv:514: too many runes: the limit is 512");
}

static void each_rune_has_one_spelling(void **state) {
    (void)state;
    Errors errors = {0};
    Table table = read_runes("Id;Name;Shape;Effect;Amount\r\n"
                             "9;Hook;.... / .X / .XX;PARRY;0,05\r\n"
                             "2;Dot;x;health;4\r\n",
                             &errors);
    assert_string_equal(errors.text, "");
    FILE *out = fopen("written.csv", "w");
    assert_non_null(out);
    table_write(&table, "", TEXT_AS_IS, out);
    fclose(out);
    table_free(&table);
    assert_file_holds("written.csv", HEADER "2,Dot,x,Health,4\n9,Hook,x./xx,Parry,0.05\n");
}

int main(void) {
    const struct CMUnitTest tests[] = {
        cmocka_unit_test(errors_name_the_file_line_and_column),
        cmocka_unit_test(rows_past_the_limit_are_one_error),
        cmocka_unit_test(each_rune_has_one_spelling),
    };
    return cmocka_run_group_tests(tests, NULL, NULL);
}
