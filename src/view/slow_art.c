#include "view/slow_art.h"

#include "base/hash.h"
#include "platform/files.h"
#include "view/view.h"

#include <math.h>

static Path path_of(Assets assets, const SlowArtDef *def) {
    const Path own = asset_picture(assets, path_join("art", def->name).text);
    if (!def->stand_in || asset_is_mods(assets, own.text)) {
        return own;
    }
    const Path other = asset_picture(assets, path_join("art", def->stand_in).text);
    return asset_is_mods(assets, other.text) ? other : own;
}

static void show(View *view, SlowArt *art, const SlowArtDef *def, TrimmedImage picture) {
    image_free(&art->leaving.picture.image);
    art->leaving = art->shown;
    art->shown = (LoadedArt){art->wanted, def->box, picture};
    art->veil = 1;
    gr_tween_cancel(view->motion, art->tween);
    gr_tween_to(view->motion, &art->tween, &art->veil, 0, def->fade_us, GR_EASE_IN_OUT_SINE);
}

static void ask_for(View *view, SlowArt *art, const SlowArtDef *def) {
    const Assets assets = view->context.assets;
    const PictureRequest request = {path_of(assets, def), def->fit, def->box};
    view->loader = view->loader ? view->loader : loader_create();
    if (view->loader) {
        art->request =
            loader_request(view->loader, &request, !asset_is_mods(assets, request.path.text));
    }
}

static void collect(View *view, SlowArt *art, const SlowArtDef *def) {
    PictureFile file;
    if (view->context.still) {
        loader_wait(view->loader);
    }
    if (loader_collect(view->loader, art->request, &file)) {
        art->request = 0;
        show(view, art, def, file.trimmed);
        if (file.cause[0]) {
            const Path path = path_of(view->context.assets, def);
            error_at(canvas_errors(view->canvas), (FileLocation){path.text, 0}, "%s", file.cause);
        }
    }
}

static void cancel(View *view, SlowArt *art) {
    if (art->request) {
        loader_cancel(view->loader, art->request);
        art->request = 0;
    }
}

void slow_art_update(View *view, SlowArt *art, SlowArtDef def) {
    const int64_t words[] = {view->reloads, def.box.x, def.box.y};
    const uint64_t key =
        def.name ? digest_add_all(digest_add_text(0, def.name), words, COUNT_OF(words)) : 0;
    if (key != art->wanted) {
        art->wanted = key;
        cancel(view, art);
    }
    if (key != art->shown.key && !def.name) {
        show(view, art, &def, (TrimmedImage){0});
    } else if (key != art->shown.key && !art->request) {
        if ((view->transition.has_frame && canvas_has_shown(view->canvas)) || view->context.still) {
            ask_for(view, art, &def);
        } else {
            view->loading = true; // a screen's first frame needs every core
        }
    }
    if (art->request) {
        collect(view, art, &def);
    }
    view->loading |= art->request != 0;
    if (view_is_frozen(view)) {
        gr_tween_cancel(view->motion, art->tween);
        art->veil = 0;
    }
    if (art->veil <= 0) {
        image_free(&art->leaving.picture.image);
    }
}

void slow_art_free(View *view, SlowArt *art) {
    cancel(view, art);
    gr_tween_cancel(view->motion, art->tween);
    image_free(&art->shown.picture.image);
    image_free(&art->leaving.picture.image);
    *art = (SlowArt){0};
}

void loaded_art_draw(Canvas *canvas, const LoadedArt *art, Point box, Pose pose) {
    if (art->picture.image.pixels) {
        pose.grow.x = pose.grow.y =
            fmaxf((float)box.x / (float)art->box.x, (float)box.y / (float)art->box.y) - 1;
        canvas_image(canvas, &art->picture, art->key, pose);
    }
}

void slow_art_draw(Canvas *canvas, const SlowArt *art, Point box, Pose pose) {
    loaded_art_draw(canvas, &art->leaving, box, pose);
    pose.fade = lerp(pose.fade, 1, art->veil);
    loaded_art_draw(canvas, &art->shown, box, pose);
}
