/* The scene behind the menus: one ship, turning slowly among some rocks. */
#pragma once

#include "client/scene/stage.h"
#include "common/content/blueprint.h"

/* Bodies that turn together about the origin. All zeros is an empty one. */
typedef struct {
    ARRAY(Actor) bodies; /* whose designs it retains */
    double radius;
} Exhibit;

/* `ship` may be NULL. */
Exhibit exhibit_of_design(const Design *ship);
/* For a ship that is unfinished, and so has no design. */
Exhibit exhibit_of_parts(const Blueprint *ship);
void exhibit_free(Exhibit *exhibit);

/* `aspect` is the picture's width over its height. */
const Scene *showroom_compose(Stage *stage, const Content *content, const Exhibit *exhibit,
                              double time, double aspect);
