#include "screens/shared/arena/arena_view.h"

#include "screens/shared/rune_art.h"
#include "sim/modes/duel.h"
#include "view/language.h"

#include <string.h>

enum { STING_US = 260000, WOUND_HOLD_US = 350000, HEAVY_DAMAGE = 17 * MILLI };
enum { VERDICT_TICKS = 700 / TICK_MS, NUMBER_SIZE = 46, NUMBER_SIZE_MAX = 104 };
enum { GASP_US = 700000, GASP_GAP_TICKS = 4 * TICKS_PER_SECOND, LATE_TICKS = 400 / TICK_MS };

// One event, and where on the screen the fighter that it tells of is.
typedef struct EventContext {
    View *view;
    ArenaView *arena;
    ArenaEvent event;
    const Fighter *fighter;
    Vec front;  // of its chest
    Vec above;  // its head
    Vec behind; // clear of any warning over it
    const Camera *camera;
} EventContext;

static void burst(const EventContext *context, EffectKind kind, Colour colour, float units,
                  int32_t count) {
    effects_add(context->view, (EffectDef){.kind = kind,
                                           .at = context->front,
                                           .colour = colour,
                                           .size = (int32_t)(units * context->camera->unit),
                                           .count = count});
}

static void say(const EventContext *context, Vec at, Colour colour, int32_t size,
                const char *text) {
    effects_add(context->view, (EffectDef){.kind = EFFECT_NUMBER,
                                           .at = at,
                                           .colour = colour,
                                           .size = px(context->view, size),
                                           .text = text});
}

static void say_mistimed(const EventContext *context, bool early) {
    say(context, context->above, FLAME, 30, early ? _("Too early") : _("Too late"));
}

static void watch_dodge(const EventContext *context) {
    const Sim *sim = context->view->sim;
    if (context->fighter->clock < context->arena->dodge.late_until) {
        say_mistimed(context, false);
    }
    context->arena->dodge = (DodgeWatch){.timing = dodge_timing(sim),
                                         .serial = sim->arena.fighters[SIDE_FOE].run.serial};
}

static void explain_wound(const EventContext *context) {
    const DodgeWatch watch = context->arena->dodge;
    const bool tried = watch.timing != DODGE_NEEDLESS &&
                       watch.serial == context->view->sim->arena.fighters[SIDE_FOE].run.serial;
    if (tried) {
        say_mistimed(context, watch.timing != DODGE_LATE);
    }
    context->arena->dodge =
        (DodgeWatch){.late_until = tried ? 0 : context->fighter->clock + LATE_TICKS};
}

static void started(const EventContext *context) {
    const Choice *choice = &context->fighter->run.choice;
    if (choice->action && choice->action->type == ACTION_DODGE) {
        audio_play(context->view->audio, SOUND_ROLL);
        if (context->event.side == SIDE_HERO) {
            watch_dodge(context);
        }
    } else if (choice->action && context->event.side == SIDE_FOE && choice->animation->first_hit) {
        audio_play(context->view->audio, SOUND_WIND_UP);
    }
}

static void swung(const EventContext *context) {
    const AnimationRow *animation = context->fighter->run.choice.animation;
    const bool heavy =
        animation && animation->first_hit && animation->first_hit->payload.damage >= HEAVY_DAMAGE;
    audio_play(context->view->audio, heavy ? SOUND_HEAVY_SWING : SOUND_SWING);
}

static void hurt(const EventContext *context) {
    View *view = context->view;
    const bool hero = context->event.side == SIDE_HERO;
    const bool heavy = context->event.amount >= HEAVY_DAMAGE;
    Eased *wound = &context->arena->wounds[context->event.side];
    eased_fade(view->motion, wound, wound->value + (float)context->event.amount, WOUND_HOLD_US,
               CALM_US, GR_EASE_IN_OUT_QUAD);
    if (!view_setting(view, SETTING_REDUCED_MOTION)) {
        eased_fade(view->motion, &context->arena->actors[context->event.side].sting, 1, 0, STING_US,
                   GR_EASE_IN_QUAD);
    }
    const int32_t points = divide_up(context->event.amount, MILLI);
    const float might = clamp_unit((float)points / 50);
    burst(context, EFFECT_FLASH, hero ? DANGER : CREAM, lerp(0.4f, 1.5f, might), 0);
    burst(context, EFFECT_SPARKS, hero ? DANGER : GOLD, lerp(0.6f, 2.2f, might),
          5 + (int32_t)(18 * might));
    if (heavy && !hero) {
        burst(context, EFFECT_RING, GOLD, lerp(0.4f, 1.9f, might), 0);
    }
    say(context, context->behind,
        hero    ? DANGER
        : heavy ? GOLD
                : CREAM,
        (int32_t)lerp(NUMBER_SIZE, NUMBER_SIZE_MAX, might), label_number(points).text);
    if (hero) {
        explain_wound(context);
    }
    if (hero || heavy) {
        effects_shake(view, px(view, hero ? 6 : (int32_t)(9 * might)));
    }
    audio_play(view->audio, hero ? SOUND_HURT : SOUND_HIT);
}

