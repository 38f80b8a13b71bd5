/* Jumping. The two gates of a link face the same way, so a ship keeps its heading. */
#include "server/game/flight/navigation.h"
#include "server/game/missions/missions.h"
#include "server/game/presence/layout.h"
#include "server/game/presence/parts.h"

/* Metres: */
#define OPENING 90.0
#define FIELD_DEPTH 45.0 /* to each side of the ring, so that no speed skips it */
#define ARRIVAL_DISTANCE 290.0
#define ARRIVAL_DROP 110.0 /* below the line on which ships leave */
#define ARRIVAL_GAP 45.0
#define ARRIVAL_SPEED 45.0 /* m/s, at the most */

static bool is_in_opening(const Form *gate, Vec3 point) {
    Vec3 offset = vec3_sub(point, gate->position);
    return vec3_length(offset) < OPENING + FIELD_DEPTH &&
           fabs(vec3_dot(offset, nose_of(gate))) < FIELD_DEPTH &&
           vec3_length(across(offset, nose_of(gate))) < OPENING;
}

Entity gate_passed_by(World *world, Entity ship) {
    const Form *form = form_of(world, ship);
    const Fixtures *fixtures = fixtures_of(world, presence_system(world, ship));
    for (size_t i = 0; form && form->physical && i < fixtures->gates.count; i++) {
        const Form *gate = form_of(world, fixtures->gates.items[i]);
        if (gate && is_in_opening(gate, form->position)) {
            return fixtures->gates.items[i];
        }
    }
    return NOBODY;
}

Motion gate_arrival(World *world, int64_t system, int64_t from, const Design *design,
                    Random *random) {
    Site site = layout_gate(system_at(world, system), world, from);
    Vec3 place = vec3_add_scaled(site.position, site.inward, ARRIVAL_DISTANCE + design->radius);
    place.y -= ARRIVAL_DROP;
    place = scenery_find_room(world, locale_find(world, system), place,
                              design->radius + ARRIVAL_GAP, random);
    return (Motion){place, quat_look(site.inward, VEC3_UP), vec3_scale(site.inward, ARRIVAL_SPEED),
                    VEC3_ZERO};
}

void gate_flash(World *world, Entity ship) {
    const Form *form = form_of(world, ship);
    engine->effect(world, &(Effect){.name = "jump",
                                    .space = identity_of(world, ship)->space,
                                    .delay = TICK_SECONDS,
                                    .position = form->position,
                                    .velocity = form->velocity,
                                    .size = form->design->radius,
                                    .reliable = true});
}

static void move_ship(World *world, Entity ship, Entity space, Motion arrival) {
    gate_flash(world, ship);
    autopilot_switch_off(world, ship);
    engine->transfer(world, ship, space);
    Form *form = engine->write(world, ship, engine->form_state);
    form->position = arrival.position;
    form->velocity = vec3_limit(arrival.velocity, vec3_length(form->velocity));
    gate_flash(world, ship);
}

void gates_serve(World *world, Entity ship) {
    const JumpGate *gate = engine->read(world, gate_passed_by(world, ship), &jump_gate_state);
    Entity space = gate ? presence_open(world, gate->to) : NOBODY;
    if (entity_is_nobody(space)) {
        return;
    }
    int64_t to = gate->to;
    ((Locale *)engine->write(world, space, &locale_state))->visited = engine->tick(world);
    move_ship(world, ship, space,
              gate_arrival(world, to, presence_system(world, ship), form_of(world, ship)->design,
                           random_of(world, ship)));
    engine->invoke(world, ship, "deed_gate",
                   &(Invocation){.targets = {1, {system_entity(world, to)}}});
}
