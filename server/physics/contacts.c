#include "server/physics/contacts.h"

#include "server/physics/gaps.h"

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

typedef struct {
    Shapes *shapes;
    const Body *a, *b;
    size_t tests_left;
    Contacts *contacts;
} Finder;

static bool collide(void *context, size_t hull_a, size_t hull_b) {
    Finder *finder = context;
    const Body *a = finder->a;
    const Body *b = finder->b;
    dGeomID first = shapes_pose(finder->shapes, a, hull_a, 0);
    dGeomID second = shapes_pose(finder->shapes, b, hull_b, 1);
    dContactGeom geom;
    if (dCollide(first, second, 1, &geom, sizeof geom) && is_sound(&geom)) {
        Contact contact = {.geom = geom,
                           .parts = {a->design->hulls[hull_a].part, b->design->hulls[hull_b].part},
                           .closing = closing_speed(&geom, a, b)};
        keep_deepest(finder->contacts, &contact);
    }
    return --finder->tests_left > 0;
}

double contacts_find(Shapes *shapes, const Body *a, const Body *b, double seconds,
                     size_t most_tests, Contacts *contacts) {
    contacts->count = 0;
    return gaps_survey(a, b, seconds, collide, &(Finder){shapes, a, b, most_tests, contacts});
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
