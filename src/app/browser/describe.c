// A canvas has no elements to find, so this says what is on it: one "NAME VALUE" a line.
#include "app/browser/page.h"

#include "screens/duel/input.h"
#include "screens/runes/input.h"
#include "screens/shared/board_input.h"

static void write_rect(const char *kind, const char *name, Rect rect, FILE *out) {
    fprintf(out, "%s %s %d %d %d %d\n", kind, name, rect.x, rect.y, rect.w, rect.h);
}

static void write_areas(const Input *input, FILE *out) {
    if (input_screen(input)->board_area) {
        write_rect("area", "board", board_place(&input->layout, input->sim).cells, out);
        write_rect("area", "arena", duel_layout(&input->layout).arena, out);
    } else if (input->sim->runes.shelf_count > 0) {
        const RunesLayout runes = runes_screen_layout(input);
        write_rect("area", "rune", runes_tile(&runes, &input->sim->runes, 0, 0).rect, out);
        write_rect("area", "socket", cell_grid_rect(runes.tablet, (Cell){0, 1}), out);
    }
}

void page_describe(const char *path) {
#define SCREEN_NAME(ID, name) [SCREEN_##ID] = #name,
    static const char *const screens[SCREEN_COUNT] = {"none", SCREENS(SCREEN_NAME)};
#undef SCREEN_NAME
    const Game *game = page_game();
    const Presenter *presenter = game_presenter(game);
    const Input *input = game->viewer ? &game->viewer->bar : &presenter->shown;
    FILE *out = fopen(path, "w");
    if (!out) {
        return;
    }
    fprintf(out, "screen %s\nframes %d\n", screens[input->screen], (int)game->frames);
    for (int32_t i = 0; i < input->controls.count; i++) {
        const Control *control = &input->controls.items[i];
        const char *name = control->label ? control->label : control->icon;
        if (name && !control->disabled) {
            write_rect("control", name, control->rect, out);
        }
    }
    write_areas(input, out);
    state_write(presenter->run->sim, out);
    fclose(out);
}
