/* A fighter closes on its enemy in a weave. It breaks off before it would ram, dodges when it has
 * taken a beating, and runs when it is crippled. With no enemy it does its duty like any pilot. */
#include "common/content/outfit.h"
#include "common/text.h"
#include "server/game/ai/ai.h"
#include "server/game/combat/combat.h"
#include "server/game/places/places.h"

#define RETHINK_SECONDS 2.0 /* between looks for a better enemy */
#define UNDER_FIRE_SECONDS 5.0
#define SHORTEST_ATTACK 4.0
#define BREAK_SECONDS 2.5
#define EVADE_SECONDS 1.5
#define FLEE_SECONDS 8.0      /* before it turns for a last stand, or gives up its ship */
#define HOPELESS_SECONDS 40.0 /* without a shot, in a ship that hardly flies */

/* Metres: */
#define WEAVE_RANGE 2000.0
#define CHASE_RANGE 900.0 /* beyond which power goes to the engines */
#define STAND_OFF 500.0   /* kept by a ship that makes no passes */
#define POINT_BLANK 450.0
#define REFUGE_RANGE 10000.0
#define CLOSE 0.6 /* of its guns' range */

/* Seconds that a half turn takes: */
#define QUICK_FLIP 2.5  /* a slower ship never turns its tail */
#define NIMBLE_FLIP 5.0 /* a slower ship makes no passes, and does not evade */

typedef struct {
    /* Its temper: */
    double sight;       /* metres within which it goes for an enemy unbidden */
    double break_range; /* metres between the two at which it breaks off */
    double flinch;      /* the share of its hull whose loss makes it dodge */
    double nerve;       /* the share below which it runs */
    /* Its memory: */
    Entity enemy;
    int64_t orders; /* a digest of those that it last heard */
    double next_rethink;
    Vec3 weave;
    double next_weave;
    double points;
    double points_at_attack;
    double hurt_at;
    double bore_at; /* when it last had a shot */
    bool has_fled;
    Entity refuge;
} Fighter;

static const Field fighter_fields[] = {
    FIELD(Fighter, sight, FIELD_NUMBER, .initial = 20000, .max = 1e9),
    FIELD(Fighter, break_range, FIELD_NUMBER, .initial = 220, .max = 1e5),
    FIELD(Fighter, flinch, FIELD_NUMBER, .initial = 0.2, .max = 1),
    FIELD(Fighter, nerve, FIELD_NUMBER, .initial = 0.2, .max = 1),
    FIELD(Fighter, enemy, FIELD_ENTITY, .working = true),
    FIELD(Fighter, orders, FIELD_INTEGER, .working = true),
    FIELD(Fighter, next_rethink, FIELD_NUMBER, .working = true),
    FIELD(Fighter, weave, FIELD_VECTOR, .working = true),
    FIELD(Fighter, next_weave, FIELD_NUMBER, .working = true),
    FIELD(Fighter, points, FIELD_NUMBER, .working = true),
    FIELD(Fighter, points_at_attack, FIELD_NUMBER, .working = true),
    FIELD(Fighter, hurt_at, FIELD_NUMBER, .working = true),
    FIELD(Fighter, bore_at, FIELD_NUMBER, .working = true),
    FIELD(Fighter, has_fled, FIELD_FLAG, .working = true),
    FIELD(Fighter, refuge, FIELD_ENTITY, .working = true),
};

static const State fighter_state = {.name = "fighter", .record = RECORD(Fighter, fighter_fields)};

/* One tick of a fight. */
typedef struct {
    Craft craft;
    Fighter *fighter;
    const Form *enemy;
    Vec3 line; /* toward it */
    double gap;
} Fight;

static Fighter *memory_of(const Thought *thought) {
    return engine->add(thought->world, thought->self, &fighter_state);
}

