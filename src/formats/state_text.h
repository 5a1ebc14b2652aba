// The state's fields as `state`, `trace`, `expect` and checkpoints write them.
#ifndef FORMATS_STATE_TEXT_H
#define FORMATS_STATE_TEXT_H

#include "base/text.h"
#include "sim/visitor.h"

typedef struct FieldPath {
    char text[64];
} FieldPath;

FieldPath field_path(const Field *field);
bool field_is_at(const Field *field, const char *path);
// `room` holds the text of a number.
const char *field_text(const Field *field, NumberText *room);
// Whether two values mean the same: 88 is 88.0, and neither letter case nor a blank after a
// comma counts.
bool field_values_agree(const char *a, const char *b);

#endif
