#include "common/content/blueprint_fit.h"

#include "common/content/blueprint_limits.h"
#include "common/content/fit.h"
#include "common/content/groups.h"

static bool vec3_same(Vec3 a, Vec3 b) {
    return a.x == b.x && a.y == b.y && a.z == b.z;
}

static bool same_place(const PlacedPart *a, const PlacedPart *b) {
    return a->part == b->part && vec3_same(a->at, b->at) &&
           vec3_same(a->basis.row[0], b->basis.row[0]) &&
           vec3_same(a->basis.row[1], b->basis.row[1]) &&
           vec3_same(a->basis.row[2], b->basis.row[2]);
}

static void widen_box(FittedPart *part, const Hull *hull) {
    for (size_t i = 0; i < hull->point_count; i++) {
        Vec3 at = hull->points[i];
        Vec3 low = part->low;
        Vec3 high = part->high;
        part->low = vec3_of(fmin(low.x, at.x), fmin(low.y, at.y), fmin(low.z, at.z));
        part->high = vec3_of(fmax(high.x, at.x), fmax(high.y, at.y), fmax(high.z, at.z));
    }
}

static FittedPart fitted_part(const PlacedPart *placed) {
    const Part *part = part_retain(placed->part);
    FittedPart fitted = {.placed = *placed,
                         .hulls = memory_new(part->hull_count, sizeof(Hull)),
                         .low = {INFINITY, INFINITY, INFINITY},
                         .high = {-INFINITY, -INFINITY, -INFINITY},
                         .radius = part_radius(part)};
    for (size_t i = 0; i < part->hull_count; i++) {
        fitted.hulls[i] = hull_placed(&part->hulls[i], &placed->basis, placed->at);
        widen_box(&fitted, &fitted.hulls[i]);
    }
    return fitted;
}

static void free_part(FittedPart *part) {
    for (size_t i = 0; i < part->placed.part->hull_count; i++) {
        hull_free(&part->hulls[i]);
    }
    free(part->hulls);
    part_release(part->placed.part);
}

static size_t find_place(const BlueprintFit *fit, size_t from, const PlacedPart *placed) {
    for (size_t i = from; i < fit->parts.count; i++) {
        if (same_place(&fit->parts.items[i].placed, placed)) {
            return i;
        }
    }
    return NO_PART;
}

/* Moves what still holds from `old` to `fit`, and marks the parts that are new. Parts are kept only
 * in their order, since a pair is always tried with the earlier first, as a design's are. */
static void keep_unchanged(BlueprintFit *fit, BlueprintFit *old, const Blueprint *blueprint,
                           bool *is_new) {
    size_t *numbers = memory_new(old->parts.count, sizeof *numbers); /* from 1, in `fit` */
    for (size_t i = 0, next = 0; i < blueprint->parts.count; i++) {
        const PlacedPart *placed = &blueprint->parts.items[i];
        size_t found = find_place(old, next, placed);
        is_new[i] = found == NO_PART;
        ARRAY_PUSH(fit->parts, is_new[i] ? fitted_part(placed) : old->parts.items[found]);
        fit->parts.items[i].placed = *placed;
        if (!is_new[i]) {
            numbers[found] = i + 1;
            next = found + 1;
        }
    }
    for (size_t i = 0; i < old->contacts.count; i++) {
        PartContact contact = old->contacts.items[i];
        if (numbers[contact.earlier] && numbers[contact.later]) {
            contact.earlier = numbers[contact.earlier] - 1;
            contact.later = numbers[contact.later] - 1;
            ARRAY_PUSH(fit->contacts, contact);
        }
    }
    for (size_t i = 0; i < old->parts.count; i++) {
        if (!numbers[i]) {
            free_part(&old->parts.items[i]);
        }
    }
    free(numbers);
    free(old->parts.items);
    free(old->contacts.items);
}

static void try_hulls(PartContact *contact, const Hull *earlier, const Hull *later) {
    size_t steps = 0;
    contact->overlap = contact->overlap || hulls_overlap(earlier, later, FIT_REACH, &steps);
    /* A part that is sunk into another is not also called loose. */
    contact->joined = contact->joined || contact->overlap || hulls_joined(earlier, later, &steps);
    contact->steps += steps;
}

