#include "motion/tween_pool.h"

#include <string.h>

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
    tweens->count = tweens->slots_used = tweens->detailed_count = 0;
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

/* While ended tweens are sorted, a plain one goes by the index of its row, which leads straight
 * to its end. A detailed one goes by its slot plus this. */
enum { DETAILED_ENTRY = 1 << SLOT_BITS };

static inline uint32_t slot_of_entry(const Tweens *tweens, uint32_t entry) {
    return entry >= DETAILED_ENTRY ? entry - DETAILED_ENTRY
                                   : slot_in(table_get(&tweens->table, entry).end_and_slot);
}

/* Sorted, a great many tweens lie all over memory. So a loop over them sends for a row well before
 * its turn and, once that has come, for the slot and the target that it names. */
enum { FITS_THE_CACHE = 16384, ROW_LEAD = 96, SLOT_LEAD = 32 };

/* Each includes those before it. */
typedef enum Fetch { FETCH_END, FETCH_SLOT, FETCH_TARGET } Fetch;

ALWAYS_INLINE void fetch_ahead(const Tweens *tweens, Fetch fetch, const uint32_t *entries,
                               uint32_t at, uint32_t count) {
    if (count <= FITS_THE_CACHE || at + ROW_LEAD >= count) {
        return;
    }
    const uint32_t distant = entries[at + ROW_LEAD];
    const uint32_t coming = entries[at + SLOT_LEAD];
    if (distant >= DETAILED_ENTRY || coming >= DETAILED_ENTRY) {
        return;
    }
    const Block *block = &tweens->table.blocks[distant / BLOCK_ROWS];
    PREFETCH(&block->end_and_slot[distant % BLOCK_ROWS]);
    if (fetch >= FETCH_SLOT) {
        PREFETCH(&tweens->slots[slot_of_entry(tweens, coming)]);
    }
    if (fetch == FETCH_TARGET) {
        PREFETCH(&block->target[distant % BLOCK_ROWS]);
        PREFETCH(&block->to[distant % BLOCK_ROWS]);
        PREFETCH(table_get(&tweens->table, coming).target);
    }
}

/* Puts the tweens that ended in one step in order. Thousands can, and comparing those in pairs
 * would cost more than all else in their lives, so all but a few go through a radix sort. */

enum { FEW = 24, MANY = 1000, NARROW_DIGIT = 7, WIDE_DIGIT = 11 };

typedef enum SortBy { BY_END, BY_AGE } SortBy;

typedef struct Sorter {
    const Tweens *tweens;
    const Block *blocks; /* these two are copied out so that they stay in registers */
    int64_t time;
    uint32_t last_serial;
    uint32_t *spare;
} Sorter;

NEVER_INLINE int64_t detailed_end(const Tweens *tweens, uint32_t entry) {
    return tweens_end(tweens, &tweens->slots[entry - DETAILED_ENTRY]);
}

ALWAYS_INLINE uint64_t key_of(Sorter sorter, SortBy by, uint32_t entry) {
    const Tweens *tweens = sorter.tweens;
    if (by == BY_AGE) {
        /* Serials wrap round, but the ages that they give do not. */
        return sorter.last_serial - tweens->slots[slot_of_entry(tweens, entry)].serial;
    }
    if (entry >= DETAILED_ENTRY) {
        return (uint64_t)(detailed_end(tweens, entry) - sorter.time);
    }
    const Block *block = &sorter.blocks[entry / BLOCK_ROWS];
    return (uint64_t)time_left_in(block->end_and_slot[entry % BLOCK_ROWS], sorter.time);
}

ALWAYS_INLINE void insertion_sort(Sorter sorter, SortBy by, uint32_t *entries, uint32_t count) {
    uint64_t keys[FEW];
    for (uint32_t i = 0; i < count; i++) {
        const uint32_t entry = entries[i];
        const uint64_t key = key_of(sorter, by, entry);
        uint32_t at = i;
        for (; at > 0 && keys[at - 1] > key; at--) {
            keys[at] = keys[at - 1];
            entries[at] = entries[at - 1];
        }
        keys[at] = key;
        entries[at] = entry;
    }
}

/* Turns a tally of each digit into where its run starts, and clears the tally. */
static void lay_out(uint32_t *tally, uint32_t *starts, uint32_t digits) {
    for (uint32_t digit = 0, start = 0; digit < digits; digit++) {
        starts[digit] = start;
        start += tally[digit];
        tally[digit] = 0;
    }
}

