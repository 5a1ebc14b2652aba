// window.save: the window that it asks for, and what is written there at exit.
#include "app/game/window_save.h"
#include "support/support.h"
#include "view/widgets.h"

#include "rig.h"

#include <sys/stat.h>

#define SAVE "user/window.save"
#define SAVED(lines) "gemreel-save 1\n" lines "end\n"

static WindowShape shape_at_exit;

WRAP(WindowShape, canvas_shape, (const Canvas *canvas, WindowShape before)) {
    (void)canvas, (void)before;
    return shape_at_exit;
}

static Options options_with(OptionId id) {
    Options options = {.given[OPTION_USER_DIR] = "user", .width = 640, .height = 480};
    options.given[id] = "";
    options.renderer = RENDERER_SOFTWARE;
    return options;
}

static void the_options_say_whether_it_is_read_and_written(void **state) {
    (void)state;
    static const struct {
        OptionId option;
        Point size;
        bool maximised, written;
    } cases[] = {
        {OPTION_SEED, {16384, 1}, true, true},
        {OPTION_BOT, {16384, 1}, true, false},
        {OPTION_WINDOW, {640, 480}, false, false},
        {OPTION_REPLAY, {0, 0}, false, false},
    };
    shape_at_exit = (WindowShape){{900, 700}, false};
    for (int32_t i = 0; i < COUNT_OF(cases); i++) {
        static const char before[] = SAVED("size 16384 1\nmaximised\n");
        write_text(SAVE, before);
        const Options options = options_with(cases[i].option);
        WindowSave save;
        Errors errors = {0};
        const CanvasDef def = window_save_load(&save, &options, &errors);
        assert_true(def.width == cases[i].size.x && def.height == cases[i].size.y);
        assert_int_equal(def.maximised, cases[i].maximised);
        assert_int_equal(def.suits_display, cases[i].option != OPTION_WINDOW);
        assert_true(def.renderer == RENDERER_SOFTWARE && !def.offscreen);
        window_save_store(&save, NULL, &errors);
        assert_file_holds(SAVE, cases[i].written ? SAVED("size 900 700\n") : before);
        assert_string_equal(errors.text, "");
    }
}

static void it_is_written_only_for_a_change(void **state) {
    (void)state;
    static const struct {
        const char *before;
        WindowShape shape;
        const char *after;
    } cases[] = {
        {SAVED("# mine\nsize 800 500\n"), {{800, 500}, false}, SAVED("# mine\nsize 800 500\n")},
        {SAVED("size 800 500\n"), {{801, 500}, false}, SAVED("size 801 500\n")},
        {SAVED("size 800 500\n"), {{800, 501}, false}, SAVED("size 800 501\n")},
        {SAVED("size 800 500\n"), {{800, 500}, true}, SAVED("size 800 500\nmaximised\n")},
        {SAVED(""), {{0, 0}, true}, SAVED("maximised\n")},
        {SAVED("maximised\n"), {{0, 0}, false}, SAVED("")},
    };
    const Options options = options_with(OPTION_SEED);
    for (int32_t i = 0; i < COUNT_OF(cases); i++) {
        write_text(SAVE, cases[i].before);
        WindowSave save;
        window_save_load(&save, &options, &(Errors){0});
        shape_at_exit = cases[i].shape;
        window_save_store(&save, NULL, &(Errors){0});
        assert_file_holds(SAVE, cases[i].after);
    }
}

static void a_bad_line_sets_it_all_aside(void **state) {
    static const char *const lines[] = {"size 0 600",   "size 800 0",     "size 16385 600",
                                        "size 800",     "size 800 600 1", "size wide 600",
                                        "shape 80 600", "maximised on"};
    const Options options = options_with(OPTION_SEED);
    for (int32_t i = 0; i < COUNT_OF(lines); i++) {
        rig_set_up(state);
        write_text(SAVE, label_of(SAVED("maximised\n%s\n"), lines[i]).text);
        WindowSave save;
        Errors errors = {0};
        const CanvasDef def = window_save_load(&save, &options, &errors);
        assert_true(def.width == 0 && def.height == 0 && !def.maximised);
        assert_contains(errors.text, SAVE ":3: a line here is 'maximised', or 'size WIDTH HEIGHT' "
                                          "with each from 1 to 16384");
        assert_int_equal(system_file_info(SAVE ".damaged-1").kind, FILE_KIND_PLAIN);
    }
}

static void one_that_cannot_be_read_is_not_written(void **state) {
    (void)state;
    assert_int_equal(mkfifo(SAVE, 0600), 0);
    const Options options = options_with(OPTION_SEED);
    WindowSave save;
    window_save_load(&save, &options, &(Errors){0});
    assert_int_equal(remove(SAVE), 0);
    shape_at_exit = (WindowShape){{900, 700}, false};
    window_save_store(&save, NULL, &(Errors){0});
    assert_int_equal(system_file_info(SAVE).kind, FILE_KIND_MISSING);
}

int main(void) {
    const struct CMUnitTest tests[] = {
        cmocka_unit_test_setup(the_options_say_whether_it_is_read_and_written, rig_set_up),
        cmocka_unit_test_setup(it_is_written_only_for_a_change, rig_set_up),
        cmocka_unit_test_setup(a_bad_line_sets_it_all_aside, rig_set_up),
        cmocka_unit_test_setup(one_that_cannot_be_read_is_not_written, rig_set_up),
    };
    return cmocka_run_group_tests(tests, NULL, NULL);
}
