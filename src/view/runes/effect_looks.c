#include "view/runes/effect_looks.h"

#include "base/text.h"
#include "view/names.h"
#include "view/view.h"

typedef struct RuneEffectLook {
    const char *name;
    const char *glyph;
    Colour colour; // not for the gems, which have their own
} RuneEffectLook;

static const RuneEffectLook looks[RUNE_EFFECT_COUNT] = {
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
    return effect < RUNE_DAMAGE ? gem_colour((int32_t)effect) : looks[effect].colour;
}

void rune_effect_draw_glyph(View *view, RuneEffect effect, Vec at, int32_t size, float fade) {
    const Colour tint =
        effect < RUNE_DAMAGE ? WHITE : colour_mix(rune_effect_colour(effect), WHITE, 0.45f);
    canvas_art(view->canvas, looks[effect].glyph, size, size,
               (Pose){.at = at, .fade = fade, .tint = tint});
}

const char *rune_effect_name(RuneEffect effect) {
    return _(looks[effect].name);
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
