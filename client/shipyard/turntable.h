/* Shows one part, turning slowly or as the pointer drags it, with its measurements. */
#pragma once

#include "client/app/app.h"

/* All zeros is an empty one. */
typedef struct {
    const Design *design;
    Vec3 low, high; /* the box round its collision hulls */
    Vec3 middle;    /* of all that is drawn */
    double radius;  /* about that */
    double framed;  /* the radius that the camera is set for, which follows it */
    double yaw, pitch;
    bool is_held;
    Point holding;
    Box view; /* on the canvas, as of the last frame */
    Point canvas_size;
    Camera camera;
} Turntable;

void turntable_show(Turntable *table, const Part *part);
void turntable_free(Turntable *table);
const Scene *turntable_compose(Turntable *table, App *app, Vec3 paint);
void turntable_present(Turntable *table, Ui *ui, Box view);
