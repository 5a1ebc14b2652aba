#include "formats/rune_table.h"

#include "sim/progress.h"
#include "sim/runes/rune_table.h"

enum { RUNES_ID, RUNES_NAME, RUNES_SHAPE, RUNES_EFFECT, RUNES_AMOUNT };

// A grid full of runes of this amount still adds up within 32 bits.
enum { AMOUNT_MAX = 10000 * MILLI };

static void check_row(const RowCheck *check) {
    if (check->table->count == RUNE_LIMIT) {
        error_at(check->errors, (FileLocation){check->table->header.file, check->row->line},
                 "too many runes: the limit is %d", RUNE_LIMIT);
    }
    if (!row_is_sound(check, RUNES_SHAPE)) {
        return;
    }
    RuneRow *rune = (RuneRow *)check->row;
    Shape drawn;
    const char *rule = shape_read(rune->drawing, &drawn);
    if (rule) {
        table_error(check->table, check->row, RUNES_SHAPE, check->errors, "must %s, not '%.60s'",
                    rule, rune->drawing);
    } else {
        rune->shape = shape_trimmed(&drawn);
    }
}

static void spell_shape(const RowHead *row, CellText *cell) {
    snprintf(cell->text, sizeof cell->text, "%s", shape_text(&((const RuneRow *)row)->shape).text);
}

static const ColumnSpec columns[] = {
    [RUNES_ID] = {"Id", COLUMN_ID, offsetof(RuneRow, head.id), .need = NEED_CELL},
    [RUNES_NAME] = {"Name", COLUMN_TEXT, offsetof(RuneRow, name), .need = NEED_COLUMN},
    [RUNES_SHAPE] = {"Shape", COLUMN_TEXT, offsetof(RuneRow, drawing), .need = NEED_CELL,
                     .spell = spell_shape},
    [RUNES_EFFECT] = {"Effect", COLUMN_WORD, offsetof(RuneRow, effect), .need = NEED_CELL,
                      .words = &rune_effect_words},
    [RUNES_AMOUNT] = {"Amount", COLUMN_DECIMAL, offsetof(RuneRow, amount), .need = NEED_CELL,
                      .max = AMOUNT_MAX, .large = true},
};

const TableSpec runes_spec = {columns, COUNT_OF(columns), sizeof(RuneRow), check_row};
