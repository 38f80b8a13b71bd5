/* Scenes that are the same each time, wherever in the world they are put. */
#pragma once

#include "client/scene/stage.h"

typedef struct {
    const Content *content;
    Display *display;
    Vec3 origin; /* where the camera is */
    uint64_t sky;
    double turn, raise;    /* degrees by which the camera looks to the right, and up */
    size_t ships;          /* in the fleet */
    const Design *subject; /* of the portrait and the eclipse */
} SetDef;

typedef struct Set Set;

/* NULL if there is no set of that name, or an effect's file is wrong. */
Set *set_create(const char *name, const SetDef *def, Error *error);
/* Accepts NULL. */
void set_destroy(Set *set);
/* It lasts until the next call. */
const Scene *set_compose(Set *set, double time);
