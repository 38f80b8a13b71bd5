/* Errands, routes and formations. */
#include "server/game/ai/ai.h"
#include "server/game/combat/combat.h"
#include "server/game/flight/flight.h"
#include "server/game/places/places.h"

static void go_and_dock(const Thought *thought, Entity host) {
    Controls *controls = engine->write(thought->world, thought->self, engine->controls_state);
    *controls = (Controls){0};
    if (!engine->current(thought->world, thought->self, "dock")) {
        engine->request(thought->world, thought->self, "dock", &(Invocation){.targets = {1, {host}}});
    }
}

bool pilot_do_duty(const Thought *thought) {
    World *world = thought->world;
    const Errand *errand = engine->read(world, thought->self, &errand_state);
    const Wing *wing = engine->read(world, thought->self, &wing_state);
    Route *route = engine->write(world, thought->self, &route_state);
    const Form *form = form_of(world, thought->self);
    ErrandKind kind = errand ? errand->kind : ERRAND_NONE;
    const Form *target = errand ? form_of(world, errand->target) : NULL;
    if (form->held) {
        if (kind != ERRAND_NONE && kind != ERRAND_DOCK) {
            engine->request(world, thought->self, "undock", NULL);
        }
    } else if (kind == ERRAND_DOCK) {
        go_and_dock(thought, errand->target);
    } else if (kind == ERRAND_REACH) {
        thought->table->follow_path(thought, target ? target->position : errand->point, 150);
    } else if (kind == ERRAND_PROTECT && target) {
        thought->table->follow_path(thought, form_motion_at(target, vec3_of(0, 150, 0)).position, 200);
    } else if (wing && form_of(world, wing->leader)) {
        Vec3 place = vec3_of(60 * (double)(wing->place + 1), 0, 60);
        thought->table->follow_path(thought, form_motion_at(form_of(world, wing->leader), place).position, 200);
    } else if (route && (size_t)route->passed < route->waypoints.count) {
        Vec3 next = route->waypoints.items[route->passed];
        thought->table->follow_path(thought, next, route->speed > 0 ? route->speed : 200);
        route->passed += vec3_distance(form->position, next) < 120;
        route->passed = route->loop ? route->passed % (int64_t)route->waypoints.count : route->passed;
    } else if (route && form_of(world, route->dock)) {
        go_and_dock(thought, route->dock);
    } else {
        return route != NULL;
    }
    return true;
}

void hauler_declare(World *world) {
    engine->declare_behaviour(world, &(Behaviour){.name = "hauler", .parent = "pilot"});
    engine->declare_behaviour(world, &(Behaviour){.name = "escort", .parent = "fighter"});
}
