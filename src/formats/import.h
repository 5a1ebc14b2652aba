// Adding saves from elsewhere to a player's own. Nothing is lost, and a second time changes
// nothing.
#pragma once

#include "formats/records.h"
#include "formats/standings.h"

typedef struct Import {
    Progress progress;
    Standings standings;
    Scores scores;
    RecordsFile records;
} Import;

// The folder is a scratch copy, and may lack any of the saves. False, with the first fault, unless
// all that it has are sound. Free the import either way.
bool import_read(Import *import, const char *folder, Errors *errors);
// No copy of the game may be running on that folder.
bool import_store(Import *import, const char *folder, Errors *errors);
void import_free(Import *import);
