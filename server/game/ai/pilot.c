/* The root of every flying behaviour: which stance a pilot's duties put it in. */
#include "common/text.h"
#include "server/game/ai/ai.h"
#include "server/game/combat/combat.h"

#define STRANDED_SECONDS 20.0 /* before the crew abandons a ship that cannot fly */
#define HAULER_NERVE 0.35     /* the share of its hull below which it runs for its hangar */

bool pilot_read_craft(const Thought *thought, Craft *craft) {
    return engine->read(thought->world, thought->self, engine->controls_state) &&
           craft_read(thought->world, thought->self, craft);
}

Craft pilot_craft(const Thought *thought) {
    Craft craft;
    if (!craft_read(thought->world, thought->self, &craft)) {
        craft = (Craft){0};
    }
    return craft;
}

bool pilot_is_in_stance(const Thought *thought, const char *stance) {
    const Mind *mind = engine->read(thought->world, thought->self, engine->mind_state);
    return text_equal(mind->stance, stance);
}

/* Nothing that one stance, or another behaviour, was holding down carries over. */
const char *pilot_take_stance(const Thought *thought, const char *stance) {
    if (pilot_is_in_stance(thought, stance)) {
        return NULL;
    }
    engine->cancel(thought->world, thought->self, "dock");
    engine->cancel(thought->world, thought->self, "fly_through");
    engine->cancel(thought->world, thought->self, "scuttle");
    engine->cancel(thought->world, thought->self, "shoot");
    return stance;
}

static const char *route_stance(const Thought *thought, const FlightPlan *route) {
    if ((size_t)route->passed < route->waypoints.count) {
        return "route";
    }
    if (form_of(thought->world, route->gate)) {
        return "leave";
    }
    return form_of(thought->world, route->dock) ? "dock" : "wait";
}

const char *pilot_duty(const Thought *thought, const Craft *craft, const char *otherwise) {
    World *world = thought->world;
    if (craft->form->held) {
        return "docked";
    }
    if (!design_is_intact(craft->form->design) && autopilot_inability(craft)) {
        return "stranded";
    }
    const Errand *errand = engine->read(world, thought->self, &errand_state);
    if (errand && (errand->kind == ERRAND_REACH || errand->kind == ERRAND_DOCK)) {
        return errand->kind == ERRAND_REACH ? "reach" : "dock";
    }
    if (!entity_is_nobody(formation_ward(thought))) {
        return "formation";
    }
    const FlightPlan *route = engine->read(world, thought->self, &route_state);
    bool has_route = route && (route->waypoints.count || !entity_is_nobody(route->dock) ||
                               !entity_is_nobody(route->gate));
    return has_route ? route_stance(thought, route) : otherwise;
}

static const char *behave_as_pilot(const Thought *thought) {
    Craft craft;
    bool can_fly = pilot_read_craft(thought, &craft);
    return pilot_take_stance(thought, can_fly ? pilot_duty(thought, &craft, "patrol") : "idle");
}

static bool hauler_is_crippled(const Thought *thought) {
    const Health *health = engine->read(thought->world, thought->self, &health_state);
    return health && health->points < HAULER_NERVE * health->max;
}

/* It never leaves its way for a fight, but fires at what comes before its guns. */
static const char *behave_as_hauler(const Thought *thought) {
    Craft craft;
    if (!pilot_read_craft(thought, &craft)) {
        return pilot_take_stance(thought, "idle");
    }
    const char *stance = pilot_duty(thought, &craft, "wait");
    if (text_equal(stance, "route") && hauler_is_crippled(thought) &&
        form_of(thought->world, errand_berth(thought))) {
        stance = "flee";
    }
    gunnery_take_chances(thought);
    systems_drop_decoys(thought);
    systems_share_power(thought, text_equal(stance, "flee"));
    return pilot_take_stance(thought, stance);
}

static const char *idle(const Thought *thought) {
    (void)thought;
    return NULL;
}

static const char *wait_here(const Thought *thought) {
    Craft craft = pilot_craft(thought);
    steering_spin(&craft, VEC3_ZERO);
    steering_fly(&craft, (Course){0}, false);
    return NULL;
}

static const char *stranded(const Thought *thought) {
    *(Controls *)engine->write(thought->world, thought->self, engine->controls_state) =
        (Controls){0};
    if (thought->seconds > STRANDED_SECONDS) {
        engine->hold(thought->world, thought->self, "scuttle", true);
    }
    return NULL;
}

static const Stance pilot_stances[] = {
    {"idle", idle},          {"patrol", errand_patrol},     {"route", errand_route},
    {"reach", errand_reach}, {"formation", formation_hold}, {"dock", errand_dock},
    {"leave", errand_leave}, {"docked", errand_docked},     {"wait", wait_here},
    {"stranded", stranded},
};

static const Behaviour pilot = {.name = "pilot",
                                .stances = pilot_stances,
                                .stance_count = COUNT_OF(pilot_stances),
                                .behave = behave_as_pilot,
                                .move_to = steering_move_to,
                                .turn_to = steering_turn_to,
                                .plot_path = steering_plot_path,
                                .follow_path = steering_follow_path,
                                .bring_weapons_to_bear = gunnery_bring_to_bear,
                                .fire = gunnery_fire};

static const Stance hauler_stances[] = {{"flee", errand_dock}};

static const Behaviour hauler = {.name = "hauler",
                                 .parent = "pilot",
                                 .stances = hauler_stances,
                                 .stance_count = COUNT_OF(hauler_stances),
                                 .behave = behave_as_hauler};

void pilots_declare(World *world) {
    duties_declare(world);
    skill_declare(world);
    intent_declare(world);
    errands_declare(world);
    formation_declare(world);
    gunnery_declare(world);
    systems_declare(world);
    orders_declare(world);
    engine->declare_behaviour(world, &pilot);
    engine->declare_behaviour(world, &hauler);
    fighter_declare(world);
    sparring_declare(world);
}
