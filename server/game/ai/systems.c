/* The buttons besides the trigger: missiles, decoys and power. */
#include "server/game/ai/ai.h"
#include "server/game/combat/combat.h"

#define MISSILE_INTERVAL 9.0 /* seconds */
#define MISSILE_GAP 250.0    /* metres within which its own blast would be a danger */
#define WORTHY_HULL 100.0    /* points: weaker targets are left to the guns, if there are any */
#define DECOY_SECONDS 2.0    /* before a missile would strike */
#define LOW_SHIELD 0.8
#define LOW_BANK 0.5
#define HOT_GUNS 0.6

enum { POWER_TICKS = 15 * DECISION_TICKS };

typedef struct {
    Entity missile; /* the last that homed on it */
    double noticed_at;
    double next_launch;
} Systems;

static const Field systems_fields[] = {
    FIELD(Systems, missile, FIELD_ENTITY),
    FIELD(Systems, noticed_at, FIELD_NUMBER),
    FIELD(Systems, next_launch, FIELD_NUMBER),
};

static const State systems_state = {
    .name = "systems", .record = RECORD(Systems, systems_fields), .in_scenes = SCENE_OMITS_STATE};

void systems_launch_missiles(const Thought *thought, Entity enemy) {
    World *world = thought->world;
    if (!missiles_have_lock(world, thought->self)) {
        return;
    }
    const Health *health = engine->read(world, enemy, &health_state);
    const Form *form = form_of(world, enemy);
    double gap = vec3_distance(form->position, form_of(world, thought->self)->position);
    bool is_worth_it =
        !guns_can_fire(world, thought->self) ||
        (health && health->points >= WORTHY_HULL && shield_charge(world, enemy) < 0.5);
    Systems *systems = engine->add(world, thought->self, &systems_state);
    if (is_worth_it && gap > MISSILE_GAP && now(world) >= systems->next_launch) {
        systems->next_launch = now(world) + MISSILE_INTERVAL;
        engine->request(world, thought->self, "fire_missile", NULL);
    }
}

/* A slow pilot may notice too late for a second decoy, or for any. */
void systems_drop_decoys(const Thought *thought) {
    World *world = thought->world;
    Entity incoming = missiles_incoming(world, thought->self);
    const Form *missile = form_of(world, incoming);
    if (!missile) {
        return;
    }
    Systems *systems = engine->add(world, thought->self, &systems_state);
    if (!entity_equal(systems->missile, incoming)) {
        systems->missile = incoming;
        systems->noticed_at = now(world) + 3 * skill_talent(world, thought->self).reaction;
    }
    const Form *form = form_of(world, thought->self);
    bool is_close = vec3_distance(missile->position, form->position) <
                    DECOY_SECONDS * vec3_distance(missile->velocity, form->velocity);
    if (is_close && now(world) >= systems->noticed_at && decoys_are_ready(world, thought->self)) {
        engine->request(world, thought->self, "drop_decoy", NULL);
    }
}

/* Presses of one power key, from an even split. */
typedef struct {
    const char *action;
    double share; /* that it has now */
    int presses;
} Need;

static Need greatest_need(const Thought *thought, const Power *power, bool needs_speed) {
    const Guns *guns = engine->read(thought->world, thought->self, &guns_state);
    const Shield *shield = engine->read(thought->world, thought->self, &shield_state);
    bool is_shield_low = shield && shield->max > 0 && shield->charge < LOW_SHIELD;
    if (needs_speed) {
        return (Need){"power_to_engines", power->engines, is_shield_low ? 1 : 2};
    }
    if (power->charge < LOW_BANK || (guns && guns->heat > HOT_GUNS)) {
        return (Need){"power_to_guns", power->guns, 1};
    }
    bool is_charging = is_shield_low && now(thought->world) >= shield->resumes_at;
    return (Need){"power_to_shields", power->shields, is_charging};
}

void systems_share_power(const Thought *thought, bool needs_speed) {
    World *world = thought->world;
    const Power *power = engine->read(world, thought->self, &power_state);
    if (!power || power->rated == 0 || !is_my_turn(world, thought->self, POWER_TICKS)) {
        return;
    }
    Need need = greatest_need(thought, power, needs_speed);
    double wanted = fmin(1.0 / 3 + need.presses * power->step, power->most);
    if (fabs(need.share - wanted) > 0.01) {
        engine->request(world, thought->self, "balance_power", NULL);
        for (int press = 0; press < need.presses; press++) {
            engine->request(world, thought->self, need.action, NULL);
        }
    }
}

void systems_declare(World *world) {
    engine->declare_state(world, &systems_state);
}
