#include "wrecking.h"

#include "common/text.h"
#include "testing.h"

static const Design *variants[MAX_PARTS];
static size_t variant_count;
static double conditions[8][MAX_PARTS];

size_t wrecking_part(const Design *design, const char *id) {
    size_t found = SIZE_MAX;
    for (size_t i = 0; i < design->part_count; i++) {
        const PlacedPart *placed = &design->parts[i];
        if (text_equal(placed->part->id, id) &&
            (found == SIZE_MAX || placed->center.x < design->parts[found].center.x)) {
            found = i;
        }
    }
    assert_true(found != SIZE_MAX);
    return found;
}

double *wrecking_conditions(ReplicaEntity *entity) {
    assert_true(entity->key < COUNT_OF(conditions));
    double *list = conditions[entity->key];
    for (size_t i = 0; i < MAX_PARTS; i++) {
        list[i] = 10;
    }
    fake_field(entity, "parts.condition")->numbers = list;
    fake_field(entity, "parts.condition")->count = entity->design->part_count;
    return list;
}

void wrecking_break_off(ReplicaEntity *entity, size_t part) {
    Variation variation;
    design_variation(entity->design, &variation);
    variation.lost[part] = true;
    const Design *variant = design_vary(entity->design, &variation);
    variants[variant_count++] = variant;
    entity->motion =
        motion_at(&entity->motion, vec3_sub(variant->mass.center, entity->design->mass.center));
    entity->design = variant;
    conditions[entity->key][part] = 0;
}

int wrecking_stop(void **state) {
    while (variant_count > 0) {
        design_release(variants[--variant_count]);
    }
    return rig_stop(state);
}
