/* Forms, and their passage to and from physics. */
#include "common/sorting.h"
#include "server/world/private.h"

enum { PREFETCH_LEAD = 8 };

static uint64_t tag_of(Entity entity) {
    return (uint64_t)entity.generation << 32 | entity.slot;
}

static Entity entity_of(uint64_t tag) {
    return (Entity){.slot = (uint32_t)tag, .generation = (uint32_t)(tag >> 32)};
}

void form_set(World *world, Entity entity, const Design *design) {
    Form *form = state_add(world, entity, &form_state);
    if (form) {
        const Design *before = form->design;
        form->design = catalogue_adopt(world, design);
        Error error;
        if (!equipment_fit(&(Loader){.world = world, .error = &error}, entity, before)) {
            factory_report_failure(world, design->id, &error);
        }
        states_fit(world, entity, true);
    }
}

void form_reshape(World *world, Entity entity, const Variation *variation) {
    Form *form = state_write(world, entity, &form_state);
    const Design *variant = form ? design_vary(form->design, variation) : NULL;
    if (variant) {
        Motion motion = form_motion_at(form, variant->mass.center);
        form->position = motion.position;
        form->velocity = motion.velocity;
        form_set(world, entity, variant);
        design_release(variant);
    }
}

/* Goes straight to the live form: pushes only add up, so any entity may give one in any phase. */
void form_push(World *world, Entity entity, Vec3 force, Vec3 torque) {
    const Store *store = store_of(world, &form_state);
    size_t index = entity_exists(world, entity) ? store_find(store, entity) : SIZE_MAX;
    if (index != SIZE_MAX && vec3_is_finite(force) && vec3_is_finite(torque)) {
        Form *form = store_item(store, index);
        form->force = vec3_add(form->force, force);
        form->torque = vec3_add(form->torque, torque);
        if (form->fixed) {
            store->stamps[index].is_summarised = false;
        }
    }
}

const Stamps *world_form_stamps(World *world) {
    return store_of(world, &form_state)->stamps;
}

static bool is_body(const Form *form) {
    return form->physical && form->design;
}

/* Asks early for what listing a body will read, which lies all over memory. */
static void prefetch_body(const Store *identities, Entity entity, const Form *form) {
    size_t place = store_find(identities, entity);
    __builtin_prefetch(&((const Identity *)store_item(identities, place))->space);
    if (form->design) {
        __builtin_prefetch(&form->design->mass);
        __builtin_prefetch(&form->design->radius);
    }
}

/* Field by field, since a literal would be cleared first, at more cost than all the rest. */
static void add_body(Physics *physics, Entity entity, Entity space, const Form *form) {
    Body body;
    body.tag = tag_of(entity);
    body.space = tag_of(space);
    body.kin = form->kin;
    body.design = form->design;
    body.fixed = form->fixed;
    body.pose = body.before = (Pose){form->position, form->orientation};
    body.velocity = form->velocity;
    body.spin = form->spin;
    body.force = form->force;
    body.torque = form->torque;
    physics_add(physics, &body);
}

/* The world is never frozen here, so the live items are the ones to read. A form that is summarised
 * is a fixed body that nothing has touched since the last step, so physics may have it still. */
static void list_bodies(World *world) {
    StateArray all = state_all(world, &form_state);
    const Form *forms = all.items;
    const Store *identities = store_of(world, &identity_state);
    const Stamps *stamps = world_form_stamps(world);
    physics_clear(world->physics);
    for (size_t i = 0; i < all.count; i++) {
        const Form *form = &forms[i];
        if (i + PREFETCH_LEAD < all.count && !stamps[i + PREFETCH_LEAD].is_summarised) {
            prefetch_body(identities, all.entities[i + PREFETCH_LEAD], form + PREFETCH_LEAD);
        }
        bool is_kept =
            stamps[i].is_summarised && physics_keep(world->physics, tag_of(all.entities[i]));
        if (!is_kept && is_body(form)) {
            const Identity *identity =
                store_item(identities, store_find(identities, all.entities[i]));
            add_body(world->physics, all.entities[i], identity->space, form);
        }
    }
    world->bodies_stale = false;
}

