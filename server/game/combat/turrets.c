/* Each turret follows a mark of its own, and fires along its barrel when that bears. */
#include "common/content/turret.h"
#include "server/game/combat/combat.h"
#include "server/game/combat/search.h"

#define HULL_CLEARANCE 0.15 /* metres by which a shot must miss its own ship */

static const char *const mode_names[] = {"free", "target", "defend", "hold", NULL};

static void fit_turrets(World *world, Entity ship, void *state) {
    Turrets *turrets = state;
    turrets->marks.count = form_of(world, ship)->design->whole->gun_count;
    turrets->angles.count = 2 * turrets->marks.count;
}

static const Field an_angle[] = {VALUE(double, FIELD_NUMBER, .min = -PI, .max = PI)};
static const Field a_mark[] = {VALUE(Entity, FIELD_ENTITY)};

static const Field turrets_fields[] = {
    LIST_FIELD(Turrets, angles, an_angle, .min = -PI, .max = PI, .seen_by = SEEN_BY_ALL,
               .sampled = true, .working = true),
    LIST_FIELD(Turrets, marks, a_mark, .working = true),
    FIELD(Turrets, mode, FIELD_CHOICE, .choices = mode_names, .seen_by = SEEN_BY_OWNER),
    FIELD(Turrets, rethink, FIELD_NUMBER, .initial = 0.5, .min = 0.05, .max = 60),
    FIELD(Turrets, rethink_at, FIELD_NUMBER, .working = true),
    FIELD(Turrets, reach, FIELD_NUMBER, .initial = 0.8, .max = 1),
};

const State turrets_state = {.name = "turrets",
                             .record = RECORD(Turrets, turrets_fields),
                             .of_form = true,
                             .fit = fit_turrets};

/* One turret, and what it is on. */
typedef struct {
    World *world;
    Entity ship;
    const Form *form;
    const Turrets *turrets;
    const Targeting *targeting; /* may be NULL */
    const Gun *gun;
} Post;

/* With no gun yet. */
static Post post_on(World *world, Entity ship, const Turrets *turrets) {
    return (Post){.world = world,
                  .ship = ship,
                  .form = form_of(world, ship),
                  .turrets = turrets,
                  .targeting = engine->read(world, ship, &targeting_state)};
}

/* A spinning ship swings on while the shot is still passing over it. */
static bool clears_own_ship(const Post *post, Vec3 muzzle, Vec3 direction) {
    const Design *design = post->form->design;
    double seconds = 2 * design->radius / post->gun->speed;
    double swing = vec3_length(post->form->spin) * design->radius * seconds;
    return turret_line_is_clear(design, post->gun, muzzle, direction, HULL_CLEARANCE + swing);
}

/* The way to fire at the other, in the design's axes; zero if no shot would catch it. */
static Vec3 lead_on(const Post *post, Entity other, const Form *form) {
    bool is_target = post->targeting && entity_equal(other, post->targeting->target);
    Motion mark = is_target ? targeting_motion(post->targeting, form) : form_motion(form);
    Vec3 muzzle = form_motion_at(post->form, post->gun->turret.pivot).position;
    Vec3 lead = guns_lead(post->form, muzzle, post->gun->speed, &mark);
    return quat_unrotate(post->form->orientation, lead);
}

static double distance_to(const Post *post, const Form *other) {
    Vec3 pivot = form_motion_at(post->form, post->gun->turret.pivot).position;
    return vec3_distance(pivot, other->position);
}

static bool can_engage(const Post *post, Entity other) {
    const Gun *gun = post->gun;
    const Form *form = form_of(post->world, other);
    if (!form || distance_to(post, form) > post->turrets->reach * gun->range) {
        return false;
    }
    Vec3 lead = lead_on(post, other, form);
    TurretAngles angles = turret_angles_for(gun, lead);
    if (vec3_is_zero(lead) || !turret_can_reach(gun, angles)) {
        return false;
    }
    Vec3 muzzle = turret_point(gun, JOINT_PITCH, angles, gun->at);
    return clears_own_ship(post, muzzle, lead) &&
           targeting_can_see(post->world, post->ship, form_motion_at(post->form, muzzle).position,
                             other);
}

