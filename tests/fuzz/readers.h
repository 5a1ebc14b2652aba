// One entry function for each reader of users' files, shared by the quick test and by libFuzzer.
// Each writes its bytes to a file in the working directory, has the game's own reader read it, and
// uses what was read. It aborts if the reader breaks a promise, such as refusing without a cause.
#pragma once

#include <stdbool.h>
#include <stddef.h>

typedef struct Bytes {
    const char *data;
    size_t size;
} Bytes;

// Each says whether the reader accepted the bytes.
bool fuzz_replay(Bytes bytes);
bool fuzz_progress(Bytes bytes);
bool fuzz_zen(Bytes bytes);
bool fuzz_scores(Bytes bytes);
bool fuzz_stars(Bytes bytes);
bool fuzz_records(Bytes bytes);
bool fuzz_clip(Bytes bytes);
bool fuzz_config(Bytes bytes);
bool fuzz_level(Bytes bytes);
// The first line is a table's name, and the rest replaces that frozen table.
bool fuzz_table(Bytes bytes);
// A line of shared strings, a line of styles and then a sheet's rows, which it packs as a workbook.
bool fuzz_workbook(Bytes bytes);