static void blocked(const EventContext *context) {
    burst(context, EFFECT_SPARKS, ICE, 0.7f, 6);
    say(context, context->above, ICE, 26, _("Blocked"));
    audio_play(context->view->audio, SOUND_BLOCK);
}

static void parried(const EventContext *context) {
    burst(context, EFFECT_FLASH, GOLD, 0.9f, 0);
    burst(context, EFFECT_RING, CREAM, 1.2f, 0);
    burst(context, EFFECT_SPARKS, GOLD, 1.7f, 14);
    say(context, context->above, GOLD, 48, _("Parry!"));
    audio_play(context->view->audio, SOUND_PARRY);
}

static void guard_broke(const EventContext *context) {
    burst(context, EFFECT_RING, DANGER, 1.0f, 0);
    burst(context, EFFECT_SHARDS, ICE, 1.4f, 14);
    say(context, context->above, FLAME, 34, _("Guard broken!"));
    effects_shake(context->view, px(context->view, 7));
    audio_play(context->view->audio, SOUND_GUARD_BREAK);
}

static void died(const EventContext *context) {
    const Colour aura = context->arena->actors[context->event.side].puppet.build->aura;
    burst(context, EFFECT_RING, aura, 1.4f, 0);
    burst(context, EFFECT_SHARDS, aura, 1.9f, 16);
    effects_shake(context->view, px(context->view, 8));
}

static void call_out(View *view, Rect frame, Colour colour, int32_t size, const char *text) {
    effects_add(view,
                (EffectDef){.kind = EFFECT_CALLOUT,
                            .at = {rect_middle(frame).x, (float)frame.y + 0.3f * (float)frame.h},
                            .colour = colour,
                            .size = px(view, size),
                            .text = text});
}

// It waits until the last blow has been seen.
static void give_verdict(View *view, Rect frame) {
    const bool lost = fighter_is_dead(&view->sim->arena.fighters[SIDE_HERO]);
    call_out(view, frame, lost ? DANGER : GOLD, TEXT_HUGE, lost ? _("Defeated") : _("Victory!"));
    audio_play(view->audio, lost ? SOUND_DEFEAT : SOUND_VICTORY);
}

static void gained(const EventContext *context) {
    const ArenaEvent event = context->event;
    const Boon boon = event.kind == ARENA_HEALED   ? BOON_HEAL
                      : event.kind == ARENA_RESTED ? BOON_STAMINA
                                                   : BOON_SHIELD;
    if (event.amount >= MILLI) {
        burst(context, EFFECT_SPARKS, boon_colour(boon), 0.7f, 6);
        say(context, context->behind, boon_colour(boon), 38,
            label_of("+%d", (int)(event.amount / MILLI)).text);
    }
}

static void absorbed(const EventContext *context) {
    burst(context, EFFECT_RING, ICE, 1.0f, 0);
    say(context, context->above, ICE, 30,
        label_of(_("Shield -%d"), (int)divide_up(context->event.amount, MILLI)).text);
    audio_play(context->view->audio, SOUND_BLOCK);
}

static void revived(const EventContext *context) {
    burst(context, EFFECT_RING, FLAME, 1.8f, 0);
    burst(context, EFFECT_SPARKS, FLAME, 2, 18);
    say(context, context->above, FLAME, 44, _("Revived!"));
    audio_play(context->view->audio, SOUND_LEVEL_UP);
}

static void changed_phase(const EventContext *context) {
    burst(context, EFFECT_RING, DANGER, 2.4f, 0);
    burst(context, EFFECT_SPARKS, FLAME, 2.4f, 20);
    call_out(context->view, context->camera->frame, DANGER, TEXT_HEADING,
             label_of(_("Phase %d"), (int)context->event.amount + 1).text);
    effects_shake(context->view, px(context->view, 8));
    audio_play(context->view->audio, SOUND_FEVER);
}

static void foiled(const EventContext *context) {
    burst(context, EFFECT_SHARDS, CREAM, 1.5f, 12);
    say(context, context->above, GOOD, 44, _("Foiled!"));
    audio_play(context->view->audio, SOUND_PARRY);
}

