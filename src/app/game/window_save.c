#include "app/game/window_save.h"

#include "app/game/user_data.h"
#include "base/text.h"

enum { FORMAT = 1 };

static void clear(SaveReader *reader) {
    ((WindowSave *)reader)->shape = (WindowShape){0};
}

static bool read_side(char **line, int32_t *side) {
    int64_t value = 0;
    const bool read =
        text_to_integer(text_next_word(line), &value) && value > 0 && value <= WINDOW_SIDE_MAX;
    *side = read ? (int32_t)value : 0;
    return read;
}

static bool read_line(SaveReader *reader, WordLine *line) {
    WindowShape *shape = &((WindowSave *)reader)->shape;
    if (text_equal(line->rest, "maximised")) {
        shape->maximised = true;
        return true;
    }
    return (text_equal(text_next_word(&line->rest), "size") &&
            read_side(&line->rest, &shape->size.x) && read_side(&line->rest, &shape->size.y) &&
            !line->rest[0]) ||
           error_at(line->errors, line->where,
                    "a line here is 'maximised', or 'size WIDTH HEIGHT' with each from 1 to %d",
                    WINDOW_SIDE_MAX);
}

CanvasDef window_save_load(WindowSave *save, const Options *options, Errors *errors) {
    const char *const *given = options->given;
    *save = (WindowSave){.reader = {clear, read_line, FORMAT}};
    const Path folder =
        given[OPTION_WINDOW] || given[OPTION_REPLAY] ? (Path){""} : user_data_folder(options);
    if (folder.text[0]) {
        const Path path = path_join(folder.text, "window.save");
        if (save_load(path.text, &save->reader, errors) != SAVE_BLOCKED && !given[OPTION_BOT]) {
            save->path = path;
        }
    }
    const Point size =
        given[OPTION_WINDOW] ? (Point){options->width, options->height} : save->shape.size;
    return (CanvasDef){options_assets(options),
                       size.x,
                       size.y,
                       (RendererChoice)options->renderer,
                       .suits_display = !given[OPTION_WINDOW],
                       .maximised = save->shape.maximised};
}

void window_save_store(const WindowSave *save, const Canvas *canvas, Errors *errors) {
    const WindowShape before = save->shape;
    const WindowShape shape = canvas_shape(canvas, before);
    const bool changed = shape.size.x != before.size.x || shape.size.y != before.size.y ||
                         shape.maximised != before.maximised;
    Draft draft;
    if (!changed || !save->path.text[0] || !save_begin(&draft, save->path.text, FORMAT, errors)) {
        return;
    }
    if (shape.size.x > 0) {
        fprintf(draft.file, "size %d %d\n", (int)shape.size.x, (int)shape.size.y);
    }
    if (shape.maximised) {
        fputs("maximised\n", draft.file);
    }
    save_commit(&draft, errors);
}