void forms_refresh(World *world) {
    if (world->bodies_stale && !world->bodies_pinned) {
        list_bodies(world);
    }
}

static void take_motion(Form *form, const Body *body) {
    if (body->fixed) {
        return;
    }
    form->position = body->pose.position;
    form->orientation = body->pose.orientation;
    form->velocity = body->velocity;
    form->spin = body->spin;
}

static int compare_collisions(const void *left, const void *right) {
    const Collision *a = left;
    const Collision *b = right;
    return a->energy != b->energy ? COMPARE(b->energy, a->energy) : COMPARE(a->point.x, b->point.x);
}

/* The hardest first, so that no list's order matters. */
static void list_collisions(World *world) {
    size_t count = 0;
    const Blow *blows = physics_blows(world->physics, &count);
    world->collisions.count = 0;
    for (size_t i = 0; i < count; i++) {
        const Blow *blow = &blows[i];
        Collision collision = {
            .entities = {entity_of(blow->bodies[0]->tag), entity_of(blow->bodies[1]->tag)},
            .parts = {blow->parts[0], blow->parts[1]},
            .point = blow->point,
            .speed = blow->speed,
            .energy = blow->energy};
        ARRAY_PUSH(world->collisions, collision);
    }
    ARRAY_SORT_IN_ROOM(world->collisions, compare_collisions);
}

const Collision *forms_collisions(World *world, size_t *count) {
    *count = world->collisions.count;
    return world->collisions.items;
}

void forms_step(World *world) {
    list_bodies(world);
    physics_step(world->physics, TICK_SECONDS);
    list_collisions(world);

    const Store *store = store_of(world, &form_state);
    size_t count = 0;
    const Body *body = physics_bodies(world->physics, &count);
    for (size_t i = 0; i < store->count; i++) {
        Stamps *stamps = &store->stamps[i];
        if (stamps->is_summarised) {
            body++;
            continue;
        }
        Form *form = store_item(store, i);
        /* Whoever wrote it in this tick may still hold the pointer. */
        stamps->is_summarised =
            is_body(form) && form->fixed && stamps->written < world_stamp(world);
        form->force = VEC3_ZERO;
        form->torque = VEC3_ZERO;
        if (is_body(form)) {
            take_motion(form, body++);
        }
    }
    world->bodies_stale = true;
}

static uint64_t tag_of_space(const World *world, Entity space) {
    return tag_of(entity_is_nobody(space) ? world->game : space);
}

size_t forms_nearby(World *world, const Vicinity *vicinity, Neighbour *found, size_t most) {
    forms_refresh(world);
    Ball ball = {.space = tag_of_space(world, vicinity->space),
                 .center = vicinity->center,
                 .radius = vicinity->radius,
                 .ignore = tag_of(vicinity->ignore),
                 .moving_only = vicinity->moving_only};
    size_t count = 0;
    const NearBody *nearest = physics_nearest(world->physics, &ball, most, &count);
    for (size_t i = 0; i < count; i++) {
        found[i] = (Neighbour){entity_of(nearest[i].body->tag), nearest[i].distance};
    }
    return count;
}

bool forms_trace(World *world, const Trace *trace, TraceHit *hit) {
    forms_refresh(world);
    Sweep sweep = {.space = tag_of_space(world, trace->space),
                   .from = trace->from,
                   .to = trace->to,
                   .half_size = trace->half_size,
                   .orientation = quat_unit(trace->orientation),
                   .ignore = tag_of(trace->ignore),
                   .fixed_only = trace->fixed_only,
                   .swept = trace->swept && world->bodies_pinned && !world->frozen};
    SweepHit met;
    if (!physics_sweep(world->physics, &sweep, &met)) {
        return false;
    }
    *hit = (TraceHit){.entity = entity_of(met.body->tag),
                      .part = met.part,
                      .share = met.share,
                      .point = vec3_lerp(trace->from, trace->to, met.share),
                      .normal = met.normal};
    return true;
}
