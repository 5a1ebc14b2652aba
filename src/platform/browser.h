// What the program asks of the page around it. browser.js implements it.
#pragma once

#include "base/basics.h"

#include <stddef.h>

// Marks a function that the page calls, by its name.
#define BROWSER_CALLS __attribute__((used))

void browser_show_files(void);
void browser_set_full_screen(bool full);

// A job is a request for the worker, about one file, which is fetched first if it has to be. Gives
// its number, from 1.
int32_t browser_job_start(const void *owner, const char *path, const void *request, size_t size);
// In the worker: adds a part to the answer.
void browser_job_answer(const void *part, size_t size);
// Copies out the answer's next part. False until it has come.
bool browser_job_read(int32_t job, void *part);
void browser_job_cancel(int32_t job);
void browser_jobs_cancel(const void *owner);
