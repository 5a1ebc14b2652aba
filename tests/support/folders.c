#include "support/folders.h"

#include "platform/files.h"
#include "support/support.h"

#include <string.h>

typedef struct Remover {
    FolderVisitor visitor;
    const char *folder;
} Remover;

static void remove_entry(FolderVisitor *visitor, const char *name) {
    if (strcmp(name, ".") != 0 && strcmp(name, "..") != 0) {
        remove(path_join(((Remover *)visitor)->folder, name).text);
    }
}

void fresh_folder(const char *path) {
    Remover remover = {{remove_entry}, path};
    assert_true(system_make_folder(path) && system_list_folder(path, &remover.visitor));
}
