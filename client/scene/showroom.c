#include "client/scene/showroom.h"

#include "common/random.h"

enum { SHOWROOM_SKY = 6 };

static const double SLOPE = 0.36;

static bool is_rock(const Design *design) {
    const Part *part = design->parts[0].part;
    bool is_bare = part->model_count > 0;
    for (size_t i = 0; i < part->model_count; i++) {
        is_bare &= part->model[i].finish.surface == SURFACE_ROCK;
    }
    return is_bare;
}

static void add_rocks(Stage *stage, const Content *content, double time) {
    /* Across the picture and up it, and how many of its own radii away. */
    static const Vec3 places[] = {{0.56, -0.2, 11}, {0.08, -0.25, 24}, {-0.06, -0.17, 52}};
    size_t count = 0;
    const ContentItem *structures = content_items(content, "structures", &count);
    Random random = random_stream(SHOWROOM_SKY, 1);
    for (size_t i = count, placed = 0; i-- > 0 && placed < COUNT_OF(places);) {
        const Design *design = content_design(content, structures[i].id, NULL);
        if (design && is_rock(design)) {
            Vec3 place = places[placed++];
            Vec3 axis = random_direction(&random);
            Motion motion = {
                .position = vec3_scale(vec3_of(place.x, place.y, -1), place.z * design->radius),
                .orientation = quat_from_turn(vec3_scale(axis, 1 + time * 0.03))};
            stage_add_actor(stage, &(Actor){.design = design, .motion = motion});
        }
    }
}

Exhibit exhibit_of_design(const Design *ship) {
    Exhibit exhibit = {.radius = ship ? ship->radius : 1};
    if (ship) {
        ARRAY_PUSH(exhibit.bodies, (Actor){.design = design_retain(ship),
                                           .motion.orientation = QUAT_IDENTITY,
                                           .paint = ship->paint});
    }
    return exhibit;
}

Exhibit exhibit_of_parts(const Blueprint *ship) {
    Exhibit exhibit = {.radius = 1};
    Vec3 middle = VEC3_ZERO;
    for (size_t i = 0; i < ship->parts.count; i++) {
        middle =
            vec3_add_scaled(middle, ship->parts.items[i].center, 1 / (double)ship->parts.count);
    }
    for (size_t i = 0; i < ship->parts.count; i++) {
        const PlacedPart *placed = &ship->parts.items[i];
        Quat turn =
            quat_look(mat3_apply(&placed->basis, VEC3_NOSE), mat3_apply(&placed->basis, VEC3_UP));
        Actor body = {.design = design_of_part(placed->part, placed->mirrored),
                      .motion = {.position = vec3_sub(placed->center, middle), .orientation = turn},
                      .paint = placed->has_paint ? placed->paint : ship->paint};
        exhibit.radius =
            fmax(exhibit.radius, vec3_length(body.motion.position) + body.design->radius);
        ARRAY_PUSH(exhibit.bodies, body);
    }
    return exhibit;
}

void exhibit_free(Exhibit *exhibit) {
    for (size_t i = 0; i < exhibit->bodies.count; i++) {
        design_release(exhibit->bodies.items[i].design);
    }
    free(exhibit->bodies.items);
    *exhibit = (Exhibit){0};
}

/* To the right of the menus' column, and far enough off to fit there. */
static void add_exhibit(Stage *stage, const Exhibit *exhibit, double time, double aspect) {
    double distance = exhibit->radius * fmax(3.3, 5.6 / aspect);
    Vec3 toward = {0.33 * SLOPE * fmin(aspect, 2), 0.14 * SLOPE, -1};
    Quat turned = quat_from_turn(vec3_of(0, 2.3 + time * 0.22, 0));
    Quat pose = quat_mul(quat_from_degrees(vec3_of(27, 0, 8)), turned);
    for (size_t i = 0; i < exhibit->bodies.count; i++) {
        Actor body = exhibit->bodies.items[i];
        body.motion.position =
            vec3_add_scaled(quat_rotate(pose, body.motion.position), toward, distance);
        body.motion.orientation = quat_mul(pose, body.motion.orientation);
        stage_add_actor(stage, &body);
    }
}

const Scene *showroom_compose(Stage *stage, const Content *content, const Exhibit *exhibit,
                              double time, double aspect) {
    Camera camera = {.orientation = QUAT_IDENTITY, .slope = SLOPE, .near = exhibit->radius};
    stage_begin(stage, camera, SHOWROOM_SKY, time);
    add_rocks(stage, content, time);
    add_exhibit(stage, exhibit, time, aspect);
    return stage_finish(stage);
}
