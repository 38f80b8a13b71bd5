/* What a ship can still do, at its present power. */
#include <stdio.h>
#include <string.h>

#include "common/content/authority.h"
#include "server/game/flight/flight.h"

#define LOST_SHARE 0.08 /* of what the whole design has in a direction */
#define FUTILE 0.02     /* the share of a demand that is not worth firing for */
#define NEGLIGIBLE_ACCELERATION 1e-3
#define NEGLIGIBLE_TURN 1e-4 /* rad/s² */

static const Field handling_fields[] = {
    FIELD(Handling, positive_force, FIELD_VECTOR),
    FIELD(Handling, negative_force, FIELD_VECTOR),
    FIELD(Handling, positive_torque, FIELD_VECTOR),
    FIELD(Handling, negative_torque, FIELD_VECTOR),
    FIELD(Handling, is_coupled, FIELD_FLAG),
    FIELD(Handling, drive, FIELD_VECTOR),
    FIELD(Handling, weakest, FIELD_NUMBER),
    FIELD(Handling, agility, FIELD_VECTOR),
    FIELD(Handling, sway, FIELD_NUMBER),
};

static const State handling_state = {.name = "handling",
                                     .record = RECORD(Handling, handling_fields),
                                     .of_form = true,
                                     .in_scenes = SCENE_OMITS_STATE};

static void name_the_lost(const Design *design, const Authority *reach, Flight *flight) {
    flight->lost[0] = '\0';
    for (Way way = 0; !design_is_intact(design) && way < WAYS; way++) {
        double whole = authority_along(&design->whole->thrust.authority, way);
        if (authority_along(reach, way) < LOST_SHARE * whole) {
            size_t used = strlen(flight->lost);
            snprintf(flight->lost + used, sizeof flight->lost - used, "%s%s", used ? ", " : "",
                     way_name(way));
        }
    }
}

void handling_measure(World *world, Entity ship, Flight *flight) {
    const Design *design = form_of(world, ship)->design;
    Handling handling = handling_of(design);
    Authority reach = handling_reach(&handling);
    name_the_lost(design, &reach, flight);
    *(Handling *)engine->add(world, ship, &handling_state) = handling;
}

bool craft_read(World *world, Entity ship, Craft *craft) {
    const Flight *flight = engine->read(world, ship, &flight_state);
    const Handling *handling = engine->read(world, ship, &handling_state);
    if (!flight || !handling) {
        return false;
    }
    double power = flight->power;
    Authority reach = handling_reach(handling);
    const Form *form = form_of(world, ship);
    Vec3 agility = vec3_scale(handling->agility, power);
    /* Field by field, since a literal would be cleared first and then copied. */
    craft->world = world;
    craft->self = ship;
    craft->form = form;
    craft->flight = flight;
    craft->reach.positive = wrench_scale(reach.positive, power);
    craft->reach.negative = wrench_scale(reach.negative, power);
    craft->is_coupled = handling->is_coupled;
    craft->drive = vec3_scale(handling->drive, power);
    craft->weakest = handling->weakest * power;
    craft->slides = handling_slides(handling);
    craft->braking = power * handling_braking(handling, form->design);
    craft->agility = agility;
    craft->turn_rates = vec3_of(handling_turn_rate(agility.x), handling_turn_rate(agility.y),
                                handling_turn_rate(agility.z));
    craft->sway = handling->sway;
    return true;
}

bool craft_can_steer(const Craft *craft) {
    return (craft->agility.x > 0) + (craft->agility.y > 0) + (craft->agility.z > 0) >= 2;
}

static Wrench allocate(const Craft *craft, const ThrustModel *model, Wrench demand,
                       double *throttles) {
    double power = craft->flight->power;
    thrust_allocate(model, wrench_scale(demand, power > 0 ? 1 / power : 0), throttles);
    return wrench_scale(thrust_total(model, throttles), power);
}

static bool is_negligible(const Design *design, Wrench wrench) {
    return vec3_is_shorter(wrench.force, NEGLIGIBLE_ACCELERATION * design->mass.mass) &&
           vec3_is_shorter(mat3_apply(&design->inverse_inertia, wrench.torque), NEGLIGIBLE_TURN);
}

/* A demand that cannot be met at all would keep thrusters straining against each other. */
Wrench craft_allocate(const Craft *craft, Wrench demand, double *throttles) {
    const Design *design = craft->form->design;
    if (!craft->is_coupled) {
        return allocate(craft, &design->thrust, demand, throttles);
    }
    ThrustModel model = handling_lenient_model(design);
    Wrench got = allocate(craft, &model, demand, throttles);
    if (vec3_is_shorter(got.force, FUTILE * vec3_length(demand.force))) {
        got = allocate(craft, &model, (Wrench){.torque = demand.torque}, throttles);
    }
    return is_negligible(design, got) ? allocate(craft, &model, (Wrench){0}, throttles) : got;
}

void handling_declare(World *world) {
    engine->declare_state(world, &handling_state);
}
