#include "sim/board/events.h"

#include <assert.h>

void board_events_add(BoardEvents *events, BoardEvent event) {
    assert(events->count < BOARD_EVENT_CAPACITY);
    events->items[events->count++] = event;
}
