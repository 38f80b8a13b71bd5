/* The rules are actions of the game entity; a scenario lists the ones that it plays by. */
#include "server/game/combat/combat.h"
#include "server/game/missions/missions.h"

#define WAIT_FOR_THE_REST 15.0 /* seconds from the first ready player to the next round */

enum { FEW_PILOTS = 64 };

static const Field match_fields[] = {
    FIELD(Match, objective, FIELD_TEXT, .seen_by = SEEN_BY_ALL),
    FIELD(Match, remaining, FIELD_INTEGER, .seen_by = SEEN_BY_ALL, .working = true),
    FIELD(Match, total, FIELD_INTEGER, .seen_by = SEEN_BY_ALL, .working = true),
    FIELD(Match, endless, FIELD_FLAG, .seen_by = SEEN_BY_ALL),
    FIELD(Match, over, FIELD_FLAG, .seen_by = SEEN_BY_ALL, .working = true),
    FIELD(Match, restart_at, FIELD_NUMBER, .seen_by = SEEN_BY_ALL, .working = true),
    FIELD(Match, pilots, FIELD_INTEGER, .seen_by = SEEN_BY_ALL, .working = true),
};

const State match_state = {.name = "match", .record = RECORD(Match, match_fields)};

/* Each change is news to every player, so a crowd is counted only once a second. */
void match_count_pilots(World *world) {
    const Match *match = engine->read(world, engine->game(world), &match_state);
    int64_t pilots = (int64_t)engine->all(world, &pilot_state).count;
    bool is_due = pilots <= FEW_PILOTS || engine->tick(world) % TICKS_PER_SECOND == 0;
    if (match && match->pilots != pilots && is_due) {
        ((Match *)engine->write(world, engine->game(world), &match_state))->pilots = pilots;
    }
}

/* Whoever has not lost has won. */
static void end_round(World *world, Match *match) {
    StateArray all = engine->all(world, &pilot_state);
    for (size_t i = 0; i < all.count; i++) {
        Pilot *pilot = engine->write(world, all.entities[i], &pilot_state);
        pilot->outcome = pilot->outcome == OUTCOME_OPEN ? OUTCOME_WON : pilot->outcome;
    }
    match->over = true;
}

static ActionResult run_destroy_all(const ActionCall *call) {
    Match *match = engine->write(call->world, call->user, &match_state);
    StateArray all = engine->all(call->world, &quarry_state);
    match->remaining = 0;
    for (size_t i = 0; i < all.count; i++) {
        match->remaining += health_is_alive(call->world, all.entities[i]);
    }
    match->total = match->remaining > match->total ? match->remaining : match->total;
    if (match->remaining) {
        return ACTION_GOES_ON;
    }
    end_round(call->world, match);
    return ACTION_DONE;
}

/* It waits for a second pilot, and nobody wins because the others left. */
static ActionResult run_last_one_flying(const ActionCall *call) {
    StateArray all = engine->all(call->world, &pilot_state);
    const Pilot *pilots = all.items;
    size_t flying = 0;
    for (size_t i = 0; i < all.count; i++) {
        flying += pilots[i].outcome == OUTCOME_OPEN;
    }
    if (flying > 1 || flying == all.count) {
        return ACTION_GOES_ON;
    }
    end_round(call->world, engine->write(call->world, call->user, &match_state));
    return ACTION_DONE;
}

/* A player who joins a round that is over is ready for the next. */
static size_t count_ready(World *world, const Match *match, StateArray players) {
    size_t ready = 0;
    for (size_t i = 0; i < players.count; i++) {
        const Pilot *pilot = engine->read(world, players.entities[i], &pilot_state);
        ready += !pilot || pilot->ready || (match->over && pilot->outcome == OUTCOME_OPEN);
    }
    return ready;
}

static ActionResult run_rematch(const ActionCall *call) {
    World *world = call->world;
    Match *match = engine->write(world, call->user, &match_state);
    StateArray players = engine->all(world, engine->player_state);
    size_t ready = count_ready(world, match, players);
    if (ready && match->over && match->restart_at == 0) {
        match->restart_at = now(world) + WAIT_FOR_THE_REST;
    }
    bool time_is_up = match->restart_at > 0 && now(world) >= match->restart_at;
    if (time_is_up || (ready && ready == players.count)) {
        engine->load_level(world, level_of(world)->scenario);
    }
    return ACTION_GOES_ON;
}

/* It has for the players once all of them are out, though AI pilots may fight on. A mission says
 * for itself, since it can go on after it is won. */
bool match_has_ended(World *world) {
    const Match *match = engine->read(world, engine->game(world), &match_state);
    if (!match || match->over || mission_is_played(world)) {
        return match && match->over;
    }
    StateArray players = engine->all(world, engine->player_state);
    for (size_t i = 0; i < players.count; i++) {
        const Pilot *pilot = engine->read(world, players.entities[i], &pilot_state);
        if (!pilot || pilot->outcome == OUTCOME_OPEN) {
            return false;
        }
    }
    return players.count > 0;
}

static const char *refuse_ready(const ActionCall *call) {
    const Pilot *pilot = engine->read(call->world, call->user, &pilot_state);
    return pilot->outcome == OUTCOME_OPEN ? "The round is still on." : NULL;
}

static ActionResult run_ready(const ActionCall *call) {
    Pilot *pilot = engine->write(call->world, call->user, &pilot_state);
    pilot->ready = true;
    return ACTION_DONE;
}

static const Action actions[] = {
    {"destroy_all", PHASE_RULES, .needs = {"match"}, .run = run_destroy_all},
    {"last_one_flying", PHASE_RULES, .needs = {"match"}, .run = run_last_one_flying},
    {"rematch", PHASE_RULES, .needs = {"match"}, .run = run_rematch},
    {"ready", PHASE_AT_ONCE, .needs = {"pilot"}, .refuse = refuse_ready, .run = run_ready},
};

void rounds_declare(World *world) {
    engine->declare_state(world, &match_state);
    declare_actions(world, actions, COUNT_OF(actions));
}
