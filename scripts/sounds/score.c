#include "score.h"

#include "instruments.h"

#include <math.h>
#include <stdio.h>
#include <stdlib.h>
#include <string.h>

enum { MAX_WORDS = 256, MAX_PHRASES = 64, LINE_SIZE = 256, OCTAVE = 12, CHORD_NOTES = 4 };

static const double SOFT_GAIN = 0.5;

typedef struct Words {
    char at[MAX_WORDS][NAME_SIZE];
    int32_t count;
} Words;

// A word, and the bars that it and the holds after it cover.
typedef struct Span {
    const char *word;
    double start;
    double end;
} Span;

typedef struct Spans {
    Span at[MAX_WORDS];
    int32_t count;
    int32_t bars;
} Spans;

typedef struct Quality {
    const char *name;
    int32_t semitones[CHORD_NOTES]; // a triad's fourth note is its root again
} Quality;

typedef struct Chord {
    int32_t root; // in semitones above C
    int32_t bass;
    const int32_t *semitones;
} Chord;

typedef struct Reader {
    Score *score;
    const char *path;
    int32_t line;
    Words phrases[MAX_PHRASES]; // each a whole line: its name, "=" and its words
    int32_t phrase_count;
} Reader;

static const Quality QUALITIES[] = {
    {"", {0, 4, 7}},         {"m", {0, 3, 7}},   {"7", {0, 4, 7, 10}}, {"m7", {0, 3, 7, 10}},
    {"maj7", {0, 4, 7, 11}}, {"dim", {0, 3, 6}}, {"sus2", {0, 2, 7}},  {"sus4", {0, 5, 7}},
};

static _Noreturn void fail(const Reader *reader, const char *problem, const char *word) {
    fprintf(stderr, "%s:%d: %s: %s\n", reader->path, reader->line, problem, word);
    exit(EXIT_FAILURE);
}

static bool same(const char *one, const char *other) {
    return strcmp(one, other) == 0;
}

static double number_of(const Reader *reader, const char *word) {
    char *end = NULL;
    const double number = strtod(word, &end);
    if (end == word || *end) {
        fail(reader, "not a number", word);
    }
    return number;
}

// Reads a letter with its sharp or flat, as semitones above C.
static int32_t take_letter(const Reader *reader, const char **text) {
    static const int32_t FROM_A[] = {9, 11, 0, 2, 4, 5, 7};
    const char *word = *text;
    if (word[0] < 'A' || word[0] > 'G') {
        fail(reader, "not a note", word);
    }
    const int32_t accidental = (word[1] == '#') - (word[1] == 'b');
    *text += accidental ? 2 : 1;
    return FROM_A[word[0] - 'A'] + accidental;
}

static int32_t key_of(const Reader *reader, const char *word) {
    const int32_t letter = take_letter(reader, &word);
    return letter + OCTAVE * ((int32_t)number_of(reader, word) + 1);
}

static Chord chord_of(const Reader *reader, const char *word) {
    const char *rest = word;
    const int32_t root = take_letter(reader, &rest);
    const size_t length = strcspn(rest, "/");
    const char *bass = rest[length] ? rest + length + 1 : word;
    for (size_t i = 0; i < sizeof QUALITIES / sizeof *QUALITIES; i++) {
        if (strlen(QUALITIES[i].name) == length && strncmp(QUALITIES[i].name, rest, length) == 0) {
            return (Chord){root, take_letter(reader, &bass), QUALITIES[i].semitones};
        }
    }
    fail(reader, "not a chord", word);
}

// The first key from `lowest` up that is this many semitones above a C.
static int32_t key_from(int32_t lowest, int32_t semitones) {
    return lowest + ((semitones - lowest) % OCTAVE + OCTAVE) % OCTAVE;
}

static int32_t chord_key_from(int32_t lowest, Chord chord) {
    int32_t key = lowest + OCTAVE;
    for (int32_t i = 0; i < CHORD_NOTES; i++) {
        const int32_t candidate = key_from(lowest, chord.root + chord.semitones[i]);
        key = candidate < key ? candidate : key;
    }
    return key;
}

