#include "formats/replay/checkpoint.h"

#include "base/text.h"

#include <assert.h>
#include <inttypes.h>
#include <string.h>

typedef struct Writer {
    Visitor visitor;
    Checkpoints *checkpoints;
    int32_t index;
    Tick tick;
    bool begun;
    FILE *out;
} Writer;

// Blanks part the fields.
static int as_written(char letter) {
    return letter == ' ' ? '_' : letter;
}

static void write_if_changed(Visitor *visitor, const Field *field) {
    Writer *writer = (Writer *)visitor;
    assert(writer->index < STATE_FIELD_CAPACITY);
    const uint64_t digest = digest_add_field(0, field);
    uint64_t *known = &writer->checkpoints->digests[writer->index++];
    if (visitor->unused || digest == *known || field_is_at(field, "tick")) {
        return;
    }
    *known = digest;
    if (!writer->begun) {
        fprintf(writer->out, "@%" PRId32 " checkpoint", writer->tick);
        writer->begun = true;
    }
    NumberText number;
    fprintf(writer->out, " %s=", field_path(field).text);
    for (const char *at = field_text(field, &number); *at; at++) {
        fputc(as_written(*at), writer->out);
    }
}

void checkpoint_write(Checkpoints *checkpoints, const Sim *sim, const char *ending, FILE *out) {
    Writer writer = {{.see = write_if_changed}, checkpoints, .tick = sim->tick, .out = out};
    sim_visit(sim, &writer.visitor);
    fputs(writer.begun ? ending : "", out);
}

bool checkpoint_take_field(char **rest, const char **path, const char **value) {
    char *word = text_next_word(rest);
    char *equals = strchr(word, '=');
    if (!equals) {
        return false;
    }
    *equals = '\0';
    *path = word;
    *value = equals + 1;
    return true;
}

bool checkpoint_agrees(const char *value, const char *text) {
    for (; *value && *value == as_written(*text); value++) {
        text++;
    }
    return !*value && !*text;
}
