/* The one allocation that holds a gr_motion and all its pools. */
#include "motion/state.h"

#include <stdlib.h>

enum { CACHE_LINE = 64 };

gr_motion_def gr_motion_default(size_t tweens) {
    return (gr_motion_def){
        .tweens = tweens,
        .detailed_tweens = MAX_TWEENS, /* all, even if the caller then changes `tweens` */
        .sequences = 32,
        .sequence_steps = 256,
        .widgets = 96,
    };
}

/* With no memory, it only measures. */
typedef struct Arena {
    unsigned char *memory;
    size_t used;
} Arena;

static void *reserve(Arena *arena, size_t count, size_t size) {
    const size_t start = arena->used;
    arena->used += (count * size + CACHE_LINE - 1) / CACHE_LINE * CACHE_LINE;
    return arena->memory != NULL ? arena->memory + start : NULL;
}

static IdPool reserve_ids(Arena *arena, size_t capacity) {
    return (IdPool){.entries = reserve(arena, capacity, sizeof(IdEntry)),
                    .capacity = (uint32_t)capacity};
}

/* Each array is used from its start, so room that is never needed is never paged in. Those that
 * plain tweens fill lie together, and share pages. */
static void reserve_tweens(Arena *arena, const gr_motion_def *def, Tweens *tweens) {
    const size_t detailed = def->detailed_tweens < def->tweens ? def->detailed_tweens : def->tweens;
    const size_t blocks = gr_table_blocks_for(def->tweens);
    tweens->capacity = (uint32_t)def->tweens;
    tweens->detailed_capacity = (uint32_t)detailed;
    /* Within one step a full pool can finish, a sequence can fill it again, and each step of a
     * sequence can start one more in a slot that another just left. */
    tweens->finished_capacity = (uint32_t)(2 * def->tweens + def->sequence_steps);
    tweens->table.region_dues = reserve(arena, regions_for((uint32_t)blocks), sizeof(int64_t));
    tweens->table.links = reserve(arena, blocks, sizeof(BlockLink));
    tweens->slots = reserve(arena, def->tweens, sizeof(Slot));
    tweens->table.blocks = reserve(arena, blocks, sizeof(Block));
    tweens->finished = reserve(arena, tweens_list_words(tweens), sizeof(uint64_t));
    tweens->detailed = reserve(arena, detailed, sizeof(Timeline));
}

static void reserve_sequences(Arena *arena, const gr_motion_def *def, Sequences *sequences) {
    const size_t defs =
        def->detailed_tweens < def->sequence_steps ? def->detailed_tweens : def->sequence_steps;
    sequences->ids = reserve_ids(arena, def->sequences);
    sequences->items = reserve(arena, def->sequences, sizeof(Sequence));
    sequences->steps = reserve(arena, def->sequence_steps, sizeof(Step));
    sequences->step_capacity = (uint32_t)def->sequence_steps;
    sequences->def_ids = reserve_ids(arena, defs);
    sequences->defs = reserve(arena, defs, sizeof(gr_tween_def));

    Agenda *agenda = &sequences->agenda;
    agenda->size = def->sequences > 0 ? (uint32_t)def->sequences : 1;
    agenda->entries = reserve(arena, agenda->size, sizeof(Appointment));
    agenda->winners = reserve(arena, agenda->size, 2 * sizeof(uint16_t));
    agenda->buckets = reserve(arena, agenda->size, sizeof(uint16_t));
}

static void reserve_pools(Arena *arena, const gr_motion_def *def, gr_motion *motion) {
    reserve_tweens(arena, def, &motion->tweens);
    reserve_sequences(arena, def, &motion->sequences);
    motion->widgets.ids = reserve_ids(arena, def->widgets);
    motion->widgets.items = reserve(arena, def->widgets, sizeof(Widget));
}

gr_motion *gr_motion_create_with(const gr_motion_def *def) {
    if (def->tweens > MAX_TWEENS || def->sequences > UINT16_MAX ||
        def->sequence_steps > UINT16_MAX || def->widgets > UINT16_MAX) {
        return NULL;
    }
    Arena measure = {0};
    reserve_pools(&measure, def, &(gr_motion){0});
    const size_t bytes = sizeof(gr_motion) + CACHE_LINE + measure.used;
    gr_motion *motion = malloc(bytes);
    if (motion == NULL) {
        return NULL;
    }
    *motion = (gr_motion){.bytes = bytes};
    unsigned char *pools = (unsigned char *)(motion + 1);
    reserve_pools(&(Arena){.memory = pools + CACHE_LINE - (uintptr_t)pools % CACHE_LINE}, def,
                  motion);
    gr_motion_clear(motion);
    return motion;
}

gr_motion *gr_motion_create(size_t tweens) {
    const gr_motion_def def = gr_motion_default(tweens);
    return gr_motion_create_with(&def);
}

void gr_motion_destroy(gr_motion *motion) {
    if (motion != NULL && motion->phase != BETWEEN_STEPS) {
        gr_motion_clear(motion);
        motion->destroyed = true;
    } else {
        free(motion);
    }
}

void gr_motion_clear(gr_motion *motion) {
    gr_tweens_clear(&motion->tweens);
    gr_sequences_clear(&motion->sequences);
    id_pool_clear(&motion->widgets.ids);
}

size_t gr_motion_bytes(const gr_motion *motion) {
    return motion->bytes;
}
