#include "common/presentation/axis_shape.h"

#include "common/math3d.h"

static double travel_from_rest(const AxisShape *shape, double position) {
    if (shape->one_way) {
        double share = clamp((position - shape->low) / (shape->high - shape->low), 0, 1);
        return shape->invert ? 1 - share : share;
    }
    double center =
        clamp(shape->center, shape->low + LEAST_RANGE / 4, shape->high - LEAST_RANGE / 4);
    double reach = position > center ? shape->high - center : center - shape->low;
    double travel = clamp((position - center) / reach, -1, 1);
    return shape->invert ? -travel : travel;
}

double axis_push(const AxisShape *shape, double position) {
    double travel = travel_from_rest(shape, position);
    double live = (fabs(travel) - shape->dead_zone) / (1 - shape->dead_zone);
    return live > 0 ? copysign(shape->strength * pow(live, shape->curve), travel) : 0;
}
