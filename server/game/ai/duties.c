#include "server/game/ai/duties.h"

static const Field a_point[] = {VALUE(Vec3, FIELD_VECTOR, .max = 1e9)};

static const Field route_fields[] = {
    LIST_FIELD(FlightPlan, waypoints, a_point, ),
    FIELD(FlightPlan, speed, FIELD_NUMBER, .max = 1e4),
    FIELD(FlightPlan, loop, FIELD_FLAG),
    FIELD(FlightPlan, dock, FIELD_ENTITY),
    FIELD(FlightPlan, gate, FIELD_ENTITY),
    FIELD(FlightPlan, passed, FIELD_INTEGER, .max = MAX_WAYPOINTS, .working = true),
    FIELD(FlightPlan, near_since, FIELD_NUMBER, .working = true),
};

const State route_state = {.name = "route", .record = RECORD(FlightPlan, route_fields)};

static const char *const order_names[] = {"cover", "form_up", "attack", NULL};

static const Field wing_fields[] = {
    FIELD(Wing, leader, FIELD_ENTITY, .seen_by = SEEN_BY_ALL),
    FIELD(Wing, order, FIELD_CHOICE, .choices = order_names, .seen_by = SEEN_BY_ALL),
    FIELD(Wing, place, FIELD_INTEGER, .max = 1000),
    FIELD(Wing, target, FIELD_ENTITY),
};

const State wing_state = {.name = "wing", .record = RECORD(Wing, wing_fields)};

static const char *const errand_names[] = {"none", "destroy", "protect", "reach", "dock", NULL};

static const Field errand_fields[] = {
    FIELD(Errand, kind, FIELD_CHOICE, .choices = errand_names),
    FIELD(Errand, target, FIELD_ENTITY),
    FIELD(Errand, point, FIELD_VECTOR, .max = 1e9),
    FIELD(Errand, radius, FIELD_NUMBER, .initial = 50, .max = 1e9),
    FIELD(Errand, through, FIELD_VECTOR, .max = 1e9),
};

const State errand_state = {.name = "errand", .record = RECORD(Errand, errand_fields)};

void duties_declare(World *world) {
    static const State *const states[] = {&route_state, &wing_state, &errand_state};
    declare_states(world, states, COUNT_OF(states));
}
