#include "server/physics/contacts.h"

#include "server/physics/geometry.h"

/* Covers what acceleration adds to a step's travel. */
#define MARGIN_METRES 0.1

static double turning_travel(const Body *a, const Body *b, double seconds) {
    return (vec3_length(a->spin) * a->design->radius + vec3_length(b->spin) * b->design->radius) *
           seconds;
}

double contacts_relative_travel(const Body *a, const Body *b, double seconds) {
    return vec3_distance(a->velocity, b->velocity) * seconds + turning_travel(a, b, seconds);
}

/* Whether a sphere stays clear of a hull, by the hull's own sphere or by one of its faces. */
static bool sphere_misses_hull(Vec3 center, Vec3 travel, double radius, const Hull *hull) {
    if (!path_meets_sphere(center, travel, hull->center, hull->radius + radius)) {
        return true;
    }
    for (size_t i = 0; i < hull->face_count; i++) {
        const HullFace *face = &hull->faces[i];
        double outside = vec3_dot(face->normal, center) - face->offset;
        if (outside + fmin(0, vec3_dot(face->normal, travel)) > radius) {
            return true;
        }
    }
    return false;
}

/* A walk over the pairs of hulls that may meet as `a` moves by `travel`, in b's axes. */
typedef struct {
    const Body *a, *b;
    Vec3 travel;
    double margin;
    size_t hull_a, hull_b;
} HullPairs;

/* Stops at the first such pair from the present one on. */
static bool seek_pair(HullPairs *pairs) {
    const Design *a = pairs->a->design;
    const Design *b = pairs->b->design;
    for (; pairs->hull_a < a->hull_count; pairs->hull_a++, pairs->hull_b = 0) {
        const Hull *hull = &a->hulls[pairs->hull_a].hull;
        Vec3 in_world = design_to_world(a, &pairs->a->pose, hull->center);
        Vec3 center = world_to_design(b, &pairs->b->pose, in_world);
        double radius = hull->radius + pairs->margin;
        if (!path_meets_sphere(center, pairs->travel, b->mass.center, b->radius + radius)) {
            continue;
        }
        for (; pairs->hull_b < b->hull_count; pairs->hull_b++) {
            if (!sphere_misses_hull(center, pairs->travel, radius, &b->hulls[pairs->hull_b].hull)) {
                return true;
            }
        }
    }
    return false;
}

bool contacts_possible(const Body *a, const Body *b, double seconds) {
    Vec3 travel = vec3_scale(vec3_sub(a->velocity, b->velocity), seconds);
    double reach = a->design->radius + b->design->radius + MARGIN_METRES;
    if (!path_meets_sphere(a->pose.position, travel, b->pose.position, reach)) {
        return false;
    }
    HullPairs pairs = {.a = a,
                       .b = b,
                       .travel = quat_unrotate(b->pose.orientation, travel),
                       .margin = turning_travel(a, b, seconds) + MARGIN_METRES};
    return seek_pair(&pairs);
}

/* Hulls that touch exactly give a zero normal, on which ODE's step aborts. */
static bool is_sound(const dContactGeom *geom) {
    return fabs(vec3_length(vec3_from_ode(geom->normal)) - 1) < 1e-3 &&
           vec3_is_finite(vec3_from_ode(geom->pos)) && isfinite(geom->depth) && geom->depth >= 0;
}

static Vec3 velocity_at(const Body *body, Vec3 point) {
    return vec3_add(body->velocity, vec3_cross(body->spin, vec3_sub(point, body->pose.position)));
}

static double closing_speed(const dContactGeom *geom, const Body *a, const Body *b) {
    Vec3 point = vec3_from_ode(geom->pos);
    return vec3_dot(vec3_sub(velocity_at(b, point), velocity_at(a, point)),
                    vec3_from_ode(geom->normal));
}

static void keep_deepest(Contacts *contacts, const Contact *contact) {
    if (contacts->count < MAX_CONTACTS) {
        contacts->items[contacts->count++] = *contact;
        return;
    }
    Contact *shallowest = contacts->items;
    for (size_t i = 1; i < MAX_CONTACTS; i++) {
        if (contacts->items[i].geom.depth < shallowest->geom.depth) {
            shallowest = &contacts->items[i];
        }
    }
    if (contact->geom.depth > shallowest->geom.depth) {
        *shallowest = *contact;
    }
}

void contacts_find(Shapes *shapes, const Body *a, const Body *b, Contacts *contacts) {
    contacts->count = 0;
    for (HullPairs pairs = {.a = a, .b = b}; seek_pair(&pairs); pairs.hull_b++) {
        dGeomID first = shapes_pose(shapes, a, pairs.hull_a, 0);
        dGeomID second = shapes_pose(shapes, b, pairs.hull_b, 1);
        dContactGeom geom;
        if (dCollide(first, second, 1, &geom, sizeof geom) && is_sound(&geom)) {
            Contact contact = {
                .geom = geom,
                .parts = {a->design->hulls[pairs.hull_a].part, b->design->hulls[pairs.hull_b].part},
                .closing = closing_speed(&geom, a, b)};
            keep_deepest(contacts, &contact);
        }
    }
}

/* An impulse does its work at the mean of the speeds before and after it. */
Blow contact_blow(const Contact *contact, const Body *a, const Body *b, double seconds) {
    Vec3 normal = vec3_from_ode(contact->geom.normal);
    double impulse = vec3_dot(vec3_from_ode(contact->feedback.f1), normal) * seconds;
    double mean = (contact->closing + closing_speed(&contact->geom, a, b)) / 2;
    return (Blow){.bodies = {a, b},
                  .parts = {contact->parts[0], contact->parts[1]},
                  .point = vec3_from_ode(contact->geom.pos),
                  .speed = contact->closing,
                  .energy = impulse * mean};
}
