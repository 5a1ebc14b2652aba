// The top ten of Blitz. Choosing a row asks to watch that round.
#pragma once

#include "sim/settings.h"
#include "ui/input.h"

// A row's control has its rank as its id. The button beneath them comes after the last.
enum { SCORE_ROWS = 10 };

typedef struct ScoresInput {
    int32_t list; // which kind of board has its list shown
} ScoresInput;

#define scores_input(input) INPUT_STATE(ScoresInput, input, SCREEN_SCORES)

DialogLayout scores_layout(const Layout *layout);
// Each kind of board that has been played has a list. The first is that of the round just played,
// or else of the settings.
int32_t scores_list_count(const Input *input);
BoardKind scores_shown_board(const Input *input);
