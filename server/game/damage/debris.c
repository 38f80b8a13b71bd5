/* What breaks off. A piece starts with the motion that it had as part of the whole, and every push
 * on it has its opposite at the same point, so momentum and angular momentum are kept. */
#include <string.h>

#include "server/game/damage/damage.h"
#include "server/game/missions/missions.h"

#define TUMBLE 1.2         /* rad/s, roughly, that a piece is given */
#define SHATTER_FACTOR 3.0 /* of the kick, in an explosion */

/* Of something that does not last. */
typedef struct {
    double seconds;
    double ends_at;
    char effect[CONTENT_ID_SIZE]; /* that it goes with, if any */
} Lifetime;

static void fit_lifetime(World *world, Entity entity, void *state) {
    (void)entity;
    Lifetime *lifetime = state;
    lifetime->ends_at = now(world) + lifetime->seconds;
}

static const Field lifetime_fields[] = {
    FIELD(Lifetime, seconds, FIELD_NUMBER, .initial = 10, .max = 1e6),
    FIELD(Lifetime, ends_at, FIELD_NUMBER),
    FIELD(Lifetime, effect, FIELD_TEXT, .folder = "effects"),
};

static const State lifetime_state = {.name = "lifetime",
                                     .record = RECORD(Lifetime, lifetime_fields),
                                     .fit = fit_lifetime,
                                     .in_scenes = SCENE_OMITS_ENTITY};

static void keep_only(const Design *design, const size_t groups[MAX_PARTS], size_t group,
                      Variation *variation) {
    design_variation(design, variation);
    for (size_t i = 0; i < design->part_count; i++) {
        variation->lost[i] = groups[i] != group;
    }
}

/* `before` is the parent's form as it was before anything left it. NULL if the world is full. */
static Form *spawn_piece(World *world, Entity parent, const Form *before,
                         const Variation *variation) {
    const Parts *parts = engine->read(world, parent, &parts_state);
    const Design *design = design_vary(before->design, variation);
    Motion motion = form_motion_at(before, design->mass.center);
    Placement place = {design, identity_of(world, parent)->space, motion.position,
                       motion.orientation};
    Entity piece = before->physical ? engine->spawn(world, parts->debris, &place) : NOBODY;
    design_release(design);
    Form *form = engine->write(world, piece, engine->form_state);
    if (!form) {
        return NULL;
    }
    form->velocity = motion.velocity;
    form->spin = motion.spin;
    form->kin = before->kin;
    const Paint *paint = engine->read(world, parent, &paint_state);
    if (paint) {
        *(Paint *)engine->add(world, piece, &paint_state) = *paint;
    }
    return form;
}

/* Of the design's three axes, the one about which it turns most easily. */
static int long_axis(const Mat3 *inertia) {
    int axis = inertia->row[0].x < inertia->row[1].y ? 0 : 1;
    return vec3_get(inertia->row[axis], axis) < inertia->row[2].z ? axis : 2;
}

/* The push meets the piece toward one end, so that it tumbles. Its line runs through the parent's
 * centre of mass, or a light stump would be left spinning with no thrusters to stop it. */
static void push_apart(Form *parent, Form *piece, double speed, Random *random) {
    const MassProperties *body = &piece->design->mass;
    double impulse = speed / (1 / body->mass + 1 / parent->design->mass.mass);
    int axis = long_axis(&body->inertia);
    int across = (axis + 1) % 3;
    double moment = vec3_get(body->inertia.row[across], across);
    double lever = fmin(TUMBLE * moment / impulse, piece->design->radius);
    Vec3 end = vec3_unit(vec3_add_scaled(vec3_axis(axis), random_direction(random), 0.4));
    Vec3 point = vec3_add_scaled(piece->position, quat_rotate(piece->orientation, end), -lever);
    Vec3 direction = vec3_unit(vec3_sub(point, parent->position));
    form_kick(piece, vec3_scale(direction, impulse), point);
    form_kick(parent, vec3_scale(direction, -impulse), point);
}

void debris_shed(World *world, Entity entity, const size_t groups[MAX_PARTS], size_t count,
                 size_t kept) {
    const Parts *parts = engine->read(world, entity, &parts_state);
    Form *form = engine->write(world, entity, engine->form_state);
    Form before = *form;
    Variation variation;
    keep_only(before.design, groups, kept, &variation);
    engine->reshape(world, entity, &variation);
    for (size_t group = 0; group < count; group++) {
        keep_only(before.design, groups, group, &variation);
        Form *piece = group == kept ? NULL : spawn_piece(world, entity, &before, &variation);
        if (piece) {
            push_apart(form, piece, parts->kick, random_of(world, entity));
        }
    }
}

/* Of those not taken; SIZE_MAX if all are. */
static size_t heaviest_part(const Design *design, const bool taken[MAX_PARTS]) {
    size_t heaviest = SIZE_MAX;
    double most = 0;
    for (size_t i = 0; i < design->part_count; i++) {
        const PlacedPart *placed = &design->parts[i];
        if (!taken[i] && !placed->lost && !placed->part->cockpit &&
            placed->part->mass.mass > most) {
            most = placed->part->mass.mass;
            heaviest = i;
        }
    }
    return heaviest;
}

void debris_shatter(World *world, Entity entity) {
    const Parts *parts = engine->read(world, entity, &parts_state);
    Form before = *form_of(world, entity);
    Form rest = before;
    bool taken[MAX_PARTS] = {0};
    for (int64_t left = parts ? parts->wreckage : 0; left > 0; left--) {
        size_t part = heaviest_part(before.design, taken);
        if (part == SIZE_MAX) {
            return;
        }
        taken[part] = true;
        size_t groups[MAX_PARTS] = {0};
        groups[part] = 1;
        Variation variation;
        keep_only(before.design, groups, 1, &variation);
        Form *piece = spawn_piece(world, entity, &before, &variation);
        if (piece) {
            push_apart(&rest, piece, SHATTER_FACTOR * parts->kick, random_of(world, entity));
        }
    }
}

static void expire(World *world, Entity entity, const Lifetime *lifetime) {
    const Form *form = form_of(world, entity);
    if (form && lifetime->effect[0]) {
        Effect effect = {.space = identity_of(world, entity)->space,
                         .position = form->position,
                         .velocity = form->velocity,
                         .size = form->design->radius};
        memcpy(effect.name, lifetime->effect, sizeof effect.name);
        engine->effect(world, &effect);
    }
    engine->destroy(world, entity);
}

void debris_age(World *world) {
    StateArray all = engine->all(world, &lifetime_state);
    const Lifetime *lifetimes = all.items;
    double time = now(world);
    for (size_t i = 0; i < all.count; i++) {
        if (time >= lifetimes[i].ends_at) {
            expire(world, all.entities[i], &lifetimes[i]);
        }
    }
}

void debris_declare(World *world) {
    engine->declare_state(world, &lifetime_state);
}
