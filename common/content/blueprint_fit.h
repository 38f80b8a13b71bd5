/* What keeps a blueprint from being a ship, part by part, by the rules that designs are held to. */
#pragma once

#include "common/content/blueprint.h"
#include "common/error.h"

#define NO_PART SIZE_MAX

typedef struct {
    PlacedPart placed; /* retains its part */
    Hull *hulls;       /* the part's, in the ship's axes */
    Vec3 low, high;    /* of a box round them */
    double radius;     /* as part_radius gives it */
    size_t overlaps;   /* a part that it overlaps, or NO_PART */
    size_t group;      /* the first of the parts that it holds together with */
    bool is_loose;     /* not joined to the root */
} FittedPart;

/* Two parts that are near enough to have been tried against each other. */
typedef struct {
    size_t earlier, later;
    bool overlap, joined;
    size_t steps; /* that loading the ship spends on them */
} PartContact;

/* All zeros is the fit of an empty blueprint. Release with blueprint_fit_free. */
typedef struct {
    ARRAY(FittedPart) parts; /* in the blueprint's order */
    ARRAY(PartContact) contacts;
    bool has_cockpit;
    size_t root; /* the first cockpit, or else the first part */
    size_t loose_count, overlapping_count;
    Error excess; /* the limit that it is over, such as "Over the limit of 32 guns"; or "" */
} BlueprintFit;

/* Brings the fit up to date. It tries only the parts that are new, moved or out of order. */
void blueprint_fit_follow(BlueprintFit *fit, const Blueprint *blueprint);
void blueprint_fit_free(BlueprintFit *fit);

/* Whether the blueprint would load as a ship. */
bool blueprint_fit_is_sound(const BlueprintFit *fit);
/* Adds to the marked parts those that only they join to the root. */
void blueprint_fit_mark_dependants(const BlueprintFit *fit, bool *marked);
