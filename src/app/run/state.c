#include "app/run/state.h"

#include "base/text.h"
#include "screens/shared/board_input.h"

#include <inttypes.h>
#include <string.h>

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
    const bool near = text_is_near(path, search.nearest.text);
    return error_at(errors, where, "unknown path '%.60s'%s%s", path,
                    near ? "; the nearest is " : "", near ? search.nearest.text : "");
}

Finding state_judge(const Sim *sim, const Entry *expect, StateValue *found, Errors *errors) {
    if (!state_read(sim, expect->path, found, expect->where, errors)) {
        return FINDING_BAD_LINE;
    }
    const Finding finding = expectation_judge(expect->text, found->text);
    if (finding == FINDING_BAD_LINE) {
        error_at(errors, expect->where, "at tick %" PRId32 ", %s is '%.60s', which is not a number",
                 expect->tick, expect->path, found->text);
    }
    return finding;
}

void state_note_failure(const Entry *expect, const StateValue *found, Errors *errors) {
    error_at(errors, expect->where, "at tick %" PRId32 ", %s: wanted %.400s, found %.400s",
             expect->tick, expect->path, expect->text, found->text);
}

static void visit_part(const Sim *sim, int32_t part, Visitor *visitor) {
    if (part < SIM_PART_COUNT) {
        sim_visit_part(sim, part, visitor);
    } else {
        visitor->index = 0;
        visit_layout(sim, visitor);
    }
}

static bool path_matches(const char *pattern, const char *path) {
    const char *after_star = NULL;
    const char *resume = NULL;
    while (*path) {
        if (*pattern == '*') {
            after_star = ++pattern;
            resume = path;
        } else if (lower_case(*pattern) == lower_case(*path)) {
            pattern++;
            path++;
        } else if (after_star) {
            pattern = after_star;
            path = ++resume;
        } else {
            return false;
        }
    }
    return !pattern[strspn(pattern, "*")];
}

typedef struct Matcher {
    Visitor visitor;
    const char *pattern;
    int32_t part;
    FieldPlace *places;
    int32_t count;
} Matcher;

static void take_if_matching(Visitor *visitor, const Field *field) {
    Matcher *matcher = (Matcher *)visitor;
    if (matcher->count < STATE_FIELD_CAPACITY &&
        path_matches(matcher->pattern, field_path(field).text)) {
        matcher->places[matcher->count++] = (FieldPlace){matcher->part, visitor->index};
    }
}

int32_t state_match(const Sim *sim, const char *pattern, FieldPlace places[STATE_FIELD_CAPACITY]) {
    Matcher matcher = {{.see = take_if_matching}, pattern, .places = places};
    for (; matcher.part <= SIM_PART_COUNT; matcher.part++) {
        visit_part(sim, matcher.part, &matcher.visitor);
    }
    return matcher.count;
}

static void take_if_changed(Visitor *visitor, const Field *field) {
    Probe *probe = (Probe *)visitor;
    const bool same = field->kind == FIELD_TEXT
                          ? strcmp(field->text, probe->value.text) == 0
                          : field->number == probe->number && field->bits == probe->bits;
    if (!same || !probe->value.text[0]) {
        NumberText number;
        const char *text = field_text(field, &number);
        const size_t length = (size_t)min_i32((int32_t)strlen(text), FIELD_TEXT_CAPACITY - 1);
        memcpy(probe->value.text, text, length);
        probe->value.text[length] = '\0';
        probe->number = field->number;
        probe->bits = field->bits;
        probe->changed = true;
    }
}

bool probe_read(Probe *probe, const Sim *sim) {
    probe->visitor = (Visitor){take_if_changed, .picks = true, .picked = probe->place.index,
                               .memo = probe->value.text[0] ? probe->memo : NULL};
    probe->changed = false;
    visit_part(sim, probe->place.part, &probe->visitor);
    return probe->changed;
}
