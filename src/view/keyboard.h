// Keys are bound by position, and shown by what the player's own keyboard has written there.
#pragma once

#include "formats/raw_input.h"

// As key_name, which it gives for a mark that the fonts cannot draw, and where there is no window.
const char *keyboard_mark(Key key);
