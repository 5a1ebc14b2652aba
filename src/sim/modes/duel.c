#include "sim/modes/duel.h"

#include "sim/actions/fighter.h"
#include "sim/actions/hero.h"
#include "sim/actions/tricks.h"
#include "sim/bot.h"
#include "sim/modes/course.h"
#include "sim/sim.h"

#include <stdlib.h>

_Static_assert((int)BONUS_COLOUR_COUNT == COLOUR_COUNT, "each colour has a bonus");
_Static_assert((int)SOURCE_CASCADE == COLOUR_COUNT, "each colour has a gain");

enum {
    HALF_WIDTH = 7 * MILLI,
    HALF_DEPTH = 2 * MILLI,
    START_X = 1400,
    AFTERMATH_TICKS = 1800 / TICK_MS,
    READY_TICKS = 2 * TICKS_PER_SECOND,
    GENTLE_POWER_PERCENT = 40,
    GENTLE_HERO_POWER = 140,
    RUNG_HEALTH_PERCENT = 4,
    LAP_POWER_PERCENT = 30,
    HEALTH_MAX = 2000000 * MILLI,
    POINTS_PER_HEALTH = 20, // that the hero has left

    // The lesson begins with both striking softly, so that there is time to learn.
    LESSON_POWER = 30,
    LESSON_SOFT_BLOWS = 8,
    LESSON_SPARED_PERCENT = 25,          // of the monster's health
    LESSON_TICKS_MIN = TICKS_PER_SECOND, // so that a key already held does not hide a step
};

static Duel *state(Sim *sim) {
    return sim->states[MODE_DUEL];
}

const Duel *duel_state(const Sim *sim) {
    return sim->states[MODE_DUEL];
}

static bool is_gentle(const Sim *sim) {
    return sim->settings.values[SETTING_GENTLE_PACE];
}

bool duel_is_slowed(const Sim *sim) {
    return is_gentle(sim) && !sim->arena.sparring && duel_state(sim)->outcome == DUEL_UNDECIDED &&
           fighter_coming_hit(&sim->arena.fighters[SIDE_FOE]);
}

// What the fighters do of their own accord

enum {
    PLAIN_REACH = 1800, // for an attack that has no Hit window
    MARGIN = 300,       // how far inside its reach a fighter stands to strike
    IN_LINE = 150,      // to one side, and near enough not to step across
    RESTING_GAP = 2700, // what the two keep between blows
    SLACK = 600,
    HOME = 2 * MILLI,            // neither backs away past this, so the fight stays in the middle
    RESERVE = 20 * STAMINA_UNIT, // that the charge leaves for a dodge or a guard
    LEFT_ALONE_TICKS = 4 * TICKS_PER_SECOND,
    LESSON_REST_TICKS = 2 * TICKS_PER_SECOND,
    LAP_HASTE_PERCENT = 10,
    PHASE_HASTE_PERCENT = 20,
    GENTLE_HASTE_PERCENT = -60,
    HASTE_PERCENT_MAX = 50,
};

// From the hero to the foe.
static Spot gap_of(const Arena *arena) {
    const Spot hero = arena->fighters[SIDE_HERO].position;
    const Spot foe = arena->fighters[SIDE_FOE].position;
    return (Spot){foe.x - hero.x, foe.y - hero.y};
}

// The largest gap from which an attack lands, with some to spare.
static Spot range_of(const Choice *choice) {
    const WindowRow *hit = choice->animation->first_hit;
    if (!hit) {
        return (Spot){PLAIN_REACH, PLAIN_REACH / 2};
    }
    const int32_t lunge = footing_root_distance(choice, (int64_t)hit->start * US_PER_MS);
    return (Spot){max_i32(ARENA_CLOSEST, hit->payload.reach + lunge - MARGIN),
                  max_i32(IN_LINE, hit->payload.width / 2)};
}

static bool is_within(Spot gap, Spot range) {
    return gap.x <= range.x && abs(gap.y) <= range.y;
}

static Spot way_in(const Fighter *fighter, Spot gap, int32_t distance) {
    const int32_t across = (gap.y > IN_LINE) - (gap.y < -IN_LINE);
    return (Spot){gap.x > distance ? fighter->forward : 0, across * fighter->forward};
}

static Spot way_between_blows(const Fighter *fighter, Spot gap) {
    const bool has_room = fighter->position.x * fighter->forward > -HOME;
    const bool backing = fighter->course.x * fighter->forward < 0;
    if (has_room && gap.x < RESTING_GAP - (backing ? 0 : SLACK)) {
        return (Spot){-fighter->forward, 0};
    }
    return (Spot){gap.x > RESTING_GAP + SLACK ? fighter->forward : 0, 0};
}

