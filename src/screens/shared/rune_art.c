#include "screens/shared/rune_art.h"

#include "base/text.h"
#include "view/language.h"

#include <math.h>

typedef struct RuneEffectStyle {
    const char *name;
    const char *glyph;
    Colour colour; // not for the gems, which have their own
} RuneEffectStyle;

static const RuneEffectStyle styles[RUNE_EFFECT_COUNT] = {
    [RUNE_RUBY_DAMAGE] = {N_("Ruby"), "gems/a", {0}},
    [RUNE_AMBER_DAMAGE] = {N_("Amber"), "gems/b", {0}},
    [RUNE_CITRINE_DAMAGE] = {N_("Citrine"), "gems/c", {0}},
    [RUNE_EMERALD_DAMAGE] = {N_("Emerald"), "gems/d", {0}},
    [RUNE_SAPPHIRE_DAMAGE] = {N_("Sapphire"), "gems/e", {0}},
    [RUNE_AMETHYST_DAMAGE] = {N_("Amethyst"), "gems/f", {0}},
    [RUNE_PEARL_DAMAGE] = {N_("Pearl"), "gems/g", {0}},
    [RUNE_DAMAGE] = {N_("Damage"), "icons/swords", {0xff, 0x8f, 0x6b, 0xff}},
    [RUNE_HEALTH] = {N_("Health"), "icons/heart", {0xff, 0x86, 0xbb, 0xff}},
    [RUNE_STAMINA] = {N_("Stamina"), "icons/stamina", {0xb2, 0xe4, 0x57, 0xff}},
    [RUNE_STAMINA_REGEN] = {N_("Recovery"), "icons/lotus", {0x4b, 0xe0, 0xdc, 0xff}},
    [RUNE_INVINCIBLE] = {N_("Dodge"), "icons/boot", {0x9b, 0xa6, 0xff, 0xff}},
    [RUNE_PARRY] = {N_("Parry"), "icons/shield", {0xe3, 0xc2, 0x8a, 0xff}},
};

Colour rune_effect_colour(RuneEffect effect) {
    return effect < RUNE_DAMAGE ? gem_colour((int32_t)effect) : styles[effect].colour;
}

void rune_effect_draw_glyph(const View *view, RuneEffect effect, Vec at, int32_t size, float fade) {
    const Colour tint =
        effect < RUNE_DAMAGE ? WHITE : colour_mix(rune_effect_colour(effect), WHITE, 0.45f);
    canvas_art(view->canvas, styles[effect].glyph, size, size,
               (Pose){.at = at, .fade = fade, .tint = tint});
}

const char *rune_effect_name(RuneEffect effect) {
    return _(styles[effect].name);
}

Label rune_effect_amount(RuneEffect effect, int32_t amount) {
    const NumberText number = text_from_decimal(amount, MILLI_DECIMALS);
    if (effect >= RUNE_INVINCIBLE) {
        return label_of(_("%s ms"), label_number(amount).text);
    }
    if (effect == RUNE_STAMINA_REGEN) {
        return label_of(_("%s/s"), number.text);
    }
    return label_of("%s%s", number.text, effect <= RUNE_DAMAGE ? "%" : "");
}

Label rune_effect_summary(const RuneRow *rune) {
    return label_of("%s +%s", rune_effect_name(rune->effect),
                    rune_effect_amount(rune->effect, rune->amount).text);
}

Label rune_effect_sentence(const RuneRow *rune) {
    const Label amount = rune_effect_amount(rune->effect, rune->amount);
    switch (rune->effect) {
    case RUNE_DAMAGE: return label_of(_("Every strike deals %s more damage."), amount.text);
    case RUNE_HEALTH: return label_of(_("The hero has %s more health."), amount.text);
    case RUNE_STAMINA: return label_of(_("The hero has %s more stamina."), amount.text);
    case RUNE_STAMINA_REGEN: return label_of(_("Stamina returns %s faster."), amount.text);
    case RUNE_INVINCIBLE: return label_of(_("A dodge is invincible for %s longer."), amount.text);
    case RUNE_PARRY: return label_of(_("There is %s more time to parry."), amount.text);
    default:
        return label_of(_("%s matches deal %s more damage."), rune_effect_name(rune->effect),
                        amount.text);
    }
}

