// The `hero` and `foe` paths of the state.
#include "sim/actions/arena.h"

#include "sim/sim.h"

#include <string.h>

// The open window type that comes next in the alphabet after `last`, or NULL.
static const char *next_open_type(const Fighter *fighter, const char *last) {
    const AnimationRow *animation = fighter->run.choice.animation;
    const char *next = NULL;
    for (int32_t i = 0; animation && i < animation->window_count; i++) {
        const WindowRow *window = animation->windows[i];
        if (fighter_window_is_open(fighter, window) && name_compare(window->type.text, last) > 0 &&
            (!next || name_compare(window->type.text, next) < 0)) {
            next = window->type.text;
        }
    }
    return next;
}

static void visit_windows(const Fighter *fighter, Visitor *visitor) {
    char list[FIELD_TEXT_CAPACITY];
    size_t used = 0;
    for (const char *type = next_open_type(fighter, "");
         type && used + strlen(type) + 2 <= sizeof list; type = next_open_type(fighter, type)) {
        if (used > 0) {
            list[used++] = ',';
        }
        memcpy(list + used, type, strlen(type) + 1);
        used += strlen(type);
    }
    visit_text(visitor, "windows", used ? list : "");
}

static int32_t action_tid(const Choice *choice) {
    return choice->action ? choice->action->head.id : 0;
}

static int32_t animation_tid(const Choice *choice) {
    return choice->animation ? choice->animation->head.id : 0;
}

// What the next ticks depend on, and nobody would want to read.
static uint64_t digest_the_rest(const Fighter *fighter) {
    const Run *run = &fighter->run;
    const Buffered *buffered = &fighter->buffered;
    const int64_t values[] = {
        run->choice.direction,
        run->yields,
        run->struck,
        buffered->left,
        buffered->choice.direction,
        animation_tid(&buffered->choice),
        fighter->course.x,
        fighter->course.y,
        fighter->held,
        fighter->winded,
        fighter->reaction,
        fighter->reaction_length - fighter->reaction_elapsed,
    };
    uint64_t digest = digest_add_all(0, values, COUNT_OF(values));
    for (int32_t i = 0; i < fighter->cooldown_count; i++) {
        digest = digest_add(digest, fighter->cooldowns[i].action);
        digest = digest_add(digest, fighter->cooldowns[i].ready);
    }
    return digest;
}

static void visit_fighter(const Fighter *fighter, const char *group, Visitor *visitor) {
    visitor->group = group;
    visit_integer(visitor, "action", action_tid(&fighter->run.choice));
    visit_integer(visitor, "animation", animation_tid(&fighter->run.choice));
    visit_integer(visitor, "elapsed", fighter->run.elapsed);
    visit_windows(fighter, visitor);
    visit_integer(visitor, "buffered", action_tid(&fighter->buffered.choice));
    visit_text(visitor, "state", fighter_state_words.names[fighter_state(fighter)]);
    visit_text(visitor, "guard", guard_words.names[fighter_guard(fighter)]);
    visit_text(visitor, "stance", stance_words.names[fighter->stance]);
    visit_text(visitor, "weapon", weapon_words.names[fighter->weapon]);
    visit_text(visitor, "gait", gait_words.names[fighter->gait]);
    visit_decimal(visitor, "stamina", fighter->stamina, STAMINA_DECIMALS);
    visit_decimal(visitor, "health", fighter->health, MILLI_DECIMALS);
    visit_decimal(visitor, "x", fighter->position.x, MILLI_DECIMALS);
    visit_decimal(visitor, "y", fighter->position.y, MILLI_DECIMALS);
    visit_integer(visitor, "facing", fighter->facing);
    visit_bits(visitor, "digest", digest_the_rest(fighter));
}

void arena_visit(const Sim *sim, Visitor *visitor) {
    const Arena *arena = &sim->arena;
    visit_fighter(&arena->fighters[SIDE_HERO], "hero", visitor);
    visit_decimal(visitor, "charge", arena->charge, MILLI_DECIMALS);
    visit_fighter(&arena->fighters[SIDE_FOE], "foe", visitor);
    visit_integer(visitor, "monster", arena->monster ? arena->monster->head.id : 0);
}
