#include "view/view.h"
#include "screens/screens.h"

#define DECLARE(ID, name) extern const ScreenView name##_screen_view;
SCREENS(DECLARE)

static const ScreenView none = {0};

#define ENTRY(ID, name) [SCREEN_##ID] = &name##_screen_view,
const ScreenView *const screen_view_table[SCREEN_COUNT] = {[SCREEN_NONE] = &none, SCREENS(ENTRY)};
