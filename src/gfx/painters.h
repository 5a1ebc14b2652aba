// Painting a frame's damage in software, on several cores when it is much work.
#pragma once

#include "gfx/software.h"

// The damage has at least one area.
void painters_paint(Target target, const DrawList *list, const Damage *damage);
