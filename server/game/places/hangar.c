/* A hangar is a space that its host's form holds. The engine carries what is in it. */
#include "server/game/combat/combat.h"
#include "server/game/flight/flight.h"
#include "server/game/places/places.h"

#define BERTHING_SPEED 8.0 /* m/s and rad/s at which a ship is moved to its berth */
#define BERTHING_TURN 0.9

static void fit_hangar(World *world, Entity host, void *state) {
    Hangar *hangar = state;
    hangar->axis = vec3_is_zero(hangar->axis) ? VEC3_NOSE : vec3_unit(hangar->axis);
    if (!engine->exists(world, hangar->space)) {
        hangar->space = engine->create(world, identity_of(world, host)->space);
    }
    Space *space = engine->add(world, hangar->space, engine->space_state);
    if (space) {
        space->holder = host;
    }
}

static const Field hangar_fields[] = {
    FIELD(Hangar, at, FIELD_VECTOR, .max = 1e4, .seen_by = SEEN_BY_ALL),
    FIELD(Hangar, axis, FIELD_VECTOR, .max = 1e4, .seen_by = SEEN_BY_ALL),
    FIELD(Hangar, approach, FIELD_NUMBER, .initial = 150, .max = 1e5, .seen_by = SEEN_BY_ALL),
    FIELD(Hangar, room, FIELD_NUMBER, .initial = 30, .min = 1, .max = 1e4),
    FIELD(Hangar, reach, FIELD_NUMBER, .initial = 30, .min = 1, .max = 1e4),
    FIELD(Hangar, safe_speed, FIELD_NUMBER, .initial = 20, .min = 1, .max = 1e4,
          .seen_by = SEEN_BY_ALL),
    FIELD(Hangar, service, FIELD_NUMBER, .initial = 4, .max = 1e6),
    FIELD(Hangar, space, FIELD_ENTITY, .working = true, .settled = true),
};

const State hangar_state = {
    .name = "hangar", .record = RECORD(Hangar, hangar_fields), .of_form = true, .fit = fit_hangar};

static const Field docking_fields[] = {
    FIELD(Docking, host, FIELD_ENTITY, .seen_by = SEEN_BY_OWNER),
    FIELD(Docking, left, FIELD_ENTITY),
    FIELD(Docking, since, FIELD_NUMBER),
    FIELD(Docking, berth_at, FIELD_VECTOR),
    FIELD(Docking, in_service, FIELD_FLAG, .seen_by = SEEN_BY_OWNER),
    FIELD(Docking, serviced, FIELD_FLAG, .seen_by = SEEN_BY_OWNER),
};

const State docking_state = {.name = "docking",
                             .record = RECORD(Docking, docking_fields),
                             .of_form = true,
                             .in_scenes = SCENE_RESETS_STATE};

const State unserviced_state = {.name = "unserviced"};

Entity hangar_host(World *world, Entity ship) {
    const Docking *docking = engine->read(world, ship, &docking_state);
    return docking && form_of(world, ship)->held ? docking->host : NOBODY;
}

const char *hangar_refusal(World *world, Entity host, Entity ship) {
    const Hangar *hangar = engine->read(world, host, &hangar_state);
    if (!hangar || entity_equal(host, ship) || !engine->read(world, ship, &docking_state)) {
        return "There is nowhere to dock there.";
    }
    if (team_number(world, host) && !are_allies(world, host, ship)) {
        return "They will not let you dock.";
    }
    const Allegiance *theirs = engine->read(world, host, &allegiance_state);
    const Allegiance *own = engine->read(world, ship, &allegiance_state);
    if (theirs && own && (theirs->sides & own->barred_by)) {
        return "They will not let you dock: your standing with their government is too low.";
    }
    bool fits = form_of(world, ship)->design->radius <= hangar->room;
    return fits ? NULL : "This ship is too large for the hangar.";
}

static double distance_to_bay(World *world, Entity host, const Form *form) {
    const Hangar *hangar = engine->read(world, host, &hangar_state);
    return vec3_distance(form_motion_at(form_of(world, host), hangar->at).position, form->position);
}

