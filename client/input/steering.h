/* Where the player is looking. The mouse turns the view at once, and the server steers the ship
 * toward it; without the mouse, the view trails the ship. */
#pragma once

#include "common/controls.h"

typedef struct {
    Quat view;
    bool aiming; /* the mouse leads */
    bool is_carried;
    double zoom; /* how many times the picture is enlarged; the mouse slows to match */
} Steering;

Steering steering_behind(Quat ship);
/* Applies a frame's mouse counts. Keys that pitch or yaw, in `turn`, take the lead away from it. */
void steering_take_input(Steering *steering, double right, double down, Vec3 turn);
/* Says whether something else moves the ship, as a hangar does. An aim from before a change would
 * swing the ship round, so it is dropped. */
void steering_set_carried(Steering *steering, bool is_carried);
/* Eases the zoom in or out. */
void steering_zoom(Steering *steering, bool wanted, double seconds);
void steering_follow(Steering *steering, Quat ship, double seconds);
/* For Controls.aim. */
Vec3 steering_aim(const Steering *steering);
