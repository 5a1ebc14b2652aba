#include "formats/cards.h"

#include "base/text.h"

#include <stdio.h>
#include <string.h>

static bool read_names(const char *text, Cards *cards) {
    for (cards->count = 0; cards->count < PICTURE_LIMIT; text++) {
        const size_t length = strcspn(text, ",");
        char name[CARD_NAME_CAPACITY];
        snprintf(name, sizeof name, "%.*s", (int)length, text);
        int32_t mode = DECORATION;
        if (length >= sizeof name ||
            (strcmp(name, "-") != 0 && !text_to_word(name, &mode_words, &mode))) {
            return false;
        }
        cards->modes[cards->count++] = (uint8_t)mode;
        text += length;
        if (!*text) {
            return true;
        }
    }
    return false;
}

static bool read_letters(const char *text, Cards *cards) {
    static const char letters[] = "bzdryt-";
    static const uint8_t modes[] = {MODE_BLITZ, MODE_ZEN,   MODE_DUEL, MODE_RUNES,
                                    MODE_YARD,  DECORATION, DECORATION};
    for (cards->count = 0; *text; text++) {
        const char *letter = strchr(letters, *text);
        if (!letter || cards->count == PICTURE_LIMIT) {
            return false;
        }
        cards->modes[cards->count++] = modes[letter - letters];
    }
    return true;
}

bool cards_from_text(const char *text, Cards *cards) {
    return read_names(text, cards) || read_letters(text, cards);
}

void cards_to_text(const Cards *cards, CardsText *out) {
    char *end = out->text;
    *end = '\0';
    for (int32_t i = 0; i < cards->count; i++) {
        const uint8_t mode = cards->modes[i];
        end += snprintf(end, CARD_NAME_CAPACITY, "%s%.*s", i > 0 ? "," : "", CARD_NAME_CAPACITY - 2,
                        mode == DECORATION ? "-" : mode_words.names[mode]);
    }
}

bool cards_equal(const Cards *a, const Cards *b) {
    return a->count == b->count && memcmp(a->modes, b->modes, (size_t)a->count) == 0;
}
