#include "server/physics/encounters.h"

#include "server/physics/geometry.h"

/* Of relative travel in a sub-step. ODE gives two hulls one contact, so a blow takes several
 * sub-steps to stop a body, which must not sink through a thin part meanwhile. */
#define APPROACH_METRES 0.5
#define TOUCHING_METRES 0.1
#define MAX_SUBSTEPS 1024

void encounters_init(Encounters *encounters) {
    *encounters = (Encounters){.stepper = stepper_create()};
}

void encounters_free(Encounters *encounters) {
    stepper_destroy(encounters->stepper);
    shapes_free(&encounters->shapes);
    free(encounters->pairs.items);
    free(encounters->parents.items);
    free(encounters->is_paired.items);
    free(encounters->ids.items);
    free(encounters->members.items);
    free(encounters->contacts.items);
    free(encounters->blows.items);
}

void encounters_begin(Encounters *encounters, Body *bodies, size_t count) {
    encounters->bodies = bodies;
    encounters->pairs.count = 0;
    encounters->blows.count = 0;
    ARRAY_RESERVE(encounters->parents, count);
    ARRAY_RESERVE(encounters->is_paired, count);
    ARRAY_RESERVE(encounters->ids, count);
    for (uint32_t i = 0; i < count; i++) {
        encounters->parents.items[i] = i;
        encounters->is_paired.items[i] = false;
        encounters->ids.items[i] = NULL;
    }
    shapes_age(&encounters->shapes);
}

static uint32_t index_of(const Encounters *encounters, const Body *body) {
    return (uint32_t)(body - encounters->bodies);
}

static uint32_t group_of(Encounters *encounters, const Body *body) {
    uint32_t *parents = encounters->parents.items;
    uint32_t at = index_of(encounters, body);
    while (parents[at] != at) {
        parents[at] = parents[parents[at]];
        at = parents[at];
    }
    return at;
}

void encounters_consider(Encounters *encounters, Body *a, Body *b, double seconds) {
    bool swap = a->fixed || (!b->fixed && body_compare(a, b) > 0);
    Pair pair = {.a = swap ? b : a, .b = swap ? a : b};
    if (!contacts_possible(pair.a, pair.b, seconds)) {
        return;
    }
    ARRAY_PUSH(encounters->pairs, pair);
    if (!pair.b->fixed) {
        uint32_t group = group_of(encounters, pair.a);
        encounters->parents.items[group] = group_of(encounters, pair.b);
    }
}

static int compare_pairs(const void *left, const void *right) {
    const Pair *x = left;
    const Pair *y = right;
    if (x->group != y->group) {
        return COMPARE(x->group, y->group);
    }
    return x->a != y->a ? body_compare(x->a, y->a) : body_compare(x->b, y->b);
}

static void enrol(Encounters *encounters, Body *body) {
    bool *is_paired = &encounters->is_paired.items[index_of(encounters, body)];
    if (!body->fixed && !*is_paired) {
        *is_paired = true;
        ARRAY_PUSH(encounters->members, body);
    }
}

/* Finds the pairs' contacts, and returns how long a sub-step may last from here. */
static double look(Encounters *encounters, const Pair *pairs, size_t count) {
    double longest = INFINITY;
    ARRAY_RESERVE(encounters->contacts, count);
    for (size_t i = 0; i < count; i++) {
        Contacts *contacts = &encounters->contacts.items[i];
        contacts_find(&encounters->shapes, pairs[i].a, pairs[i].b, contacts);
        double speed = contacts_relative_travel(pairs[i].a, pairs[i].b, 1);
        longest = fmin(longest, (contacts->count ? TOUCHING_METRES : APPROACH_METRES) / speed);
    }
    return longest;
}

/* What two parts do to each other over all the sub-steps is one blow. */
static void add_blow(Encounters *encounters, const Blow *blow) {
    for (size_t i = encounters->first_blow; i < encounters->blows.count; i++) {
        Blow *known = &encounters->blows.items[i];
        if (known->bodies[0] == blow->bodies[0] && known->bodies[1] == blow->bodies[1] &&
            known->parts[0] == blow->parts[0] && known->parts[1] == blow->parts[1]) {
            known->speed = fmax(known->speed, blow->speed);
            known->energy += blow->energy;
            return;
        }
    }
    ARRAY_PUSH(encounters->blows, *blow);
}

static void note_blows(Encounters *encounters, const Pair *pair, const Contacts *contacts,
                       double seconds) {
    for (size_t i = 0; i < contacts->count; i++) {
        Blow blow = contact_blow(&contacts->items[i], pair->a, pair->b, seconds);
        if (blow.energy > 0) {
            add_blow(encounters, &blow);
        }
    }
}

static void substep(Encounters *encounters, const Pair *pairs, size_t count, double seconds) {
    dBodyID *ids = encounters->ids.items;
    stepper_begin(encounters->stepper, seconds);
    for (size_t i = 0; i < encounters->members.count; i++) {
        Body *body = encounters->members.items[i];
        ids[index_of(encounters, body)] = stepper_add(encounters->stepper, body);
    }
    for (size_t i = 0; i < count; i++) {
        stepper_join(encounters->stepper, ids[index_of(encounters, pairs[i].a)],
                     ids[index_of(encounters, pairs[i].b)], &encounters->contacts.items[i]);
    }
    stepper_end(encounters->stepper);
    for (size_t i = 0; i < count; i++) {
        note_blows(encounters, &pairs[i], &encounters->contacts.items[i], seconds);
    }
}

static void step_group(Encounters *encounters, const Pair *pairs, size_t count, double seconds) {
    encounters->members.count = 0;
    encounters->first_blow = encounters->blows.count;
    for (size_t i = 0; i < count; i++) {
        enrol(encounters, pairs[i].a);
        enrol(encounters, pairs[i].b);
    }
    double slice = seconds / MAX_SUBSTEPS;
    for (int left = MAX_SUBSTEPS; left > 0;) {
        int slices = (int)clamp(look(encounters, pairs, count) / slice, 1, left);
        substep(encounters, pairs, count, slices * slice);
        left -= slices;
    }
}

void encounters_step(Encounters *encounters, double seconds) {
    Pair *pairs = encounters->pairs.items;
    size_t count = encounters->pairs.count;
    for (size_t i = 0; i < count; i++) {
        pairs[i].group = group_of(encounters, pairs[i].a);
    }
    ARRAY_SORT(encounters->pairs, compare_pairs);
    for (size_t first = 0, end = 0; first < count; first = end) {
        while (end < count && pairs[end].group == pairs[first].group) {
            end++;
        }
        step_group(encounters, pairs + first, end - first, seconds);
    }
}