static bool has_arrived(World *world, Entity host, Entity ship) {
    const Hangar *hangar = engine->read(world, host, &hangar_state);
    const Form *form = form_of(world, ship);
    if (distance_to_bay(world, host, form) > hangar->reach || !share_a_space(world, host, ship)) {
        return false;
    }
    Vec3 bay_velocity = form_motion_at(form_of(world, host), hangar->at).velocity;
    const Mind *mind = engine->read(world, ship, engine->mind_state);
    Entity bound_for = autopilot_host(world, ship);
    bool means_to =
        entity_is_nobody(bound_for) ? !mind || !mind->behaviour : entity_equal(bound_for, host);
    return means_to && vec3_distance(form->velocity, bay_velocity) <= hangar->safe_speed &&
           health_is_alive(world, host) && !hangar_refusal(world, host, ship);
}

static void take_in(World *world, Entity host, Entity ship) {
    const Hangar *hangar = engine->read(world, host, &hangar_state);
    engine->transfer(world, ship, hangar->space);
    Docking *docking = engine->write(world, ship, &docking_state);
    *docking = (Docking){.host = host,
                         .since = now(world),
                         .berth_at = berth_find(world, host, ship),
                         .in_service = !engine->read(world, ship, &unserviced_state)};
}

void hangar_hand_over(World *world, Entity ship, Entity successor) {
    Docking docking = *(const Docking *)engine->read(world, ship, &docking_state);
    hangar_vacate(world, ship);
    docking.berth_at = berth_find(world, docking.host, successor);
    engine->transfer(world, successor, identity_of(world, ship)->space);
    *(Docking *)engine->add(world, successor, &docking_state) = docking;
}

void hangar_vacate(World *world, Entity ship) {
    Docking *docking = engine->write(world, ship, &docking_state);
    if (docking) {
        *docking = (Docking){0};
    }
}

enum { BAY_CHAINS = 512 };

typedef struct {
    uint32_t next;
    Vec3 host;     /* its position */
    double radius; /* about that, which holds all of the bay's reach */
} BayLink;

/* The hangars, chained by their spaces, so that a ship looks at few but its own space's. A link is
 * an index of `all` plus one, or 0 at the end. */
typedef struct {
    StateArray all;
    uint32_t first[BAY_CHAINS];
    BayLink *links;
} Bays;

static size_t chain_of(World *world, Entity entity) {
    return identity_of(world, entity)->space.slot % BAY_CHAINS;
}

static void chain_bays(World *world, Bays *bays) {
    *bays = (Bays){.all = engine->all(world, &hangar_state)};
    bays->links = engine->cache(world, "bays", (bays->all.count + 1) * sizeof *bays->links);
    const Hangar *hangars = bays->all.items;
    for (size_t link = bays->all.count; link > 0; link--) {
        Entity host = bays->all.entities[link - 1];
        const Form *form = form_of(world, host);
        const Hangar *hangar = &hangars[link - 1];
        uint32_t *first = &bays->first[chain_of(world, host)];
        double offset = vec3_distance(hangar->at, form->design->mass.center);
        bays->links[link] = (BayLink){*first, form->position, offset + hangar->reach + 1};
        *first = (uint32_t)link;
    }
}

/* A ship that has launched is not taken in again until it has been out of the bay, or asks. */
static void look_for_a_bay(World *world, const Bays *bays, Entity ship, const Docking *docking) {
    const Hangar *last = engine->read(world, docking->left, &hangar_state);
    if (last && (entity_equal(autopilot_host(world, ship), docking->left) ||
                 distance_to_bay(world, docking->left, form_of(world, ship)) > 2 * last->reach)) {
        ((Docking *)engine->write(world, ship, &docking_state))->left = NOBODY;
    }
    Vec3 position = form_of(world, ship)->position;
    for (uint32_t link = bays->first[chain_of(world, ship)]; link; link = bays->links[link].next) {
        Entity host = bays->all.entities[link - 1];
        bool is_near = vec3_distance(position, bays->links[link].host) < bays->links[link].radius;
        if (is_near && !entity_equal(host, docking->left) && has_arrived(world, host, ship)) {
            take_in(world, host, ship);
            return;
        }
    }
}

/* It also turns to face the way out. */
static void move_to_berth(Form *form, const Hangar *hangar, Vec3 berth, double seconds) {
    Vec3 center = form->design->mass.center;
    Vec3 present = vec3_add(form->held_at, quat_rotate(form->held_facing, center));
    Quat facing = quat_look(hangar->axis, VEC3_UP);
    Vec3 step = vec3_limit(vec3_sub(berth, present), BERTHING_SPEED * seconds);
    Vec3 turn = quat_to_turn(quat_mul(facing, quat_inverse(form->held_facing)));
    Quat turned = quat_from_turn(vec3_limit(turn, BERTHING_TURN * seconds));
    form->held_facing = quat_unit(quat_mul(turned, form->held_facing));
    form->held_at = vec3_sub(vec3_add(present, step), quat_rotate(form->held_facing, center));
}