// A hero whom the player has moved stays put, until a charge has waited a good while.
static bool walks_itself(Duel *duel, const Fighter *hero, bool charged) {
    const bool held = hero->held != DIRECTION_NEUTRAL;
    duel->steered |= held;
    duel->unsteered = held || !charged ? 0 : duel->unsteered + 1;
    return !duel->steered || duel->unsteered >= LEFT_ALONE_TICKS;
}

// Nothing that the player asked for is running or waiting.
static bool is_free(const Fighter *hero) {
    const FighterState state = fighter_state(hero);
    return !hero->buffered.choice.action &&
           (fighter_is_acting(hero)
                ? state == FIGHTER_ATTACKING && fighter_has_window(hero, WINDOW_CANCEL)
                : state == FIGHTER_NONE);
}

// Attacks if it can, and otherwise gives the way to where it could.
static Spot spend_charge(Sim *sim) {
    Fighter *hero = &sim->arena.fighters[SIDE_HERO];
    const NameKey attack = hero_input_key(HERO_INPUT_ATTACK);
    const PressReport press = fighter_consider(hero, &sim->tables->actions, attack);
    if (press.refusal != REFUSAL_NONE) {
        return (Spot){0, 0};
    }
    const Spot gap = gap_of(&sim->arena);
    const Spot range = range_of(&press.choice);
    if (!is_within(gap, range)) {
        return way_in(hero, gap, range.x);
    }
    arena_press(sim, SIDE_HERO, attack);
    hero->run.yields = fighter_is_acting(hero);
    return (Spot){0, 0};
}

bool duel_is_winded(const Sim *sim) {
    return sim->arena.charge >= MILLI && sim->arena.fighters[SIDE_HERO].stamina < RESERVE;
}

static void tactics_hero(Sim *sim) {
    Fighter *hero = &sim->arena.fighters[SIDE_HERO];
    const bool charged = sim->arena.charge >= MILLI;
    const bool automatic = walks_itself(state(sim), hero, charged);
    Spot way = {0, 0};
    if (charged && !duel_is_winded(sim) && is_free(hero)) {
        way = spend_charge(sim);
    } else if (!charged && state(sim)->foe_rest > 0 && !fighter_is_acting(hero) &&
               !fighter_is_acting(&sim->arena.fighters[SIDE_FOE])) {
        way = way_between_blows(hero, gap_of(&sim->arena));
    }
    if (hero->held == DIRECTION_NEUTRAL) {
        footing_steer(hero, automatic ? way : (Spot){0, 0});
    }
}

static void tactics_plan_foe(Sim *sim) {
    Duel *duel = state(sim);
    const MonsterRow *monster = sim->arena.monster;
    const int32_t haste =
        min_i32(duel->lap * LAP_HASTE_PERCENT + sim->arena.phase * PHASE_HASTE_PERCENT,
                HASTE_PERCENT_MAX) +
        (is_gentle(sim) ? GENTLE_HASTE_PERCENT : 0);
    const int32_t rest = random_between(&duel->random, monster->rest_min, monster->rest_max);
    duel->foe_rest = duel->soft_blows > 0 ? LESSON_REST_TICKS
                                          : ticks_from_ms_rounded_up(rest * (100 - haste) / 100);
    duel->foe_input = arena_pick_foe_input(&sim->arena, &duel->random);
}

static Spot go_for_hero(Sim *sim) {
    Fighter *foe = &sim->arena.fighters[SIDE_FOE];
    const PressReport press = fighter_consider(foe, &sim->tables->actions, state(sim)->foe_input);
    const Spot gap = gap_of(&sim->arena);
    if (press.refusal == REFUSAL_NONE) {
        const Spot range = range_of(&press.choice);
        if (press.choice.action->type == ACTION_ATTACK && !is_within(gap, range)) {
            return way_in(foe, gap, range.x);
        }
        arena_press(sim, SIDE_FOE, state(sim)->foe_input);
    }
    tactics_plan_foe(sim);
    return (Spot){0, 0};
}

// It holds a guard for the length of the guard's animation.
static void lower_guard_in_time(Fighter *foe) {
    const Choice *choice = &foe->run.choice;
    if (choice->action->type == ACTION_GUARD &&
        fighter_ticks_until(foe, choice->animation->length) == 0) {
        fighter_release(foe, choice->input);
    }
}

