/* What breaks off. A piece starts with the motion that it had as part of the whole, and every push
 * on it has its opposite at the same point, so momentum and angular momentum are kept. */
#include <string.h>

#include "server/game/damage/damage.h"
#include "server/game/missions/missions.h"

#define TUMBLE 1.2         /* rad/s, roughly, that a piece is given */
#define LURCH 0.1          /* rad/s, at most, that a piece gives what it leaves */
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

static const State lifetime_state = {
    .name = "lifetime", .record = RECORD(Lifetime, lifetime_fields), .fit = fit_lifetime};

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

/* The share of a push that the parent can take. A light stump would be left spinning by all of it.
 */
static double bearable_share(const Form *parent, Vec3 impulse, Vec3 point) {
    Form trial = *parent;
    form_kick(&trial, impulse, point);
    return fmin(1, LURCH / vec3_distance(trial.spin, parent->spin));
}

/* Outward, and a little off the piece's centre, so that it tumbles. */
static void push_apart(Form *parent, Form *piece, double speed, Random *random) {
    const MassProperties *body = &piece->design->mass;
    double reduced = 1 / (1 / body->mass + 1 / parent->design->mass.mass);
    Vec3 outward = vec3_unit(vec3_sub(piece->position, parent->position));
    Vec3 direction = vec3_unit(vec3_add_scaled(outward, random_direction(random), 0.3));
    double moment = fmin(body->inertia.row[0].x, body->inertia.row[2].z);
    double lever = fmin(TUMBLE * moment / (reduced * speed), piece->design->radius);
    Vec3 across = vec3_unit(vec3_cross(direction, random_direction(random)));
    Vec3 point = vec3_add_scaled(piece->position, across, lever);
    Vec3 impulse = vec3_scale(direction, reduced * speed);
    impulse = vec3_scale(impulse, parent->physical ? bearable_share(parent, impulse, point) : 1);
    form_kick(piece, impulse, point);
    form_kick(parent, vec3_scale(impulse, -1), point);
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
    for (size_t i = 0; i < all.count; i++) {
        if (now(world) >= lifetimes[i].ends_at) {
            expire(world, all.entities[i], &lifetimes[i]);
        }
    }
}

void debris_declare(World *world) {
    engine->declare_state(world, &lifetime_state);
}
