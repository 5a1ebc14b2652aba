// Each call adds the sine of an angle that all its measures go into. A hash would do the same, but
// would also change with the last bit of a float, which differs between compilers.
#include "trace.h"

#include "support/support.h"

#include "base/hash.h"
#include "base/text.h"

#include <math.h>
#include <stdio.h>
#include <stdlib.h>
#include <string.h>

enum { ROW_CAPACITY = 256, DEPTH_LIMIT = 32 };

typedef struct Row {
    char name[64];
    long calls;
    double sum;
    double slack; // among very many calls, one may round to the next pixel on another processor
} Row;

static Row rows[ROW_CAPACITY];
static int32_t row_count;
static double groups[DEPTH_LIMIT];
static int32_t depth;
static uint64_t frame;
static uint64_t last_name; // so that the order of drawing counts too

static double angle_of(Measures measures) {
    double angle = groups[depth];
    for (int32_t i = 0; i < COUNT_OF(measures.values); i++) {
        angle += sqrt(0.37 + 0.11 * i) * (double)measures.values[i];
    }
    return angle;
}

static Row *row_named(const char *name) {
    int32_t i = 0;
    while (i < row_count && strcmp(rows[i].name, name) < 0) {
        i++;
    }
    if (i == row_count || strcmp(rows[i].name, name) != 0) {
        assert_true(row_count < ROW_CAPACITY);
        memmove(rows + i + 1, rows + i, (size_t)(row_count++ - i) * sizeof *rows);
        rows[i] = (Row){.calls = 0};
        snprintf(rows[i].name, sizeof rows[i].name, "%s", name);
    }
    return &rows[i];
}

// A call that only repeats another earns no slack, or a long tour would hide a brief fault.
static bool is_new(double angle) {
    static double recent[1 << 14];
    double *slot = &recent[(uint64_t)llround(angle * 4096) % COUNT_OF(recent)];
    const bool same = *slot == angle;
    *slot = angle;
    return !same;
}

void trace_begin_frame(void) {
    assert_int_equal(depth, 0);
    frame++;
}

void trace_add(const char *name, const char *text, Measures measures) {
    Row *row = row_named(name);
    row->calls++;
    const double angle = angle_of(measures);
    row->slack += is_new(angle) ? 1e-5 : 0;
    row->sum += sin(angle + (double)(digest_add_text(frame ^ last_name, text) >> 40));
    last_name = digest_add_text(0, name);
}

void trace_push(Measures measures) {
    assert_true(depth + 1 < DEPTH_LIMIT);
    groups[depth + 1] = 0.9 * angle_of(measures);
    depth++;
}

void trace_pop(void) {
    assert_true(depth-- > 0);
}

void trace_save(const char *path) {
    FILE *file = fopen(path, "w");
    assert_non_null(file);
    for (const Row *row = rows; row < rows + row_count; row++) {
        fprintf(file, "%s %ld %.2f\n", row->name, row->calls, row->sum);
    }
    fclose(file);
}

bool trace_matches(const char *path) {
    char *text = read_text(path);
    for (char *rest = text, *end = NULL; (end = strchr(rest, '\n')) != NULL; rest = end + 1) {
        *end = '\0';
        Row *row = row_named(text_next_word(&rest));
        row->calls -= strtol(rest, &rest, 10);
        row->sum -= strtod(rest, NULL);
    }
    free(text);
    bool same = true;
    for (const Row *row = rows; row < rows + row_count; row++) {
        if (row->calls != 0 || !(fabs(row->sum) < 0.05 + row->slack)) {
            fprintf(stderr, "%s: %s differs (%+ld calls)\n", path, row->name, row->calls);
            same = false;
        }
    }
    return same;
}
