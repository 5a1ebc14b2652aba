// What a refresh clears, each part at the moment that its plan gives: wind-up, impact, aftermath.
#include "screens/shared/board_view.h"
#include "view/language.h"
#include "view/widgets.h"

enum { PUSH_MS = 240, POINTS_AFTER_MS = 60 };

// Sizes are in cells, but for the shake.
typedef struct BlastStyle {
    Sound sound;
    float gather;
    float fireball;
    float wave;
    int32_t shake;
    const char *call;
} BlastStyle;

static const BlastStyle blast_styles[BLAST_COUNT] = {
    [BLAST_ROW] = {SOUND_LINE, .shake = 2},
    [BLAST_COLUMN] = {SOUND_LINE, .shake = 2},
    [BLAST_BOMB] = {SOUND_BOMB, 1.5f, 1.7f, 1.5f, 6},
    [BLAST_PRISM] = {SOUND_PRISM, .shake = 3},
    [BLAST_CROSS] = {SOUND_CROSS, 1.6f, 0, 1.2f, 5, N_("Cross!")},
    [BLAST_WIDE_CROSS] = {SOUND_BIG_CROSS, 2.4f, 1.9f, 2, 9, N_("Great cross!")},
    [BLAST_BIG_BOMB] = {SOUND_BIG_BOMB, 3, 3, 3, 12, N_("Megabomb!")},
    [BLAST_PRISM_LINES] = {SOUND_PRISM_LINES, .shake = 3, .call = N_("Lightning storm!")},
    [BLAST_PRISM_BOMBS] = {SOUND_PRISM_BOMBS, .shake = 3, .call = N_("Fireworks!")},
    [BLAST_BOARD] = {SOUND_PRISM_PRISM, 4.5f, 0, 6, 16, N_("Supernova!")},
    [BLAST_FEVER] = {SOUND_BOMB, 0, 1.3f, 1.2f, 2},
};

// By the layers that are left: none, or some.
typedef struct Debris {
    Sound sounds[2];
    int32_t counts[2];
    const char *art;
} Debris;

static const Debris ice = {{SOUND_ICE, SOUND_ICE}, {6, 3}, "fx/ice_shard"};
static const Debris crate = {{SOUND_CRATE_BREAK, SOUND_CRATE}, {9, 4}, "fx/splinter"};
static const Debris chain = {{SOUND_CHAIN}, {6}, "fx/link"};

typedef struct Scene {
    View *view;
    BoardPlace place;
    const ClearingPlan *plan;
} Scene;

static int64_t us(float ms) {
    return (int64_t)(ms * 1000);
}

static int32_t cells_px(const Scene *scene, float cells) {
    return (int32_t)(cells * (float)scene->place.side);
}

static void add_at(const Scene *scene, Cell cell, float ms, EffectDef def) {
    def.at = cell_centre(scene->place, cell);
    def.delay_us = us(ms);
    effects_add(scene->view, def);
}

static void show_points(const Scene *scene, const BoardEvent *cause, float ms) {
    if (cause->points > 0 && !sim_hud(scene->view->sim).hides_points) {
        add_at(scene, cause->cell, ms + POINTS_AFTER_MS,
               (EffectDef){EFFECT_NUMBER, .colour = colour_mix(gem_tint(cause->gem), WHITE, 0.65f),
                           .size = px(scene->view, cause->count > 15  ? 64
                                                   : cause->count > 3 ? 42
                                                                      : 34),
                           .text = label_number(cause->points).text});
    }
}

static void break_gem(const Scene *scene, Cell cell) {
    const CellFate *fate = plan_fate(scene->plan, cell);
    const Colour colour = gem_tint(fate->gem);
    const Vec at = cell_centre(scene->place, cell);
    const Vec source = cell_centre(scene->place, fate->source);
    const bool thrown = mask_has(scene->plan->blasted, cell) && !cell_equal(cell, fate->source);
    add_at(scene, cell, fate->broken_ms,
           (EffectDef){EFFECT_FLASH, .colour = colour_mix(colour, WHITE, 0.4f),
                       .size = cells_px(scene, 0.8f), .duration_us = BRISK_US});
    add_at(scene, cell, fate->broken_ms,
           (EffectDef){EFFECT_SHATTER,
                       .to = vec_step(at, vec_bearing(source, at),
                                      thrown ? 0.8f * (float)scene->place.side : 0),
                       .colour = colour, .size = scene->place.side, .count = thrown ? 6 : 8});
}

