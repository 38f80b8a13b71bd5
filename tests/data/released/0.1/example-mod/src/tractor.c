/* A tractor beam. It asks only that its load has a form, so it pulls flags, wreckage, missiles and
 * ships alike, and whatever another module brings. */
#include "mod.h"

#define SNAPPING_STRETCH 1.5 /* times its range, at which the beam loses its load */

/* This one table is all that the engine needs to load, send, save and edit the state. */
static const Field tractor_fields[] = {
    FIELD(Tractor, range, FIELD_NUMBER, .initial = 150, .min = 1, .max = 5000,
          .seen_by = SEEN_BY_OWNER),
    FIELD(Tractor, cone, FIELD_NUMBER, .initial = 30, .max = 180),
    FIELD(Tractor, force, FIELD_NUMBER, .initial = 400e3, .min = 1, .max = 1e9),
    FIELD(Tractor, rate, FIELD_NUMBER, .initial = 4, .min = 0.1, .max = 20),
    FIELD(Tractor, place, FIELD_VECTOR, .max = 1000),
    FIELD(Tractor, fling, FIELD_NUMBER, .initial = 200, .max = 2000),
    FIELD(Tractor, recharge, FIELD_NUMBER, .initial = 2, .max = 600),

    FIELD(Tractor, lens, FIELD_VECTOR, .internal = true, .seen_by = SEEN_BY_ALL),
    FIELD(Tractor, in_reach, FIELD_ENTITY, .internal = true, .seen_by = SEEN_BY_OWNER),
    FIELD(Tractor, load, FIELD_ENTITY, .seen_by = SEEN_BY_ALL),
    FIELD(Tractor, strain, FIELD_NUMBER, .max = 1, .internal = true, .seen_by = SEEN_BY_OWNER,
          .sampled = true),
    FIELD(Tractor, ready_at, FIELD_NUMBER, .internal = true),
};

/* The beam leaves the part that gives it. A load rides ahead and to the right: in view, and clear
 * of the guns. */
static void fit_tractor(World *world, Entity ship, void *state) {
    Tractor *tractor = state;
    const Design *design = form_of(world, ship)->design;
    const PlacedPart *emitter = engine->giver(world, ship, &tractor_state);
    tractor->lens = emitter ? emitter->center : design->mass.center;
    if (vec3_is_zero(tractor->place)) {
        tractor->place = vec3_of(16 + design->radius, 5, -50 - design->radius);
    }
}

const State tractor_state = {.name = "tractor",
                             .record = RECORD(Tractor, tractor_fields),
                             .of_form = true,
                             .fit = fit_tractor};

/* ---- Pulling ---- */

/* Two bodies that push on each other part as a single one of this mass would move. */
static double reduced_mass(const Form *a, const Form *b) {
    return 1 / (1 / a->design->mass.mass + 1 / b->design->mass.mass);
}

/* The ship feels all that the load does, so a beam can make no momentum. */
static void push_apart(World *world, Entity ship, Entity load, Vec3 force_on_load) {
    engine->push(world, load, force_on_load, VEC3_ZERO);
    engine->push(world, ship, vec3_scale(force_on_load, -1), VEC3_ZERO);
}

/* A critically damped spring, which draws any mass in without overshooting. */
static Vec3 force_on_load(const Tractor *tractor, const Form *ship, const Form *load) {
    Motion motion = form_motion(ship);
    Motion place = motion_at(&motion, tractor->place);
    Vec3 gap = vec3_sub(place.position, load->position);
    Vec3 slip = vec3_sub(place.velocity, load->velocity);
    double rate = tractor->rate;
    Vec3 acceleration = vec3_add(vec3_scale(gap, rate * rate), vec3_scale(slip, 2 * rate));
    return vec3_limit(vec3_scale(acceleration, reduced_mass(ship, load)), tractor->force);
}

void tractors_pull(World *world) {
    StateArray all = engine->all(world, &tractor_state);
    const Tractor *tractors = all.items;
    for (size_t i = 0; i < all.count; i++) {
        Entity ship = all.entities[i];
        const Form *load = form_of(world, tractors[i].load);
        if (load) {
            Tractor *tractor = engine->write(world, ship, &tractor_state);
            Vec3 force = force_on_load(tractor, form_of(world, ship), load);
            tractor->strain = vec3_length(force) / tractor->force;
            push_apart(world, ship, tractor->load, force);
        }
    }
}

/* ---- Finding a load, and losing it ---- */

static Entity space_of(World *world, Entity entity) {
    const Identity *identity = engine->read(world, entity, engine->identity_state);
    return identity->space;
}

