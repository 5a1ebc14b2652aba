// Words and numbers as people type them. Nothing here follows the locale.
#pragma once

#include "base/basics.h"
#include "base/error.h"

#include <stdio.h>

enum { NUMBER_TEXT_CAPACITY = 32, WORD_LIST_CAPACITY = 256 };

typedef struct NumberText {
    char text[NUMBER_TEXT_CAPACITY];
} NumberText;

typedef struct WordList {
    char text[WORD_LIST_CAPACITY];
} WordList;

// Ignores letter case.
bool text_equal(const char *a, const char *b);
// What follows `prefix` in `text`, ignoring letter case; NULL if it does not start with that.
const char *text_after(const char *text, const char *prefix);
// Ignores letter case.
bool text_ends_with(const char *text, const char *ending);
// As strcmp, but ignoring letter case, and with "card2" before "card10".
int32_t text_compare_naturally(const char *a, const char *b);
// Moves `*rest` past these words and the blanks after them, if that is how it starts.
bool text_take(char **rest, const char *words);
// Cuts blanks, no-break spaces among them, from both ends, in place.
char *text_trim(char *text);
// Cuts off a comment, which starts its line or follows a "#" with a blank on each side, and trims.
char *text_without_comment(char *text);
// Cuts the next word off `*rest`, in place. Empty at the end.
char *text_next_word(char **rest);
// The same for a line, whether it ends in LF, CRLF or CR.
char *text_next_line(char **rest);

// Takes "1.5", "1,5", "+2", ".5" and "1e-3", rounded to units of 10^-decimals.
bool text_to_decimal(const char *text, int32_t decimals, int64_t *value);
// As "1,200" and "1.200" could, and "0,250" and "1.25" could not.
bool text_could_be_thousands(const char *text);
// Takes "8" and "8.0", but not "1,000" or "1.000", which could be one or a thousand.
bool text_to_integer(const char *text, int64_t *value);
bool text_to_hex(const char *text, uint64_t *value);
// Takes on, true, yes and 1, and their opposites.
bool text_to_switch(const char *text, bool *value);
bool text_to_word(const char *text, const Words *words, int32_t *index);

// The same, with a range, and an error that starts with `name` and says what is wanted.
typedef struct NumberRule {
    const char *name;
    bool decimal; // in thousandths, the range too
    int64_t min;
    int64_t max;
} NumberRule;
bool read_number(const char *text, NumberRule rule, int64_t *value, FileLocation where,
                 Errors *errors);
// A fault leaves `value` as it was.
bool read_int32(const char *text, NumberRule rule, int32_t *value, FileLocation where,
                Errors *errors);
bool read_word(const char *text, const char *name, const Words *words, int32_t *index,
               FileLocation where, Errors *errors);
bool read_seed(const char *text, uint64_t *seed, FileLocation where, Errors *errors);
// A file's first line, such as "gemreel-level 1".
bool read_signature(char *text, const char *kind, int32_t newest, FileLocation where,
                    Errors *errors);
// For whatever is left on a line that should have ended.
bool expect_no_more(const char *rest, FileLocation where, Errors *errors);

// A line that is being read a word at a time.
typedef struct WordLine {
    char *rest;
    FileLocation where;
    Errors *errors;
} WordLine;

// Each reads its next word.
bool line_take_number(WordLine *line, const char *name, int32_t min, int32_t max, int32_t *value);
bool line_take_int64(WordLine *line, const char *name, int64_t min, int64_t max, int64_t *value);
bool line_take_word(WordLine *line, const char *name, const Words *words, int32_t *index);
// False, with an error, if any word is left.
bool line_is_over(const WordLine *line);

NumberText text_from_fixed(int64_t value, int32_t decimals);
// Without trailing zeros.
NumberText text_from_decimal(int64_t value, int32_t decimals);
// "walk, run or sprint"
WordList text_from_words(const Words *words);

// Single letters changed, added, dropped or swapped to get from one to the other, ignoring case:
// for suggesting the name that was meant.
int32_t text_distance(const char *a, const char *b);
// Whether `text` could be a slip for `name`: two letters off, or one if the name is short.
// Full-width letters count as the plain ones.
bool text_is_near(const char *text, const char *name);
// The nearest of those that are near, or NULL.
const char *text_nearest(const char *text, const Words *words);
// "; did you mean NAME?", or nothing for NULL.
WordList text_suggestion(const char *name);

// Telling UTF-8 from other bytes, and showing any bytes so that they cannot act on a terminal.

// The first byte that is no part of a UTF-8 character, or NULL.
const char *utf8_find_invalid(const char *text);

// These write each byte of a control code, and each stray byte, as \xNN.
// The first stops at the last whole character that fits.
void utf8_escape(const char *text, char *out, size_t room);
void utf8_print(const char *text, FILE *out);
// `start` as it is, then `text` escaped, then a line break.
void utf8_print_line(const char *start, const char *text, FILE *out);
