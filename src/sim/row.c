#include "sim/row.h"

#include <stdlib.h>

static int compare_ids(const void *a, const void *b) {
    const RowHead *first = a;
    const RowHead *second = b;
    return (first->id > second->id) - (first->id < second->id);
}

const void *row_find(const void *rows, int32_t count, size_t size, int32_t id) {
    return count ? bsearch(&(RowHead){.id = id}, rows, (size_t)count, size, compare_ids) : NULL;
}