/* Looking a key up is the dear part, so each pass also tallies the digit of the next. */
ALWAYS_INLINE void radix_sort(Sorter sorter, SortBy by, uint32_t *entries, uint32_t count) {
    const int width = count < MANY ? NARROW_DIGIT : WIDE_DIGIT;
    const uint32_t mask = (1u << width) - 1;
    const Fetch fetch = by == BY_AGE ? FETCH_SLOT : FETCH_END;
    uint32_t tally[1 << WIDE_DIGIT];
    uint32_t starts[1 << WIDE_DIGIT];
    memset(tally, 0, (mask + 1) * sizeof *tally);
    uint64_t bits_in_use = 0;
    for (uint32_t i = 0; i < count; i++) {
        fetch_ahead(sorter.tweens, fetch, entries, i, count);
        const uint64_t key = key_of(sorter, by, entries[i]);
        bits_in_use |= key;
        tally[key & mask]++;
    }

    uint32_t *from = entries;
    uint32_t *to = sorter.spare;
    for (int shift = 0; bits_in_use >> shift != 0; shift += width) {
        lay_out(tally, starts, mask + 1);
        for (uint32_t i = 0; i < count; i++) {
            fetch_ahead(sorter.tweens, fetch, from, i, count);
            const uint64_t digits = key_of(sorter, by, from[i]) >> shift;
            to[starts[digits & mask]++] = from[i];
            tally[digits >> width & mask]++;
        }
        uint32_t *const sorted = to;
        to = from;
        from = sorted;
    }
    memmove(entries, from, count * sizeof *entries);
}

ALWAYS_INLINE void sort(Sorter sorter, SortBy by, uint32_t *entries, uint32_t count) {
    if (count <= FEW) {
        insertion_sort(sorter, by, entries, count);
    } else {
        radix_sort(sorter, by, entries, count);
    }
}

/* Puts the oldest first among the tweens that end when the one at `at` does. Returns the last. */
static uint32_t sort_tie(Sorter sorter, uint32_t *entries, uint32_t count, uint32_t at) {
    const uint64_t end = key_of(sorter, BY_END, entries[at]);
    uint32_t first = at;
    uint32_t last = at;
    while (first > 0 && key_of(sorter, BY_END, entries[first - 1]) == end) {
        first--;
    }
    while (last + 1 < count && key_of(sorter, BY_END, entries[last + 1]) == end) {
        last++;
    }
    sort(sorter, BY_AGE, entries + first, last - first + 1);
    for (uint32_t low = first, high = last; low < high; low++, high--) {
        const uint32_t youngest = entries[low];
        entries[low] = entries[high];
        entries[high] = youngest;
    }
    return last;
}

NEVER_INLINE void sort_ties(Sorter sorter, uint32_t *entries, uint32_t count) {
    uint64_t end_before = UINT64_MAX;
    uint64_t age_before = 0;
    for (uint32_t i = 0; i < count; i++) {
        fetch_ahead(sorter.tweens, FETCH_SLOT, entries, i, count);
        const uint64_t end = key_of(sorter, BY_END, entries[i]);
        const uint64_t age = key_of(sorter, BY_AGE, entries[i]);
        /* One branch that is seldom taken, where && would make two that are hard to predict. */
        if ((end == end_before) & (age > age_before)) {
            i = sort_tie(sorter, entries, count, i);
        }
        end_before = end;
        age_before = age;
    }
}

static bool is_oldest_first(Sorter sorter, const uint32_t *entries, uint32_t count) {
    uint64_t age_before = UINT64_MAX;
    for (uint32_t i = 0; i < count; i++) {
        fetch_ahead(sorter.tweens, FETCH_SLOT, entries, i, count);
        const uint64_t age = key_of(sorter, BY_AGE, entries[i]);
        if (age > age_before) {
            return false;
        }
        age_before = age;
    }
    return true;
}

/* By end and then by start order. `spare` is as long as `entries`. */
static void sort_ended(const Tweens *tweens, uint32_t last_serial, uint32_t *entries,
                       uint32_t *spare, uint32_t count) {
    Sorter sorter = {tweens, tweens->table.blocks, tweens->table.time, last_serial, NULL};
    sorter.spare = spare;
    /* The sort is stable, so ties that go into it in order come out in order. */
    const bool ties_are_in_order = is_oldest_first(sorter, entries, count);
    sort(sorter, BY_END, entries, count);
    if (!ties_are_in_order) {
        sort_ties(sorter, entries, count);
    }
}

/* The tweens' share of a step: wake those whose delay is over, retire those that have ended, and
 * write the rest. In that order, a tween that takes over a target from another has the last word.
 */

/* Takes the rows that are due out of a block. Those that were waiting go on to run. */
ALWAYS_INLINE void sweep_block(Tweens *tweens, GroupName name, Cursor cursor, int64_t now) {
    Table *table = &tweens->table;
    int64_t next_due = NEVER;
    /* Rows that move in to fill holes lower this again. */
    table->links[cursor.block].due = NEVER;
    for (uint32_t i = cursor.rows; i-- > 0;) {
        const uint32_t index = cursor.block * BLOCK_ROWS + i;
        const Row row = table_get(table, index);
        const int64_t due = row_due(table, name, row);
        if (due > now) {
            next_due = earlier(next_due, due);
            continue;
        }
        tweens_leave_row(tweens, name, index);
        if (name == GROUP_WAITING) {
            const Slot *slot = &tweens->slots[slot_in(row.end_and_slot)];
            tweens_enter_row(tweens, STORAGE_RUNNING, (gr_easing)slot->at.easing, row);
        }
    }
    table->links[cursor.block].due = earlier(table->links[cursor.block].due, next_due);
}

static bool is_due(const Group *group, int64_t now) {
    return group->count > 0 && group->due <= now;
}

