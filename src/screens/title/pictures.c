// The pictures that the lanes show: which folders, which of them are near, and what is wrong.
#include "platform/files.h"
#include "screens/title/view.h"

#include <math.h>
#include <string.h>

enum {
    CHECK_MS = 60,
    PIXEL_BUDGET_MIN = 6 << 20,
    WINDOWS_OF_BUDGET = 3,
};

// Pictures are fetched while they are this many units away, and further the faster they come.
static const double LEAD_MIN = 2;
static const double LEAD_SECONDS = 0.5;
static const double LEAD_MAX = 10;

static void follow_folder(View *view, LaneId id, bool check) {
    LanePictures *pictures = &title_view(view)->pictures;
    ImageFolder *images = &pictures->folders[id];
    const bool game = id == LANE_GAME;
    const Assets assets = view->context.assets;
    const char *name = game ? "cards/game" : "cards/member";
    const Path shipped = path_join(assets.shipped, name);
    const char *own =
        settings_text(&view->sim->settings, game ? SETTING_GAME_CARDS : SETTING_MEMBER_CARDS);
    const char *folder = own[0] ? own : shipped.text;
    if (strcmp(folder, images->asked.text) != 0) {
        images->extra = assets.mod ? path_join(assets.mod, name) : (Path){""};
        image_folder_open(images, pictures->loader, folder, shipped.text);
    } else if (check) {
        image_folder_check(images, pictures->loader, shipped.text);
    }
    image_folder_crop(images, pictures->loader,
                      view_setting(view, SETTING_CARD_CROP) ? CARD_ASPECT : 0);
}

static WorldPoint window_with_margin(const View *view, double margin) {
    const WorldPoint half = world_half_size(view->layout.window);
    return (WorldPoint){half.x + margin, half.y + margin};
}

CardRange lane_pictures_range(const View *view, LaneId id, const Lane *lane, double margin) {
    const double widest = fmax(title_view(view)->pictures.folders[id].widest, CARD_ASPECT);
    return lane_range(lane, widest, (WorldPoint){0, 0}, window_with_margin(view, margin));
}

Picture *lane_pictures_near(const View *view, LaneId id, const Lane *lane, int64_t card,
                            double margin) {
    const ImageFolder *images = &title_view(view)->pictures.folders[id];
    if (images->count == 0) {
        return NULL;
    }
    Picture *picture = &images->pictures[lane_picture(&view->sim->settings, card, images->count)];
    const double aspect = fmax(picture->aspect, CARD_ASPECT);
    return lane_card_touches(lane, card, aspect, (WorldPoint){0, 0},
                             window_with_margin(view, margin))
               ? picture
               : NULL;
}

int32_t lane_pictures_height(const View *view) {
    const double units = (double)view_setting(view, SETTING_CARD_HEIGHT) / MILLI;
    return max_i32((int32_t)round(units * world_pixels_per_unit(view->layout.window)), 1);
}

static void note_needs(View *view, LaneId id, const Lane *lane, double margin, Need need) {
    const CardRange range = lane_pictures_range(view, id, lane, margin);
    for (int64_t card = range.first; card <= range.last; card++) {
        Picture *picture = lane_pictures_near(view, id, lane, card, margin);
        if (picture) {
            picture->need = need;
        }
    }
}

static bool fetch(View *view, LaneId id, const Lane *lane) {
    ImageFolder *images = &title_view(view)->pictures.folders[id];
    for (int32_t i = 0; i < images->count; i++) {
        images->pictures[i].need = NEED_NONE;
    }
    const double speed = fabs((double)view_setting(view, SETTING_SPEED) / MILLI);
    note_needs(view, id, lane, fmin(LEAD_MIN + speed * LEAD_SECONDS, LEAD_MAX), NEED_SOON);
    note_needs(view, id, lane, 0, NEED_NOW);

    const int64_t budget =
        (int64_t)view->layout.window.w * view->layout.window.h * WINDOWS_OF_BUDGET;
    const double widest = images->widest;
    const bool busy =
        image_folder_fetch(images, title_view(view)->pictures.loader, lane_pictures_height(view),
                           budget > PIXEL_BUDGET_MIN ? budget : PIXEL_BUDGET_MIN);
    return busy || images->widest != widest;
}

