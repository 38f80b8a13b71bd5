/* A plan of a design's parts, each coloured by its condition. */
#pragma once

#include "client/scene/hulls.h"
#include "client/ui/theme.h"

enum { OUTLINE_CORNERS = 16 };

/* A convex shape, within a square from -1 to 1. */
typedef struct {
    size_t part;
    Point corners[OUTLINE_CORNERS];
    size_t count;
} Outline;

/* Of whichever entity it was last shown. All zeros is an empty one. */
typedef struct {
    uint64_t entity; /* a key; 0 if there is nothing to draw */
    uint64_t design; /* the hash of the whole one */
    Outline outlines[MAX_PARTS];
    size_t outline_count;
    double wear[MAX_PARTS];
    bool lost[MAX_PARTS];
    double flash[MAX_PARTS]; /* 1 as a part is hurt, fading to 0 */
} Diagram;

/* `entity` may be NULL. Returns the heaviest part that it has lost since the last call, or NULL. */
const PlacedPart *diagram_follow(Diagram *diagram, const ReplicaEntity *entity, double seconds);
/* Shows a design that no entity has, with every part sound. */
void diagram_show(Diagram *diagram, const Design *design);
/* `chosen` is a part to pick out, or SIZE_MAX. */
void diagram_draw(const Diagram *diagram, size_t chosen, Box box, Canvas *canvas);
