/* The shipyard's camera, which circles a point and keeps it in the middle of the view. */
#pragma once

#include "client/scene/camera.h"
#include "client/shipyard/pick.h"
#include "client/ui/canvas.h"

typedef struct {
    Vec3 target;
    double yaw, pitch; /* degrees */
    double distance;   /* 0 until it has framed something */
    bool is_placed;    /* by the player, who has slid or zoomed it since it framed the ship */
    /* How far the camera still is from `target` and `distance`, as it glides to them. */
    Vec3 target_lag;
    double distance_lag;
} Orbit;

/* Shows the whole ship. */
void orbit_frame(Orbit *orbit, const BlueprintFit *ship);
void orbit_center_on(Orbit *orbit, Vec3 point);
void orbit_glide(Orbit *orbit, double seconds);
/* Each is by so many of the canvas's units of dragging. */
void orbit_turn(Orbit *orbit, Point drag);
void orbit_pan(Orbit *orbit, Point drag, const Canvas *canvas);
/* Positive is closer. */
void orbit_zoom(Orbit *orbit, double notches);

Camera orbit_camera(const Orbit *orbit, const Canvas *canvas, Box view);
Ray camera_ray(const Camera *camera, const Canvas *canvas, Point through);
