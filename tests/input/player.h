// Someone at the keyboard, the mouse and the gamepad, on the title with a screen opened over it.
#pragma once

#include "ui/input.h"

typedef struct Player {
    Sim *sim;
    Input input;
    Command sent;  // the last
    int32_t saves; // times that the screen has asked for one
} Player;

Player *player_create(ScreenId overlay);
void player_destroy(Player *player);

void player_do(Player *player, RawInput raw);
void player_tap(Player *player, Key key);
void player_wait(Player *player, int32_t ticks);
void player_drag(Player *player, Point from, Point to);
// The control must be on the screen.
Control player_control(Player *player, int32_t id);
void player_click(Player *player, int32_t id);
// The one with that label, or else with that icon.
void player_press(Player *player, const char *name);
void player_send(Player *player, Command command);
// As a reload of the file would.
void player_set(Player *player, SettingId id, int32_t value);
int32_t player_setting(const Player *player, SettingId id);

// In windows of each shape: every control is inside the window, none overlaps another, and the
// gamepad's directions lead to each.
void assert_controls_fit(Player *player);
