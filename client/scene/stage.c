#include "client/scene/stage.h"

#include <inttypes.h>
#include <stdio.h>

#include "client/scene/beams.h"
#include "client/scene/berths.h"
#include "client/scene/dust.h"
#include "client/scene/hulls.h"
#include "client/scene/look_maker.h"
#include "client/scene/playing.h"
#include "client/scene/registry.h"
#include "client/scene/tethers.h"

enum { MAX_SMOKING_PARTS = 2, MOST_PARTS_IN_A_FRAME = 80 };

static const double PLUME_NEWTONS = 400000; /* the force of a plume whose size is one metre */
static const double FARTHEST_DETAIL = 400;  /* in its own sizes, for a plume, a lamp or smoke */
static const double SMOKING_WEAR = 0.65;
static const double PARKED_BELOW = 0.01;
static const double STRUCK_WITHIN = 1.5; /* of a ship's radius */

typedef ARRAY(Look *) Looks;

struct Stage {
    const Content *content;
    Display *display;
    Registry looks;
    uint64_t models_hash; /* of the content's models/ */
    LookMaker maker;
    Looks used_now, used_before; /* one reference for each body of this frame, and of the last */
    Effects effects;
    const Effect *plume, *wound, *smoulder; /* each may be NULL */
    Ripples ripples;
    Easing easing;
    Scene scene;
};

static bool has_meshes(const Design *design) {
    for (size_t i = 0; i < design->part_count; i++) {
        if (design->parts[i].part->mesh.id[0]) {
            return true;
        }
    }
    return false;
}

/* Two players may bring different ships with one id, and a mesh's file may change under a ship. */
static void name_look(const Stage *stage, const Design *design, char name[REGISTRY_NAME_SIZE]) {
    uint64_t hash = design->whole->hash ^ (has_meshes(design) ? stage->models_hash : 0);
    snprintf(name, REGISTRY_NAME_SIZE, "%s#%016" PRIx64, design->id, hash);
}

static void *load_look(void *context, const void *design) {
    Stage *stage = context;
    Look *look = look_maker_take(&stage->maker, design);
    look = look ? look : look_prepare(stage->content, design);
    look_finish(look, stage->display);
    return look;
}

static void unload_look(void *context, void *look) {
    const Stage *stage = context;
    look_destroy(look, stage->display);
}

static void drop_effects(Stage *stage) {
    registry_release(&stage->effects.loaded, stage->plume);
    registry_release(&stage->effects.loaded, stage->wound);
    registry_release(&stage->effects.loaded, stage->smoulder);
    effects_free(&stage->effects);
}

bool stage_use_content(Stage *stage, const Content *content, Error *error) {
    Effects effects;
    if (!effects_load(&effects, content, error)) {
        effects_free(&effects);
        return false;
    }
    effects_carry_on(&effects, &stage->effects);
    drop_effects(stage);
    stage->effects = effects;
    stage->plume = effects_acquire(&stage->effects, "plume");
    stage->wound = effects_acquire(&stage->effects, "wound");
    stage->smoulder = effects_acquire(&stage->effects, "smoulder");
    look_maker_clear(&stage->maker);
    stage->maker.content = content;
    stage->content = content;
    stage->models_hash = content_hash_of(content, "models", NULL);
    return true;
}

Stage *stage_create(const Content *content, Display *display, Error *error) {
    Stage *stage = memory_new(1, sizeof *stage);
    stage->display = display;
    stage->looks = (Registry){.load = load_look, .unload = unload_look, .context = stage};
    if (!stage_use_content(stage, content, error)) {
        stage_destroy(stage);
        return NULL;
    }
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
    release_looks(stage, &stage->used_now);
    release_looks(stage, &stage->used_before);
    look_maker_clear(&stage->maker);
    registry_free(&stage->looks);
    drop_effects(stage);
    ripples_free(&stage->ripples);
    free(stage->easing.items);
    free(stage->used_now.items);
    free(stage->used_before.items);
    free(stage->scene.bodies.items);
    free(stage->scene.runs.items);
    free(stage->scene.sprites.items);
    free(stage);
}

