/* All that the map's card says of one system. */
#include <string.h>

#include "common/text.h"
#include "server/game/universe/atlas.h"
#include "server/game/universe/course.h"
#include "server/game/universe/politics.h"

typedef struct {
    char name[WORD_SIZE];
    double richness;
} Resource;

typedef struct {
    int64_t number;
    char name[NAME_SIZE];
    char industry[WORD_SIZE];
    char lacks[WORD_SIZE]; /* a good that it is short of, or "" */
} Port;

typedef struct {
    int64_t system;
    LIST(Planet, MAX_PLANETS) planets;
    LIST(Resource, MAX_DEPOSITS) resources;
    LIST(Port, MAX_SYSTEM_STATIONS) stations;
    int64_t guard, pirates, besieger;
    bool is_hostile; /* its holder shoots at this career */
    Way shortest, safest;
    int64_t shortest_perils, safest_perils; /* systems on each that hold some danger */
} Survey;

static const Field a_system[] = {VALUE(int64_t, FIELD_INTEGER)};

static const Field planet_fields[] = {
    FIELD(Planet, name, FIELD_TEXT),
    FIELD(Planet, kind, FIELD_TEXT),
};

static const Field resource_fields[] = {
    FIELD(Resource, name, FIELD_TEXT),
    FIELD(Resource, richness, FIELD_NUMBER),
};

static const Field port_fields[] = {
    FIELD(Port, number, FIELD_INTEGER),
    FIELD(Port, name, FIELD_TEXT),
    FIELD(Port, industry, FIELD_TEXT),
    FIELD(Port, lacks, FIELD_TEXT),
};

static const Field survey_fields[] = {
    FIELD(Survey, system, FIELD_INTEGER, REPORTED),
    LIST_FIELD(Survey, planets, planet_fields, REPORTED),
    LIST_FIELD(Survey, resources, resource_fields, REPORTED),
    LIST_FIELD(Survey, stations, port_fields, REPORTED),
    FIELD(Survey, guard, FIELD_INTEGER, REPORTED),
    FIELD(Survey, pirates, FIELD_INTEGER, REPORTED),
    FIELD(Survey, besieger, FIELD_INTEGER, REPORTED),
    FIELD(Survey, is_hostile, FIELD_FLAG, REPORTED),
    LIST_FIELD(Survey, shortest, a_system, REPORTED),
    LIST_FIELD(Survey, safest, a_system, REPORTED),
    FIELD(Survey, shortest_perils, FIELD_INTEGER, REPORTED),
    FIELD(Survey, safest_perils, FIELD_INTEGER, REPORTED),
};

static const State survey_state = {
    .name = "survey", .record = RECORD(Survey, survey_fields), .most = MAX_REPORTS};

void survey_declare(World *world) {
    engine->declare_state(world, &survey_state);
}

static void describe_station(World *world, int64_t number, Port *port) {
    const Market *market = market_at(world, number);
    port->number = number;
    text_copy_printable(port->name, sizeof port->name, station_at(world, number)->name);
    text_copy_printable(port->industry, sizeof port->industry, market->industry);
    for (size_t good = 0; good < market->stalls.count && !port->lacks[0]; good++) {
        if (market->stalls.items[good].shortage) {
            text_copy_printable(port->lacks, sizeof port->lacks,
                                good_at(world, (int64_t)good)->name);
        }
    }
}

static void describe_system(World *world, const System *system, Survey *survey) {
    survey->planets.count = system->planets.count;
    memcpy(survey->planets.items, system->planets.items, system->planets.count * sizeof(Planet));
    for (size_t i = 0; i < system->deposits.count; i++) {
        const Deposit *deposit = &system->deposits.items[i];
        Resource *resource = &survey->resources.items[survey->resources.count++];
        text_copy_printable(resource->name, WORD_SIZE, good_at(world, deposit->good)->name);
        resource->richness = deposit->richness;
    }
    for (size_t i = 0; i < system->stations.count; i++) {
        describe_station(world, system->stations.items[i],
                         &survey->stations.items[survey->stations.count++]);
    }
}

static int64_t count_perils(World *world, Entity career, const Way *way) {
    int64_t perils = 0;
    for (size_t i = 0; i < way->count; i++) {
        perils += course_peril(world, career, way->items[i]) > 0;
    }
    return perils;
}

void survey_report(World *world, Entity player, Entity career, int64_t number) {
    const System *system = system_at(world, number);
    const Security *security = security_at(world, number);
    Survey survey;
    memset(&survey, 0, sizeof survey);
    survey.system = number;
    describe_system(world, system, &survey);
    survey.guard = security->guard;
    survey.pirates = security->pirates;
    survey.besieger = security->besieger;
    survey.is_hostile =
        system->government != NONE && standing_is_hostile(world, career, system->government);
    survey.shortest = course_plan(world, career, number, false);
    survey.safest = course_plan(world, career, number, true);
    survey.shortest_perils = count_perils(world, career, &survey.shortest);
    survey.safest_perils = count_perils(world, career, &survey.safest);
    career_report(world, player, &survey_state, &survey);
}
