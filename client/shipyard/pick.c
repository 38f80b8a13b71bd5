#include "client/shipyard/pick.h"

#include "client/scene/convex.h"

static bool passes_near(const FittedPart *part, Ray ray) {
    Vec3 toward = vec3_sub(part->placed.center, ray.origin);
    return vec3_length(vec3_cross(toward, ray.direction)) <= part->radius;
}

/* Infinite if the ray misses, or starts inside. */
static double distance_to(const Hull *hull, Ray ray) {
    Crossing crossing = convex_crossing(hull, ray.origin, ray.direction);
    return crossing.enter > 0 && crossing.enter < crossing.leave ? crossing.enter : INFINITY;
}

FaceHit pick_face(const BlueprintFit *fit, const bool *ignored, Ray ray) {
    FaceHit hit = {.part = NO_PART};
    double nearest = INFINITY;
    for (size_t i = 0; i < fit->parts.count; i++) {
        const FittedPart *part = &fit->parts.items[i];
        if (ignored[i] || !passes_near(part, ray)) {
            continue;
        }
        for (size_t j = 0; j < part->placed.part->hull_count; j++) {
            double distance = distance_to(&part->hulls[j], ray);
            if (distance < nearest) {
                nearest = distance;
                Vec3 point = vec3_add_scaled(ray.origin, ray.direction, distance);
                hit = (FaceHit){i, &part->hulls[j], convex_facing(&part->hulls[j], point), point};
            }
        }
    }
    return hit;
}

static double distance_to_part(const PlacedPart *placed, Ray ray) {
    const Part *part = placed->part;
    Mat3 back = mat3_transpose(&placed->basis);
    Ray own = {mat3_apply(&back, vec3_sub(ray.origin, placed->at)),
               mat3_apply(&back, ray.direction)};
    double nearest = INFINITY;
    for (size_t i = 0; i < part->hull_count; i++) {
        nearest = fmin(nearest, distance_to(&part->hulls[i], own));
    }
    for (size_t i = 0; i < part->model_count; i++) {
        nearest = fmin(nearest, distance_to(&part->model[i].hull, own));
    }
    return nearest;
}

size_t pick_part(const BlueprintFit *fit, Ray ray) {
    size_t found = NO_PART;
    double nearest = INFINITY;
    for (size_t i = 0; i < fit->parts.count; i++) {
        const FittedPart *part = &fit->parts.items[i];
        double distance = passes_near(part, ray) ? distance_to_part(&part->placed, ray) : INFINITY;
        if (distance < nearest) {
            nearest = distance;
            found = i;
        }
    }
    return found;
}
