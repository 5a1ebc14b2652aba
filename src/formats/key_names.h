// The names of keys and buttons in settings and replays. A key has SDL's name for its position.
#ifndef FORMATS_KEY_NAMES_H
#define FORMATS_KEY_NAMES_H

#include "base/basics.h"
#include "sim/keys.h"

// NULL for a key that has no name, and so can be neither bound nor recorded. KEY_NONE is "none".
const char *key_name(Key key);
// Ignores letter case, spaces and underscores.
bool key_from_name(const char *name, Key *key);

bool key_is_on_keyboard(Key key);
bool key_is_on_pad(Key key);

#endif
