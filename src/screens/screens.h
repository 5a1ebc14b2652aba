// The descriptors of everything in SCREENS (ui/screen.h), for `input_start` and `view_create`.
#pragma once

#include "ui/screen.h"

typedef struct ScreenView ScreenView;

// By ScreenId. Only a program that draws can link the second.
extern const Screen *const screen_table[SCREEN_COUNT];
extern const ScreenView *const screen_view_table[SCREEN_COUNT];
