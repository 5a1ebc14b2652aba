// What each of the board's events looks and sounds like.
#include "screens/shared/board_view.h"
#include "view/language.h"
#include "view/widgets.h"

#include <stdlib.h>

enum { POP_US = 190000, RIPPLE_US = 16000, BOUNCE_US = 130000, SHUFFLE_US = 520000 };
enum { STAGGER_US = 35000, LONGEST_STAGGER_US = 210000 };

// The shape of a blast, in cells.
typedef struct BlastStyle {
    Sound sound;
    int32_t rows;    // beams across
    int32_t columns; // and down
    int32_t ring;    // its radius, in half cells
    int32_t shake;
    const char *call;
} BlastStyle;

static const BlastStyle blast_styles[BLAST_COUNT] = {
    [BLAST_ROW] = {SOUND_LINE, .rows = 1},
    [BLAST_COLUMN] = {SOUND_LINE, .columns = 1},
    [BLAST_BOMB] = {SOUND_BOMB, .ring = 4, .shake = 4},
    [BLAST_PRISM] = {SOUND_PRISM, .ring = 3, .shake = 3},
    [BLAST_CROSS] = {SOUND_CROSS, .rows = 1, .columns = 1, .ring = 2, .shake = 4,
                     .call = N_("Cross!")},
    [BLAST_WIDE_CROSS] = {SOUND_BIG_CROSS, .rows = 3, .columns = 3, .ring = 4, .shake = 7,
                          .call = N_("Great cross!")},
    [BLAST_BIG_BOMB] = {SOUND_BIG_BOMB, .ring = 7, .shake = 9, .call = N_("Megabomb!")},
    [BLAST_PRISM_LINES] = {SOUND_PRISM_LINES, .rows = 1, .columns = 1, .ring = 5, .shake = 6,
                           .call = N_("Lightning storm!")},
    [BLAST_PRISM_BOMBS] = {SOUND_PRISM_BOMBS, .ring = 8, .shake = 9, .call = N_("Fireworks!")},
    [BLAST_BOARD] = {SOUND_PRISM_PRISM, .ring = 10, .shake = 12, .call = N_("Supernova!")},
    [BLAST_FEVER] = {SOUND_BOMB, .ring = 3},
};

static CellAnimation *cell_animation(View *view, Cell cell) {
    return &board_view(view)->cells[cell.row][cell.column];
}

// At the board's top edge, where it hides the fewest gems.
static void call_out(View *view, BoardPlace place, const char *text, Colour colour) {
    const int32_t size = place.cells.w / 12;
    const Point at = {rect_centre(place.cells).x, max_i32(place.cells.y, size)};
    effects_add(view, (EffectDef){EFFECT_CALLOUT, vec_from_point(at), .colour = colour,
                                  .size = size, .text = text});
}

static void show_points(View *view, BoardPlace place, const BoardEvent *event) {
    if (event->points > 0 && !sim_hud(view->sim).hides_points) {
        effects_add(view, (EffectDef){EFFECT_NUMBER, cell_centre(place, event->cell),
                                      .colour = colour_mix(gem_tint(event->gem), WHITE, 0.65f),
                                      .size = px(view, event->count > 3 ? 42 : 34),
                                      .text = label_number(event->points).text});
    }
}

// Whether a prism's blast took this gem, in which case a ray goes out to it.
static bool struck_by_prism(const View *view, const BoardEvent *removed) {
    const BoardEvents *events = &view->sim->round.events;
    for (int32_t i = 0; i < events->count; i++) {
        const BoardEvent *event = &events->items[i];
        const bool of_prism = event->blast == BLAST_PRISM || event->blast == BLAST_PRISM_LINES ||
                              event->blast == BLAST_PRISM_BOMBS;
        if (event->kind == BOARD_EVENT_BLAST && of_prism &&
            cell_equal(event->cell, removed->other)) {
            return true;
        }
    }
    return false;
}

static void pop(View *view, BoardPlace place, const BoardEvent *event) {
    const bool blasted = event->removal == REMOVAL_BLASTED;
    const int32_t apart = max_i32(abs(event->cell.row - event->other.row),
                                  abs(event->cell.column - event->other.column));
    const int64_t delay_us = blasted ? (int64_t)apart * RIPPLE_US : 0;
    const Vec at = cell_centre(place, event->cell);
    CellAnimation *animation = cell_animation(view, event->cell);
    animation->popped = event->gem;
    animation->popped_towards = event->removal == REMOVAL_MERGED ? event->other : event->cell;
    eased_fade(view->motion, &animation->pop, 1, delay_us, POP_US, GR_EASE_LINEAR);
    if (event->removal != REMOVAL_MERGED) {
        effects_add(view, (EffectDef){EFFECT_SHARDS, at, .colour = gem_tint(event->gem),
                                      .size = place.side * 9 / 10, .count = blasted ? 3 : 5,
                                      .delay_us = delay_us + POP_US / 3});
    }
    if (blasted && struck_by_prism(view, event)) {
        effects_add(view, (EffectDef){EFFECT_BEAM, cell_centre(place, event->other), at,
                                      gem_tint(event->gem), .size = place.side / 6});
    }
}

