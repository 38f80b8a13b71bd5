#include "client/scene/cockpit.h"

#include "client/scene/convex.h"
#include "common/memory.h"

/* In the radii of the canopy, or of a cockpit that has none. */
static const double STEP_UP = 0.015, HEADROOM = 0.05;
static const double seats[] = {-0.3, 0, 0.3}; /* ahead of its middle, the best first */

/* The middle of the picture, where the sights are. */
static const Vec3 sight_lines[] = {
    {0, 0, -1}, {0, -0.16, -1}, {0, 0.12, -1}, {-0.15, 0, -1}, {0.15, 0, -1}};

static bool piece_blocks(const ModelPiece *piece, Vec3 eye, Vec3 line) {
    Crossing crossing = convex_crossing(&piece->hull, eye, line);
    bool is_ahead = crossing.enter < crossing.leave && crossing.leave > 0;
    return is_ahead && (piece->finish.surface != SURFACE_GLASS || crossing.enter > 0);
}

static bool is_blocked(const Design *design, Vec3 eye, Vec3 line) {
    for (size_t i = 0; i < design->part_count; i++) {
        const PlacedPart *placed = &design->parts[i];
        Mat3 into_part = mat3_transpose(&placed->basis);
        Vec3 from = mat3_apply(&into_part, vec3_sub(eye, placed->at));
        Vec3 along = mat3_apply(&into_part, line);
        for (size_t j = 0; j < placed->part->model_count; j++) {
            if (piece_blocks(&placed->part->model[j], from, along)) {
                return true;
            }
        }
    }
    return false;
}

static bool has_a_view(const Design *design, Vec3 eye) {
    for (size_t i = 0; i < COUNT_OF(sight_lines); i++) {
        if (is_blocked(design, eye, sight_lines[i])) {
            return false;
        }
    }
    return true;
}

/* The widest piece of glass, or NULL. */
static const Hull *canopy_of(const Part *part) {
    const Hull *canopy = NULL;
    for (size_t i = 0; i < part->model_count; i++) {
        const ModelPiece *piece = &part->model[i];
        if (piece->finish.surface == SURFACE_GLASS &&
            (!canopy || piece->hull.radius > canopy->radius)) {
            canopy = &piece->hull;
        }
    }
    return canopy;
}

/* Rises from the seat until both the eye and a little below it have a view. The steps lengthen, so
 * that even a vast hull is soon cleared. */
static Vec3 rise(const Design *design, Vec3 seat, double size) {
    double lift = 0;
    while (lift < 4 * design->radius &&
           !(has_a_view(design, vec3_add_scaled(seat, VEC3_UP, lift)) &&
             has_a_view(design, vec3_add_scaled(seat, VEC3_UP, lift - HEADROOM * size)))) {
        lift += STEP_UP * (size + 4 * lift);
    }
    return vec3_add_scaled(seat, VEC3_UP, lift);
}

static bool is_under(const Hull *canopy, const PlacedPart *cockpit, Vec3 eye) {
    Mat3 into_part = mat3_transpose(&cockpit->basis);
    Crossing crossing =
        convex_crossing(canopy, mat3_apply(&into_part, vec3_sub(eye, cockpit->at)), VEC3_UP);
    return crossing.enter == 0 && crossing.leave > 0;
}

Vec3 cockpit_eye(const Design *whole) {
    const PlacedPart *cockpit = &whole->parts[whole->root];
    const Hull *canopy = canopy_of(cockpit->part);
    if (!canopy) {
        return rise(whole, cockpit->center, cockpit->radius);
    }
    Vec3 middle = vec3_add(mat3_apply(&cockpit->basis, canopy->center), cockpit->at);
    for (size_t i = 0; i < COUNT_OF(seats); i++) {
        Vec3 seat = vec3_add_scaled(middle, VEC3_NOSE, seats[i] * canopy->radius);
        Vec3 eye = rise(whole, seat, canopy->radius);
        if (is_under(canopy, cockpit, eye)) {
            return eye;
        }
    }
    return rise(whole, middle, canopy->radius);
}
