#include "launch.h"

#include <signal.h>
#include <stdio.h>
#include <stdlib.h>
#include <string.h>
#include <sys/wait.h>
#include <unistd.h>

enum {
    GRID = 80,
    SAMPLES = GRID * GRID,
    GLIMPSE_CAPACITY = 512,
    SETTLE_MS = 2000,
    PATIENCE_MS = 20000,
    FULL_PERCENT = 95
};

// The whole desk, coarsely, since the window's place is not known until it is there.
typedef struct Glimpse {
    double ms;
    uint32_t samples[SAMPLES];
} Glimpse;

typedef struct Detail {
    bool full;
    int32_t colours;
} Detail;

static Point sample_point(const Desk *desk, int32_t index) {
    return (Point){index % GRID * desk->width / GRID, index / GRID * desk->height / GRID};
}

static void take_glimpse(const Desk *desk, Glimpse *glimpse, double start_ms) {
    for (int32_t i = 0; i < SAMPLES; i++) {
        const Point at = sample_point(desk, i);
        glimpse->samples[i] = desk_pixel(desk, at.x, at.y);
    }
    glimpse->ms = now_ms() - start_ms;
}

// Keeps each glimpse that differs from the one before, and gives their number.
static int32_t watch(const Desk *desk, Glimpse *glimpses, double start_ms) {
    int32_t count = 1;
    take_glimpse(desk, &glimpses[0], start_ms);
    while (count < GLIMPSE_CAPACITY &&
           now_ms() - start_ms < (count > 1 ? glimpses[1].ms + SETTLE_MS : PATIENCE_MS)) {
        sleep_ms(0.5);
        take_glimpse(desk, &glimpses[count], start_ms);
        count += memcmp(glimpses[count].samples, glimpses[count - 1].samples,
                        sizeof glimpses->samples) != 0;
    }
    return count;
}

static Detail detail_in(const Desk *desk, const Glimpse *glimpse, Rect area) {
    uint32_t seen[SAMPLES];
    int32_t colours = 0;
    int32_t inside = 0;
    int32_t drawn = 0;
    for (int32_t i = 0; i < SAMPLES; i++) {
        if (rect_holds(area, sample_point(desk, i))) {
            int32_t first = 0;
            seen[colours] = glimpse->samples[i];
            while (seen[first] != glimpse->samples[i]) {
                first++;
            }
            colours += first == colours;
            inside++;
            drawn += glimpse->samples[i] != 0;
        }
    }
    return (Detail){drawn * 100 >= inside * FULL_PERCENT, colours};
}

static double first_full_frame_ms(const Desk *desk, const Glimpse *glimpses, int32_t count,
                                  Rect area) {
    const Detail settled = detail_in(desk, &glimpses[count - 1], area);
    for (int32_t i = 0; i < count - 1; i++) {
        const Detail detail = detail_in(desk, &glimpses[i], area);
        if (detail.full && 2 * detail.colours >= settled.colours) {
            return glimpses[i].ms;
        }
    }
    return glimpses[count - 1].ms;
}

Launch launch_game(const Desk *desk, char *const *command) {
    static Glimpse glimpses[GLIMPSE_CAPACITY];
    const double start_ms = now_ms();
    Launch launch = {.process = fork()};
    if (launch.process == 0) {
        dup2(STDERR_FILENO, STDOUT_FILENO);
        execvp(command[0], command);
        perror(command[0]);
        _exit(EXIT_FAILURE);
    }
    const int32_t count = watch(desk, glimpses, start_ms);
    launch.window = count > 1 ? desk_active_window(desk) : 0;
    if (launch.window != 0) {
        launch.area = desk_window_area(desk, launch.window);
        launch.first_frame_ms = first_full_frame_ms(desk, glimpses, count, launch.area);
    }
    return launch;
}

void launch_end(const Launch *launch) {
    if (launch->process > 0) {
        kill(launch->process, SIGTERM);
        waitpid(launch->process, NULL, 0);
    }
}