static Fight size_up(const Thought *thought) {
    Fight fight = {.craft = pilot_craft(thought), .fighter = memory_of(thought)};
    const Form *form = fight.craft.form;
    const Form *enemy = form_of(thought->world, fight.fighter->enemy);
    fight.enemy = enemy ? enemy : form;
    Vec3 offset = vec3_sub(fight.enemy->position, form->position);
    fight.line = vec3_is_zero(offset) ? nose_of(form) : vec3_unit(offset);
    fight.gap = vec3_length(offset) - form->design->radius - fight.enemy->design->radius;
    return fight;
}

static bool is_under_fire(const Thought *thought, const Fighter *fighter) {
    return fighter->hurt_at > 0 && now(thought->world) < fighter->hurt_at + UNDER_FIRE_SECONDS;
}

/* Returns the share of its hull that is left. */
static double feel_wounds(const Thought *thought, Fighter *fighter) {
    const Health *health = engine->read(thought->world, thought->self, &health_state);
    if (!health) {
        return 1;
    }
    fighter->hurt_at = health->points < fighter->points ? now(thought->world) : fighter->hurt_at;
    fighter->points = health->points;
    fighter->has_fled &= health->points < health->max;
    return health->points / health->max;
}

static int64_t digest_of_orders(const Thought *thought) {
    const Errand *errand = engine->read(thought->world, thought->self, &errand_state);
    const Wing *wing = engine->read(thought->world, thought->self, &wing_state);
    int64_t of_errand = errand ? errand->kind + 8 * (int64_t)errand->target.slot : 0;
    int64_t of_wing = wing ? wing->order + 8 * (int64_t)wing->target.slot : 0;
    return of_errand + (of_wing << 26);
}

/* News of a kill, or of an order, takes its reaction time to sink in. */
static void rethink_enemy(const Thought *thought, Fighter *fighter) {
    World *world = thought->world;
    int64_t orders = digest_of_orders(thought);
    bool is_gone =
        !entity_is_nobody(fighter->enemy) && !enemy_is_fair_game(thought, fighter->enemy);
    if (is_gone || orders != fighter->orders) {
        double soon = now(world) + skill_talent(world, thought->self).reaction;
        fighter->next_rethink = smaller(fighter->next_rethink, soon);
        fighter->orders = orders;
        fighter->enemy = is_gone ? NOBODY : fighter->enemy;
    }
    if (now(world) < fighter->next_rethink) {
        return;
    }
    double jitter = random_between(random_of(world, thought->self), 0.5, 1);
    fighter->next_rethink = now(world) + RETHINK_SECONDS * jitter;
    fighter->enemy =
        enemy_choose(thought, fighter->enemy, fighter->sight, is_under_fire(thought, fighter));
    engine->request(world, thought->self, "choose_target",
                    &(Invocation){.targets = {1, {fighter->enemy}}});
}

static bool is_fighting(const Thought *thought) {
    const Mind *mind = engine->read(thought->world, thought->self, engine->mind_state);
    return text_equal(mind->stance, "attack") || text_equal(mind->stance, "break_off") ||
           text_equal(mind->stance, "evade");
}

static Entity find_refuge(const Craft *craft) {
    Entity host = lane_nearest_host(craft->world, craft->self);
    const Form *form = form_of(craft->world, host);
    return form && vec3_distance(form->position, craft->form->position) < REFUGE_RANGE ? host
                                                                                       : NOBODY;
}

static bool is_hopeless(const Thought *thought, const Craft *craft, const Fighter *fighter) {
    return !craft->slides && !design_is_intact(craft->form->design) &&
           now(thought->world) > fighter->bore_at + HOPELESS_SECONDS;
}

static const char *face_enemy(const Thought *thought, const Craft *craft, Fighter *fighter,
                              double hull) {
    bool has_begun = is_fighting(thought);
    if (!has_begun && pilot_is_in_stance(thought, "flee")) {
        return NULL;
    }
    fighter->bore_at = has_begun ? fighter->bore_at : now(thought->world);
    if (gunnery_range(thought) == 0 || is_hopeless(thought, craft, fighter) ||
        (hull < fighter->nerve && !fighter->has_fled)) {
        fighter->has_fled = true;
        fighter->refuge = find_refuge(craft);
        return pilot_take_stance(thought, "flee");
    }
    return has_begun ? NULL : pilot_take_stance(thought, "attack");
}

