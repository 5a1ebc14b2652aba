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
    [RUNE_CROSSFIRE] = {N_("Crossfire"), "icons/cross", {0xff, 0xd7, 0x5e, 0xff}},
    [RUNE_WIDE_BOMBS] = {N_("Wide bombs"), "icons/bomb", {0xff, 0x9a, 0x4d, 0xff}},
    [RUNE_PARRY_BOMB] = {N_("Parry bomb"), "icons/bomb", {0xe3, 0xc2, 0x8a, 0xff}},
    [RUNE_DODGE_LINE] = {N_("Dodge line"), "icons/bolt", {0x9b, 0xa6, 0xff, 0xff}},
    [RUNE_OPENING_PRISM] = {N_("Opening prism"), "icons/gems", {0xf0, 0xa8, 0xff, 0xff}},
    [RUNE_OPENING_SHIELD] = {N_("Opening shield"), "icons/shield", {0x9f, 0xe4, 0xff, 0xff}},
    [RUNE_THORNS] = {N_("Thorns"), "icons/star", {0x7f, 0xd0, 0x6a, 0xff}},
    [RUNE_LEECH] = {N_("Leech"), "icons/heart", {0xe0, 0x56, 0x7a, 0xff}},
    [RUNE_REVIVE] = {N_("Revival"), "icons/flame", {0xff, 0xb3, 0x5c, 0xff}},
    [RUNE_CASCADE_STUN] = {N_("Cascade stun"), "icons/warning", {0xc8, 0xe0, 0xff, 0xff}},
    [RUNE_WARD] = {N_("Ward"), "icons/eye", {0xc7, 0x9b, 0xff, 0xff}},
    [RUNE_FURY] = {N_("Fury"), "icons/flame", {0xff, 0x5d, 0x6c, 0xff}},
    [RUNE_AMPLIFY] = {N_("Amplify"), "icons/rune", {0xff, 0xf4, 0xdc, 0xff}},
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
    if (effect == RUNE_INVINCIBLE || effect == RUNE_PARRY) {
        return label_of(_("%s ms"), label_number(amount).text);
    }
    if (effect == RUNE_STAMINA_REGEN) {
        return label_of(_("%s/s"), number.text);
    }
    const bool percent = effect <= RUNE_DAMAGE || effect == RUNE_THORNS || effect == RUNE_LEECH ||
                         effect == RUNE_AMPLIFY;
    return label_of("%s%s", number.text, percent ? "%" : "");
}

Label rune_effect_summary(const RuneRow *rune) {
    if (rune->effect >= RUNE_FIRST_RULE) {
        return label_of("%s", rune_effect_name(rune->effect));
    }
    if (rune->amount == 0 && rune->per_touch > 0) {
        return label_of(_("%s by touch"), rune_effect_name(rune->effect));
    }
    return label_of("%s +%s", rune_effect_name(rune->effect),
                    rune_effect_amount(rune->effect, rune->amount).text);
}

static Label plain_sentence(const RuneRow *rune) {
    const Label amount = rune_effect_amount(rune->effect, rune->amount);
    const bool one = rune->amount == MILLI;
    switch (rune->effect) {
    case RUNE_DAMAGE: return label_of(_("Every strike deals %s more damage."), amount.text);
    case RUNE_HEALTH: return label_of(_("The hero has %s more health."), amount.text);
    case RUNE_STAMINA: return label_of(_("The hero has %s more stamina."), amount.text);
    case RUNE_STAMINA_REGEN: return label_of(_("Stamina returns %s faster."), amount.text);
    case RUNE_INVINCIBLE: return label_of(_("A dodge is invincible for %s longer."), amount.text);
    case RUNE_PARRY: return label_of(_("There is %s more time to parry."), amount.text);
    case RUNE_CROSSFIRE: return label_of("%s", _("A line gem fires both across and down."));
    case RUNE_WIDE_BOMBS: return label_of("%s", _("A bomb reaches one cell further."));
    case RUNE_PARRY_BOMB:
        return one ? label_of("%s", _("Each parry makes a bomb."))
                   : label_of(_("Each parry makes %s bombs."), amount.text);
    case RUNE_DODGE_LINE:
        return one ? label_of("%s", _("Each dodge makes a line gem."))
                   : label_of(_("Each dodge makes %s line gems."), amount.text);
    case RUNE_OPENING_PRISM:
        return one ? label_of("%s", _("A duel opens with a prism."))
                   : label_of(_("A duel opens with %s prisms."), amount.text);
    case RUNE_OPENING_SHIELD: return label_of(_("A duel opens with a shield of %s."), amount.text);
    case RUNE_THORNS: return label_of(_("A block throws %s of the blow back."), amount.text);
    case RUNE_LEECH: return label_of(_("Strikes heal you for %s of their damage."), amount.text);
    case RUNE_REVIVE:
        return label_of(_("Once a duel, you get up again with %s health."), amount.text);
    case RUNE_CASCADE_STUN:
        return label_of(_("A cascade of three makes the monster reel for %s s."), amount.text);
    case RUNE_WARD:
        return one ? label_of("%s", _("The first trick in a duel fails."))
                   : label_of(_("The first %s tricks in a duel fail."), amount.text);
    case RUNE_FURY:
        return label_of(_("Below %s health, each match bursts its neighbours."), amount.text);
    case RUNE_AMPLIFY: return label_of(_("Each rune that it touches gives %s more."), amount.text);
    default:
        return label_of(_("%s matches give %s more."), rune_effect_name(rune->effect), amount.text);
    }
}

Label rune_effect_sentence(const RuneRow *rune) {
    if (rune->per_touch == 0) {
        return plain_sentence(rune);
    }
    const Label start =
        rune->amount > 0 ? plain_sentence(rune) : label_of("%s:", rune_effect_name(rune->effect));
    return label_of(_("%s +%s for each rune that it touches."), start.text,
                    rune_effect_amount(rune->effect, rune->per_touch).text);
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
