/* The graph of an axis's shape, with a dot where the axis is now. */
#pragma once

#include "client/ui/canvas.h"
#include "common/presentation/axis_shape.h"

/* Positions run from -1 if the axis `is_whole`, or else from 0. NAN leaves the dot out. */
void axis_plot_draw(Canvas *canvas, Box box, const AxisShape *shape, bool is_whole,
                    double position);