static void break_terrain(const Scene *scene, const BoardEvent *event, const Debris *debris) {
    const float ms = plan_fate(scene->plan, event->cell)->broken_ms;
    const bool stands = event->count > 0;
    effects_cue(scene->view, debris->sounds[stands], 0, us(ms));
    add_at(scene, event->cell, ms,
           (EffectDef){EFFECT_FLASH, .colour = MIST, .size = cells_px(scene, 0.75f)});
    add_at(scene, event->cell, ms,
           (EffectDef){EFFECT_SHARDS, .size = cells_px(scene, 1.25f),
                       .count = debris->counts[stands], .art = debris->art});
    if (debris == &crate) {
        eased_fade(scene->view->motion,
                   &board_view(scene->view)->cells[event->cell.row][event->cell.column].jolt, 1,
                   us(ms), CALM_US, GR_EASE_LINEAR);
    }
}

static void make_special(const Scene *scene, const BoardEvent *event) {
    const float ms = plan_fate(scene->plan, event->cell)->broken_ms;
    const int32_t size = cells_px(scene, 1.2f);
    audio_play(scene->view->audio, SOUND_SPECIAL_MADE);
    add_at(scene, event->cell, ms, (EffectDef){EFFECT_FLASH, .colour = WHITE, .size = size});
    add_at(scene, event->cell, ms,
           (EffectDef){EFFECT_RING, .colour = gem_tint(event->gem), .size = size});
    add_at(scene, event->cell, ms,
           (EffectDef){EFFECT_SPARKS, .colour = GOLD, .size = size, .count = 9});
}

// `count` beams side by side, from the blast to both edges of the board.
static void add_beams(const Scene *scene, const BoardEvent *blast, int32_t count, bool across,
                      float ms) {
    const Rect cells = scene->place.cells;
    const float pace = plan_shape(scene->plan, blast).ms_per_cell / (float)scene->place.side;
    for (int32_t i = 0; i < 2 * count; i++) {
        const int32_t aside = i / 2 - count / 2;
        const Cell start = {blast->cell.row + (across ? aside : 0),
                            blast->cell.column + (across ? 0 : aside)};
        const Vec at = cell_centre(scene->place, start);
        const Vec to = across ? (Vec){(float)(cells.x + i % 2 * cells.w), at.y}
                              : (Vec){at.x, (float)(cells.y + i % 2 * cells.h)};
        if (rect_holds(cells, point_from_vec(at))) {
            add_at(scene, start, ms,
                   (EffectDef){EFFECT_BEAM, .to = to, gem_tint(blast->gem), cells_px(scene, 0.8f),
                               .travel_us = us(pace * vec_distance(at, to))});
        }
    }
}

// To each gem that a prism takes, or to some of them while two prisms wind up.
static void add_arcs(const Scene *scene, const BoardEvent *blast, float start_ms) {
    const BlastShape shape = plan_shape(scene->plan, blast);
    const bool nova = blast->blast == BLAST_BOARD;
    const Vec at = cell_centre(scene->place, blast->cell);
    for (int32_t i = 1; i <= blast->count; i += nova ? 5 : 1) {
        const BoardEvent *gem = blast + i; // its removals follow it
        const Vec to = cell_centre(scene->place, gem->cell);
        const float travel_ms =
            nova ? shape.wind_up_ms / 4
                 : shape.ms_per_cell * vec_distance(at, to) / (float)scene->place.side;
        const float wait_ms =
            shape.wind_up_ms * (nova ? random_share(&scene->view->random) / 2 : 1);
        const float hold_ms = nova                          ? shape.wind_up_ms / 3
                              : blast->blast == BLAST_PRISM ? shape.hold_ms + 30
                                                            : shape.hold_ms / 2;
        add_at(scene, blast->cell, start_ms + wait_ms,
               (EffectDef){EFFECT_ARC, .to = to, gem_tint(gem->gem), cells_px(scene, 0.15f),
                           .duration_us = us(travel_ms + hold_ms), .travel_us = us(travel_ms)});
    }
}

static void add_wave(const Scene *scene, const BoardEvent *blast, Colour colour, float ms) {
    const float cells = blast_styles[blast->blast].wave;
    const int64_t travel_us = us(cells * plan_shape(scene->plan, blast).ms_per_cell);
    add_at(scene, blast->cell, ms,
           (EffectDef){EFFECT_WAVE, .colour = colour, .size = cells_px(scene, cells),
                       .duration_us = 2 * travel_us + 1, .travel_us = travel_us});
}

// Two prisms go on bursting in every colour while the board fills again.
static void add_nova(const Scene *scene, const BoardEvent *blast, float ms) {
    enum { BURSTS = 14, BURST_GAP_MS = 50, FIRST_BURST_MS = 250 };
    const Rect cells = scene->place.cells;
    add_wave(scene, blast, gem_colour(4), ms + 70);
    add_at(scene, blast->cell, ms,
           (EffectDef){EFFECT_FLASH, .colour = WHITE, .size = cells_px(scene, 5)});
    for (int32_t i = 0; i < BURSTS; i++) {
        EffectDef def = {EFFECT_SPARKS,
                         vec_step(rect_middle(cells), 137.5f * (float)i, 0.55f * (float)cells.w),
                         .colour = gem_colour(i % COLOUR_COUNT),
                         .size = cells_px(scene, 1.7f),
                         .count = 18,
                         .delay_us = us(ms + (float)(FIRST_BURST_MS + i * BURST_GAP_MS))};
        effects_add(scene->view, def);
        def.kind = EFFECT_FLASH;
        effects_add(scene->view, def);
    }
}

