#include "server/game/combat/combat.h"

static void fit_guns(World *world, Entity ship, void *state) {
    const Design *design = form_of(world, ship)->design;
    Guns *guns = state;
    *guns = (Guns){.ready_at.count = design->gun_count};
    if (design->gun_count) {
        guns->shot_speed = design->guns[0].speed;
        guns->range = design->guns[0].range;
    }
}

static const Field a_time[] = {VALUE(double, FIELD_NUMBER)};

static const Field guns_fields[] = {
    LIST_FIELD(Guns, ready_at, a_time, ),
    FIELD(Guns, shot_speed, FIELD_NUMBER, .seen_by = SEEN_BY_OWNER),
    FIELD(Guns, range, FIELD_NUMBER, .seen_by = SEEN_BY_OWNER),
};

const State guns_state = {
    .name = "guns", .record = RECORD(Guns, guns_fields), .of_form = true, .fit = fit_guns};

Vec3 guns_lead(const Form *shooter, Vec3 muzzle, double speed, const Motion *target) {
    Vec3 offset = vec3_sub(target->position, muzzle);
    Vec3 velocity = vec3_sub(target->velocity, shooter->velocity);
    double seconds = intercept_time(offset, velocity, speed);
    return seconds < 0 ? VEC3_ZERO : vec3_unit(vec3_add_scaled(offset, velocity, seconds));
}

/* A gun's gimbal closes the last degrees: onto the target if it can reach that, and otherwise
 * toward the pilot's aim. */
static Vec3 lay_gun(World *world, Entity ship, const Gun *gun, Vec3 muzzle) {
    const Form *form = form_of(world, ship);
    Vec3 barrel = quat_rotate(form->orientation, gun->direction);
    Motion mark;
    bool has_mark = targeting_mark(world, ship, &mark);
    Vec3 lead = has_mark ? guns_lead(form, muzzle, gun->speed, &mark) : VEC3_ZERO;
    if (!vec3_is_zero(lead) && vec3_angle(barrel, lead) <= gun->gimbal) {
        return lead;
    }
    const Controls *controls = engine->read(world, ship, engine->controls_state);
    bool aimed = controls && !vec3_is_zero(controls->aim);
    return aimed && vec3_angle(barrel, controls->aim) <= gun->gimbal ? controls->aim : barrel;
}

static void fire(World *world, Entity ship, const Gun *gun) {
    const Form *form = form_of(world, ship);
    Vec3 arm = quat_rotate(form->orientation, vec3_sub(gun->at, form->design->mass.center));
    Vec3 muzzle = vec3_add(form->position, arm);
    Vec3 stray = vec3_scale(random_direction(random_of(world, ship)), gun->spread);
    Vec3 direction = vec3_unit(vec3_add(lay_gun(world, ship, gun, muzzle), stray));
    shots_fire(world, ship, gun, muzzle, direction);
}

static ActionResult run_shoot(const ActionCall *call) {
    World *world = call->world;
    const Design *design = form_of(world, call->user)->design;
    if (!form_of(world, call->user)->physical) {
        return ACTION_DONE;
    }
    const Guns *guns = engine->read(world, call->user, &guns_state);
    /* Half a tick of slack, so that rounding never costs a whole one. */
    double time = now(world) + TICK_SECONDS / 2;
    for (size_t i = 0; i < design->gun_count; i++) {
        if (guns->ready_at.items[i] <= time) {
            Guns *fired = engine->write(world, call->user, &guns_state);
            fired->ready_at.items[i] = now(world) + design->guns[i].interval;
            fire(world, call->user, &design->guns[i]);
        }
    }
    return ACTION_GOES_ON;
}

void guns_declare(World *world) {
    static const Action shoot = {"shoot", PHASE_ACT, .held = true, .needs = {"guns"},
                                 .run = run_shoot};
    engine->declare_state(world, &guns_state);
    engine->declare_action(world, &shoot);
}
