// In a browser, the large assets stay on the server until they are needed.
#pragma once

#include <stdbool.h>

// Whether the file is here, whole. If not, it is sent for: ask again in a later frame.
bool system_fetch(const char *path);