static void set_off(const Scene *scene, const BoardEvent *blast) {
    View *view = scene->view;
    const BlastStyle *style = &blast_styles[blast->blast];
    const BlastShape shape = plan_shape(scene->plan, blast);
    const bool nova = blast->blast == BLAST_BOARD;
    const bool turned = mask_has(scene->plan->turned, blast->cell);
    const Colour colour = nova ? WHITE : colour_mix(gem_tint(blast->gem), WHITE, 0.4f);
    const float start_ms = plan_fate(scene->plan, blast->cell)->struck_ms;
    const float ms = start_ms + shape.wind_up_ms;
    effects_cue(view, style->sound, px(view, style->shake), us(ms));
    if (style->gather > 0 && !turned) {
        add_at(scene, blast->cell, start_ms,
               (EffectDef){EFFECT_GATHER, .colour = colour, .size = cells_px(scene, style->gather),
                           .count = 10, .duration_us = us(shape.wind_up_ms) + 1});
    }
    if (style->fireball > 0) {
        add_at(scene, blast->cell, ms,
               (EffectDef){EFFECT_FIREBALL, .size = cells_px(scene, style->fireball)});
    }
    if (style->wave > 0 && !turned) {
        add_wave(scene, blast, colour, ms);
    }
    add_beams(scene, blast, shape.rows, true, ms);
    add_beams(scene, blast, shape.columns, false, ms);
    if (shape.hold_ms > 0 || nova) {
        add_arcs(scene, blast, start_ms);
    }
    if (nova) {
        add_nova(scene, blast, ms);
    }
    if (style->call) {
        mood_call_out(view, _(style->call), gem_colour(nova ? 5 : blast->gem.colour),
                      nova ? CHEER_GRAND : CHEER_LARGE);
        mood_stir(view, colour, style->shake, us(ms));
    }
}

// The blasts of one refresh show their points as one number, when they are all over.
static void add_effects(const Scene *scene, const BoardEvents *events) {
    BoardEvent blasts = {0};
    for (const BoardEvent *event = events->items; event < events->items + events->count; event++) {
        switch (event->kind) {
        case BOARD_EVENT_MATCH:
            audio_play_match(scene->view->audio, event->step - 1 + sim_hud(scene->view->sim).pitch);
            show_points(
                scene, event,
                fminf(plan_fate(scene->plan, event->cell)->broken_ms, scene->plan->last_ms));
            break;
        case BOARD_EVENT_BLAST:
            set_off(scene, event);
            blasts.cell = blasts.points ? blasts.cell : event->cell;
            blasts.gem = event->gem;
            blasts.points += event->points;
            blasts.count += event->count;
            break;
        case BOARD_EVENT_MADE: make_special(scene, event); break;
        case BOARD_EVENT_ICE_HIT: break_terrain(scene, event, &ice); break;
        case BOARD_EVENT_CRATE_HIT: break_terrain(scene, event, &crate); break;
        case BOARD_EVENT_UNCHAINED: break_terrain(scene, event, &chain); break;
        default: break;
        }
    }
    Mask left = mask_without(scene->plan->removed, scene->plan->merged);
    for (Cell cell; mask_take(&left, &cell);) {
        break_gem(scene, cell);
    }
    show_points(scene, &blasts, scene->plan->last_ms);
}

// How long the gems can be held back: two thirds of the way into the shortest fall.
static Tick longest_hold(const Board *board, Tick wait) {
    Tick soonest = INT32_MAX;
    Mask left = board->moving_cells;
    for (Cell cell; mask_take(&left, &cell);) {
        soonest = min_i32(soonest, board_move(board, cell)->arrival - board->clock);
    }
    for (int32_t i = 0; i < board->exit_count; i++) {
        soonest = min_i32(soonest, board->exits[i].arrival - board->clock);
    }
    return wait + (soonest == INT32_MAX ? board->timing.cell : soonest - wait) * 2 / 3;
}

