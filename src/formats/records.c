#include "formats/records.h"

#include "base/date.h"
#include "base/text.h"
#include "formats/saves.h"
#include "sim/command.h"

#include <inttypes.h>
#include <string.h>

// Far enough below the top of an int64_t that no sum of two passes it.
static const int64_t VALUE_MAX = INT64_C(1000000000000000);

static int64_t greater(int64_t a, int64_t b) {
    const int64_t value = a > b ? a : b;
    return value < VALUE_MAX ? value : VALUE_MAX;
}

void records_note(Records *records, RecordId id, int64_t value) {
    int64_t *held = &records->values[id];
    *held = greater(*held, id < FIRST_BEST ? *held + value : value);
}

// Of the first day that is not before that one. Most that are asked for are recent.
static int32_t index_of(const Records *records, int32_t date) {
    int32_t index = records->day_count;
    while (index > 0 && records->days[index - 1].date >= date) {
        index--;
    }
    return index;
}

const Day *records_day(const Records *records, int32_t date) {
    const int32_t index = index_of(records, date);
    return index < records->day_count && records->days[index].date == date ? &records->days[index]
                                                                           : NULL;
}

static void put_day(Records *records, Day day) {
    Day *days = records->days;
    if (!records_day(records, day.date)) {
        if (records->day_count == DAY_CAPACITY) {
            memmove(days, days + 1, (size_t)--records->day_count * sizeof(Day));
        }
        const int32_t index = index_of(records, day.date);
        memmove(days + index + 1, days + index,
                (size_t)(records->day_count++ - index) * sizeof(Day));
        days[index] = (Day){.date = day.date};
    }
    Day *held = &days[index_of(records, day.date)];
    held->score = greater(held->score, day.score);
}

static void count_days(Records *records) {
    int32_t streak = 0;
    int32_t golds = 0;
    for (const Day *day = records->days; day < records->days + records->day_count; day++) {
        streak = streak > 0 && day[-1].date == date_before(day->date) ? streak + 1 : 1;
        golds += medal_for(day->score) == MEDAL_GOLD;
        records_note(records, RECORD_STREAK, streak);
        records_note(records, RECORD_DAILY, day->score);
    }
    records_note(records, RECORD_DAYS, records->day_count);
    records_note(records, RECORD_GOLD_MEDALS, golds);
}

void records_note_day(Records *records, Day day) {
    if (date_is_valid(day.date)) {
        put_day(records, day);
        count_days(records);
    }
}

int32_t records_streak(const Records *records, int32_t today) {
    int32_t date = records_day(records, today) ? today : date_before(today);
    int32_t streak = 0;
    for (int32_t i = index_of(records, date + 1) - 1; i >= 0 && records->days[i].date == date;
         i--) {
        date = date_before(date);
        streak++;
    }
    return streak;
}

// What the hasty bot scores on nine days in ten and on half, and the casual bot on half.
const int32_t medal_scores[MEDAL_COUNT] = {0, 30000, 65000, 140000};

Medal medal_for(int64_t score) {
    Medal medal = MEDAL_GOLD;
    while (medal > MEDAL_NONE && score < medal_scores[medal]) {
        medal--;
    }
    return medal;
}

