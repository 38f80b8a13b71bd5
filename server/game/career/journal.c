/* What a career has done: its latest lines, each day's money, and totals since it began. */
#include <string.h>

#include "common/text.h"
#include "server/game/career/property.h"
#include "server/game/universe/ledger.h"

enum { KEPT_LINES = 160, KEPT_DAYS = 60, SHOWN_LINES = 40, LINE_SIZE = 200 };

#define SECONDS_OF_READING 5.0

typedef struct {
    double day;
    int64_t credits; /* by which the purse has changed since the line before */
    char text[LINE_SIZE];
} Line;

typedef struct {
    int64_t day;
    int64_t earned, spent;
    int64_t lines;
} Day;

/* A career's. Both lists have the newest first. */
typedef struct {
    LIST(Line, KEPT_LINES) lines;
    LIST(Day, KEPT_DAYS) days;
    int64_t balance; /* at the last line */
} Journal;

/* A career's, apart from its journal, which is large and changes less often. */
typedef struct {
    int64_t earned, spent;
    int64_t deals, gates, dockings, kills, losses;
} Totals;

/* The report. It is large, so it is kept up only while the player keeps asking. */
typedef struct {
    int64_t day; /* that the lines are of */
    double began;
    Totals totals;
    LIST(Day, KEPT_DAYS) days;
    LIST(Line, SHOWN_LINES) lines;
} JournalPage;

typedef struct {
    int64_t day; /* NONE for the newest */
    double until;
} Reading;

static const Field reading_fields[] = {FIELD(Reading, day, FIELD_INTEGER),
                                       FIELD(Reading, until, FIELD_NUMBER)};

static const State reading_state = {.name = "journal_reading",
                                    .record = RECORD(Reading, reading_fields)};

static const Field line_fields[] = {
    FIELD(Line, day, FIELD_NUMBER),
    FIELD(Line, credits, FIELD_INTEGER),
    FIELD(Line, text, FIELD_TEXT),
};

static const Field day_fields[] = {
    FIELD(Day, day, FIELD_INTEGER),
    FIELD(Day, earned, FIELD_INTEGER),
    FIELD(Day, spent, FIELD_INTEGER),
    FIELD(Day, lines, FIELD_INTEGER),
};

static const Field journal_fields[] = {
    LIST_FIELD(Journal, lines, line_fields, .internal = true),
    LIST_FIELD(Journal, days, day_fields, .internal = true),
    FIELD(Journal, balance, FIELD_INTEGER, .internal = true),
};

static const State journal_state = {.name = "diary",
                                    .record = RECORD(Journal, journal_fields),
                                    .most = MAX_CAREERS,
                                    .permanent = true};

static const Field totals_fields[] = {
    FIELD(Totals, earned, FIELD_INTEGER),   FIELD(Totals, spent, FIELD_INTEGER),
    FIELD(Totals, deals, FIELD_INTEGER),    FIELD(Totals, gates, FIELD_INTEGER),
    FIELD(Totals, dockings, FIELD_INTEGER), FIELD(Totals, kills, FIELD_INTEGER),
    FIELD(Totals, losses, FIELD_INTEGER),
};

static const State totals_state = {.name = "career_totals",
                                   .record = RECORD(Totals, totals_fields),
                                   .most = MAX_CAREERS,
                                   .permanent = true};

#define TOTAL(member)                                                                             \
    {                                                                                             \
        .name = #member, .offset = offsetof(JournalPage, totals.member), .size = sizeof(int64_t), \
        .type = FIELD_INTEGER, .seen_by = SEEN_BY_OWNER                                           \
    }

static const Field page_fields[] = {
    FIELD(JournalPage, day, FIELD_INTEGER, .seen_by = SEEN_BY_OWNER),
    FIELD(JournalPage, began, FIELD_NUMBER, .seen_by = SEEN_BY_OWNER),
    TOTAL(earned),
    TOTAL(spent),
    TOTAL(deals),
    TOTAL(gates),
    TOTAL(dockings),
    TOTAL(kills),
    TOTAL(losses),
    LIST_FIELD(JournalPage, days, day_fields, .seen_by = SEEN_BY_OWNER),
    LIST_FIELD(JournalPage, lines, line_fields, .seen_by = SEEN_BY_OWNER),
};

static const State page_state = {
    .name = "journal", .record = RECORD(JournalPage, page_fields), .most = MAX_REPORTS};

