/* Where a design's model is solid, on a coarse grid, for darkening its corners and crevices. */
#pragma once

#include "client/scene/model.h"

/* Sets the openness of each vertex that has none, by how little of the model stands over it. */
void occlusion_shade(Model *model, const Design *design);
