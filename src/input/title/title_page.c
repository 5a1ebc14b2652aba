#include "input/title/title_page.h"

#include "input/input.h"

const PageRules title_page = {0};

void title_page_start(Input *input) {
    (void)input;
}

void title_page_name_cards(Input *input, const RawInput *raw) {
    (void)input;
    (void)raw;
}
