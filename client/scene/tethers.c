#include "client/scene/tethers.h"

#include "client/scene/hulls.h"

static void draw_tether(const Effect *effect, const ReplicaEntity *entity, Vec3 end, double time,
                        Scene *scene) {
    Vec3 middle = replica_design(entity)->mass.center;
    Vec3 start = hull_point(entity, replica_vector(entity, effect->from, middle)).position;
    EffectShowing showing = {.position = start,
                             .axis = vec3_scale(vec3_sub(end, start), 1 / effect->size),
                             .size = effect->size,
                             .seconds = 1,
                             .strength =
                                 0.8 + 0.2 * effect_flicker(scene, time, replica_key(entity))};
    effect_draw(effect, &showing, scene);
}

void tethers_draw(const Effects *effects, const Replica *replica, const ReplicaEntity *entity,
                  Scene *scene) {
    for (size_t i = 0; i < effects->tethers.count; i++) {
        const Effect *effect = effects->tethers.items[i];
        const ReplicaEntity *other = replica_link(replica, entity, effect->reaches);
        if (replica_design(other)) {
            draw_tether(effect, entity, replica_motion(other).position, effects->time, scene);
        }
    }
}
