/* What shows where a neighbour was torn off: bent spars that stand out of the join. */
#include "client/scene/convex.h"
#include "client/scene/piece.h"
#include "common/random.h"

enum { SPARS = 9, SPAR_SIDES = 3 };

/* A design lists its hulls in the order of its parts. */
static const PlacedHull *first_hull(const Design *design, size_t part) {
    size_t low = 0;
    for (size_t high = design->hull_count; low < high;) {
        size_t middle = (low + high) / 2;
        if (design->hulls[middle].part < part) {
            low = middle + 1;
        } else {
            high = middle;
        }
    }
    return &design->hulls[low];
}

static const Hull *nearest_hull(const Design *design, size_t part, Vec3 point) {
    const PlacedHull *hulls = first_hull(design, part);
    const Hull *nearest = &hulls->hull;
    double least = INFINITY;
    for (size_t i = 0; i < design->parts[part].part->hull_count; i++) {
        const HullFace *face = convex_facing(&hulls[i].hull, point);
        double height = vec3_dot(face->normal, point) - face->offset;
        if (height < least) {
            least = height;
            nearest = &hulls[i].hull;
        }
    }
    return nearest;
}

Stump stump_between(const Design *design, size_t part, size_t neighbour) {
    bool is_smaller = design->parts[part].radius < design->parts[neighbour].radius;
    const PlacedPart *smaller = &design->parts[is_smaller ? part : neighbour];
    Stump stump = {.radius = smaller->radius, .at = smaller->center};
    /* The first round may pick the wrong hull of the smaller part, from its middle. */
    for (int round = 0; round < 2; round++) {
        stump.own = nearest_hull(design, part, stump.at);
        stump.other = nearest_hull(design, neighbour, stump.at);
        stump.at = convex_meeting(stump.own, stump.other, stump.at);
    }
    return stump;
}

static ModelVertex spar_vertex(Vec3 at, Vec3 normal, bool is_hot) {
    float glow = is_hot ? 4.0F : 0.0F;
    Vec3 color = is_hot ? vec3_of(0.5, 0.1, 0.015) : vec3_of(0.12, 0.11, 0.11);
    return (ModelVertex){.position = {(float)at.x, (float)at.y, (float)at.z},
                         .normal = {(float)normal.x, (float)normal.y, (float)normal.z},
                         .color = {(float)color.x, (float)color.y, (float)color.z, 0},
                         .finish = {0.5F, 0.5F, glow, 0},
                         .openness = 1};
}

static void add_spar(Model *model, Vec3 root, Vec3 reach, double width, bool is_hot) {
    Vec3 aside = vec3_scale(vec3_perpendicular(reach), width);
    Quat third = quat_from_turn(vec3_scale(vec3_unit(reach), 2 * PI / SPAR_SIDES));
    for (int side = 0; side < SPAR_SIDES; side++) {
        Vec3 next = quat_rotate(third, aside);
        Vec3 normal = vec3_unit(vec3_add(aside, next));
        const Vec3 corners[] = {aside, next, reach};
        for (size_t i = 0; i < COUNT_OF(corners); i++) {
            ARRAY_PUSH(model->indices, (uint32_t)model->vertices.count);
            ARRAY_PUSH(model->vertices, spar_vertex(vec3_add(root, corners[i]), normal, is_hot));
        }
        aside = next;
    }
}

void stump_add_spars(const Stump *stump, const Design *design, Model *model) {
    Random random = random_stream(0, (uint64_t)(stump->own->radius * 1e6));
    Vec3 inside = vec3_lerp(stump->at, stump->other->center, 0.1);
    Vec3 outward = convex_facing(stump->own, inside)->normal;
    for (int i = 0; i < SPARS; i++) {
        Vec3 near = vec3_add_scaled(stump->at, random_direction(&random), 0.45 * stump->radius);
        Vec3 root = vec3_sub(convex_meeting(stump->own, stump->other, near), design->mass.center);
        Vec3 lean = vec3_unit(vec3_add_scaled(outward, random_direction(&random), 0.6));
        double length = stump->radius * random_between(&random, 0.12, 0.36);
        bool is_hot = i % 3 == 0;
        double width = stump->radius * (is_hot ? 0.022 : 0.06);
        add_spar(model, vec3_add_scaled(root, lean, -0.15 * length), vec3_scale(lean, length),
                 width, is_hot);
    }
}
