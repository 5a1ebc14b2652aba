#include "motion/formulas.h"

#include <string.h>

static const char *const easing_names[GR_EASE_COUNT] = {
#define NAME(constant, name, formula) [constant] = (name),
    EACH_EASING(NAME)
#undef NAME
};

float gr_ease(gr_easing easing, float t) {
    return ease(easing, clamp(t, 0, 1));
}

bool gr_easing_from_name(const char *name, gr_easing *easing) {
    for (int i = 0; name != NULL && i < GR_EASE_COUNT; i++) {
        if (strcmp(name, easing_names[i]) == 0) {
            *easing = (gr_easing)i;
            return true;
        }
    }
    return false;
}

const char *gr_easing_name(gr_easing easing) {
    return easing_is_known(easing) ? easing_names[easing] : NULL;
}
