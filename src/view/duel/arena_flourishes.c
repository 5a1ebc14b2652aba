#include "view/duel/arena_flourishes.h"

#include "view/view.h"

enum { STING_US = 260000, WOUND_HOLD_US = 350000, HEAVY_DAMAGE = 17 * MILLI };
enum { GASP_US = 700000, GASP_GAP_TICKS = 4 * TICKS_PER_SECOND, LATE_TICKS = 400 / TICK_MS };

// One event, and where on the screen the fighter that it tells of is.
typedef struct Cue {
    View *view;
    ArenaView *arena;
    ArenaEvent event;
    const Fighter *fighter;
    Vec front;  // of its chest
    Vec above;  // its head
    Vec behind; // clear of any warning over it
    const Camera *camera;
} Cue;

static void burst(const Cue *cue, EffectKind kind, Colour colour, float units, int32_t count) {
    effects_add(cue->view, (EffectDef){.kind = kind,
                                       .at = cue->front,
                                       .colour = colour,
                                       .size = (int32_t)(units * cue->camera->unit),
                                       .count = count});
}

static void say(const Cue *cue, Vec at, Colour colour, int32_t size, const char *text) {
    effects_add(cue->view, (EffectDef){.kind = EFFECT_NUMBER,
                                       .at = at,
                                       .colour = colour,
                                       .size = px(cue->view, size),
                                       .text = text});
}

static void say_mistimed(const Cue *cue, bool early) {
    say(cue, cue->above, FLAME, 30, early ? _("Too early") : _("Too late"));
}

static void watch_dodge(const Cue *cue) {
    const Sim *sim = cue->view->sim;
    if (cue->fighter->clock < cue->arena->dodge.late_until) {
        say_mistimed(cue, false);
    }
    cue->arena->dodge = (DodgeWatch){.timing = dodge_timing(sim),
                                     .serial = sim->arena.fighters[SIDE_FOE].run.serial};
}

static void explain_wound(const Cue *cue) {
    const DodgeWatch watch = cue->arena->dodge;
    const bool tried = watch.timing != DODGE_NEEDLESS &&
                       watch.serial == cue->view->sim->arena.fighters[SIDE_FOE].run.serial;
    if (tried) {
        say_mistimed(cue, watch.timing != DODGE_LATE);
    }
    cue->arena->dodge = (DodgeWatch){.late_until = tried ? 0 : cue->fighter->clock + LATE_TICKS};
}

static void started(const Cue *cue) {
    const Choice *choice = &cue->fighter->run.choice;
    if (choice->action && choice->action->type == ACTION_DODGE) {
        audio_play(cue->view->audio, SOUND_ROLL);
        if (cue->event.side == SIDE_HERO) {
            watch_dodge(cue);
        }
    } else if (choice->action && cue->event.side == SIDE_FOE && choice->animation->first_hit) {
        audio_play(cue->view->audio, SOUND_WIND_UP);
    }
}

static void swung(const Cue *cue) {
    const AnimationRow *animation = cue->fighter->run.choice.animation;
    const bool heavy =
        animation && animation->first_hit && animation->first_hit->payload.damage >= HEAVY_DAMAGE;
    audio_play(cue->view->audio, heavy ? SOUND_HEAVY_SWING : SOUND_SWING);
}

static void hurt(const Cue *cue) {
    View *view = cue->view;
    const bool hero = cue->event.side == SIDE_HERO;
    const bool heavy = cue->event.amount >= HEAVY_DAMAGE;
    Eased *wound = &cue->arena->wounds[cue->event.side];
    eased_fade(view->motion, wound, wound->value + (float)cue->event.amount, WOUND_HOLD_US, CALM_US,
               GR_EASE_IN_OUT_QUAD);
    if (!view_setting(view, SETTING_REDUCED_MOTION)) {
        eased_fade(view->motion, &cue->arena->actors[cue->event.side].sting, 1, 0, STING_US,
                   GR_EASE_IN_QUAD);
    }
    burst(cue, EFFECT_FLASH, hero ? DANGER : CREAM, 0.6f, 0);
    burst(cue, EFFECT_SPARKS, hero ? DANGER : GOLD, heavy ? 1.2f : 0.8f, heavy ? 11 : 7);
    say(cue, cue->behind,
        hero    ? DANGER
        : heavy ? GOLD
                : CREAM,
        heavy ? 46 : 36, label_number(divide_up(cue->event.amount, MILLI)).text);
    if (hero) {
        explain_wound(cue);
    }
    if (hero || heavy) {
        effects_shake(view, px(view, hero ? 6 : 3));
    }
    audio_play(view->audio, hero ? SOUND_HURT : SOUND_HIT);
}

