// A strip across the top of the window for errors and short notices.
#ifndef VIEW_BANNER_H
#define VIEW_BANNER_H

#include "view/eased.h"
#include "view/scene.h"

#include <gemreel/motion.h>

enum { BANNER_TEXT_CAPACITY = 1024 };

// Each has its own message. Where several have one, the first in this order shows.
typedef enum BannerTopic {
    BANNER_SETTINGS, // these three are errors, and stay until they are taken down
    BANNER_TABLES,
    BANNER_PICTURES,
    BANNER_WARNING, // these two go by themselves
    BANNER_NOTICE,
    BANNER_TOPIC_COUNT
} BannerTopic;

typedef struct Banner {
    char texts[BANNER_TOPIC_COUNT][BANNER_TEXT_CAPACITY];
    gr_tween timers[BANNER_TOPIC_COUNT];
    bool up[BANNER_TOPIC_COUNT];
    BannerTopic showing;
    Eased drop; // 0 to 1, as it slides in
} Banner;

// Shows the first few lines of `text`; empty text takes the topic's banner down.
void banner_show(View *view, BannerTopic topic, const char *text);
void banner_draw(View *view);

#endif
