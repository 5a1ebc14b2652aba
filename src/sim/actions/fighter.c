// A press's way through the rules: choose, start or wait in the buffer, run, end.
#include "sim/actions/fighter.h"

enum { GUARD_BREAK_TICKS = 800 / TICK_MS };

static bool is_guard(const Choice *choice) {
    return choice->action && choice->action->type == ACTION_GUARD;
}

Tick fighter_cooldown_left(const Fighter *fighter, int32_t action) {
    for (int32_t i = 0; i < fighter->cooldown_count; i++) {
        if (fighter->cooldowns[i].action == action) {
            return max_i32(0, fighter->cooldowns[i].ready - fighter->clock);
        }
    }
    return 0;
}

// Forgets those that are over. Should the list still be full, the oldest goes.
static void begin_cooldown(Fighter *fighter, const ActionRow *action) {
    int32_t kept = 0;
    for (int32_t i = fighter->cooldown_count == COOLDOWN_CAPACITY; i < fighter->cooldown_count;
         i++) {
        if (fighter->cooldowns[i].ready > fighter->clock) {
            fighter->cooldowns[kept++] = fighter->cooldowns[i];
        }
    }
    fighter->cooldowns[kept] =
        (Cooldown){action->head.id, fighter->clock + ticks_from_ms_rounded_up(action->cooldown)};
    fighter->cooldown_count = kept + 1;
}

// Ends the running action, if there is one, and begins its cooldown.
static void fighter_stop(Fighter *fighter) {
    const ActionRow *action = fighter->run.choice.action;
    if (action && action->cooldown > 0) {
        begin_cooldown(fighter, action);
    }
    fighter->run = (Run){.serial = fighter->run.serial};
}

void fighter_react(Fighter *fighter, Reaction reaction, Tick length) {
    fighter_stop(fighter);
    fighter->reaction = reaction;
    fighter->reaction_elapsed = 0;
    fighter->reaction_length = length;
}

void fighter_break_guard(Fighter *fighter) {
    fighter_react(fighter, REACTION_GUARD_BREAK, GUARD_BREAK_TICKS);
}

static bool gives_way(const Fighter *fighter, const ActionRow *action) {
    const Run *run = &fighter->run;
    return !run->choice.action || run->choice.action->can_be_interrupted ||
           fighter_has_window(fighter, WINDOW_CANCEL) ||
           (run->yields && action->type != ACTION_ATTACK);
}

static Refusal judge(const Fighter *fighter, const ActionRow *action) {
    if (fighter_is_dead(fighter)) {
        return REFUSAL_DEAD;
    }
    if (!gives_way(fighter, action)) {
        return REFUSAL_BUSY;
    }
    const bool cuts_itself = action == fighter->run.choice.action && action->cooldown > 0;
    if (cuts_itself || fighter_cooldown_left(fighter, action->head.id) > 0) {
        return REFUSAL_COOLDOWN;
    }
    return fighter->stamina < stamina_from_thousandths(action->least_stamina) ? REFUSAL_STAMINA
                                                                              : REFUSAL_NONE;
}

// Choosing again the action that began the running chain takes that chain's next link.
static const ActionRow *chosen_action(const Fighter *fighter, const ActionTables *tables,
                                      const MovesetRow *row) {
    const Choice *running = &fighter->run.choice;
    const bool chains =
        running->row && running->row->action == row->action && running->action->next;
    return action_tables_action(tables, chains ? running->action->next : row->action);
}

PressReport fighter_consider(const Fighter *fighter, const ActionTables *tables, NameKey input) {
    PressReport report = {
        .situation = {fighter->moveset, input, fighter->stance, fighter_guard(fighter),
                      fighter->weapon, fighter->held},
        .choice = {.input = input, .direction = fighter->held},
        .outcome = PRESS_REFUSED,
        .refusal = REFUSAL_NO_MOVESET_ROW,
    };
    Choice *choice = &report.choice;
    choice->row = action_tables_choose(tables, &report.situation);
    if (choice->row) {
        choice->action = chosen_action(fighter, tables, choice->row);
        choice->animation =
            action_tables_animate(tables, choice->action->head.id, &report.situation);
        report.refusal = choice->animation ? judge(fighter, choice->action) : REFUSAL_NO_ANIMATION;
    }
    return report;
}

void fighter_pay(Fighter *fighter, int64_t cost) {
    fighter->stamina = fighter->stamina > cost ? fighter->stamina - cost : 0;
}

static void end_if_over(Fighter *fighter) {
    const Choice *choice = &fighter->run.choice;
    if (!is_guard(choice) &&
        fighter_time_us(fighter) >= (int64_t)choice->animation->length * US_PER_MS) {
        fighter_stop(fighter);
    }
}

