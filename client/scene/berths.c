#include "client/scene/berths.h"

static const double SOLID_SHARE = 0.8; /* of a ship's radius; wing tips may pass each other */
static const double ALIGNED = 0.02;    /* radians */

Berths berths_begin(const Replica *replica) {
    const ReplicaEntity *own = replica_avatar(replica);
    const ReplicaEntity *host = replica_link(replica, own, "docking.host");
    Berths berths = {0};
    if (replica_design(own) && replica_design(host)) {
        berths.host = host;
        ARRAY_PUSH(berths, own);
    }
    return berths;
}

static bool is_within(const ReplicaEntity *a, const ReplicaEntity *b, double metres) {
    return vec3_distance(replica_motion(a).position, replica_motion(b).position) < metres;
}

/* Only its pilot is told that a ship is docked, but all that are berthed face the same way. */
static bool is_neighbour(const Berths *berths, const ReplicaEntity *entity) {
    const ReplicaEntity *own = berths->items[0];
    Quat turn =
        quat_mul(replica_motion(entity).orientation, quat_inverse(replica_motion(own).orientation));
    return entity != own && entity != berths->host && replica_design(entity)->is_ship &&
           is_within(entity, berths->host, replica_design(berths->host)->radius) &&
           vec3_length(quat_to_turn(turn)) < ALIGNED;
}

bool berths_admit(Berths *berths, const ReplicaEntity *entity) {
    if (!berths->host || !is_neighbour(berths, entity)) {
        return true;
    }
    for (size_t i = 0; i < berths->count; i++) {
        double reach = replica_design(entity)->radius + replica_design(berths->items[i])->radius;
        if (is_within(entity, berths->items[i], SOLID_SHARE * reach)) {
            return false;
        }
    }
    ARRAY_PUSH(*berths, entity);
    return true;
}
