/* Effects that reach from one entity to another, such as a tow line. */
#pragma once

#include "client/scene/playing.h"

/* The entity must have a design. */
void tethers_draw(const Effects *effects, const Replica *replica, const ReplicaEntity *entity,
                  Scene *scene);
