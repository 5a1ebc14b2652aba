#include "formats/channels.h"
#include "formats/clip.h"
#include "support/support.h"

#include <stdio.h>
#include <stdlib.h>
#include <string.h>

enum { ARM, LEG, TAIL };
static const char *const names[] = {"arm", "leg", "tail"};
static const Words channels = {names, COUNT_OF(names)};

static void assert_key(const gr_curve *curve, size_t index, gr_keyframe expected) {
    assert_true(index < curve->count);
    assert_int_equal(curve->keys[index].time_us, expected.time_us);
    assert_float_equal(curve->keys[index].value, expected.value, 0.0f);
    assert_int_equal(curve->keys[index].easing, expected.easing);
}

static void assert_is_the_wave(const char *text) {
    Errors errors = {0};
    Clip clip;
    write_text("wave.clip", text);
    assert_true(clip_read("wave.clip", &channels, &clip, &errors));
    assert_int_equal(clip.curves[ARM].count, 2);
    assert_key(&clip.curves[ARM], 0, (gr_keyframe){0, 1.0f, GR_EASE_LINEAR});
    assert_key(&clip.curves[ARM], 1, (gr_keyframe){500000, -2.5f, GR_EASE_OUT_BACK});
    assert_int_equal(clip.curves[LEG].count, 1);
    assert_key(&clip.curves[LEG], 0, (gr_keyframe){0, 7.0f, GR_EASE_LINEAR});
    assert_int_equal(clip.curves[TAIL].count, 0);
    assert_int_equal(clip.length_us, 500000);
    assert_int_equal(clip_section(&clip, "Strike")->time_us, 250000);
    assert_null(clip_section(&clip, "start"));
    clip_free(&clip);
}

static void assert_refused(const char *bytes, size_t size, const char *cause) {
    Errors errors = {0};
    Clip clip;
    write_bytes("a.clip", bytes, size);
    assert_false(clip_read("a.clip", &channels, &clip, &errors));
    assert_contains(errors.text, cause);
    assert_null(clip.keys);
    assert_int_equal(clip.curves[ARM].count, 0);
}

static void reads_a_clip_however_it_was_saved(void **state) {
    (void)state;
    static const char *const forms[] = {
        "section strike 0.25\nat 0\n  arm 1  leg 7\nat 0.5 out_back\n  arm -2.5\n",
        "\xEF\xBB\xBFsection strike 0.25\r\nat 0\r\narm 1 leg 7\r\nat 0.5 out_back\r\narm -2.5",
        "section strike 0.25\rat 0\rarm 1\rleg 7\rat 0.5 out_back\rarm -2.5\r",
        "#\n\n\tAT 0 # go\nArm\t+1\xC2\xA0LEG 7,0 \nat ,5 Out_Back\narm -2,5\nSection STRIKE .25",
    };
    for (int32_t i = 0; i < COUNT_OF(forms); i++) {
        assert_is_the_wave(forms[i]);
    }
}

static void names_the_line_and_the_cause(void **state) {
    (void)state;
    static const char *const cases[][2] = {
        {"# nothing\n", "a.clip: it has no keys"},
        {"arm 1", "a.clip:1: arm needs a line such as 'at 0' above it"},
        {"at 0\r\n\r\nram 1", "a.clip:3: a channel must be arm, leg or tail, not 'ram'"},
        {"at 0\narm", "a.clip:2: arm must be a number from -10000 to 10000, not ''"},
        {"at 0\narm 10000.001", "a.clip:2: arm must be a number"},
        {"at 60.001\narm 1", "a.clip:1: the time in seconds must be a number from 0 to 60"},
        {"at 1\narm 1\nat 0.5", "a.clip:3: time goes backward: the one before is 1"},
        {"at 0 wobbly\narm 1", "a.clip:1: 'wobbly' is not an easing"},
        {"section", "a.clip:1: a section needs a name"},
        {"section a 0\nsection A 0", "a.clip:2: there is already a section 'A'"},
        {"\nsection a 2\nat 1\narm 1", "a.clip:2: section 'a' starts after the last key"},
        {"at 0\narm x leg y\nleg z", "not 'x'\na.clip:3: leg must be"},
        {"at x\narm 1\nleg y", "not 'x'\na.clip:3: leg must be"},
    };
    for (int32_t i = 0; i < COUNT_OF(cases); i++) {
        assert_refused(cases[i][0], strlen(cases[i][0]), cases[i][1]);
    }
    assert_refused("\xFF\xFE#\0", 4, "save it as UTF-8");
}

