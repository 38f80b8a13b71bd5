#include "server/physics/encounters.h"

#include "server/physics/drift.h"
#include "server/physics/geometry.h"

/* Of relative travel in a sub-step, beyond what is known to be free. ODE gives two hulls one
 * contact, so a blow takes several sub-steps to stop a body, which must not sink through a thin
 * part. */
#define SINKING_METRES 0.1
/* A sub-step may be this many times as long as the last. Looking less far ahead is cheaper. */
#define MOST_GROWTH 4
#define MAX_SUBSTEPS 1024
/* What bounds the cost of a heap. A group of this many pairs gets one sub-step, and one of half as
 * many gets four. In each, its pairs share the tests of hulls among them. */
enum { PAIRS_FOR_ONE_SUBSTEP = 128, MAX_HULL_TESTS = 512 };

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
                                     MAX_HULL_TESTS / count + 1, contacts);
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

static void step_group(Encounters *encounters, Pair *pairs, size_t count, double seconds) {
    encounters->members.count = 0;
    for (size_t i = 0; i < count; i++) {
        enrol(encounters, pairs[i].a);
        enrol(encounters, pairs[i].b);
    }
    double slice = seconds / MAX_SUBSTEPS;
    double fullness = (double)count / PAIRS_FOR_ONE_SUBSTEP;
    double fewest = ceil(fullness * fullness * MAX_SUBSTEPS);
    int slices = MAX_SUBSTEPS;
    for (int left = MAX_SUBSTEPS; left > 0;) {
        double most = fewest < left ? fmin(left, MOST_GROWTH * slices) : 1;
        double longest = look(encounters, pairs, count, most * slice);
        slices = (int)fmin(fmax(longest / slice + 1e-6, fewest), left);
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
