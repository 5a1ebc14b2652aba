// Rebinding a key or a button, so that no screen is left with two meanings for one, and the menus
// can always be worked.
#ifndef INPUT_OPTIONS_BINDINGS_H
#define INPUT_OPTIONS_BINDINGS_H

#include "sim/keys.h"
#include "sim/settings.h"

// One device's keys, by Intent.
typedef struct Bindings {
    Key keys[INTENT_COUNT];
} Bindings;

typedef enum Rebinding {
    REBINDING_DONE,
    REBINDING_SWAPPED, // what had the key now has the old one
    REBINDING_TAKEN,   // what had the key now has none, since the old one would clash too
    REBINDING_REFUSED, // the menus need that key, or need this one bound; nothing changed
} Rebinding;

// `first` is SETTING_FIRST_KEY or SETTING_FIRST_BUTTON.
Bindings bindings_of(const Settings *settings, SettingId first);
// The first other intent that has `key` on a screen where `intent` counts, or INTENT_COUNT.
Intent bindings_rival(const Bindings *bindings, Intent intent, Key key);
Rebinding bindings_assign(Bindings *bindings, Intent intent, Key key);

#endif
