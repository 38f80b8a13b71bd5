#include "client/input/steering.h"

#include <stdio.h>
#include <string.h>

static const double DEGREES_PER_COUNT = 0.1;
static const double FOLLOW_RATE = 7; /* per second */
static const double ROLL_RATE = 5;
static const double ZOOM_RATE = 12;
static const double FULL_ZOOM = 3;
static const double SWEEP_STEP = 1.0 / 480; /* seconds */

Steering steering_behind(Quat ship) {
    return (Steering){.view = ship, .zoom = 1, .ship_before = ship};
}

void steering_take_input(Steering *steering, double right, double down, Vec3 turn) {
    if (turn.x != 0 || turn.y != 0) {
        steering->aiming = false;
    } else if (right != 0 || down != 0) {
        steering->swing =
            vec3_scale(vec3_of(-down, -right, 0), radians(DEGREES_PER_COUNT) / steering->zoom);
        steering->view_before = steering->view;
        steering->view = quat_unit(quat_mul(steering->view, quat_from_turn(steering->swing)));
        steering->aiming = true;
    }
}

Vec3 steering_steady(const Steering *steering, Vec3 turn) {
    return vec3_of(turn.x / steering->zoom, turn.y / steering->zoom, turn.z);
}

void steering_set_docked(Steering *steering, bool is_docked) {
    steering->aiming = steering->aiming && is_docked == steering->is_docked;
    steering->is_docked = is_docked;
}

void steering_hear_autopilot(Steering *steering, const char *status) {
    bool is_news =
        status[0] && strncmp(status, steering->autopilot, sizeof steering->autopilot - 1) != 0;
    steering->aiming = steering->aiming && !is_news;
    snprintf(steering->autopilot, sizeof steering->autopilot, "%s", status);
}

void steering_zoom(Steering *steering, bool wanted, double seconds) {
    steering->zoom += ((wanted ? FULL_ZOOM : 1) - steering->zoom) * (1 - exp(-ZOOM_RATE * seconds));
}

/* Rolls the view toward the ship's top, and leaves its direction alone. Far from the nose the
 * ship's top says little about which way is up, so the pull fades there. */
static void follow_roll(Steering *steering, Quat ship, double seconds) {
    Vec3 top = quat_unrotate(steering->view, quat_rotate(ship, VEC3_UP));
    Vec3 nose = quat_unrotate(steering->view, quat_rotate(ship, VEC3_NOSE));
    double trust = clamp(-nose.z, 0, 1);
    double roll = atan2(-top.x, top.y) * (1 - exp(-ROLL_RATE * trust * seconds));
    steering->view = quat_unit(quat_mul(steering->view, quat_from_turn(vec3_of(0, 0, roll))));
}

/* Swinging and rolling do not commute, so done by turns they would lead somewhere else at each
 * frame rate. This does the frame's swing again in small steps, rolling as it goes. */
static void sweep(Steering *steering, Quat ship, double seconds) {
    int steps = (int)fmax(ceil(seconds / SWEEP_STEP), 1);
    Quat swing = quat_from_turn(vec3_scale(steering->swing, 1.0 / steps));
    if (!vec3_is_zero(steering->swing)) {
        steering->view = steering->view_before;
    }
    for (int step = 1; step <= steps; step++) {
        steering->view = quat_mul(steering->view, swing);
        follow_roll(steering, quat_slerp(steering->ship_before, ship, (double)step / steps),
                    seconds / steps);
    }
}

void steering_follow(Steering *steering, Quat ship, double seconds) {
    if (steering->aiming) {
        sweep(steering, ship, seconds);
    } else {
        steering->view = quat_slerp(steering->view, ship, 1 - exp(-FOLLOW_RATE * seconds));
    }
    steering->swing = VEC3_ZERO;
    steering->ship_before = ship;
}

Vec3 steering_aim(const Steering *steering) {
    return steering->aiming && !steering->is_docked ? quat_rotate(steering->view, VEC3_NOSE)
                                                    : VEC3_ZERO;
}
