#include "client/bot/lookout.h"

#include "client/net/replica_private.h"

#define NEAR_METRES 500.0
#define HINDSIGHT_SECONDS 0.25

/* The last waypoint that is no later than that time, or NULL. */
static const Waypoint *waypoint_before(const Track *track, double time) {
    for (size_t i = 0; i < track->count; i++) {
        if (track->waypoints[i].time <= time) {
            return &track->waypoints[i];
        }
    }
    return NULL;
}

/* A ship that has jumped, as to a new life, is drawn at one end or the other and never between. */
static void judge(const Track *track, double time, Vec3 drawn, Fidelity *fidelity) {
    const Waypoint *before = waypoint_before(track, time);
    if (before == track->waypoints) {
        fidelity->neglected++;
        return;
    }
    if (!before || before->epoch != before[-1].epoch) {
        return;
    }
    const Waypoint *after = before - 1;
    double gap = after->time - before->time;
    double error = vec3_distance(drawn, track_at(track, time).position);
    fidelity->sightings++;
    fidelity->gap_sum += gap;
    fidelity->coasting_error_sum +=
        vec3_distance(motion_coast(&before->motion, gap).position, after->motion.position);
    fidelity->error_sum += error;
    fidelity->worst_error = fmax(fidelity->worst_error, error);
}

static void judge_sightings(const Lookout *lookout, const Replica *replica, Fidelity *fidelity) {
    for (size_t i = 0; i < lookout->sightings.count; i++) {
        const Sighting *sighting = &lookout->sightings.items[i];
        const ReplicaEntity *ship = entities_find(&replica->received, sighting->serial);
        if (replica_design(ship)) {
            judge(ship->track, lookout->time, sighting->position, fidelity);
        }
    }
}

static void look_round(Lookout *lookout, const Replica *replica, const ReplicaEntity *own) {
    Vec3 eye = replica_motion(own).position;
    for (size_t i = 0; i < replica_count(replica); i++) {
        const ReplicaEntity *other = replica_at(replica, i);
        const Design *design = replica_design(other);
        if (other == own || !design || !design->is_ship) {
            continue;
        }
        Vec3 position = track_at(other->track, replica->time).position;
        if (vec3_distance(position, eye) < NEAR_METRES) {
            ARRAY_PUSH(lookout->sightings, (Sighting){other->serial, position});
        }
    }
}

void lookout_update(Lookout *lookout, const Replica *replica, Fidelity *fidelity) {
    if (fabs(replica->time - lookout->time) < HINDSIGHT_SECONDS) {
        return;
    }
    judge_sightings(lookout, replica, fidelity);
    lookout->time = replica->time;
    lookout->sightings.count = 0;
    if (replica_design(replica_avatar(replica))) {
        look_round(lookout, replica, replica_avatar(replica));
    }
}

void lookout_free(Lookout *lookout) {
    free(lookout->sightings.items);
}