void hangar_berth(World *world, Entity host, Entity ship) {
    const Hangar *hangar = engine->read(world, host, &hangar_state);
    Form *form = engine->write(world, ship, engine->form_state);
    form->position = form_motion_at(form_of(world, host), hangar->at).position;
    take_in(world, host, ship);
    const Docking *docking = engine->read(world, ship, &docking_state);
    move_to_berth(form, hangar, docking->berth_at, 1e6);
    /* The engine carries it only after the next step, and it may be seen before. */
    Vec3 center = quat_rotate(form->held_facing, form->design->mass.center);
    form->position = form_motion_at(form_of(world, host), vec3_add(form->held_at, center)).position;
    form->orientation = quat_mul(form_of(world, host)->orientation, form->held_facing);
}

static void tend(World *world, Entity ship, const Docking *docking, const Hangar *hangar) {
    move_to_berth(engine->write(world, ship, engine->form_state), hangar, docking->berth_at,
                  TICK_SECONDS);
    if (docking->in_service && now(world) >= docking->since + hangar->service) {
        Docking *done = engine->write(world, ship, &docking_state);
        done->in_service = false;
        done->serviced = true;
        engine->invoke(world, docking->host, "repair", &(Invocation){.targets = {1, {ship}}});
        engine->invoke(world, ship, "rearm", NULL);
    }
}

void hangars_update(World *world) {
    StateArray all = engine->all(world, &docking_state);
    const Docking *dockings = all.items;
    Bays bays;
    chain_bays(world, &bays);
    for (size_t i = 0; i < all.count; i++) {
        if (!bays.all.count && entity_is_nobody(dockings[i].host) &&
            entity_is_nobody(dockings[i].left)) {
            continue;
        }
        Entity ship = all.entities[i];
        const Hangar *hangar = engine->read(world, hangar_host(world, ship), &hangar_state);
        if (hangar) {
            tend(world, ship, &dockings[i], hangar);
        } else if (!entity_is_nobody(dockings[i].host)) {
            *(Docking *)engine->write(world, ship, &docking_state) = (Docking){0};
        } else if (form_of(world, ship)->physical && health_is_alive(world, ship)) {
            look_for_a_bay(world, &bays, ship, &dockings[i]);
        }
    }
}

static bool is_blocked(World *world, Entity ship, Entity host) {
    const Form *form = form_of(world, ship);
    StateArray all = engine->all(world, &docking_state);
    for (size_t i = 0; i < all.count; i++) {
        const Form *other = form_of(world, all.entities[i]);
        double reach = form->design->radius + other->design->radius;
        if (other->physical && !entity_equal(all.entities[i], host) &&
            vec3_distance(other->position, form->position) < reach &&
            share_a_space(world, host, all.entities[i])) {
            return true;
        }
    }
    return false;
}

static const char *refuse_undock(const ActionCall *call) {
    return entity_is_nobody(hangar_host(call->world, call->user)) ? "You are not docked." : NULL;
}

/* It waits for its way to be clear, and then has the velocity of the place where it lay. */
static ActionResult run_undock(const ActionCall *call) {
    World *world = call->world;
    Entity host = hangar_host(world, call->user);
    if (entity_is_nobody(host)) {
        return ACTION_DONE;
    }
    if (!form_of(world, call->user)->drawn || is_blocked(world, call->user, host)) {
        return ACTION_GOES_ON;
    }
    engine->transfer(world, call->user, identity_of(world, host)->space);
    *(Docking *)engine->write(world, call->user, &docking_state) = (Docking){.left = host};
    return ACTION_DONE;
}

void hangar_declare(World *world) {
    static const Action undock = {"undock", PHASE_RULES, .needs = {"docking"},
                                  .refuse = refuse_undock, .run = run_undock};
    engine->declare_state(world, &hangar_state);
    engine->declare_state(world, &docking_state);
    engine->declare_state(world, &unserviced_state);
    engine->declare_action(world, &undock);
}
