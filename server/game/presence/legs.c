/* A journey's leg as a ship flies it: where it starts, its route, and when it is done. */
#include "server/game/ai/duties.h"
#include "server/game/combat/combat.h"
#include "server/game/missions/missions.h"
#include "server/game/places/places.h"
#include "server/game/presence/layout.h"
#include "server/game/presence/parts.h"
#include "server/game/universe/economy.h"
#include "server/game/universe/politics.h"

#define JUST_BEGUN 0.1 /* of a leg */
#define NEARLY_DONE 0.9
#define CRUISE 90.0    /* m/s */
#define UNDER_WAY 40.0 /* m/s of a ship that is met in mid-leg */
#define UNLOADING_SECONDS 2.0

/* Metres: */
#define RUN_UP 330.0 /* before a gate or a hangar */
#define GAP 40.0
#define BEAT 380.0 /* the radius of a fleet's round */
#define NEAR_ENOUGH 400.0

enum { BEAT_CORNERS = 5, SHIPS_WITH_A_FLAGSHIP = MAX_FLEET_SHIPS };

static Vec3 before(Site site) {
    return vec3_add_scaled(site.position, site.inward, RUN_UP);
}

/* Warships keep to the middle, where the stations are, and pirates to the outskirts. */
static Vec3 post_of(World *world, Entity traveller, const System *system) {
    Vec3 haunt = layout_haunt(system, identity_of(world, traveller)->serial);
    bool is_pirate = engine->read(world, traveller, &piracy_state);
    return is_pirate ? haunt : vec3_of(0.8 * haunt.x, 0, 0.8 * haunt.z);
}

static Vec3 leg_start(World *world, Entity traveller, const System *system) {
    const Journey *journey = journey_of(world, traveller);
    if (journey->came_from != NONE) {
        return before(layout_gate(system, world, journey->came_from));
    }
    bool is_hauler = engine->read(world, traveller, &hauler_state);
    return is_hauler && journey->left != NONE ? before(layout_station(system, journey->left))
                                              : post_of(world, traveller, system);
}

static bool ends_in_a_hangar(World *world, Entity traveller) {
    const Journey *journey = journey_of(world, traveller);
    return journey->next == NONE && journey->station != NONE &&
           engine->read(world, traveller, &hauler_state);
}

static Vec3 leg_end(World *world, Entity traveller, const System *system) {
    const Journey *journey = journey_of(world, traveller);
    if (journey->next != NONE) {
        return before(layout_gate(system, world, journey->next));
    }
    return ends_in_a_hangar(world, traveller) ? before(layout_station(system, journey->station))
                                              : post_of(world, traveller, system);
}

static const char *template_for(World *world, Entity traveller, size_t rank) {
    const Hauler *hauler = engine->read(world, traveller, &hauler_state);
    const Fleet *fleet = engine->read(world, traveller, &fleet_state);
    if (hauler) {
        return "system-hauler";
    }
    if (fleet->government == NONE) {
        return "system-pirate";
    }
    return rank == 0 && fleet->ships >= SHIPS_WITH_A_FLAGSHIP ? "system-flagship"
                                                              : "system-warship";
}

static void set_motion(World *world, Entity ship, Motion motion) {
    Form *form = engine->write(world, ship, engine->form_state);
    form->position = motion.position;
    form->orientation = motion.orientation;
    form->velocity = motion.velocity;
}

static Motion in_mid_leg(World *world, Entity traveller, Entity ship, double share) {
    const System *system = system_at(world, journey_of(world, traveller)->system);
    Vec3 start = leg_start(world, traveller, system);
    Vec3 end = leg_end(world, traveller, system);
    Vec3 heading = vec3_distance(start, end) > 1 ? vec3_unit(vec3_sub(end, start)) : VEC3_NOSE;
    Vec3 place =
        scenery_find_room(world, identity_of(world, ship)->space, vec3_lerp(start, end, share),
                          form_of(world, ship)->design->radius + GAP, random_of(world, ship));
    return (Motion){place, quat_look(heading, VEC3_UP), vec3_scale(heading, UNDER_WAY), VEC3_ZERO};
}

static double share_flown(World *world, const Journey *journey) {
    double days = journey->due - journey->departed;
    return days > 0 ? fmin((universe_day(world) - journey->departed) / days, NEARLY_DONE) : 1;
}

