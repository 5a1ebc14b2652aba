// What each of the board's events looks and sounds like, but for those of clearing_view.c.
#include "screens/shared/board_view.h"
#include "view/language.h"
#include "view/widgets.h"

enum { BOUNCE_US = 130000, SHUFFLE_US = 520000, WAVE_US = 190000, STAGGER_US = 35000 };

static CellAnimation *cell_animation(View *view, Cell cell) {
    return &board_view(view)->cells[cell.row][cell.column];
}

static void praise(View *view, const BoardEvent *match) {
    static const char *const words[] = {N_("Good!"), N_("Great!"), N_("Splendid!"), N_("Dazzling!"),
                                        N_("Legendary!")};
    enum { FIRST_PRAISED_STEP = 3 };
    if (match->step >= FIRST_PRAISED_STEP) { // and no sooner, since it repaints the whole window
        mood_stir(view, gem_tint(match->gem), match->step, 0);
        const int32_t rank = min_i32(match->step - FIRST_PRAISED_STEP, COUNT_OF(words) - 1);
        mood_call_out(view, _(words[rank]), rank < 2 ? GOLD : DANGER, CHEER_SMALL);
    }
}

// Every gem hops in turn, from one corner to the other.
static void wave(View *view) {
    const Board *board = &view->sim->round.board;
    for (int32_t row = 0; row < board->match.rows; row++) {
        for (int32_t column = 0; column < board->match.columns; column++) {
            eased_fade(view->motion, &cell_animation(view, (Cell){row, column})->bounce, 1,
                       (int64_t)(row + column) * STAGGER_US, WAVE_US, GR_EASE_LINEAR);
        }
    }
}

static void announce(View *view, Sound sound, const char *text, Colour colour, Cheer cheer) {
    audio_play(view->audio, sound);
    mood_call_out(view, text, colour, cheer);
}

// From the counter of moves, which the line gem comes out of.
static void charge(View *view, BoardPlace place, const BoardEvent *event) {
    const Vec at = cell_centre(place, event->cell);
    audio_play(view->audio, SOUND_CHARGE);
    effects_add(view, (EffectDef){EFFECT_BEAM, rect_middle(round_layout(&view->layout).dial), at,
                                  GOLD, .size = place.side / 4, .travel_us = QUICK_US});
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
    case BOARD_EVENT_MATCH: praise(view, event); break;
    case BOARD_EVENT_REMOVED:
    case BOARD_EVENT_MADE:
    case BOARD_EVENT_BLAST:
    case BOARD_EVENT_UNCHAINED:
    case BOARD_EVENT_CRATE_HIT:
    case BOARD_EVENT_ICE_HIT:
    case BOARD_EVENT_FEVER_OFF: break;
    case BOARD_EVENT_SHUFFLE:
        announce(view, SOUND_SHUFFLE, _("Shuffle!"), MIST, CHEER_NONE);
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
            mood_call_out(view, label_of(_("Combo %d!"), (int)event->count).text, gem_colour(4),
                          CHEER_SMALL);
        }
        break;
    case BOARD_EVENT_FEVER_ON: announce(view, SOUND_FEVER, _("Fever!"), FLAME, CHEER_GRAND); break;
    case BOARD_EVENT_BOMB_EARNED:
        audio_play(view->audio, SOUND_SPECIAL_MADE);
        effects_add(view,
                    (EffectDef){EFFECT_FLIGHT, rect_middle(round_layout(&view->layout).meters),
                                cell_centre(place, event->cell), GOLD, .size = place.side});
        break;
    case BOARD_EVENT_TIME_UP: announce(view, SOUND_TIME_UP, _("Time!"), DANGER, CHEER_NONE); break;
    case BOARD_EVENT_LAST_HURRAH:
        announce(view, SOUND_FEVER, _("Last hurrah!"), GOLD, CHEER_GRAND);
        break;
    case BOARD_EVENT_KEY_LEFT:
        audio_play(view->audio, SOUND_KEY);
        effects_add(view, (EffectDef){EFFECT_SPARKS, cell_centre(place, event->cell),
                                      .colour = GOLD, .size = place.side, .count = 9});
        break;
    case BOARD_EVENT_CHARGED: charge(view, place, event); break;
    case BOARD_EVENT_WON:
        wave(view);
        announce(view, SOUND_LEVEL_WON, _("Well done!"), GOLD, CHEER_GRAND);
        break;
    case BOARD_EVENT_LOST: audio_play(view->audio, SOUND_LEVEL_LOST); break;
    case BOARD_EVENT_LEVEL_UP:
        wave(view);
        announce(view, SOUND_LEVEL_UP, label_of(_("Level %d"), (int)event->count).text, GOOD,
                 CHEER_GRAND);
        break;
    }
}
