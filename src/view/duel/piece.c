#include "view/duel/piece.h"

#include "base/text.h"
#include "platform/files.h"

#include <math.h>
#include <string.h>

enum { BYTES_MAX = 4 * 1024 * 1024, UNITS_MAX = 4000 };

static bool read_view_box(char *svg, Rect *box) {
    char *rest = strstr(svg, "viewBox=");
    if (!rest) {
        return false;
    }
    rest += strcspn(rest, "\"'");
    rest += *rest != '\0';
    rest[strcspn(rest, "\"'")] = '\0';
    int32_t numbers[4];
    for (int32_t i = 0; i < COUNT_OF(numbers); i++) {
        int64_t number = 0;
        if (!text_to_decimal(text_next_word(&rest), 0, &number) || number < -UNITS_MAX ||
            number > UNITS_MAX) {
            return false;
        }
        numbers[i] = (int32_t)number;
    }
    *box = (Rect){numbers[0], numbers[1], numbers[2], numbers[3]};
    return box->w > 0 && box->h > 0;
}

Piece piece_load(const char *assets, const char *folder, const char *name, Errors *errors) {
    Piece piece = {0};
    char file_name[PIECE_NAME_CAPACITY + sizeof "art/.svg"];
    snprintf(piece.art, sizeof piece.art, "cast/%s/%s", folder, name);
    snprintf(file_name, sizeof file_name, "art/%s.svg", piece.art);
    const Path path = path_join(assets, file_name);
    TextFile file;
    if (system_file_info(path.text).kind == FILE_KIND_MISSING ||
        !text_file_read(path.text, BYTES_MAX, &file, errors)) {
        return piece;
    }
    if (!read_view_box(file.text, &piece.box)) {
        piece.box = (Rect){0};
        error_at(errors, (FileLocation){path.text, 0},
                 "it needs a viewBox of four numbers up to %d, with spaces between them",
                 UNITS_MAX);
    }
    text_file_free(&file);
    return piece;
}

void piece_draw(Canvas *canvas, const Piece *piece, float detail, float scale, Pose pose) {
    if (!piece_exists(piece)) {
        return;
    }
    const Vec size = {(float)piece->box.w, (float)piece->box.h};
    const float ratio = scale / detail;
    pose.pivot = (Vec){-(float)piece->box.x / size.x - 0.5f, -(float)piece->box.y / size.y - 0.5f};
    pose.grow = (Vec){(1.0f + pose.grow.x) * ratio - 1.0f, (1.0f + pose.grow.y) * ratio - 1.0f};
    canvas_art(canvas, piece->art, (int32_t)ceilf(size.x * detail), (int32_t)ceilf(size.y * detail),
               pose);
}
