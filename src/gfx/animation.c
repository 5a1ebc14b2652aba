#include "gfx/animation.h"

#include "base/text.h"

#include <string.h>

AnimationFormat animation_format(const char *path) {
    return text_ends_with(path, ".gif")    ? ANIMATION_GIF
           : text_ends_with(path, ".webp") ? ANIMATION_WEBP
                                           : ANIMATION_NONE;
}

bool animation_begin(Animation *animation, const char *path, int32_t w, int32_t h, Errors *errors) {
    *animation = (Animation){.format = animation_format(path)};
    if (!draft_begin(&animation->draft, path, errors)) {
        return false;
    }
    if (animation->format == ANIMATION_WEBP) {
        webp_begin(animation->draft.file, w, h);
        return true;
    }
    animation->gif = gif_begin(animation->draft.file, w, h);
    if (!animation->gif) {
        draft_discard(&animation->draft);
    }
    return animation->gif || error_errno(errors, path, "write it");
}

static SDL_Rect find_change(const SDL_Surface *picture, const SDL_Surface *before) {
    SDL_Rect changed = {0};
    for (int32_t y = 0; y < picture->h; y++) {
        int32_t left = 0;
        int32_t right = picture->w - 1;
        if (memcmp(rgb_at(picture, 0, y), rgb_at(before, 0, y), (size_t)picture->w * 3) == 0) {
            continue;
        }
        while (memcmp(rgb_at(picture, left, y), rgb_at(before, left, y), 3) == 0) {
            left++;
        }
        while (memcmp(rgb_at(picture, right, y), rgb_at(before, right, y), 3) == 0) {
            right--;
        }
        SDL_UnionRect(&changed, &(SDL_Rect){left & ~1, y & ~1, right - (left & ~1) + 1, y % 2 + 1},
                      &changed);
    }
    return SDL_RectEmpty(&changed) ? (SDL_Rect){0, 0, 1, 1} : changed;
}

bool animation_add(Animation *animation, SDL_Surface *picture, int32_t ms, Errors *errors) {
    FILE *out = animation->draft.file;
    SDL_Surface *before = animation->last;
    bool added = false;
    if (picture) {
        const AnimationFrame frame = {
            picture, before, before ? find_change(picture, before) : picture->clip_rect, ms};
        added = animation->gif ? gif_add(animation->gif, &frame) : webp_add(out, &frame);
    }
    animation->last = picture;
    SDL_FreeSurface(before);
    return (added && !ferror(out)) || error_errno(errors, animation->draft.target.text, "write it");
}

bool animation_end(Animation *animation, bool keep, Errors *errors) {
    const bool whole = animation->gif ? gif_end(animation->gif) : webp_end(animation->draft.file);
    SDL_FreeSurface(animation->last);
    if (keep && whole) {
        return draft_commit(&animation->draft, errors);
    }
    if (keep) {
        error_errno(errors, animation->draft.target.text, "write it");
    }
    draft_discard(&animation->draft);
    return false;
}
