#include "common/content/blueprint_limits.h"

#include "common/content/assembly.h"
#include "common/content/budget.h"
#include "common/content/design_limits.h"
#include "common/content/placement.h"

typedef struct {
    PartTotals sum;
    size_t steps; /* of loading */
    double farthest;
} Totals;

static void count_part(const PlacedPart *placed, Totals *totals) {
    const Part *part = placed->part;
    totals->steps += 4 * totals->sum.hulls * part->hull_count;
    part_totals_add(&totals->sum, part);
    for (int axis = 0; axis < 3; axis++) {
        totals->farthest = fmax(totals->farthest, fabs(vec3_get(placed->at, axis)));
    }
}

/* The design's text is taken to be as long as it may be, since only a pack could tell. */
static Totals add_up(const BlueprintFit *fit) {
    Totals totals = {.steps = (size_t)DESIGN_MAX_TEXT_SIZE * STEPS_A_BYTE};
    for (size_t i = 0; i < fit->parts.count; i++) {
        count_part(&fit->parts.items[i].placed, &totals);
    }
    for (size_t i = 0; i < fit->contacts.count; i++) {
        totals.steps += fit->contacts.items[i].steps;
    }
    totals.steps += totals.sum.points * STEPS_A_POINT +
                    totals.sum.thrusters * totals.sum.thrusters * STEPS_A_THRUSTER_SQUARED;
    return totals;
}

static bool check_count(size_t count, size_t limit, const char *what, Error *excess) {
    return count <= limit || error_set(excess, "Over the limit of %zu %s", limit, what);
}

static bool check_totals(const BlueprintFit *fit, Error *excess) {
    Totals totals = add_up(fit);
    return check_count(fit->parts.count, MAX_PARTS, "parts", excess) &&
           check_count(totals.sum.thrusters, MAX_THRUSTERS, "thrusters", excess) &&
           check_count(totals.sum.guns, MAX_GUNS, "guns", excess) &&
           check_count(totals.sum.hulls, MAX_HULLS, "collision hulls", excess) &&
           check_count(totals.sum.points, MAX_POINTS, "points of shape", excess) &&
           (totals.farthest <= MAX_LENGTH ||
            error_set(excess, "Over the limit of %g m from the middle", MAX_LENGTH)) &&
           (totals.steps <= DESIGN_MAX_STEPS ||
            error_set(excess, "Too intricate to load: use simpler parts"));
}

static bool check_thrust(const Design *body, size_t thruster_count, Error *excess) {
    Mat3 inverse = mat3_inverse(&body->mass.inertia);
    double linear = 0;
    double angular = 0;
    for (size_t i = 0; i < thruster_count; i++) {
        const Thruster *thruster = &body->thrusters[i];
        Vec3 torque = vec3_cross(vec3_sub(thruster->at, body->mass.center), thruster->force);
        linear += vec3_length(thruster->force) / body->mass.mass;
        angular += vec3_length(mat3_apply(&inverse, torque));
    }
    return fmax(linear, angular) <= MAX_ACCELERATION ||
           error_set(excess, "Too much thrust for so light a ship");
}

static bool check_body(const Blueprint *blueprint, const BlueprintFit *fit, Error *excess) {
    Design body = {.parts = blueprint->parts.items, .part_count = blueprint->parts.count};
    size_t thruster_count = assembly_add_up(&body);
    for (size_t i = 0; i < fit->parts.count; i++) {
        const FittedPart *part = &fit->parts.items[i];
        body.radius =
            fmax(body.radius, vec3_distance(part->placed.center, body.mass.center) + part->radius);
    }
    bool ok = (body.mass.mass >= MIN_MASS || error_set(excess, "Too light to fly")) &&
              (body.mass.mass <= MAX_MASS || error_set(excess, "Too heavy to fly")) &&
              (body.radius <= MAX_RADIUS ||
               error_set(excess, "Over the limit of %g m in radius", MAX_RADIUS)) &&
              (assembly_is_stable(&body) || error_set(excess, "Too long and thin to fly")) &&
              check_thrust(&body, thruster_count, excess);
    free(body.thrusters);
    free(body.guns);
    return ok;
}

bool blueprint_check_limits(const Blueprint *blueprint, const BlueprintFit *fit, Error *excess) {
    excess->message[0] = '\0';
    return fit->parts.count == 0 ||
           (check_totals(fit, excess) && check_body(blueprint, fit, excess));
}
