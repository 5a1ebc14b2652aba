// What the real game shows in windows of each shape and in each language: all of it, and whole.
#include "support/support.h"

#include "rig.h"

#include "screens/course/input.h"
#include "screens/shared/goals_view.h"
#include "screens/title/input.h"
#include "view/language.h"
#include "view/widgets.h"

#include <string.h>

static const char *const windows[] = {"640x360", "1280x720", "864x720",
                                      "720x860", "720x1480", "360x640"};
static const char *const languages[] = {"en", "ko"};

enum { SCENE_COUNT = COUNT_OF(windows) * COUNT_OF(languages), TEXT_CAPACITY = 256 };

typedef struct Text {
    Label label;
    Rect box;
    Rect panel; // the last one drawn before it
} Text;

// Of the last frame, without those that a panel covers.
static Text texts[TEXT_CAPACITY];
static int32_t text_count;
static Rect last_panel;
static bool measured_ellipsis;
static Label cut_short;

WRAP(Rect, canvas_begin, (Canvas * canvas)) {
    text_count = 0;
    return real_canvas_begin(canvas);
}

WRAP(void, canvas_panel, (Canvas * canvas, Rect rect, Panel panel)) {
    for (int32_t i = text_count - 1; i >= 0; i--) {
        if (rect_holds(rect, rect_centre(texts[i].box))) {
            texts[i] = texts[--text_count];
        }
    }
    last_panel = rect;
    real_canvas_panel(canvas, rect, panel);
}

WRAP(int, TTF_SizeUTF8, (void *font, const char *text, int *w, int *h)) {
    measured_ellipsis |= strcmp(text, "…") == 0;
    return real_TTF_SizeUTF8(font, text, w, h);
}

WRAP(void, canvas_text, (Canvas * canvas, Rect box, TextStyle style, const char *text)) {
    assert_true(text_count < TEXT_CAPACITY);
    texts[text_count++] = (Text){label_of("%s", text), box, last_panel};
    measured_ellipsis = false;
    real_canvas_text(canvas, box, style, text);
    if (measured_ellipsis) {
        cut_short = label_of("%s", text);
    }
}

static const Text *shown(const char *text) {
    for (int32_t i = 0; i < text_count; i++) {
        if (strcmp(texts[i].label.text, text) == 0) {
            return &texts[i];
        }
    }
    return NULL;
}

static Rig *start(int32_t scene, const char *arguments) {
    write_text("a.ini", label_of("[carousel]\ngame_start_x = -1\n" // close to the menu
                                 "[display]\nreduced_motion = on\nlanguage = %s\n",
                                 languages[scene % COUNT_OF(languages)])
                            .text);
    cut_short = (Label){""};
    return rig_start(
        label_of("--config a.ini --window %s %s", windows[scene / COUNT_OF(languages)], arguments)
            .text);
}

static void stop(Rig *rig) {
    const Rect window = canvas_size(rig->canvas);
    rig_stop(rig);
    if (cut_short.text[0]) {
        fail_msg("'%s' is cut short at %dx%d", cut_short.text, (int)window.w, (int)window.h);
    }
}

static void click(Rig *rig, const char *text) {
    assert_non_null(shown(text));
    const Point at = rect_centre(shown(text)->box);
    rig_button(at, true);
    rig_button(at, false);
    rig_frame(rig, 0);
    rig_frame(rig, 1000000);
}

static void a_cards_caption_covers_no_control(void **state) {
    (void)state;
    for (int32_t scene = 0; scene < SCENE_COUNT; scene += COUNT_OF(languages)) {
        Rig *rig = start(scene, "");
        const Input *input = &game_presenter(&rig->game)->run->input;
        const Rect window = input->layout.window;
        int32_t captions = 0;
        for (int32_t i = 0; i < 64; i++) {
            SDL_PushEvent(&(SDL_Event){
                .motion = {SDL_MOUSEMOTION, .x = i % 8 * window.w / 8, .y = i / 8 * window.h / 8}});
            rig_frame(rig, 0);
            const CardPick pick = title_pointed_card(input);
            if (pick.opens) {
                rig_frame(rig, BRISK_US);
                rig_frame(rig, BRISK_US);
                const Text *caption = shown(mode_of(pick.mode)->caption);
                assert_non_null(caption);
                assert_true(area_is_empty(area_overlap(caption->panel, title_layout(input).menu)));
                assert_int_equal(area_size(area_overlap(caption->panel, window)),
                                 area_size(caption->panel));
                captions++;
            }
        }
        assert_true(captions > 0);
        stop(rig);
    }
}

