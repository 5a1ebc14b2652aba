// Names of files, lists of them, and a mod's over the shipped ones.
#define _POSIX_C_SOURCE 200809L
#include "platform/assets.h"
#include "support/support.h"

#include <string.h>
#include <unistd.h>

static int set_up(void **state) {
    (void)state;
    static const char *const files[] = {
        "game/art/a.svg",       "game/art/b.svg",          "game/art/c.svg",
        "game/levels/10.level", "game/levels/9.LEVEL",     "game/levels/deep/1.level",
        "game/levels/.level",   "game/levels/.hid.level",  "game/levels/~$lock.level",
        "game/levels/note.txt", "game-mod/levels/2.level", "game-mod/levels/10.level",
        "game-mod/art/a.svg",   "game-mod/art/b.png",      "game-mod/art/c.jpg/folder",
        "game-mod/art/d.webp",  "game-mod/art/e.jpg",      "game-mod/art/f.jpeg",
    };
    for (int32_t i = 0; i < COUNT_OF(files); i++) {
        assert_true(make_folders(path_folder(files[i]).text, &(Errors){0}));
        write_text(files[i], "");
    }
    static const char *const links[][2] = {{"game/levels/deep", "link"},
                                           {"..", "game/levels/deep/up"},
                                           {"new.svg", "game/art/dangling"},
                                           {"cycle", "cycle"}};
    for (int32_t i = 0; i < COUNT_OF(links); i++) {
        remove(links[i][1]);
        assert_int_equal(symlink(links[i][0], links[i][1]), 0);
    }
    remove("twin");
    return link("game/art/a.svg", "twin");
}

static void paths_are_joined_and_parted(void **state) {
    (void)state;
    static const char *const joins[][3] = {
        {"a", "b", "a/b"}, {"a/", "b", "a/b"}, {"", "b", "b"}, {"a", "/b", "/b"}, {"/", "b", "/b"}};
    for (int32_t i = 0; i < COUNT_OF(joins); i++) {
        assert_string_equal(path_join(joins[i][0], joins[i][1]).text, joins[i][2]);
    }
    static const char *const parts[][3] = {
        {"a/b/c", "a/b", "c"}, {"c", ".", "c"}, {"/c", "/", "c"}, {"a/", "a", ""}};
    for (int32_t i = 0; i < COUNT_OF(parts); i++) {
        assert_string_equal(path_folder(parts[i][0]).text, parts[i][1]);
        assert_string_equal(path_name(parts[i][0]), parts[i][2]);
    }
}

static void a_path_too_long_to_hold_names_no_file(void **state) {
    (void)state;
    char folder[PATH_CAPACITY] = "";
    memset(folder, 'a', PATH_CAPACITY - 3);
    assert_int_equal(strlen(path_join(folder, "b").text), PATH_CAPACITY - 1);
    assert_string_equal(path_join(folder, "bc").text, "");
    assert_string_equal(system_real_path("cycle").text, "");
}

static void links_are_seen_through(void **state) {
    (void)state;
    static const struct {
        const char *a, *b;
        bool same, inside;
    } cases[] = {
        {"twin", "game/art/a.svg", .same = true},
        {"link/new", "./game/levels/deep/new", .same = true},
        {"game/art/dangling", "game/art/new.svg", .same = true},
        {"game/art/a.svg", "game/art/b.svg", .same = false},
        {"game/new", "game-mod/new", .same = false},
        {"game", "game/", .same = true},
        {"link/new", "game", .inside = true},
        {"game/levels/deep/1.level", "link", .inside = true},
        {"game-mod/art", "game", .inside = false},
        {"game/../twin", "game", .inside = false},
    };
    for (int32_t i = 0; i < COUNT_OF(cases); i++) {
        assert_int_equal(paths_name_one_file(cases[i].a, cases[i].b), cases[i].same);
        assert_int_equal(path_is_inside(cases[i].a, cases[i].b), cases[i].inside);
    }
    static const char *const ways[][3] = {{"game", "game", "."},
                                          {"game", "link", "levels/deep"},
                                          {"link", "game", "../../"},
                                          {"link", "game/art", "../../art"},
                                          {"game", "game-mod", "../game-mod"}};
    for (int32_t i = 0; i < COUNT_OF(ways); i++) {
        assert_string_equal(path_relative(ways[i][0], ways[i][1]).text, ways[i][2]);
    }
}

