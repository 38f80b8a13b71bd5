/* `travel` flies a player's course by giving the autopilot one leg after another. Whatever ends a
 * leg early, such as a touch of the controls, ends the journey. */
#include "server/game/career/career.h"
#include "server/game/combat/combat.h"
#include "server/game/flight/flight.h"
#include "server/game/flight/navigation.h"
#include "server/game/places/places.h"
#include "server/game/presence/parts.h"
#include "server/game/universe/course.h"

enum { TICKS_BETWEEN_CHECKS = 6 }; /* of whether a leg that is being flown is still the right one */

/* Of a player. */
typedef struct {
    Entity ship;     /* NOBODY while it is off */
    Entity mark;     /* that the autopilot has been sent to */
    int64_t system;  /* that it was sent in */
    bool has_waited; /* to launch */
} Voyage;

static const Field voyage_fields[] = {
    FIELD(Voyage, ship, FIELD_ENTITY, .internal = true),
    FIELD(Voyage, mark, FIELD_ENTITY, .internal = true),
    FIELD(Voyage, system, FIELD_INTEGER, .internal = true),
    FIELD(Voyage, has_waited, FIELD_FLAG, .internal = true),
};

static const State voyage_state = {.name = "voyage", .record = RECORD(Voyage, voyage_fields)};

static Entity ship_of_player(World *world, Entity entity) {
    const Player *player = engine->read(world, entity, engine->player_state);
    return player && presence_system(world, player->avatar) != NONE ? player->avatar : NOBODY;
}

static bool is_gate(World *world, Entity body) {
    return engine->read(world, body, &jump_gate_state) != NULL;
}

Entity travel_next_mark(World *world, Entity player, Entity ship) {
    Entity career = career_of(world, player);
    int64_t system = presence_system(world, ship);
    int64_t next = course_next(world, career);
    if (next != NONE) {
        return presence_gate(world, system, next);
    }
    Entity station = presence_body(world, station_entity(world, course_station(world, career)));
    bool is_ahead = presence_system(world, station) == system &&
                    !entity_equal(station, hangar_host(world, ship));
    return is_ahead ? station : NOBODY;
}

bool travel_is_on(World *world, Entity player) {
    const Voyage *voyage = engine->read(world, player, &voyage_state);
    return voyage && !entity_is_nobody(voyage->ship);
}

static const char *program_for(World *world, Entity mark) {
    return is_gate(world, mark) ? "fly_through" : "dock";
}

static const char *send_to(World *world, Entity ship, Entity mark) {
    return engine->invoke(world, ship, program_for(world, mark),
                          &(Invocation){.targets = {1, {mark}}});
}

static bool was_interrupted(World *world, const Voyage *voyage) {
    bool is_on_a_leg =
        !entity_is_nobody(voyage->mark) && voyage->system == presence_system(world, voyage->ship);
    return is_on_a_leg && !engine->current(world, voyage->ship, program_for(world, voyage->mark));
}

static void stop(World *world, Entity player, const char *reason) {
    *(Voyage *)engine->write(world, player, &voyage_state) = (Voyage){0};
    if (reason) {
        career_tell(world, career_of(world, player), "Autopilot off. %s", reason);
    }
}

static bool may_wait(World *world, Entity player, const Voyage *voyage) {
    return !entity_is_nobody(voyage->mark) &&
           (engine->tick(world) + player.slot) % TICKS_BETWEEN_CHECKS != 0;
}

/* Two ships that met head on in the lane would push at each other for most of a minute. */
static const char *launch(World *world, Entity player, Entity ship) {
    Entity host = hangar_host(world, ship);
    if (entity_is_nobody(host) || lane_claim_way_out(world, host, ship)) {
        bool is_launching = engine->current(world, ship, "undock");
        return is_launching ? NULL : engine->invoke(world, ship, "undock", NULL);
    }
    Voyage *voyage = engine->write(world, player, &voyage_state);
    if (!voyage->has_waited) {
        voyage->has_waited = true;
        career_tell(world, career_of(world, player), "Launching once the lane is clear.");
    }
    return NULL;
}

