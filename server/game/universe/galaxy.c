#include "server/game/universe/galaxy.h"

static const Field a_number[] = {VALUE(int64_t, FIELD_INTEGER)};

static const Field planet_fields[] = {
    FIELD(Planet, name, FIELD_TEXT),
    FIELD(Planet, kind, FIELD_TEXT),
};

static const Field deposit_fields[] = {
    FIELD(Deposit, good, FIELD_INTEGER),
    FIELD(Deposit, richness, FIELD_NUMBER),
};

#define CHARTED .seen_by = SEEN_BY_ALL, .internal = true

static const Field system_fields[] = {
    FIELD(System, number, FIELD_INTEGER, CHARTED),
    FIELD(System, name, FIELD_TEXT, CHARTED),
    FIELD(System, place, FIELD_VECTOR, CHARTED),
    FIELD(System, star, FIELD_TEXT, CHARTED),
    FIELD(System, color, FIELD_VECTOR, CHARTED),
    FIELD(System, sky, FIELD_INTEGER, CHARTED),
    LIST_FIELD(System, planets, planet_fields, .internal = true),
    LIST_FIELD(System, deposits, deposit_fields, .internal = true),
    LIST_FIELD(System, gates, a_number, CHARTED),
    LIST_FIELD(System, stations, a_number, CHARTED),
    FIELD(System, government, FIELD_INTEGER, .initial = NONE, CHARTED),
};

const State system_state = {.name = "system",
                            .record = RECORD(System, system_fields),
                            .most = MAX_SYSTEMS,
                            .reference = true};

static const Field station_fields[] = {
    FIELD(Station, number, FIELD_INTEGER, .internal = true),
    FIELD(Station, name, FIELD_TEXT, .internal = true),
    FIELD(Station, system, FIELD_INTEGER, .internal = true),
};

const State station_state = {.name = "station",
                             .record = RECORD(Station, station_fields),
                             .most = (size_t)MAX_SYSTEMS * MAX_SYSTEM_STATIONS};

void galaxy_declare(World *world) {
    engine->declare_state(world, &system_state);
    engine->declare_state(world, &station_state);
    generator_declare(world);
}

int64_t system_count(World *world) {
    return (int64_t)engine->all(world, &system_state).count;
}

int64_t station_count(World *world) {
    return (int64_t)engine->all(world, &station_state).count;
}

static Entity entity_numbered(World *world, const State *state, int64_t number) {
    StateArray all = engine->all(world, state);
    return (uint64_t)number < all.count ? all.entities[number] : NOBODY;
}

Entity system_entity(World *world, int64_t number) {
    return entity_numbered(world, &system_state, number);
}

Entity station_entity(World *world, int64_t number) {
    return entity_numbered(world, &station_state, number);
}

const System *system_at(World *world, int64_t number) {
    StateArray all = engine->all(world, &system_state);
    return (uint64_t)number < all.count ? (const System *)all.items + number : NULL;
}

const Station *station_at(World *world, int64_t number) {
    StateArray all = engine->all(world, &station_state);
    return (uint64_t)number < all.count ? (const Station *)all.items + number : NULL;
}
