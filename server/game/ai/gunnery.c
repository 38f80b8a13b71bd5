/* Aiming a ship's guns, whichever way they point, and choosing when to fire them. */
#include "server/game/ai/ai.h"
#include "server/game/combat/combat.h"

#define TRIGGER_ANGLE 0.06 /* radians, besides the gimbal, off its own aim at which it fires */
#define PARALLEL 5e-5      /* radians within which two guns point the same way */
#define TOO_HOT 0.88       /* it lets go before the guns shut down */
#define LARGE 40.0         /* the radius of a target whose middle may be a hole */

enum { SURVEY_TICKS = 20, SIGHT_TICKS = 4 * DECISION_TICKS };

typedef struct {
    /* Its habits: */
    double burst; /* seconds of fire */
    double pause;
    double firing_range; /* metres within which it fires even at a target that is dodging */
    /* The battery, which is the most guns that can bear on one point: */
    int64_t surveyed; /* a tick */
    Vec3 direction;   /* in ship axes */
    double gimbal;
    double speed;
    double range;
    /* Its memory: */
    Entity target;
    int64_t watched;    /* a tick */
    Vec3 seen_velocity; /* of the target; it lags by the pilot's reaction */
    bool sees_target;
    Vec3 wander, wander_goal;
    double next_whim;
    double next_burst;
} Gunner;

static const Field gunner_fields[] = {
    FIELD(Gunner, burst, FIELD_NUMBER, .initial = 1.5, .min = 0.1, .max = 60),
    FIELD(Gunner, pause, FIELD_NUMBER, .initial = 0.8, .max = 60),
    FIELD(Gunner, firing_range, FIELD_NUMBER, .initial = 1000, .max = 1e5),
    FIELD(Gunner, surveyed, FIELD_INTEGER, .working = true),
    FIELD(Gunner, direction, FIELD_VECTOR, .working = true),
    FIELD(Gunner, gimbal, FIELD_NUMBER, .working = true),
    FIELD(Gunner, speed, FIELD_NUMBER, .working = true),
    FIELD(Gunner, range, FIELD_NUMBER, .working = true),
    FIELD(Gunner, target, FIELD_ENTITY, .working = true),
    FIELD(Gunner, watched, FIELD_INTEGER, .working = true),
    FIELD(Gunner, seen_velocity, FIELD_VECTOR, .working = true),
    FIELD(Gunner, sees_target, FIELD_FLAG, .working = true),
    FIELD(Gunner, wander, FIELD_VECTOR, .working = true),
    FIELD(Gunner, wander_goal, FIELD_VECTOR, .working = true),
    FIELD(Gunner, next_whim, FIELD_NUMBER, .working = true),
    FIELD(Gunner, next_burst, FIELD_NUMBER, .working = true),
};

static const State gunner_state = {.name = "gunner", .record = RECORD(Gunner, gunner_fields)};

static double firepower(const Gun *gun) {
    return gun->damage / gun->interval + 1e-9;
}

static bool is_ready_to_aim(const Thought *thought, const Gun *gun) {
    return !gun->turret.turns && guns_is_fed(thought->world, thought->self, gun);
}

/* Of the fixed guns that can fire that way. */
static double firepower_along(const Thought *thought, const Design *design, Vec3 direction) {
    double sum = 0;
    for (size_t i = 0; i < design->gun_count; i++) {
        const Gun *gun = &design->guns[i];
        if (quick_angle_between(gun->direction, direction) <= gun->gimbal + PARALLEL &&
            is_ready_to_aim(thought, gun)) {
            sum += firepower(gun);
        }
    }
    return sum;
}

/* The gun along whose line the most can fire, and of those the one that is hardest to aim. A turret
 * aims itself, so it counts only when there is nothing else. NULL if no gun works. */
static const Gun *best_gun(const Thought *thought, const Design *design) {
    const Gun *best = NULL;
    double most = 0;
    for (size_t i = 0; i < design->gun_count; i++) {
        const Gun *gun = &design->guns[i];
        double worth = gun->turret.turns ? 1e-12 * firepower(gun)
                                         : firepower_along(thought, design, gun->direction) *
                                               (1 + 1 / (100 + gun->speed));
        if (worth > most && guns_is_fed(thought->world, thought->self, gun)) {
            most = worth;
            best = gun;
        }
    }
    return best;
}

