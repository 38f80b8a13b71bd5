/* The four cameras that a player can look through. Each goes wherever the ship goes. */
#pragma once

#include "client/scene/camera.h"
#include "common/controls.h"
#include "common/error.h"

typedef enum { VIEW_CHASE, VIEW_COCKPIT, VIEW_ORBIT, VIEW_FREE, VIEW_MODES } ViewMode;

typedef struct {
    ViewMode mode;
    Chase chase;
    bool has_ship;
    uint64_t framed; /* the hash of the whole design that it was fitted to */
    Quat heading;    /* the ship's */
    Vec3 eye;        /* from the ship's middle, in its own axes */
    double eye_near;
    Quat turn;       /* of the orbit camera or the free one */
    double distance; /* of the orbit camera, in the ship's radii */
    double drawn_in; /* the share of that which it has given up to a wall */
    Vec3 offset;     /* of the free camera from the ship, in the world's axes */
    bool is_posed;   /* by the command line, so that only the player may move it */
    Vec3 drift;      /* the free camera's own velocity */
    double dip;      /* degrees by which the chase camera looks down, to lift the ship off a bar */
} Viewpoint;

/* What the player does to a camera that the ship does not steer, in one frame. */
typedef struct {
    double right, down; /* mouse counts */
    int wheel;
    Controls controls;
} ViewInput;

/* `text` is a mode's name, "free:X,Y,Z,PITCH,YAW,ROLL", or NULL for the chase camera. */
bool viewpoint_begin(Viewpoint *viewpoint, const char *text, Error *error);
const char *viewpoint_name(const Viewpoint *viewpoint);
/* Whether it looks where the pilot aims. */
bool viewpoint_is_pilots(const Viewpoint *viewpoint);

void viewpoint_take_up(Viewpoint *viewpoint, const Design *ship, Motion motion);
/* `view` is where the pilot looks. The next camera starts out looking the same way. */
void viewpoint_next(Viewpoint *viewpoint, Quat view);
/* A camera's orientation after that frame. The mouse turns it less by `narrowing`, as in a zoom. */
Quat view_input_turn(const ViewInput *input, Quat orientation, double narrowing, double seconds);
void viewpoint_move(Viewpoint *viewpoint, const ViewInput *input, double seconds);
/* Keeps the orbit camera in front of a body that is larger than the ship, and the free one out of
 * any. */
void viewpoint_avoid(Viewpoint *viewpoint, const Design *body, Motion motion);
Camera viewpoint_camera(const Viewpoint *viewpoint, Quat view);
