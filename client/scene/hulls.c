#include "client/scene/hulls.h"

#include <ctype.h>
#include <stdio.h>
#include <string.h>

#include "common/text.h"

static const double SOUND_CONDITION = 10;
static const double WRECKAGE_WEAR = 0.45;

Motion hull_point(const ReplicaEntity *entity, Vec3 point) {
    Motion motion = replica_motion(entity);
    return motion_at(&motion, vec3_sub(point, replica_design(entity)->mass.center));
}

Motion hull_middle(const ReplicaEntity *entity) {
    return hull_point(entity, replica_design(entity)->whole->mass.center);
}

void hull_wear(const ReplicaEntity *entity, double wear[MAX_PARTS]) {
    const Design *design = replica_design(entity);
    size_t told = replica_numbers(entity, "parts.condition", wear, MAX_PARTS);
    double max = replica_number(entity, "health.max", 0);
    double overall = max > 0 ? 1 - replica_number(entity, "health.points", max) / max : 0;
    overall = design_is_intact(design) ? overall : WRECKAGE_WEAR;
    for (size_t i = 0; i < design->part_count; i++) {
        wear[i] = clamp(i < told ? 1 - wear[i] / SOUND_CONDITION : overall, 0, 1);
    }
}

const PlacedPart *hull_numbered_part(const ReplicaEntity *entity, double number) {
    const Design *design = replica_design(entity);
    if (!design || !(number >= 1 && number <= (double)design->part_count)) {
        return NULL;
    }
    const PlacedPart *part = &design->parts[(size_t)number - 1];
    return part->lost ? NULL : part;
}

const PlacedPart *hull_aimed_part(const ReplicaEntity *ship, const ReplicaEntity *target) {
    return hull_numbered_part(target, replica_number(ship, "targeting.part", 0));
}

/* "" unless the part lies to one side of those like it, along that axis. */
static const char *side_of(const Design *design, const PlacedPart *part, int axis) {
    static const char *const sides[3][2] = {
        {"left ", "right "}, {"lower ", "upper "}, {"front ", "rear "}};
    double slack = 0.02 * design->whole->radius;
    bool has_above = false;
    bool has_below = false;
    for (size_t i = 0; i < design->part_count; i++) {
        if (text_equal(design->parts[i].part->name, part->part->name)) {
            double offset = vec3_get(vec3_sub(design->parts[i].center, part->center), axis);
            has_above |= offset > slack;
            has_below |= offset < -slack;
        }
    }
    return has_above == has_below ? "" : sides[axis][has_below];
}

void hull_part_title(const Design *design, const PlacedPart *part, char title[PART_TITLE_SIZE]) {
    const char *name = part->part->name;
    snprintf(title, PART_TITLE_SIZE, "%s%s%s%s", side_of(design, part, 1), side_of(design, part, 2),
             side_of(design, part, 0), name);
    char *initial = title + strlen(title) - strlen(name);
    if (*initial && islower((unsigned char)initial[1])) { /* "RCS block" keeps its capitals */
        *initial = (char)tolower((unsigned char)*initial);
    }
    title[0] = (char)toupper((unsigned char)title[0]);
}