/* Power goes to the engines when it has somewhere to be, or is falling behind. */
static bool needs_speed(const Thought *thought, const Craft *craft, const Fighter *fighter) {
    const Form *enemy = form_of(thought->world, fighter->enemy);
    if (enemy) {
        return pilot_is_in_stance(thought, "flee") ||
               vec3_distance(enemy->position, craft->form->position) > CHASE_RANGE;
    }
    return pilot_is_in_stance(thought, "formation") || pilot_is_in_stance(thought, "reach");
}

static bool can_turn_and_fire(const Thought *thought, const Craft *craft, const Fighter *fighter) {
    const Form *enemy = form_of(thought->world, fighter->enemy);
    return enemy && craft_can_steer(craft) &&
           vec3_distance(enemy->position, craft->form->position) < CLOSE * gunnery_range(thought);
}

/* Its enemy's states lie far from its own, so it asks for them before it needs them. */
static void glance_at_enemy(const Thought *thought) {
    const Fighter *fighter = engine->read(thought->world, thought->self, &fighter_state);
    const Form *enemy = fighter ? form_of(thought->world, fighter->enemy) : NULL;
    if (enemy) {
        __builtin_prefetch(&identity_of(thought->world, fighter->enemy)->space);
        __builtin_prefetch(&enemy->design);
        __builtin_prefetch(&enemy->velocity);
        __builtin_prefetch(&enemy->physical);
    }
}

static const char *fight_or(const Thought *thought, const char *otherwise) {
    if (intent_stands(thought)) {
        return NULL;
    }
    glance_at_enemy(thought);
    Craft craft;
    if (!pilot_read_craft(thought, &craft)) {
        return pilot_take_stance(thought, "idle");
    }
    Fighter *fighter = memory_of(thought);
    double hull = feel_wounds(thought, fighter);
    rethink_enemy(thought, fighter);
    systems_drop_decoys(thought);
    systems_share_power(thought, needs_speed(thought, &craft, fighter));
    const char *duty = pilot_duty(thought, &craft, otherwise);
    bool is_stranded = text_equal(duty, "stranded") && !can_turn_and_fire(thought, &craft, fighter);
    if (is_stranded) {
        gunnery_take_chances(thought);
    }
    bool is_going_home = !entity_is_nobody(fighter->refuge) && pilot_is_in_stance(thought, "flee");
    if (craft.form->held || is_stranded || (entity_is_nobody(fighter->enemy) && !is_going_home)) {
        return pilot_take_stance(thought, duty);
    }
    return face_enemy(thought, &craft, fighter, hull);
}

static const char *behave_as_fighter(const Thought *thought) {
    return fight_or(thought, "patrol");
}

/* With no leader left it stays where it is until an enemy comes. */
static const char *behave_as_escort(const Thought *thought) {
    return fight_or(thought, "wait");
}

/* A velocity across the line of fire that changes before the ship can reach it, so that the ship is
 * always accelerating. A shot is led for steady flight, and misses. */
static Vec3 weave(const Thought *thought, const Fight *fight) {
    Fighter *fighter = fight->fighter;
    if (now(thought->world) >= fighter->next_weave) {
        Random *random = random_of(thought->world, thought->self);
        fighter->next_weave = now(thought->world) + random_between(random, 0.9, 1.9);
        fighter->weave = random_direction(random);
    }
    double speed = smaller(3 * fight->craft.braking, 0.4 * fight->craft.flight->speed_limit);
    return vec3_scale(vec3_unit(across(fighter->weave, fight->line)), speed);
}

static bool makes_passes(const Fight *fight) {
    return fight->craft.slides && computer_flip_seconds(&fight->craft) < NIMBLE_FLIP &&
           vec3_length(fight->enemy->velocity) > 1;
}

