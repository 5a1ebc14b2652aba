#include "screens/help/input.h"

#include "formats/level_file.h"

const Topic help_topics[CHAPTER_COUNT][TOPIC_CAPACITY] = {
    [CHAPTER_GEMS] =
        {
            {N_("Three"),
             N_("Swap two neighbours to line up three of a colour. Gems fall into the gap, and may "
                "match again."),
             .rows = {". . . f . . .", ". . f . f . ."}},
            {N_("Line gem"),
             N_("Four in a line make a line gem. Match it, and it clears its row or its column."),
             .rows = {". . . f . . .", ". f f . f . .", ". . . f . . .", ". . . . f . ."},
             .more_moves = 1},
            {N_("Bomb"),
             N_("An L or a T makes a bomb. Match it, and it clears the eight gems around it."),
             .rows = {". . . f . . .", ". . f . f . .", ". . . f . . .", ". . f f . . .",
                      ". . . . f . ."},
             .more_moves = 1},
            {N_("Prism"),
             N_("Five in a line make a prism. Swap it with any gem to clear every gem of that "
                "colour."),
             .rows = {". . . f . . .", ". f f . f f ."}, .more_moves = 1},
        },
    [CHAPTER_PAIRS] =
        {
            {N_("Line + line"),
             N_("Two specials need no match: just swap them. Two line gems clear a row and a "
                "column."),
             .rows = {". . . f- . . .", ". . . g| . . ."}},
            {N_("Line + bomb"), N_("A line gem and a bomb clear three rows and three columns."),
             .rows = {". . . f- . . .", ". . . g* . . ."}},
            {N_("Bomb + bomb"), N_("Two bombs clear a square of five by five."),
             .rows = {". . . f* . . .", ". . . g* . . ."}},
            {N_("Prism + line"),
             N_("Every gem of the line gem's colour becomes a line gem, and goes off."),
             .rows = {". . . ? . . .", ". . . e- . . ."}},
            {N_("Prism + bomb"), N_("Every gem of the bomb's colour becomes a bomb, and goes off."),
             .rows = {". . . ? . . .", ". . . a* . . ."}},
            {N_("Prism + prism"), N_("Two prisms clear the whole board."),
             .rows = {". . . ? . . .", ". . . ? . . ."}},
        },
    [CHAPTER_BLOCKERS] =
        {
            {N_("Ice"),
             N_("Clear a gem that stands on ice to break a layer of it. Thick ice takes two."),
             .rows = {". . . f . . .", ". .~ f~ .~~ f~ .~ .", ". .~ .~ .~ .~ .~ ."}},
            {N_("Crates"),
             N_("A match beside a crate, or a blast through it, breaks one of its layers."),
             .rows = {". . . f . . .", ". . f . f . .", ". . x1 x2 x3 . ."}},
            {N_("Chains"),
             N_("A chained gem cannot move. Match it where it stands to set it free."),
             .rows = {". . . f . . .", ". . @f . @f . ."}},
            {N_("Keys"),
             N_("Clear the gems beneath a key to bring it to the bottom. No blast harms it."),
             .rows = {". . . f . . .", ". . . k . . .", ". . . f . . .", ". . . f . . .",
                      ". . . _ . . ."}},
        },
    [CHAPTER_BLITZ] =
        {
            {N_("Multiplier"),
             N_("Each four, five, L or T that you make raises the multiplier, up to ×9, for the "
                "rest of the round."),
             .rows = {". . . f . . .", ". f f . f . g", ". . . . . . g", ". . g . . g .",
                      "g g . g . . g"},
             .more_moves = 1},
            {N_("Combo"),
             N_("Match again within three seconds to build a combo. Each step adds a tenth to your "
                "points, up to a half."),
             .rows = {". . . f . . .", ". . f . f . ."}, .more_moves = 4, "bolt"},
            {N_("Fever"),
             N_("Fours and fives fill Fever. For six seconds, each match bursts the gems beside it "
                "and the multiplier is one higher."),
             .rows = {". . . f . . .", ". f f . f . g", ". . . . . . g", ". . g . . g .",
                      "g g . g . . g"},
             .more_moves = 4, "flame"},
            {N_("Bomb meter"),
             N_("Every gem that you clear fills this meter. At a hundred, a bomb falls onto the "
                "board."),
             .rows = {". . . f . . .", ". . f . f . ."}, .more_moves = 2, "bomb", 92},
        },
};