static void the_records_are_whole(void **state) {
    (void)state;
    for (int32_t scene = 0; scene < SCENE_COUNT; scene++) {
        write_text("user/records.save", "gemreel-save 1\nblitz 300000 300000\nzen 98888 98888\n"
                                        "gems 24888 24888\nmoves 8888888 8888888\nend\n");
        Rig *rig = start(scene, "");
        click(rig, _("Records"));
        click(rig, _("Gems"));
        click(rig, _("Adventure"));
        click(rig, _("Blitz"));
        assert_non_null(shown("300,000 / 300,000"));
        stop(rig);
    }
}

static void the_viewers_clock_is_whole(void **state) {
    (void)state;
    write_text("a.replay", "gemreel-replay 1\nmode zen\n@123456 end\n");
    for (int32_t scene = 0; scene < SCENE_COUNT; scene++) {
        stop(start(scene, "--replay a.replay --at 120000"));
    }
}

static void the_maps_counts_are_whole(void **state) {
    (void)state;
    for (int32_t scene = 0; scene < SCENE_COUNT; scene++) {
        Rig *rig = start(scene, "--mode journey");
        const View *view = game_presenter(&rig->game)->view;
        Match match = {
            .goals = {{GOAL_SCORE, .left = 8888888}, {.left = 12}, {.left = 12}, {.left = 12}}};
        for (match.goal_count = 1; match.goal_count <= GOAL_CAPACITY; match.goal_count++) {
            draw_goal_row(view, &match, course_layout(view->input).goals);
        }
        stop(rig);
    }
}

static void write_level(int32_t moves, int32_t score) {
    write_text("a.level", label_of("gemreel-level 1\nname Frozen pond\ntip Break the ice.\n"
                                   "moves %d\ngoal a 120\ngoal score %d\ngoal ice\ngoal crates\n"
                                   "row . . . . .\nrow . . . . .\nrow . . x2 . .\nrow . . . . .\n"
                                   "row .~ . . . .\n",
                                   (int)moves, (int)score)
                              .text);
}

static void long_goals_are_whole(void **state) {
    (void)state;
    write_level(1, 8888888);
    for (int32_t scene = 0; scene < SCENE_COUNT; scene++) {
        Rig *rig = start(scene, "--level a.level");
        if (game_presenter(&rig->game)->view->layout.portrait) {
            assert_true(shown("8,888,888")->box.w > shown("120")->box.w * 3 / 2);
        }
        rig_play_move(rig);
        for (int32_t frames = 0; frames < 20; frames++) {
            rig_frame(rig, 200000);
        }
        assert_true(rig_sim(rig)->finished);
        stop(rig);
    }
}

static void a_level_shows_its_name_its_tip_and_its_tallies(void **state) {
    (void)state;
    write_level(20, 150000);
    for (int32_t scene = 0; scene < SCENE_COUNT; scene += COUNT_OF(languages)) {
        Rig *rig = start(scene, "--level a.level");
        assert_true(shown("Frozen pond") && shown("expert"));
        if (strcmp(windows[scene / COUNT_OF(languages)], "720x860") == 0) {
            rig_play_move(rig); // there is room for only one at a time
        } else {
            assert_non_null(shown("Score"));
        }
        assert_non_null(shown("Break the ice."));
        stop(rig);
    }
}

int main(void) {
    const struct CMUnitTest tests[] = {
        cmocka_unit_test_setup(a_cards_caption_covers_no_control, rig_set_up),
        cmocka_unit_test_setup(the_records_are_whole, rig_set_up),
        cmocka_unit_test_setup(the_viewers_clock_is_whole, rig_set_up),
        cmocka_unit_test_setup(the_maps_counts_are_whole, rig_set_up),
        cmocka_unit_test_setup(long_goals_are_whole, rig_set_up),
        cmocka_unit_test_setup(a_level_shows_its_name_its_tip_and_its_tallies, rig_set_up),
    };
    return cmocka_run_group_tests(tests, NULL, NULL);
}
