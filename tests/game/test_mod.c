// A mod's files, saved while the game runs.
#include "gfx/animation.h"
#include "rig.h"
#include "support/folders.h"
#include "support/sound.h"
#include "support/support.h"
#include "view/widgets.h"

#include <stdlib.h>

#define EXAMPLE GEMREEL_SOURCE "/examples/mod"

static int set_up(void **state) {
    static const char *const folders[] = {
        "mod/tables", "mod/clips",    "mod/levels/puzzles", "mod/levels/journey",
        "mod/levels", "mod/art/gems", "mod/art/scenery",    "mod/art",
        "mod/sounds", "mod"};
    for (int32_t i = 0; i < COUNT_OF(folders); i++) {
        assert_true(make_folders(folders[i], &(Errors){0}));
        fresh_folder(folders[i]);
    }
    return rig_set_up(state);
}

static void save(const char *name, const char *text) {
    const Path path = path_join("mod", name);
    assert_true(make_folders(path_folder(path.text).text, &(Errors){0}));
    write_text(path.text, text);
}

static void copy_example(const char *name) {
    char *text = read_text(path_join(EXAMPLE, name).text);
    save(name, text);
    free(text);
}

static void a_new_level_joins_the_open_list(void **state) {
    (void)state;
    Rig *rig = rig_start("--mod mod --mode puzzles");
    rig_wait(rig, 500);
    const Course *course = course_shown(rig_sim(rig));
    const int32_t shipped = course->count;
    copy_example("levels/puzzles/00-ring.level");
    rig_wait(rig, 1000);
    assert_int_equal(course->count, shipped + 1);
    assert_string_equal(course->stages[0].level.name, "Fairy Ring");
    rig_stop(rig);
}

static void a_weapon_is_kept_by_its_name_and_dropped_with_its_rows(void **state) {
    (void)state;
    Rig *rig = rig_start("--mod mod --mode duel");
    const Fighter *hero = &rig_sim(rig)->arena.fighters[SIDE_HERO];
    copy_example("tables/moveset.csv");
    rig_wait(rig, 500);
    rig_tap(rig, SDL_SCANCODE_C);
    rig_tap(rig, SDL_SCANCODE_C);
    assert_string_equal(hero->own_weapon, "Hammer");
    FILE *file = fopen("mod/tables/moveset.csv", "a");
    fputs("1,Player_Axe,Attack,Any,Any,Any,Any,10111,0\n", file);
    fclose(file);
    rig_wait(rig, 500);
    assert_int_equal(hero->weapon, WEAPON_COUNT + 1);
    assert_string_equal(hero->own_weapon, "Hammer");
    remove("mod/tables/moveset.csv");
    rig_wait(rig, 1500);
    assert_int_equal(hero->weapon, WEAPON_UNARMED);
    rig_stop(rig);
}

static void save_square(const char *name, const char *colour) {
    save(name, label_of("<svg xmlns='http://www.w3.org/2000/svg' width='9' height='9'>"
                        "<rect width='9' height='9' fill='%s'/></svg>\n",
                        colour)
                   .text);
}

static void await_reload(Rig *rig) {
    const int32_t before = rig->game.own->reloader.mod_changes;
    for (int32_t frame = 0; frame < 10; frame++) {
        rig_frame(rig, 200000);
        rig_await_scenery(rig);
    }
    assert_int_equal(rig->game.own->reloader.mod_changes, before + 1);
}

// How many pixels in a hundred have only that channel.
static int32_t percent_of(Rig *rig, int32_t channel) {
    SDL_Surface *frame = canvas_snapshot(rig->canvas);
    int32_t count = 0;
    for (int32_t i = 0; i < frame->w * frame->h; i++) {
        const uint8_t *rgb = rgb_at(frame, i % frame->w, i / frame->w);
        count += rgb[channel] > 200 && rgb[(channel + 1) % 3] + rgb[(channel + 2) % 3] < 40;
    }
    count = 100 * count / (frame->w * frame->h);
    SDL_FreeSurface(frame);
    return count;
}

static void art_shows_as_it_is_saved_and_a_faulty_file_is_named(void **state) {
    (void)state;
    enum { RED, GREEN, BLUE };
    if (system_file_info("../gemreel-picture").kind == FILE_KIND_MISSING) {
        skip();
    }
    Rig *rig = rig_start("--mod mod --mode zen --seed 1");
    const Banner *banner = &game_presenter(&rig->game)->view->banner;
    save_square("art/background.svg", "red");
    save_square("art/gems/a.svg", "blue");
    await_reload(rig);
    assert_string_equal(banner->texts[BANNER_NOTICE], "Mod reloaded");
    assert_true(percent_of(rig, RED) > 20 && percent_of(rig, BLUE) > 1);
    save_square(label_of("art/scenery/%s.svg", sim_hud(rig_sim(rig)).scenery).text, "lime");
    await_reload(rig);
    assert_true(percent_of(rig, GREEN) > 20);
    runner_apply(rig->game.own->presenter.run, (Command[]){command_open(MODE_RUNES)});
    save("art/background.svg", "<svg\n");
    await_reload(rig);
    assert_contains(banner->texts[BANNER_WARNING], "mod/art/background.svg: cannot be shown");
    rig_stop(rig);
}

