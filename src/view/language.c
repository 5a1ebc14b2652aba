#include "view/language.h"

#include "formats/raw_input.h"
#include "match/level.h"
#include "platform/files.h"
#include "view/keyboard.h"

#include <string.h>

// By the start of `name` that has none of `ends`.
static bool use_catalogue(const char *assets, const char *name, const char *ends) {
    char file[64];
    snprintf(file, sizeof file, "locale/%.*s/LC_MESSAGES/gemreel.mo", (int)strcspn(name, ends),
             name);
    return catalogue_use(path_join(assets, file).text);
}

void language_choose(const char *assets, Language language) {
    const char *wanted = language == LANGUAGE_SYSTEM
                             ? system_languages()
                             : setting_spec(SETTING_LANGUAGE)->words->names[language];
    // English has no catalogue, but it ends a list all the same.
    while (wanted[0] && strncmp(wanted, "en", 2) != 0) {
        // "pt_BR.UTF-8" takes pt_BR, or else pt.
        if (use_catalogue(assets, wanted, ":.@") || use_catalogue(assets, wanted, ":.@_-")) {
            return;
        }
        wanted += strcspn(wanted, ":");
        wanted += wanted[0] == ':';
    }
    catalogue_use(NULL);
}

// Marks a name with a context, which tells it from the same word elsewhere. The two are joined as
// a catalogue joins them.
#define NC_(context, name) \
    { name, context "\004" name }

typedef struct Name {
    const char *english;
    const char *message;
} Name;

// clang-format off
// The keys that are not simply called by what is printed on them.
static const Name keys[] = {
    NC_("key", "none"), NC_("key", "Return"), NC_("key", "Escape"),
    NC_("key", "Up"), NC_("key", "Down"), NC_("key", "Left"), NC_("key", "Right"),
    NC_("key", "Left Ctrl"), NC_("key", "Left Shift"), NC_("key", "Left Alt"),
    NC_("key", "Right Ctrl"), NC_("key", "Right Shift"), NC_("key", "Right Alt"),
    NC_("key", "Left GUI"), NC_("key", "Right GUI"),
    NC_("key", "Pad A"), NC_("key", "Pad B"), NC_("key", "Pad X"), NC_("key", "Pad Y"),
    NC_("key", "Pad Back"), NC_("key", "Pad Guide"), NC_("key", "Pad Start"),
    NC_("key", "Pad LS"), NC_("key", "Pad RS"), NC_("key", "Pad LB"), NC_("key", "Pad RB"),
    NC_("key", "Pad LT"), NC_("key", "Pad RT"),
    NC_("key", "Pad Up"), NC_("key", "Pad Down"), NC_("key", "Pad Left"), NC_("key", "Pad Right"),
    NC_("key", "Stick Up"), NC_("key", "Stick Down"),
    NC_("key", "Stick Left"), NC_("key", "Stick Right"),
};

static const Name monsters[] = {
    NC_("monster", "Goblin"), NC_("monster", "Skeleton"), NC_("monster", "Golem"),
    NC_("monster", "Wraith"), NC_("monster", "Dragon Knight"), NC_("monster", "Dummy"),
};

static const Name runes[] = {
    NC_("rune", "Hearth"), NC_("rune", "Ember"), NC_("rune", "Breath"), NC_("rune", "Whisper"),
    NC_("rune", "Spark"), NC_("rune", "Resin"), NC_("rune", "Daybreak"), NC_("rune", "Thicket"),
    NC_("rune", "Tide"), NC_("rune", "Dusk"), NC_("rune", "Moonrise"), NC_("rune", "Mirror"),
    NC_("rune", "Dewdrop"), NC_("rune", "Spring"), NC_("rune", "Fang"), NC_("rune", "Bulwark"),
    NC_("rune", "Gale"), NC_("rune", "Riposte"), NC_("rune", "Wellspring"),
    NC_("rune", "Wildfire"), NC_("rune", "Torrent"), NC_("rune", "Starfall"),
    NC_("rune", "Compass"), NC_("rune", "Thunder"), NC_("rune", "Flint"),
    NC_("rune", "Comet"), NC_("rune", "Rainbow"), NC_("rune", "Bastion"),
    NC_("rune", "Bramble"), NC_("rune", "Leech"), NC_("rune", "Phoenix"),
    NC_("rune", "Avalanche"), NC_("rune", "Amulet"), NC_("rune", "Fury"),
    NC_("rune", "Echo"), NC_("rune", "Keystone"), NC_("rune", "Roots"),
};

static const Name table_words[] = {
    NC_("table", "Relaxed"), NC_("table", "Combat"),
    NC_("table", "Unarmed"), NC_("table", "SwordShield"), NC_("table", "GreatSword"),
    NC_("table", "None"), NC_("table", "Guarding"), NC_("table", "GuardBroken"),
    NC_("table", "ParryWindow"), NC_("table", "Dodging"), NC_("table", "Attacking"),
    NC_("table", "HitReact"), NC_("table", "Dead"),
    NC_("table", "Neutral"), NC_("table", "Forward"), NC_("table", "Backward"),
    NC_("table", "Left"), NC_("table", "Right"),
    NC_("table", "Invincible"), NC_("table", "MovementLock"), NC_("table", "Cancel"),
    NC_("table", "Hit"), NC_("table", "Parry"),
    NC_("table", "Dodge"), NC_("table", "Attack"), NC_("table", "Guard"),
};
// clang-format on

static const char *translate(const char *name, const Name *known, int32_t count) {
    for (int32_t i = 0; i < count; i++) {
        if (strcmp(name, known[i].english) == 0) {
            const char *translation = _(known[i].message);
            return translation == known[i].message ? name : translation;
        }
    }
    return name;
}

const char *names_key(Key key) {
    return key_name(key) ? translate(keyboard_mark(key), keys, COUNT_OF(keys)) : "-";
}

const char *names_monster(const char *name) {
    return translate(name, monsters, COUNT_OF(monsters));
}

// scripts/update-translations finds these in the shipped levels.
const char *names_level(const char *text) {
    char message[sizeof "level\004" + LEVEL_TEXT_CAPACITY];
    snprintf(message, sizeof message, "level\004%s", text);
    const char *translation = catalogue_translate(message);
    return translation == message ? text : translation;
}

const char *names_rune(const char *name) {
    return translate(name, runes, COUNT_OF(runes));
}

const char *names_table_word(const char *word) {
    return translate(word, table_words, COUNT_OF(table_words));
}
