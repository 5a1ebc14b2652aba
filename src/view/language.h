// The language of the game's text, through gettext. Numbers and files never follow it.
#ifndef VIEW_LANGUAGE_H
#define VIEW_LANGUAGE_H

#include "sim/settings.h"

#include <libintl.h>

// Translates text now. Text that is only named here and drawn later is marked N_.
// Give it only marked text: gettext allocates each time that it finds no translation.
#define _(text) gettext(text)

// Takes effect at once, for the whole process.
void language_choose(const char *assets, Language language);

#endif