static void rune_acted(const EventContext *context) {
    const RuneEffect effect = (RuneEffect)context->event.amount;
    say(context, context->above, rune_effect_colour(effect), 30, rune_effect_name(effect));
    audio_play(context->view->audio, SOUND_RUNE_PLACE);
}

static void refused(const EventContext *context) {
    if (context->event.side == SIDE_HERO && context->event.amount == REFUSAL_STAMINA) {
        say(context, context->above, FLAME, 28, _("Winded"));
        eased_fade(context->view->motion, &context->arena->gasp, 1, 0, GASP_US, GR_EASE_IN_QUAD);
        context->arena->next_gasp = context->fighter->clock + GASP_GAP_TICKS;
    }
}

static void dodged(const EventContext *context) {
    say(context, context->above, GOOD, 30, _("Dodged!"));
    context->arena->dodge = (DodgeWatch){0};
}

static void lesson_learned(const EventContext *context) {
    audio_play(context->view->audio, SOUND_HINT);
}

static void arena_play_effects(View *view, ArenaView *arena, const Camera *camera,
                               ArenaEvent event) {
    static void (*const answers[])(const EventContext *context) = {
        [ARENA_STARTED] = started, [ARENA_REFUSED] = refused,
        [ARENA_SWUNG] = swung,     [ARENA_HURT] = hurt,
        [ARENA_BLOCKED] = blocked, [ARENA_PARRIED] = parried,
        [ARENA_DODGED] = dodged,   [ARENA_GUARD_BROKE] = guard_broke,
        [ARENA_DIED] = died,       [ARENA_LESSON] = lesson_learned,
        [ARENA_HEALED] = gained,   [ARENA_RESTED] = gained,
        [ARENA_SHIELDED] = gained, [ARENA_ABSORBED] = absorbed,
        [ARENA_REVIVED] = revived, [ARENA_PHASE] = changed_phase,
        [ARENA_FOILED] = foiled,   [ARENA_RUNE] = rune_acted,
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
    answers[event.kind](&(EventContext){
        view, arena, event, fighter, camera_see(camera, ahead, height / 2),
        camera_see(camera, spot, height + 0.4f), camera_see(camera, back, 0.9f * height), camera});
}

enum { VICTORY_PAUSE_TICKS = 55, FRAME_WIDTH = 3 };

// A reload of the tables can change the monster's look in mid-fight.
static void cast_parts(View *view, ArenaView *arena) {
    const MonsterRow *monster = view->sim->arena.monster;
    const Assets assets = view->context.assets;
    Errors *errors = canvas_errors(view->canvas);
    Puppet *hero = &arena->actors[SIDE_HERO].puppet;
    puppet_dress(hero, assets, build_of(BUILD_HERO), "", errors);
    puppet_arm(hero, assets, view->sim->arena.fighters[SIDE_HERO].own_weapon, errors);
    puppet_dress(&arena->actors[SIDE_FOE].puppet, assets,
                 build_of(monster ? (int32_t)monster->look : LOOK_DUMMY),
                 monster ? monster->art : "", errors);
}

void arena_view_enter(View *view, ArenaView *arena) {
    memset(arena, 0, sizeof *arena);
    arena->clips.assets = view->context.assets;
    arena->scenery = scenery_load(view->context.assets, canvas_errors(view->canvas));
    arena->markers = markers_load(view->context.assets, canvas_errors(view->canvas));
    cast_parts(view, arena);
}

void arena_view_leave(View *view, ArenaView *arena) {
    camera_stop(&arena->rig, view->motion);
    for (Side side = 0; side < SIDE_COUNT; side++) {
        gr_tween_cancel(view->motion, arena->wounds[side].tween);
        gr_tween_cancel(view->motion, arena->actors[side].sting.tween);
    }
    gr_tween_cancel(view->motion, arena->gasp.tween);
    scenery_free(&arena->scenery, view);
    clip_cache_free(&arena->clips);
}

void arena_view_observe(View *view, ArenaView *arena, Rect frame) {
    const Arena *fight = &view->sim->arena;
    if (view->sim->tick < arena->seen) {
        arena->judged = false;
        arena->next_gasp = 0;
        arena->dodge = (DodgeWatch){0};
    }
    arena->seen = view->sim->tick;
    const bool gasps = duel_is_winded(view->sim) &&
                       duel_state(view->sim)->outcome == DUEL_UNDECIDED &&
                       !fighter_is_acting(&fight->fighters[SIDE_HERO]) &&
                       fight->fighters[SIDE_HERO].clock >= arena->next_gasp;
    const bool decided =
        !arena->judged && (fight->sparring ? fighter_is_dead(&fight->fighters[SIDE_HERO])
                                           : duel_state(view->sim)->aftermath >= VERDICT_TICKS);
    if (decided && !view->sim->finished) {
        give_verdict(view, frame);
    }
    arena->judged |= decided;
    if (fight->event_count == 0 && !gasps) {
        return;
    }
    const Camera camera = camera_follow(&arena->rig, view->motion, view->sim, frame);
    for (int32_t i = 0; i < fight->event_count; i++) {
        arena_play_effects(view, arena, &camera, fight->events[i]);
    }
    if (gasps) {
        arena_play_effects(view, arena, &camera,
                           (ArenaEvent){ARENA_REFUSED, SIDE_HERO, REFUSAL_STAMINA});
    }
}

static AnimatorInput moment_of(const View *view, Side side) {
    const Sim *sim = view->sim;
    const DuelOutcome its_win = side == SIDE_HERO ? DUEL_WON : DUEL_LOST;
    AnimatorInput moment = {.fighter = &sim->arena.fighters[side],
                            .ahead_us = sim->finished ? 0 : view->ahead_us};
    if (duel_is_slowed(sim)) {
        moment.ahead_us = (moment.ahead_us + (int64_t)(duel_state(sim)->ticks % 2) * TICK_US) / 2;
    }
    moment.victory_us =
        (int64_t)(duel_state(sim)->aftermath - VICTORY_PAUSE_TICKS) * TICK_US + moment.ahead_us;
    moment.victorious =
        !sim->arena.sparring && duel_state(sim)->outcome == its_win && moment.victory_us >= 0;
    return moment;
}

static void draw_fight(const View *view, const ArenaView *arena) {
    const Camera *camera = &arena->camera;
    const Actor *actors = arena->actors;
    const Side behind =
        actors[SIDE_HERO].spot.y > actors[SIDE_FOE].spot.y + 0.2f ? SIDE_HERO : SIDE_FOE;
    warning_draw_ground(view, &arena->warning, camera, &actors[SIDE_FOE]);
    for (Side side = 0; side < SIDE_COUNT; side++) {
        actor_draw_shadow(view, &actors[side], &arena->markers);
    }
    actor_draw(view, &actors[behind], &arena->markers);
    actor_draw(view, &actors[side_opposite(behind)], &arena->markers);
    for (Side side = 0; side < SIDE_COUNT; side++) {
        actor_draw_bolt(view, &actors[side], &actors[side_opposite(side)], &arena->markers);
    }
    warning_draw_cues(view, &arena->warning, camera, actors, &arena->markers);
}

void arena_view_update(View *view, ArenaView *arena, Rect frame) {
    arena->warning = warning_of(view->sim);
    arena->camera = camera_follow(&arena->rig, view->motion, view->sim, frame);
    cast_parts(view, arena);
    scenery_follow(&arena->scenery, view, frame);
    clip_cache_refresh(&arena->clips);
    for (Side side = 0; side < SIDE_COUNT; side++) {
        actor_pose(&arena->actors[side], &arena->clips, &arena->camera, moment_of(view, side));
    }
    arena->actors[SIDE_HERO].placement.tilt = arena->rig.lean.value;
    if (arena->clips.errors.count > 0) {
        banner_show(view, BANNER_WARNING, arena->clips.errors.text);
        errors_report(&arena->clips.errors);
    }
}

void arena_view_draw(const View *view, const ArenaView *arena) {
    const Rect frame = arena->camera.frame;
    const int32_t edge = px(view, FRAME_WIDTH);
    canvas_push(view->canvas, (Group){.clip = rect_inset(frame, edge - edge / 3)});
    scenery_draw(view, &arena->scenery, &arena->camera,
                 (float)arena->actors[SIDE_HERO].animator.shown_us / 1e6f);
    // Only the fighters shake, which spares repainting the scenery.
    canvas_push(view->canvas, (Group){.offset = effects_shake_offset(view)});
    draw_fight(view, arena);
    canvas_pop(view->canvas);
    canvas_pop(view->canvas);
    canvas_panel(
        view->canvas, frame,
        (Panel){.edge = colour_mix(DEEP_GOLD, GOLD, 0.4f), .radius = 3 * edge, .edge_width = edge});
    bars_draw(view, arena, frame);
}

Vec arena_view_foe(const ArenaView *arena) {
    return camera_see(&arena->camera, arena->actors[SIDE_FOE].standing, 1.2f);
}

bool arena_view_is_moving(const View *view) {
    return !view->sim->paused && !view->sim->finished && view->input->slowdown != 0;
}
