#include "common/content/blueprint_limits.h"

#include <string.h>

#include "common/content/assembly.h"
#include "common/content/catalog.h"
#include "common/content/design_limits.h"
#include "common/content/placement.h"
#include "common/text.h"

/* Bytes of a design's text: its labels and materials, a part's price and punctuation, and a
 * part's place. */
enum { HEAD_ROOM = 4096, PRICE_ROOM = 40, PLACE_ROOM = 128 };

typedef struct {
    PartTotals sum;
    size_t text_size;
    size_t steps; /* of loading */
    double farthest;
} Totals;

static void count_part(const PlacedPart *placed, Totals *totals) {
    const Part *part = placed->part;
    totals->steps += 4 * totals->sum.hulls * part->hull_count;
    totals->text_size += strlen(part->id) + PLACE_ROOM;
    part_totals_add(&totals->sum, part);
    for (int axis = 0; axis < 3; axis++) {
        totals->farthest = fmax(totals->farthest, fabs(vec3_get(placed->at, axis)));
    }
}

static bool is_first_of_kind(const BlueprintFit *fit, size_t index) {
    const Part *part = fit->parts.items[index].placed.part;
    for (size_t i = index; i-- > 0;) {
        const Part *other = fit->parts.items[i].placed.part;
        if (other == part || (part->recipe && other->recipe && text_equal(part->id, other->id) &&
                              text_equal(part->recipe, other->recipe))) {
            return false;
        }
    }
    return true;
}

static void count_kind(const Part *part, Totals *totals) {
    PartBurden burden = part_burden(part);
    totals->text_size += strlen(part->id) + burden.text_size + PRICE_ROOM;
    totals->steps += burden.steps;
}

static Totals add_up(const BlueprintFit *fit) {
    Totals totals = {.text_size = HEAD_ROOM};
    for (size_t i = 0; i < fit->parts.count; i++) {
        count_part(&fit->parts.items[i].placed, &totals);
        if (is_first_of_kind(fit, i)) {
            count_kind(fit->parts.items[i].placed.part, &totals);
        }
    }
    for (size_t i = 0; i < fit->contacts.count; i++) {
        totals.steps += fit->contacts.items[i].steps;
    }
    totals.steps += totals.sum.points * STEPS_A_POINT + totals.text_size * STEPS_A_BYTE +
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
           (totals.text_size <= DESIGN_MAX_TEXT_SIZE ||
            error_set(excess, "Over the limit of %d KiB: use fewer kinds of part",
                      DESIGN_MAX_TEXT_SIZE / 1024)) &&
           (totals.steps <= DESIGN_MAX_STEPS ||
            error_set(excess,
                      "Too intricate to load: use simpler parts, or fewer kinds of your own"));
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