/* One that is homing on the ship or an ally. */
static double cost_of_missile(const void *context, Entity other, const Form *form, double least) {
    const Post *post = context;
    const Missile *missile = engine->read(post->world, other, &missile_state);
    double distance = vec3_distance(form->position, post->form->position);
    bool is_dangerous = missile && (entity_equal(missile->target, post->ship) ||
                                    are_allies(post->world, post->ship, missile->target));
    return is_dangerous && distance < least && can_engage(post, other) ? distance : INFINITY;
}

static double cost_of_enemy(const void *context, Entity other, const Form *form, double least) {
    const Post *post = context;
    double distance = vec3_distance(form->position, post->form->position);
    bool is_wanted = distance < least && is_hostile_to(post->world, post->ship, other);
    return is_wanted && can_engage(post, other) ? distance : INFINITY;
}

/* A ship with no allies is told of any missile that concerns it. */
static bool may_be_in_danger(const Post *post) {
    const Threat *threat = engine->read(post->world, post->ship, &threat_state);
    return !threat || !entity_is_nobody(threat->missile) || team_number(post->world, post->ship);
}

static Entity choose_mark(const Post *post) {
    TurretMode mode = post->turrets->mode;
    double limit = post->gun->range + post->form->design->radius;
    Search for_missiles = {post->ship, &missile_state, limit, cost_of_missile, post};
    Search for_enemies = {post->ship, &quarry_state, limit, cost_of_enemy, post};
    bool defends = mode != TURRETS_HOLD && may_be_in_danger(post);
    Entity missile = defends ? search_best(post->world, &for_missiles) : NOBODY;
    if (!entity_is_nobody(missile) || mode >= TURRETS_DEFEND) {
        return missile;
    }
    Entity target = targeting_target(post->world, post->ship);
    if (targeting_is_enemy(post->world, post->ship, target) && can_engage(post, target)) {
        return target;
    }
    return mode == TURRETS_FREE ? search_best(post->world, &for_enemies) : NOBODY;
}

/* Whether the shot would first meet a friend, or scenery such as the station that it guards. */
static bool is_obstructed(const Post *post, Vec3 muzzle, Vec3 direction, Entity mark) {
    double distance = vec3_distance(muzzle, form_of(post->world, mark)->position);
    Trace trace = {.space = identity_of(post->world, post->ship)->space,
                   .from = muzzle,
                   .to = vec3_add_scaled(muzzle, direction, distance),
                   .ignore = post->ship};
    TraceHit hit;
    return engine->trace(post->world, &trace, &hit) && !entity_equal(hit.entity, mark) &&
           (form_of(post->world, hit.entity)->fixed ||
            are_allies(post->world, post->ship, hit.entity));
}

static void fire_if_it_bears(const Post *post, TurretAngles angles, Vec3 lead, Entity mark) {
    const Gun *gun = post->gun;
    const Form *form = form_of(post->world, mark);
    Quat turn = turret_turn(gun, JOINT_PITCH, angles);
    Vec3 barrel = quat_rotate(turn, gun->direction);
    double allowance = gun->spread + atan2(form->design->radius / 2, distance_to(post, form));
    if (vec3_angle(barrel, lead) > allowance) {
        return;
    }
    Vec3 from =
        vec3_add(gun->turret.pivot, quat_rotate(turn, vec3_sub(gun->at, gun->turret.pivot)));
    Vec3 line = guns_stray(post->world, post->ship, gun, barrel);
    Vec3 muzzle = form_motion_at(post->form, from).position;
    Vec3 direction = quat_rotate(post->form->orientation, line);
    if (clears_own_ship(post, from, line) && !is_obstructed(post, muzzle, direction, mark)) {
        guns_discharge(post->world, post->ship, gun, muzzle, direction);
    }
}

