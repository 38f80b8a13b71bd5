#include "client/screens/following.h"

#include "client/scene/hulls.h"

static void keep_out_of_hangar_walls(Chase *chase, Quat view, const Replica *replica) {
    for (size_t i = 0; i < replica_count(replica); i++) {
        const ReplicaEntity *host = replica_at(replica, i);
        if (host != replica_subject(replica) && replica_design(host) &&
            replica_has(host, "hangar")) {
            chase_avoid(chase, view, replica_design(host), replica_motion(host));
        }
    }
}

void follow_subject(Steering *steering, Chase *chase, const App *app, double seconds) {
    const Replica *replica = app->link.replica;
    const ReplicaEntity *ship = replica_subject(replica);
    Motion motion = hull_middle(ship);
    steering_set_docked(steering, replica_link(replica, ship, "docking.host") != NULL);
    steering_hear_autopilot(steering, replica_text(ship, "autopilot.status"));
    bool has_keys = screens_top(&app->screens)->running & RUN_INPUT;
    steering_zoom(steering,
                  has_keys && bindings_command_held(&app->bindings, &app->input, COMMAND_ZOOM),
                  seconds);
    chase->narrowing = 1 - 1 / steering->zoom;
    steering_follow(steering, motion.orientation, seconds);
    chase_follow(chase, motion.position, motion.velocity, seconds);
    keep_out_of_hangar_walls(chase, steering->view, replica);
}
