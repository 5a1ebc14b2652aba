// tour NAME [--update]
//
// Plays tours/NAME.tour on the real game, through its devices alone. A line holds steps parted by
// "; ", and the indented lines below it are what those steps must meet: the sounds heard, and
// whatever they ask about. `shot` adds a frame to tours/NAME.png. The steps are listed in `steps`.
// tours/NAME.trace sums up every frame. A failure leaves found.tour, found.png and found.trace in
// the working directory.
#include "film.h"
#include "senses.h"
#include "trace.h"

#include "game/rig.h"
#include "support/support.h"

#include "app/run/playback.h"
#include "base/text.h"
#include "platform/files.h"

#include <stdlib.h>
#include <string.h>

enum { FRAME_MS = 100, SKIMMED_FRAME_MS = 50, LINE_WIDTH = 100 };

static const char *name;
static bool updating;
static FILE *found;
static Rig *rig;
static char window[16] = "640x360";
static const char *looks; // the settings of this time round, if it is not the first

// Wrapped, with a run of one sound given once, with its count.
static void tell_sounds(void) {
    int column = 0;
    char *rest = text_trim(senses.heard);
    for (const char *sound = text_next_word(&rest); *sound;) {
        int count = 1;
        const char *next = text_next_word(&rest);
        for (; strcmp(next, sound) == 0; next = text_next_word(&rest)) {
            count++;
        }
        column += fprintf(found, "%s %s", column ? "" : "    hear", sound);
        column += count > 1 ? fprintf(found, "*%d", count) : 0;
        if (!*next || column > LINE_WIDTH - 20) {
            fputc('\n', found);
            column = 0;
        }
        sound = next;
    }
    senses.heard[0] = '\0';
}

static void stop(void) {
    if (rig) {
        rig_stop(rig);
        rig = NULL;
    }
}

static void write_words(const char *path, const char *words) {
    FILE *file = fopen(path, "w");
    assert_non_null(file);
    for (; *words; words++) {
        fputc(*words == ' ' ? '\n' : *words, file);
    }
    fputc('\n', file);
    fclose(file);
}

static void restart(char *options) {
    char all[256];
    snprintf(all, sizeof all, "--tables frozen/tables --window %s %s %s", window,
             looks ? "--config again.ini" : "", options);
    stop();
    if (looks) {
        write_words("again.ini", looks);
    }
    senses.full_screen = false;
    SDL_setenv("SDL_AUDIODRIVER", "dummy", 1);
    rig = rig_start(all);
    if (rig->game.own) { // the frozen tables have idle rows, for the scenarios that test ties
        banner_show(rig->game.own->presenter.view, BANNER_LINT, "");
    }
    // The sound device opens after the first frame. Going again, frames fall between the steps.
    rig_frame(rig, looks ? 4000 : 0);
}

static void empty_folder(void) {
    stop();
    assert_int_equal(rig_set_up(NULL), 0);
    rig_set_date(20270102);
}

static void start(char *options) {
    empty_folder();
    restart(options);
}

static void resume(char *options) {
    static const char *const saves[] = {"progress.save", "records.save", "scores.save", "zen.save"};
    empty_folder();
    for (int32_t i = 0; i < COUNT_OF(saves); i++) {
        char *text = read_text(path_join("tours/veteran", saves[i]).text);
        write_text(path_join("user", saves[i]).text, text);
        free(text);
    }
    restart(options);
}

static void watch(char *replay) {
    char options[128];
    snprintf(options, sizeof options, "--replay %s", replay);
    start(options);
}

static void configure(char *words) {
    write_words("tour.ini", words);
}

static void set_window(char *size) {
    if (!looks) {
        snprintf(window, sizeof window, "%s", size);
    }
}

static int32_t next_number(char **words) {
    int64_t number = 0;
    assert_true(text_to_integer(text_next_word(words), &number));
    return (int32_t)number;
}

static void set_date(char *words) {
    rig_set_date(next_number(&words));
}

static void wait_ms(char *words) {
    const int32_t frame_ms = senses.skimming ? SKIMMED_FRAME_MS : FRAME_MS;
    for (int32_t ms = next_number(&words); ms > 0; ms -= frame_ms) {
        rig_frame(rig, (int64_t)min_i32(ms, frame_ms) * 1000);
    }
}