static void try_pair(BlueprintFit *fit, size_t earlier, size_t later) {
    const FittedPart *a = &fit->parts.items[earlier];
    const FittedPart *b = &fit->parts.items[later];
    PartContact contact = {.earlier = earlier, .later = later};
    for (size_t j = 0; j < b->placed.part->hull_count; j++) {
        for (size_t i = 0; i < a->placed.part->hull_count; i++) {
            if (hulls_near(&a->hulls[i], &b->hulls[j])) {
                try_hulls(&contact, &a->hulls[i], &b->hulls[j]);
            }
        }
    }
    if (contact.steps > 0) {
        ARRAY_PUSH(fit->contacts, contact);
    }
}

static void try_new_parts(BlueprintFit *fit, const bool *is_new) {
    for (size_t i = 0; i < fit->parts.count; i++) {
        for (size_t other = 0; is_new[i] && other < fit->parts.count; other++) {
            if (other < i) {
                try_pair(fit, other, i);
            } else if (!is_new[other]) {
                try_pair(fit, i, other);
            }
        }
    }
}

/* Each part's group, for the caller to free. Parts marked in `gone`, if any, hold nothing. */
static size_t *find_groups(const BlueprintFit *fit, const bool *gone) {
    size_t *links = memory_new(fit->parts.count, sizeof *links);
    for (size_t i = 0; i < fit->parts.count; i++) {
        links[i] = i;
    }
    for (size_t i = 0; i < fit->contacts.count; i++) {
        const PartContact *contact = &fit->contacts.items[i];
        if (contact->joined && !(gone && (gone[contact->earlier] || gone[contact->later]))) {
            group_join(links, contact->earlier, contact->later);
        }
    }
    for (size_t i = 0; i < fit->parts.count; i++) {
        links[i] = group_first(links, i);
    }
    return links;
}

static void find_root(BlueprintFit *fit) {
    for (size_t i = 0; i < fit->parts.count && !fit->has_cockpit; i++) {
        fit->has_cockpit = fit->parts.items[i].placed.part->cockpit;
        fit->root = fit->has_cockpit ? i : 0;
    }
}

static void mark_faults(BlueprintFit *fit) {
    FittedPart *parts = fit->parts.items;
    size_t *groups = find_groups(fit, NULL);
    for (size_t i = 0; i < fit->parts.count; i++) {
        parts[i].overlaps = NO_PART;
        parts[i].group = groups[i];
        parts[i].is_loose = groups[i] != groups[fit->root];
        fit->loose_count += parts[i].is_loose;
    }
    free(groups);
    for (size_t i = 0; i < fit->contacts.count; i++) {
        const PartContact *contact = &fit->contacts.items[i];
        if (contact->overlap) {
            parts[contact->earlier].overlaps = contact->later;
            parts[contact->later].overlaps = contact->earlier;
        }
    }
    for (size_t i = 0; i < fit->parts.count; i++) {
        fit->overlapping_count += parts[i].overlaps != NO_PART;
    }
}

void blueprint_fit_follow(BlueprintFit *fit, const Blueprint *blueprint) {
    BlueprintFit old = *fit;
    *fit = (BlueprintFit){0};
    bool *is_new = memory_new(blueprint->parts.count, sizeof *is_new);
    keep_unchanged(fit, &old, blueprint, is_new);
    try_new_parts(fit, is_new);
    free(is_new);
    find_root(fit);
    mark_faults(fit);
    blueprint_check_limits(blueprint, fit, &fit->excess);
}

void blueprint_fit_free(BlueprintFit *fit) {
    for (size_t i = 0; i < fit->parts.count; i++) {
        free_part(&fit->parts.items[i]);
    }
    free(fit->parts.items);
    free(fit->contacts.items);
    *fit = (BlueprintFit){0};
}

bool blueprint_fit_is_sound(const BlueprintFit *fit) {
    return fit->has_cockpit && fit->loose_count == 0 && fit->overlapping_count == 0 &&
           !fit->excess.message[0];
}

void blueprint_fit_mark_dependants(const BlueprintFit *fit, bool *marked) {
    size_t *groups = find_groups(fit, marked);
    for (size_t i = 0; i < fit->parts.count; i++) {
        marked[i] |= !fit->parts.items[i].is_loose && groups[i] != groups[fit->root];
    }
    free(groups);
}