static void match(View *view, BoardPlace place, const BoardEvent *event) {
    static const char *const praise[] = {N_("Good!"), N_("Great!"), N_("Splendid!"),
                                         N_("Dazzling!"), N_("Legendary!")};
    enum { FIRST_PRAISED_STEP = 3 };
    audio_play_match(view->audio, event->step - 1 + sim_hud(view->sim).pitch);
    show_points(view, place, event);
    if (event->step >= FIRST_PRAISED_STEP) {
        const int32_t rank = min_i32(event->step - FIRST_PRAISED_STEP, COUNT_OF(praise) - 1);
        call_out(view, place, _(praise[rank]), GOLD);
    }
}

// Blasts of one refresh go off one after another, within the time that the gems wait to fall.
static int64_t delay_of(const View *view, const BoardEvent *blast) {
    int32_t earlier = 0;
    for (const BoardEvent *event = view->sim->round.events.items; event < blast; event++) {
        earlier += event->kind == BOARD_EVENT_BLAST;
    }
    return min_i32(earlier * STAGGER_US, LONGEST_STAGGER_US);
}

// `count` beams side by side, from the blast to both edges of the board.
static void add_beams(View *view, BoardPlace place, const BoardEvent *event, int32_t count,
                      bool across) {
    for (int32_t i = 0; i < 2 * count; i++) {
        const int32_t aside = i / 2 - count / 2;
        const Cell start = {event->cell.row + (across ? aside : 0),
                            event->cell.column + (across ? 0 : aside)};
        const Vec at = cell_centre(place, start);
        const Vec to = across ? (Vec){(float)(place.cells.x + i % 2 * place.cells.w), at.y}
                              : (Vec){at.x, (float)(place.cells.y + i % 2 * place.cells.h)};
        if (rect_holds(place.cells, point_from_vec(at))) {
            effects_add(view,
                        (EffectDef){EFFECT_BEAM, at, to, gem_tint(event->gem),
                                    .size = place.side * 3 / 4, .delay_us = delay_of(view, event)});
        }
    }
}

static void add_shockwave(View *view, BoardPlace place, const BoardEvent *event, int32_t ring) {
    const Colour colour = event->blast == BLAST_FEVER ? FLAME : gem_tint(event->gem);
    const int32_t radius = ring * place.side / 2;
    EffectDef def = {EFFECT_FLASH, cell_centre(place, event->cell), .colour = colour,
                     .size = min_i32(radius, 2 * place.side), .delay_us = delay_of(view, event)};
    effects_add(view, def);
    // Two prisms send out a ring of each colour.
    const bool rainbow = event->blast == BLAST_BOARD;
    def.size = radius;
    def.count = rainbow ? ring : 2 * ring;
    for (int32_t i = 0; i < (rainbow ? COLOUR_COUNT - 1 : 1); i++, def.delay_us += STAGGER_US) {
        def.colour = rainbow ? gem_colour(i) : colour_mix(colour, WHITE, 0.4f);
        def.kind = EFFECT_RING;
        effects_add(view, def);
        def.kind = EFFECT_SPARKS;
        effects_add(view, def);
    }
}

static void blast(View *view, BoardPlace place, const BoardEvent *event) {
    const BlastStyle *style = &blast_styles[event->blast];
    audio_play(view->audio, style->sound);
    add_beams(view, place, event, style->rows, true);
    add_beams(view, place, event, style->columns, false);
    if (style->ring > 0) {
        add_shockwave(view, place, event, style->ring);
    }
    if (style->shake > 0) {
        effects_shake(view, px(view, style->shake));
    }
    if (style->call) {
        call_out(view, place, _(style->call), CREAM);
    }
    show_points(view, place, event);
}

// Every gem hops in turn, from one corner to the other.
static void wave(View *view) {
    const Board *board = &view->sim->round.board;
    for (int32_t row = 0; row < board->match.rows; row++) {
        for (int32_t column = 0; column < board->match.columns; column++) {
            eased_fade(view->motion, &cell_animation(view, (Cell){row, column})->bounce, 1,
                       (int64_t)(row + column) * STAGGER_US, POP_US, GR_EASE_LINEAR);
        }
    }
}

static void make_special(View *view, BoardPlace place, const BoardEvent *event) {
    const Vec at = cell_centre(place, event->cell);
    audio_play(view->audio, SOUND_SPECIAL_MADE);
    effects_add(view, (EffectDef){EFFECT_FLASH, at, .colour = WHITE, .size = place.side});
    effects_add(view,
                (EffectDef){EFFECT_SPARKS, at, .colour = GOLD, .size = place.side, .count = 7});
}

static void announce(View *view, BoardPlace place, Sound sound, const char *text, Colour colour) {
    audio_play(view->audio, sound);
    call_out(view, place, text, colour);
}