/* Returns when the group is next due. */
ALWAYS_INLINE int64_t sweep_group(Tweens *tweens, GroupName name, int64_t now) {
    Table *table = &tweens->table;
    Group *group = &table->groups[name];
    if (is_due(group, now)) {
        int64_t due = NEVER;
        for (Cursor cursor = cursor_begin(group), next; cursor.left > 0; cursor = next) {
            next = cursor_next(table, cursor);
            if (table->links[cursor.block].due <= now) {
                sweep_block(tweens, name, cursor, now);
            }
            due = earlier(due, table->links[cursor.block].due);
        }
        group->due = due;
    }
    return group->count > 0 ? group->due : NEVER;
}

/* The groups in which tweens end run from this one to GROUP_SILENT. */
static GroupName first_ending_group(const Table *table) {
    return table->running != 0 ? (GroupName)GR_EASE_LINEAR : GROUP_SILENT;
}

static void sweep_ended(Tweens *tweens, int64_t now) {
    Table *table = &tweens->table;
    const Group *waiting = &table->groups[GROUP_WAITING];
    int64_t due = waiting->count > 0 ? waiting->due : NEVER;
    for (GroupName name = first_ending_group(table); name <= GROUP_SILENT; name++) {
        due = earlier(due, sweep_group(tweens, name, now));
    }
    table->due = due;
}

/* The collectors put the entries of ended tweens before `first`, and return the new first. Going
 * from the newest row to the oldest, that leaves most in the order of their starts. */

static uint32_t *collect_group(const Table *table, const Group *group, int64_t now,
                               uint32_t *first) {
    for (Cursor cursor = cursor_begin(group); cursor.left > 0;
         cursor = cursor_next(table, cursor)) {
        if (table->links[cursor.block].due > now) {
            continue;
        }
        for (uint32_t i = cursor.rows; i-- > 0;) {
            /* Writing each and keeping some is quicker than a branch that cannot be predicted. */
            const uint64_t word = table->blocks[cursor.block].end_and_slot[i];
            first[-1] = cursor.block * BLOCK_ROWS + i;
            first -= time_left_in(word, table->time) <= now - table->time;
        }
    }
    return first;
}

static uint32_t *collect_plain(const Table *table, int64_t now, uint32_t *first) {
    for (GroupName name = first_ending_group(table); name <= GROUP_SILENT; name++) {
        if (is_due(&table->groups[name], now)) {
            first = collect_group(table, &table->groups[name], now, first);
        }
    }
    return first;
}

static uint32_t *collect_detailed(const Tweens *tweens, int64_t now, uint32_t *first) {
    for (uint32_t i = tweens->detailed_count; i-- > 0;) {
        const Timeline *timeline = &tweens->detailed[i];
        if (!timeline->listed && gr_timeline_end(timeline) <= now) {
            *--first = DETAILED_ENTRY + timeline->slot;
        }
    }
    return first;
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

/* Its row is left for the sweep, which empties rows in the order that moves fewest. */
static void retire_plain(Tweens *tweens, Slot *slot, uint32_t index) {
    const Row row = table_get(&tweens->table, index);
    if (row.target != NULL) {
        *row.target = row.to;
    }
    tweens_free_slot(tweens, slot);
}

static void retire(Tweens *tweens, const uint32_t *entries, uint32_t count, int64_t now) {
    gr_finished *list = tweens->finished + tweens->finished_count;
    tweens->finished_count += count;
    for (uint32_t i = 0; i < count; i++) {
        fetch_ahead(tweens, FETCH_TARGET, entries, i, count);
        const uint32_t entry = entries[i];
        const uint32_t index = slot_of_entry(tweens, entry);
        Slot *slot = &tweens->slots[index];
        list[i] = (gr_finished){{index, slot->serial}, slot->tag};
        if (entry >= DETAILED_ENTRY) {
            retire_detailed(tweens, slot, now);
        } else {
            retire_plain(tweens, slot, entry);
        }
    }
}

/* The sort borrows three words for each live tween from the unused part of the finished list. The
 * entries go at the far end of those, which the growing list reaches only behind the reader. */
static void retire_ended(Tweens *tweens, int64_t now, uint32_t last_serial) {
    _Static_assert(sizeof(gr_finished) == 3 * sizeof(uint32_t), "an item is three words");
    uint32_t *spare = (uint32_t *)(tweens->finished + tweens->finished_count);
    /* Those that await their handlers are counted twice here. */
    const uint32_t max = tweens->finished_count + tweens->count;
    const uint32_t items = max < tweens->finished_capacity ? max : tweens->finished_capacity;
    uint32_t *end = (uint32_t *)(tweens->finished + items);

    sweep_group(tweens, GROUP_WAITING, now);
    uint32_t *first = collect_detailed(tweens, now, collect_plain(&tweens->table, now, end));
    const uint32_t count = (uint32_t)(end - first);
    if (count > 1) {
        sort_ended(tweens, last_serial, first, spare, count);
    }
    retire(tweens, first, count, now);
    sweep_ended(tweens, now);
}

void gr_tweens_advance(Tweens *tweens, int64_t now, uint32_t last_serial) {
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
