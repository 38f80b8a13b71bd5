/* Flying to a point and stopping there: nose first, braking with the nose still on it. */
#include "server/game/flight/flight.h"

#define BRAKING_SHARE 0.7     /* the rest is for holding the line */
#define FINAL_GAIN 0.8        /* m/s for each metre left */
#define TURNING_DISTANCE 40.0 /* nearer than this it slides in without turning */

Vec3 autopilot_approach(const Form *form, Vec3 point, double speed) {
    Vec3 offset = vec3_sub(point, form->position);
    double distance = vec3_length(offset);
    double stoppable = sqrt(2 * BRAKING_SHARE * computer_braking(form->design) * distance);
    return vec3_scale(vec3_unit(offset), fmin(fmin(speed, stoppable), FINAL_GAIN * distance));
}

Controls autopilot_controls(const Form *form, const Flight *flight, Vec3 point) {
    Vec3 offset = vec3_sub(point, form->position);
    Vec3 velocity = autopilot_approach(form, point, flight->speed_limit);
    Controls controls = {0};
    if (vec3_length(offset) > TURNING_DISTANCE) {
        controls.aim = vec3_unit(offset);
        /* Speed that is gathered while the nose points elsewhere could not be shed in time. */
        velocity = vec3_scale(velocity, pow(fmax(0, vec3_dot(controls.aim, nose_of(form))), 4));
    }
    controls.thrust = computer_thrust_for(form, flight, velocity);
    return controls;
}