static int32_t figure_key(const Reader *reader, char figure, Chord chord, int32_t lowest) {
    const int32_t bass = key_from(lowest, chord.bass);
    switch (figure) {
    case 'x':
    case 'o': return lowest;
    case '1': return bass;
    case '3': return key_from(bass, chord.root + chord.semitones[1]);
    case '5': return key_from(bass, chord.root + chord.semitones[2]);
    case '8': return bass + OCTAVE;
    default: break;
    }
    if (figure < 'a' || figure > 'e') {
        fail(reader, "not a note", (char[]){figure, 0});
    }
    int32_t key = lowest - 1;
    for (char passed = 'a'; passed <= figure; passed++) {
        key = chord_key_from(key + 1, chord);
    }
    return key;
}

static const Words *phrase_named(const Reader *reader, const char *name) {
    for (int32_t i = 0; i < reader->phrase_count; i++) {
        if (same(reader->phrases[i].at[0], name)) {
            return &reader->phrases[i];
        }
    }
    return NULL;
}

static Spans spans_of(const Reader *reader, const char *name) {
    const Words *phrase = phrase_named(reader, name);
    if (!phrase) {
        fail(reader, "no such phrase", name);
    }
    Spans spans = {0};
    for (int32_t first = 2; first < phrase->count; spans.bars++) {
        int32_t count = 0;
        while (first + count < phrase->count && !same(phrase->at[first + count], "|")) {
            count++;
        }
        for (int32_t i = 0; i < count; i++) {
            const char *word = phrase->at[first + i];
            if (!same(word, "-") || spans.count == 0) {
                spans.at[spans.count++] = (Span){word, spans.bars + (double)i / count, 0};
            }
            spans.at[spans.count - 1].end = spans.bars + (double)(i + 1) / count;
        }
        first += count + 1;
    }
    return spans;
}

static void add_note(const Reader *reader, ScoreNote note, Span span) {
    Score *score = reader->score;
    if (score->note_count == MAX_NOTES) {
        fail(reader, "too many notes", span.word);
    }
    note.start = score->bars + span.start;
    note.end = score->bars + span.end;
    score->notes[score->note_count++] = note;
}

// A figure that is held through a change of chord moves with it.
static void add_span(const Reader *reader, const Voice *voice, Span span, const Spans *chords,
                     int32_t shift) {
    if (span.word[0] >= 'A' && span.word[0] <= 'G') {
        add_note(reader, (ScoreNote){voice, key_of(reader, span.word) + shift, .gain = 1}, span);
        return;
    }
    for (const Span *chord = chords->at; chord < chords->at + chords->count; chord++) {
        const Span shared = {span.word, fmax(span.start, chord->start), fmin(span.end, chord->end)};
        for (int32_t i = 0; span.word[i] && shared.end - shared.start > 0.001; i++) {
            const int32_t key =
                figure_key(reader, span.word[i], chord_of(reader, chord->word), voice->lowest);
            const double gain = span.word[i] == 'o' ? SOFT_GAIN : 1;
            add_note(reader, (ScoreNote){voice, key + shift, i, .gain = gain}, shared);
        }
    }
}

static const Voice *voice_named(const Reader *reader, const char *name) {
    for (int32_t i = 0; i < reader->score->voice_count; i++) {
        if (same(reader->score->voices[i].name, name)) {
            return &reader->score->voices[i];
        }
    }
    fail(reader, "no such voice", name);
}

static void read_part(const Reader *reader, const char *part, const Spans *chords) {
    char name[NAME_SIZE] = "";
    char phrase[NAME_SIZE] = "";
    char semitones[NAME_SIZE] = "0";
    sscanf(part, "%31[^:]:%31[a-z]%31s", name, phrase, semitones);
    const Voice *voice = voice_named(reader, name);
    const int32_t shift = (int32_t)number_of(reader, semitones);
    const Spans notes = spans_of(reader, phrase);
    for (int32_t bar = 0; bar < chords->bars; bar += notes.bars) {
        for (const Span *note = notes.at; note < notes.at + notes.count; note++) {
            const Span span = {note->word, bar + note->start, bar + note->end};
            if (!same(span.word, ".") && span.start < chords->bars) {
                add_span(reader, voice, span, chords, shift);
            }
        }
    }
}