static void skim(void) {
    senses.skimming = true;
}

static SDL_Scancode key_named(const char *key) {
    assert_int_not_equal(SDL_GetScancodeFromName(key), SDL_SCANCODE_UNKNOWN);
    return SDL_GetScancodeFromName(key);
}

static void tap(char *keys) {
    while (*keys) {
        rig_tap(rig, key_named(text_next_word(&keys)));
    }
}

static void hold(char *key) {
    rig_key(rig, key_named(key), true);
}

static void release(char *key) {
    rig_key(rig, key_named(key), false);
}

static int32_t sight_named(const char *text) {
    for (int32_t i = senses.sight_count - 1; i >= 0; i--) {
        if (strcmp(senses.sights[i].text, text) == 0) {
            return i;
        }
    }
    fail_msg("there is no '%s' on screen", text);
    return 0;
}

// "@X Y", or the foremost text or icon that reads so.
static Point place_named(char *words) {
    if (*words == '@') {
        words++;
        const int32_t x = next_number(&words);
        return (Point){x, next_number(&words)};
    }
    return senses.sights[sight_named(words)].at;
}

static void point(char *place) {
    const Point at = place_named(place);
    SDL_PushEvent(&(SDL_Event){.motion = {SDL_MOUSEMOTION, .x = at.x, .y = at.y}});
    rig_frame(rig, 0);
}

static void click(char *place) {
    const Point at = place_named(place);
    rig_button(at, true);
    rig_button(at, false);
    rig_frame(rig, 0);
}

static void press(char *place) {
    rig_button(place_named(place), true);
    rig_frame(rig, 0);
}

static void let_go(char *place) {
    rig_button(place_named(place), false);
    rig_frame(rig, 0);
}

static void send(SDL_Event event) {
    SDL_PushEvent(&event);
    rig_frame(rig, 0);
}

static void touch(char *place) {
    const Point at = place_named(place);
    SDL_Event event = {.button = {SDL_MOUSEBUTTONDOWN, .which = SDL_TOUCH_MOUSEID,
                                  .button = SDL_BUTTON_LEFT, .state = SDL_PRESSED, .x = at.x,
                                  .y = at.y}};
    send(event);
    event.type = SDL_MOUSEBUTTONUP;
    event.button.state = SDL_RELEASED;
    send(event);
}

static void right_click(void) {
    send((SDL_Event){
        .button = {SDL_MOUSEBUTTONDOWN, .button = SDL_BUTTON_RIGHT, .state = SDL_PRESSED}});
    send((SDL_Event){.button = {SDL_MOUSEBUTTONUP, .button = SDL_BUTTON_RIGHT}});
}

static void turn_wheel(char *words) {
    send((SDL_Event){.wheel = {SDL_MOUSEWHEEL, .y = next_number(&words)}});
}

static Uint8 button_named(const char *button) {
    assert_int_not_equal(SDL_GameControllerGetButtonFromString(button),
                         SDL_CONTROLLER_BUTTON_INVALID);
    return (Uint8)SDL_GameControllerGetButtonFromString(button);
}

static void hold_pad(char *button) {
    send((SDL_Event){.cbutton = {SDL_CONTROLLERBUTTONDOWN, .button = button_named(button)}});
}

static void release_pad(char *button) {
    send((SDL_Event){.cbutton = {SDL_CONTROLLERBUTTONUP, .button = button_named(button)}});
}

static void tap_pad(char *buttons) {
    while (*buttons) {
        char *button = text_next_word(&buttons);
        hold_pad(button);
        release_pad(button);
    }
}

static void push_axis(char *words) {
    const SDL_GameControllerAxis axis = SDL_GameControllerGetAxisFromString(text_next_word(&words));
    assert_int_not_equal(axis, SDL_CONTROLLER_AXIS_INVALID);
    send((SDL_Event){.caxis = {SDL_CONTROLLERAXISMOTION, .axis = (Uint8)axis,
                               .value = (Sint16)next_number(&words)}});
}

static void close_window(void) {
    send((SDL_Event){.type = SDL_QUIT});
}

static void lose_focus(void) {
    send((SDL_Event){.window = {SDL_WINDOWEVENT, .event = SDL_WINDOWEVENT_FOCUS_LOST}});
}

static void enter_page(void) {
    rig->game.in_page = true;
}

