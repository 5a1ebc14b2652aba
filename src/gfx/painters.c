#include "gfx/painters.h"

#include "platform/system.h"

enum {
    PAINTERS_MAX = 4, // more would only wait for memory
    WORK_A_PAINTER =
        1 << 21, // pixels, counted once for each command: some twenty times a thread's start
    SLICES_A_PAINTER = 8,
};

// Each slice is some rows of every area, so no two painters meet where areas overlap.
typedef struct Painting {
    Task task;
    Target target;
    const DrawList *list;
    const Damage *damage;
    Rect whole;
    int32_t slice_height;
    SDL_atomic_t rows_taken;
} Painting;

static void paint_slices(Task *task, int32_t thread) {
    (void)thread;
    Painting *painting = (Painting *)task;
    const Rect whole = painting->whole;
    const int32_t height = painting->slice_height;
    for (int32_t y; (y = SDL_AtomicAdd(&painting->rows_taken, height)) < whole.h;) {
        const Rect slice = {whole.x, whole.y + y, whole.w, height};
        for (int32_t i = 0; i < painting->damage->count; i++) {
            software_paint(painting->target, painting->list,
                           area_overlap(slice, painting->damage->areas[i]));
        }
    }
}

// It takes the damage to be as crowded as the rest of `whole`, which lies around it.
static int32_t painters_for(const DrawList *list, const Damage *damage, Rect whole) {
    int64_t drawn = 0;
    for (int32_t i = 0; i < list->count; i++) {
        drawn += area_size(area_overlap(whole, list->items[i].bounds));
    }
    const int64_t worthwhile =
        drawn / WORK_A_PAINTER * damage_size(damage) / (area_size(whole) + 1);
    return worthwhile < 2 ? 1
                          : (int32_t)SDL_min(worthwhile, min_i32(SDL_GetCPUCount(), PAINTERS_MAX));
}

void painters_paint(Target target, const DrawList *list, const Damage *damage) {
    Rect whole = damage->areas[0];
    for (int32_t i = 1; i < damage->count; i++) {
        whole = area_union(whole, damage->areas[i]);
    }
    const int32_t painters = painters_for(list, damage, whole);
    const int32_t slices = painters > 1 ? painters * SLICES_A_PAINTER : 1;
    Painting painting = {{paint_slices}, target, list,
                         damage,         whole,  .slice_height = whole.h / slices + 1};
    system_run_in_parallel(&painting.task, painters);
}
