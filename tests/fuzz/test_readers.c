// Gives each reader damaged copies of the project's own files, the same ones on every run. After a
// crash, the input is the file last written in this test's working directory.
#include "fuzz/mutate.h"
#include "platform/files.h"
#include "support/support.h"

#include <glob.h>
#include <stdlib.h>
#include <string.h>

enum { MUTANTS = 1000 };

static Bytes bytes_of(const char *text) {
    return (Bytes){text, strlen(text)};
}

static char *read_any(const glob_t *seeds, Random *random) {
    return read_text(seeds->gl_pathv[random_below(random, (int32_t)seeds->gl_pathc)]);
}

static void fuzz(const char *name, bool (*reader)(Bytes)) {
    glob_t seeds;
    assert_int_equal(glob(path_join(path_join("../seeds", name).text, "*").text, 0, NULL, &seeds),
                     0);
    static Mutant mutant;
    Random random = {0};
    int32_t accepted = 0;
    for (int32_t i = 0; i < MUTANTS; i++) {
        char *seed = read_any(&seeds, &random);
        char *donor = read_any(&seeds, &random);
        mutate(&mutant, bytes_of(seed), bytes_of(donor), &random);
        accepted += reader((Bytes){mutant.data, (size_t)mutant.size});
        free(seed);
        free(donor);
    }
    globfree(&seeds);
    // Otherwise the mutants are not reaching both the reader's checks and what lies behind them.
    assert_in_range(accepted, MUTANTS / 100, MUTANTS - MUTANTS / 100);
}

#define FUZZ_TEST(name)                     \
    static void test_##name(void **state) { \
        (void)state;                        \
        fuzz(#name, fuzz_##name);           \
    }

FUZZ_TEST(replay)
FUZZ_TEST(progress)
FUZZ_TEST(zen)
FUZZ_TEST(scores)
FUZZ_TEST(stars)
FUZZ_TEST(records)
FUZZ_TEST(clip)
FUZZ_TEST(config)
FUZZ_TEST(table)
FUZZ_TEST(level)
#ifdef GEMREEL_WORKBOOKS
FUZZ_TEST(workbook)
#endif

int main(void) {
    const struct CMUnitTest tests[] = {
        cmocka_unit_test(test_replay),   cmocka_unit_test(test_progress),
        cmocka_unit_test(test_zen),      cmocka_unit_test(test_scores),
        cmocka_unit_test(test_records),  cmocka_unit_test(test_clip),
        cmocka_unit_test(test_config),   cmocka_unit_test(test_table),
        cmocka_unit_test(test_level),    cmocka_unit_test(test_stars),
#ifdef GEMREEL_WORKBOOKS
        cmocka_unit_test(test_workbook),
#endif
    };
    return cmocka_run_group_tests(tests, NULL, NULL);
}