Match topic_deal(const Topic *topic) {
    enum { ROWS_ABOVE = 2, SEED = 3 }; // with which no chance move upstages a topic's own
    LevelReader reader = {0};
    for (int32_t row = -ROWS_ABOVE; row < TOPIC_ROWS; row++) {
        char line[64];
        snprintf(line, sizeof line, "row %s",
                 row >= 0 && topic->rows[row] ? topic->rows[row] : ". . . . . . .");
        level_read_line(&reader, line, (FileLocation){topic->name, row}, &(Errors){0});
    }
    reader.level.start.rules.calm_step = 1;
    return level_deal(&reader.level, SEED);
}

Swap topic_move(const Sim *sim) {
    return sim->round.started ? round_best_hint(sim).swap : (Swap){{2, 3}, {3, 3}};
}

enum {
    FIRST_CHAPTER = 1,
    FIRST_TOPIC = FIRST_CHAPTER + CHAPTER_COUNT,
    BUTTON_BACK = FIRST_TOPIC + TOPIC_CAPACITY
};
enum { ROW_HEIGHT = 42 };

static int32_t topic_columns(const Layout *layout) {
    return layout->portrait ? 3 : 2;
}

HelpLayout help_layout(const Layout *layout) {
    const bool portrait = layout->portrait;
    const int32_t gap = layout_px(layout, portrait ? SPACE_SMALL : SPACE_MEDIUM);
    Rect rest = portrait ? layout_centred(layout, PORTRAIT_WIDTH - 32, PORTRAIT_HEIGHT - 24)
                         : layout_centred(layout, 1110, 600);
    HelpLayout help;
    if (!portrait) {
        help.board = rect_cut_left(&rest, rest.h, 2 * gap);
    }
    help.heading = rect_cut_top(&rest, layout_px(layout, 68), gap);
    help.chapters =
        rect_cut_top(&rest, layout_px(layout, ROW_HEIGHT), layout_px(layout, SPACE_MEDIUM));
    help.topics = rect_cut_top(
        &rest, TOPIC_CAPACITY / topic_columns(layout) * layout_px(layout, ROW_HEIGHT + SPACE_SMALL),
        gap / 2);
    help.back = rect_cut_bottom(&rest, layout_px(layout, BUTTON_HEIGHT), gap);
    help.text = portrait ? rect_cut_bottom(&rest, layout_px(layout, 124), gap) : rest;
    if (portrait) {
        help.board = rect_around(rect_centre(rest), rest.h, rest.h);
    }
    return help;
}

static Rect board_area(const Layout *layout) {
    return help_layout(layout).board;
}

static void list_controls(Input *input) {
    static const char *const chapters[CHAPTER_COUNT] = {N_("Gems"), N_("Pairs"), N_("Blockers"),
                                                        N_("Blitz")};
    const HelpInput *state = help_input(input);
    const int32_t gap = layout_px(&input->layout, SPACE_SMALL);
    const int32_t columns = topic_columns(&input->layout);
    HelpLayout help = help_layout(&input->layout);
    for (int32_t i = 0; i < CHAPTER_COUNT; i++) {
        controls_add(
            &input->controls,
            (Control){FIRST_CHAPTER + i, .rect = rect_column(help.chapters, i, CHAPTER_COUNT, gap),
                      .label = chapters[i], .selected = i == (int32_t)state->chapter, .value = i});
    }
    Rect row = {0};
    for (int32_t i = 0; i < TOPIC_CAPACITY && help_topics[state->chapter][i].name; i++) {
        row = i % columns ? row
                          : rect_cut_top(&help.topics, layout_px(&input->layout, ROW_HEIGHT), gap);
        controls_add(&input->controls,
                     (Control){FIRST_TOPIC + i, .rect = rect_column(row, i % columns, columns, gap),
                               .label = help_topics[state->chapter][i].name,
                               .icon = i == state->topic ? "eye" : NULL,
                               .selected = i == state->topic, .value = i});
    }
    controls_add(&input->controls,
                 (Control){BUTTON_BACK, .rect = help.back, .label = N_("Back"), .icon = "back"});
}

static void use(Input *input, int32_t control, int32_t value) {
    if (control == BUTTON_BACK) {
        input_close_overlay(input);
    } else if (control >= FIRST_TOPIC) {
        help_input(input)->topic = value;
    } else {
        *help_input(input) = (HelpInput){.chapter = (Chapter)value};
    }
}

const Screen help_screen = {
    .state_size = sizeof(HelpInput),
    .is_overlay = true,
    .board_area = board_area,
    .list_controls = list_controls,
    .use = use,
};
