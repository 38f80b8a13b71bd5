/* A fighter closes on its target in a weave and fires in bursts. It breaks off before it would ram,
 * and dodges when it has taken a beating. */
#include "common/text.h"
#include "server/game/ai/ai.h"
#include "server/game/combat/combat.h"
#include "server/game/flight/flight.h"

#define RETHINK_SECONDS 4.0 /* between looks for a better target */
#define BREAK_SECONDS 3.0
#define EVADE_SECONDS 2.0
#define SHORTEST_ATTACK 3.0

typedef struct {
    /* Its temper: */
    double aim_error;    /* degrees by which its aim wanders */
    double burst;        /* seconds of fire */
    double pause;        /* seconds between bursts */
    double firing_range; /* metres */
    double break_range;
    double flinch; /* the share of its hull whose loss makes it dodge */
    /* Its memory: */
    Vec3 wander, wander_goal;
    Vec3 weave;
    double next_whim;
    double next_burst;
    double next_rethink;
    double points_at_attack;
} Fighter;

static const Field fighter_fields[] = {
    FIELD(Fighter, aim_error, FIELD_NUMBER, .initial = 7, .max = 45),
    FIELD(Fighter, burst, FIELD_NUMBER, .initial = 1.2, .min = 0.1, .max = 60),
    FIELD(Fighter, pause, FIELD_NUMBER, .initial = 1, .max = 60),
    FIELD(Fighter, firing_range, FIELD_NUMBER, .initial = 1000, .max = 1e5),
    FIELD(Fighter, break_range, FIELD_NUMBER, .initial = 220, .max = 1e5),
    FIELD(Fighter, flinch, FIELD_NUMBER, .initial = 0.18, .max = 1),
    FIELD(Fighter, wander, FIELD_VECTOR),
    FIELD(Fighter, wander_goal, FIELD_VECTOR),
    FIELD(Fighter, weave, FIELD_VECTOR),
    FIELD(Fighter, next_whim, FIELD_NUMBER),
    FIELD(Fighter, next_burst, FIELD_NUMBER),
    FIELD(Fighter, next_rethink, FIELD_NUMBER),
    FIELD(Fighter, points_at_attack, FIELD_NUMBER),
};

static const State fighter_state = {.name = "fighter", .record = RECORD(Fighter, fighter_fields)};

static Fighter *memory_of(const Thought *thought) {
    return engine->add(thought->world, thought->self, &fighter_state);
}

static const Form *target_of(const Thought *thought) {
    return form_of(thought->world, targeting_target(thought->world, thought->self));
}

static double speed_limit(const Thought *thought) {
    const Flight *flight = engine->read(thought->world, thought->self, &flight_state);
    return flight->speed_limit;
}

static Vec3 across(Vec3 v, Vec3 line) {
    return vec3_unit(vec3_add_scaled(v, line, -vec3_dot(v, line)));
}

/* Its aim and its weave drift at random, so that it neither always hits nor flies straight. */
static void drift(const Thought *thought, Fighter *fighter) {
    Random *random = random_of(thought->world, thought->self);
    if (now(thought->world) >= fighter->next_whim) {
        fighter->next_whim = now(thought->world) + random_between(random, 0.8, 2);
        fighter->wander_goal = random_direction(random);
        fighter->weave = vec3_unit(vec3_add(fighter->weave, random_direction(random)));
    }
    fighter->wander = vec3_lerp(fighter->wander, fighter->wander_goal, 2 * TICK_SECONDS);
}

static void rethink_target(const Thought *thought, Fighter *fighter) {
    if (now(thought->world) >= fighter->next_rethink) {
        fighter->next_rethink = now(thought->world) + RETHINK_SECONDS;
        const Errand *errand = engine->read(thought->world, thought->self, &errand_state);
        bool is_sent = errand && errand->kind == ERRAND_DESTROY;
        Entity best = is_sent ? errand->target : targeting_best(thought->world, thought->self);
        Invocation choice = {.targets = {1, {best}}};
        engine->request(thought->world, thought->self, "choose_target", &choice);
    }
}

static const char *behave(const Thought *thought) {
    const Mind *mind = engine->read(thought->world, thought->self, engine->mind_state);
    bool patrolling = text_equal(mind->stance, "patrol");
    const Errand *errand = engine->read(thought->world, thought->self, &errand_state);
    bool can_fight = pilot_can_fly(thought) && target_of(thought) &&
                     !form_of(thought->world, thought->self)->held &&
                     (!errand || errand->kind < ERRAND_REACH);
    if (can_fight) {
        drift(thought, memory_of(thought));
        rethink_target(thought, memory_of(thought));
    }
    if (can_fight == patrolling) {
        return can_fight ? "attack" : "patrol";
    }
    return NULL;
}

/* Turns with the line of sight, or the nose would always trail a crossing target. */
static void follow_sight_line(const Thought *thought, const Form *form, const Form *target) {
    Vec3 offset = vec3_sub(target->position, form->position);
    Vec3 sweep = vec3_cross(offset, vec3_sub(target->velocity, form->velocity));
    Vec3 spin = vec3_scale(sweep, 1 / fmax(vec3_dot(offset, offset), 1));
    Controls *controls = engine->write(thought->world, thought->self, engine->controls_state);
    controls->turn = computer_turn_for(form, spin);
}

