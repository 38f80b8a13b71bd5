/* A point of view, and the chase camera that keeps a ship in it. */
#pragma once

#include "common/content/design.h"
#include "common/motion.h"

typedef struct {
    Vec3 position;
    Quat orientation; /* it looks along its own -Z */
    Vec3 velocity;
    double slope; /* the tangent of half the vertical field of view */
    double near;  /* metres; nothing closer is drawn */
} Camera;

/* A place in the world, in the camera's own axes. */
Vec3 camera_relative(const Camera *camera, Vec3 place);
/* Turned a little, by the clock. `amount` is from 0 to 1. */
Camera camera_shaken(Camera camera, double amount, double time);
/* The share of its boom that a camera must give up, for that body not to come between it and
 * `center`. */
double camera_wall_share(Vec3 center, Vec3 boom, const Design *body, Motion motion);
/* The place, moved if need be to lie that far outside the body's hulls. */
Vec3 camera_clear_of(Vec3 place, double clearance, const Design *body, Motion motion);

typedef struct {
    Vec3 center; /* of the ship */
    Vec3 velocity;
    double radius;          /* the ship's, or more if its tail would reach below the picture */
    Vec3 trailing_velocity; /* lags `velocity`, so that the camera shows acceleration */
    double retreat;         /* 0 to 1: how far it has backed away from a ship that is gone */
    double drawn_in;        /* the share of its distance that it has given up to a wall */
    double narrowing;       /* the share of the view's width that is given up to a zoom */
    double slope;           /* of the view, before any zoom */
} Chase;

Chase chase_begin(Vec3 center, Vec3 velocity, const Design *ship);
Chase chase_without_ship(void);
void chase_follow(Chase *chase, Vec3 center, Vec3 velocity, double seconds);
/* Draws the camera in, if that body would come between it and the ship. It eases out again. */
void chase_avoid(Chase *chase, Quat view, const Design *body, Motion motion);
/* Drifts on after the ship is gone. */
void chase_coast(Chase *chase, double seconds);
Camera chase_camera(const Chase *chase, Quat view);
