/* Fleets: how they are made and named, where they rest, and how they dwindle. */
#include <inttypes.h>

#include "server/game/universe/politics/private.h"

/* Losing its navy this many times over makes a middling government sue for peace. */
#define BEARABLE_LOSS 2.5

static const Field fleet_fields[] = {
    FIELD(Fleet, name, FIELD_TEXT, .internal = true),
    FIELD(Fleet, government, FIELD_INTEGER, .initial = NONE, .internal = true),
    FIELD(Fleet, ships, FIELD_INTEGER, .internal = true),
    FIELD(Fleet, post, FIELD_INTEGER, .initial = NONE, .internal = true),
    FIELD(Fleet, front, FIELD_INTEGER, .initial = NONE, .internal = true),
};

const State fleet_state = {
    .name = "fleet", .record = RECORD(Fleet, fleet_fields), .most = MAX_FLEETS};

const Fleet *fleet_of(World *world, Entity fleet) {
    return engine->read(world, fleet, &fleet_state);
}

static const char *ordinal_ending(int64_t number) {
    static const char *const endings[] = {"th", "st", "nd", "rd"};
    return number % 10 > 3 || number / 10 % 10 == 1 ? "th" : endings[number % 10];
}

static void name_warships(World *world, Fleet *fleet, int64_t system) {
    int64_t number = realm_write(world, fleet->government)->fleets_named++ % 99 + 1;
    snprintf(fleet->name, sizeof fleet->name, "%" PRId64 "%s %.28s %.28s", number,
             ordinal_ending(number), system_name(world, system),
             character_of(world, fleet->government)->warships);
}

Entity fleet_create(World *world, int64_t government, int64_t system, int64_t ships) {
    bool has_room = engine->all(world, &fleet_state).count < MAX_FLEETS;
    Entity entity = has_room ? engine->create(world, NOBODY) : NOBODY;
    if (entity_is_nobody(entity)) {
        return NOBODY;
    }
    Fleet *fleet = engine->add(world, entity, &fleet_state);
    fleet->government = government;
    if (government != NONE) {
        name_warships(world, fleet, system);
    }
    journey_place(world, entity, system, NONE);
    fleet_resize(world, entity, ships);
    fleet_take_post(world, entity);
    return entity;
}

bool fleet_is_idle(World *world, Entity fleet) {
    const Journey *journey = journey_of(world, fleet);
    return journey && journey->goal == NONE && !journey->is_live && fleet_of(world, fleet)->ships;
}

static void leave_post(World *world, Entity entity) {
    Fleet *fleet = engine->write(world, entity, &fleet_state);
    int64_t post = fleet->post;
    fleet->post = NONE;
    if (post != NONE) {
        security_muster(world, post);
    }
}

void fleet_take_post(World *world, Entity entity) {
    const Fleet *fleet = fleet_of(world, entity);
    const Journey *journey = journey_of(world, entity);
    if (!fleet->ships || journey->goal != NONE || fleet->post == journey->system ||
        security_at(world, journey->system)->fleets.count == MAX_POSTED) {
        return;
    }
    leave_post(world, entity);
    ((Fleet *)engine->write(world, entity, &fleet_state))->post = journey->system;
    Security *security = security_write(world, journey->system);
    security->fleets.items[security->fleets.count++] = entity;
    security_muster(world, journey->system);
}

void fleet_send(World *world, Entity fleet, int64_t system) {
    if (system != journey_of(world, fleet)->system) {
        leave_post(world, fleet);
        journey_begin(world, fleet, system, NONE, fleet_arrival.name);
    }
}

void fleet_order_to_front(World *world, Entity entity, int64_t front) {
    Fleet *fleet = engine->write(world, entity, &fleet_state);
    fleet->front = front;
    if (front != NONE) {
        fleet_send(world, entity, front);
    }
}

static ActionResult run_arrival(const ActionCall *call) {
    fleet_take_post(call->world, call->user);
    return ACTION_DONE;
}

const Action fleet_arrival = {"fleet_arrives", PHASE_AT_ONCE, .needs = {"fleet", "journey"},
                              .run = run_arrival};

/* What it had goes to whoever holds the system. */
static void disband(World *world, Entity fleet) {
    int64_t holder = system_at(world, journey_of(world, fleet)->system)->government;
    if (money_of(world, fleet)) {
        money_pay(world, fleet, government_entity(world, holder), money_of(world, fleet));
    }
    leave_post(world, fleet);
    engine->destroy(world, fleet);
}

void fleet_resize(World *world, Entity entity, int64_t change) {
    Fleet *fleet = engine->write(world, entity, &fleet_state);
    fleet->ships += change;
    if (fleet->government != NONE) {
        realm_write(world, fleet->government)->ships += change;
    }
    if (fleet->ships == 0) {
        disband(world, entity);
    } else if (fleet->post != NONE) {
        security_muster(world, fleet->post);
    }
}

void fleet_suffer(World *world, Entity fleet, int64_t ships) {
    int64_t government = fleet_of(world, fleet)->government;
    if (government != NONE) {
        Realm *realm = realm_write(world, government);
        double bearable = BEARABLE_LOSS * (0.5 + character_of(world, government)->endurance) *
                          (double)(realm->ships + MAX_FLEET_SHIPS);
        realm->weariness += (double)ships / bearable;
    }
    fleet_resize(world, fleet, -ships);
}

static int64_t tell_of_end(World *world, Entity entity, const char *by) {
    const Fleet *fleet = fleet_of(world, entity);
    int64_t system = journey_of(world, entity)->system;
    const Piracy *piracy = engine->read(world, entity, &piracy_state);
    const War *war = war_over(world, system);
    Event about = {.kind = "battle", .system = system, .weight = 2};
    about.cause = piracy ? piracy_latest(piracy) : war ? war->last_event : 0;
    Phrase sequel =
        piracy ? phrase("The haulers sleep easier")
               : phrase("It is a blow to the %s", government_name(world, fleet->government));
    return chronicle_add(world, about, "The last of the %s was destroyed at %s by %s. %s.",
                         fleet->name, system_name(world, system), by, sequel.text);
}

void fleet_lose_ships(World *world, Entity entity, int64_t ships, const char *by) {
    const Fleet *fleet = fleet_of(world, entity);
    if (!fleet || fleet->ships == 0 || ships <= 0) {
        return;
    }
    ships = ships < fleet->ships ? ships : fleet->ships;
    int64_t system = journey_of(world, entity)->system;
    if (ships == fleet->ships) {
        int64_t event = tell_of_end(world, entity, by && by[0] ? by : "gunfire");
        War *war = engine->write(world, war_entity_over(world, system), &war_state);
        if (war && fleet->government == war->assailant) {
            war->last_event = event;
        }
    }
    fleet_suffer(world, entity, ships);
    siege_note_loss(world, system, fleet->government, ships);
}