static bool is_in_the_open(const Thought *thought, const Form *form, const Form *target) {
    Trace trace = {.space = identity_of(thought->world, thought->self)->space,
                   .from = form->position,
                   .to = target->position,
                   .ignore = thought->self};
    TraceHit hit;
    return !engine->trace(thought->world, &trace, &hit) ||
           engine->read(thought->world, hit.entity, &quarry_state);
}

static bool bring_weapons_to_bear(const Thought *thought, Entity entity) {
    const Form *form = form_of(thought->world, thought->self);
    const Form *target = form_of(thought->world, entity);
    const Guns *guns = engine->read(thought->world, thought->self, &guns_state);
    const Fighter *fighter = memory_of(thought);
    Vec3 offset = vec3_sub(target->position, form->position);
    Motion mark = form_motion(target);
    Vec3 lead = guns ? guns_lead(form, form->position, guns->shot_speed, &mark) : VEC3_ZERO;
    if (!guns || vec3_is_zero(lead)) {
        thought->table->turn_to(thought, offset);
        return false;
    }
    Vec3 aim = vec3_add_scaled(lead, fighter->wander, radians(fighter->aim_error));
    thought->table->turn_to(thought, aim);
    follow_sight_line(thought, form, target);
    return vec3_length(offset) < fmin(fighter->firing_range, guns->range) &&
           vec3_angle(nose_of(form), aim) < radians(5) && is_in_the_open(thought, form, target);
}

static void fire_in_bursts(const Thought *thought, Fighter *fighter, bool bearing) {
    double time = now(thought->world);
    if (bearing && time >= fighter->next_burst) {
        fighter->next_burst = time + fighter->burst + fighter->pause;
    }
    thought->table->fire(thought, bearing && time < fighter->next_burst - fighter->pause);
}

static bool is_taking_a_beating(const Thought *thought, Fighter *fighter) {
    const Health *health = engine->read(thought->world, thought->self, &health_state);
    if (!health) {
        return false;
    }
    if (thought->seconds <= TICK_SECONDS) {
        fighter->points_at_attack = health->points;
    }
    return thought->seconds > SHORTEST_ATTACK &&
           fighter->points_at_attack - health->points > fighter->flinch * health->max;
}

static const char *attack(const Thought *thought) {
    Fighter *fighter = memory_of(thought);
    const Form *form = form_of(thought->world, thought->self);
    const Form *target = target_of(thought);
    Vec3 offset = vec3_sub(target->position, form->position);
    Vec3 line = vec3_unit(offset);
    double distance = vec3_length(offset);
    double limit = speed_limit(thought);

    /* It matches only part of the target's velocity, or two fighters would run off together. */
    double closing = limit * clamp(distance / 1500, 0.25, 1);
    Vec3 velocity = vec3_add_scaled(vec3_scale(target->velocity, 0.5), line, closing);
    double weave = distance < 1.5 * fighter->firing_range ? 0.35 * limit : 0;
    pilot_fly(thought, vec3_add_scaled(velocity, across(fighter->weave, line), weave));

    Entity entity = targeting_target(thought->world, thought->self);
    fire_in_bursts(thought, fighter, thought->table->bring_weapons_to_bear(thought, entity));
    if (is_taking_a_beating(thought, fighter)) {
        return "evade";
    }
    double gap = distance - form->design->radius - target->design->radius;
    return gap < fighter->break_range && thought->seconds > SHORTEST_ATTACK ? "break_off" : NULL;
}

/* Full power across the line to the target, and `past` of that along it. */
static void bolt(const Thought *thought, double past) {
    const Form *form = form_of(thought->world, thought->self);
    const Form *target = target_of(thought);
    Vec3 line = vec3_unit(vec3_sub(target->position, form->position));
    Vec3 slip = vec3_sub(form->velocity, target->velocity);
    Vec3 side = across(vec3_add_scaled(slip, memory_of(thought)->weave, 40), line);
    Vec3 heading = vec3_unit(vec3_add_scaled(side, line, past));
    thought->table->turn_to(thought, heading);
    thought->table->fire(thought, false);
    pilot_fly(thought, vec3_scale(heading, speed_limit(thought)));
}

static const char *break_off(const Thought *thought) {
    bolt(thought, -0.3);
    return thought->seconds > BREAK_SECONDS ? "attack" : NULL;
}

static const char *evade(const Thought *thought) {
    bolt(thought, 0.3);
    return thought->seconds > EVADE_SECONDS ? "attack" : NULL;
}

void fighter_declare(World *world) {
    static const Stance stances[] = {
        {"patrol", pilot_patrol}, {"attack", attack}, {"break_off", break_off}, {"evade", evade}};
    static const Behaviour fighter = {.name = "fighter",
                                      .parent = "pilot",
                                      .stances = stances,
                                      .stance_count = COUNT_OF(stances),
                                      .behave = behave,
                                      .bring_weapons_to_bear = bring_weapons_to_bear};
    engine->declare_state(world, &fighter_state);
    engine->declare_behaviour(world, &fighter);
    duties_declare(world);
    hauler_declare(world);
    orders_declare(world);
}
