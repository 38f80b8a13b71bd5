#include "client/scene/stage.h"

#include <inttypes.h>
#include <stdio.h>

#include "client/scene/dust.h"
#include "client/scene/effect.h"
#include "client/scene/registry.h"
#include "common/random.h"

enum { MAX_PLAYING = 4096 };

static const double LONGEST_EFFECT = 60;    /* seconds, whatever the server says */
static const double PLUME_NEWTONS = 400000; /* the force of a plume whose size is one metre */
static const double FARTHEST_DETAIL = 400;  /* in its own sizes, for a plume or a lamp */

/* What all bodies of one design share. */
typedef struct {
    Mesh *mesh;
    Lamp *lamps;
    size_t lamp_count;
} Look;

typedef struct {
    const Effect *effect;
    EffectShowing showing;
    double start;
    uint32_t tag;
} Playing;

typedef ARRAY(Look *) Looks;

struct Stage {
    const Content *content;
    Registry looks;
    Registry effects;
    Looks used_now, used_before; /* one reference for each body of this frame, and of the last */
    ARRAY(Playing) playing;
    uint64_t effects_started;
    const Effect *plume;
    Scene scene;
    double time;
};

static void *load_look(void *context, const void *design) {
    Display *display = context;
    Model model = model_from_design(design);
    Look *look = memory_new(1, sizeof *look);
    *look = (Look){display->create_mesh(display, &model), model.lamps.items, model.lamps.count};
    model.lamps.items = NULL;
    model_free(&model);
    return look;
}

static void unload_look(void *context, void *item) {
    Display *display = context;
    Look *look = item;
    display->destroy_mesh(display, look->mesh);
    free(look->lamps);
    free(look);
}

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

static const Effect *acquire_effect(Stage *stage, const char *name) {
    const Node *root = content_item(stage->content, "effects", name, NULL);
    return registry_acquire(&stage->effects, name, root);
}

Stage *stage_create(const Content *content, Display *display, Error *error) {
    size_t count = 0;
    const ContentItem *items = content_items(content, "effects", &count);
    for (size_t i = 0; i < count; i++) {
        Effect effect;
        if (!effect_read(&effect, items[i].root, error)) {
            return NULL;
        }
    }
    Stage *stage = memory_new(1, sizeof *stage);
    stage->content = content;
    stage->looks = (Registry){.load = load_look, .unload = unload_look, .context = display};
    stage->effects = (Registry){.load = load_effect, .unload = unload_effect};
    stage->plume = acquire_effect(stage, "plume");
    return stage;
}

static void release_looks(Stage *stage, Looks *looks) {
    for (size_t i = 0; i < looks->count; i++) {
        registry_release(&stage->looks, looks->items[i]);
    }
    looks->count = 0;
}

void stage_destroy(Stage *stage) {
    if (!stage) {
        return;
    }
    stage_stop_effects(stage);
    release_looks(stage, &stage->used_now);
    release_looks(stage, &stage->used_before);
    registry_release(&stage->effects, stage->plume);
    registry_free(&stage->looks);
    registry_free(&stage->effects);
    free(stage->used_now.items);
    free(stage->used_before.items);
    free(stage->playing.items);
    free(stage->scene.bodies.items);
    free(stage->scene.sprites.items);
    free(stage);
}

void stage_begin(Stage *stage, Camera camera, uint64_t sky, double time) {
    Looks empty = stage->used_before;
    stage->used_before = stage->used_now;
    stage->used_now = empty;
    stage->scene.camera = camera;
    stage->scene.sky = sky;
    stage->scene.bodies.count = 0;
    stage->scene.sprites.count = 0;
    stage->time = time;
}

const Scene *stage_finish(Stage *stage) {
    release_looks(stage, &stage->used_before);
    return &stage->scene;
}

static Vec3 actor_place(const Actor *actor, Vec3 from_center) {
    return vec3_add(actor->motion.position, quat_rotate(actor->motion.orientation, from_center));
}

static bool is_near(const Stage *stage, Vec3 place, double size) {
    return vec3_distance(place, stage->scene.camera.position) < size * FARTHEST_DETAIL;
}

static void add_plume(Stage *stage, const Actor *actor, size_t index) {
    const Thruster *thruster = &actor->design->thrusters[index];
    double throttle = clamp(actor->throttles[index], 0, 1);
    double size = sqrt(vec3_length(thruster->force) / PLUME_NEWTONS);
    Vec3 nozzle = actor_place(actor, vec3_sub(thruster->at, actor->design->mass.center));
    if (throttle < 0.01 || !is_near(stage, nozzle, 8 * size)) {
        return;
    }
    Vec3 push = quat_rotate(actor->motion.orientation, vec3_unit(thruster->force));
    Random flicker = random_stream((uint64_t)fabs(stage->time * 40), index);
    double length = throttle * random_between(&flicker, 0.92, 1.06);
    EffectShowing showing = {.position = nozzle,
                             .axis = vec3_scale(push, -length),
                             .size = stage->plume->size * size * (0.65 + 0.35 * throttle),
                             .seconds = 1,
                             .strength = sqrt(throttle)};
    effect_draw(stage->plume, &showing, &stage->scene);
}