static void tactics_foe(Sim *sim) {
    Duel *duel = state(sim);
    Fighter *foe = &sim->arena.fighters[SIDE_FOE];
    Spot way = {0, 0};
    if (duel->ready > 0) {
        duel->ready--;
    } else if (fighter_is_acting(foe)) {
        lower_guard_in_time(foe);
    } else if (duel->foe_rest > 0) {
        duel->foe_rest -= duel->lesson != LESSON_MATCH;
        const bool pressed =
            sim->arena.charge >= MILLI || fighter_is_acting(&sim->arena.fighters[SIDE_HERO]);
        if (!pressed && foe->reaction == REACTION_NONE) {
            way = way_between_blows(foe, gap_of(&sim->arena));
        }
    } else if (foe->reaction == REACTION_NONE || foe->reaction == REACTION_FLINCH) {
        way = go_for_hero(sim);
    }
    foe->gait = duel->foe_rest > 0 ? GAIT_WALK : GAIT_RUN;
    footing_steer(foe, way);
}

// The fight

// The pace can be changed in mid-fight.
static void set_powers(Sim *sim) {
    const Duel *duel = state(sim);
    Arena *arena = &sim->arena;
    const int32_t earnest =
        (100 + duel->lap * LAP_POWER_PERCENT) * (is_gentle(sim) ? GENTLE_POWER_PERCENT : 100) / 100;
    const bool spared = duel->lesson != LESSON_NONE && sim_has_rule(sim, RULE_READY_DUELS);
    arena->power[SIDE_HERO] = duel->soft_blows > 0 ? LESSON_POWER
                              : is_gentle(sim)     ? GENTLE_HERO_POWER
                                                   : 100;
    arena->power[SIDE_FOE] = duel->soft_blows > 0 ? LESSON_POWER : earnest;
    arena->spared = spared ? arena->fighters[SIDE_FOE].max_health / 100 * LESSON_SPARED_PERCENT : 0;
}

// Past the ladder's top every monster outlasts the one that stood there, by more at each rung.
static void toughen(Fighter *foe, const MonsterRow *top, int32_t rungs_past) {
    const int64_t health = (int64_t)max_i32(foe->max_health, top->health) *
                           (100 + rungs_past * RUNG_HEALTH_PERCENT) / 100;
    foe->health = foe->max_health = health < HEALTH_MAX ? (int32_t)health : HEALTH_MAX;
}

static void enter(Sim *sim) {
    Arena *arena = &sim->arena;
    const ActionTables *tables = &sim->tables->actions;
    const int32_t rung = sim->in_stage ? course_stage(sim)->region : sim->progress.rung;
    const int32_t length = action_tables_ladder_length(tables);
    const bool fought_last = arena->monster && !arena->sparring;
    const Weapon weapon = fought_last ? arena->fighters[SIDE_HERO].weapon : WEAPON_SWORD_SHIELD;
    *state(sim) = (Duel){
        .rung = rung,
        .lap = rung / length,
        .ladder_length = length,
        .lesson = sim->progress.duel_lesson_due ? LESSON_MATCH : LESSON_NONE,
        .soft_blows = sim->progress.duel_lesson_due ? LESSON_SOFT_BLOWS : 0,
        .ready = sim_has_rule(sim, RULE_READY_DUELS) ? READY_TICKS : 0,
        .random = random_seeded(sim->round_seed, RANDOM_ARENA),
    };
    arena_open(sim, &(ArenaDef){
                        .monster = action_tables_ladder(tables, rung % length),
                        .bounds = {HALF_WIDTH, HALF_DEPTH},
                        .hero_x = -START_X,
                        .foe_x = START_X,
                    });
    arena_arm_hero(sim, weapon);
    arena->fighters[SIDE_HERO].stance = STANCE_COMBAT;
    if (rung >= length) {
        toughen(&arena->fighters[SIDE_FOE], action_tables_ladder(tables, length - 1),
                rung - length + 1);
    }
    set_powers(sim);
    tactics_plan_foe(sim);
    round_begin(sim);
    tricks_begin(sim);
}

static void finish_lesson(Sim *sim) {
    sim->progress_changed |= sim->progress.duel_lesson_due;
    sim->progress.duel_lesson_due = false;
}

static void advance_lesson(Sim *sim) {
    const LessonStep next =
        state(sim)->lesson == LESSON_MOVE ? LESSON_NONE : state(sim)->lesson + 1;
    state(sim)->lesson = next;
    state(sim)->lesson_ticks = 0;
    arena_tell(&sim->arena, ARENA_LESSON, SIDE_HERO, (int32_t)next);
    if (next == LESSON_NONE) {
        state(sim)->soft_blows = 0;
        finish_lesson(sim);
    }
}

