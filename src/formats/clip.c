#include "formats/clip.h"
#include "sim/ticks.h"

#include "base/text.h"
#include "platform/files.h"

#include <assert.h>
#include <stdlib.h>
#include <string.h>

typedef struct ClipReader {
    Clip *clip;
    const Words *channels;
    FileLocation where;
    Errors *errors;
    bool timed;       // an `at` line has been seen
    gr_keyframe next; // the time and easing that it gave
    FileLocation section_places[CLIP_SECTION_LIMIT];
    gr_keyframe keys[CLIP_CHANNEL_LIMIT][CLIP_KEY_LIMIT];
} ClipReader;

static bool read_time(ClipReader *reader, const char *text, int64_t *time_us) {
    const NumberRule rule = {"the time in seconds", true, 0, (int64_t)CLIP_SECOND_LIMIT * MILLI};
    int64_t millis = 0;
    if (!read_number(text, rule, &millis, reader->where, reader->errors)) {
        return false;
    }
    *time_us = millis * US_PER_MS;
    return true;
}

static bool read_easing(ClipReader *reader, const char *text, gr_easing *easing) {
    for (*easing = 0; *easing < GR_EASE_COUNT; (*easing)++) {
        if (!*text || text_equal(text, gr_easing_name(*easing))) {
            return true;
        }
    }
    return error_at(reader->errors, reader->where,
                    "'%.60s' is not an easing, such as linear, in_quad, out_back or in_out_sine",
                    text);
}

static bool read_moment(ClipReader *reader, char *rest) {
    const int64_t before_us = reader->next.time_us;
    reader->timed = true;
    if (!read_time(reader, text_next_word(&rest), &reader->next.time_us)) {
        return false;
    }
    if (reader->next.time_us < before_us) {
        return error_at(reader->errors, reader->where, "time goes backward: the one before is %s",
                        text_from_decimal(before_us / US_PER_MS, MILLI_DECIMALS).text);
    }
    return read_easing(reader, text_trim(rest), &reader->next.easing);
}

static bool read_section(ClipReader *reader, char *rest) {
    Clip *clip = reader->clip;
    const char *name = text_next_word(&rest);
    if (!*name || strlen(name) >= CLIP_NAME_CAPACITY) {
        return error_at(reader->errors, reader->where, "a section needs a name of 1 to %d bytes",
                        CLIP_NAME_CAPACITY - 1);
    }
    if (clip_section(clip, name)) {
        return error_at(reader->errors, reader->where, "there is already a section '%s'", name);
    }
    if (clip->section_count == CLIP_SECTION_LIMIT) {
        return error_at(reader->errors, reader->where, "too many sections: the limit is %d",
                        CLIP_SECTION_LIMIT);
    }
    reader->section_places[clip->section_count] = reader->where;
    ClipSection *section = &clip->sections[clip->section_count++];
    memcpy(section->name, name, strlen(name) + 1);
    return read_time(reader, text_trim(rest), &section->time_us);
}

static bool read_key(ClipReader *reader, const char *name, const char *value) {
    const int64_t max = (int64_t)CLIP_VALUE_LIMIT * MILLI;
    int32_t channel = 0;
    int64_t thousandths = 0;
    if (!read_word(name, "a channel", reader->channels, &channel, reader->where, reader->errors) ||
        !read_number(value, (NumberRule){name, true, -max, max}, &thousandths, reader->where,
                     reader->errors)) {
        return false;
    }
    if (!reader->timed) {
        return error_at(reader->errors, reader->where, "%s needs a line such as 'at 0' above it",
                        name);
    }
    gr_curve *curve = &reader->clip->curves[channel];
    if (curve->count == CLIP_KEY_LIMIT) {
        return error_at(reader->errors, reader->where, "too many keys for %s: the limit is %d",
                        name, CLIP_KEY_LIMIT);
    }
    reader->next.value = (float)thousandths / (float)MILLI;
    reader->keys[channel][curve->count++] = reader->next;
    reader->clip->length_us = reader->next.time_us;
    return true;
}

static void read_line(ClipReader *reader, char *line) {
    line[strcspn(line, "#")] = '\0';
    const char *word = text_next_word(&line);
    if (text_equal(word, "at")) {
        read_moment(reader, line);
    } else if (text_equal(word, "section")) {
        read_section(reader, line);
    } else {
        while (*word && read_key(reader, word, text_next_word(&line))) {
            word = text_next_word(&line);
        }
    }
}

static void read_lines(ClipReader *reader, char *text) {
    while (*text) {
        reader->where.line++;
        read_line(reader, text_next_line(&text));
    }
}

static bool sections_fit(ClipReader *reader) {
    const Clip *clip = reader->clip;
    bool fit = true;
    for (int32_t i = 0; i < clip->section_count; i++) {
        if (clip->sections[i].time_us > clip->length_us) {
            fit = error_at(reader->errors, reader->section_places[i],
                           "section '%s' starts after the last key, which is at %s",
                           clip->sections[i].name,
                           text_from_decimal(clip->length_us / US_PER_MS, MILLI_DECIMALS).text);
        }
    }
    return fit;
}

// Moves the keys from the reader's oversized table into one block of just their size.
static bool keep_keys(ClipReader *reader) {
    Clip *clip = reader->clip;
    size_t total = 0;
    for (int32_t i = 0; i < CLIP_CHANNEL_LIMIT; i++) {
        total += clip->curves[i].count;
    }
    if (total == 0) {
        return error_at(reader->errors, (FileLocation){reader->where.file, 0}, "it has no keys");
    }
    gr_keyframe *room = clip->keys = malloc(total * sizeof *room);
    if (!room) {
        return error_errno(reader->errors, reader->where.file, "read it");
    }
    for (int32_t i = 0; i < CLIP_CHANNEL_LIMIT; i++) {
        clip->curves[i].keys = memcpy(room, reader->keys[i], clip->curves[i].count * sizeof *room);
        room += clip->curves[i].count;
    }
    return true;
}

static bool read_text(ClipReader *reader, char *text) {
    const int32_t errors_before = reader->errors->count;
    read_lines(reader, text);
    return reader->errors->count == errors_before && keep_keys(reader) && sections_fit(reader);
}

bool clip_read(const char *path, const Words *channels, Clip *clip, Errors *errors) {
    assert(channels->count <= CLIP_CHANNEL_LIMIT);
    *clip = (Clip){0};
    ClipReader *reader = calloc(1, sizeof *reader);
    if (!reader) {
        return error_errno(errors, path, "read it");
    }
    reader->clip = clip;
    reader->channels = channels;
    reader->where.file = path;
    reader->errors = errors;
    TextFile file;
    const bool read =
        text_file_read(path, CLIP_BYTE_LIMIT, &file, errors) && read_text(reader, file.text);
    text_file_free(&file);
    free(reader);
    if (!read) {
        clip_free(clip);
    }
    return read;
}

void clip_free(Clip *clip) {
    free(clip->keys);
    *clip = (Clip){0};
}

const ClipSection *clip_section(const Clip *clip, const char *name) {
    for (int32_t i = 0; i < clip->section_count; i++) {
        if (text_equal(clip->sections[i].name, name)) {
            return &clip->sections[i];
        }
    }
    return NULL;
}
