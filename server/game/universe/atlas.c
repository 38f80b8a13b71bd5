#include "server/game/universe/atlas.h"

#include <string.h>
#include <strings.h>

#include "common/text.h"
#include "server/game/universe/course.h"
#include "server/game/universe/politics.h"

enum { TICKS_BETWEEN_ANSWERS = 6, MOST_HAZARDS = 256, MOST_FRONTS = 32, MOST_PLACES = 6 };

/* What a player has asked and not yet been told. However often it asks, it is answered in turn. */
typedef struct {
    bool wants_survey, wants_places, wants_news;
    int64_t system;
    char sought[NAME_SIZE];
} Curiosity;

typedef struct {
    int64_t system, pirates, besieger;
} Hazard;

typedef struct {
    int64_t attacker, defender, front;
} Conflict;

typedef struct {
    LIST(Hazard, MOST_HAZARDS) systems;
    LIST(Conflict, MOST_FRONTS) wars;
} Hazards;

typedef struct {
    int64_t system, station;
    char name[NAME_SIZE];
} Find;

typedef struct {
    char sought[NAME_SIZE];
    LIST(Find, MOST_PLACES) rows;
} Finds;

static const Field curiosity_fields[] = {
    FIELD(Curiosity, wants_survey, FIELD_FLAG, .internal = true),
    FIELD(Curiosity, wants_places, FIELD_FLAG, .internal = true),
    FIELD(Curiosity, wants_news, FIELD_FLAG, .internal = true),
    FIELD(Curiosity, system, FIELD_INTEGER, .internal = true),
    FIELD(Curiosity, sought, FIELD_TEXT, .internal = true),
};

static const State curiosity_state = {.name = "curiosity",
                                      .record = RECORD(Curiosity, curiosity_fields)};

static const Field hazard_fields[] = {
    FIELD(Hazard, system, FIELD_INTEGER),
    FIELD(Hazard, pirates, FIELD_INTEGER),
    FIELD(Hazard, besieger, FIELD_INTEGER),
};

static const Field conflict_fields[] = {
    FIELD(Conflict, attacker, FIELD_INTEGER),
    FIELD(Conflict, defender, FIELD_INTEGER),
    FIELD(Conflict, front, FIELD_INTEGER),
};

static const Field hazards_fields[] = {
    LIST_FIELD(Hazards, systems, hazard_fields, REPORTED),
    LIST_FIELD(Hazards, wars, conflict_fields, REPORTED),
};

static const State hazards_state = {
    .name = "hazards", .record = RECORD(Hazards, hazards_fields), .most = MAX_REPORTS};

static const Field find_fields[] = {
    FIELD(Find, system, FIELD_INTEGER),
    FIELD(Find, station, FIELD_INTEGER),
    FIELD(Find, name, FIELD_TEXT),
};

static const Field finds_fields[] = {
    FIELD(Finds, sought, FIELD_TEXT, REPORTED),
    LIST_FIELD(Finds, rows, find_fields, REPORTED),
};

static const State places_state = {
    .name = "places", .record = RECORD(Finds, finds_fields), .most = MAX_REPORTS};

static void report_hazards(World *world, Entity player) {
    Hazards hazards;
    memset(&hazards, 0, sizeof hazards);
    for (int64_t i = 0; i < system_count(world) && hazards.systems.count < MOST_HAZARDS; i++) {
        const Security *security = security_at(world, i);
        if (security->pirates > 0 || security->besieger != NONE) {
            hazards.systems.items[hazards.systems.count++] =
                (Hazard){i, security->pirates, security->besieger};
        }
    }
    StateArray all = engine->all(world, &war_state);
    const War *wars = all.items;
    for (size_t i = 0; i < all.count && i < MOST_FRONTS; i++) {
        hazards.wars.items[hazards.wars.count++] =
            (Conflict){wars[i].attacker, wars[i].defender, wars[i].front};
    }
    career_report(world, player, &hazards_state, &hazards);
}