static bool can_hold(World *world, Entity ship, Entity thing, double range) {
    const Form *own = form_of(world, ship);
    const Form *form = form_of(world, thing);
    return form && form != own && own->physical && form->physical && !form->fixed &&
           vec3_distance(form->position, own->position) <= range &&
           entity_equal(space_of(world, ship), space_of(world, thing));
}

/* Of those in the cone that have a state, the nearest to the sights. */
static Entity best_in_cone(World *world, Entity ship, const Tractor *tractor, const State *state) {
    const Form *own = form_of(world, ship);
    Vec3 nose = quat_rotate(own->orientation, VEC3_NOSE);
    StateArray all = engine->all(world, state);
    Entity best = NOBODY;
    double best_cosine = cos(radians(tractor->cone));
    for (size_t i = 0; i < all.count; i++) {
        if (can_hold(world, ship, all.entities[i], tractor->range)) {
            Vec3 offset = vec3_sub(form_of(world, all.entities[i])->position, own->position);
            double cosine = vec3_dot(vec3_unit(offset), nose);
            if (cosine > best_cosine) {
                best = all.entities[i];
                best_cosine = cosine;
            }
        }
    }
    return best;
}

/* A pilot who has a flag in the cone wants that, whatever else is flying about. */
static Entity find_load(World *world, Entity ship, const Tractor *tractor) {
    if (!entity_is_nobody(tractor->load) || now(world) < tractor->ready_at) {
        return NOBODY;
    }
    Entity flag = best_in_cone(world, ship, tractor, &flag_state);
    return entity_is_nobody(flag) ? best_in_cone(world, ship, tractor, engine->form_state) : flag;
}

static void let_go(Tractor *tractor) {
    tractor->load = NOBODY;
    tractor->strain = 0;
}

void tractors_look(World *world) {
    StateArray all = engine->all(world, &tractor_state);
    for (size_t i = 0; i < all.count; i++) {
        Entity ship = all.entities[i];
        Tractor *tractor = engine->write(world, ship, &tractor_state);
        if (!can_hold(world, ship, tractor->load, SNAPPING_STRETCH * tractor->range)) {
            let_go(tractor);
        }
        tractor->in_reach = find_load(world, ship, tractor);
    }
}

/* ---- What a pilot can do with it. A refusal is shown to the player. ---- */

static const char *refuse_grab(const ActionCall *call) {
    const Tractor *tractor = engine->read(call->world, call->user, &tractor_state);
    if (!entity_is_nobody(tractor->load) || !entity_is_nobody(tractor->in_reach)) {
        return NULL;
    }
    return now(call->world) < tractor->ready_at ? "The beam is recharging."
                                                : "Nothing is in the beam's reach.";
}

/* One key takes hold, and lets go. */
static ActionResult run_grab(const ActionCall *call) {
    Tractor *tractor = engine->write(call->world, call->user, &tractor_state);
    if (entity_is_nobody(tractor->load)) {
        tractor->load = tractor->in_reach;
        tractor->in_reach = NOBODY;
    } else {
        let_go(tractor);
    }
    return ACTION_DONE;
}

static const char *refuse_fling(const ActionCall *call) {
    const Tractor *tractor = engine->read(call->world, call->user, &tractor_state);
    return form_of(call->world, tractor->load) ? NULL : "The beam is holding nothing.";
}

/* The whole impulse goes in as one tick's force, along the nose. */
static ActionResult run_fling(const ActionCall *call) {
    World *world = call->world;
    Tractor *tractor = engine->write(world, call->user, &tractor_state);
    const Form *ship = form_of(world, call->user);
    double impulse = tractor->fling * reduced_mass(ship, form_of(world, tractor->load));
    Vec3 nose = quat_rotate(ship->orientation, VEC3_NOSE);
    push_apart(world, call->user, tractor->load, vec3_scale(nose, impulse / TICK_SECONDS));
    show(world, "fling", tractor->load);
    let_go(tractor);
    tractor->ready_at = now(world) + tractor->recharge;
    return ACTION_DONE;
}

void tractors_declare(World *world) {
    static const Action grab = {"grab", PHASE_AT_ONCE, .needs = {"tractor"}, .refuse = refuse_grab,
                                .run = run_grab};
    static const Action fling = {"fling", PHASE_AT_ONCE, .needs = {"tractor"},
                                 .refuse = refuse_fling, .run = run_fling};
    engine->declare_state(world, &tractor_state);
    engine->declare_action(world, &grab);
    engine->declare_action(world, &fling);
}