static void bring_on(World *world, Entity traveller, Entity ship) {
    const Journey *journey = journey_of(world, traveller);
    double share = share_flown(world, journey);
    Entity host = presence_body(world, station_entity(world, journey->left));
    if (share < JUST_BEGUN && form_of(world, host) &&
        engine->read(world, traveller, &hauler_state)) {
        hangar_berth(world, host, ship);
        return;
    }
    set_motion(world, ship,
               share < JUST_BEGUN && journey->came_from != NONE
                   ? gate_arrival(world, journey->system, journey->came_from,
                                  form_of(world, ship)->design, random_of(world, ship))
                   : in_mid_leg(world, traveller, ship, share));
    const Locale *locale = engine->read(world, identity_of(world, ship)->space, &locale_state);
    if (engine->tick(world) > locale->opened + TICKS_PER_SECOND) {
        gate_flash(world, ship);
    }
}

Entity leg_launch(World *world, Entity traveller, size_t rank) {
    static const Vec3 out_of_the_way = {0, 1e5, 0};
    Placement placement = {NULL, locale_find(world, journey_of(world, traveller)->system),
                           out_of_the_way, QUAT_IDENTITY};
    Entity ship = body_spawn(world, template_for(world, traveller, rank), &placement, traveller);
    if (entity_is_nobody(ship)) {
        return ship;
    }
    bring_on(world, traveller, ship);
    leg_assign(world, traveller, ship);
    return ship;
}

static Entity nearest_prey(World *world, Entity ship) {
    StateArray all = engine->all(world, &embodiment_state);
    const Embodiment *embodiments = all.items;
    Entity nearest = NOBODY;
    double least = INFINITY;
    for (size_t i = 0; i < all.count; i++) {
        const Hauler *hauler = engine->read(world, embodiments[i].subject, &hauler_state);
        if (hauler && hauler->units && targeting_is_enemy(world, ship, all.entities[i])) {
            double distance = vec3_distance(form_of(world, ship)->position,
                                            form_of(world, all.entities[i])->position);
            nearest = distance < least ? all.entities[i] : nearest;
            least = fmin(least, distance);
        }
    }
    return nearest;
}

void leg_seek_prey(World *world, Entity traveller, Entity ship) {
    const Errand *errand = engine->read(world, ship, &errand_state);
    if (!engine->read(world, traveller, &piracy_state) ||
        (errand && targeting_is_enemy(world, ship, errand->target))) {
        return;
    }
    Entity prey = journey_of(world, traveller)->goal == NONE ? nearest_prey(world, ship) : NOBODY;
    *(Errand *)engine->add(world, ship, &errand_state) =
        (Errand){entity_is_nobody(prey) ? ERRAND_NONE : ERRAND_DESTROY, .target = prey};
}

void leg_assign(World *world, Entity traveller, Entity ship) {
    FlightPlan *plan = engine->add(world, ship, &route_state);
    if (!plan) {
        return;
    }
    const Journey *journey = journey_of(world, traveller);
    const System *system = system_at(world, journey->system);
    Vec3 end = leg_end(world, traveller, system);
    *plan = (FlightPlan){.speed = CRUISE};
    if (ends_in_a_hangar(world, traveller)) {
        plan->dock = presence_body(world, station_entity(world, journey->station));
    } else if (journey->next != NONE) {
        plan->gate = presence_gate(world, journey->system, journey->next);
    } else {
        for (int corner = 0; corner < BEAT_CORNERS; corner++) {
            double angle = 2 * PI * corner / BEAT_CORNERS;
            plan->waypoints.items[plan->waypoints.count++] =
                vec3_add_scaled(end, vec3_of(cos(angle), 0, sin(angle)), BEAT);
        }
        plan->loop = true;
    }
}

bool leg_is_flown(World *world, Entity traveller, Entity ship) {
    const Journey *journey = journey_of(world, traveller);
    if (journey->goal == NONE) {
        return false;
    }
    if (journey->next != NONE) {
        const JumpGate *gate = engine->read(world, gate_passed_by(world, ship), &jump_gate_state);
        return gate && gate->to == journey->next;
    }
    if (ends_in_a_hangar(world, traveller)) {
        const Docking *docking = engine->read(world, ship, &docking_state);
        Entity station = body_subject(world, hangar_host(world, ship));
        return entity_equal(station, station_entity(world, journey->station)) &&
               now(world) > docking->since + UNLOADING_SECONDS;
    }
    Vec3 post = post_of(world, traveller, system_at(world, journey->system));
    return vec3_distance(form_of(world, ship)->position, post) < BEAT + NEAR_ENOUGH;
}