static void a_new_sound_is_taken_up_and_other_files_reload_nothing(void **state) {
    (void)state;
    SDL_setenv("SDL_AUDIODRIVER", "dummy", 1);
    Rig *rig = rig_start("--mod mod --mode zen");
    save("sounds/run.replay", "\n");
    save("sounds/a.tmp", "\n");
    save("sounds/a.csv", "\n");
    rig_wait(rig, 500);
    assert_int_equal(rig->game.own->reloader.mod_changes, 0);
    size_t size = 0;
    char *bytes = SDL_LoadFile(GEMREEL_ASSETS "/sounds/victory.ogg", &size);
    audio_play(rig->game.audio, SOUND_HOVER);
    const Uint32 length = sounding_bytes(rig->game.audio);
    write_bytes("mod/sounds/hover.ogg", bytes, size);
    SDL_free(bytes);
    await_reload(rig);
    audio_play(game_presenter(&rig->game)->view->audio, SOUND_HOVER);
    assert_true(sounding_bytes(rig->game.audio) > length);
    rig_stop(rig);
}

static void a_table_that_lacked_a_clip_is_taken_when_the_clip_comes(void **state) {
    char *rows = read_text(GEMREEL_ASSETS "/tables/animations.csv");
    char *clip = read_text(GEMREEL_ASSETS "/clips/roll_forward.clip");
    strstr(rows, "roll_forward")[0] = 'd';
    for (int32_t running = 0; running <= 1; running++) {
        set_up(state);
        Rig *rig = running ? rig_start("--mod mod --mode yard") : NULL;
        save("tables/animations.csv", rows);
        rig = running ? rig : rig_start("--mod mod --mode yard");
        rig_wait(rig, 200);
        const Banner *banner = &game_presenter(&rig->game)->view->banner;
        assert_contains(banner->texts[BANNER_TABLES], "doll_forward.clip");
        const Tables *shipped = rig_sim(rig)->tables;
        save("clips/doll_forward.clip", clip);
        await_reload(rig);
        assert_false(banner->up[BANNER_TABLES]);
        assert_ptr_not_equal(rig_sim(rig)->tables, shipped);
        rig_stop(rig);
    }
    free(rows);
    free(clip);
}

static void a_save_wakes_the_loop_is_linted_and_reaches_a_course_that_is_not_open(void **state) {
    (void)state;
    Rig *rig = rig_start("--mod mod --mode journey");
    Runner *run = rig->game.own->presenter.run;
    const int32_t shipped = course_shown(run->sim)->count;
    runner_apply(run, (Command[]){command_open(MODE_RUNES)});
    rig_await_scenery(rig);
    for (int32_t frame = 0; frame < 20; frame++) {
        rig_frame(rig, 200000);
    }
    assert_int_not_equal(game_idle_us(&rig->game), 0);
    char *level = read_text(EXAMPLE "/levels/puzzles/00-ring.level");
    save("levels/journey/1-00.level", level);
    free(level);
    save("levels/puzzles/odd.level", "gemreel-level 1\nmoves many\n");
    rig_frame(rig, 200000);
    assert_int_equal(game_idle_us(&rig->game), 0);
    await_reload(rig);
    assert_contains(game_presenter(&rig->game)->view->banner.texts[BANNER_WARNING], "odd.level:2");
    runner_apply(run, (Command[]){command_open(MODE_JOURNEY)});
    rig_frame(rig, 0);
    assert_int_equal(course_shown(run->sim)->count, shipped + 1);
    const int32_t openings = run->sim->openings;
    rig_frame(rig, 0);
    assert_int_equal(run->sim->openings, openings); // it is listed only once
    rig_stop(rig);
}

int main(void) {
    const struct CMUnitTest tests[] = {
        cmocka_unit_test_setup(a_new_level_joins_the_open_list, set_up),
        cmocka_unit_test_setup(a_weapon_is_kept_by_its_name_and_dropped_with_its_rows, set_up),
        cmocka_unit_test_setup(art_shows_as_it_is_saved_and_a_faulty_file_is_named, set_up),
        cmocka_unit_test_setup(a_new_sound_is_taken_up_and_other_files_reload_nothing, set_up),
        cmocka_unit_test_setup(a_table_that_lacked_a_clip_is_taken_when_the_clip_comes, set_up),
        cmocka_unit_test_setup(
            a_save_wakes_the_loop_is_linted_and_reaches_a_course_that_is_not_open, set_up),
    };
    return cmocka_run_group_tests(tests, NULL, NULL);
}
