#include "view/runes/runes_scene.h"

#include "view/runes/effect_looks.h"
#include "view/runes/parts.h"
#include "view/view.h"

static RunesFrame frame_of(const View *view) {
    const RuneBoard *runes = &view->sim->runes;
    const ShelfRune *held = runes->hovering ? runes_find(runes, runes->hover.id) : NULL;
    const RuneHand *hand = &view->input->runes.hand;
    const bool over_inventory = hand->id != 0 && hand->over_inventory;
    return (RunesFrame){
        .layout = runes_layout(&view->layout, runes),
        .held = held,
        .pointed = held ? NULL : runes_page_pointed(view->input),
        .check = held && !over_inventory ? &runes->hover.check : NULL,
        .by_keys = view->input->device != DEVICE_POINTER,
    };
}

static void follow(View *view, const RunesLayout *layout) {
    const bool at_once = view->input->runes.on_bar || view->context.still ||
                         view_setting(view, SETTING_REDUCED_MOTION);
    eased_to(view->motion, &view->runes.scroll, (float)runes_page_scroll(view->input),
             at_once ? 0 : BRISK_US, GR_EASE_OUT_CUBIC);
    flights_follow(view, layout);
}

static void enter(View *view) {
    eased_set(view->motion, &view->runes.scroll, 0);
    flights_forget(view);
    view->runes.held = 0;
    view->runes.kit_digest = view->sim->runes.kit_digest;
    if (view->sim->runes.gifted) {
        audio_play(view->audio, SOUND_LEVEL_UP);
    }
}

static void leave(View *view) {
    view->runes.fresh_count = 0;
}

bool runes_is_new(const View *view, int32_t id) {
    for (int32_t i = 0; i < view->runes.fresh_count; i++) {
        if (view->runes.fresh[i] == id) {
            return true;
        }
    }
    return false;
}

void runes_mark_new(View *view, int32_t id) {
    RunesView *scene = &view->runes;
    if (id != 0 && scene->fresh_count < RUNE_LIMIT && !runes_is_new(view, id)) {
        scene->fresh[scene->fresh_count++] = id;
    }
}

static void celebrate(View *view, const RunesLayout *layout, const ShelfRune *rune) {
    const RuneGrid *grid = &view->sim->runes.grid;
    const ShapeCells cells = shape_cells(&grid->outline);
    EffectDef def = {.colour = rune_effect_colour(rune->row->effect),
                     .size = layout->tablet.side,
                     .count = 5,
                     .delay_us = QUICK_US / 2};
    for (int32_t i = 0; i < cells.count; i++) {
        if (rune_grid_at(grid, cells.items[i]) == rune->place.id) {
            def.at = rect_middle(lattice_rect(layout->tablet, cells.items[i]));
            def.kind = EFFECT_FLASH;
            effects_add(view, def);
            def.kind = EFFECT_SPARKS;
            effects_add(view, def);
        }
    }
}

static void sound_hand(View *view, const RunesFrame *frame) {
    RunesView *scene = &view->runes;
    const RuneBoard *runes = &view->sim->runes;
    const int32_t held = frame->held ? frame->held->place.id : 0;
    const int32_t pointed = frame->pointed ? frame->pointed->place.id : 0;
    if (held != 0 && held != scene->held) {
        audio_play(view->audio, SOUND_RUNE_LIFT);
    } else if (held != 0 && runes->hover.turns != scene->turns) {
        audio_play(view->audio, SOUND_RUNE_TURN);
    } else if (held != scene->held && runes->kit_digest == scene->kit_digest) {
        audio_play(view->audio,
                   runes->event == RUNE_EVENT_REFUSED ? SOUND_RUNE_REFUSE : SOUND_BACK);
    } else if (held == scene->held && pointed != 0 && pointed != scene->pointed) {
        audio_play(view->audio, SOUND_HOVER);
    }
    scene->held = held;
    scene->turns = runes->hover.turns;
    scene->pointed = pointed;
}

static void observe(View *view) {
    const RuneBoard *runes = &view->sim->runes;
    const RunesFrame frame = frame_of(view);
    follow(view, &frame.layout);
    sound_hand(view, &frame);
    if (view->runes.kit_digest == runes->kit_digest) {
        return;
    }
    view->runes.kit_digest = runes->kit_digest;
    if (runes->event == RUNE_EVENT_PLACED) {
        audio_play(view->audio, SOUND_RUNE_PLACE);
        celebrate(view, &frame.layout, runes_find(runes, runes->event_id));
    } else {
        audio_play(view->audio, runes->event == RUNE_EVENT_UNDONE ? SOUND_UNDO : SOUND_RUNE_LIFT);
    }
}

static void draw(View *view) {
    const RunesFrame frame = frame_of(view);
    follow(view, &frame.layout);
    draw_heading(view, frame.layout.heading, _("Runes"));
    tablet_draw(view, &frame);
    totals_draw(view, &frame);
    inventory_draw(view, &frame);
    advice_draw(view, &frame);
    draw_controls(view);
    flights_draw(view, &frame.layout);
    if (frame.check) {
        tablet_draw_marks(view, &frame);
    }
}

const Scene runes_scene = {
    .enter = enter,
    .leave = leave,
    .observe = observe,
    .draw = draw,
    .draws_controls = true, // under the rune in hand
};

void rune_prize_draw(View *view, Rect box, int32_t id) {
    const ShelfRune *won = runes_find(&view->sim->runes, id);
    if (!won) {
        return; // a reload has taken it out of the table
    }
    Panel face = panel_raised(view);
    face.edge = GOLD;
    canvas_panel(view->canvas, box, face);
    Rect rest = rect_inset(box, px(view, SPACE_SMALL));
    const Rect place = rect_cut_left(&rest, rest.h * 2, px(view, SPACE_MEDIUM));
    const Lattice lattice = lattice_fit(&won->row->shape, place, place.h * 2 / 3);
    const StonePose pose = stone_pose(&won->row->shape, lattice, (Cell){0, 0}, 0);
    stone_draw_glow(view, won->row, pose, 0.5f);
    stone_draw(view, won->row, pose, STONE_LIT);
    canvas_text(view->canvas, rect_cut_top(&rest, rest.h * 55 / 100, 0),
                display_style(view, 28, GOLD, ALIGN_LEFT),
                label_of(_("New rune: %s"), rune_name(won->row)).text);
    canvas_text(view->canvas, rest, text_style(view, TEXT_SMALL, CREAM, ALIGN_LEFT),
                rune_effect_sentence(won->row).text);
}
