#include "client/scene/dust.h"

#include "common/random.h"

enum { MOTES = 520 };

static const double EXPOSURE = 0.045; /* seconds of motion that a mote smears over */

void dust_draw(Scene *scene, double ship_radius) {
    const Camera *camera = &scene->camera;
    double span = fmax(220, 20 * ship_radius);
    Vec3 smear = vec3_limit(vec3_scale(camera->velocity, EXPOSURE), span / 8);
    Random random = random_stream(0, 0);
    for (int i = 0; i < MOTES; i++) {
        /* One box of motes repeats through all space; take each from the copy that is nearest. */
        Vec3 offset;
        offset.x = remainder(random_between(&random, 0, span) - camera->position.x, span);
        offset.y = remainder(random_between(&random, 0, span) - camera->position.y, span);
        offset.z = remainder(random_between(&random, 0, span) - camera->position.z, span);
        double out = vec3_length(offset) / (span / 2);
        double strength = clamp(2 * (1 - out), 0, 1) * clamp(8 * out - 0.6, 0, 1);
        Vec3 head = vec3_add(camera->position, offset);
        if (strength > 0) {
            ARRAY_PUSH(scene->sprites, (Sprite){.shape = SPRITE_GLOW,
                                                .head = head,
                                                .tail = vec3_add(head, smear),
                                                .head_radius = span / 2000,
                                                .tail_radius = span / 2000,
                                                .least_radius = 0.0025,
                                                .color = {0.7, 0.8, 1},
                                                .strength = 0.55 * strength,
                                                .tail_strength = 0.1});
        }
    }
}