const char *rune_name(const RuneRow *rune) {
    return rune->name[0] ? names_rune(rune->name) : rune_effect_name(rune->effect);
}

enum { STAVE_COUNT = 5, QUARTER_DEGREES = 90 };

StonePose stone_pose(const Shape *shape, CellGrid grid, Cell corner, int32_t turns) {
    const bool sideways = turns % 2 == 1;
    Rect box = cell_grid_rect(grid, corner);
    box.w *= sideways ? shape->rows : shape->columns;
    box.h *= sideways ? shape->columns : shape->rows;
    return (StonePose){rect_middle(box), (float)grid.side, (float)(turns * QUARTER_DEGREES)};
}

// `row` and `column` may lie between cells. Whole pixels keep the blocks and the bars in line.
static Vec place_of(const Shape *shape, StonePose pose, float row, float column) {
    const float radians = pose.degrees * RADIANS_PER_DEGREE;
    const float x = (column - (float)(shape->columns - 1) / 2) * pose.side;
    const float y = (row - (float)(shape->rows - 1) / 2) * pose.side;
    return (Vec){roundf(pose.at.x + x * cosf(radians) - y * sinf(radians)),
                 roundf(pose.at.y + x * sinf(radians) + y * cosf(radians))};
}

static Vec middle_of(const Shape *shape, StonePose pose, Cell cell) {
    return place_of(shape, pose, (float)cell.row, (float)cell.column);
}

static int32_t even_pixels(StonePose pose, float cells) {
    return max_i32(2, 2 * (int32_t)lroundf(pose.side * cells / 2));
}

// To the neighbours on the right and below, and over the gap in the middle of a square of four.
static void draw_joins(const View *view, const Shape *shape, StonePose pose, Cell cell, float width,
                       Colour colour) {
    const Cell right = {cell.row, cell.column + 1};
    const Cell below = {cell.row + 1, cell.column};
    const Vec from = middle_of(shape, pose, cell);
    if (shape_has(shape, right)) {
        canvas_line(view->canvas, from, middle_of(shape, pose, right), width, colour);
    }
    if (shape_has(shape, below)) {
        canvas_line(view->canvas, from, middle_of(shape, pose, below), width, colour);
    }
    if (width < pose.side && shape_has(shape, right) && shape_has(shape, below) &&
        shape_has(shape, (Cell){below.row, right.column})) {
        const float between = (float)cell.row + 0.5f;
        canvas_line(view->canvas, place_of(shape, pose, between, (float)cell.column),
                    place_of(shape, pose, between, (float)right.column), pose.side, colour);
    }
}

void stone_draw_layers(const View *view, const Shape *shape, StonePose pose,
                       const StoneLayer *layers, int32_t count) {
    const ShapeCells cells = shape_cells(shape);
    for (const StoneLayer *layer = layers; layer < layers + count; layer++) {
        const int32_t size = even_pixels(pose, layer->girth);
        StonePose dropped = pose;
        dropped.at.y += copysignf(ceilf(fabsf(layer->drop) * pose.side), layer->drop);
        for (int32_t i = 0; i < cells.count; i++) {
            canvas_art(view->canvas, "runes/block", size, size,
                       (Pose){.at = middle_of(shape, dropped, cells.items[i]),
                              .degrees = fmodf(pose.degrees, QUARTER_DEGREES),
                              .tint = layer->colour});
            draw_joins(view, shape, dropped, cells.items[i], (float)size, layer->colour);
        }
    }
}

