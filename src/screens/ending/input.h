// What follows the Journey's last duel.
#pragma once

#include "ui/input.h"

typedef enum EndingRow { ENDING_CAST, ENDING_STORY, ENDING_TALLY, ENDING_BUTTONS } EndingRow;

DialogLayout ending_layout(const Layout *layout);
