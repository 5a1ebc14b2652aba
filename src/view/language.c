#include "view/language.h"

#include "formats/files.h"

#include <locale.h>

void language_choose(const char *assets, Language language) {
    (void)language;
    setlocale(LC_MESSAGES, "");
    bindtextdomain("gemreel", path_join(assets, "locale").text);
    bind_textdomain_codeset("gemreel", "UTF-8");
    textdomain("gemreel");
}