/* It matches only part of the enemy's velocity, or two fighters would run off together. */
static Vec3 closing_velocity(const Thought *thought, const Fight *fight, double range) {
    const Craft *craft = &fight->craft;
    double limit = craft->flight->speed_limit;
    bool passes = makes_passes(fight);
    double stand_off = smaller(passes ? fight->fighter->break_range : STAND_OFF, 0.4 * range);
    double spare = fight->gap - stand_off;
    double closing = spare > 0 || passes
                         ? helm_safe_speed(craft, fight->line, spare, passes ? 0.15 * limit : 0)
                         : 0.2 * spare;
    double receding = vec3_dot(fight->enemy->velocity, fight->line);
    double speed = smaller(closing + 0.5 * larger(receding, 0), limit);
    Vec3 heading = fight->line;
    if (!gunnery_sees_target(thought)) {
        Vec3 position = craft->form->position;
        double way = fight->gap > 0 ? fight->gap : fight->gap + fight->enemy->design->radius;
        Vec3 corner = thought->table->plot_path(thought, vec3_add_scaled(position, heading, way));
        heading = vec3_unit(vec3_sub(corner, position));
        speed = path_is_detour(craft) ? larger(speed, 0.3 * limit) : speed;
    }
    return vec3_add_scaled(vec3_scale(fight->enemy->velocity, 0.5), heading, speed);
}

static bool is_taking_a_beating(const Thought *thought, Fighter *fighter) {
    const Health *health = engine->read(thought->world, thought->self, &health_state);
    if (stance_is_new(thought)) {
        fighter->points_at_attack = fighter->points;
    }
    return health && fighter->points_at_attack - fighter->points > fighter->flinch * health->max;
}

/* A ship that cannot slide must choose between its guns and its course. */
static bool can_afford_to_aim(const Thought *thought, const Fight *fight, bool bears) {
    const Craft *craft = &fight->craft;
    double closing = vec3_dot(vec3_sub(craft->form->velocity, fight->enemy->velocity), fight->line);
    bool is_near = gunnery_sees_target(thought) && fight->gap < CLOSE * gunnery_range(thought);
    return (bears && closing > 0) ||
           (is_near && -closing < helm_safe_speed(craft, fight->line, fight->gap, 0));
}

/* A hangar's lane needs its attention in every tick. */
static void fly(const Fight *fight, Vec3 velocity, bool is_aiming) {
    const Craft *craft = &fight->craft;
    steering_fly(craft, (Course){.velocity = velocity}, is_aiming);
    if (!lane_is_used_by(craft)) {
        intent_settle(craft);
    }
}

/* It weaves when it may be shot at, and when it is looking for a way to see its target. */
static void close_in(const Thought *thought, const Fight *fight, double range, bool bears) {
    Vec3 velocity = closing_velocity(thought, fight, range);
    bool has_cause = is_under_fire(thought, fight->fighter) || !gunnery_sees_target(thought) ||
                     fight->enemy->design->gun_count > 0;
    if (has_cause && fight->gap < larger(range, WEAVE_RANGE)) {
        velocity = vec3_add(velocity, weave(thought, fight));
    }
    fly(fight, velocity, can_afford_to_aim(thought, fight, bears));
}

static const char *attack(const Thought *thought) {
    if (intent_carry_on(thought)) {
        return NULL;
    }
    Fight fight = size_up(thought);
    Fighter *fighter = fight.fighter;
    double range = gunnery_range(thought);
    bool bears = thought->table->bring_weapons_to_bear(thought, fighter->enemy);
    thought->table->fire(thought, bears);
    systems_launch_missiles(thought, fighter->enemy);
    fighter->bore_at = bears ? now(thought->world) : fighter->bore_at;
    close_in(thought, &fight, range, bears);

    bool is_beaten = is_taking_a_beating(thought, fighter);
    if (thought->seconds < SHORTEST_ATTACK || !fight.craft.slides) {
        return NULL;
    }
    if (is_beaten && computer_flip_seconds(&fight.craft) < NIMBLE_FLIP) {
        return "evade";
    }
    return makes_passes(&fight) && fight.gap < smaller(fighter->break_range, 0.4 * range)
               ? "break_off"
               : NULL;
}

