#include "motion/tween_pool.h"

#include "motion/sort.h"

Timeline gr_tweens_unpack(const Tweens *tweens, const Slot *slot) {
    if (slot->at.storage == STORAGE_DETAILED) {
        return tweens->detailed[slot->at.index];
    }
    const Row row = table_get(&tweens->table, slot->at.index);
    const bool paused = slot->at.storage == STORAGE_PAUSED;
    const int64_t left = time_left_in(row.end_and_slot, paused ? 0 : tweens->table.time);
    return (Timeline){
        .target = row.target,
        .from = value_of_float(row.from),
        .to = value_of_float(row.to),
        .duration = (int64_t)row.duration,
        .since = tweens->table.time,
        .position = (int64_t)row.duration - left,
        .time_scale = 1,
        .slot = slot_in(row.end_and_slot),
        .easing = slot->at.easing,
        .paused = paused,
    };
}

static void pack(Tweens *tweens, const Timeline *timeline) {
    const int64_t left = later(timeline->duration - timeline->position, 0);
    const bool paused = timeline->paused && left > 0;
    const Row row = {
        .end_and_slot = end_and_slot(paused ? left : timeline->since + left, timeline->slot),
        .target = timeline->target,
        .duration = (float)timeline->duration,
        .from = timeline->from.channel[0],
        .to = timeline->to.channel[0],
    };
    const Storage storage =
        paused ? STORAGE_PAUSED : storage_for(row.target, timeline->position < 0);
    tweens_enter_row(tweens, storage, (gr_easing)timeline->easing, row);
}

void gr_tweens_store(Tweens *tweens, Timeline *timeline) {
    gr_timeline_write(timeline, timeline->since);
    if (gr_timeline_end(timeline) <= timeline->since) {
        /* It has ended, and stays only to be listed. The target is the caller's again. */
        timeline->target = NULL;
    }
    if (fits_a_row(timeline)) {
        pack(tweens, timeline);
        return;
    }
    tweens->slots[timeline->slot].at =
        (Address){.index = tweens->detailed_count & SLOT_MASK, .storage = STORAGE_DETAILED};
    tweens->detailed[tweens->detailed_count++] = *timeline;
}

void gr_tweens_clear(Tweens *tweens) {
    tweens->slots_used = tweens->slots_free = tweens->detailed_count = 0;
    gr_table_reset(&tweens->table);
}

static int64_t first_start(const Table *table, GroupName name) {
    int64_t first = NEVER;
    for (Cursor cursor = cursor_begin(&table->groups[name]); cursor.left > 0;
         cursor = cursor_next(table, cursor)) {
        for (uint32_t i = 0; i < cursor.rows; i++) {
            const Row row = table_get(table, cursor.block * BLOCK_ROWS + i);
            first = earlier(first, row_start(table, row));
        }
    }
    return first;
}

int64_t gr_tweens_next_change(const Tweens *tweens) {
    const Table *table = &tweens->table;
    if (table->running != 0) {
        return table->time;
    }
    int64_t next = earlier(first_start(table, GROUP_WAITING), first_start(table, GROUP_SILENT));
    for (uint32_t i = 0; i < tweens->detailed_count; i++) {
        next = earlier(next, gr_timeline_next_change(&tweens->detailed[i]));
    }
    return next;
}

/* The tweens' share of a step: wake those whose delay is over, retire those that have ended, and
 * write the rest. In that order, a tween that takes over a target from another has the last word.
 */

/* The sweeps put a word for each ended tween before `first`, and return the new first. Going from
 * the last block to the first, that leaves many in the order of their starts. */

typedef enum Sweep { SWEEP_WAITING, SWEEP_ENDED } Sweep;

/* Takes the rows that are due out of a block. One that was waiting goes on to run. One that has
 * ended is put just past the end of its group, where it can be read until a row is next added. */
