/* A mission as a whole: it waits for players, runs its parts, and is won or lost. */
#include <stdio.h>

#include "server/game/missions/story.h"

/* Seconds after the first player comes, in which a client can say that it shows the briefing. */
#define LEAD_IN 1.0

enum { PARAGRAPH_SIZE = 640 };

/* The game entity's. */
typedef struct {
    char briefing[PARAGRAPH_SIZE];
    char advice[PARAGRAPH_SIZE];
    char won[PARAGRAPH_SIZE];
    char lost[PARAGRAPH_SIZE];
    char voice[NAME_SIZE];
    bool goes_on; /* after it is won, until the pilots run out of ships */

    double opens_at;   /* seconds; 0 until a player has come */
    double started_at; /* 0 until it starts */
    double ended_at;
    Outcome outcome;
    char why[TEXT_SIZE];
    bool has_contest;
    Entity champion;
} Mission;

static void fit_mission(World *world, Entity game, void *state) {
    Match *match = engine->write(world, game, &match_state);
    if (match && !match->objective[0]) {
        snprintf(match->objective, sizeof match->objective, "%s", level_of(world)->name);
    }
    StateArray all = engine->all(world, &objective_state);
    const Objective *objectives = all.items;
    for (size_t i = 0; i < all.count; i++) {
        ((Mission *)state)->has_contest |= objectives[i].contest;
    }
}

static bool check_mission(World *world, Entity entity, const void *state, Error *error) {
    (void)state;
    return (entity_equal(entity, engine->game(world)) &&
            engine->read(world, entity, &match_state)) ||
           error_set(error, "'mission' belongs among the states of a scenario that has "
                            "'extends: mission'");
}

static const char *const outcome_names[] = {"open", "won", "lost", NULL};

static const Field mission_fields[] = {
    FIELD(Mission, briefing, FIELD_TEXT, SHOWN, .mentions_controls = true),
    FIELD(Mission, advice, FIELD_TEXT, SHOWN, .mentions_controls = true),
    FIELD(Mission, won, FIELD_TEXT, SHOWN, .mentions_controls = true),
    FIELD(Mission, lost, FIELD_TEXT, SHOWN, .mentions_controls = true),
    FIELD(Mission, voice, FIELD_TEXT, .initial_text = "Control"),
    FIELD(Mission, goes_on, FIELD_FLAG),
    FIELD(Mission, opens_at, FIELD_NUMBER, INTERNAL),
    FIELD(Mission, started_at, FIELD_NUMBER, SHOWN, INTERNAL),
    FIELD(Mission, ended_at, FIELD_NUMBER, SHOWN, INTERNAL),
    FIELD(Mission, outcome, FIELD_CHOICE, .choices = outcome_names, INTERNAL),
    FIELD(Mission, why, FIELD_TEXT, SHOWN, INTERNAL),
    FIELD(Mission, has_contest, FIELD_FLAG, SHOWN, INTERNAL),
    FIELD(Mission, champion, FIELD_ENTITY, INTERNAL),
};

static const State mission_state = {.name = "mission",
                                    .record = RECORD(Mission, mission_fields),
                                    .fit = fit_mission,
                                    .check = check_mission};

/* These have no fields: they mark a player who has the briefing open, and one who has closed it. */
static const State reading_state = {.name = "reading"};
static const State briefed_state = {.name = "briefed"};

static const Mission *mission_of(World *world) {
    return engine->read(world, engine->game(world), &mission_state);
}

static Mission *mission_to_change(World *world) {
    return engine->write(world, engine->game(world), &mission_state);
}

bool mission_is_played(World *world) {
    return mission_of(world) != NULL;
}

const char *mission_voice(World *world) {
    return mission_of(world)->voice;
}

void mission_log(World *world, Entity part, const char *news) {
    const Mission *mission = mission_of(world);
    if (mission->started_at > 0) {
        engine->log("mission at %.1f s: %s: %s", now(world) - mission->started_at,
                    identity_of(world, part)->name, news);
    }
}

static void award(World *world, const Mission *mission) {
    StateArray all = engine->all(world, &pilot_state);
    for (size_t i = 0; i < all.count; i++) {
        Pilot *pilot = engine->write(world, all.entities[i], &pilot_state);
        bool is_beaten = !entity_is_nobody(mission->champion) &&
                         !entity_equal(mission->champion, all.entities[i]);
        pilot->outcome = is_beaten ? OUTCOME_LOST : mission->outcome;
    }
}

static void decide(World *world, Outcome outcome, const char *why) {
    Mission *mission = mission_to_change(world);
    if (mission->ended_at > 0) {
        return;
    }
    mission->outcome = mission->outcome == OUTCOME_OPEN ? outcome : mission->outcome;
    if (why[0]) {
        snprintf(mission->why, sizeof mission->why, "%s", why);
    }
    award(world, mission);
    mission_log(world, engine->game(world), outcome_names[mission->outcome]);
    if (outcome == OUTCOME_LOST || !mission->goes_on) {
        mission->ended_at = now(world);
        Match *match = engine->write(world, engine->game(world), &match_state);
        match->over = true;
    }
}

