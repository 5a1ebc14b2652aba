// Names that come from files, as the player is shown them. Those that ship with the game are
// translated, and a designer's own is given back as it is.
#ifndef VIEW_NAMES_H
#define VIEW_NAMES_H

#include "sim/keys.h"

const char *names_key(Key key);
const char *names_monster(const char *name);
const char *names_rune(const char *name);
// A word of the action tables: a window's type, a state, a direction and so on.
const char *names_table_word(const char *word);

#endif
