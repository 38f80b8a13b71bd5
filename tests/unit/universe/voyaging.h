/* What the tests of flying in a universe share. */
#pragma once

#include "careering.h"
#include "server/game/presence/layout.h"
#include "server/game/presence/locales.h"
#include "server/game/universe/course.h"
#include "server/game/universe/politics.h"

static inline const System *system_of(int player) {
    return system_at(cosmos, presence_system(cosmos, cosmos_ship(player)));
}

static inline const char *text_of(Entity entity, const char *field) {
    return world_text(cosmos, entity, field);
}

static inline void put(Entity ship, Vec3 place, Vec3 facing, double speed) {
    Form *form = engine->write(cosmos, ship, engine->form_state);
    form->position = place;
    form->orientation = quat_look(facing, VEC3_UP);
    form->velocity = vec3_scale(facing, speed);
    form->spin = VEC3_ZERO;
}

/* Sends a ship that is in flight into the gate, as a pilot would by hand. */
static inline void aim_at_gate(int player, int64_t to) {
    Site gate = layout_gate(system_of(player), cosmos, to);
    put(cosmos_ship(player), vec3_add_scaled(gate.position, gate.inward, 60),
        vec3_scale(gate.inward, -1), 120);
}

static inline void jump(int player, int64_t to) {
    aim_at_gate(player, to);
    cosmos_run(0.4);
    assert_int_equal(system_of(player)->number, to);
}

/* Long enough for the system that was left to close. */
static inline void go_and_return(int player) {
    int64_t home = system_of(player)->number;
    jump(player, system_of(player)->gates.items[0]);
    put(cosmos_ship(player), vec3_of(0, 9000, 0), VEC3_NOSE, 0);
    cosmos_run(4);
    assert_false(presence_is_open(cosmos, home));
    jump(player, home);
    put(cosmos_ship(player), vec3_of(0, 9000, 0), VEC3_NOSE, 0);
    cosmos_run(1);
}

/* The model stands still, and has no traveller within a gate of the first player's start. */
static inline void begin_in_an_empty_sky(uint64_t seed) {
    cosmos_begin(seed, 16);
    cosmos_set_day_seconds(86400);
    cosmos_join(1);
    int64_t home = system_of(1)->number;
    int64_t far = 0;
    for (int64_t i = 0; i < system_count(cosmos); i++) {
        far = route_length(cosmos, home, i) > route_length(cosmos, home, far) ? i : far;
    }
    StateArray all = engine->all(cosmos, &journey_state);
    for (size_t i = 0; i < all.count; i++) {
        journey_place(cosmos, all.entities[i], far, system_at(cosmos, far)->stations.items[0]);
    }
    cosmos_run(0.1);
}

static inline size_t bodies_of(Entity subject) {
    StateArray all = engine->all(cosmos, &embodiment_state);
    size_t count = 0;
    for (size_t i = 0; i < all.count; i++) {
        count += entity_equal(body_subject(cosmos, all.entities[i]), subject);
    }
    return count;
}

/* Holds the trigger of a ship that faces a body from that far off. */
static inline void shoot_at(int player, Entity body, double metres, double seconds) {
    const Form *form = form_of(cosmos, body);
    Entity ship = cosmos_ship(player);
    Vec3 down = vec3_unit(vec3_of(0.01, -1, 0));
    put(ship, vec3_add_scaled(form->position, down, -metres), down, 0);
    ((Form *)engine->write(cosmos, ship, engine->form_state))->velocity = form->velocity;
    engine->invoke(cosmos, ship, "choose_target", &(Invocation){.targets = {1, {body}}});
    engine->hold(cosmos, ship, "shoot", true);
    cosmos_run(seconds);
    engine->hold(cosmos, ship, "shoot", false);
    cosmos_run(0.6);
}

/* As if the player had bought it. */
static inline void refit_as(int player, const char *id) {
    Vessel *vessel = engine->write(cosmos, vessel_flown(cosmos, life(player)), &vessel_state);
    const Design *design = engine->design(cosmos, id);
    *vessel = (Vessel){.design = design, .fittings.count = design->part_count, .station = NONE};
    body_remove(cosmos, life(player));
    cosmos_run(0.1);
    assert_string_equal(design_flown(player)->id, id);
}