/* What was only to be kept safe, has been. */
void mission_win(World *world, const char *why) {
    StateArray all = engine->all(world, &objective_state);
    const Objective *objectives = all.items;
    for (size_t i = 0; i < all.count && mission_of(world)->ended_at == 0; i++) {
        if (objectives[i].status == OBJECTIVE_ACTIVE &&
            objective_kind(&objectives[i]) == &protect_kind) {
            Objective *objective = engine->write(world, all.entities[i], &objective_state);
            objective_close(&(Task){world, all.entities[i], objective}, VERDICT_MET);
        }
    }
    decide(world, OUTCOME_WON, why);
}

void mission_lose(World *world, const char *why) {
    decide(world, OUTCOME_LOST, why);
}

void mission_crown(World *world, Entity pilot) {
    const char *name = ((const Pilot *)engine->read(world, pilot, &pilot_state))->name;
    Mission *mission = mission_to_change(world);
    mission->champion = pilot;
    snprintf(mission->why, sizeof mission->why, "%s finished first.", name);
    chat_announce(world, "news", "%s", mission->why);
}

/* One that has no end of its own, or that waits for a failure, holds nobody up. */
static bool stands_in_the_way(World *world, Entity entity, const Objective *objective) {
    const Cue *cue = engine->read(world, entity, &cue_state);
    bool is_open_ended = objective_kind(objective) == &protect_kind && objective->seconds == 0 &&
                         entity_is_nobody(objective->until);
    bool is_fallback = cue->status == CUE_WAITING && cue->failed.count;
    return !objective->optional && !is_open_ended && !is_fallback && cue->status < CUE_DONE;
}

static bool are_objectives_met(World *world) {
    StateArray all = engine->all(world, &objective_state);
    const Objective *objectives = all.items;
    bool any = false;
    for (size_t i = 0; i < all.count; i++) {
        if (stands_in_the_way(world, all.entities[i], &objectives[i])) {
            return false;
        }
        any |= !objectives[i].optional && objectives[i].status == OBJECTIVE_DONE;
    }
    return any;
}

static bool are_players_out(World *world) {
    StateArray all = engine->all(world, engine->player_state);
    for (size_t i = 0; i < all.count; i++) {
        if (pilot_is_in_play(world, all.entities[i])) {
            return false;
        }
    }
    return true;
}

static void play(World *world, const Mission *mission) {
    cues_update(world);
    triggers_update(world);
    waves_update(world);
    waves_command(world);
    objectives_update(world);
    if (mission->outcome == OUTCOME_OPEN && are_objectives_met(world)) {
        mission_win(world, "");
    }
    if (are_players_out(world)) {
        mission_lose(world, "No ships left.");
    }
}

static void wait_for_the_briefing(World *world, size_t players) {
    Mission *mission = mission_to_change(world);
    if (mission->opens_at == 0) {
        mission->opens_at = now(world) + LEAD_IN;
        cues_set_scene(world);
        waves_update(world);
    }
    if (now(world) >= mission->opens_at && engine->all(world, &reading_state).count < players) {
        mission->started_at = now(world);
    }
}

/* Once its last player has gone, it is set up afresh for the next. */
void mission_update(World *world) {
    const Mission *mission = mission_of(world);
    size_t players = engine->all(world, engine->player_state).count;
    if (!mission || (!players && mission->opens_at == 0)) {
        return;
    }
    if (!players) {
        engine->load_level(world, level_of(world)->scenario);
    } else if (mission->started_at == 0) {
        wait_for_the_briefing(world, players);
    } else if (mission->ended_at == 0) {
        play(world, mission);
    }
    guide_update(world, mission->started_at > 0);
}

bool mission_is_idle(World *world) {
    return mission_is_played(world) && !engine->all(world, engine->player_state).count;
}

/* Only the first reading counts, or the briefing would be a place to hide. */
bool mission_shelters(World *world, Entity player) {
    const Mission *mission = mission_of(world);
    return mission && mission->started_at > 0 && engine->read(world, player, &reading_state) &&
           !engine->read(world, player, &briefed_state);
}

static ActionResult run_open(const ActionCall *call) {
    engine->add(call->world, call->user, &reading_state);
    return ACTION_DONE;
}

static ActionResult run_close(const ActionCall *call) {
    engine->remove(call->world, call->user, &reading_state);
    engine->add(call->world, call->user, &briefed_state);
    return ACTION_DONE;
}

static const Action actions[] = {
    {"open_briefing", PHASE_AT_ONCE, .needs = {"player"}, .run = run_open},
    {"close_briefing", PHASE_AT_ONCE, .needs = {"player"}, .run = run_close},
};

void mission_declare(World *world) {
    engine->declare_state(world, &mission_state);
    engine->declare_state(world, &reading_state);
    engine->declare_state(world, &briefed_state);
    declare_actions(world, actions, COUNT_OF(actions));
    cues_declare(world);
    triggers_declare(world);
    waves_declare(world);
    objectives_declare(world);
    progress_declare(world);
    courses_declare(world);
    drills_declare(world);
    guide_declare(world);
}