void stage_begin(Stage *stage, Camera camera, uint64_t sky, double time) {
    Looks empty = stage->used_before;
    stage->used_before = stage->used_now;
    stage->used_now = empty;
    stage->scene.camera = camera;
    stage->scene.sky = sky;
    stage->scene.sky_may_lag = false;
    stage->scene.bodies.count = 0;
    stage->scene.runs.count = 0;
    stage->scene.sprites.count = 0;
    effects_begin_frame(&stage->effects, time);
    ripples_expire(&stage->ripples, time);
}

void stage_let_sky_lag(Stage *stage, bool may_lag) {
    stage->scene.sky_may_lag = may_lag;
}

void stage_tame_flashes(Stage *stage, bool tames) {
    stage->scene.tames_glare = tames;
}

const Scene *stage_finish(Stage *stage) {
    release_looks(stage, &stage->used_before);
    look_maker_sweep(&stage->maker);
    return &stage->scene;
}

static bool is_near(const Stage *stage, Vec3 place, double size) {
    return vec3_distance(place, stage->scene.camera.position) < size * FARTHEST_DETAIL;
}

static void add_plume(Stage *stage, const Actor *actor, size_t index) {
    const Thruster *thruster = &actor->design->thrusters[index];
    double throttle = clamp(actor->throttles[index], 0, 1);
    double size = sqrt(vec3_length(thruster->force) / PLUME_NEWTONS);
    Vec3 nozzle = actor_point(actor, thruster->at).position;
    if (throttle < 0.01 || !is_near(stage, nozzle, 8 * size)) {
        return;
    }
    Vec3 push = quat_rotate(actor->motion.orientation, vec3_unit(thruster->force));
    double flicker = effect_flicker(&stage->scene, stage->effects.time, index);
    double length = pow(throttle, 0.6) * (0.92 + 0.14 * flicker);
    EffectShowing showing = {.position = nozzle,
                             .axis = vec3_scale(push, -length),
                             .size = stage->plume->size * size * (0.65 + 0.35 * throttle),
                             .seconds = 1,
                             .strength = sqrt(throttle)};
    effect_draw(stage->plume, &showing, &stage->scene);
}

static Motion model_point(const Actor *actor, Vec3 point) {
    return actor_point(actor, vec3_add(point, actor->design->whole->mass.center));
}

