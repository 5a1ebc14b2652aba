#include "app/run/state.h"

#include "base/text.h"
#include "formats/raw_input.h"
#include "input/board/board_layout.h"

#include <inttypes.h>

static void visit_layout(const Sim *sim, Visitor *visitor) {
    const Layout layout = layout_for(STANDARD_WIDTH, STANDARD_HEIGHT);
    const BoardPlace place = board_place(&layout, sim);
    char text[64];
    snprintf(text, sizeof text, "%" PRId32 " %" PRId32 " %" PRId32, place.cells.x, place.cells.y,
             place.side);
    visitor->group = "layout";
    visit_text(visitor, "board", text);
}

typedef struct Printer {
    Visitor visitor;
    FILE *out;
} Printer;

static void print_field(Visitor *visitor, const Field *field) {
    NumberText number;
    FILE *out = ((Printer *)visitor)->out;
    fputs(field_path(field).text, out);
    utf8_print_line(" ", field_text(field, &number), out);
}

void state_write(const Sim *sim, FILE *out) {
    Printer printer = {{.see = print_field}, out};
    sim_visit(sim, &printer.visitor);
    visit_layout(sim, &printer.visitor);
}

typedef struct Search {
    Visitor visitor;
    const char *path;
    StateValue *value;
    bool found;
    FieldPath nearest;
    int32_t distance;
} Search;

static void take_if_wanted(Visitor *visitor, const Field *field) {
    Search *search = (Search *)visitor;
    if (!search->found && field_is_at(field, search->path)) {
        NumberText number;
        snprintf(search->value->text, sizeof search->value->text, "%s", field_text(field, &number));
        search->found = true;
    }
}

static void take_if_nearer(Visitor *visitor, const Field *field) {
    Search *search = (Search *)visitor;
    const FieldPath path = field_path(field);
    const int32_t distance = text_distance(search->path, path.text);
    if (distance < search->distance) {
        search->distance = distance;
        search->nearest = path;
    }
}

static void run_search(const Sim *sim, Search *search) {
    sim_visit(sim, &search->visitor);
    if (!search->found) {
        visit_layout(sim, &search->visitor);
    }
}

bool state_find(const Sim *sim, const char *path, StateValue *value) {
    Search search = {{.see = take_if_wanted}, path, .value = value};
    run_search(sim, &search);
    return search.found;
}

bool state_read(const Sim *sim, const char *path, StateValue *value, FileLocation where,
                Errors *errors) {
    if (state_find(sim, path, value)) {
        return true;
    }
    Search search = {{.see = take_if_nearer}, path, .distance = INT32_MAX};
    run_search(sim, &search);
    return error_at(errors, where, "unknown path '%.60s'; the nearest is %s", path,
                    search.nearest.text);
}
