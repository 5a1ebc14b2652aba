// The translations in one of gettext's .mo files, for the whole process. The C library's own lookup
// is not used: it depends on which locales are installed, Windows has none, and Emscripten's
// crashes.
#pragma once

#include "base/basics.h"

// Translates with that file from now on. False if it is missing or damaged, or for NULL, after
// which nothing is translated.
bool catalogue_use(const char *path);
// `message` itself if it has no translation. A translation lasts as long as the process.
const char *catalogue_translate(const char *message) __attribute__((format_arg(1)));
