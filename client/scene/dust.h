/* Motes that stand still in space, so that the player sees which way the ship is going. */
#pragma once

#include "client/scene/scene.h"

/* Fills the space round the scene's camera, on a scale that suits a ship of that radius. */
void dust_draw(Scene *scene, double ship_radius);