static void start(Fighter *fighter, Choice choice) {
    fighter_stop(fighter);
    fighter->buffered = (Buffered){0};
    fighter->run.choice = choice;
    fighter->run.serial++;
    if (fighter->reaction != REACTION_GUARD_BREAK || is_guard(&choice)) {
        fighter->reaction = REACTION_NONE;
    }
    if (choice.action->cost_type == COST_INSTANT) {
        fighter_pay(fighter, stamina_from_thousandths(choice.action->cost));
    }
    fighter_review_windows(fighter);
    end_if_over(fighter);
}

void fighter_press(Fighter *fighter, const ActionTables *tables, NameKey input) {
    PressReport *press = &fighter->press;
    *press = fighter_consider(fighter, tables, input);
    if (press->refusal == REFUSAL_NONE) {
        press->outcome = PRESS_STARTED;
        start(fighter, press->choice);
    } else if (press->choice.animation) {
        const Tick patience = press->choice.action->buffer_time / TICK_MS;
        const bool waits = patience > 0 && !fighter_is_dead(fighter);
        fighter->buffered = waits ? (Buffered){press->choice, patience} : (Buffered){0};
        press->outcome = waits ? PRESS_BUFFERED : PRESS_REFUSED;
    }
}

// The report is of the buffered press unless a later one has chosen nothing.
static void settle_buffer(Fighter *fighter, PressOutcome outcome) {
    fighter->buffered = (Buffered){0};
    if (fighter->press.outcome == PRESS_BUFFERED) {
        fighter->press.outcome = outcome;
    }
}

void fighter_release(Fighter *fighter, NameKey input) {
    if (is_guard(&fighter->buffered.choice) && fighter->buffered.choice.input == input) {
        settle_buffer(fighter, PRESS_RELEASED);
    }
    if (is_guard(&fighter->run.choice) && fighter->run.choice.input == input) {
        fighter_stop(fighter);
    }
}

static void retry_buffer(Fighter *fighter) {
    const Choice choice = fighter->buffered.choice;
    const Refusal refusal = judge(fighter, choice.action);
    if (fighter->press.outcome == PRESS_BUFFERED) {
        fighter->press.waited++;
        fighter->press.refusal = refusal == REFUSAL_NONE ? fighter->press.refusal : refusal;
    }
    if (refusal == REFUSAL_NONE) {
        settle_buffer(fighter, PRESS_STARTED);
        start(fighter, choice);
    } else if (--fighter->buffered.left == 0) {
        settle_buffer(fighter, PRESS_EXPIRED);
    }
}

static void advance_run(Fighter *fighter) {
    Run *run = &fighter->run;
    const ActionRow *action = run->choice.action;
    run->elapsed++;
    if (action->cost_type == COST_PER_SECOND && action->cost > 0) {
        fighter_pay(fighter, action->cost);
        if (fighter->stamina == 0 && action->type == ACTION_GUARD) {
            fighter_break_guard(fighter);
            return;
        }
    }
    if (fighter_time_us(fighter) >= run->edge_us) {
        fighter_review_windows(fighter);
    }
    end_if_over(fighter);
}

static void advance_reaction(Fighter *fighter) {
    if (++fighter->reaction_elapsed >= fighter->reaction_length && !fighter_is_dead(fighter)) {
        fighter->reaction = REACTION_NONE;
    }
}

void fighter_step(Fighter *fighter, int32_t stamina_regen) {
    fighter->clock++;
    if (fighter->reaction != REACTION_NONE) {
        advance_reaction(fighter);
    }
    if (fighter_is_acting(fighter)) {
        advance_run(fighter);
    } else if (fighter->pace != GAIT_SPRINT) {
        const int64_t stamina = fighter->stamina + stamina_regen + fighter->bonuses.stamina_regen;
        fighter->stamina = stamina < fighter->most_stamina ? stamina : fighter->most_stamina;
    }
    if (fighter->buffered.choice.action) {
        retry_buffer(fighter);
    }
}

// Whether the action and its animation are both still there.
static bool find_again(Choice *choice, const ActionTables *tables) {
    choice->row = choice->row ? action_tables_moveset(tables, choice->row->head.id) : NULL;
    choice->action = choice->action ? action_tables_action(tables, choice->action->head.id) : NULL;
    choice->animation =
        choice->animation ? action_tables_animation(tables, choice->animation->head.id) : NULL;
    return choice->action && choice->animation;
}

void fighter_change_tables(Fighter *fighter, const ActionTables *tables) {
    find_again(&fighter->press.choice, tables);
    if (!find_again(&fighter->buffered.choice, tables)) {
        settle_buffer(fighter, PRESS_EXPIRED);
    }
    if (find_again(&fighter->run.choice, tables)) {
        fighter_review_windows(fighter);
        end_if_over(fighter);
    } else {
        fighter_stop(fighter);
    }
}