/* It turns its main engine to the heading, unless that would show its tail to guns that are close
 * and on it, or it would be too long in turning back. Then it slides, and keeps shooting. */
static void bolt(const Thought *thought, const Fight *fight, Vec3 heading) {
    bool is_in_sights = fight->gap < POINT_BLANK && fight->enemy->design->gun_count > 0 &&
                        vec3_dot(nose_of(fight->enemy), fight->line) < -0.9;
    bool is_slow = computer_flip_seconds(&fight->craft) > QUICK_FLIP;
    bool keeps_aiming = (is_in_sights || is_slow) && fight->gap < CLOSE * gunnery_range(thought);
    bool bears =
        keeps_aiming && thought->table->bring_weapons_to_bear(thought, fight->fighter->enemy);
    if (!keeps_aiming) {
        thought->table->turn_to(thought, heading);
    }
    thought->table->fire(thought, bears);
    Vec3 velocity = vec3_scale(vec3_unit(heading), fight->craft.flight->speed_limit);
    fly(fight, velocity, keeps_aiming);
}

/* Across the line to the enemy, and `past` of that along it. */
static void sheer_off(const Thought *thought, double past) {
    if (intent_carry_on(thought)) {
        return;
    }
    Fight fight = size_up(thought);
    Vec3 slip = vec3_sub(fight.craft.form->velocity, fight.enemy->velocity);
    Vec3 side = vec3_unit(across(vec3_add(slip, weave(thought, &fight)), fight.line));
    bolt(thought, &fight, vec3_add_scaled(side, fight.line, past));
}

static const char *break_off(const Thought *thought) {
    sheer_off(thought, -0.4);
    return thought->seconds > BREAK_SECONDS ? "attack" : NULL;
}

static const char *evade(const Thought *thought) {
    sheer_off(thought, 0.2);
    return thought->seconds > EVADE_SECONDS ? "attack" : NULL;
}

/* It makes for a hangar if one will have it. Otherwise it cannot run for ever: with a weapon it
 * turns again, and a crew that has lost its last one abandons ship. */
static const char *flee(const Thought *thought) {
    if (intent_carry_on(thought)) {
        return NULL;
    }
    Fight fight = size_up(thought);
    Fighter *fighter = fight.fighter;
    if (!entity_is_nobody(fighter->refuge) && errand_dock_at(thought, fighter->refuge)) {
        return NULL;
    }
    fighter->refuge = NOBODY;
    double limit = fight.craft.flight->speed_limit;
    bolt(thought, &fight, vec3_add_scaled(weave(thought, &fight), fight.line, -limit));
    if (thought->seconds < FLEE_SECONDS) {
        return NULL;
    }
    if (gunnery_range(thought) > 0 && !is_hopeless(thought, &fight.craft, fighter)) {
        return "attack";
    }
    Outfit built = outfit_of(fight.craft.form->design->whole);
    bool was_armed = fight.craft.form->design->whole->gun_count || built.stock[STOCK_MISSILES];
    engine->hold(thought->world, thought->self, "scuttle", was_armed);
    return NULL;
}

void fighter_declare(World *world) {
    static const Stance stances[] = {
        {"attack", attack}, {"break_off", break_off}, {"evade", evade}, {"flee", flee}};
    static const Behaviour fighter = {.name = "fighter",
                                      .parent = "pilot",
                                      .stances = stances,
                                      .stance_count = COUNT_OF(stances),
                                      .behave = behave_as_fighter};
    static const Behaviour escort = {
        .name = "escort", .parent = "fighter", .behave = behave_as_escort};
    engine->declare_state(world, &fighter_state);
    engine->declare_behaviour(world, &fighter);
    engine->declare_behaviour(world, &escort);
}
