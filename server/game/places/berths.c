/* Where docked ships lie: in rings round the wall of the bay, as far out as each fits, and ring
 * after ring toward the way out. */
#include "server/game/places/places.h"

#define WALL_SHARE 0.7 /* of the room that a ship leaves */
#define DEPTH 1.5      /* times the hangar's reach, so that a ship that launches is still leaving */
#define GAP 1.0        /* metres between two ships' spheres */

enum { PLACES_IN_A_RING = 12, RINGS = 12, MOST_NEIGHBOURS = PLACES_IN_A_RING * RINGS };

typedef struct {
    Vec3 at;
    double radius;
} Occupant;

typedef LIST(Occupant, MOST_NEIGHBOURS) Occupants;

static void list_occupants(World *world, Entity host, Occupants *occupants) {
    StateArray all = engine->all(world, &docking_state);
    const Docking *dockings = all.items;
    occupants->count = 0;
    for (size_t i = 0; i < all.count && occupants->count < MOST_NEIGHBOURS; i++) {
        if (entity_equal(dockings[i].host, host)) {
            occupants->items[occupants->count++] =
                (Occupant){dockings[i].berth_at, form_of(world, all.entities[i])->design->radius};
        }
    }
}

/* Metres from a point to the nearest occupant's sphere. */
static double clearance(const Occupants *occupants, Vec3 point) {
    double least = INFINITY;
    for (size_t i = 0; i < occupants->count; i++) {
        least =
            fmin(least, vec3_distance(point, occupants->items[i].at) - occupants->items[i].radius);
    }
    return least;
}

static Vec3 place_of(const Hangar *hangar, double radius, int number) {
    int ring = number / PLACES_IN_A_RING;
    Quat around = quat_from_turn(vec3_scale(hangar->axis, 2 * PI * number / PLACES_IN_A_RING));
    Vec3 up = quat_rotate(quat_mul(around, quat_look(hangar->axis, VEC3_UP)), VEC3_UP);
    Vec3 middle =
        vec3_add_scaled(hangar->at, hangar->axis, DEPTH * hangar->reach * ring / (RINGS - 1));
    return vec3_add_scaled(middle, up, -WALL_SHARE * fmax(0, hangar->room - radius));
}

Vec3 berth_find(World *world, Entity host, Entity ship) {
    const Hangar *hangar = engine->read(world, host, &hangar_state);
    double radius = form_of(world, ship)->design->radius;
    Occupants occupants;
    list_occupants(world, host, &occupants);
    Vec3 best = hangar->at;
    double most = -INFINITY;
    for (int number = 0; number < PLACES_IN_A_RING * RINGS && most < radius + GAP; number++) {
        Vec3 place = place_of(hangar, radius, number);
        double room = clearance(&occupants, place);
        best = room > most ? place : best;
        most = fmax(most, room);
    }
    return best;
}