static void tell_loop(void) {
    fprintf(found, "    loop %s\n", game_idle_us(&rig->game) > 0 ? "sleeps" : "runs");
}

static void play(char *words) {
    for (int32_t moves = next_number(&words); moves > 0; moves--) {
        rig_play_move(rig);
    }
}

static void tell_texts(int32_t from, int32_t to) {
    int column = fprintf(found, "    read");
    for (int32_t i = from; i < to; i++) {
        const char *text = senses.sights[i].text;
        if (strstr(text, "icons/") == text) {
            continue;
        }
        if (column + (int)strlen(text) + 3 > LINE_WIDTH) {
            column = fprintf(found, "\n        ");
        }
        column += fprintf(found, " [%s]", text);
    }
    fputc('\n', found);
}

// The viewer's bar is drawn last, and begins with its keys.
static int32_t start_of_bar(void) {
    int32_t i = 0;
    while (i < senses.sight_count && !strstr(senses.sights[i].text, "Space: pause")) {
        i++;
    }
    return i;
}

// From the foremost text that reads `first`, if one is given.
static void read_screen(char *first) {
    tell_texts(*first && !looks ? sight_named(first) : 0, start_of_bar());
}

static void read_bar(void) {
    tell_texts(start_of_bar(), senses.sight_count);
}

static void tell_state(char *paths) {
    fputs("    state", found);
    while (*paths) {
        const char *path = text_next_word(&paths);
        StateValue value;
        fprintf(found, " %s=%s", path, state_find(rig_sim(rig), path, &value) ? value.text : "?");
    }
    fputc('\n', found);
}

static void tell_settings(char *keys) {
    char *text = read_text("user/gemreel.ini");
    while (*keys) {
        char start_of_line[64];
        snprintf(start_of_line, sizeof start_of_line, "\n%s =", text_next_word(&keys));
        const char *line = strstr(text, start_of_line);
        line = line ? line + 1 : "nothing";
        fprintf(found, "    saved %.*s\n", (int)strcspn(line, "\n"), line);
    }
    free(text);
}

static void tell_machine(void) {
    fprintf(found, "    machine effects=%d music=%d full_screen=%d over=%d\n",
            senses.effects_volume, senses.music_volume, senses.full_screen, rig->game.over);
}

static void tell_music(void) {
    fprintf(found, "    music %s%s\n", senses.piece ? senses.piece : "none",
            senses.intense ? " intense" : "");
}

static void shoot(void) {
    if (!looks) {
        fprintf(found, "    frame %d\n", (int)film_shoot(rig->canvas));
    }
}

static void take_lines(const char *until);

// The tour so far, in another window and language, and with other settings. Only the trace takes
// note of it.
static void go_again(char *words) {
    FILE *kept = found;
    found = fopen("again.tour", "w");
    assert_non_null(found);
    set_window(text_next_word(&words));
    looks = words;
    senses.skimming = senses.foreign = true;
    take_lines("again ");
    senses.foreign = false;
    looks = NULL;
    fclose(found);
    found = kept;
}

static const struct {
    const char *verb;
    void (*take)(char *words);
    void (*take_plain)(void);
} steps[] = {
    {"start", .take = start},             // OPTIONS: with an empty user's folder
    {"restart", .take = restart},         // OPTIONS: with the same folder
    {"resume", .take = resume},           // OPTIONS: with the saves in tours/veteran
    {"window", .take = set_window},       // WxH: of each start from here on
    {"again", .take = go_again},          // WxH LINE...
    {"watch", .take = watch},             // REPLAY [OPTIONS]
    {"date", .take = set_date},           // YYYYMMDD
    {"ini", .take = configure},           // LINE...: writes tour.ini
    {"wait", .take = wait_ms},            // MS
    {"tap", .take = tap},                 // KEY...
    {"hold", .take = hold},               // KEY
    {"release", .take = release},         // KEY
    {"point", .take = point},             // PLACE
    {"click", .take = click},             // PLACE
    {"touch", .take = touch},             // PLACE
    {"press", .take = press},             // PLACE
    {"let-go", .take = let_go},           // PLACE
    {"wheel", .take = turn_wheel},        // 1 for up, or -1
    {"pad", .take = tap_pad},             // BUTTON...
    {"pad-hold", .take = hold_pad},       // BUTTON
    {"pad-release", .take = release_pad}, // BUTTON
    {"axis", .take = push_axis},          // AXIS VALUE
    {"play", .take = play},               // MOVES
    {"read", .take = read_screen},        // [TEXT]: the text on screen
    {"state", .take = tell_state},        // PATH...
    {"saved", .take = tell_settings},     // KEY...: its line in gemreel.ini
    {"right-click", .take_plain = right_click},
    {"close", .take_plain = close_window},
    {"unfocus", .take_plain = lose_focus},
    {"browser", .take_plain = enter_page},
    {"loop", .take_plain = tell_loop},
    {"music", .take_plain = tell_music},
    {"machine", .take_plain = tell_machine},
    {"bar", .take_plain = read_bar},
    {"shot", .take_plain = shoot},
    {"skim", .take_plain = skim}, // from here on nothing is painted, which is much quicker
};

