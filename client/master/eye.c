/* The game master's camera: a free one that stays upright, so that the grid stays level. */
#include "client/master/desk.h"

static const double FIRST_DIP = 30, STEEPEST = 85;    /* degrees */
static const double FRAMING = 9, LEAST_FRAMING = 110; /* radii, and metres */
static const double WHEEL_SHARE = 0.18;               /* of the way to the grid, a notch */
static const double LEAST_STRIDE = 30, MOST_STRIDE = 20000;

static Quat upright(double yaw, double pitch) {
    return quat_from_degrees(vec3_of(clamp(degrees(pitch), -STEEPEST, STEEPEST), degrees(yaw), 0));
}

static double yaw_of(Quat orientation) {
    Vec3 nose = quat_rotate(orientation, VEC3_NOSE);
    return atan2(-nose.x, -nose.z);
}

static void frame(Camera *camera, Vec3 place, double distance) {
    camera->orientation = upright(yaw_of(camera->orientation), -radians(FIRST_DIP));
    camera->position =
        vec3_add_scaled(place, quat_rotate(camera->orientation, VEC3_NOSE), -distance);
    camera->velocity = VEC3_ZERO;
}

void eye_begin(Desk *desk) {
    const Replica *replica = desk->app->link.replica;
    const ReplicaEntity *subject = replica ? replica_subject(replica) : NULL;
    const Design *design = replica_design(subject);
    Motion motion = design ? replica_motion(subject) : (Motion){.orientation = QUAT_IDENTITY};
    desk->flyer = free_camera_from((Camera){.orientation = motion.orientation, .slope = 1});
    frame(&desk->flyer.camera, motion.position,
          2 * fmax(FRAMING * (design ? design->radius : 0), LEAST_FRAMING));
    desk->level = motion.position.y;
}

static void take_wheel(Desk *desk) {
    Camera *camera = &desk->flyer.camera;
    Vec3 ray = plot_ray(&(Plotter){*camera, &desk->app->canvas}, desk->aim);
    double way = fabs(camera->position.y - desk->level) / fmax(fabs(ray.y), 0.25);
    double stride = clamp(way, LEAST_STRIDE, MOST_STRIDE) *
                    (1 - pow(1 - WHEEL_SHARE, clamp(desk->app->input.wheel, -8, 8)));
    camera->position = vec3_add_scaled(camera->position, ray, stride);
}

void eye_fly(Desk *desk) {
    const App *app = desk->app;
    Camera *camera = &desk->flyer.camera;
    ViewInput moves = {app->input.motion_x, app->input.motion_y, 0,
                       bindings_controls(&app->bindings, &app->input)};
    double yaw = yaw_of(camera->orientation);
    double pitch = asin(clamp(quat_rotate(camera->orientation, VEC3_NOSE).y, -1, 1));
    /* It flies as if it looked at the horizon, so forward keeps its height. */
    camera->orientation = upright(yaw, 0);
    moves.controls.turn.z = 0;
    free_camera_fly(&desk->flyer, &moves, app->link.replica, app->seconds);
    pitch += asin(clamp(quat_rotate(camera->orientation, VEC3_NOSE).y, -1, 1));
    camera->orientation = upright(yaw_of(camera->orientation), pitch);
    if (app->input.wheel && desk->aims_at_world) {
        take_wheel(desk);
    }
}

void eye_look(Desk *desk) {
    Motion motion;
    double radius = 0;
    if (desk_pose(desk, &motion, &radius)) {
        frame(&desk->flyer.camera, motion.position, fmax(FRAMING * radius, LEAST_FRAMING));
        desk->rides = true;
        desk->ridden = motion.position;
        desk->level = motion.position.y;
    }
}

void eye_keep_up(Desk *desk) {
    Camera *camera = &desk->flyer.camera;
    Motion motion;
    double radius = 0;
    bool has_form = desk_pose(desk, &motion, &radius);
    if (has_form && desk->rides) {
        camera->position = vec3_add(camera->position, vec3_sub(motion.position, desk->ridden));
        desk->ridden = motion.position;
    }
    if (has_form && (desk->is_level_due || desk->rides)) {
        desk->level = motion.position.y;
        desk->is_level_due = false;
    }
    Network *network = desk->app->services.network;
    network->look(network, camera->position, 0);
}
