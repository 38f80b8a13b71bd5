/* The geometry of a turret, for the server that aims it and the client that draws it. Every gun
 * here is one of a design's, and every vector is in that design's axes. */
#pragma once

#include "common/content/design.h"

/* Radians. Yaw is right-handed about the turret's `up`, and pitch lifts the barrel toward it. */
typedef struct {
    double yaw, pitch;
} TurretAngles;

/* The gun that a part's jointed pieces follow: its first turret. NULL if it has none, or is lost.
 */
const Gun *turret_of_part(const Design *design, size_t part);

/* A joint's transform is this rotation about the turret's pivot. */
Quat turret_turn(const Gun *gun, Joint joint, TurretAngles angles);
/* Where that takes a point. */
Vec3 turret_point(const Gun *gun, Joint joint, TurretAngles angles, Vec3 point);

/* The angles that point the barrel that way, whatever the limits. */
TurretAngles turret_angles_for(const Gun *gun, Vec3 direction);
bool turret_can_reach(const Gun *gun, TurretAngles angles);
/* Where the joints get to in that time, within their rates and limits. */
TurretAngles turret_slew(const Gun *gun, TurretAngles from, TurretAngles to, double seconds);

/* Whether a ray stays `margin` metres clear of the design, but for the turret's own housing. */
bool turret_line_is_clear(const Design *design, const Gun *gun, Vec3 from, Vec3 direction,
                          double margin);
