#include "input/options/bindings.h"

enum { ON_TITLE = 1, ON_BOARD = 2, ON_ARENA = 4, ON_RUNES = 8, EVERYWHERE = 15 };

static bool works_menus(Intent intent) {
    return intent <= INTENT_BACK;
}

static uint32_t screens_of(Intent intent) {
    switch (intent) {
    case INTENT_TUNER: return ON_TITLE;
    case INTENT_PAUSE:
    case INTENT_HINT: return ON_BOARD | ON_ARENA;
    case INTENT_UNDO: return ON_TITLE | ON_BOARD | ON_RUNES; // it also resets a slider
    case INTENT_TURN_RUNE:
    case INTENT_REMOVE_RUNE: return ON_RUNES;
    default: return works_menus(intent) ? EVERYWHERE : ON_ARENA;
    }
}

// Menus give these keys a meaning of their own, whatever is bound.
static bool suits(Intent intent, Key key) {
    if (!works_menus(intent)) {
        return key != KEY_F11;
    }
    const bool chooses = key == KEY_SPACE || key == KEY_RETURN || key == KEY_KEYPAD_ENTER;
    const bool steers = key == KEY_TAB || (key >= KEY_STICK_UP && key <= KEY_STICK_RIGHT);
    return key != KEY_NONE && key != KEY_F11 && !steers && (!chooses || intent == INTENT_CONFIRM);
}

Bindings bindings_of(const Settings *settings, SettingId first) {
    Bindings bindings;
    for (Intent intent = 0; intent < INTENT_COUNT; intent++) {
        bindings.keys[intent] = (Key)settings->values[setting_of_binding(first, intent)];
    }
    return bindings;
}

Intent bindings_rival(const Bindings *bindings, Intent intent, Key key) {
    for (Intent other = 0; other < INTENT_COUNT && key != KEY_NONE; other++) {
        if (other != intent && bindings->keys[other] == key &&
            (screens_of(other) & screens_of(intent)) != 0) {
            return other;
        }
    }
    return INTENT_COUNT;
}

Rebinding bindings_assign(Bindings *bindings, Intent intent, Key key) {
    const Key old = bindings->keys[intent];
    if (key == old || !suits(intent, key)) {
        return key == old ? REBINDING_DONE : REBINDING_REFUSED;
    }
    Bindings next = *bindings;
    next.keys[intent] = key;
    Rebinding outcome = REBINDING_DONE;
    for (Intent rival = bindings_rival(&next, intent, key); rival != INTENT_COUNT;
         rival = bindings_rival(&next, intent, key)) {
        const bool free = suits(rival, old) && bindings_rival(&next, rival, old) == INTENT_COUNT;
        next.keys[rival] = free ? old : KEY_NONE;
        if (!suits(rival, next.keys[rival])) {
            return REBINDING_REFUSED;
        }
        if (outcome == REBINDING_DONE) {
            outcome = next.keys[rival] == KEY_NONE ? REBINDING_TAKEN : REBINDING_SWAPPED;
        }
    }
    *bindings = next;
    return outcome;
}
