/* A part's portrait, drawn from its model on the processor so that any display can show it. */
#pragma once

#include "client/ui/canvas.h"
#include "common/content/content.h"

/* It is `size` pixels a side, on a clear ground. `paint` is sRGB. The caller frees the pixels. */
Picture part_picture(const Content *content, const Part *part, Vec3 paint, int size);
