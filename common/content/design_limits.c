#include "common/content/design_limits.h"

void part_totals_add(PartTotals *totals, const Part *part) {
    totals->hulls += part->hull_count;
    totals->thrusters += part->thruster_count;
    totals->guns += part->gun_count;
    for (size_t i = 0; i < part->hull_count; i++) {
        totals->points += part->hulls[i].point_count;
    }
    for (size_t i = 0; i < part->model_count; i++) {
        totals->points += part->model[i].hull.point_count;
    }
}