// Ten to a page of the records screen.
const Achievement achievements[ACHIEVEMENT_COUNT] = {
    {N_("Four in a row"), N_("Make 10 line gems from fours."), "gems", RECORD_LINES, 10},
    {N_("Corner shot"), N_("Make 10 bombs from an L or a T."), "bomb", RECORD_BOMBS, 10},
    {N_("High five"), N_("Make a prism from five in a line."), "star", RECORD_PRISMS, 1},
    {N_("Crossroads"), N_("Swap two line gems together."), "cross", RECORD_CROSSES, 1},
    {N_("Clear the way"), N_("Swap a line gem with a bomb."), "swap", RECORD_GREAT_CROSSES, 1},
    {N_("Double trouble"), N_("Swap two bombs together."), "bomb", RECORD_MEGABOMBS, 1},
    {N_("Light show"), N_("Swap a prism with a line gem or a bomb."), "bolt", RECORD_PRISM_PAIRS,
     1},
    {N_("Supernova"), N_("Swap two prisms together."), "star", RECORD_SUPERNOVAS, 1},
    {N_("Landslide"), N_("Set off a cascade of 7 steps."), "gems", RECORD_CASCADE, 7},
    {N_("Gem mine"), N_("Clear 25,000 gems."), "gems", RECORD_GEMS, 25000},

    {N_("Quick hands"), N_("Reach a combo of 15 in Blitz."), "bolt", RECORD_COMBO, 15},
    {N_("Times nine"), N_("Raise the multiplier to ×9."), "target", RECORD_MULTIPLIER, 9},
    {N_("Running hot"), N_("Fill the Fever meter."), "flame", RECORD_FEVERS, 1},
    {N_("Heatwave"), N_("Start 3 fevers in one round."), "flame", RECORD_FEVERS_IN_A_ROUND, 3},
    {N_("Six figures"), N_("Score 100,000 on the standard board."), "trophy", RECORD_BLITZ, 100000},
    {N_("Untouchable"), N_("Score 300,000 on the standard board."), "trophy", RECORD_BLITZ, 300000},
    {N_("See you tomorrow"), N_("Play the Daily 2 days running."), "calendar", RECORD_STREAK, 2},
    {N_("A full week"), N_("Play the Daily 7 days running."), "calendar", RECORD_STREAK, 7},
    {N_("Regular"), N_("Play the Daily on 30 days."), "calendar", RECORD_DAYS, 30},
    {N_("Golden day"), N_("Win a gold medal in the Daily."), "medal", RECORD_GOLD_MEDALS, 1},

    {N_("Still water"), N_("Score 100,000 in one game of Zen."), "lotus", RECORD_ZEN, 100000},
    {N_("First victory"), N_("Win a duel."), "swords", RECORD_DUELS_WON, 1},
    {N_("Champion"), N_("Win 10 duels."), "swords", RECORD_DUELS_WON, 10},
    {N_("Light feet"), N_("Dodge 25 blows in duels."), "boot", RECORD_DODGES, 25},
    {N_("Perfect timing"), N_("Parry 10 blows by guarding at the last moment."), "shield",
     RECORD_PARRIES, 10},
    {N_("Not a scratch"), N_("Win a duel without a wound."), "heart", RECORD_FLAWLESS_DUELS, 1},
    {N_("Collector"), N_("Own 8 runes."), "rune", RECORD_RUNES, 8},
    {N_("Setting out"), N_("Earn 15 stars on the Journey."), "map", RECORD_STARS, 15},
    {N_("Constellation"), N_("Earn 150 stars on the Journey."), "map", RECORD_STARS, 150},
    {N_("Riddle me this"), N_("Solve 20 puzzles."), "puzzle", RECORD_PUZZLES, 20},

};

uint32_t achievements_earned(const int64_t values[RECORD_COUNT]) {
    _Static_assert(ACHIEVEMENT_COUNT <= 32, "each has a bit");
    uint32_t earned = 0;
    for (int32_t i = 0; i < ACHIEVEMENT_COUNT; i++) {
        earned |= (uint32_t)(values[achievements[i].record] >= achievements[i].target) << i;
    }
    return earned;
}

uint32_t achievements_unseen(const Records *records) {
    return achievements_earned(records->values) & ~achievements_earned(records->seen);
}

// The file

enum { FORMAT = 1, DAY_LINE = RECORD_COUNT };

static const char records_file[] = "records.save";
static const char *const line_names[] = {[RECORD_ROUNDS] = "rounds",
                                         [RECORD_MOVES] = "moves",
                                         [RECORD_GEMS] = "gems",
                                         [RECORD_LINES] = "lines",
                                         [RECORD_BOMBS] = "bombs",
                                         [RECORD_PRISMS] = "prisms",
                                         [RECORD_CROSSES] = "crosses",
                                         [RECORD_GREAT_CROSSES] = "great_crosses",
                                         [RECORD_MEGABOMBS] = "megabombs",
                                         [RECORD_PRISM_PAIRS] = "prism_pairs",
                                         [RECORD_SUPERNOVAS] = "supernovas",
                                         [RECORD_FEVERS] = "fevers",
                                         [RECORD_DODGES] = "dodges",
                                         [RECORD_PARRIES] = "parries",
                                         [RECORD_FLAWLESS_DUELS] = "flawless_duels",
                                         [RECORD_BLITZ] = "blitz",
                                         [RECORD_DAILY] = "daily",
                                         [RECORD_ZEN] = "zen",
                                         [RECORD_CASCADE] = "cascade",
                                         [RECORD_COMBO] = "combo",
                                         [RECORD_MULTIPLIER] = "multiplier",
                                         [RECORD_FEVERS_IN_A_ROUND] = "fevers_in_a_round",
                                         [RECORD_DUELS_WON] = "duels_won",
                                         [RECORD_RUNES] = "runes",
                                         [RECORD_STARS] = "stars",
                                         [RECORD_PUZZLES] = "puzzles",
                                         [RECORD_DAYS] = "days",
                                         [RECORD_STREAK] = "streak",
                                         [RECORD_GOLD_MEDALS] = "gold_medals",
                                         [DAY_LINE] = "day"};