static void add_halo(Stage *stage, const Actor *actor, const Lamp *lamp) {
    Vec3 at = model_point(actor, lamp->at).position;
    if (!actor->design->parts[lamp->part].lost && is_near(stage, at, 2 * lamp->radius)) {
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

static void give_off(Stage *stage, const Effect *effect, Motion source, double size) {
    if (is_near(stage, source.position, size / 2)) {
        effects_give_off(&stage->effects, effect, &source, size);
    }
}

/* From its widest wound, and from a few of the parts that are about to go. */
static void add_smoke(Stage *stage, const Actor *actor, const Body *body) {
    const Scar *widest = body->scars;
    for (size_t i = 1; i < MAX_SCARS; i++) {
        widest = body->scars[i].radius > widest->radius ? &body->scars[i] : widest;
    }
    give_off(stage, stage->wound, model_point(actor, widest->at), widest->radius);
    for (size_t i = 0, count = 0; actor->wear && i < actor->design->part_count; i++) {
        const PlacedPart *part = &actor->design->parts[i];
        if (!part->lost && actor->wear[i] > SMOKING_WEAR && count++ < MAX_SMOKING_PARTS) {
            give_off(stage, stage->smoulder, actor_point(actor, part->center), part->radius);
        }
    }
}

static bool is_parked(const Actor *actor) {
    double stir = vec3_length(actor->motion.velocity) + vec3_length(actor->motion.spin);
    for (size_t i = 0; i < actor->throttle_count; i++) {
        stir += actor->throttles[i];
    }
    return actor->key && actor->design->is_ship && stir < PARKED_BELOW;
}

/* Each entity keeps its own time, or a whole wing would flash as one. Debris has no power, and a
 * ship flashes only while it is under way. */
static void add_beacons(Stage *stage, const Actor *actor, const Look *look, const Motion *middle) {
    const PlacedPart *parts = actor->design->parts;
    double time = stage->effects.time + (double)(actor->key % 64) * 0.618;
    bool flashes = !is_parked(actor);
    for (size_t i = 0; i < look->beacons.count && !parts[actor->design->whole->root].lost; i++) {
        const Beacon *beacon = &look->beacons.items[i];
        if (!parts[beacon->part].lost && (flashes || beacon->blink.pattern == BLINK_SCREEN)) {
            beacon_draw(beacon, middle, time, &stage->scene);
        }
    }
}

void stage_add_actor(Stage *stage, const Actor *actor) {
    const Design *design = actor->design;
    char name[REGISTRY_NAME_SIZE];
    name_look(stage, design, name);
    Look *look = registry_acquire(&stage->looks, name, design->whole);
    ARRAY_PUSH(stage->used_now, look);
    look_add_body(look, actor, &stage->scene);
    add_smoke(stage, actor, &stage->scene.bodies.items[stage->scene.bodies.count - 1]);
    for (size_t i = 0; i < look->model.lamps.count; i++) {
        add_halo(stage, actor, &look->model.lamps.items[i]);
    }
    Motion middle = model_point(actor, VEC3_ZERO);
    add_beacons(stage, actor, look, &middle);
    ripples_draw(&stage->ripples, actor->key, &look->shell, &middle, stage->effects.time,
                 &stage->scene);
    for (size_t i = 0; stage->plume && i < actor->throttle_count && i < design->thrust.count; i++) {
        add_plume(stage, actor, i);
    }
}

void stage_add_sprite(Stage *stage, Sprite sprite) {
    ARRAY_PUSH(stage->scene.sprites, sprite);
}

static void add_trails(Stage *stage, const ReplicaEntity *entity, const Actor *actor) {
    for (size_t i = 0; i < stage->effects.trails.count; i++) {
        const Effect *effect = stage->effects.trails.items[i];
        if (replica_has(entity, effect->follows)) {
            effects_give_off(&stage->effects, effect, &actor->motion, 1);
        }
    }
}

/* The guise's centre of mass stands where that of the entity's whole design does. */
static void add_in_guise(Stage *stage, const ReplicaEntity *entity, const Actor *actor) {
    const char *name = replica_text(entity, "guise.design");
    const Design *guise = name[0] ? content_design(stage->effects.content, name, NULL) : NULL;
    if (!guise) {
        stage_add_actor(stage, actor);
        return;
    }
    stage_add_actor(stage, &(Actor){.design = guise,
                                    .motion = hull_middle(entity),
                                    .paint = replica_vector(entity, "paint.color", guise->paint),
                                    .key = actor->key});
}

/* Its showings hold the effect, so it is freed when the last of them has played. */
static void add_worn_effect(Stage *stage, const ReplicaEntity *entity, const Actor *actor) {
    const char *name = replica_text(entity, "guise.effect");
    const Effect *effect = name[0] ? effects_acquire(&stage->effects, name) : NULL;
    effects_give_off(&stage->effects, effect, &actor->motion, actor->design->radius);
    registry_release(&stage->effects.loaded, effect);
}

static void add_entity(Stage *stage, const Replica *replica, const ReplicaEntity *entity) {
    double throttles[MAX_THRUSTERS];
    double wear[MAX_PARTS];
    const Design *design = replica_design(entity);
    const Armament *armament = easing_follow(&stage->easing, entity, stage->effects.time);
    hull_wear(entity, wear);
    Actor actor = {.design = design,
                   .motion = replica_motion(entity),
                   .paint = replica_vector(entity, "paint.color", design->paint),
                   .throttles = throttles,
                   .throttle_count =
                       replica_numbers(entity, "thrusters.throttles", throttles, MAX_THRUSTERS),
                   .wear = wear,
                   .angles = armament ? armament->angles : NULL,
                   .angle_count = armament ? armament->angle_count : 0,
                   .key = replica_key(entity)};
    add_in_guise(stage, entity, &actor);
    add_worn_effect(stage, entity, &actor);
    add_trails(stage, entity, &actor);
    tethers_draw(&stage->effects, replica, entity, &stage->scene);
    if (armament) {
        beams_draw(replica, entity, &actor, armament, &stage->effects, &stage->scene);
    }
}

/* A large ship is left out until its look has been made, rather than hold up the frame. */
static bool can_draw_now(Stage *stage, const Design *design) {
    if (design->part_count <= MOST_PARTS_IN_A_FRAME) {
        return true;
    }
    char name[REGISTRY_NAME_SIZE];
    name_look(stage, design, name);
    return registry_has(&stage->looks, name) || look_maker_ask(&stage->maker, design->whole);
}

void stage_add_replica(Stage *stage, const Replica *replica) {
    Berths berths = berths_begin(replica);
    for (size_t i = 0; i < replica_count(replica); i++) {
        const ReplicaEntity *entity = replica_at(replica, i);
        const Design *design = replica_design(entity);
        if (design && berths_admit(&berths, entity) && can_draw_now(stage, design)) {
            add_entity(stage, replica, entity);
        }
    }
    free(berths.items);
    effects_draw(&stage->effects, &stage->scene);
    easing_sweep(&stage->easing, stage->effects.time);
}

void stage_add_dust(Stage *stage, double ship_radius) {
    dust_draw(&stage->scene, ship_radius);
}

/* Of those with a shield, the one that the place is deepest in; NULL if it is in none. */
static const ReplicaEntity *shielded_at(const Replica *replica, Vec3 place) {
    const ReplicaEntity *found = NULL;
    double least = STRUCK_WITHIN;
    for (size_t i = 0; i < replica_count(replica); i++) {
        const ReplicaEntity *entity = replica_at(replica, i);
        const Design *design = replica_design(entity);
        double out = design ? vec3_distance(place, replica_motion(entity).position) / design->radius
                            : INFINITY;
        if (out < least && replica_has(entity, "shield")) {
            found = entity;
            least = out;
        }
    }
    return found;
}

static void start_ripple(Stage *stage, const Replica *replica, const ReplicaEffect *cue,
                         RippleStyle style) {
    Vec3 place = vec3_add_scaled(cue->position, cue->velocity, replica_time(replica) - cue->time);
    const ReplicaEntity *ship = shielded_at(replica, place);
    if (ship) {
        Motion middle = hull_middle(ship);
        Vec3 struck = quat_unrotate(middle.orientation, vec3_sub(place, middle.position));
        ripples_start(&stage->ripples, (Ripple){replica_key(ship), style, struck, cue->time});
    }
}

void stage_start_effects(Stage *stage, const Replica *replica) {
    size_t count = 0;
    const ReplicaEffect *cues = replica_effects(replica, &count);
    for (size_t i = 0; i < count; i++) {
        const Effect *effect = effects_start(&stage->effects, &cues[i]);
        if (effect && effect->ripple.strength > 0) {
            start_ripple(stage, replica, &cues[i], effect->ripple);
        }
    }
}

void stage_stop_effects(Stage *stage) {
    effects_stop(&stage->effects);
    ripples_expire(&stage->ripples, INFINITY);
    stage->easing.count = 0;
}

size_t stage_effects_loaded(const Stage *stage) {
    return stage->effects.loaded.entries.count;
}

double stage_shake(const Stage *stage, Vec3 place, double radius, double time) {
    return effects_shake(&stage->effects, place, radius, time);
}
