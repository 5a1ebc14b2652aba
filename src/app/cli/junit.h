// The outcomes of `check`: counted, and written as a JUnit report if one is wanted.
#pragma once

#include "app/run/options.h"

typedef struct TestCase {
    Status status;
    int64_t ms;
    char text[ERRORS_CAPACITY]; // what is wrong, as lines of Errors
} TestCase;

typedef struct TestSuite {
    int32_t counts[STATUS_BAD_INPUT + 1];
    const char *path;
    FILE *report;
    FILE *cases; // they wait here, because their counts are written before them
} TestSuite;

// Lines that no longer fit are left out.
void test_case_add(TestCase *test, const char *lines);

// `path` is the report's, or NULL for none.
bool test_suite_open(TestSuite *suite, const char *path, Errors *errors);
void test_suite_add(TestSuite *suite, const char *name, const TestCase *test);
bool test_suite_close(TestSuite *suite, Errors *errors);