static void add_halo(Stage *stage, const Actor *actor, const Lamp *lamp) {
    Vec3 at = actor_place(actor, lamp->at);
    if (is_near(stage, at, 2 * lamp->radius)) {
        ARRAY_PUSH(stage->scene.sprites, (Sprite){.shape = SPRITE_GLOW,
                                                  .head = at,
                                                  .tail = at,
                                                  .head_radius = 2.6 * lamp->radius,
                                                  .tail_radius = 2.6 * lamp->radius,
                                                  .color = lamp->color,
                                                  .strength = 0.3 * fmin(lamp->glow, 5),
                                                  .tail_strength = 1});
    }
}

void stage_add_actor(Stage *stage, const Actor *actor) {
    const Design *design = actor->design;
    char name[REGISTRY_NAME_SIZE];
    /* Two players may bring different ships with one id. */
    snprintf(name, sizeof name, "%s#%016" PRIx64, design->id, design->hash);
    Look *look = registry_acquire(&stage->looks, name, design);
    ARRAY_PUSH(stage->used_now, look);
    ARRAY_PUSH(stage->scene.bodies,
               (Body){look->mesh, actor->motion.position, actor->motion.orientation, actor->paint});
    for (size_t i = 0; i < look->lamp_count; i++) {
        add_halo(stage, actor, &look->lamps[i]);
    }
    for (size_t i = 0; stage->plume && i < actor->throttle_count && i < design->thrust.count; i++) {
        add_plume(stage, actor, i);
    }
}

static void stop_playing(Stage *stage, size_t index) {
    registry_release(&stage->effects, stage->playing.items[index].effect);
    stage->playing.items[index] = stage->playing.items[--stage->playing.count];
}

static void add_playing_effects(Stage *stage) {
    for (size_t i = stage->playing.count; i-- > 0;) {
        Playing *playing = &stage->playing.items[i];
        playing->showing.age = fmax(stage->time - playing->start, 0);
        if (playing->showing.age < playing->showing.seconds) {
            effect_draw(playing->effect, &playing->showing, &stage->scene);
        } else {
            stop_playing(stage, i);
        }
    }
}

void stage_add_replica(Stage *stage, const Replica *replica) {
    double throttles[MAX_THRUSTERS];
    for (size_t i = 0; i < replica_count(replica); i++) {
        const ReplicaEntity *entity = replica_at(replica, i);
        Actor actor = {.design = replica_design(entity), .throttles = throttles};
        if (actor.design) {
            actor.motion = replica_motion(entity);
            actor.paint = replica_vector(entity, "paint.color", actor.design->paint);
            actor.throttle_count =
                replica_numbers(entity, "thrusters.throttles", throttles, MAX_THRUSTERS);
            stage_add_actor(stage, &actor);
        }
    }
    add_playing_effects(stage);
}

void stage_add_dust(Stage *stage, double ship_radius) {
    dust_draw(&stage->scene, ship_radius);
}

static void start_effect(Stage *stage, const ReplicaEffect *cue) {
    const Effect *effect = acquire_effect(stage, cue->name);
    if (!effect) {
        return;
    }
    EffectShowing showing = {.position = cue->position,
                             .velocity = cue->velocity,
                             .axis = vec3_scale(vec3_unit(cue->velocity), -1),
                             .size = cue->size > 0 ? cue->size : effect->size,
                             .seconds = cue->seconds > 0 ? fmin(cue->seconds, LONGEST_EFFECT)
                                                         : effect->seconds,
                             .strength = 1,
                             .seed = ++stage->effects_started};
    ARRAY_PUSH(stage->playing, (Playing){effect, showing, cue->time, cue->tag});
}

static void stop_tagged(Stage *stage, uint32_t tag) {
    for (size_t i = stage->playing.count; i-- > 0;) {
        if (stage->playing.items[i].tag == tag) {
            stop_playing(stage, i);
        }
    }
}

void stage_start_effects(Stage *stage, const Replica *replica) {
    size_t count = 0;
    const ReplicaEffect *cues = replica_effects(replica, &count);
    for (size_t i = 0; i < count; i++) {
        if (cues[i].ends) {
            stop_tagged(stage, cues[i].ends);
        }
        if (stage->playing.count < MAX_PLAYING) {
            start_effect(stage, &cues[i]);
        }
    }
}

void stage_stop_effects(Stage *stage) {
    while (stage->playing.count > 0) {
        stop_playing(stage, stage->playing.count - 1);
    }
}
