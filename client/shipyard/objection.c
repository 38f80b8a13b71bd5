#include "client/shipyard/objection.h"

#include "common/text.h"

bool trial_holds(const Holding *holding, size_t part) {
    size_t source = holding->sources.items[part];
    return source == NO_PART || holding->lifted[source];
}

static bool is_twin(const Yard *yard, size_t part) {
    const Holding *holding = &yard->holding;
    size_t source = holding->sources.items[part];
    return (source == NO_PART ? part - yard->ship.parts.count : holding->slots[source]) >=
           holding->own_count;
}

/* A ship that is over a limit already may still be worked on. */
static bool check_limits(Yard *yard) {
    Holding *holding = &yard->holding;
    const char *excess = holding->fit.excess.message;
    bool is_old = text_equal(excess, yard->fit.excess.message);
    return !excess[0] || is_old || error_set(&holding->objection, "%s", excess);
}

static bool check_room(Yard *yard, bool of_twins) {
    Holding *holding = &yard->holding;
    for (size_t i = 0; i < holding->fit.parts.count; i++) {
        size_t other = holding->fit.parts.items[i].overlaps;
        if (other == NO_PART || !trial_holds(holding, i) || is_twin(yard, i) != of_twins) {
            continue;
        }
        const char *name = holding->fit.parts.items[other].placed.part->name;
        holding->blocker = other;
        if (trial_holds(holding, other) && is_twin(yard, other) != of_twins) {
            return error_set(&holding->objection, "Overlaps its mirror twin. M turns symmetry off");
        }
        return of_twins ? error_set(&holding->objection,
                                    "Its twin overlaps %s. M turns symmetry off", name)
                        : error_set(&holding->objection, "Overlaps %s", name);
    }
    return true;
}

static bool check_joined(Yard *yard, bool of_twins) {
    Holding *holding = &yard->holding;
    const FittedPart *parts = holding->fit.parts.items;
    size_t count = holding->fit.parts.count;
    bool *is_anchored = memory_new(count + 1, sizeof *is_anchored); /* by group */
    is_anchored[0] = yard->hand.parts.count == count;
    for (size_t i = 0; i < count; i++) {
        is_anchored[parts[i].group] |= !trial_holds(holding, i);
    }
    size_t adrift = 0;
    for (size_t i = 0; i < count; i++) {
        adrift += !is_anchored[parts[i].group] && is_twin(yard, i) == of_twins;
    }
    free(is_anchored);
    if (adrift == 0) {
        return true;
    }
    if (of_twins) {
        return error_set(&holding->objection,
                         "Its twin touches no flat face. M turns symmetry off");
    }
    return error_set(&holding->objection, adrift < holding->own_count
                                              ? "Some of these parts touch no flat face"
                                              : "Touches no flat face");
}

static bool check_none_stranded(Yard *yard) {
    Holding *holding = &yard->holding;
    bool strands = holding->is_move && holding->fit.loose_count > yard->fit.loose_count;
    for (size_t i = 0; strands && i < holding->fit.parts.count; i++) {
        const FittedPart *part = &holding->fit.parts.items[i];
        if (part->is_loose && !yard->fit.parts.items[holding->sources.items[i]].is_loose) {
            holding->blocker = i;
            return error_set(&holding->objection, "Would leave %s loose", part->placed.part->name);
        }
    }
    return true;
}

bool objection_find(Yard *yard) {
    Holding *holding = &yard->holding;
    holding->objection.message[0] = '\0';
    holding->blocker = NO_PART;
    blueprint_fit_follow(&holding->fit, &yard->trial);
    if (holding->is_adrift) {
        return !error_set(&holding->objection, "Point at a face of the ship");
    }
    return !(check_limits(yard) && check_room(yard, false) && check_joined(yard, false) &&
             check_room(yard, true) && check_joined(yard, true) && check_none_stranded(yard));
}