static void blocked(const Cue *cue) {
    burst(cue, EFFECT_SPARKS, ICE, 0.7f, 6);
    say(cue, cue->above, ICE, 26, _("Blocked"));
    audio_play(cue->view->audio, SOUND_BLOCK);
}

static void parried(const Cue *cue) {
    burst(cue, EFFECT_FLASH, GOLD, 0.9f, 0);
    burst(cue, EFFECT_RING, CREAM, 1.2f, 0);
    burst(cue, EFFECT_SPARKS, GOLD, 1.7f, 14);
    say(cue, cue->above, GOLD, 48, _("Parry!"));
    audio_play(cue->view->audio, SOUND_PARRY);
}

static void guard_broke(const Cue *cue) {
    burst(cue, EFFECT_RING, DANGER, 1.0f, 0);
    burst(cue, EFFECT_SHARDS, ICE, 1.4f, 14);
    say(cue, cue->above, FLAME, 34, _("Guard broken!"));
    effects_shake(cue->view, px(cue->view, 7));
    audio_play(cue->view->audio, SOUND_GUARD_BREAK);
}

static void died(const Cue *cue) {
    const Colour aura = cue->arena->actors[cue->event.side].puppet.build->aura;
    burst(cue, EFFECT_RING, aura, 1.4f, 0);
    burst(cue, EFFECT_SHARDS, aura, 1.9f, 16);
    effects_shake(cue->view, px(cue->view, 8));
    const bool lost = cue->event.side == SIDE_HERO;
    const Rect frame = cue->camera->frame;
    effects_add(cue->view,
                (EffectDef){.kind = EFFECT_CALLOUT,
                            .at = {rect_middle(frame).x, (float)frame.y + 0.36f * (float)frame.h},
                            .colour = lost ? DANGER : GOLD,
                            .size = px(cue->view, TEXT_HUGE),
                            .text = lost ? _("Defeated") : _("Victory!")});
    audio_play(cue->view->audio, lost ? SOUND_DEFEAT : SOUND_VICTORY);
}

static void refused(const Cue *cue) {
    if (cue->event.side == SIDE_HERO && cue->event.amount == REFUSAL_STAMINA) {
        say(cue, cue->above, FLAME, 28, _("Winded"));
        eased_fade(cue->view->motion, &cue->arena->gasp, 1, 0, GASP_US, GR_EASE_IN_QUAD);
        cue->arena->next_gasp = cue->fighter->clock + GASP_GAP_TICKS;
    }
}

static void dodged(const Cue *cue) {
    say(cue, cue->above, GOOD, 30, _("Dodged!"));
    cue->arena->dodge = (DodgeWatch){0};
}

static void lesson_learned(const Cue *cue) {
    audio_play(cue->view->audio, SOUND_HINT);
}

void arena_flourish(View *view, ArenaView *arena, const Camera *camera, ArenaEvent event) {
    static void (*const answers[])(const Cue *cue) = {
        [ARENA_STARTED] = started, [ARENA_REFUSED] = refused,
        [ARENA_SWUNG] = swung,     [ARENA_HURT] = hurt,
        [ARENA_BLOCKED] = blocked, [ARENA_PARRIED] = parried,
        [ARENA_DODGED] = dodged,   [ARENA_GUARD_BROKE] = guard_broke,
        [ARENA_DIED] = died,       [ARENA_LESSON] = lesson_learned,
    };
    if ((int32_t)event.kind >= COUNT_OF(answers) || !answers[event.kind]) {
        return;
    }
    const Fighter *fighter = &view->sim->arena.fighters[event.side];
    const float height = build_height(arena->actors[event.side].puppet.build);
    const Vec spot =
        actor_standing(&arena->actors[event.side], fighter, spot_in_units(fighter->position));
    const Vec back = {spot.x - 0.85f * (float)fighter->forward, spot.y};
    const Vec ahead = {spot.x + 0.5f * (float)fighter->forward, spot.y};
    answers[event.kind](&(Cue){view, arena, event, fighter, camera_see(camera, ahead, height / 2),
                               camera_see(camera, spot, height + 0.4f),
                               camera_see(camera, back, 0.9f * height), camera});
}
