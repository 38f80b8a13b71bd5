/* A journey is a departure and an arrival time for each system on the way. */
#include "common/text.h"
#include "server/game/universe/politics.h"

enum { LOOKS_A_DAY = 60 };

static const Field journey_fields[] = {
    FIELD(Journey, system, FIELD_INTEGER, .internal = true),
    FIELD(Journey, came_from, FIELD_INTEGER, .internal = true),
    FIELD(Journey, left, FIELD_INTEGER, .internal = true),
    FIELD(Journey, next, FIELD_INTEGER, .internal = true),
    FIELD(Journey, goal, FIELD_INTEGER, .internal = true),
    FIELD(Journey, station, FIELD_INTEGER, .internal = true),
    FIELD(Journey, departed, FIELD_NUMBER, .internal = true),
    FIELD(Journey, due, FIELD_NUMBER, .internal = true),
    FIELD(Journey, on_arrival, FIELD_ACTION, .internal = true),
    FIELD(Journey, is_live, FIELD_FLAG, .internal = true),
};

const State journey_state = {.name = "journey", .record = RECORD(Journey, journey_fields)};

void journeys_declare(World *world) {
    engine->declare_state(world, &journey_state);
}

double journey_leg_days(World *world) {
    const Universe *universe = engine->read(world, engine->game(world), &universe_state);
    return universe->leg_days;
}

static void come_to_rest(World *world, Journey *journey) {
    journey->came_from = NONE;
    journey->left = NONE;
    journey->next = NONE;
    journey->goal = NONE;
    journey->departed = universe_day(world);
    journey->due = journey->departed;
}

void journey_place(World *world, Entity traveller, int64_t system, int64_t station) {
    Journey *journey = engine->add(world, traveller, &journey_state);
    if (journey) {
        *journey = (Journey){.system = system, .station = station};
        come_to_rest(world, journey);
    }
}

static void begin_leg(World *world, Journey *journey) {
    journey->next = route_next(world, journey->system, journey->goal);
    journey->departed = universe_day(world);
    journey->due = journey->departed + journey_leg_days(world);
}

void journey_begin(World *world, Entity traveller, int64_t goal, int64_t station,
                   const char *on_arrival) {
    Journey *journey = engine->write(world, traveller, &journey_state);
    if (journey->goal == NONE) {
        journey->left = journey->station;
    }
    journey->goal = goal;
    journey->station = station;
    /* Looking an action up is slow, and most travellers name the same one every time. */
    if (!on_arrival || !journey->on_arrival || !text_equal(journey->on_arrival->name, on_arrival)) {
        journey->on_arrival = on_arrival ? engine->action(world, on_arrival) : NULL;
    }
    begin_leg(world, journey);
}

static void arrive(World *world, Entity traveller, Journey *journey) {
    static const Invocation no_arguments = {0};
    come_to_rest(world, journey);
    if (journey->on_arrival) {
        journey->on_arrival->run(&(ActionCall){world, traveller, NOBODY, &no_arguments});
    }
}

void journey_end_leg(World *world, Entity traveller) {
    Journey *journey = engine->write(world, traveller, &journey_state);
    if (!journey || journey->goal == NONE) {
        return;
    }
    if (journey->next == NONE) {
        arrive(world, traveller, journey);
        return;
    }
    journey->came_from = journey->system;
    journey->left = NONE;
    journey->system = journey->next;
    journey->is_live = false;
    begin_leg(world, journey);
}

void journeys_step(World *world) {
    StateArray all = engine->all(world, &fleet_state);
    double day = universe_day(world);
    Turns turns = universe_turns(world, (int64_t)all.count, LOOKS_A_DAY);
    for (int64_t i = turns.first; i < turns.count; i++) {
        const Journey *journey = engine->read(world, all.entities[i], &journey_state);
        if (journey && journey_is_due(journey, day)) {
            journey_end_leg(world, all.entities[i]);
        }
    }
}