/* Frees the first place of a list; the last item drops out of a full one. */
static void make_way(void *items, size_t *count, size_t most, size_t size) {
    *count += *count < most;
    memmove((char *)items + size, items, (*count - 1) * size);
    memset(items, 0, size);
}

static Day *today(World *world, Journal *journal) {
    int64_t day = (int64_t)universe_day(world);
    if (!journal->days.count || journal->days.items[0].day != day) {
        make_way(journal->days.items, &journal->days.count, KEPT_DAYS, sizeof(Day));
        journal->days.items[0].day = day;
    }
    return journal->days.items;
}

bool journal_open(World *world, Entity career) {
    Journal *journal = engine->add(world, career, &journal_state);
    if (journal) {
        journal->balance = money_of(world, career);
    }
    return journal && engine->add(world, career, &totals_state);
}

void journal_write(World *world, Entity career, const char *text) {
    Journal *journal = engine->write(world, career, &journal_state);
    Totals *totals = engine->write(world, career, &totals_state);
    if (!journal) {
        return;
    }
    make_way(journal->lines.items, &journal->lines.count, KEPT_LINES, sizeof(Line));
    Line *line = journal->lines.items;
    line->day = universe_day(world);
    line->credits = money_of(world, career) - journal->balance;
    text_copy_printable(line->text, sizeof line->text, text);
    journal->balance += line->credits;

    int64_t earned = line->credits > 0 ? line->credits : 0;
    Day *day = today(world, journal);
    day->lines++;
    day->earned += earned;
    day->spent += earned - line->credits;
    totals->earned += earned;
    totals->spent += earned - line->credits;
}

void journal_count(World *world, Entity career, Tally tally) {
    Totals *totals = engine->write(world, career, &totals_state);
    int64_t *counts[] = {[TALLY_DEALS] = &totals->deals,
                         [TALLY_GATES] = &totals->gates,
                         [TALLY_DOCKINGS] = &totals->dockings,
                         [TALLY_KILLS] = &totals->kills,
                         [TALLY_LOSSES] = &totals->losses};
    ++*counts[tally];
}

bool journal_is_blank(World *world, Entity career) {
    const Journal *journal = engine->read(world, career, &journal_state);
    return journal->lines.count <= 1;
}

static void show_day(World *world, Entity career, int64_t asked) {
    const Journal *journal = engine->read(world, career, &journal_state);
    JournalPage page;
    memset(&page, 0, sizeof page);
    page.day = asked == NONE ? journal->days.items[0].day : asked;
    page.began = career_at(world, career)->began;
    page.totals = *(const Totals *)engine->read(world, career, &totals_state);
    page.days.count = journal->days.count;
    memcpy(page.days.items, journal->days.items, journal->days.count * sizeof(Day));
    for (size_t i = 0; i < journal->lines.count && page.lines.count < SHOWN_LINES; i++) {
        const Line *line = &journal->lines.items[i];
        if ((int64_t)line->day == page.day) {
            Line *shown = &page.lines.items[page.lines.count++];
            shown->day = line->day;
            shown->credits = line->credits;
            text_copy_printable(shown->text, sizeof shown->text, line->text);
        }
    }
    career_report(world, career_at(world, career)->player, &page_state, &page);
}

void journal_report(World *world, Entity career) {
    const Reading *reading = engine->read(world, career_at(world, career)->player, &reading_state);
    if (reading && now(world) < reading->until && engine->tick(world) % TICKS_PER_SECOND == 0) {
        show_day(world, career, reading->day);
    }
}

static const char *refuse_read(const ActionCall *call) {
    int64_t day = 0;
    if (entity_is_nobody(career_of(call->world, call->user))) {
        return "You have no career here.";
    }
    return deal_number(call->invocation->amount, NONE, INT32_MAX, &day) ? NULL
                                                                        : "There is no such day.";
}

static ActionResult run_read(const ActionCall *call) {
    int64_t day = (int64_t)call->invocation->amount;
    *(Reading *)engine->add(call->world, call->user, &reading_state) =
        (Reading){day, now(call->world) + SECONDS_OF_READING};
    show_day(call->world, career_of(call->world, call->user), day);
    return ACTION_DONE;
}

void journal_declare(World *world) {
    static const State *const states[] = {&journal_state, &totals_state, &page_state,
                                          &reading_state};
    static const Action read = {"read_journal", PHASE_AT_ONCE, .needs = {"player"},
                                .refuse = refuse_read, .run = run_read};
    declare_states(world, states, COUNT_OF(states));
    engine->declare_action(world, &read);
}
