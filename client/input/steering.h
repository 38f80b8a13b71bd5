/* Where the player is looking. The mouse turns the view at once, and the server steers the ship
 * toward it; without the mouse, the view trails the ship. */
#pragma once

#include "common/controls.h"

typedef struct {
    Quat view;
    bool aiming; /* the mouse leads */
    bool is_docked;
    char autopilot[64]; /* how its last status began */
    double zoom;        /* how many times the picture is enlarged; the mouse slows to match */
    /* The frame's turn by the mouse, and the view and the ship before it: */
    Vec3 swing;
    Quat view_before, ship_before;
} Steering;

Steering steering_behind(Quat ship);
/* Applies a frame's mouse counts. Keys that pitch or yaw, in `turn`, take the lead away from it. */
void steering_take_input(Steering *steering, double right, double down, Vec3 turn);
/* Slows a stick's pitch and yaw to match the zoom. */
Vec3 steering_steady(const Steering *steering, Vec3 turn);
/* While docked the mouse only looks about. Docking and launching bring the view back to the ship.
 */
void steering_set_docked(Steering *steering, bool is_docked);
/* Whenever the autopilot has something new to say, the view goes back to trailing the ship. */
void steering_hear_autopilot(Steering *steering, const char *status);
/* Eases the zoom in or out. */
void steering_zoom(Steering *steering, bool wanted, double seconds);
void steering_follow(Steering *steering, Quat ship, double seconds);
/* For Controls.aim. */
Vec3 steering_aim(const Steering *steering);