/* With nothing to follow, it goes back to rest. */
static void work(const Post *post, Entity mark, double joints[2]) {
    const Gun *gun = post->gun;
    const Form *form = form_of(post->world, mark);
    TurretAngles angles = {joints[0], joints[1]};
    Vec3 lead = form && form->physical ? lead_on(post, mark, form) : VEC3_ZERO;
    TurretAngles wanted = vec3_is_zero(lead) ? (TurretAngles){0} : turret_angles_for(gun, lead);
    angles = turret_slew(gun, angles, wanted, TICK_SECONDS);
    joints[0] = angles.yaw;
    joints[1] = angles.pitch;
    if (!vec3_is_zero(lead) && guns_is_ready(post->world, post->ship, gun)) {
        fire_if_it_bears(post, angles, lead, mark);
    }
}

static bool are_at_rest(const Turrets *turrets) {
    for (size_t i = 0; i < turrets->marks.count; i++) {
        if (!entity_is_nobody(turrets->marks.items[i]) || turrets->angles.items[2 * i] != 0 ||
            turrets->angles.items[2 * i + 1] != 0) {
            return false;
        }
    }
    return true;
}

/* It goes on without turrets, for the form may yet be swapped for one that has some. */
static ActionResult run_man(const ActionCall *call) {
    World *world = call->world;
    const Turrets *before = engine->read(world, call->user, &turrets_state);
    bool rethinks = before && now(world) >= before->rethink_at;
    if (!before || (!rethinks && are_at_rest(before))) {
        return ACTION_GOES_ON;
    }
    Turrets *turrets = engine->write(world, call->user, &turrets_state);
    Post post = post_on(world, call->user, turrets);
    turrets->rethink_at = rethinks ? now(world) + turrets->rethink : turrets->rethink_at;
    for (size_t i = 0; i < post.form->design->gun_count; i++) {
        post.gun = &post.form->design->guns[i];
        if (post.gun->turret.turns) {
            Entity *mark = &turrets->marks.items[post.gun->mount];
            *mark = !post.form->physical ? NOBODY : (rethinks ? choose_mark(&post) : *mark);
            work(&post, *mark, &turrets->angles.items[2 * post.gun->mount]);
        }
    }
    return ACTION_GOES_ON;
}

bool turrets_can_engage(World *world, Entity ship, Entity other) {
    Post post = post_on(world, ship, engine->read(world, ship, &turrets_state));
    for (size_t i = 0; post.turrets && i < post.form->design->gun_count; i++) {
        post.gun = &post.form->design->guns[i];
        if (post.gun->turret.turns && can_engage(&post, other)) {
            return true;
        }
    }
    return false;
}

void turrets_set_mode(World *world, Entity ship, TurretMode mode) {
    Turrets *turrets = engine->write(world, ship, &turrets_state);
    if (turrets && turrets->mode != mode) {
        turrets->mode = mode;
        turrets->rethink_at = 0;
    }
}

static const char *refuse_mode(const ActionCall *call) {
    return engine->read(call->world, call->user, &turrets_state) ? NULL
                                                                 : "This ship has no turrets.";
}

static ActionResult run_next_mode(const ActionCall *call) {
    const Turrets *turrets = engine->read(call->world, call->user, &turrets_state);
    turrets_set_mode(call->world, call->user, (turrets->mode + 1) % (TURRETS_HOLD + 1));
    return ACTION_DONE;
}

static const Action actions[] = {
    {"man_turrets", PHASE_ACT, .needs = {"guns"}, .run = run_man},
    {"next_turret_mode", PHASE_AT_ONCE, .refuse = refuse_mode, .run = run_next_mode},
};

void turrets_declare(World *world) {
    engine->declare_state(world, &turrets_state);
    declare_actions(world, actions, COUNT_OF(actions));
}
