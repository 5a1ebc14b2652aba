// The few small things that every layer uses.
#pragma once

#include <stdbool.h>
#include <stddef.h>
#include <stdint.h>

#define COUNT_OF(array) ((int32_t)(sizeof(array) / sizeof((array)[0])))

// Marks text for translation. The view translates it when it is drawn.
#define N_(text) text

// Lets the compiler check the arguments of a function that formats like printf.
#if defined(__MINGW32__)
#define PRINTF_LIKE(text, first) __attribute__((format(gnu_printf, text, first)))
#elif defined(__GNUC__)
#define PRINTF_LIKE(text, first) __attribute__((format(printf, text, first)))
#else
#define PRINTF_LIKE(text, first)
#endif

// Decimal numbers are kept as whole thousandths, so that every machine agrees on them.
enum { MILLI = 1000, MILLI_DECIMALS = 3 };

enum { PICTURE_LIMIT = 1000 }; // in one folder of cards

// A place on the board or the rune grid, from 0 at the top left.
typedef struct Cell {
    int32_t row;
    int32_t column;
} Cell;

// The names of an enum's values, in order.
typedef struct Words {
    const char *const *names;
    int32_t count;
} Words;

static inline bool cell_equal(Cell a, Cell b) {
    return a.row == b.row && a.column == b.column;
}

static inline int32_t min_i32(int32_t a, int32_t b) {
    return a < b ? a : b;
}

static inline int32_t max_i32(int32_t a, int32_t b) {
    return a > b ? a : b;
}

// Only ASCII's letters, whatever the locale.
static inline uint8_t lower_case(char letter) {
    return (uint8_t)(letter >= 'A' && letter <= 'Z' ? letter - 'A' + 'a' : letter);
}

// For a value that is not negative.
static inline int32_t divide_up(int32_t value, int32_t divisor) {
    return (value + divisor - 1) / divisor;
}

static inline int32_t clamp_i32(int32_t value, int32_t low, int32_t high) {
    return max_i32(low, min_i32(value, high));
}