ALWAYS_INLINE uint64_t *sweep_block(Tweens *tweens, Sweep sweep, uint32_t block, int64_t now,
                                    uint64_t *first) {
    Table *table = &tweens->table;
    BlockLink *link = &table->links[block];
    const GroupName name = link->group;
    if (link->due > now || (name == GROUP_WAITING) != (sweep == SWEEP_WAITING)) {
        return first;
    }
    int64_t next_due = NEVER;
    for (uint32_t rows = table_rows_in(table, block); rows > 0;) {
        const uint32_t index = block * BLOCK_ROWS + rows - 1;
        const Row row = table_get(table, index);
        const int64_t due = sweep == SWEEP_WAITING ? row_start(table, row) : row_end(table, row);
        if (due > now) {
            next_due = earlier(next_due, due);
            rows--;
            continue;
        }
        Slot *slot = &tweens->slots[slot_in(row.end_and_slot)];
        const uint32_t vacated = tweens_leave_row(tweens, name, index);
        /* A row that has moved in may be due as well. */
        rows -= vacated == index;
        if (sweep == SWEEP_WAITING) {
            tweens_enter_row(tweens, STORAGE_RUNNING, (gr_easing)slot->at.easing, row);
            continue;
        }
        if (vacated != index) {
            table_set(table, vacated, row);
            slot_set_index(slot, vacated);
        }
        *--first = end_and_slot(due - table->time, slot_in(row.end_and_slot));
    }
    /* Unless it was emptied, and then taken for the last row that woke. */
    if (link->group == name) {
        link->due = next_due;
    }
    return first;
}

/* Only the sweep for ended rows, which comes last, knows when each region is next due. */
ALWAYS_INLINE uint64_t *sweep_table(Tweens *tweens, Sweep sweep, int64_t now, uint64_t *first) {
    Table *table = &tweens->table;
    int64_t table_due = NEVER;
    for (uint32_t region = regions_for(table->blocks_used); region-- > 0;) {
        if (table->region_dues[region] <= now) {
            const uint32_t low = region * REGION_BLOCKS;
            int64_t due = NEVER;
            for (uint32_t i = (uint32_t)earlier(low + REGION_BLOCKS, table->blocks_used);
                 i-- > low;) {
                first = sweep_block(tweens, sweep, i, now, first);
                due = earlier(due, table->links[i].due);
            }
            table->region_dues[region] = sweep == SWEEP_ENDED ? due : now;
        }
        table_due = earlier(table_due, table->region_dues[region]);
    }
    table->due = table_due;
    return first;
}

static uint64_t *sweep_plain(Tweens *tweens, int64_t now, uint64_t *first) {
    if (tweens->table.due > now) {
        return first;
    }
    if (tweens->table.groups[GROUP_WAITING].count > 0) {
        sweep_table(tweens, SWEEP_WAITING, now, NULL);
    }
    return sweep_table(tweens, SWEEP_ENDED, now, first);
}

static uint64_t *sweep_detailed(const Tweens *tweens, int64_t now, uint64_t *first) {
    for (uint32_t i = tweens->detailed_count; i-- > 0;) {
        const Timeline *timeline = &tweens->detailed[i];
        const int64_t end = gr_timeline_end(timeline);
        if (!timeline->listed && end <= now) {
            *--first = end_and_slot(end - tweens->table.time, timeline->slot);
        }
    }
    return first;
}

/* The tweens that ended in one step, by their ends. */
typedef struct Ended {
    uint64_t *words;
    uint32_t count, last_serial;
} Ended;

static Slot *slot_of(const Tweens *tweens, Ended ended, uint32_t at) {
    return &tweens->slots[slot_in(ended.words[at])];
}

/* Sorted, a great many tweens lie all over memory. So a loop over them sends for a slot well before
 * its turn, then for the row that it names, and then for the row's target. */
enum { FITS_THE_CACHE = 16384, LEAD = 32 };

typedef enum Fetch { FETCH_SLOT, FETCH_TARGET } Fetch;

ALWAYS_INLINE void fetch_ahead(const Tweens *tweens, Fetch fetch, Ended ended, uint32_t at) {
    if (ended.count <= FITS_THE_CACHE || at + 3 * LEAD >= ended.count) {
        return;
    }
    PREFETCH(slot_of(tweens, ended, at + 3 * LEAD));
    const Address nearer = slot_of(tweens, ended, at + 2 * LEAD)->at;
    const Address nearest = slot_of(tweens, ended, at + LEAD)->at;
    if (fetch == FETCH_TARGET && nearer.storage != STORAGE_DETAILED &&
        nearest.storage != STORAGE_DETAILED) {
        const Block *block = &tweens->table.blocks[nearer.index / BLOCK_ROWS];
        PREFETCH(&block->target[nearer.index % BLOCK_ROWS]);
        PREFETCH(&block->to[nearer.index % BLOCK_ROWS]);
        PREFETCH(table_get(&tweens->table, nearest.index).target);
    }
}