/* The course learns of a jump a tick after it. */
void travel_serve(World *world, Entity player, Entity ship) {
    const Voyage *voyage = engine->read(world, player, &voyage_state);
    if (!travel_is_on(world, player) || may_wait(world, player, voyage)) {
        return;
    }
    if (career_at(world, career_of(world, player))->system != presence_system(world, ship)) {
        return;
    }
    if (!entity_equal(voyage->ship, ship) || was_interrupted(world, voyage)) {
        stop(world, player, NULL);
        return;
    }
    Entity mark = travel_next_mark(world, player, ship);
    const char *refusal = NULL;
    if (entity_is_nobody(mark)) {
        autopilot_switch_off(world, ship);
        stop(world, player, NULL);
    } else if (form_of(world, ship)->held) {
        refusal = launch(world, player, ship);
    } else if (!entity_equal(mark, voyage->mark)) {
        *(Voyage *)engine->write(world, player, &voyage_state) =
            (Voyage){.ship = ship, .mark = mark, .system = presence_system(world, ship)};
        refusal = send_to(world, ship, mark);
    }
    if (refusal) {
        stop(world, player, refusal);
    }
}

static const char *refuse_travel(const ActionCall *call) {
    World *world = call->world;
    Entity ship = ship_of_player(world, call->user);
    if (entity_is_nobody(ship)) {
        return "You have no ship.";
    }
    bool has_way = !entity_is_nobody(travel_next_mark(world, call->user, ship)) ||
                   is_gate(world, targeting_target(world, ship));
    return has_way ? NULL : "Set a course on the map first, or target a gate.";
}

/* Asking again changes nothing, so the map's button can never switch it off. */
static ActionResult run_travel(const ActionCall *call) {
    World *world = call->world;
    Entity ship = ship_of_player(world, call->user);
    if (entity_is_nobody(travel_next_mark(world, call->user, ship))) {
        send_to(world, ship, targeting_target(world, ship));
    } else if (!travel_is_on(world, call->user) ||
               was_interrupted(world, engine->read(world, call->user, &voyage_state))) {
        *(Voyage *)engine->add(world, call->user, &voyage_state) = (Voyage){.ship = ship};
    }
    return ACTION_DONE;
}

/* With no course, each press takes the next of the system's gates. */
static Entity mark_to_target(World *world, Entity player, Entity ship) {
    Entity mark = travel_next_mark(world, player, ship);
    if (!entity_is_nobody(mark)) {
        return mark;
    }
    const System *system = system_at(world, presence_system(world, ship));
    const JumpGate *present = engine->read(world, targeting_target(world, ship), &jump_gate_state);
    size_t next = 0;
    for (size_t i = 0; present && i < system->gates.count; i++) {
        next = system->gates.items[i] == present->to ? (i + 1) % system->gates.count : next;
    }
    return presence_gate(world, system->number, system->gates.items[next]);
}

static const char *refuse_target(const ActionCall *call) {
    const Form *form = form_of(call->world, ship_of_player(call->world, call->user));
    if (!form) {
        return "You have no ship.";
    }
    return form->held ? "Launch first." : NULL;
}

static ActionResult run_target_gate(const ActionCall *call) {
    Entity ship = ship_of_player(call->world, call->user);
    Entity mark = mark_to_target(call->world, call->user, ship);
    engine->invoke(call->world, ship, "choose_target", &(Invocation){.targets = {1, {mark}}});
    return ACTION_DONE;
}

void travel_declare(World *world) {
    static const Action actions[] = {
        {"travel", PHASE_AT_ONCE, .refuse = refuse_travel, .run = run_travel},
        {"target_gate", PHASE_AT_ONCE, .refuse = refuse_target, .run = run_target_gate},
    };
    engine->declare_state(world, &voyage_state);
    declare_actions(world, actions, COUNT_OF(actions));
}
