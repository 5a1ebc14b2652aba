// The language of the game's text, from gettext's catalogues. Numbers and files never follow it.
#pragma once

#include "platform/catalogue.h"
#include "sim/keys.h"
#include "sim/settings.h"

// Translates text now. Text that is only named here and drawn later is marked N_.
#define _(text) catalogue_translate(text)

// Takes effect at once, for the whole process.
void language_choose(const char *assets, Language language);

// Names that come from files, as the player is shown them. Those that ship with the game are
// translated, and a designer's own is given back as it is.

const char *names_key(Key key);
const char *names_monster(const char *name);
// A level's name or its tip.
const char *names_level(const char *text);
const char *names_rune(const char *name);
// A word of the action tables: a window's type, a state, a direction and so on.
const char *names_table_word(const char *word);
