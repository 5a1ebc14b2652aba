// Scratch folders for tests.
#ifndef TESTS_SUPPORT_FOLDERS_H
#define TESTS_SUPPORT_FOLDERS_H

// Makes the folder, or empties it.
void fresh_folder(const char *path);

#endif