// Both lanes may show one folder, and an error is printed only when it first appears.
static void tell_errors(View *view, char *lines) {
    char *told = title_view(view)->pictures.errors;
    char distinct[ERRORS_CAPACITY] = "";
    size_t length = 0;
    for (char *end; (end = strchr(lines, '\n')) != NULL; lines = end + 1) {
        *end = '\0';
        if (!strstr(distinct, lines)) {
            length += (size_t)snprintf(distinct + length, sizeof distinct - length, "%s\n", lines);
            if (!strstr(told, lines)) {
                fprintf(stderr, "%s\n", lines);
            }
        }
    }
    memcpy(told, distinct, length + 1);
    banner_show(view, BANNER_PICTURES, told);
}

static void publish(View *view) {
    LanePictures *pictures = &title_view(view)->pictures;
    Errors errors = {0};
    for (LaneId id = 0; id < LANE_COUNT; id++) {
        const ImageFolder *images = &pictures->folders[id];
        image_folder_report_errors(images, &errors);
        for (int32_t i = 0; i < images->count; i++) {
            pictures->cards[id].modes[i] = (uint8_t)title_card_mode(images->pictures[i].name);
        }
        pictures->cards[id].count = images->count;
    }
    tell_errors(view, errors.text);
}

void lane_pictures_update(View *view, const CarouselPose *carousel) {
    LanePictures *pictures = &title_view(view)->pictures;
    if (!pictures->loader) {
        pictures->loader = loader_create();
    }
    if (!pictures->loader) {
        banner_show(view, BANNER_PICTURES, SDL_GetError());
        return;
    }
    const bool check = view->context.still || SDL_GetTicks64() >= pictures->next_check_ms;
    if (check) {
        pictures->next_check_ms = SDL_GetTicks64() + CHECK_MS;
    }
    follow_folder(view, LANE_GAME, check);
    follow_folder(view, LANE_MEMBER, check);
    do {
        if (view->context.still) {
            loader_wait(pictures->loader);
        }
        pictures->loading = fetch(view, LANE_GAME, &carousel->lanes[LANE_GAME]);
        pictures->loading |= fetch(view, LANE_MEMBER, &carousel->lanes[LANE_MEMBER]);
    } while (pictures->loading && view->context.still);

    const int32_t revision =
        pictures->folders[LANE_GAME].revision + pictures->folders[LANE_MEMBER].revision;
    if (revision != pictures->revision) {
        pictures->revision = revision;
        publish(view);
    }
}

void lane_pictures_release(View *view) {
    LanePictures *pictures = &title_view(view)->pictures;
    for (LaneId id = 0; id < LANE_COUNT; id++) {
        image_folder_close(&pictures->folders[id], pictures->loader);
    }
    loader_destroy(pictures->loader);
    *pictures = (LanePictures){0};
    banner_show(view, BANNER_PICTURES, "");
}

bool title_report_cards(View *view, RawInput *raw) {
    LanePictures *pictures = &title_view(view)->pictures;
    for (LaneId id = 0; id < LANE_COUNT; id++) {
        const Cards *cards = &pictures->cards[id];
        if (cards->count > 0 && !cards_equal(cards, &title_input(view->input)->lanes[id].cards)) {
            cards_to_text(cards, &pictures->report);
            *raw = (RawInput){.kind = id == LANE_GAME ? RAW_GAME_CARDS : RAW_MEMBER_CARDS,
                              .text = pictures->report.text};
            return true;
        }
    }
    return false;
}

int64_t title_loop_ticks(const View *view) {
    const LanePictures *pictures = &title_view(view)->pictures;
    const int64_t game = max_i32(1, pictures->folders[LANE_GAME].count);
    int64_t cards = game;
    while (cards % max_i32(1, pictures->folders[LANE_MEMBER].count) != 0) {
        cards += game;
    }
    const int32_t repeat = view_setting(view, SETTING_REPEAT_COUNT);
    const int64_t travel = (repeat > 0 ? repeat : cards) *
                           view_setting(view, SETTING_CARD_DISTANCE) * (TRAVEL_PER_UNIT / MILLI);
    const int32_t speed = abs(view_setting(view, SETTING_SPEED));
    return speed > 0 ? (travel + speed / 2) / speed : 0;
}
