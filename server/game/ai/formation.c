/* Flying in a V behind a leader. */
#include "server/game/ai/ai.h"
#include "server/game/places/places.h"

#define SPACING 35.0     /* metres between the spheres of neighbours */
#define SWING_SPEED 12.0 /* m/s at which a place may swing round a leader that turns */

enum { PLACE_TICKS = 60 };

typedef struct {
    Entity ward;
    int64_t place; /* from 1: odd ones are on the right */
    Quat frame;    /* it trails the leader's orientation, which may whip about */
    Vec3 ward_velocity;
} Formation;

static const Field formation_fields[] = {
    FIELD(Formation, ward, FIELD_ENTITY),
    FIELD(Formation, place, FIELD_INTEGER),
    FIELD(Formation, frame, FIELD_ROTATION),
    FIELD(Formation, ward_velocity, FIELD_VECTOR),
};

static const State formation_state = {.name = "formation",
                                      .record = RECORD(Formation, formation_fields),
                                      .of_form = true,
                                      .in_scenes = SCENE_OMITS_STATE};

Entity formation_ward(const Thought *thought) {
    World *world = thought->world;
    const Errand *errand = engine->read(world, thought->self, &errand_state);
    const Wing *wing = engine->read(world, thought->self, &wing_state);
    Entity ward = wing ? wing->leader : NOBODY;
    if (errand && errand->kind == ERRAND_PROTECT && form_of(world, errand->target)) {
        ward = errand->target;
    }
    return form_of(world, ward) && !entity_equal(ward, thought->self) ? ward : NOBODY;
}

static int64_t given_place(World *world, Entity ship) {
    const Wing *wing = engine->read(world, ship, &wing_state);
    return wing ? wing->place : 0;
}

/* Those who were given no place line up by age, behind those who were. */
static int64_t find_place(const Thought *thought, Entity ward) {
    World *world = thought->world;
    int64_t last_given = 0;
    int64_t elders = 0;
    StateArray all = engine->all(world, &formation_state);
    for (size_t i = 0; i < all.count; i++) {
        Entity ship = all.entities[i];
        const Formation *other = engine->read(world, ship, &formation_state);
        if (other && entity_equal(other->ward, ward)) {
            int64_t given = given_place(world, ship);
            last_given = given > last_given ? given : last_given;
            elders += !given &&
                      identity_of(world, ship)->serial < identity_of(world, thought->self)->serial;
        }
    }
    int64_t own = given_place(world, thought->self);
    return own ? own : last_given + elders + 1;
}

static Vec3 offset_of(int64_t place, double own_radius, double leader_radius) {
    int64_t row = (place - 1) / 2;
    double out = leader_radius + own_radius + SPACING + (double)row * (2 * own_radius + SPACING);
    return vec3_of(place % 2 ? out : -out, 0, 0.6 * out);
}

/* While its ward is docked it waits by the host. */
const char *formation_hold(const Thought *thought) {
    World *world = thought->world;
    Craft craft = pilot_craft(thought);
    Entity ward = formation_ward(thought);
    const Form *host = form_of(world, hangar_host(world, ward));
    const Form *leader = host ? host : form_of(world, ward);
    Formation *formation = engine->add(world, thought->self, &formation_state);
    if (stance_is_new(thought) || !entity_equal(formation->ward, ward)) {
        *formation =
            (Formation){ward, find_place(thought, ward), leader->orientation, leader->velocity};
    } else if (is_my_turn(world, thought->self, PLACE_TICKS)) {
        formation->place = find_place(thought, ward);
    }
    Vec3 offset = offset_of(formation->place, craft.form->design->radius, leader->design->radius);
    Vec3 turn = quat_to_turn(quat_mul(leader->orientation, quat_inverse(formation->frame)));
    Vec3 swing = vec3_limit(turn, SWING_SPEED / vec3_length(offset));
    formation->frame =
        quat_unit(quat_mul(quat_from_turn(vec3_scale(swing, TICK_SECONDS)), formation->frame));
    offset = quat_rotate(formation->frame, offset);

    /* It asks for the velocity that the leader will have by the time that its computer answers. */
    Vec3 change = vec3_limit(vec3_sub(leader->velocity, formation->ward_velocity), 1);
    formation->ward_velocity = leader->velocity;
    Vec3 velocity = vec3_add_scaled(leader->velocity, change, VELOCITY_SECONDS / TICK_SECONDS);
    Goal goal = {vec3_add(leader->position, offset), vec3_add(velocity, vec3_cross(swing, offset)),
                 craft.flight->speed_limit};
    steering_travel(thought, goal, nose_of(leader));
    return NULL;
}

void formation_declare(World *world) {
    engine->declare_state(world, &formation_state);
}
