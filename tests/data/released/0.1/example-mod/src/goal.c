/* The rules. Each goal runs `keep_goal` for the whole match: it keeps itself a flag and a beacon,
 * and gives its team the round when an enemy's flag is inside it. */
#include "mod.h"

static const Field goal_fields[] = {
    FIELD(Goal, radius, FIELD_NUMBER, .initial = 110, .min = 1, .max = 5000),
    FIELD(Goal, flag_template, FIELD_TEXT, .folder = "entities"),
    FIELD(Goal, beacon_template, FIELD_TEXT, .folder = "entities"),
    FIELD(Goal, beacon_offset, FIELD_VECTOR, .max = 5000),
    FIELD(Goal, rebuild, FIELD_NUMBER, .initial = 20, .max = 3600),

    FIELD(Goal, flag, FIELD_ENTITY, .internal = true),
    FIELD(Goal, beacon, FIELD_ENTITY, .internal = true),
    FIELD(Goal, opens_at, FIELD_NUMBER, .internal = true, .seen_by = SEEN_BY_ALL),
};

/* The engine adds the file and the line to what this says. */
static bool check_goal(World *world, Entity entity, const void *state, Error *error) {
    const Goal *goal = state;
    if (!goal->flag_template[0] || !goal->beacon_template[0]) {
        return error_set(error, "a goal needs a flag_template and a beacon_template");
    }
    return engine->get_number(world, entity, "team.number") > 0 ||
           error_set(error, "a goal needs a team");
}

const State goal_state = {
    .name = "goal", .record = RECORD(Goal, goal_fields), .of_form = true, .check = check_goal};

/* It has no fields: the base game's `health` is all that a beacon needs in order to be shot. */
static const State beacon_state = {.name = "beacon", .in_scenes = SCENE_OMITS_ENTITY};

static Entity spawn_at(World *world, const char *template_id, Vec3 position) {
    return engine->spawn(world, template_id,
                         &(Placement){.position = position, .orientation = QUAT_IDENTITY});
}

/* Returns whether the goal is open. */
static bool keep_beacon(World *world, Entity self, Goal *goal) {
    if (engine->exists(world, goal->beacon)) {
        return true;
    }
    if (!entity_is_nobody(goal->beacon)) {
        goal->beacon = NOBODY;
        goal->opens_at = now(world) + goal->rebuild;
        announce(world, self, "has lost its beacon, and is shut", NOBODY);
    } else if (now(world) >= goal->opens_at) {
        Vec3 place = vec3_add(form_of(world, self)->position, goal->beacon_offset);
        goal->beacon = spawn_at(world, goal->beacon_template, place);
        goal->opens_at = 0;
    }
    return false;
}

static Entity find_captured_flag(World *world, Entity self, const Goal *goal) {
    Vec3 middle = form_of(world, self)->position;
    StateArray flags = engine->all(world, &flag_state);
    for (size_t i = 0; i < flags.count; i++) {
        Entity flag = flags.entities[i];
        if (vec3_distance(form_of(world, flag)->position, middle) <= goal->radius &&
            !are_allies(world, self, flag)) {
            return flag;
        }
    }
    return NOBODY;
}

/* The base game keeps the score, starts the next round, and ends the match. */
static void capture(World *world, Entity self, Entity prize) {
    const Flag *flag = engine->read(world, prize, &flag_state);
    announce(world, flag->last_thief, "captured the", prize);
    show(world, "capture", self);
    Invocation winner = {.amount = engine->get_number(world, self, "team.number")};
    engine->invoke(world, engine->game(world), "award_round", &winner);
}

static bool is_round_on(World *world) {
    Entity game = engine->game(world);
    return engine->get_number(world, game, "teams.next_round_at") == 0 &&
           engine->get_number(world, game, "match.over") == 0;
}

static ActionResult run_keep_goal(const ActionCall *call) {
    World *world = call->world;
    Goal *goal = engine->write(world, call->user, &goal_state);
    bool is_open = keep_beacon(world, call->user, goal);
    if (!is_round_on(world)) {
        engine->destroy(world, goal->flag);
        return ACTION_GOES_ON;
    }
    if (!engine->exists(world, goal->flag)) {
        goal->flag = spawn_at(world, goal->flag_template, form_of(world, call->user)->position);
    }
    Entity prize = find_captured_flag(world, call->user, goal);
    if (is_open && !entity_is_nobody(prize)) {
        capture(world, call->user, prize);
    }
    return ACTION_GOES_ON;
}

void goals_declare(World *world) {
    static const Action keep_goal = {"keep_goal", PHASE_RULES, .needs = {"goal", "team"},
                                     .run = run_keep_goal};
    engine->declare_state(world, &goal_state);
    engine->declare_state(world, &beacon_state);
    engine->declare_action(world, &keep_goal);
}