static void read_section(const Reader *reader, const Words *line) {
    const Spans chords = spans_of(reader, line->at[1]);
    for (int32_t i = 2; i < line->count; i++) {
        read_part(reader, line->at[i], &chords);
    }
    reader->score->bars += chords.bars;
}

static Instrument instrument_named(const Reader *reader, const char *name) {
    for (int32_t i = 0; i < INSTRUMENT_COUNT; i++) {
        if (same(TIMBRES[i].name, name)) {
            return (Instrument)i;
        }
    }
    fail(reader, "no such instrument", name);
}

static void read_voice(const Reader *reader, const Words *line) {
    Score *score = reader->score;
    if (score->voice_count == MAX_VOICES) {
        fail(reader, "too many voices", line->at[1]);
    }
    Voice *voice = &score->voices[score->voice_count++];
    *voice = (Voice){.instrument = instrument_named(reader, line->at[2]),
                     .decibels = number_of(reader, line->at[3]),
                     .pan = number_of(reader, line->at[4]),
                     .ring = number_of(reader, line->at[5]),
                     .wet = number_of(reader, line->at[6]),
                     .lowest = key_of(reader, line->at[7]),
                     .in_fever = same(line->at[0], "fever")};
    memcpy(voice->name, line->at[1], NAME_SIZE);
}

static void read_line(Reader *reader, const Words *line) {
    Score *score = reader->score;
    const char *kind = line->at[0];
    if (same(line->at[1], "=")) {
        if (line->count < 3 || reader->phrase_count == MAX_PHRASES || phrase_named(reader, kind)) {
            fail(reader, "this phrase is empty, named twice, or one too many", kind);
        }
        reader->phrases[reader->phrase_count++] = *line;
    } else if (same(kind, "tempo")) {
        score->tempo = number_of(reader, line->at[1]);
        score->beats = number_of(reader, line->at[2]);
        score->swing = number_of(reader, line->at[3]);
    } else if (same(kind, "room")) {
        score->room = (Room){number_of(reader, line->at[1]), number_of(reader, line->at[2])};
    } else if (same(kind, "voice") || same(kind, "fever")) {
        read_voice(reader, line);
    } else if (same(kind, "play")) {
        read_section(reader, line);
    } else if (line->count > 0) {
        fail(reader, "no such kind of line", kind);
    }
}

static void add_word(const Reader *reader, Words *line, const char *word) {
    if (line->count == MAX_WORDS || strlen(word) >= NAME_SIZE) {
        fail(reader, "too long", word);
    }
    snprintf(line->at[line->count++], NAME_SIZE, "%s", word);
}

// After a line's first two words, a phrase's name becomes its words.
static void add_words(const Reader *reader, Words *line, char *text) {
    for (const char *word = strtok(text, " \r\n"); word; word = strtok(NULL, " \r\n")) {
        const Words *phrase = line->count >= 2 ? phrase_named(reader, word) : NULL;
        for (int32_t i = 2; phrase && i < phrase->count; i++) {
            add_word(reader, line, phrase->at[i]);
        }
        if (!phrase) {
            add_word(reader, line, word);
        }
    }
}

void score_read(Score *score, const char *path) {
    static Reader reader;
    reader = (Reader){.score = score, .path = path};
    FILE *file = fopen(path, "r");
    if (!file) {
        perror(path);
        exit(EXIT_FAILURE);
    }
    Words line = {0};
    char text[LINE_SIZE];
    while (fgets(text, sizeof text, file)) {
        if (text[0] != ' ') {
            read_line(&reader, &line);
            line = (Words){0};
        }
        reader.line++;
        if (text[0] != '#') {
            add_words(&reader, &line, text);
        }
    }
    read_line(&reader, &line);
    fclose(file);
}
