#include "screens/shared/arena/trick_view.h"

#include "sim/sim.h"
#include "view/language.h"
#include "view/widgets.h"

typedef struct TrickStyle {
    const char *art;
    bool tinted;
    Colour colour;
    Sound sound;
    const char *description;
} TrickStyle;

static const TrickStyle styles[] = {
    [TRICK_STEAL] = {"icons/hand",
                     true,
                     {0xb2, 0xe4, 0x57, 0xff},
                     SOUND_KEY,
                     N_("It will steal the marked gems, and heal.")},
    [TRICK_CHAINS] = {"icons/lock",
                      true,
                      {0xe0, 0xd8, 0xff, 0xff},
                      SOUND_CHAIN,
                      N_("It will chain the marked gems.")},
    [TRICK_CRATES] = {"terrain/crate-1",
                      false,
                      {0xf2, 0xc1, 0x5a, 0xff},
                      SOUND_CRATE,
                      N_("It will bury the marked gems under crates.")},
    [TRICK_ICE] = {"fx/ice_shard",
                   false,
                   {0x9f, 0xe4, 0xff, 0xff},
                   SOUND_ICE,
                   N_("It will freeze the marked cells, which slows your stamina.")},
    [TRICK_FIRE] = {"icons/flame",
                    true,
                    {0xff, 0x8a, 0x3d, 0xff},
                    SOUND_BOMB,
                    N_("It will set the marked cells alight, which burns you.")},
};

const char *trick_description(Trick trick) {
    return _(styles[trick].description);
}

static float throb(const View *view) {
    enum { PERIOD_TICKS = 50 };
    const float turn =
        (float)(view->sim->arena.fighters[SIDE_FOE].clock % PERIOD_TICKS) / PERIOD_TICKS;
    return view_setting(view, SETTING_REDUCED_MOTION) ? 1 : (1 + sinf(FULL_TURN * turn)) / 2;
}

static void draw_marks(const View *view, BoardPlace place, const TrickState *trick) {
    const TrickStyle *style = &styles[trick->kind];
    const int32_t size = place.side * 2 / 5;
    Mask left = trick->marked;
    for (Cell cell; mask_take(&left, &cell);) {
        const Rect box = board_cell_rect(place, cell);
        const Rect badge = {box.x, box.y, size, size};
        canvas_panel(view->canvas, box,
                     (Panel){.edge = colour_mix(DANGER, style->colour, throb(view)),
                             .radius = place.side / 7,
                             .edge_width = max_i32(2, place.side / 14)});
        canvas_panel(
            view->canvas, badge,
            (Panel){.top = NIGHT, .edge = style->colour, .radius = size / 3, .edge_width = 1});
        canvas_art(view->canvas, style->art, size * 4 / 5, size * 4 / 5,
                   (Pose){.at = rect_middle(badge), .tint = style->tinted ? style->colour : WHITE});
    }
}

// The flames keep to the cell's lower corners, so that its gem can be read.
static void draw_fires(const View *view, BoardPlace place, Mask fire) {
    const int32_t size = place.side / 2;
    for (Cell cell; mask_take(&fire, &cell);) {
        const Rect box = board_cell_rect(place, cell);
        draw_glow(view, place.side * 3 / 2,
                  (Pose){.at = rect_middle(box), .fade = 0.55f, .tint = FLAME});
        for (int32_t i = 0; i < 2; i++) {
            const float lick = 0.25f * (i ? throb(view) : 1 - throb(view));
            const Vec at = {(float)box.x + (i ? 0.84f : 0.16f) * (float)box.w,
                            (float)(box.y + box.h)};
            canvas_art(view->canvas, "cast/arena/flame", size, size,
                       (Pose){at, .pivot = {0, 0.5f}, .grow = {0, lick}, .mirror = i});
        }
    }
}

void trick_draw(const View *view, BoardPlace place) {
    draw_fires(view, place, view->sim->arena.trick.fire);
    draw_marks(view, place, &view->sim->arena.trick);
}

static void show_landing(View *view, BoardPlace place, Vec foe, Trick trick) {
    const TrickStyle *style = &styles[trick];
    audio_play(view->audio, style->sound);
    Mask left = view->sim->arena.trick.landed;
    for (Cell cell; mask_take(&left, &cell);) {
        const Vec at = cell_centre(place, cell);
        effects_add(view,
                    (EffectDef){EFFECT_RING, at, .colour = style->colour, .size = place.side});
        effects_add(view,
                    trick == TRICK_STEAL
                        ? (EffectDef){EFFECT_FLIGHT, at, foe, style->colour, .size = place.side}
                        : (EffectDef){EFFECT_BEAM, foe, at, style->colour, .size = place.side / 4});
    }
}

void trick_observe(View *view, BoardPlace place, Vec foe) {
    const Arena *arena = &view->sim->arena;
    for (const ArenaEvent *event = arena->events; event < arena->events + arena->event_count;
         event++) {
        if (event->kind == ARENA_TRICKED) {
            show_landing(view, place, foe, (Trick)event->amount);
        }
    }
}
