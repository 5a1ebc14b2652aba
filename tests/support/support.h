// cmocka, and what most tests need beside it. GEMREEL_ASSETS and GEMREEL_SOURCE name those folders.
#pragma once

#include <setjmp.h>
#include <stdarg.h>
#include <stddef.h>
#include <stdint.h>

#include <cmocka.h>

void write_bytes(const char *path, const char *bytes, size_t size);
void write_text(const char *path, const char *text);
// The caller frees it.
char *read_text(const char *path);
void assert_contains(const char *text, const char *part);
void assert_file_holds(const char *path, const char *wanted);
