/* From a pilot's intentions to its ship's controls. */
#include "server/game/ai/ai.h"
#include "server/game/places/places.h"

#define FACING_DISTANCE 150.0 /* nearer than this to a goal, it stops pointing at it */
#define STEADY_RANGE 600.0    /* metres from its bay within which a host holds steady for a ship */

static Controls *controls_of(const Craft *craft) {
    return engine->write(craft->world, craft->self, engine->controls_state);
}

void steering_spin(const Craft *craft, Vec3 spin) {
    Controls *controls = controls_of(craft);
    controls->aim = VEC3_ZERO;
    controls->turn = computer_turn_for(craft, spin);
}

static void face(const Craft *craft, Vec3 direction) {
    steering_spin(craft, computer_spin_toward(craft, VEC3_NOSE, direction));
}

void steering_turn_to(const Thought *thought, Vec3 direction) {
    Craft craft = pilot_craft(thought);
    face(&craft, direction);
}

static bool has_guests(const Craft *craft) {
    return engine->read(craft->world, craft->self, &hangar_state) &&
           lane_is_busy(craft->world, craft->self, STEADY_RANGE);
}

void steering_fly(const Craft *craft, Course course, bool is_aiming) {
    if (has_guests(craft)) {
        course = (Course){.velocity = craft->form->velocity};
        steering_spin(craft, VEC3_ZERO);
    }
    Passage way_out;
    bool is_pressed = lane_leave(craft, &way_out);
    if (is_pressed) {
        course = way_out.course;
        face(craft, craft->slides ? way_out.facing : VEC3_ZERO);
    } else {
        is_pressed = lookout_keep_clear(craft, &course);
    }
    Helm helm = {.velocity = course.velocity};
    if ((!is_aiming || is_pressed) && helm_follow(craft, course, &helm)) {
        steering_spin(craft, helm.spin);
    }
    controls_of(craft)->thrust = computer_thrust_for(craft, helm.velocity);
}

Vec3 steering_plot_path(const Thought *thought, Vec3 goal) {
    Craft craft = pilot_craft(thought);
    return path_plot(&craft, goal);
}

void steering_travel(const Thought *thought, Goal goal, Vec3 facing) {
    Craft craft = pilot_craft(thought);
    Vec3 corner = thought->table->plot_path(thought, goal.point);
    if (vec3_distance(goal.point, craft.form->position) > FACING_DISTANCE) {
        facing = vec3_sub(corner, craft.form->position);
    }
    thought->table->turn_to(thought, craft.slides ? facing : VEC3_ZERO);
    goal.speed = fmin(goal.speed, path_safe_speed(&craft));
    steering_fly(&craft, helm_arrive(&craft, goal, corner), false);
}

void steering_move_to(const Thought *thought, Vec3 point, double speed) {
    steering_travel(thought, (Goal){.point = point, .speed = speed}, VEC3_ZERO);
}

/* Unlike move_to, it does not brake for the goal. */
void steering_follow_path(const Thought *thought, Vec3 goal, double speed) {
    Craft craft = pilot_craft(thought);
    Vec3 corner = thought->table->plot_path(thought, goal);
    Vec3 heading = vec3_unit(vec3_sub(corner, craft.form->position));
    thought->table->turn_to(thought, craft.slides ? heading : VEC3_ZERO);
    speed = fmin(fmin(speed, craft.flight->speed_limit), path_safe_speed(&craft));
    steering_fly(&craft, (Course){.velocity = vec3_scale(heading, speed)}, false);
}
