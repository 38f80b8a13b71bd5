#include "server/net/ship_limits.h"

static double size_of(const Design *design) {
    Vec3 low = design->hulls[0].hull.points[0];
    Vec3 high = low;
    design_widen_box(design, &low, &high);
    Vec3 sides = vec3_sub(high, low);
    return fmax(sides.x, fmax(sides.y, sides.z));
}

static double cost_of(const Design *design) {
    double cost = 0;
    for (size_t i = 0; i < design->part_count; i++) {
        cost += design->parts[i].part->price;
    }
    return cost;
}

/* Figures are rounded up as they are shown, so that none seems to be within its limit. */
bool ship_limits_check(const ShipLimits *limits, const Design *design, Error *error) {
    const double slack = 1e-6;
    double size = ceil(size_of(design) * 10 - slack) / 10;
    double cost = ceil(cost_of(design) - slack);
    if (limits->parts && design->part_count > (size_t)limits->parts) {
        return error_set(error, "it has %zu parts, and the limit here is %d", design->part_count,
                         limits->parts);
    }
    if (limits->size > 0 && size > limits->size) {
        return error_set(error, "its size is %.1f m, and the limit here is %.15g m", size,
                         limits->size);
    }
    if (limits->cost > 0 && cost > limits->cost) {
        return error_set(error, "it costs %.0f credits, and the limit here is %.15g", cost,
                         limits->cost);
    }
    return true;
}