static void shatter(View *view, BoardPlace place, Cell cell, Sound sound, const char *art,
                    int32_t count, Colour colour) {
    const Vec at = cell_centre(place, cell);
    audio_play(view->audio, sound);
    effects_add(view, (EffectDef){EFFECT_FLASH, at, .colour = colour, .size = place.side * 3 / 4});
    effects_add(view, (EffectDef){EFFECT_SHARDS, at, .size = place.side * 5 / 4, .count = count,
                                  .art = art});
}

static void hit_crate(View *view, BoardPlace place, const BoardEvent *event) {
    const bool broken = event->count == 0;
    shatter(view, place, event->cell, broken ? SOUND_CRATE_BREAK : SOUND_CRATE, "fx/splinter",
            broken ? 9 : 4, DEEP_GOLD);
    eased_fade(view->motion, &board_view(view)->cells[event->cell.row][event->cell.column].jolt, 1,
               0, CALM_US, GR_EASE_LINEAR);
}

// From the counter of moves, which the line gem comes out of.
static void charge(View *view, BoardPlace place, const BoardEvent *event) {
    const Vec at = cell_centre(place, event->cell);
    audio_play(view->audio, SOUND_CHARGE);
    effects_add(view, (EffectDef){EFFECT_BEAM, rect_middle(round_layout(&view->layout).dial), at,
                                  GOLD, .size = place.side / 4});
    effects_add(view,
                (EffectDef){EFFECT_SPARKS, at, .colour = GOLD, .size = place.side, .count = 6});
}

void board_play_effects(View *view, const BoardEvent *event) {
    const BoardPlace place = board_place(&view->layout, view->sim);
    switch (event->kind) {
    case BOARD_EVENT_SWAP: audio_play(view->audio, SOUND_SWAP); break;
    case BOARD_EVENT_REVERT: audio_play(view->audio, SOUND_REVERT); break;
    case BOARD_EVENT_LANDED:
        audio_play(view->audio, SOUND_LAND);
        eased_fade(view->motion, &cell_animation(view, event->cell)->bounce, 1, 0, BOUNCE_US,
                   GR_EASE_LINEAR);
        break;
    case BOARD_EVENT_REMOVED: pop(view, place, event); break;
    case BOARD_EVENT_MATCH: match(view, place, event); break;
    case BOARD_EVENT_MADE: make_special(view, place, event); break;
    case BOARD_EVENT_BLAST: blast(view, place, event); break;
    case BOARD_EVENT_SHUFFLE:
        announce(view, place, SOUND_SHUFFLE, _("Shuffle!"), CREAM);
        eased_fade(view->motion, &board_view(view)->scatter, 1, 0, SHUFFLE_US,
                   GR_EASE_IN_OUT_CUBIC);
        break;
    case BOARD_EVENT_SHUFFLED: cell_animation(view, event->cell)->origin = event->other; break;
    case BOARD_EVENT_UNDO:
        audio_play(view->audio, SOUND_UNDO);
        board_view_enter(view);
        break;
    case BOARD_EVENT_COMBO:
        if (event->count % 5 == 0) {
            call_out(view, place, label_of(_("Combo %d!"), (int)event->count).text, CREAM);
        }
        break;
    case BOARD_EVENT_FEVER_ON: announce(view, place, SOUND_FEVER, _("Fever!"), FLAME); break;
    case BOARD_EVENT_FEVER_OFF: break;
    case BOARD_EVENT_BOMB_EARNED:
        audio_play(view->audio, SOUND_SPECIAL_MADE);
        effects_add(view,
                    (EffectDef){EFFECT_FLIGHT, rect_middle(round_layout(&view->layout).meters),
                                cell_centre(place, event->cell), GOLD, .size = place.side});
        break;
    case BOARD_EVENT_TIME_UP: announce(view, place, SOUND_TIME_UP, _("Time!"), CREAM); break;
    case BOARD_EVENT_LAST_HURRAH:
        announce(view, place, SOUND_FEVER, _("Last hurrah!"), GOLD);
        break;
    case BOARD_EVENT_UNCHAINED:
        shatter(view, place, event->cell, SOUND_CHAIN, "fx/link", 6, MIST);
        break;
    case BOARD_EVENT_CRATE_HIT: hit_crate(view, place, event); break;
    case BOARD_EVENT_ICE_HIT:
        shatter(view, place, event->cell, SOUND_ICE, "fx/ice_shard", event->count ? 3 : 6,
                gem_colour(4));
        break;
    case BOARD_EVENT_KEY_LEFT:
        audio_play(view->audio, SOUND_KEY);
        effects_add(view, (EffectDef){EFFECT_SPARKS, cell_centre(place, event->cell),
                                      .colour = GOLD, .size = place.side, .count = 9});
        break;
    case BOARD_EVENT_CHARGED: charge(view, place, event); break;
    case BOARD_EVENT_WON:
        wave(view);
        announce(view, place, SOUND_LEVEL_WON, _("Well done!"), GOLD);
        break;
    case BOARD_EVENT_LOST: audio_play(view->audio, SOUND_LEVEL_LOST); break;
    case BOARD_EVENT_LEVEL_UP:
        wave(view);
        announce(view, place, SOUND_LEVEL_UP, label_of(_("Level %d"), (int)event->count).text,
                 GOOD);
        break;
    }
}