static bool shows_mastery(LessonStep lesson, const ArenaEvent *event) {
    const bool of_hero = event->side == SIDE_HERO;
    switch (lesson) {
    case LESSON_MATCH: return !of_hero && event->kind == ARENA_HURT;
    case LESSON_DODGE: return of_hero && event->kind == ARENA_DODGED;
    case LESSON_GUARD:
        return of_hero && (event->kind == ARENA_BLOCKED || event->kind == ARENA_PARRIED);
    default: return false;
    }
}

// A step stays until it is done, however the fight goes meanwhile.
static void step_lesson(Sim *sim) {
    Duel *duel = state(sim);
    duel->lesson_ticks++;
    bool done = duel->lesson == LESSON_MOVE && duel->lesson_ticks >= LESSON_TICKS_MIN &&
                sim->arena.fighters[SIDE_HERO].held != DIRECTION_NEUTRAL;
    for (int32_t i = 0; i < sim->arena.event_count; i++) {
        const ArenaEvent *event = &sim->arena.events[i];
        if (event->kind == ARENA_SWUNG && event->side == SIDE_FOE && duel->soft_blows > 0) {
            duel->soft_blows--;
        }
        done |= shows_mastery(duel->lesson, event);
    }
    if (done) {
        advance_lesson(sim);
    }
}

static void keep_tally(DuelTally *tally, const Arena *arena) {
    for (int32_t i = 0; i < arena->event_count; i++) {
        const ArenaEvent *event = &arena->events[i];
        if (event->side == SIDE_HERO) {
            tally->dodges += event->kind == ARENA_DODGED;
            tally->blocks += event->kind == ARENA_BLOCKED;
            tally->parries += event->kind == ARENA_PARRIED;
            tally->wounds += event->kind == ARENA_HURT;
        }
    }
}

// Progress is kept at once, so that leaving before the result shows loses nothing.
static void decide(Sim *sim, DuelOutcome outcome) {
    Fighter *hero = &sim->arena.fighters[SIDE_HERO];
    state(sim)->outcome = outcome;
    state(sim)->lesson = LESSON_NONE;
    state(sim)->ready = 0;
    state(sim)->unused_runes = runes_unused(&sim->runes);
    sim->round.open = false;
    sim->arena.trick.marked = (Mask){0};
    footing_steer(&sim->arena.fighters[SIDE_FOE], (Spot){0, 0});
    if (hero->held == DIRECTION_NEUTRAL) {
        footing_steer(hero, (Spot){0, 0});
    }
    if (outcome == DUEL_WON) {
        sim->round.score += (int64_t)hero->health * POINTS_PER_HEALTH / MILLI;
        finish_lesson(sim);
    }
    if (sim->in_stage) {
        state(sim)->rune_won = course_finish(sim, outcome == DUEL_WON);
    } else if (outcome == DUEL_WON) {
        sim->progress.rung = min_i32(state(sim)->rung + 1, RUNG_LIMIT);
        sim->progress_changed = true;
        state(sim)->rune_won = runes_award(sim);
    }
}

static void fight(Sim *sim, bool stepped) {
    Duel *duel = state(sim);
    duel->ticks++;
    gains_collect(sim);
    tricks_step(sim);
    if (stepped) {
        tactics_hero(sim);
        tactics_foe(sim);
    }
    keep_tally(&duel->tally, &sim->arena);
    if (duel->lesson != LESSON_NONE) {
        step_lesson(sim);
    }
    set_powers(sim);
    if (fighter_is_dead(&sim->arena.fighters[SIDE_FOE])) {
        decide(sim, DUEL_WON);
    } else if (fighter_is_dead(&sim->arena.fighters[SIDE_HERO])) {
        decide(sim, DUEL_LOST);
    }
}

static void step(Sim *sim) {
    round_step(sim);
    const bool steps = !duel_is_slowed(sim) || state(sim)->ticks % 2 == 1;
    if (steps) {
        arena_step(sim);
    }
    if (state(sim)->outcome == DUEL_UNDECIDED) {
        fight(sim, steps);
    } else if (++state(sim)->aftermath == AFTERMATH_TICKS) {
        sim_finish(sim);
    }
}

// A charge that is banked, or on its way, may yet be the last blow.
static bool is_earning(const Sim *sim) {
    return duel_state(sim)->outcome == DUEL_UNDECIDED &&
           (!board_is_at_rest(&sim->round.board) || sim->arena.charge >= MILLI ||
            fighter_state(&sim->arena.fighters[SIDE_HERO]) == FIGHTER_ATTACKING);
}

