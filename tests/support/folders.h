// Scratch folders for tests.
#pragma once

// Makes the folder, or empties it.
void fresh_folder(const char *path);
