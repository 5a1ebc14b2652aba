// cmocka, and what most tests need beside it. GEMREEL_ASSETS and GEMREEL_SOURCE name those folders.
#pragma once

#include <setjmp.h>
#include <stdarg.h>
#include <stddef.h>
#include <stdint.h>

#include <cmocka.h>

// With the linker's --wrap=NAME: declares seen_NAME, which the game's calls reach, and real_NAME,
// which they were meant for.
#define WRAP(type, name, parameters)                      \
    type real_##name parameters __asm__("__real_" #name); \
    type seen_##name parameters __asm__("__wrap_" #name); \
    type seen_##name parameters

void write_bytes(const char *path, const char *bytes, size_t size);
void write_text(const char *path, const char *text);
// The caller frees it.
char *read_text(const char *path);
void assert_contains(const char *text, const char *part);
void assert_file_holds(const char *path, const char *wanted);
