// The line under the tablet, and the prompts for the keys that do something now.
#include "view/runes/parts.h"

#include "view/names.h"
#include "view/runes/effect_looks.h"
#include "view/view.h"

enum { PROMPT_COUNT = 4 };

typedef struct Prompt {
    Label key;
    const char *deed;
} Prompt;

typedef struct Status {
    Label text;
    Colour colour;
} Status;

static Status status_of_check(const RuneBoard *runes, const RuneCheck *check) {
    if (check->answer == RUNE_OUTSIDE) {
        return (Status){label_of("%s", _("It does not fit here.")), DANGER};
    }
    if (check->answer == RUNE_VALID) {
        return (Status){label_of("%s", _("It fits.")), GOOD};
    }
    if (check->affected_count > 1) {
        return (Status){
            label_of(_("%d runes will go back to the inventory."), (int)check->affected_count),
            FLAME};
    }
    return (Status){label_of(_("%s will go back to the inventory."),
                             rune_name(runes_find(runes, check->affected[0])->row)),
                    FLAME};
}

static Status status_of(const View *view, const RunesFrame *frame) {
    const RuneBoard *runes = &view->sim->runes;
    const ShelfRune *rune = frame->held ? frame->held : frame->pointed;
    if (frame->check && frame->check->covered.rows > 0) {
        return status_of_check(runes, frame->check);
    }
    if (frame->held && !frame->check && frame->held->place.placed) {
        return (Status){label_of("%s", _("Let go here to take it off the tablet.")), CREAM};
    }
    if (rune) {
        return (Status){rune_effect_sentence(rune->row), CREAM};
    }
    if (runes->gifted && runes->placed_count == 0) {
        return (Status){label_of("%s", _("A gift to begin with: fit these onto the tablet.")),
                        GOLD};
    }
    return (Status){label_of("%s", _("Runes on the tablet strengthen you in duels.")), MIST};
}

static Prompt prompt_of(const char *key, const char *deed) {
    return (Prompt){label_of("%s", key), deed};
}

static void list_prompts(const View *view, const RunesFrame *frame, Prompt prompts[PROMPT_COUNT]) {
    const bool keys = frame->by_keys;
    const char *confirm = label_binding(view, INTENT_CONFIRM);
    const char *turn = label_binding(view, INTENT_TURN_RUNE);
    const char *remove = label_binding(view, INTENT_REMOVE_RUNE);
    if (frame->held) {
        prompts[0] = prompt_of(keys ? confirm : _("Drop"), _("Place"));
        prompts[1] = (Prompt){label_of(keys ? "%s" : _("%s or wheel"), turn), _("Turn")};
        prompts[2] = prompt_of(remove, _("Remove"));
        prompts[3] = prompt_of(label_binding(view, INTENT_BACK), _("Put back"));
        return;
    }
    const Key next = view->input->device == DEVICE_PAD ? KEY_PAD_LEFT_SHOULDER : KEY_TAB;
    prompts[0] = prompt_of(keys ? confirm : _("Drag"), _("Pick up"));
    prompts[1] = prompt_of(keys ? remove : _("Right click"), _("Remove"));
    prompts[2] = prompt_of(label_binding(view, INTENT_UNDO), _("Undo"));
    prompts[3] =
        keys ? prompt_of(names_key(next), _("Next area")) : prompt_of(_("Wheel"), _("Scroll"));
}

// The key's cap and its deed, together in the middle of `box`.
static void draw_prompt(View *view, Rect box, Prompt prompt) {
    const TextStyle key = text_style(view, 15, GOLD, ALIGN_CENTRE);
    const TextStyle deed = text_style(view, TEXT_SMALL, MIST, ALIGN_LEFT);
    const int32_t gap = px(view, SPACE_SMALL);
    const int32_t cap_width =
        min_i32(canvas_text_width(view->canvas, key, prompt.key.text) + 2 * gap, box.w * 55 / 100);
    const int32_t width = cap_width + gap + canvas_text_width(view->canvas, deed, prompt.deed);
    Rect rest = rect_around(rect_centre(box), min_i32(width, box.w), px(view, 26));
    const Rect cap = rect_cut_left(&rest, cap_width, gap);
    Panel face = panel_sunk(view);
    face.radius = px(view, 6);
    canvas_panel(view->canvas, cap, face);
    canvas_text(view->canvas, rect_inset(cap, px(view, 2)), key, prompt.key.text);
    canvas_text(view->canvas, rest, deed, prompt.deed);
}

void advice_draw(View *view, const RunesFrame *frame) {
    const Status status = status_of(view, frame);
    TextStyle style = text_style(view, TEXT_BODY, status.colour, ALIGN_CENTRE);
    style.wrap = true;
    canvas_text(view->canvas, frame->layout.status, style, status.text.text);

    Prompt prompts[PROMPT_COUNT];
    list_prompts(view, frame, prompts);
    Rect row = frame->layout.prompts;
    row = rect_around(rect_centre(row), min_i32(row.w, px(view, 800)), row.h);
    for (int32_t i = 0; i < PROMPT_COUNT; i++) {
        draw_prompt(view, rect_column(row, i, PROMPT_COUNT, px(view, SPACE_TINY)), prompts[i]);
    }
}