void clearing_observe(View *view) {
    BoardView *state = board_view(view);
    const Board *board = &view->sim->round.board;
    const BoardEvents *events = &view->sim->round.events;
    bool cleared = false;
    bool blasted = false;
    for (const BoardEvent *event = events->items; event < events->items + events->count; event++) {
        cleared |= event->kind == BOARD_EVENT_MATCH || event->kind == BOARD_EVENT_BLAST;
        blasted |= event->kind == BOARD_EVENT_BLAST && event->blast != BLAST_FEVER;
    }
    if (!cleared) {
        return;
    }
    // The view's time runs at the player's animation speed, and the board's does not.
    const float ms_per_tick =
        (float)(TICK_US * view_setting(view, SETTING_ANIMATION_SPEED)) / (100 * 1000);
    const Tick wait = blasted ? board->timing.blast : board->timing.clear;
    clearing_plan(&state->plan, events, (float)longest_hold(board, wait) * ms_per_tick);
    const Tick hold = (Tick)(state->plan.last_ms / ms_per_tick);
    state->fall_start = hold > wait ? board->clock + hold : 0;
    state->refreshes = board->refreshes;
    const float end_ms = state->plan.last_ms + PUSH_MS;
    eased_set(view->motion, &state->plan_ms, 0);
    eased_to(view->motion, &state->plan_ms, end_ms, us(end_ms), GR_EASE_LINEAR);
    add_effects(&(Scene){view, board_place(&view->layout, view->sim), &state->plan}, events);
}

Terrain clearing_terrain(const View *view) {
    const ClearingPlan *plan = &board_view(view)->plan;
    Terrain terrain = view->sim->round.board.match.terrain;
    Mask waiting = {0};
    Mask left = plan->worn.cells;
    for (Cell cell; mask_take(&left, &cell);) {
        if (board_view(view)->plan_ms.value < plan_fate(plan, cell)->broken_ms) {
            waiting = mask_or(waiting, mask_of(cell));
        }
    }
    for (int32_t i = 0; i < ICE_LAYERS_MAX; i++) {
        terrain.ice[i] = mask_or(terrain.ice[i], mask_and(plan->worn.ice[i], waiting));
    }
    for (int32_t i = 0; i < CRATE_LAYERS_MAX; i++) {
        terrain.crates[i] = mask_or(terrain.crates[i], mask_and(plan->worn.crates[i], waiting));
    }
    terrain.chains = mask_or(terrain.chains, mask_and(plan->worn.chains, waiting));
    return terrain;
}

Vec clearing_push(const View *view, Cell cell) {
    const CellFate *fate = plan_fate(&board_view(view)->plan, cell);
    const float age = clamp_unit((board_view(view)->plan_ms.value - fate->pushed_ms) / PUSH_MS);
    const float out =
        view_setting(view, SETTING_REDUCED_MOTION) ? 0 : 6.75f * age * (1 - age) * (1 - age);
    return (Vec){fate->push.x * out, fate->push.y * out};
}

// From when it is struck, a gem swells and burns white. A special trembles too.
static void draw_doomed(const View *view, BoardPlace place, Cell cell, float now_ms) {
    const ClearingPlan *plan = &board_view(view)->plan;
    const CellFate *fate = plan_fate(plan, cell);
    const bool struck = now_ms >= fate->struck_ms;
    const float heat =
        struck ? (now_ms - fate->struck_ms) / (fate->broken_ms - fate->struck_ms) : 0;
    const bool lively = struck && !view_setting(view, SETTING_REDUCED_MOTION);
    const bool fused = mask_has(plan->fused, cell);
    const Gem gem = struck ? fate->struck_gem : fate->gem;
    const float grow = !lively ? 0 : fused ? 0.2f + 0.3f * heat : 0.15f * heat;
    Pose pose = {cell_centre(place, cell), .grow = {grow, grow},
                 .degrees = lively && fused ? 7 * heat * sinf(now_ms / 9) : 0};
    if (mask_has(plan->merged, cell)) {
        pose.at = vec_lerp(pose.at, cell_centre(place, fate->source), heat * heat);
    }
    if (lively && fused) {
        draw_glow(view, 2 * place.side, (Pose){pose.at, .tint = gem_tint(gem)});
    }
    draw_gem(view, gem, place.side, pose);
    if (lively) {
        pose.fade = 1 - (fused ? heat * heat * heat : 1.3f * heat);
        pose.additive = true;
        draw_gem(view, gem, place.side, pose);
        draw_glow(view, place.side * 5 / 4, pose);
    }
}

void clearing_draw(const View *view, BoardPlace place) {
    const ClearingPlan *plan = &board_view(view)->plan;
    const float now_ms = board_view(view)->plan_ms.value;
    Mask layers[] = {mask_without(plan->removed, plan->fused),
                     mask_and(plan->removed, plan->fused)};
    for (int32_t i = 0; i < COUNT_OF(layers); i++) {
        for (Cell cell; mask_take(&layers[i], &cell);) {
            if (now_ms < plan_fate(plan, cell)->broken_ms) {
                draw_doomed(view, place, cell, now_ms);
            }
        }
    }
}