static bool begins_with(const char *name, const char *sought) {
    return strncasecmp(name, sought, strlen(sought)) == 0;
}

static bool has_inside(const char *name, const char *sought) {
    bool found = false;
    for (const char *rest = name; *rest && !found; rest++) {
        found = begins_with(rest, sought);
    }
    return found && !begins_with(name, sought);
}

static void offer(Finds *finds, int64_t system, int64_t station, const char *name) {
    if (finds->rows.count < MOST_PLACES) {
        Find *find = &finds->rows.items[finds->rows.count++];
        find->system = system;
        find->station = station;
        text_copy_printable(find->name, sizeof find->name, name);
    }
}

static void gather(World *world, Finds *finds, bool (*matches)(const char *, const char *)) {
    for (int64_t i = 0; i < system_count(world); i++) {
        if (matches(system_at(world, i)->name, finds->sought)) {
            offer(finds, i, NONE, system_at(world, i)->name);
        }
    }
    for (int64_t i = 0; i < station_count(world); i++) {
        const Station *station = station_at(world, i);
        if (matches(station->name, finds->sought)) {
            offer(finds, station->system, i, station->name);
        }
    }
}

static void report_places(World *world, Entity player, const char *sought) {
    Finds finds;
    memset(&finds, 0, sizeof finds);
    text_copy_printable(finds.sought, sizeof finds.sought, sought);
    if (sought[0]) {
        gather(world, &finds, begins_with);
        gather(world, &finds, has_inside);
    }
    career_report(world, player, &places_state, &finds);
}

static void answer(World *world, Entity player, const Curiosity *asked) {
    Entity career = career_of(world, player);
    const Career *life = career_at(world, career);
    if (!life) {
        return;
    }
    if (asked->wants_survey) {
        survey_report(world, player, career, asked->system == NONE ? life->system : asked->system);
        report_hazards(world, player);
    }
    if (asked->wants_places) {
        report_places(world, player, asked->sought);
    }
    if (asked->wants_news) {
        news_report(world, player, life->system);
    }
}

void atlas_answer(World *world) {
    StateArray all = engine->all(world, &curiosity_state);
    const Curiosity *questions = all.items;
    for (size_t i = 0; i < all.count; i++) {
        if ((engine->tick(world) + all.entities[i].slot) % TICKS_BETWEEN_ANSWERS == 0) {
            answer(world, all.entities[i], &questions[i]);
            engine->remove(world, all.entities[i], &curiosity_state);
        }
    }
}

static Curiosity *curiosity_of(const ActionCall *call) {
    return engine->add(call->world, call->user, &curiosity_state);
}

static ActionResult run_survey(const ActionCall *call) {
    Curiosity *curiosity = curiosity_of(call);
    curiosity->wants_survey = true;
    curiosity->system = course_number(call->invocation->amount, system_count(call->world));
    return ACTION_DONE;
}

static ActionResult run_find_place(const ActionCall *call) {
    Curiosity *curiosity = curiosity_of(call);
    curiosity->wants_places = true;
    text_copy_printable(curiosity->sought, sizeof curiosity->sought, call->invocation->text);
    return ACTION_DONE;
}

static ActionResult run_read_news(const ActionCall *call) {
    curiosity_of(call)->wants_news = true;
    return ACTION_DONE;
}

void atlas_declare(World *world) {
    static const State *const states[] = {&curiosity_state, &hazards_state, &places_state};
    static const Action actions[] = {
        {"survey", PHASE_AT_ONCE, .needs = {"player"}, .run = run_survey},
        {"find_place", PHASE_AT_ONCE, .needs = {"player"}, .run = run_find_place},
        {"read_news", PHASE_AT_ONCE, .needs = {"player"}, .run = run_read_news},
    };
    declare_states(world, states, COUNT_OF(states));
    declare_actions(world, actions, COUNT_OF(actions));
    survey_declare(world);
    news_declare(world);
}
