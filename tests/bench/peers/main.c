// Measures one game once, for peers.sh, and prints a "figure value" line for each figure.
#include "gems.h"
#include "launch.h"
#include "platform/files.h"
#include "screens/shared/board_input.h"

#include <stdio.h>
#include <stdlib.h>
#include <string.h>
#include <time.h>
#include <unistd.h>

enum {
    MOVE_MS = 2500, // every game gets its moves at this pace, unless a cascade takes longer
    HOVER_MS = 300,
    SECOND_CLICK_MS = 150,
    ANSWER_PATIENCE_MS = 1000,
    CALM_MS = 1000,
    LEFT_ALONE_MS = 15000, // for hints to come and go
    IDLE_MS = 3000
};

typedef struct Bench {
    Desk desk;
    pid_t server;
    Launch game;
    BoardPlace board;
} Bench;

typedef struct Usage {
    double cpu_ms;
    double wall_ms;
} Usage;

static bool fail(const char *cause) {
    fprintf(stderr, "bench-peers: %s\n", cause);
    return false;
}

static double cpu_ms(pid_t process) {
    clockid_t clock = 0;
    struct timespec used = {0};
    if (clock_getcpuclockid(process, &clock) == 0) {
        clock_gettime(clock, &used);
    }
    return (double)used.tv_sec * 1e3 + (double)used.tv_nsec / 1e6;
}

static Usage usage_now(const Bench *bench) {
    return (Usage){cpu_ms(bench->game.process) + cpu_ms(bench->server), now_ms()};
}

static void print_cpu_since(const Bench *bench, const char *figure, Usage start) {
    const Usage end = usage_now(bench);
    printf("%s %f\n", figure, 100 * (end.cpu_ms - start.cpu_ms) / (end.wall_ms - start.wall_ms));
}

static void print_idle_cpu(const Bench *bench, const char *figure) {
    const Usage start = usage_now(bench);
    sleep_ms(IDLE_MS);
    print_cpu_since(bench, figure, start);
}

static bool print_memory(const Bench *bench) {
    char path[64];
    snprintf(path, sizeof path, "/proc/%d/statm", (int)bench->game.process);
    Errors errors = {0};
    TextFile statm;
    if (!text_file_read(path, BUFSIZ, &statm, &errors)) {
        return fail(errors.text);
    }
    const double pages = strtod(statm.text + strcspn(statm.text, " "), NULL);
    text_file_free(&statm);
    const double bytes =
        pages * (double)sysconf(_SC_PAGESIZE) + desk_pixmap_bytes(&bench->desk, bench->game.window);
    printf("memory %f\n", bytes / (1024 * 1024));
    return true;
}

static BoardPlace board_at(Rect window, int32_t x, int32_t y, int32_t side) {
    return (BoardPlace){.cells = {window.x + x, window.y + y, GEMS_SIDE * side, GEMS_SIDE * side},
                        .side = side};
}

// The peers' places are those of Debian 12's versions, as peers.sh sets them up.
static BoardPlace open_board(const Bench *bench, const char *game) {
    const Rect window = bench->game.area;
    if (strcmp(game, "gweled") == 0) {
        desk_point_at(&bench->desk, (Point){window.x + 190, window.y + 330}); // "Endless"
        sleep_ms(HOVER_MS);
        desk_click(&bench->desk);
        return board_at(window, 0, 26, 48);
    }
    if (strcmp(game, "kdiamond") == 0) {
        return board_at(window, 160, 53, 60);
    }
    const Layout layout = layout_for(window.w, window.h);
    const BoardPlace place = board_place_in(round_layout(&layout).board, GEMS_SIDE, GEMS_SIDE);
    return board_at(window, place.cells.x, place.cells.y, place.side);
}

// Times the answer to the first of the two clicks, once any answer to the hovering is over.
static bool make_swap(const Bench *bench, Swap swap) {
    const Desk *desk = &bench->desk;
    const Rect cell = board_cell_rect(bench->board, swap.first);
    desk_point_at(desk, rect_centre(cell));
    sleep_ms(HOVER_MS);
    const uint64_t before = desk_digest(desk, cell);
    const double start_ms = now_ms();
    desk_click(desk);
    while (desk_digest(desk, cell) == before) {
        if (now_ms() - start_ms > ANSWER_PATIENCE_MS) {
            return fail("a click changed no pixel");
        }
        sleep_ms(0.1);
    }
    printf("answer %f\n", now_ms() - start_ms);
    sleep_ms(SECOND_CLICK_MS);
    desk_point_at(desk, rect_centre(board_cell_rect(bench->board, swap.second)));
    desk_click(desk);
    return true;
}

// A swap that matches nothing goes back, and leaves the board as it was.
static bool play(const Bench *bench, int32_t moves) {
    Gems gems = gems_at_rest(&bench->desk, bench->board);
    const Usage start = usage_now(bench);
    for (int32_t move = 1; move <= moves; move++) {
        const Gems before = gems;
        if (!make_swap(bench, gems_find_swap(&before))) {
            return false;
        }
        sleep_ms(CALM_MS);
        gems = gems_at_rest(&bench->desk, bench->board);
        if (gems_changed(&before, &gems) < 2) {
            return fail("a swap made no match");
        }
        sleep_ms(start.wall_ms + move * MOVE_MS - now_ms());
    }
    print_cpu_since(bench, "play", start);
    return print_memory(bench);
}

static bool measure(Bench *bench, const char *game, int32_t moves) {
    if (bench->game.window == 0) {
        return fail("the game showed no window");
    }
    printf("window %dx%d\n", bench->game.area.w, bench->game.area.h);
    printf("launch %f\n", bench->game.first_frame_ms);
    if (moves == 0) {
        return true;
    }
    bench->board = open_board(bench, game);
    sleep_ms(CALM_MS);
    if (!play(bench, moves)) {
        return false;
    }
    sleep_ms(LEFT_ALONE_MS);
    print_idle_cpu(bench, "rest");
    if (!desk_minimise(&bench->desk, bench->game.window)) {
        return fail("the window was not minimised");
    }
    print_idle_cpu(bench, "minimised");
    return true;
}

static int32_t number(const char *text) {
    return (int32_t)strtol(text, NULL, 10);
}

int main(int argc, char **argv) {
    enum { MEMORY = 1, SERVER, MOVES, COMMAND };
    Bench bench;
    if (argc <= COMMAND || !desk_open(&bench.desk, number(argv[MEMORY]))) {
        fail("usage, under Xvfb -shmem: bench-peers SHMID XVFB_PID MOVES GAME [OPTION]...");
        return EXIT_FAILURE;
    }
    bench.server = number(argv[SERVER]);
    desk_point_at(&bench.desk, (Point){0, 0});
    bench.game = launch_game(&bench.desk, argv + COMMAND);
    const bool measured = measure(&bench, path_name(argv[COMMAND]), number(argv[MOVES]));
    launch_end(&bench.game);
    return measured ? EXIT_SUCCESS : EXIT_FAILURE;
}
