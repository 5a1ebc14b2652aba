#include "player.h"

#include "formats/settings_text.h"
#include "screens/screens.h"
#include "support/support.h"

#include <stdlib.h>
#include <string.h>

static void settle(Player *player) {
    Input *input = &player->input;
    for (int32_t i = 0; i < input->commands.count; i++) {
        player->sent = input->commands.items[i];
        sim_apply(player->sim, &player->sent);
        assert_true(settings_check(&player->sim->settings, (FileLocation){"", 0}, &(Errors){0}));
    }
    input->commands.count = 0;
    player->saves += input->requests.save_settings || input->requests.save_carousel;
    input->requests.save_settings = input->requests.save_carousel = false;
    input_follow(input);
    input_list_controls(input);
}

Player *player_create(ScreenId overlay) {
    static const Tables no_tables;
    Player *player = calloc(1, sizeof *player);
    assert_non_null(player);
    SimDef def;
    sim_def_reset(&def);
    def.tables = &no_tables;
    player->sim = sim_create(&def);
    assert_non_null(player->sim);
    input_start(&player->input, player->sim, screen_table);
    input_open_overlay(&player->input, overlay);
    settle(player);
    return player;
}

void player_destroy(Player *player) {
    sim_destroy(player->sim);
    free(player);
}

void player_do(Player *player, RawInput raw) {
    input_handle(&player->input, &raw);
    settle(player);
}

void player_tap(Player *player, Key key) {
    player_do(player, (RawInput){RAW_KEY_DOWN, .key = key});
    player_do(player, (RawInput){RAW_KEY_UP, .key = key});
}

void player_wait(Player *player, int32_t ticks) {
    for (; ticks > 0; ticks--) {
        sim_step(player->sim);
        input_step(&player->input);
        settle(player);
    }
}

void player_drag(Player *player, Point from, Point to) {
    player_do(player, (RawInput){RAW_POINTER_DOWN, .x = from.x, .y = from.y});
    player_do(player, (RawInput){RAW_POINTER_MOVE, .x = to.x, .y = to.y});
    player_do(player, (RawInput){RAW_POINTER_UP, .x = to.x, .y = to.y});
}

Control player_control(Player *player, int32_t id) {
    const Control *control = controls_find(&player->input.controls, id);
    assert_non_null(control);
    return control ? *control : (Control){0};
}

void player_click(Player *player, int32_t id) {
    const Point centre = rect_centre(player_control(player, id).rect);
    player_drag(player, centre, centre);
}

void player_press(Player *player, const char *name) {
    const Controls *controls = &player->input.controls;
    for (const Control *each = controls->items; each < controls->items + controls->count; each++) {
        const char *own = each->label ? each->label : each->icon;
        if (own && strcmp(own, name) == 0) {
            player_click(player, each->id);
            return;
        }
    }
    fail_msg("there is no control '%s'", name);
}

void player_send(Player *player, Command command) {
    input_send(&player->input, command);
    settle(player);
}

void player_set(Player *player, SettingId id, int32_t value) {
    setting_send(&player->input, id, value);
    settle(player);
}

int32_t player_setting(const Player *player, SettingId id) {
    return player->sim->settings.values[id];
}

static bool overlap(Rect a, Rect b) {
    return a.x < b.x + b.w && b.x < a.x + a.w && a.y < b.y + b.h && b.y < a.y + a.h;
}

static void assert_fit_now(const Input *input) {
    const Controls *controls = &input->controls;
    for (int32_t i = 0; i < controls->count; i++) {
        const Rect rect = controls->items[i].rect;
        assert_true(rect.w > 0 && rect.h >= 14);
        assert_true(rect_holds(input->layout.window, (Point){rect.x, rect.y}));
        assert_true(rect_holds(input->layout.window, (Point){rect.x + rect.w, rect.y + rect.h}));
        for (int32_t j = 0; j < i; j++) {
            assert_false(overlap(rect, controls->items[j].rect));
        }
    }
}

static void explore(Player *player, int32_t id, bool seen[CONTROL_CAPACITY]) {
    Controls *controls = &player->input.controls;
    const Control control = player_control(player, id);
    bool *visited = &seen[controls_find(controls, id) - controls->items];
    if (*visited) {
        return;
    }
    *visited = true;
    // Left and right would move a slider or a choice, and open another tab.
    const bool vertical_only = control.kind != CONTROL_BUTTON;
    for (Key key = KEY_PAD_UP; key <= (vertical_only ? KEY_PAD_DOWN : KEY_PAD_RIGHT); key++) {
        controls->focus = id;
        player_tap(player, key);
        explore(player, controls->focus, seen);
    }
}

static void assert_pad_reaches_all(Player *player) {
    const Controls *controls = &player->input.controls;
    bool seen[CONTROL_CAPACITY] = {0};
    explore(player, controls->focus, seen);
    for (int32_t i = 0; i < controls->count; i++) {
        const Control *control = &controls->items[i];
        const bool closed_tab = control->kind == CONTROL_AREA && !control->selected;
        assert_true(seen[i] || closed_tab);
    }
}

void assert_controls_fit(Player *player) {
    const Point sizes[] = {{640, 360},   {360, 640},  {800, 800},
                           {3440, 1440}, {720, 1280}, {1280, 720}};
    for (int32_t i = 0; i < COUNT_OF(sizes); i++) {
        player_do(player, (RawInput){RAW_WINDOW, .x = sizes[i].x, .y = sizes[i].y});
        assert_fit_now(&player->input);
        assert_pad_reaches_all(player);
    }
}
