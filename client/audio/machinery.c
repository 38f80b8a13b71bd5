#include "client/audio/machinery.h"

#include "client/scene/hulls.h"

static const double USUAL_NEWTONS = 400000; /* of an engine whose size is 1 */
static const double JETS_AT_ONCE = 3;       /* of a ship's strongest, for a thruster's full level */

typedef struct {
    Mixer *mixer;
    const Sounds *sounds;
    Sound *engine, *thruster;
    const Camera *ear;
} Machinery;

/* Thrusters that are heard as one. */
typedef struct {
    double full;   /* newtons */
    double firing; /* newtons */
    Vec3 moment;   /* each one's place, times its part of that */
} Cluster;

static void hold(const Machinery *machinery, const ReplicaEntity *entity, Vec3 place, Cue cue) {
    cue.in_world = true;
    cue.offset = vec3_sub(place, machinery->ear->position);
    cue.velocity = vec3_sub(replica_motion(entity).velocity, machinery->ear->velocity);
    mixer_hold(machinery->mixer, replica_key(entity), cue);
}

static void hold_cluster(const Machinery *machinery, const ReplicaEntity *entity, Sound *sound,
                         const Cluster *cluster) {
    if (cluster->firing > 0) {
        Vec3 middle = vec3_scale(cluster->moment, 1 / cluster->firing);
        Cue cue = {.sound = sound,
                   .size = sqrt(cluster->full / USUAL_NEWTONS),
                   .level = pow(fmin(cluster->firing / cluster->full, 1), 0.7)};
        hold(machinery, entity, hull_point(entity, middle).position, cue);
    }
}

/* Those that push it forward are its engine. */
static void hold_thrusters(const Machinery *machinery, const ReplicaEntity *entity) {
    const Design *design = replica_design(entity);
    double throttles[MAX_THRUSTERS];
    size_t count = replica_numbers(entity, "thrusters.throttles", throttles, MAX_THRUSTERS);
    Cluster engine = {0};
    Cluster jets = {0};
    for (size_t i = 0; i < count && i < design->thrust.count; i++) {
        const Thruster *thruster = &design->thrusters[i];
        double force = vec3_length(thruster->force);
        Cluster *cluster = thruster->force.z < -0.7 * force ? &engine : &jets;
        double firing = force * clamp(throttles[i], 0, 1);
        cluster->full =
            cluster == &engine ? engine.full + force : fmax(jets.full, JETS_AT_ONCE * force);
        cluster->firing += firing;
        cluster->moment = vec3_add_scaled(cluster->moment, thruster->at, firing);
    }
    hold_cluster(machinery, entity, machinery->engine, &engine);
    hold_cluster(machinery, entity, machinery->thruster, &jets);
}

static void hold_beams(const Machinery *machinery, const ReplicaEntity *entity) {
    const Design *design = replica_design(entity);
    double lengths[MAX_GUNS];
    size_t count = replica_numbers(entity, "beams.lengths", lengths, MAX_GUNS);
    for (size_t i = 0; i < design->gun_count; i++) {
        const Gun *gun = &design->guns[i];
        if (gun->mount < count && lengths[gun->mount] > 0) {
            Cue cue = {.sound = sounds_find(machinery->sounds, gun->effect), .level = 1};
            hold(machinery, entity, hull_point(entity, gun->at).position, cue);
        }
    }
}

/* Distance is the quicker test, and most entities fail it. */
static void hold_followers(const Machinery *machinery, const Replica *replica, Sound *sound) {
    for (size_t i = 0; i < replica_count(replica); i++) {
        const ReplicaEntity *entity = replica_at(replica, i);
        const Design *design = replica_design(entity);
        if (!design) {
            continue;
        }
        Vec3 place = replica_motion(entity).position;
        Cue cue = {.sound = sound,
                   .offset = vec3_sub(place, machinery->ear->position),
                   .size = design->radius,
                   .level = 1};
        if (cue_is_in_earshot(&cue) && replica_has(entity, sound->follows)) {
            hold(machinery, entity, place, cue);
        }
    }
}

void machinery_hold(Mixer *mixer, const Sounds *sounds, const Replica *replica, const Camera *ear) {
    Machinery machinery = {mixer, sounds, sounds_find(sounds, "engine"),
                           sounds_find(sounds, "thruster"), ear};
    for (size_t i = 0; i < replica_count(replica); i++) {
        const Design *design = replica_design(replica_at(replica, i));
        if (design && design->thrust.count > 0) {
            hold_thrusters(&machinery, replica_at(replica, i));
        }
        if (design && design->gun_count > 0) {
            hold_beams(&machinery, replica_at(replica, i));
        }
    }
    for (size_t i = 0; i < sounds->count; i++) {
        if (sounds->items[i].follows[0]) {
            hold_followers(&machinery, replica, &sounds->items[i]);
        }
    }
}