typedef struct RecordsReader {
    SaveReader reader;
    Records records;
} RecordsReader;

static void clear(SaveReader *reader) {
    memset(&((RecordsReader *)reader)->records, 0, sizeof(Records));
}

static bool read_line(SaveReader *reader, WordLine *line) {
    Records *records = &((RecordsReader *)reader)->records;
    int32_t kind = 0;
    if (!line_take_word(line, "a record", &(Words){line_names, COUNT_OF(line_names)}, &kind)) {
        return false;
    }
    if (kind != DAY_LINE) {
        return line_take_int64(line, line_names[kind], 0, VALUE_MAX, &records->values[kind]) &&
               line_take_int64(line, "the value last seen", 0, VALUE_MAX, &records->seen[kind]) &&
               line_is_over(line);
    }
    Day day = {0};
    if (!line_take_number(line, "day", 0, LAST_DATE, &day.date) ||
        !line_take_int64(line, "the score", 0, VALUE_MAX, &day.score)) {
        return false;
    }
    if (!date_is_valid(day.date)) {
        return error_at(line->errors, line->where, "%" PRId32 " is not a date as YYYYMMDD",
                        day.date);
    }
    put_day(records, day);
    return line_is_over(line);
}

static bool write_records(const char *path, const Records *records, Errors *errors) {
    Draft draft;
    if (!save_begin(&draft, path, FORMAT, errors)) {
        return false;
    }
    for (RecordId id = 0; id < RECORD_COUNT; id++) {
        if (records->values[id] > 0) {
            fprintf(draft.file, "%s %" PRId64 " %" PRId64 "\n", line_names[id], records->values[id],
                    records->seen[id]);
        }
    }
    for (const Day *day = records->days; day < records->days + records->day_count; day++) {
        fprintf(draft.file, "day %08" PRId32 " %" PRId64 "\n", day->date, day->score);
    }
    return save_commit(&draft, errors);
}

static void seed(Records *records, const Scores *scores) {
    for (const TopTen *list = scores->lists; list != scores->lists + scores->count; list++) {
        records_note(records, RECORD_ROUNDS, list->count);
        for (const Score *score = list->items; score < list->items + list->count; score++) {
            if (board_kind_equal(score->board, board_kind_standard())) {
                records_note(records, RECORD_BLITZ, score->score);
            }
            if (score->daily) {
                records_note_day(records, (Day){score->date, score->score});
            }
        }
    }
}

void records_load(RecordsFile *file, const char *folder, const Scores *scores, int32_t rung,
                  Errors *errors) {
    RecordsReader disk = {.reader = {clear, read_line, FORMAT}};
    if (save_load(path_join(folder, records_file).text, &disk.reader, errors) != SAVE_READ) {
        seed(&disk.records, scores);
        records_note(&disk.records, RECORD_DUELS_WON, rung);
    }
    file->now = disk.records;
    count_days(&file->now);
    memcpy(file->stored, file->now.values, sizeof file->stored);
}

static void take_in(RecordsFile *file, const Records *disk) {
    Records *now = &file->now;
    for (RecordId id = 0; id < RECORD_COUNT; id++) {
        now->values[id] -= id < FIRST_BEST ? file->stored[id] : 0;
        records_note(now, id, disk->values[id]);
        now->seen[id] = greater(now->seen[id], disk->seen[id]);
        file->stored[id] = disk->values[id];
    }
    for (int32_t i = 0; i < disk->day_count; i++) {
        put_day(now, disk->days[i]);
    }
    count_days(now);
}

static bool records_agree(const Records *a, const Records *b) {
    bool same = a->day_count == b->day_count &&
                memcmp(a->values, b->values, sizeof a->values) == 0 &&
                memcmp(a->seen, b->seen, sizeof a->seen) == 0;
    for (int32_t i = 0; same && i < a->day_count; i++) {
        same = a->days[i].date == b->days[i].date && a->days[i].score == b->days[i].score;
    }
    return same;
}

bool records_store(RecordsFile *file, const char *folder, Errors *errors) {
    const Path path = path_join(folder, records_file);
    RecordsReader disk = {.reader = {clear, read_line, FORMAT}};
    const SaveState state = save_read(path.text, &disk.reader, errors);
    if (state == SAVE_READ) {
        take_in(file, &disk.records);
    }
    if (state == SAVE_BLOCKED || !(records_agree(&file->now, &disk.records) ||
                                   write_records(path.text, &file->now, errors))) {
        return false;
    }
    memcpy(file->stored, file->now.values, sizeof file->stored);
    return true;
}