/* A turret is shown its target from above its own horizon, and a missile needs the nose. */
static void survey(const Thought *thought, Gunner *gunner) {
    const Gun *gun = best_gun(thought, form_of(thought->world, thought->self)->design);
    const Missiles *missiles = engine->read(thought->world, thought->self, &missiles_state);
    gunner->direction = gun ? gun->direction : VEC3_NOSE;
    gunner->gimbal = gun ? gun->gimbal : 0;
    gunner->speed = gun ? gun->speed : 1e6;
    gunner->range = gun ? gun->range : (missiles && missiles->count ? missiles->lock_range : 0);
    if (gun && gun->turret.turns) {
        double pitch = gun->turret.lowest + 0.4 * (gun->turret.highest - gun->turret.lowest);
        gunner->direction =
            vec3_add_scaled(vec3_scale(gun->direction, cos(pitch)), gun->turret.up, sin(pitch));
    }
}

static Gunner *gunner_of(const Thought *thought) {
    Gunner *gunner = engine->add(thought->world, thought->self, &gunner_state);
    int64_t tick = engine->tick(thought->world);
    if (!gunner->surveyed || tick - gunner->surveyed > SURVEY_TICKS) {
        gunner->surveyed = tick + 1;
        survey(thought, gunner);
    }
    return gunner;
}

double gunnery_range(const Thought *thought) {
    bool has_guns = engine->read(thought->world, thought->self, &guns_state);
    return has_guns ? gunner_of(thought)->range : 0;
}

bool gunnery_sees_target(const Thought *thought) {
    return gunner_of(thought)->sees_target;
}

static bool is_in_the_open(const Thought *thought, Entity target, Vec3 mark) {
    World *world = thought->world;
    Trace trace = {.space = identity_of(world, thought->self)->space,
                   .from = form_of(world, thought->self)->position,
                   .to = mark,
                   .ignore = thought->self};
    TraceHit hit;
    if (!engine->trace(world, &trace, &hit)) {
        return form_of(world, target)->design->radius < LARGE;
    }
    const Form *cover = form_of(world, hit.entity);
    return entity_equal(hit.entity, target) || !cover ||
           (!cover->fixed && cover->design->radius < LARGE &&
            !are_allies(world, thought->self, hit.entity));
}

/* The time since its last decision, which is also about how long the next will stand. */
static double seconds_unwatched(const Thought *thought, const Gunner *gunner) {
    double ticks = (double)(engine->tick(thought->world) - gunner->watched);
    return clamp(ticks, 1, DECISION_TICKS) * TICK_SECONDS;
}

/* Notes where the target is going and whether it can be seen, and lets the aim drift. */
static void watch(const Thought *thought, Gunner *gunner, Entity target, const Motion *mark,
                  double reaction) {
    World *world = thought->world;
    double seconds = seconds_unwatched(thought, gunner);
    gunner->watched = engine->tick(world);
    bool is_new = !entity_equal(gunner->target, target);
    if (is_new) {
        gunner->target = target;
        gunner->seen_velocity = mark->velocity;
        gunner->next_burst = now(world) + reaction;
    }
    if (is_new || is_my_turn(world, thought->self, SIGHT_TICKS)) {
        gunner->sees_target = is_in_the_open(thought, target, mark->position);
    }
    gunner->seen_velocity =
        vec3_lerp(gunner->seen_velocity, mark->velocity, smaller(seconds / reaction, 1));
    if (now(world) >= gunner->next_whim) {
        Random *random = random_of(world, thought->self);
        gunner->next_whim = now(world) + random_between(random, 0.8, 2);
        gunner->wander_goal = random_direction(random);
    }
    gunner->wander = vec3_lerp(gunner->wander, gunner->wander_goal, 2 * seconds);
}

/* Beyond its usual range, only a target that holds its course is worth a shot. */
static bool is_in_range(const Thought *thought, const Gunner *gunner, const Motion *mark,
                        double reaction) {
    const Form *form = form_of(thought->world, thought->self);
    double radius = form_of(thought->world, gunner->target)->design->radius;
    Vec3 offset = vec3_sub(mark->position, form->position);
    double seconds =
        intercept_time(offset, vec3_sub(mark->velocity, form->velocity), gunner->speed);
    Vec3 swerve = across(vec3_sub(mark->velocity, gunner->seen_velocity), vec3_unit(offset));
    double dodge = vec3_length(swerve) / reaction;
    bool is_steady = 0.5 * dodge * seconds * seconds < radius;
    return seconds >= 0 && seconds * gunner->speed < gunner->range &&
           (is_steady || vec3_length(offset) < gunner->firing_range + radius);
}