static void assert_list(PathList list, const char *wanted) {
    char text[1024] = "";
    for (int32_t i = 0; i < list.count; i++) {
        snprintf(text + strlen(text), sizeof text - strlen(text), "%s ", list.items[i]);
    }
    assert_string_equal(text, wanted);
    paths_free(&list);
}

static void lists_are_in_natural_order_without_hidden_files_or_loops(void **state) {
    (void)state;
    Errors errors = {0};
    PathList list;
    assert_true(paths_find("game", ".level", &list, &errors));
    assert_list(list, "game/levels/9.LEVEL game/levels/10.level game/levels/deep/1.level ");
    assert_true(paths_find("twin", ".level", &list, &errors));
    assert_list(list, "twin ");
    assert_list(paths_in("game/levels", &errors),
                "game/levels/9.LEVEL game/levels/10.level game/levels/deep game/levels/note.txt ");
    assert_int_equal(errors.count, 0);

    assert_false(paths_find("game/art", ".level", &list, &errors));
    assert_list(paths_in("absent", &errors), "");
    assert_false(make_folders("twin/a/b", &errors));
    assert_contains(errors.text,
                    "game/art: there is no .level file in this folder\nabsent: cannot list it");
    assert_contains(errors.text, "twin/a: cannot make the folder");
    assert_int_equal(errors.count, 3);
}

static void a_mods_file_comes_first(void **state) {
    (void)state;
    const Assets assets = {"game", "game-mod"};
    static const char *const pictures[][2] = {
        {"art/a", "game-mod/art/a.svg"}, {"art/b", "game-mod/art/b.png"},
        {"art/c", "game/art/c.svg"},     {"art/d", "game-mod/art/d.webp"},
        {"art/e", "game-mod/art/e.jpg"}, {"art/f", "game-mod/art/f.jpeg"},
        {"art/g", "game/art/g.svg"}};
    for (int32_t i = 0; i < COUNT_OF(pictures); i++) {
        assert_string_equal(asset_picture(assets, pictures[i][0]).text, pictures[i][1]);
        assert_int_equal(asset_is_mods(assets, pictures[i][1]), pictures[i][1][4] == '-');
    }
    assert_string_equal(asset_picture((Assets){"game-mod", NULL}, "art/b").text,
                        "game-mod/art/b.svg");
    assert_true(asset_is_mods((Assets){"game", "game/mod"}, "game/mod/art/a.svg"));
    assert_false(asset_is_mods((Assets){"game/assets", "game"}, "game/assets/art/a.svg"));

    Errors errors = {0};
    assert_list(assets_list(assets, "levels", ".level", &errors),
                "game-mod/levels/2.level game/levels/9.LEVEL game-mod/levels/10.level "
                "game/levels/deep/1.level ");
    assert_list(assets_list(assets, "clips", ".clip", &errors), "");
    assert_int_equal(errors.count, 0);
}

int main(void) {
    const struct CMUnitTest tests[] = {
        cmocka_unit_test(paths_are_joined_and_parted),
        cmocka_unit_test(a_path_too_long_to_hold_names_no_file),
        cmocka_unit_test(links_are_seen_through),
        cmocka_unit_test(lists_are_in_natural_order_without_hidden_files_or_loops),
        cmocka_unit_test(a_mods_file_comes_first),
    };
    return cmocka_run_group_tests(tests, set_up, NULL);
}
