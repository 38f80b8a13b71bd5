/* The events that matter where a player is, each with the events that led to it. */
#include <string.h>

#include "common/text.h"
#include "server/game/universe/atlas.h"
#include "server/game/universe/chronicle.h"

enum { MOST_NEAR = 18, MOST_GREAT = 12, MOST_CAUSES = 4, MOST_ALIKE = 3 };

typedef struct {
    int64_t of; /* the id of the row that it led to */
    double day;
    char text[TEXT_SIZE];
} Antecedent;

typedef struct {
    int64_t id;
    double day;
    char kind[WORD_SIZE];
    int64_t system; /* or NONE */
    char system_name[WORD_SIZE];
    int64_t gates, weight;
    char text[TEXT_SIZE];
} Bulletin;

typedef struct {
    LIST(Bulletin, MOST_NEAR + MOST_GREAT) rows; /* the latest first */
    /* Each row's most direct one first. */
    LIST(Antecedent, (MOST_NEAR + MOST_GREAT) * MOST_CAUSES) causes;
} News;

static const Field antecedent_fields[] = {
    FIELD(Antecedent, of, FIELD_INTEGER),
    FIELD(Antecedent, day, FIELD_NUMBER),
    FIELD(Antecedent, text, FIELD_TEXT),
};

static const Field bulletin_fields[] = {
    FIELD(Bulletin, id, FIELD_INTEGER),       FIELD(Bulletin, day, FIELD_NUMBER),
    FIELD(Bulletin, kind, FIELD_TEXT),        FIELD(Bulletin, system, FIELD_INTEGER),
    FIELD(Bulletin, system_name, FIELD_TEXT), FIELD(Bulletin, gates, FIELD_INTEGER),
    FIELD(Bulletin, weight, FIELD_INTEGER),   FIELD(Bulletin, text, FIELD_TEXT),
};

static const Field news_fields[] = {
    LIST_FIELD(News, rows, bulletin_fields, REPORTED),
    LIST_FIELD(News, causes, antecedent_fields, REPORTED),
};

static const State news_state = {
    .name = "news", .record = RECORD(News, news_fields), .most = MAX_REPORTS};

void news_declare(World *world) {
    engine->declare_state(world, &news_state);
}

typedef struct {
    World *world;
    int64_t here;
    int near, great; /* that it has heard */
} Listener;

/* Great events have places of their own, so that a busy neighbourhood cannot crowd out a war. */
static bool would_hear(const void *context, int64_t system, int64_t weight) {
    static const int64_t gates_carried[] = {[1] = 3, [2] = 7};
    const Listener *listener = context;
    if (weight == 3) {
        return listener->great < MOST_GREAT;
    }
    return listener->near < MOST_NEAR && system != NONE &&
           route_is_within(listener->world, listener->here, system, gates_carried[weight]);
}

/* Small news of one kind must not fill the page. */
static bool is_repetitive(const News *news, const Event *event) {
    int alike = 0;
    for (size_t i = 0; i < news->rows.count; i++) {
        alike += text_equal(news->rows.items[i].kind, event->kind);
    }
    return event->weight == 1 && alike >= MOST_ALIKE;
}

static void write_bulletin(World *world, const Event *event, int64_t here, Bulletin *bulletin) {
    const System *system = system_at(world, event->system);
    bulletin->id = event->id;
    bulletin->day = event->day;
    bulletin->system = event->system;
    bulletin->gates = route_gates_from(world, here, event->system);
    bulletin->weight = event->weight;
    text_copy_printable(bulletin->kind, sizeof bulletin->kind, event->kind);
    text_copy_printable(bulletin->system_name, WORD_SIZE, system ? system->name : "");
    text_copy_printable(bulletin->text, sizeof bulletin->text, event->text);
}

static void trace_causes(World *world, const Event *event, News *news) {
    int64_t id = event->id;
    for (int depth = 0; depth < MOST_CAUSES && (event = chronicle_find(world, event->cause));
         depth++) {
        Antecedent *cause = &news->causes.items[news->causes.count++];
        cause->of = id;
        cause->day = event->day;
        text_copy_printable(cause->text, sizeof cause->text, event->text);
    }
}

void news_report(World *world, Entity player, int64_t here) {
    News *news = memory_new(1, sizeof *news);
    Listener listener = {.world = world, .here = here};
    Sieve sieve = {would_hear, &listener};
    for (const Event *event = chronicle_before(world, INT64_MAX, &sieve); event;
         event = chronicle_before(world, event->id, &sieve)) {
        if (!is_repetitive(news, event)) {
            write_bulletin(world, event, here, &news->rows.items[news->rows.count++]);
            trace_causes(world, event, news);
            listener.great += event->weight == 3;
            listener.near += event->weight != 3;
        }
    }
    career_report(world, player, &news_state, news);
    free(news);
}