static void refuses_just_past_each_limit(void **state) {
    (void)state;
    char *text = malloc(CLIP_BYTE_LIMIT + 1);
    assert_non_null(text);
    int size = sprintf(text, "at 60\n");
    for (int32_t i = 0; i < CLIP_KEY_LIMIT; i++) {
        size += sprintf(text + size, "arm -10000\n");
    }
    for (int32_t i = 0; i < CLIP_SECTION_LIMIT; i++) {
        size += sprintf(text + size, "section s%d 60\n", (int)i);
    }
    assert_refused(text, (size_t)size + (size_t)sprintf(text + size, "arm 1"),
                   "too many keys for arm");
    assert_refused(text, (size_t)size + (size_t)sprintf(text + size, "section z 0"),
                   "too many sections");
    memset(text + size, '\n', (size_t)(CLIP_BYTE_LIMIT + 1 - size));
    assert_refused(text, CLIP_BYTE_LIMIT + 1, "too large");
    Errors errors = {0};
    Clip clip;
    write_bytes("a.clip", text, CLIP_BYTE_LIMIT);
    assert_true(clip_read("a.clip", &channels, &clip, &errors));
    assert_int_equal(clip.curves[ARM].count, CLIP_KEY_LIMIT);
    clip_free(&clip);
    free(text);
}

static void the_limits_and_the_channels_are_those_of_the_docs(void **state) {
    (void)state;
    assert_true(CLIP_BYTE_LIMIT == 256 * 1024 && CLIP_KEY_LIMIT == 256 && CLIP_SECTION_LIMIT == 8);
    static const char too_long[] = "section abcdefghijklmnopqrstuvwxyz123456 0";
    assert_refused(too_long, strlen(too_long), "a.clip:1: a section needs a name of 1 to 31 bytes");
    write_text("a.clip", "section abcdefghijklmnopqrstuvwxyz12345 0\nat 0\n"
                         "x 1 y 2 lift 3 spin 4 lean 5 head 6 twist 7 narrow 8 arm 9 reach 10\n"
                         "weapon 11 off_arm 12 off_reach 13 grip 14 left_x 15 left_y 16\n"
                         "right_x 17 right_y 18 cloak 19 pain 20 trail 21 spell 22\nat 1");
    static const Channel order[CHANNEL_COUNT] = {
        CHANNEL_X,      CHANNEL_Y,       CHANNEL_LIFT,      CHANNEL_SPIN,  CHANNEL_LEAN,
        CHANNEL_HEAD,   CHANNEL_TWIST,   CHANNEL_NARROW,    CHANNEL_ARM,   CHANNEL_REACH,
        CHANNEL_WEAPON, CHANNEL_OFF_ARM, CHANNEL_OFF_REACH, CHANNEL_GRIP,  CHANNEL_LEFT_X,
        CHANNEL_LEFT_Y, CHANNEL_RIGHT_X, CHANNEL_RIGHT_Y,   CHANNEL_CLOAK, CHANNEL_PAIN,
        CHANNEL_TRAIL,  CHANNEL_SPELL};
    Clip clip;
    assert_true(clip_read("a.clip", &channel_words, &clip, &(Errors){0}));
    for (int32_t i = 0; i < CHANNEL_COUNT; i++) {
        assert_key(&clip.curves[order[i]], 0, (gr_keyframe){0, (float)(i + 1), GR_EASE_LINEAR});
    }
    assert_int_equal(clip.length_us, 0); // an `at` without keys adds nothing
    clip_free(&clip);
}

static void an_easing_lasts_until_the_next_at(void **state) {
    (void)state;
    write_text("a.clip", "at 1 in_quad\narm 1\nleg 2\nat 1\narm 3");
    Clip clip;
    assert_true(clip_read("a.clip", &channels, &clip, &(Errors){0}));
    assert_key(&clip.curves[LEG], 0, (gr_keyframe){1000000, 2.0f, GR_EASE_IN_QUAD});
    assert_key(&clip.curves[ARM], 1, (gr_keyframe){1000000, 3.0f, GR_EASE_LINEAR});
    clip_free(&clip);
}

int main(void) {
    const struct CMUnitTest tests[] = {
        cmocka_unit_test(reads_a_clip_however_it_was_saved),
        cmocka_unit_test(names_the_line_and_the_cause),
        cmocka_unit_test(refuses_just_past_each_limit),
        cmocka_unit_test(the_limits_and_the_channels_are_those_of_the_docs),
        cmocka_unit_test(an_easing_lasts_until_the_next_at),
    };
    return cmocka_run_group_tests(tests, NULL, NULL);
}
