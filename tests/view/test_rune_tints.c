// The preview's tints, read back from the pixels of a frame.
#include "screens/runes/input.h"
#include "screens/screens.h"
#include "support/support.h"
#include "view/widgets.h"

#include <SDL_image.h>

// Near the bottom right of a cell: clear of the held stone, the mark and the frame.
static Colour sample(View *view, Cell cell) {
    view_observe(view);
    view_advance(view, INT64_C(10) * CALM_US);
    view_update(view, canvas_begin(view->canvas), 0);
    view_draw(view);
    canvas_end(view->canvas);
    assert_true(canvas_save_png(view->canvas, "frame.png", &(Errors){0}));

    SDL_Surface *loaded = IMG_Load("frame.png");
    SDL_Surface *frame = SDL_ConvertSurfaceFormat(loaded, SDL_PIXELFORMAT_RGBA32, 0);
    assert_non_null(frame);
    const Rect rect = cell_grid_rect(runes_screen_layout(view->input).tablet, cell);
    const ptrdiff_t x = rect.x + rect.w * 86 / 100;
    const ptrdiff_t y = rect.y + rect.h * 86 / 100;
    const uint8_t *pixel = (const uint8_t *)frame->pixels + y * frame->pitch + x * 4;
    const Colour colour = {pixel[0], pixel[1], pixel[2], pixel[3]};
    SDL_FreeSurface(frame);
    SDL_FreeSurface(loaded);
    return colour;
}

static void apply(Sim *sim, CommandKind kind, int32_t id, Cell corner) {
    const Command command = runes_command(kind, id, corner, 0);
    sim_apply(sim, &command);
}

static void assert_tinted(Colour shown, Colour bare, float red, float green) {
    assert_float_equal(shown.r, 0.8f * (float)bare.r + 0.2f * 255 * red, 1.5f);
    assert_float_equal(shown.g, 0.8f * (float)bare.g + 0.2f * 255 * green, 1.5f);
    assert_float_equal(shown.b, 0.8f * (float)bare.b, 1.5f);
}

static void each_answer_has_its_tint(void **state) {
    (void)state;
    const Shape bar = {.rows = 1, .columns = 4, .bits = {0xf}};
    const RuneRow rows[] = {{.head.id = 1, .name = "", .shape = bar},
                            {.head.id = 2, .name = "", .shape = bar}};
    const Tables tables = {.runes = {rows, COUNT_OF(rows)}};
    SimDef def;
    sim_def_reset(&def);
    def.mode = MODE_RUNES;
    def.own_all_runes = true;
    def.tables = &tables;
    settings_put(&def.settings, SETTING_RUNE_GRID, 0, "xxxxxxx");
    Sim *sim = sim_create(&def);
    Input input;
    input_start(&input, sim, screen_table);
    const CanvasDef window = {
        {GEMREEL_ASSETS, NULL}, STANDARD_WIDTH, STANDARD_HEIGHT, .offscreen = true};
    Canvas *canvas = canvas_open(&window, &(Errors){0});
    assert_non_null(canvas);
    View *view = view_create(canvas, &input, screen_view_table,
                             (ViewContext){.assets = {GEMREEL_ASSETS, NULL}});

    const Cell first = {0, 0};
    const Colour bare = sample(view, first);
    apply(sim, COMMAND_RUNE_HOVER, 1, first);
    assert_tinted(sample(view, first), bare, 0, 1);
    apply(sim, COMMAND_RUNE_HOVER, 1, (Cell){0, -3});
    assert_tinted(sample(view, first), bare, 1, 0);
    apply(sim, COMMAND_RUNE_PLACE, 2, (Cell){0, 3});
    apply(sim, COMMAND_RUNE_HOVER, 1, first);
    assert_tinted(sample(view, first), bare, 1, 0.65f);

    view_advance(view, INT64_C(10) * CALM_US);
    assert_int_equal(view_idle_us(view), INT64_MAX);
    assert_string_equal(canvas_errors(canvas)->text, "");
    view_destroy(view);
    canvas_close(canvas);
    sim_destroy(sim);
}

int main(void) {
    const struct CMUnitTest tests[] = {cmocka_unit_test(each_answer_has_its_tint)};
    return cmocka_run_group_tests(tests, NULL, NULL);
}
