#include "client/scene/viewpoint.h"

#include <stdlib.h>
#include <string.h>

#include "client/scene/cockpit.h"
#include "common/memory.h"
#include "common/text.h"

static const char *const names[VIEW_MODES] = {"chase", "cockpit", "orbit", "free"};

static const double DEGREES_PER_COUNT = 0.15;
static const double TURN_RATE = 1.4; /* rad/s */
static const double WHEEL_FACTOR = 0.85;
/* In the ship's radii: */
static const double USUAL_ORBIT = 2.7, CLOSEST_ORBIT = 1.3, WIDEST_ORBIT = 60;
static const double NEAR = 0.15;
static const double FREE_SPEED = 2; /* a second, beside the ship */

static const double TETHER = 2000; /* metres; the server sends what is near the ship */

static bool read_pose(Viewpoint *viewpoint, const char *text) {
    double pose[6];
    for (size_t i = 0; i < COUNT_OF(pose); i++) {
        char *end = NULL;
        pose[i] = strtod(text, &end);
        if (end == text || *end != (i + 1 < COUNT_OF(pose) ? ',' : '\0') ||
            !(fabs(pose[i]) <= TETHER)) {
            return false;
        }
        text = end + 1;
    }
    viewpoint->mode = VIEW_FREE;
    viewpoint->is_posed = true;
    viewpoint->offset = vec3_of(pose[0], pose[1], pose[2]);
    viewpoint->turn = quat_mul(quat_from_degrees(vec3_of(pose[3], pose[4], 0)),
                               quat_from_degrees(vec3_of(0, 0, pose[5])));
    return true;
}

bool viewpoint_begin(Viewpoint *viewpoint, const char *text, Error *error) {
    static const char posed[] = "free:";
    *viewpoint = (Viewpoint){.chase = chase_without_ship(),
                             .heading = QUAT_IDENTITY,
                             .turn = QUAT_IDENTITY,
                             .distance = USUAL_ORBIT};
    for (ViewMode mode = 0; mode < VIEW_MODES; mode++) {
        if (!text || text_equal(text, names[mode])) {
            viewpoint->mode = mode;
            return true;
        }
    }
    return (strncmp(text, posed, strlen(posed)) == 0 &&
            read_pose(viewpoint, text + strlen(posed))) ||
           error_set(error,
                     "a camera is chase, cockpit, orbit, free or free:X,Y,Z,PITCH,YAW,ROLL, "
                     "with numbers of at most %.0f",
                     TETHER);
}

const char *viewpoint_name(const Viewpoint *viewpoint) {
    return names[viewpoint->mode];
}

bool viewpoint_is_pilots(const Viewpoint *viewpoint) {
    return viewpoint->mode == VIEW_CHASE || viewpoint->mode == VIEW_COCKPIT;
}

static Vec3 orbit_offset(const Viewpoint *viewpoint) {
    double radii = fmax(viewpoint->distance * (1 - viewpoint->drawn_in), CLOSEST_ORBIT);
    return quat_rotate(viewpoint->turn, vec3_of(0, 0, radii * viewpoint->chase.radius));
}

void viewpoint_take_up(Viewpoint *viewpoint, const Design *ship, Motion motion) {
    const Design *whole = ship->whole;
    double slope = viewpoint->chase.slope;
    viewpoint->chase = chase_begin(motion.position, motion.velocity, ship);
    viewpoint->chase.slope = slope;
    viewpoint->framed = whole->hash;
    viewpoint->eye = vec3_sub(cockpit_eye(whole), whole->mass.center);
    viewpoint->eye_near = fmin(0.025 * whole->parts[whole->root].radius, 0.5);
    if (vec3_is_zero(viewpoint->offset)) {
        viewpoint->turn = quat_mul(motion.orientation, quat_from_degrees(vec3_of(-18, 30, 0)));
        viewpoint->offset = orbit_offset(viewpoint);
    }
}

void viewpoint_next(Viewpoint *viewpoint, Quat view) {
    viewpoint->mode = (viewpoint->mode + 1) % VIEW_MODES;
    if (viewpoint->mode == VIEW_ORBIT) {
        viewpoint->turn = quat_mul(view, quat_from_degrees(vec3_of(-18, 30, 0)));
    }
    viewpoint->offset = orbit_offset(viewpoint);
    viewpoint->drift = VEC3_ZERO;
    viewpoint->is_posed = false;
}

