// Apart from support.h, which the motion library's tests use without the game's headers.
#pragma once

#include "base/geometry.h"
#include "support.h"

static inline void assert_rect(Rect found, Rect wanted) {
    assert_memory_equal(&found, &wanted, sizeof wanted);
}
