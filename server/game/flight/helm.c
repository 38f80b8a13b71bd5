/* From where a ship should go to the motion that the computer is to hold. A ship that slides pushes
 * whichever way it needs to. Any other flies like a rocket: it turns its drive to the task, and so
 * must plan further ahead and correct more gently. */
#include "server/game/flight/navigation.h"
#include "server/game/places/places.h"

#define BRAKING_SHARE 0.75 /* the rest is for holding the line */
#define SLIDING_LAG 0.9    /* seconds in which the last metres shrink by a factor of e */
#define NEAR_ENOUGH 1.5    /* metres from its goal at which a rocket is content */
#define SLOW_ENOUGH 0.004  /* m/s of error for which a rocket does not turn */
#define LEAST_SWAY 0.5

/* Seconds for which it counts on no braking. */
static double lag_of(const Craft *craft) {
    return craft->slides ? SLIDING_LAG : 1 + 0.6 * computer_flip_seconds(craft);
}

/* m/s² against a heading: as it is turned now, or nose first if that is less. */
static double braking_along(const Craft *craft, Vec3 heading) {
    double braking = craft->braking;
    if (craft->slides) {
        Vec3 own = quat_unrotate(craft->form->orientation, heading);
        double load = 0;
        for (int axis = 0; axis < 3; axis++) {
            double along = vec3_get(own, axis);
            const Wrench *side = along > 0 ? &craft->reach.negative : &craft->reach.positive;
            load += fabs(along) / larger(vec3_get(side->force, axis), 1e-9);
        }
        braking = smaller(braking, 1 / larger(load * craft->form->design->mass.mass, 1e-9));
    }
    double spare = braking - larger(0, vec3_dot(gravity_on(craft->world, craft->self), heading));
    return larger(BRAKING_SHARE * larger(spare, 0.2 * braking), 1e-6);
}

/* Solves distance = speed * lag + (speed² - final²) / (2 * braking). */
static double stopping_speed(double braking, double lag, double distance, double final) {
    double lost = braking * lag;
    return sqrt(pow(lost + final, 2) + 2 * braking * larger(distance, 0)) - lost;
}

double helm_safe_speed(const Craft *craft, Vec3 heading, double distance, double final) {
    return stopping_speed(braking_along(craft, heading), lag_of(craft), distance, final);
}

Course helm_arrive(const Craft *craft, Goal goal, Vec3 corner) {
    const Form *form = craft->form;
    Vec3 heading = vec3_unit(vec3_sub(corner, form->position));
    double distance = vec3_distance(form->position, goal.point);
    double braking = braking_along(craft, heading);
    double lag = lag_of(craft);
    double speed = stopping_speed(braking, lag, distance - (craft->slides ? 0 : NEAR_ENOUGH), 0);
    Course course = {vec3_add_scaled(goal.velocity, heading, smaller(speed, goal.speed)),
                     VEC3_ZERO};
    if (speed > 0 && speed < goal.speed) {
        Vec3 motion = vec3_sub(form->velocity, goal.velocity);
        double slowing = vec3_dot(motion, heading) / (lag + speed / braking);
        course.acceleration = vec3_add_scaled(vec3_scale(heading, -slowing),
                                              across(motion, heading), -speed / distance);
    }
    return course;
}

/* Turning shoves a damaged ship aside, so it turns only as fast as the error is worth. */
static Vec3 spin_drive_toward(const Craft *craft, Vec3 push, double error) {
    double fastest = 0.5 * error / larger(craft->sway, LEAST_SWAY);
    double angle = quick_angle_between(quat_rotate(craft->form->orientation, craft->drive), push);
    return vec3_limit(computer_spin_toward(craft, craft->drive, push), fastest * smaller(angle, 1));
}

bool helm_follow(const Craft *craft, Course course, Helm *helm) {
    if (craft->slides) {
        helm->velocity = vec3_add_scaled(course.velocity, course.acceleration, VELOCITY_SECONDS);
        return false;
    }
    Vec3 velocity = craft->form->velocity;
    double seconds = 0.5 * lag_of(craft);
    Vec3 change =
        vec3_add_scaled(course.acceleration, vec3_sub(course.velocity, velocity), 1 / seconds);
    Vec3 push = vec3_sub(change, gravity_on(craft->world, craft->self));
    double error = vec3_length(push) * seconds;
    change = vec3_limit(change, MOST_DEMAND * vec3_length(craft->drive));
    helm->velocity = vec3_add_scaled(velocity, change, VELOCITY_SECONDS);
    if (error < SLOW_ENOUGH || vec3_length(push) < 0.7 * craft->weakest) {
        return false;
    }
    helm->spin = spin_drive_toward(craft, push, error);
    return true;
}