void stone_draw_glow(const View *view, const RuneRow *rune, StonePose pose, float strength) {
    const ShapeCells cells = shape_cells(&rune->shape);
    for (int32_t i = 0; i < cells.count; i++) {
        draw_glow(view, even_pixels(pose, 1.9f),
                  (Pose){.at = middle_of(&rune->shape, pose, cells.items[i]),
                         .fade = 1 - strength,
                         .tint = rune_effect_colour(rune->effect)});
    }
}

// The effect's glyph at its heart, and a stave on each other cell. They stay upright as it turns.
static void draw_marks(const View *view, const RuneRow *rune, StonePose pose, float girth,
                       float light) {
    const Colour colour = rune_effect_colour(rune->effect);
    const ShapeCells cells = shape_cells(&rune->shape);
    const Cell heart = shape_heart(&rune->shape);
    const int32_t field = even_pixels(pose, girth * 0.76f);
    const int32_t size = even_pixels(pose, girth * 0.46f);
    for (int32_t i = 0; i < cells.count; i++) {
        const Vec at = middle_of(&rune->shape, pose, cells.items[i]);
        canvas_art(view->canvas, "runes/grain", field, field,
                   (Pose){.at = at,
                          .degrees = fmodf(pose.degrees, QUARTER_DEGREES),
                          .mirror = i % 2 == 1,
                          .flip = i % 3 == 1});
        draw_glow(view, even_pixels(pose, girth * 0.95f),
                  (Pose){.at = at, .fade = 1 - light * 0.55f, .tint = colour});
        if (cell_equal(cells.items[i], heart)) {
            rune_effect_draw_glyph(view, rune->effect, at, even_pixels(pose, girth * 0.66f),
                                   light > 0 ? 0 : 0.5f);
            continue;
        }
        const int32_t stave = (rune->head.id % STAVE_COUNT + 2 * i) % STAVE_COUNT;
        canvas_art(view->canvas, label_of("runes/stave_%d", (int)stave).text, size, size,
                   (Pose){.at = at,
                          .fade = light > 0 ? 0 : 0.6f,
                          .tint = colour_mix(colour, WHITE, light * 0.75f)});
    }
}

static void draw_hollow(const View *view, const RuneRow *rune, StonePose pose) {
    const StoneLayer layers[] = {
        {0.88f, 0, colour_mix(rune_effect_colour(rune->effect), INDIGO, 0.6f)},
        {0.76f, 0, colour_mix(rune_effect_colour(rune->effect), NIGHT, 0.94f)},
    };
    stone_draw_layers(view, &rune->shape, pose, layers, COUNT_OF(layers));
}

void stone_draw(const View *view, const RuneRow *rune, StonePose pose, StoneStyle style) {
    if (style == STONE_HOLLOW) {
        draw_hollow(view, rune, pose);
        return;
    }
    const float girth = style == STONE_HELD ? 0.56f : 0.92f;
    const float light = style == STONE_DULL ? 0 : style == STONE_PLAIN ? 0.6f : 1;
    const Colour own = rune_effect_colour(rune->effect);
    const Colour colour = style == STONE_DULL ? colour_mix(own, COLOUR(0x4a4560), 0.7f) : own;
    const Colour rim = colour_mix(colour, RAISED, 0.5f - 0.4f * light);
    const StoneLayer layers[] = {
        {girth, 0.05f, colour_mix(colour, NIGHT, 0.72f)},
        {girth, -0.035f, colour_mix(rim, WHITE, 0.55f)},
        {girth, -0.01f, rim},
        {girth * 0.82f, 0.005f, colour_mix(rim, WHITE, 0.35f)},
        {girth * 0.82f, -0.025f, colour_mix(colour, NIGHT, 0.9f)},
        {girth * 0.76f, 0, colour_mix(colour, NIGHT, 0.74f)},
    };
    stone_draw_layers(view, &rune->shape, pose, layers, COUNT_OF(layers));
    draw_marks(view, rune, pose, girth, light);
}
