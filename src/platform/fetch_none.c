// For a system on which every asset is installed.
#include "platform/fetch.h"

bool system_fetch(const char *path) {
    (void)path;
    return true;
}