/* The farther from the ship, the faster, so that it can both frame a rivet and cross a station. */
static void fly_free(Viewpoint *viewpoint, Vec3 thrust, double seconds) {
    viewpoint->is_posed &= vec3_is_zero(thrust);
    double speed = FREE_SPEED * viewpoint->chase.radius + 0.5 * vec3_length(viewpoint->offset);
    Vec3 wanted = vec3_scale(quat_rotate(viewpoint->turn, thrust), speed);
    viewpoint->drift = vec3_lerp(viewpoint->drift, wanted, 1 - exp(-6 * seconds));
    viewpoint->offset =
        vec3_limit(vec3_add_scaled(viewpoint->offset, viewpoint->drift, seconds), TETHER);
}

Quat view_input_turn(const ViewInput *input, Quat orientation, double narrowing, double seconds) {
    double per_count = radians(DEGREES_PER_COUNT) * (1 - narrowing);
    Vec3 swing = vec3_scale(vec3_of(-input->down, -input->right, 0), per_count);
    swing = vec3_add_scaled(swing, input->controls.turn, TURN_RATE * seconds);
    return quat_unit(quat_mul(orientation, quat_from_turn(swing)));
}

void viewpoint_move(Viewpoint *viewpoint, const ViewInput *input, double seconds) {
    viewpoint->drawn_in *= exp(-3 * seconds);
    if (viewpoint_is_pilots(viewpoint)) {
        return;
    }
    viewpoint->turn = view_input_turn(input, viewpoint->turn, viewpoint->chase.narrowing, seconds);
    if (viewpoint->mode == VIEW_FREE) {
        fly_free(viewpoint, input->controls.thrust, seconds);
    } else {
        viewpoint->distance = clamp(viewpoint->distance * pow(WHEEL_FACTOR, input->wheel),
                                    CLOSEST_ORBIT, WIDEST_ORBIT);
    }
}

void viewpoint_avoid(Viewpoint *viewpoint, const Design *body, Motion motion) {
    Vec3 center = viewpoint->chase.center;
    double radius = viewpoint->chase.radius;
    if (viewpoint->mode == VIEW_FREE && !viewpoint->is_posed) {
        /* The corners of the near plane are farther off than its middle. */
        Vec3 place = vec3_add(center, viewpoint->offset);
        Vec3 clear = camera_clear_of(place, 1.5 * NEAR * radius, body, motion);
        viewpoint->offset = vec3_add(viewpoint->offset, vec3_sub(clear, place));
    } else if (viewpoint->mode == VIEW_ORBIT && body->radius > CLOSEST_ORBIT * radius) {
        Vec3 boom = quat_rotate(viewpoint->turn, vec3_of(0, 0, viewpoint->distance * radius));
        viewpoint->drawn_in =
            clamp(camera_wall_share(center, boom, body, motion), viewpoint->drawn_in, 1);
    }
}

Camera viewpoint_camera(const Viewpoint *viewpoint, Quat view) {
    const Chase *chase = &viewpoint->chase;
    Camera camera = chase_camera(chase, view);
    if (viewpoint->mode == VIEW_COCKPIT && viewpoint->has_ship) {
        camera.position = vec3_add(chase->center, quat_rotate(viewpoint->heading, viewpoint->eye));
        camera.near = viewpoint->eye_near;
    } else if (!viewpoint_is_pilots(viewpoint)) {
        Vec3 offset = viewpoint->mode == VIEW_FREE ? viewpoint->offset : orbit_offset(viewpoint);
        camera.position = vec3_add(chase->center, offset);
        camera.orientation = viewpoint->turn;
        camera.velocity = vec3_add(chase->velocity, viewpoint->drift);
        camera.near = NEAR * chase->radius;
    } else if (viewpoint->dip > 0) {
        camera.orientation = quat_mul(view, quat_from_degrees(vec3_of(-viewpoint->dip, 0, 0)));
    }
    return camera;
}
