#include "client/scene/beams.h"

#include "client/scene/hulls.h"

/* The replica gives what a fixed beam is laid on, and not its direction. */
static Vec3 laid_direction(const Replica *replica, const ReplicaEntity *entity, const Gun *gun,
                           Vec3 muzzle, Vec3 barrel) {
    const ReplicaEntity *target = replica_link(replica, entity, "beams.target");
    if (gun->turret.turns || !replica_design(target)) {
        return barrel;
    }
    const PlacedPart *part = hull_numbered_part(target, replica_number(entity, "beams.part", 0));
    Motion mark = part ? hull_point(target, part->center) : replica_motion(target);
    Vec3 toward = vec3_unit(vec3_sub(mark.position, muzzle));
    return vec3_angle(toward, barrel) <= gun->gimbal ? toward : barrel;
}

static void draw_beam(const Gun *gun, Vec3 muzzle, Vec3 line, Effects *effects, Scene *scene) {
    const Effect *effect = effects_acquire(effects, gun->effect);
    if (!effect) {
        return;
    }
    EffectShowing showing = {.position = muzzle,
                             .axis = vec3_scale(line, 1 / effect->size),
                             .size = effect->size,
                             .seconds = 1,
                             .strength =
                                 0.8 + 0.2 * effect_flicker(scene, effects->time, gun->mount)};
    effect_draw(effect, &showing, scene);
    registry_release(&effects->loaded, effect);
}

void beams_draw(const Replica *replica, const ReplicaEntity *entity, const Actor *actor,
                const Armament *armament, Effects *effects, Scene *scene) {
    const double *lengths = armament->lengths;
    for (size_t i = 0; i < actor->design->gun_count; i++) {
        const Gun *gun = &actor->design->guns[i];
        if (gun->mount >= armament->length_count || !(lengths[gun->mount] > 0)) {
            continue;
        }
        TurretAngles angles = actor_turret_angles(actor, gun);
        Vec3 muzzle = actor_point(actor, turret_point(gun, JOINT_PITCH, angles, gun->at)).position;
        Quat turn = quat_mul(actor->motion.orientation, turret_turn(gun, JOINT_PITCH, angles));
        Vec3 way = laid_direction(replica, entity, gun, muzzle, quat_rotate(turn, gun->direction));
        draw_beam(gun, muzzle, vec3_scale(way, lengths[gun->mount] * gun->range), effects, scene);
    }
}
