#include "screens/screens.h"

#define DECLARE(ID, name) extern const Screen name##_screen;
SCREENS(DECLARE)

static const Screen none = {0};

#define ENTRY(ID, name) [SCREEN_##ID] = &name##_screen,
const Screen *const screen_table[SCREEN_COUNT] = {[SCREEN_NONE] = &none, SCREENS(ENTRY)};
