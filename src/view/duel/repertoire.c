#include "view/duel/repertoire.h"

#include "platform/files.h"
#include "view/duel/posture.h"

#include <string.h>

static Path path_of(const Repertoire *repertoire, const KnownClip *known) {
    char name[sizeof known->name + sizeof "clips/.clip"];
    snprintf(name, sizeof name, "clips/%s.clip", known->name);
    return path_join(repertoire->assets, name);
}

static void read_clip(Repertoire *repertoire, KnownClip *known) {
    const Path path = path_of(repertoire, known);
    known->stamp = system_file_info(path.text).stamp;
    Clip clip;
    if (clip_read(path.text, &channel_words, &clip, &repertoire->errors)) {
        clip_free(&known->clip);
        known->clip = clip;
    }
}

static KnownClip *make_room(Repertoire *repertoire) {
    if (repertoire->count < REPERTOIRE_CAPACITY) {
        return &repertoire->known[repertoire->count++];
    }
    KnownClip *known = &repertoire->known[repertoire->oldest];
    repertoire->oldest = (repertoire->oldest + 1) % REPERTOIRE_CAPACITY;
    clip_free(&known->clip);
    return known;
}

static KnownClip *look_up(Repertoire *repertoire, const char *name) {
    for (int32_t i = 0; i < repertoire->count; i++) {
        if (strcmp(repertoire->known[i].name, name) == 0) {
            return &repertoire->known[i];
        }
    }
    KnownClip *known = make_room(repertoire);
    memcpy(known->name, name, strlen(name) + 1);
    read_clip(repertoire, known);
    return known;
}

const Clip *repertoire_find(Repertoire *repertoire, const char *name) {
    if (!name[0] || strlen(name) >= REPERTOIRE_NAME_CAPACITY) {
        return NULL;
    }
    const Clip *clip = &look_up(repertoire, name)->clip;
    return clip->keys ? clip : NULL;
}

void repertoire_refresh(Repertoire *repertoire) {
    if (repertoire->count == 0) {
        return;
    }
    repertoire->checked = (repertoire->checked + 1) % repertoire->count;
    KnownClip *known = &repertoire->known[repertoire->checked];
    if (system_file_info(path_of(repertoire, known).text).stamp != known->stamp) {
        read_clip(repertoire, known);
    }
}

void repertoire_free(Repertoire *repertoire) {
    for (; repertoire->count > 0; repertoire->count--) {
        clip_free(&repertoire->known[repertoire->count - 1].clip);
    }
}
