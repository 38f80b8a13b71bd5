#include "server/physics/encounters.h"

#include "common/sorting.h"
#include "server/physics/drift.h"
#include "server/physics/geometry.h"

/* Of relative travel in a sub-step, beyond what is known to be free. ODE gives two hulls one
 * contact, so a blow takes several sub-steps to stop a body, which must not sink through a thin
 * part. */
#define SINKING_METRES 0.1
/* A sub-step may be this many times as long as the last. Looking less far ahead is cheaper. */
#define MOST_GROWTH 4
#define MAX_SUBSTEPS 1024
/* What bounds the cost of a crush: the looks at a pair that a step may plan for, and the tests of
 * hulls that all pairs share in a look. */
enum { MAX_LOOKS = 2048, MAX_HULL_TESTS = 2048 };

void encounters_init(Encounters *encounters) {
    *encounters = (Encounters){.stepper = stepper_create()};
}

void encounters_free(Encounters *encounters) {
    stepper_destroy(encounters->stepper);
    shapes_free(&encounters->shapes);
    free(encounters->pairs.items);
    free(encounters->groups.items);
    free(encounters->parents.items);
    free(encounters->is_paired.items);
    free(encounters->ids.items);
    free(encounters->members.items);
    free(encounters->contacts.items);
    free(encounters->blows.items);
    free(encounters->earlier_blows.items);
}

void encounters_begin(Encounters *encounters, Body *bodies, size_t count) {
    encounters->bodies = bodies;
    encounters->pairs.count = 0;
    encounters->blows.count = 0;
    encounters->earlier_blows.count = 0;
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
    if (!gaps_may_close(pair.a, pair.b, seconds)) {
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
static double look(Encounters *encounters, const Pair *pairs, size_t count, double seconds) {
    ARRAY_RESERVE(encounters->contacts, count);
    for (size_t i = 0; i < count; i++) {
        Contacts *contacts = &encounters->contacts.items[i];
        double apart = contacts_find(&encounters->shapes, pairs[i].a, pairs[i].b, seconds,
                                     MAX_HULL_TESTS / encounters->pairs.count + 2, contacts);
        seconds =
            fmin(seconds, apart + SINKING_METRES / gaps_relative_speed(pairs[i].a, pairs[i].b));
    }
    return seconds;
}

/* What two parts do to each other over all the sub-steps is one blow. */
static void add_blow(Encounters *encounters, Pair *pair, const Blow *blow) {
    for (size_t link = pair->last_blow; link; link = encounters->earlier_blows.items[link - 1]) {
        Blow *known = &encounters->blows.items[link - 1];
        if (known->parts[0] == blow->parts[0] && known->parts[1] == blow->parts[1]) {
            known->speed = fmax(known->speed, blow->speed);
            known->energy += blow->energy;
            return;
        }
    }
    ARRAY_PUSH(encounters->blows, *blow);
    ARRAY_PUSH(encounters->earlier_blows, pair->last_blow);
    pair->last_blow = encounters->blows.count;
}

static void note_blows(Encounters *encounters, Pair *pair, const Contacts *contacts,
                       double seconds) {
    for (size_t i = 0; i < contacts->count; i++) {
        Blow blow = contact_blow(&contacts->items[i], pair->a, pair->b, seconds);
        if (blow.energy > 0) {
            add_blow(encounters, pair, &blow);
        }
    }
}

/* Hands a body to ODE for this sub-step, once. */
static dBodyID lend(Encounters *encounters, Body *body) {
    dBodyID *id = &encounters->ids.items[index_of(encounters, body)];
    if (!*id && !body->fixed) {
        *id = stepper_add(encounters->stepper, body);
    }
    return *id;
}

static void substep(Encounters *encounters, Pair *pairs, size_t count, double seconds) {
    stepper_begin(encounters->stepper, seconds);
    for (size_t i = 0; i < count; i++) {
        Contacts *contacts = &encounters->contacts.items[i];
        if (contacts->count) {
            dBodyID a = lend(encounters, pairs[i].a);
            stepper_join(encounters->stepper, a, lend(encounters, pairs[i].b), contacts);
        }
    }
    stepper_end(encounters->stepper);
    for (size_t i = 0; i < encounters->members.count; i++) {
        Body *body = encounters->members.items[i];
        dBodyID *id = &encounters->ids.items[index_of(encounters, body)];
        if (!*id) {
            drift_body(body, seconds);
        }
        *id = NULL;
    }
    for (size_t i = 0; i < count; i++) {
        note_blows(encounters, &pairs[i], &encounters->contacts.items[i], seconds);
    }
}

/* A sub-step is a whole number of slices, each a MAX_SUBSTEPS'th of the step. */
static void step_group(Encounters *encounters, const Group *group, double seconds,
                       int fewest_slices) {
    encounters->members.count = 0;
    for (size_t i = 0; i < group->count; i++) {
        enrol(encounters, group->pairs[i].a);
        enrol(encounters, group->pairs[i].b);
    }
    double slice = seconds / MAX_SUBSTEPS;
    int slices = MAX_SUBSTEPS;
    for (int left = MAX_SUBSTEPS; left > 0; left -= slices) {
        double ahead = fewest_slices < left ? fmin(left, MOST_GROWTH * slices) : 1;
        double longest = look(encounters, group->pairs, group->count, ahead * slice);
        slices = (int)fmin(fmax(longest / slice + 1e-6, fewest_slices), left);
        substep(encounters, group->pairs, group->count, slices * slice);
    }
}

static void list_groups(Encounters *encounters, double seconds) {
    Pair *pairs = encounters->pairs.items;
    for (size_t i = 0; i < encounters->pairs.count; i++) {
        pairs[i].group = group_of(encounters, pairs[i].a);
    }
    ARRAY_SORT_IN_ROOM(encounters->pairs, compare_pairs);
    pairs = encounters->pairs.items;
    encounters->groups.count = 0;
    for (size_t i = 0; i < encounters->pairs.count; i++) {
        if (i == 0 || pairs[i].group != pairs[i - 1].group) {
            ARRAY_PUSH(encounters->groups, (Group){.pairs = &pairs[i]});
        }
        Group *group = &encounters->groups.items[encounters->groups.count - 1];
        double travel = gaps_relative_speed(pairs[i].a, pairs[i].b) * seconds;
        group->substeps = fmax(group->substeps, ceil(travel / SINKING_METRES));
        group->count++;
    }
}

/* The most sub-steps that each group may take, for all to stay within MAX_LOOKS. Slow groups ask
 * for few, so however many bodies lie at rest against each other, they take little from the fast.
 */
static int substeps_allowed(const Encounters *encounters) {
    int allowed = MAX_SUBSTEPS;
    for (; allowed > 1; allowed /= 2) {
        double extra_looks = 0; /* whole numbers, so their order does not matter */
        for (size_t i = 0; i < encounters->groups.count; i++) {
            const Group *group = &encounters->groups.items[i];
            extra_looks += (double)group->count * (clamp(group->substeps, 1, allowed) - 1);
        }
        if (extra_looks <= MAX_LOOKS) {
            break;
        }
    }
    return allowed;
}

void encounters_step(Encounters *encounters, double seconds) {
    list_groups(encounters, seconds);
    int fewest_slices = MAX_SUBSTEPS / substeps_allowed(encounters);
    for (size_t i = 0; i < encounters->groups.count; i++) {
        step_group(encounters, &encounters->groups.items[i], seconds, fewest_slices);
    }
}
