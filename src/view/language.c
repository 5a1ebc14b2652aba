#include "view/language.h"

#include "platform/files.h"

#include <SDL.h>
#include <locale.h>
#include <string.h>

// Such as "ko_KR.UTF-8" or "fr:ko:en". Choosing a language overwrites LANGUAGE, so the first call
// keeps its answer in the environment.
static const char *system_languages(void) {
    static const char *const variables[] = {"GEMREEL_SYSTEM_LANGUAGE", "LANGUAGE", "LC_ALL",
                                            "LC_MESSAGES", "LANG"};
    const char *languages = "en";
    for (int32_t i = COUNT_OF(variables) - 1; i >= 0; i--) {
        const char *value = SDL_getenv(variables[i]);
        languages = value && value[0] ? value : languages;
    }
    SDL_setenv(variables[0], languages, true);
    return languages;
}

// gettext heeds LANGUAGE in any installed locale but "C", so the language needs none of its own.
static bool open_catalogue(const char *language) {
    static const char *const locales[] = {"", "C.UTF-8", "en_US.UTF-8"};
    const char *header = ""; // which every catalogue translates
    SDL_setenv("LANGUAGE", language, true);
    textdomain("gemreel"); // makes gettext forget what it has looked up
    for (int32_t i = 0; i < COUNT_OF(locales); i++) {
        if (setlocale(LC_MESSAGES, locales[i]) && gettext(header)[0]) {
            return true;
        }
    }
    return false;
}

void language_choose(const char *assets, Language language) {
    const char *system = system_languages();
    const char *wanted = language == LANGUAGE_SYSTEM
                             ? system
                             : setting_spec(SETTING_LANGUAGE)->words->names[language];
    bindtextdomain("gemreel", path_join(assets, "locale").text);
    bind_textdomain_codeset("gemreel", "UTF-8");

    // English has no catalogue, so gettext itself would pass over it to the next in a list.
    while (wanted[0] && strncmp(wanted, "en", 2) != 0) {
        char first[64];
        const size_t length = strcspn(wanted, ":");
        snprintf(first, sizeof first, "%.*s", (int)length, wanted);
        if (open_catalogue(first)) {
            return;
        }
        wanted += length + (wanted[length] == ':');
    }
    setlocale(LC_MESSAGES, "C"); // gettext now returns at once
}
