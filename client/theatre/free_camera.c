#include "client/theatre/free_camera.h"

static const double WHEEL_FACTOR = 1.3;
static const double LEAST_PACE = 0.1, MOST_PACE = 20;
static const double LEAST_SPEED = 25, MOST_SPEED = 1500; /* m/s, at a pace of 1 */
static const double NEAR = 1;

FreeCamera free_camera_from(Camera camera) {
    camera.velocity = VEC3_ZERO;
    camera.near = NEAR;
    return (FreeCamera){camera, 1};
}

static double clearance(const Replica *replica, Vec3 place) {
    double least = INFINITY;
    for (size_t i = 0; i < replica_count(replica); i++) {
        const ReplicaEntity *entity = replica_at(replica, i);
        if (replica_design(entity)) {
            double distance = vec3_distance(replica_motion(entity).position, place);
            least = fmin(least, distance - replica_design(entity)->radius);
        }
    }
    return least;
}

static void keep_out_of_hulls(Camera *camera, const Replica *replica) {
    for (size_t i = 0; i < replica_count(replica); i++) {
        const ReplicaEntity *body = replica_at(replica, i);
        if (replica_design(body)) {
            camera->position = camera_clear_of(camera->position, 1.5 * NEAR, replica_design(body),
                                               replica_motion(body));
        }
    }
}

/* The further from everything, the faster, so that it can both frame a ship and cross a battle. */
void free_camera_fly(FreeCamera *flyer, const ViewInput *input, const Replica *replica,
                     double seconds) {
    Camera *camera = &flyer->camera;
    camera->orientation = view_input_turn(input, camera->orientation, 0, seconds);

    flyer->pace = clamp(flyer->pace * pow(WHEEL_FACTOR, input->wheel), LEAST_PACE, MOST_PACE);
    double speed =
        clamp(LEAST_SPEED + clearance(replica, camera->position), LEAST_SPEED, MOST_SPEED);
    Vec3 wanted =
        vec3_scale(quat_rotate(camera->orientation, input->controls.thrust), speed * flyer->pace);
    camera->velocity = vec3_lerp(camera->velocity, wanted, 1 - exp(-6 * seconds));
    camera->position = vec3_add_scaled(camera->position, camera->velocity, seconds);
    keep_out_of_hulls(camera, replica);
}
