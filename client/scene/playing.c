#include "client/scene/playing.h"

/* Trails stop sooner, so that they never crowd out what the server asks for. */
enum { MAX_PLAYING = 4096, MAX_PLAYING_FOR_TRAILS = 1500 };

static const double LONGEST_EFFECT = 60;    /* seconds, whatever the server says */
static const double LONGEST_CATCH_UP = 0.3; /* seconds of a trail that one frame makes */
static const double SHAKE_REACH = 25;       /* in the sizes of an effect */
static const double LONGEST_SHAKE = 0.9;    /* seconds */

static void *load_effect(void *context, const void *root) {
    (void)context;
    Effect effect;
    Error error;
    return root && effect_read(&effect, root, &error) ? memory_copy(&effect, sizeof effect) : NULL;
}

static void unload_effect(void *context, void *effect) {
    (void)context;
    free(effect);
}

const Effect *effects_acquire(Effects *effects, const char *name) {
    const Node *root = content_item(effects->content, "effects", name, NULL);
    return registry_acquire(&effects->loaded, name, root);
}

bool effects_load(Effects *effects, const Content *content, Error *error) {
    *effects = (Effects){content, .loaded = {.load = load_effect, .unload = unload_effect}};
    size_t count = 0;
    const ContentItem *items = content_items(content, "effects", &count);
    for (size_t i = 0; i < count; i++) {
        Effect effect;
        if (!effect_read(&effect, items[i].root, error)) {
            return false;
        }
        if (effect.follows[0]) {
            ARRAY_PUSH(effects->trails, effects_acquire(effects, items[i].id));
        }
        if (effect.reaches[0]) {
            ARRAY_PUSH(effects->tethers, effects_acquire(effects, items[i].id));
        }
    }
    return true;
}

void effects_free(Effects *effects) {
    effects_stop(effects);
    for (size_t i = 0; i < effects->trails.count; i++) {
        registry_release(&effects->loaded, effects->trails.items[i]);
    }
    for (size_t i = 0; i < effects->tethers.count; i++) {
        registry_release(&effects->loaded, effects->tethers.items[i]);
    }
    registry_free(&effects->loaded);
    free(effects->tethers.items);
    free(effects->trails.items);
    free(effects->playing.items);
}

void effects_carry_on(Effects *effects, const Effects *old) {
    effects->started = old->started;
    effects->time = old->time;
    effects->last_time = old->last_time;
    for (size_t i = 0; i < old->playing.count; i++) {
        Playing playing = old->playing.items[i];
        playing.effect = effects_acquire(effects, registry_name(&old->loaded, playing.effect));
        if (playing.effect) {
            ARRAY_PUSH(effects->playing, playing);
        }
    }
}

void effects_begin_frame(Effects *effects, double time) {
    effects->last_time = clamp(effects->time, time - LONGEST_CATCH_UP, time);
    effects->time = time;
}

static void stop_playing(Effects *effects, size_t index) {
    registry_release(&effects->loaded, effects->playing.items[index].effect);
    effects->playing.items[index] = effects->playing.items[--effects->playing.count];
}

const Effect *effects_start(Effects *effects, const ReplicaEffect *cue) {
    for (size_t i = effects->playing.count; cue->ends && i-- > 0;) {
        if (effects->playing.items[i].tag == cue->ends) {
            stop_playing(effects, i);
        }
    }
    const Effect *effect =
        effects->playing.count < MAX_PLAYING ? effects_acquire(effects, cue->name) : NULL;
    if (!effect) {
        return NULL;
    }
    EffectShowing showing = {.position = cue->position,
                             .velocity = cue->velocity,
                             .axis = vec3_scale(vec3_unit(cue->velocity), -1),
                             .size = cue->size > 0 ? cue->size : effect->size,
                             .seconds = cue->seconds > 0 ? fmin(cue->seconds, LONGEST_EFFECT)
                                                         : effect->seconds,
                             .strength = 1,
                             .seed = ++effects->started};
    ARRAY_PUSH(effects->playing, (Playing){effect, showing, cue->time, cue->tag});
    return effect;
}

void effects_give_off(Effects *effects, const Effect *effect, const Motion *source, double size) {
    if (!effect || effects->playing.count >= MAX_PLAYING_FOR_TRAILS) {
        return;
    }
    double first = floor(effects->last_time / effect->every) + 1;
    int count = (int)clamp(floor(effects->time / effect->every) + 1 - first, 0, 100);
    for (int i = 0; i < count; i++) {
        double start = (first + i) * effect->every;
        EffectShowing showing = {
            .position = vec3_add_scaled(source->position, source->velocity, start - effects->time),
            .velocity = source->velocity,
            .axis = vec3_scale(source->velocity, -effect->every / (size * effect->size)),
            .size = size * effect->size,
            .seconds = effect->seconds,
            .strength = 1,
            .seed = ++effects->started};
        registry_retain(&effects->loaded, effect);
        ARRAY_PUSH(effects->playing, (Playing){effect, showing, start, 0});
    }
}

void effects_draw(Effects *effects, Scene *scene) {
    for (size_t i = effects->playing.count; i-- > 0;) {
        Playing *playing = &effects->playing.items[i];
        playing->showing.age = fmax(effects->time - playing->start, 0);
        if (playing->showing.age < playing->showing.seconds) {
            effect_draw(playing->effect, &playing->showing, scene);
        } else {
            stop_playing(effects, i);
        }
    }
}

double effects_shake(const Effects *effects, Vec3 place, double radius, double time) {
    double hardest = 0;
    for (size_t i = 0; i < effects->playing.count; i++) {
        const Playing *playing = &effects->playing.items[i];
        const EffectShowing *showing = &playing->showing;
        if (playing->effect->shake > 0) {
            double age = fmax(time - playing->start, 0);
            Vec3 at = vec3_add_scaled(showing->position, showing->velocity, age);
            double gap = fmax(vec3_distance(at, place) - radius, 0) / showing->size;
            double nearness = fmax(1 - gap / SHAKE_REACH, 0);
            double left = fmax(1 - age / fmin(showing->seconds, LONGEST_SHAKE), 0);
            hardest = fmax(hardest, playing->effect->shake * pow(nearness * left, 2));
        }
    }
    return hardest;
}

void effects_stop(Effects *effects) {
    while (effects->playing.count > 0) {
        stop_playing(effects, effects->playing.count - 1);
    }
}
