/* Draws the beams that an entity is firing. */
#pragma once

#include "client/scene/easing.h"
#include "client/scene/look.h"
#include "client/scene/playing.h"

void beams_draw(const Replica *replica, const ReplicaEntity *entity, const Actor *actor,
                const Armament *armament, Effects *effects, Scene *scene);
