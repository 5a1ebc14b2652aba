#include "platform/catalogue.h"

#include "platform/system.h"

#include <stdlib.h>
#include <string.h>

enum { CATALOGUE_BYTES_MAX = 1 << 22 };
static const uint32_t MO_MAGIC = 0x950412de;

// The first words of the file. The last two are where its tables start, each of which holds a
// length and an offset for every string. The messages are sorted.
typedef enum HeaderWord { MAGIC, REVISION, COUNT, MESSAGES, TRANSLATIONS, HEADER_WORDS } HeaderWord;

typedef struct Catalogue {
    struct Catalogue *next;
    Path path;
    uint32_t size;
    uint32_t words[]; // the file, and a zero after it
} Catalogue;

static Catalogue *loaded; // never freed, as callers keep translations
static const Catalogue *current;

// Empty where a damaged file points outside itself.
static const char *string_at(const Catalogue *catalogue, HeaderWord table, uint32_t index) {
    const uint64_t word = catalogue->words[table] / sizeof(uint32_t) + 2 * (uint64_t)index + 1;
    const uint32_t size = catalogue->size;
    const uint32_t offset = word < size / sizeof(uint32_t) ? catalogue->words[word] : size;
    return (const char *)catalogue->words + (offset < size ? offset : size);
}

static Catalogue *load(const char *path) {
    const int64_t size = system_file_info(path).size;
    const bool fits =
        size >= HEADER_WORDS * (int64_t)sizeof(uint32_t) && size <= CATALOGUE_BYTES_MAX;
    FILE *file = fits ? system_open_to_read(path) : NULL;
    if (!file) {
        return NULL;
    }
    Catalogue *catalogue = calloc(1, sizeof *catalogue + (size_t)size + 1);
    const bool whole = catalogue && fread(catalogue->words, (size_t)size, 1, file) == 1;
    fclose(file);
    if (!whole || catalogue->words[MAGIC] != MO_MAGIC) {
        free(catalogue);
        return NULL;
    }
    snprintf(catalogue->path.text, sizeof catalogue->path.text, "%s", path);
    catalogue->size = (uint32_t)size;
    catalogue->next = loaded;
    loaded = catalogue;
    return catalogue;
}

bool catalogue_use(const char *path) {
    current = path ? loaded : NULL;
    while (current && strcmp(current->path.text, path) != 0) {
        current = current->next;
    }
    current = current || !path ? current : load(path);
    return current;
}

const char *catalogue_translate(const char *message) {
    uint32_t low = 0;
    // The empty message is where a catalogue keeps its own header.
    uint32_t high = current && message[0] ? current->words[COUNT] : 0;
    while (low < high) {
        const uint32_t middle = low + (high - low) / 2;
        const int32_t order = strcmp(message, string_at(current, MESSAGES, middle));
        if (order == 0) {
            const char *translation = string_at(current, TRANSLATIONS, middle);
            return translation[0] ? translation : message;
        }
        low = order > 0 ? middle + 1 : low;
        high = order > 0 ? high : middle;
    }
    return message;
}
