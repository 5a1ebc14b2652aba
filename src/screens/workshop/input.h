// The designer's tools, behind one button of the title.
#pragma once

#include "ui/input.h"

DialogLayout workshop_layout(const Layout *layout);