static void visit(const Sim *sim, Visitor *visitor) {
    static const char *const outcomes[] = {"undecided", "won", "lost"};
    static const char *const lessons[] = {"none", "match", "dodge", "guard", "move"};
    const Duel *duel = duel_state(sim);
    runes_visit(sim, visitor);
    arena_visit(sim, visitor);
    visitor->group = "duel";
    visit_integer(visitor, "rung", sim->progress.rung);
    visit_text(visitor, "outcome", outcomes[duel->outcome]);
    visit_integer(visitor, "aftermath", duel->aftermath);
    visit_integer(visitor, "rune_won", duel->rune_won);
    visit_extra(visitor, "ready", duel->ready, 0);
    visit_text(visitor, "lesson", lessons[duel->lesson]);
    visit_flag(visitor, "steered", duel->steered);
    visit_integer(visitor, "foe_rest", duel->foe_rest);
    visit_integer(visitor, "dodges", duel->tally.dodges);
    visit_integer(visitor, "blocks", duel->tally.blocks);
    visit_integer(visitor, "parries", duel->tally.parries);
    visit_integer(visitor, "wounds", duel->tally.wounds);
    visit_bits(visitor, "random", duel->random.state);
}

static void play_bot(Bot *bot, const Sim *sim, CommandList *commands) {
    bot_swap(bot, sim, commands);
    bot_fight(bot, sim, duel_state(sim)->steered, commands);
}

static Hud hud(const Sim *sim) {
    return (Hud){.scenery = course_place(sim), .hides_points = true};
}

static Phrase next_foe(const Sim *sim) {
    const ActionTables *tables = &sim->tables->actions;
    const int32_t rung = sim->progress.rung % action_tables_ladder_length(tables);
    return (Phrase){rung == 0 ? N_("The ladder begins again, harder. Next: %s") : N_("Next: %s"),
                    .monster = action_tables_ladder(tables, rung)->name};
}

// The first thing that the player has not yet tried.
static Phrase advice(const Sim *sim) {
    const DuelTally *tally = &duel_state(sim)->tally;
    if (tally->dodges + tally->blocks + tally->parries == 0) {
        return (Phrase){N_("Press %s to dodge when the warning turns green."), .has_key = true,
                        .key = INTENT_DODGE};
    }
    if (sim->runes.placed_count == 0) {
        return (Phrase){.text = N_("Runes on the tablet strengthen you in duels.")};
    }
    if (tally->parries == 0) {
        return (Phrase){N_("Press %s just before a blow lands to parry it."), .has_key = true,
                        .key = INTENT_GUARD};
    }
    return (Phrase){.text = N_("Keep matching: a big charge strikes up to three times as hard.")};
}

static Result result(const Sim *sim) {
    const Duel *duel = duel_state(sim);
    const bool won = duel->outcome == DUEL_WON;
    return (Result){
        .heading = won ? N_("Victory") : N_("Defeat"),
        .ending = won ? "won" : "lost",
        .headline = {won ? N_("%s defeated") : N_("%s had %s health left"),
                     divide_up(sim->arena.fighters[SIDE_FOE].health, MILLI),
                     .monster = sim->arena.monster->name},
        .caption = !won            ? advice(sim)
                   : sim->in_stage ? (Phrase){.text = N_("The road is open.")}
                                   : next_foe(sim),
        .won = won,
        .stats = {{N_("Dodges"), duel->tally.dodges},
                  {N_("Blocks"), duel->tally.blocks},
                  {N_("Parries"), duel->tally.parries},
                  {N_("Wounds"), duel->tally.wounds}},
        .rune_won = duel->rune_won,
        .unused_runes = duel->unused_runes,
        .again = !won            ? N_("Try again")
                 : sim->in_stage ? NULL
                                 : N_("Next foe"),
        .leads_on = true,
        .next = MODE_RUNES,
    };
}

const Mode duel_mode = {
    .title = N_("Duel"),
    .caption = N_("Your matches strike. Dodge, guard and parry to win."),
    .icon = "swords",
    .screen = "duel",
    .music = "duel",
    .takes_seed = true,
    .uses_tables = true,
    .always_hashed = true,
    .state_size = sizeof(Duel),
    .commands = {PLAY_COMMANDS, BOARD_COMMANDS,
                 HERO_COMMANDS, [COMMAND_PRESS] = hero_press, [COMMAND_NEXT] = course_next},
    .enter = enter,
    .step = step,
    .is_earning = is_earning,
    .visit = visit,
    .bot = play_bot,
    .hint = round_best_hint,
    .hud = hud,
    .result = result,
};
