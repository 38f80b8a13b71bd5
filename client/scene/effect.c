#include "client/scene/effect.h"

#include "common/random.h"

static const double TAMED_FLASH = 0.12;

/* Quick at first and settling toward 1, as a blast does. */
static double burst(double progress) {
    return 1 - pow(1 - progress, 3);
}

static Vec3 center_at(const Effect *effect, const EffectShowing *showing, double age) {
    double carried = effect->drag > 0 ? (1 - exp(-effect->drag * age)) / effect->drag : age;
    return vec3_add_scaled(showing->position, showing->velocity, carried);
}

static void draw_sprite(const Effect *effect, const EffectLayer *layer,
                        const EffectShowing *showing, Random *random, Scene *scene) {
    double least = layer->count > 1 ? 0.5 : 1;
    double life = layer->life * showing->seconds * random_between(random, least, 1);
    double delay = layer->delay * showing->seconds * random_between(random, 2 * least - 1, 1);
    double size = showing->size * random_between(random, least, 1);
    double travel = layer->travel * showing->size * random_between(random, 0.25, 1);
    Vec3 flight = vec3_scale(random_direction(random), travel);
    double variation = random_between(random, 0, 1);
    double progress = (showing->age - delay) / life;
    if (progress < 0 || progress >= 1) {
        return;
    }
    double smear = fmin(layer->streak, showing->age - delay);
    Vec3 head = vec3_add_scaled(center_at(effect, showing, showing->age), flight, burst(progress));
    Vec3 tail = vec3_add_scaled(center_at(effect, showing, showing->age - smear), flight,
                                burst(progress - smear / life));
    /* A streak is motion as the camera sees it. */
    tail = vec3_add_scaled(tail, scene->camera.velocity, smear);
    double radius = size * (layer->radius + (layer->end_radius - layer->radius) * burst(progress));
    double strength = layer->strength * showing->strength * pow(1 - progress, layer->fade);
    strength *= layer->is_flash && scene->tames_glare ? TAMED_FLASH : 1;
    ARRAY_PUSH(scene->sprites,
               (Sprite){.shape = layer->shape,
                        .head = head,
                        .tail = vec3_add_scaled(tail, showing->axis, layer->length * size),
                        .head_radius = radius,
                        .tail_radius = radius * layer->taper,
                        .least_radius = layer->least_radius,
                        .color = vec3_lerp(layer->color, layer->end_color, burst(progress)),
                        .strength = strength,
                        .tail_strength = layer->tail,
                        .variation = variation});
}

double effect_flicker(const Scene *scene, double time, uint64_t source) {
    Random random = random_stream((uint64_t)fabs(time * 40), source);
    return scene->tames_glare ? 0.5 : random_between(&random, 0, 1);
}

void effect_draw(const Effect *effect, const EffectShowing *showing, Scene *scene) {
    for (size_t i = 0; i < effect->layer_count; i++) {
        Random random = random_stream(showing->seed, i);
        for (int j = 0; j < effect->layers[i].count; j++) {
            draw_sprite(effect, &effect->layers[i], showing, &random, scene);
        }
    }
}