static Motion mark_on(const Thought *thought, Entity target) {
    Motion mark = form_motion(form_of(thought->world, target));
    if (entity_equal(targeting_target(thought->world, thought->self), target)) {
        targeting_mark(thought->world, thought->self, &mark);
    }
    return mark;
}

/* It turns with the line of sight, or its guns would always trail a crossing target. It judges its
 * aim as that will be midway to its next decision. */
bool gunnery_bring_to_bear(const Thought *thought, Entity target) {
    Craft craft = pilot_craft(thought);
    const Form *form = craft.form;
    Gunner *gunner = gunner_of(thought);
    Motion mark = mark_on(thought, target);
    Talent talent = skill_talent(thought->world, thought->self);
    double midway = (seconds_unwatched(thought, gunner) - TICK_SECONDS) / 2;
    watch(thought, gunner, target, &mark, talent.reaction);
    Vec3 offset = vec3_sub(mark.position, form->position);
    Motion seen = {.position = mark.position, .velocity = gunner->seen_velocity};
    Vec3 lead =
        gunner->range > 0 ? guns_lead(form, form->position, gunner->speed, &seen) : VEC3_ZERO;
    if (vec3_is_zero(lead) || vec3_length(offset) > 1.3 * gunner->range) {
        thought->table->turn_to(thought, offset);
        return false;
    }
    Vec3 aim = vec3_add_scaled(lead, gunner->wander, radians(talent.aim_error));
    Vec3 sweep = vec3_cross(offset, vec3_sub(gunner->seen_velocity, form->velocity));
    sweep = vec3_scale(sweep, 1 / larger(vec3_dot(offset, offset), 1));
    aim = vec3_add_scaled(aim, vec3_cross(vec3_sub(sweep, form->spin), aim), midway);
    steering_spin(&craft, vec3_add(computer_spin_toward(&craft, gunner->direction, aim), sweep));
    double off = quick_angle_between(quat_rotate(form->orientation, gunner->direction), aim);
    return off < larger(gunner->gimbal, TRIGGER_ANGLE) && gunner->sees_target &&
           is_in_range(thought, gunner, &mark, talent.reaction);
}

void gunnery_fire(const Thought *thought, bool firing) {
    Gunner *gunner = gunner_of(thought);
    double time = now(thought->world);
    const Guns *guns = engine->read(thought->world, thought->self, &guns_state);
    firing = firing && guns && guns->heat < TOO_HOT;
    if (firing && time >= gunner->next_burst) {
        gunner->next_burst = time + gunner->burst + gunner->pause;
    }
    engine->hold(thought->world, thought->self, "shoot",
                 firing && time < gunner->next_burst - gunner->pause);
}

static bool any_gun_bears(const Thought *thought, const Form *form, Vec3 point) {
    Vec3 line = quat_unrotate(form->orientation, vec3_sub(point, form->position));
    return firepower_along(thought, form->design, vec3_unit(line)) > 0;
}

void gunnery_take_chances(const Thought *thought) {
    World *world = thought->world;
    const Form *form = form_of(world, thought->self);
    if (gunnery_range(thought) == 0) {
        return;
    }
    if (is_my_turn(world, thought->self, TICKS_PER_SECOND)) {
        Entity nearest = enemy_nearest(thought, gunnery_range(thought));
        engine->request(world, thought->self, "choose_target",
                        &(Invocation){.targets = {1, {nearest}}});
    }
    Entity target = targeting_target(world, thought->self);
    bool bears = form->physical && enemy_is_fair_game(thought, target) &&
                 any_gun_bears(thought, form, form_of(world, target)->position);
    if (bears) {
        Gunner *gunner = gunner_of(thought);
        Motion mark = mark_on(thought, target);
        double reaction = skill_talent(world, thought->self).reaction;
        watch(thought, gunner, target, &mark, reaction);
        bears = gunner->sees_target && is_in_range(thought, gunner, &mark, reaction);
    }
    thought->table->fire(thought, bears);
}

void gunnery_declare(World *world) {
    engine->declare_state(world, &gunner_state);
}
