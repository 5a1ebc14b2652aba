// Between a course and the disk: its level files on the way in, and its standings on the way out.
#pragma once

#include "app/game/user_data.h"

// Gives the open course its stages, as commands. A faulty level is named in `errors` and left out.
void course_files_list(Runner *run, Assets assets, const Standings *standings, Errors *errors);
// Adds what this run has achieved to stars.save.
bool course_files_store(UserData *user_data, const Sim *sim, Errors *errors);
