// Opens the game's window as on a machine with a render node. Prints the version of SDL, what
// `--renderer auto` chose, and how each key that is named would be shown.
#include "formats/raw_input.h"
#include "gfx/window.h"
#include "view/language.h"

bool has_render_node(void) __asm__("__wrap_system_may_have_gpu");

bool has_render_node(void) {
    return true;
}

int main(int argc, char **argv) {
    static Errors errors;
    Canvas *canvas = canvas_open(&(CanvasDef){.width = 640, .height = 360}, &errors);
    if (!canvas) {
        errors_report(&errors);
        return 1;
    }
    SDL_PumpEvents();
    SDL_version sdl;
    SDL_GetVersion(&sdl);
    printf("SDL %d.%d.%d\n", sdl.major, sdl.minor, sdl.patch);
    printf("renderer %s\nkeys", canvas_waits_for_vsync(canvas) ? "gpu" : "software");
    Key key;
    for (int i = 1; i < argc && key_from_name(argv[i], &key); i++) {
        printf(" %s", names_key(key));
    }
    puts("");
    canvas_close(canvas);
    SDL_Quit();
    return 0;
}