static void take_step(char *words) {
    const char *verb = text_next_word(&words);
    for (int32_t i = 0; i < COUNT_OF(steps); i++) {
        if (strcmp(verb, steps[i].verb) == 0) {
            steps[i].take ? steps[i].take(text_trim(words)) : steps[i].take_plain();
            return;
        }
    }
    fail_msg("there is no step '%s'", verb);
}

static void take_line(char *line) {
    fprintf(found, "%s\n", line);
    while (*line && *line != '#') {
        char *step = line;
        line += strcspn(line, ";");
        if (*line) {
            *line++ = '\0';
        }
        take_step(text_trim(step));
    }
    tell_sounds();
}

// Up to the first that begins with `until`, if that is given.
static void take_lines(const char *until) {
    char script[128];
    snprintf(script, sizeof script, "tours/%s.tour", name);
    char *text = read_text(script);
    for (char *line = text, *end = NULL; (end = strchr(line, '\n')) != NULL; line = end + 1) {
        *end = '\0';
        if (until && strstr(line, until) == line) {
            break;
        }
        if (*line != ' ') {
            take_line(line);
        }
    }
    free(text);
}

static bool text_matches(const char *path) {
    char *wanted = read_text(path);
    char *met = read_text("found.tour");
    size_t start_of_line = 0;
    size_t i = 0;
    int line = 1;
    for (; wanted[i] && wanted[i] == met[i]; i++) {
        line += wanted[i] == '\n';
        start_of_line = wanted[i] == '\n' ? i + 1 : start_of_line;
    }
    const bool same = wanted[i] == met[i];
    if (!same) {
        fprintf(stderr, "%s:%d: wanted\n%.*s\nbut found.tour has\n%.*s\n", path, line,
                (int)strcspn(wanted + start_of_line, "\n"), wanted + start_of_line,
                (int)strcspn(met + start_of_line, "\n"), met + start_of_line);
    }
    free(wanted);
    free(met);
    return same;
}

static void the_tour_meets_what_it_did(void **state) {
    (void)state;
    char script[128];
    char film[128];
    char trace[128];
    snprintf(script, sizeof script, "tours/%s.tour", name);
    snprintf(film, sizeof film, "tours/%s.png", name);
    snprintf(trace, sizeof trace, "tours/%s.trace", name);
    found = fopen("found.tour", "w");
    assert_non_null(found);
    take_lines(NULL);
    stop();
    fclose(found);
    film_save(updating ? film : "found.png");
    trace_save(updating ? trace : "found.trace");
    if (updating) {
        char *text = read_text("found.tour");
        write_text(script, text);
        free(text);
    } else {
        const bool same_text = text_matches(script);
        const bool same_film = film_matches(film);
        if (!(same_text && same_film && trace_matches(trace))) {
            fail_msg("If that is meant, build the target update-tour-%s.", name);
        }
    }
}

int main(int argc, char **argv) {
    if (argc < 2) {
        return EXIT_FAILURE;
    }
    name = argv[1];
    updating = argc > 2;
    SDL_setenv("TZ", "UTC0", 1);
    SDL_setenv("LC_ALL", "C", 1);
    SDL_setenv("LANGUAGE", "", 1);
    const struct CMUnitTest tests[] = {cmocka_unit_test(the_tour_meets_what_it_did)};
    return cmocka_run_group_tests(tests, NULL, NULL);
}
