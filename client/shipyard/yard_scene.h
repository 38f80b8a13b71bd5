/* The shipyard's scene: the ship part by part, so that an edit builds no mesh; the parts in hand;
 * and a floor to take bearings from. */
#pragma once

#include "client/scene/stage.h"
#include "client/shipyard/yard.h"

/* The designs by which lone parts are drawn. All zeros is an empty one. */
typedef struct {
    ARRAY(const Design *) designs;
} YardScene;

const Scene *yard_scene_compose(YardScene *scene, const Yard *yard, Stage *stage, double time);
void yard_scene_free(YardScene *scene);

typedef struct {
    double height, pitch;
    double half_width, front, back; /* its bounds along X and Z */
    double arrow;                   /* where along Z an arrow points the way ahead */
} Floor;

/* It lies under the ship, and reaches a little past it. */
Floor yard_floor(const Yard *yard);
