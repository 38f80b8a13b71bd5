/* A missile flies by proportional navigation, through the same controls as any ship. */
#include "server/game/combat/combat.h"

#define SPEED_SECONDS 0.5  /* in which it means to reach its cruising speed */
#define LEAST_CLOSING 80.0 /* m/s that it counts on, so that it steers even off the rail */
#define COAST_SECONDS 1.5

static Missile *missile_of(const Thought *thought) {
    return engine->write(thought->world, thought->self, &missile_state);
}

static Controls *controls_of(const Thought *thought) {
    return engine->add(thought->world, thought->self, engine->controls_state);
}

static double share_along(const Authority *authority, Vec3 force, int axis) {
    double wanted = vec3_get(force, axis);
    double most =
        vec3_get(wanted < 0 ? authority->negative.force : authority->positive.force, axis);
    return most > 0 ? clamp(wanted / most, -1, 1) : 0;
}

static void turn_to(const Thought *thought, Vec3 direction) {
    controls_of(thought)->aim = vec3_unit(direction);
}

/* Its flight mode is newtonian, so the controls are shares of what it has. */
static void accelerate(const Thought *thought, Vec3 acceleration) {
    const Form *form = form_of(thought->world, thought->self);
    const Authority *authority = &form->design->thrust.authority;
    Vec3 force =
        quat_unrotate(form->orientation, vec3_scale(acceleration, form->design->mass.mass));
    controls_of(thought)->thrust =
        vec3_of(share_along(authority, force, 0), share_along(authority, force, 1),
                share_along(authority, force, 2));
}

/* Across the line of sight it takes out the miss that it foresees, and along it gains speed. */
static void guide(const Thought *thought, const Missile *missile, Motion mark) {
    const Form *form = form_of(thought->world, thought->self);
    Vec3 offset = vec3_sub(mark.position, form->position);
    Vec3 line = vec3_unit(offset);
    Vec3 drift = vec3_sub(mark.velocity, form->velocity);
    double closing = -vec3_dot(drift, line);
    double seconds_left = fmax(vec3_length(offset) / fmax(closing, LEAST_CLOSING), TICK_SECONDS);
    Vec3 across = vec3_scale(vec3_add_scaled(drift, line, closing), missile->gain / seconds_left);
    double motor = form->design->thrust.authority.negative.force.z / form->design->mass.mass;
    double along = clamp((missile->cruise - closing) / SPEED_SECONDS, 0, motor);
    thought->table->turn_to(thought, vec3_add_scaled(vec3_limit(across, motor), line, motor));
    accelerate(thought, vec3_add_scaled(across, line, along));
}

static void judge_decoy(const Thought *thought, Missile *missile) {
    World *world = thought->world;
    const Decoys *decoys = engine->read(world, missile->target, &decoys_state);
    const Decoy *decoy = decoys ? engine->read(world, decoys->latest, &decoy_state) : NULL;
    if (decoy && !entity_equal(decoys->latest, missile->decoy) &&
        vec3_distance(form_of(world, decoys->latest)->position,
                      form_of(world, thought->self)->position) <= decoy->range) {
        missile->decoy = decoys->latest;
        if (random_between(random_of(world, thought->self), 0, 1) < decoy->odds) {
            missile->target = decoys->latest;
            missile->part = 0;
        }
    }
}

static const char *home(const Thought *thought) {
    Missile *missile = missile_of(thought);
    if (!missile) {
        return NULL;
    }
    judge_decoy(thought, missile);
    const Form *target = form_of(thought->world, missile->target);
    if (!target || !target->physical || thought->seconds > missile->burn ||
        !share_a_space(thought->world, thought->self, missile->target)) {
        missile->target = NOBODY;
        return "coast";
    }
    guide(thought, missile, missiles_mark(missile, target));
    return NULL;
}

static const char *coast(const Thought *thought) {
    Missile *missile = missile_of(thought);
    *controls_of(thought) = (Controls){0};
    if (missile && thought->seconds > COAST_SECONDS) {
        missile->spent = true;
    }
    return NULL;
}

void missile_behaviour_declare(World *world) {
    static const Stance stances[] = {{"home", home}, {"coast", coast}};
    static const Behaviour missile = {.name = "missile",
                                      .stances = stances,
                                      .stance_count = COUNT_OF(stances),
                                      .turn_to = turn_to};
    engine->declare_behaviour(world, &missile);
}