/* The sort borrows the unused part of the finished list, which begins here. */
static uint64_t *sorting_room(const Tweens *tweens) {
    return (uint64_t *)(void *)tweens->finished + finished_words(tweens->finished_count);
}

/* Puts those that end with the one at `first` in the order of their starts, and returns where they
 * stop. Serials wrap round, but the ages that they give do not. */
static uint32_t sort_ties(const Tweens *tweens, Ended ended, uint32_t first) {
    const uint64_t end = ended.words[first] >> SLOT_BITS;
    uint32_t at = first;
    for (; at < ended.count && ended.words[at] >> SLOT_BITS == end; at++) {
        fetch_ahead(tweens, FETCH_SLOT, ended, at);
        const uint32_t age = ended.last_serial - slot_of(tweens, ended, at)->serial;
        ended.words[at] = end_and_slot(UINT32_MAX - age, slot_in(ended.words[at]));
    }
    if (at - first > 1) {
        gr_sort(ended.words + first, at - first, sorting_room(tweens));
    }
    return at;
}

static void retire_detailed(Tweens *tweens, Slot *slot, int64_t now) {
    Timeline *timeline = &tweens->detailed[slot->at.index];
    gr_timeline_write(timeline, now);
    if (timeline->on_finish == NULL) {
        tweens_release(tweens, slot);
        return;
    }
    timeline->target = NULL;
    timeline->listed = true;
    tweens->handlers_due = true;
}

static void retire_plain(Tweens *tweens, Slot *slot) {
    const Row row = table_get(&tweens->table, slot->at.index);
    if (row.target != NULL) {
        *row.target = row.to;
    }
    tweens_free_slot(tweens, slot);
}

static void retire(Tweens *tweens, Ended ended, int64_t now) {
    for (uint32_t i = 0; i < ended.count;) {
        for (const uint32_t stop = sort_ties(tweens, ended, i); i < stop; i++) {
            fetch_ahead(tweens, FETCH_TARGET, ended, i);
            Slot *slot = slot_of(tweens, ended, i);
            tweens->finished[tweens->finished_count++] =
                (gr_finished){{slot_in(ended.words[i]), slot->serial}, slot->tag};
            if (slot->at.storage == STORAGE_DETAILED) {
                retire_detailed(tweens, slot, now);
            } else {
                retire_plain(tweens, slot);
            }
        }
    }
}

/* The sort takes two words for each live tween, or what is left. The ended ones go at the far end
 * of those, where the growing list covers only what has been read. */
NEVER_INLINE void retire_ended(Tweens *tweens, int64_t now, uint32_t last_serial) {
    uint64_t *room = sorting_room(tweens);
    const size_t left = tweens_list_words(tweens) - finished_words(tweens->finished_count);
    uint64_t *end = room + earlier(2 * (int64_t)tweens_count(tweens), (int64_t)left);
    uint64_t *first = sweep_detailed(tweens, now, sweep_plain(tweens, now, end));
    const Ended ended = {first, (uint32_t)(end - first), last_serial};
    gr_sort(ended.words, ended.count, room);
    retire(tweens, ended, now);
}

void gr_tweens_advance(Tweens *tweens, int64_t now, uint32_t last_serial) {
    /* A word has room for only so long a time. */
    while (now - tweens->table.time >= ROW_SPAN) {
        retire_ended(tweens, tweens->table.time + ROW_SPAN - 1, last_serial);
        tweens->table.time += ROW_SPAN - 1;
    }
    if (tweens->table.due <= now || tweens->detailed_count > 0) {
        retire_ended(tweens, now, last_serial);
    }
    tweens->table.time = now;
    if (tweens->table.running != 0) {
        gr_table_write(&tweens->table);
    }
    for (uint32_t i = 0; i < tweens->detailed_count; i++) {
        if (!tweens->detailed[i].paused) {
            gr_timeline_write(&tweens->detailed[i], now);
        }
    }
}
