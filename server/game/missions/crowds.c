#include "server/game/damage/damage.h"
#include "server/game/missions/story.h"

const char *const crowd_kinds[] = {"wave", "form", NULL};

typedef struct {
    int64_t serial;
    Entity entity;
} Aged;

static int compare_ages(const void *a, const void *b) {
    return COMPARE(((const Aged *)a)->serial, ((const Aged *)b)->serial);
}

Entities entities_in_order(World *world, const State *state) {
    ARRAY(Aged) aged = {0};
    StateArray all = engine->all(world, state);
    for (size_t i = 0; i < all.count; i++) {
        ARRAY_PUSH(aged, (Aged){identity_of(world, all.entities[i])->serial, all.entities[i]});
    }
    ARRAY_SORT(aged, compare_ages);
    Entities entities = {0};
    for (size_t i = 0; i < aged.count; i++) {
        ARRAY_PUSH(entities, aged.items[i].entity);
    }
    free(aged.items);
    return entities;
}

/* Past a crowd's size, the newest pilots are left out. */
static Crowd pilots_ships(World *world) {
    Crowd crowd = {0};
    Entities pilots = entities_in_order(world, &pilot_state);
    for (size_t i = 0; i < pilots.count && crowd.count < MAX_MEMBERS; i++) {
        Entity ship = ship_of(world, pilots.items[i]);
        if (!entity_is_nobody(ship)) {
            crowd.items[crowd.count++] = ship;
        }
    }
    free(pilots.items);
    return crowd;
}

Crowd crowd_roll(World *world, Entity name) {
    if (entity_is_nobody(name)) {
        return pilots_ships(world);
    }
    const Wave *wave = engine->read(world, name, &wave_state);
    return wave ? wave->members : (Crowd){1, {name}};
}

Crowd crowd_living(World *world, Entity name) {
    Crowd roll = crowd_roll(world, name);
    Crowd living = {0};
    for (size_t i = 0; i < roll.count; i++) {
        if (form_of(world, roll.items[i]) && health_is_alive(world, roll.items[i])) {
            living.items[living.count++] = roll.items[i];
        }
    }
    return living;
}

Entity crowd_nearest(World *world, Entity name, Vec3 point) {
    Crowd living = crowd_living(world, name);
    Entity nearest = NOBODY;
    double least = INFINITY;
    for (size_t i = 0; i < living.count; i++) {
        double distance = vec3_distance(form_of(world, living.items[i])->position, point);
        if (distance < least) {
            least = distance;
            nearest = living.items[i];
        }
    }
    return nearest;
}

bool crowd_middle(World *world, Entity name, Motion *middle) {
    Crowd living = crowd_living(world, name);
    *middle = (Motion){.orientation = QUAT_IDENTITY};
    for (size_t i = 0; i < living.count; i++) {
        const Form *form = form_of(world, living.items[i]);
        double weight = 1 / (double)living.count;
        middle->position = vec3_add_scaled(middle->position, form->position, weight);
        middle->velocity = vec3_add_scaled(middle->velocity, form->velocity, weight);
    }
    return living.count > 0;
}

bool crowd_is_gone(World *world, Entity name) {
    return crowd_roll(world, name).count && !crowd_living(world, name).count;
}

double crowd_hull(World *world, Entity name) {
    size_t all = crowd_roll(world, name).count;
    Crowd living = crowd_living(world, name);
    double sum = 0;
    for (size_t i = 0; i < living.count; i++) {
        const Health *health = engine->read(world, living.items[i], &health_state);
        sum += health ? health->points / health->max : 1;
    }
    return all ? sum / (double)all : 1;
}
