// What the runes on the tablet add up to, and what they would if the held one were let go.
#include "view/runes/parts.h"

#include "view/runes/effect_looks.h"
#include "view/view.h"

enum { ROW_HEIGHT_MAX = 36, ROW_HEIGHT_MIN = 28 };

static RuneTotals totals_to_come(const View *view, const RunesFrame *frame) {
    const RuneBoard *runes = &view->sim->runes;
    const ShelfRune *held = frame->held;
    if (!held || frame->check || !held->place.placed) {
        return held ? runes->hover.totals : runes->totals;
    }
    RuneTotals without = runes->totals;
    without.amounts[held->row->effect] -= held->row->amount;
    return without;
}

// Whether letting go now would change anything. If not, the totals are only what might be.
static bool would_change(const RunesFrame *frame) {
    return frame->check ? frame->check->answer != RUNE_OUTSIDE
                        : frame->held && frame->held->place.placed;
}

static void draw_row(View *view, Rect row, RuneEffect effect, int32_t now, int32_t to_come,
                     bool sure) {
    const bool active = now != 0 || to_come != 0;
    Colour colour = active ? CREAM : colour_mix(MIST, PANEL, 0.35f);
    Label value = label_of("+%s", rune_effect_amount(effect, now).text);
    if (to_come != now) {
        colour = !sure ? MIST : to_come > now ? GOOD : DANGER;
        value = label_of("%s → %s", now ? rune_effect_amount(effect, now).text : "0",
                         to_come ? rune_effect_amount(effect, to_come).text : "0");
        canvas_panel(view->canvas, rect_inset(row, 1),
                     (Panel){.top = colour_with_opacity(colour, 0.16f), .radius = row.h / 4});
    }
    const int32_t gap = px(view, 6);
    const int32_t size = min_i32(row.h - 2, px(view, 22));
    row = rect_inset_sides(row, gap);
    rune_effect_draw_glyph(view, effect, rect_middle(rect_cut_left(&row, size, gap)), size,
                           active ? 0 : 0.6f);
    if (active) {
        const TextStyle style = text_style(view, TEXT_SMALL, colour, ALIGN_RIGHT);
        const int32_t width = canvas_text_width(view->canvas, style, value.text);
        canvas_text(view->canvas, rect_cut_right(&row, min_i32(width, row.w * 6 / 10), gap), style,
                    value.text);
    }
    canvas_text(view->canvas, row, text_style(view, TEXT_SMALL, colour, ALIGN_LEFT),
                rune_effect_name(effect));
}

static void draw_fullness(View *view, Rect box) {
    const RuneGrid *grid = &view->sim->runes.grid;
    const ShapeCells cells = shape_cells(&grid->outline);
    int32_t used = 0;
    for (int32_t i = 0; i < cells.count; i++) {
        used += rune_grid_at(grid, cells.items[i]) != 0;
    }
    draw_meter(view, rect_cut_bottom(&box, px(view, 12), 0), (float)used / (float)cells.count,
               used == cells.count ? GOOD : GOLD);
    canvas_text(view->canvas, box, text_style(view, TEXT_SMALL, MIST, ALIGN_CENTRE),
                label_of(_("%d of %d cells"), (int)used, (int)cells.count).text);
}

void totals_draw(View *view, const RunesFrame *frame) {
    const int32_t *now = view->sim->runes.totals.amounts;
    const RuneTotals to_come = totals_to_come(view, frame);
    canvas_panel(view->canvas, frame->layout.totals, panel_raised(view));
    Rect rest = rect_inset(frame->layout.totals, px(view, 10));
    draw_fullness(view, rect_cut_bottom(&rest, px(view, 40), px(view, SPACE_TINY)));

    // Where there is no room for every effect, only those in play are listed.
    const bool roomy = rest.h >= RUNE_EFFECT_COUNT * px(view, ROW_HEIGHT_MIN);
    RuneEffect listed[RUNE_EFFECT_COUNT];
    int32_t count = 0;
    for (int32_t i = 0; i < RUNE_EFFECT_COUNT; i++) {
        const RuneEffect effect = (RuneEffect)((RUNE_DAMAGE + i) % RUNE_EFFECT_COUNT); // gems last
        if (roomy || effect >= RUNE_DAMAGE || now[effect] != 0 || to_come.amounts[effect] != 0) {
            listed[count++] = effect;
        }
    }
    const int32_t height = min_i32(rest.h / count, px(view, ROW_HEIGHT_MAX));
    for (int32_t i = 0; i < count; i++) {
        draw_row(view, rect_cut_top(&rest, height, 0), listed[i], now[listed[i]],
                 to_come.amounts[listed[i]], would_change(frame));
    }
}
