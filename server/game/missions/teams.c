/* Teams, and a match of rounds between them: a round goes to the last team flying. */
#include <stdio.h>
#include <string.h>

#include "server/game/combat/combat.h"
#include "server/game/missions/missions.h"

typedef struct {
    char name[WORD_SIZE];
    Vec3 paint;
    int64_t rounds_won;
    Vec3 home; /* where its ships start, unless it is zero */
} Side;

/* The game entity's. */
typedef struct {
    LIST(Side, MAX_TEAMS) sides;
    int64_t rounds_to_win;
    double pause; /* seconds between rounds */
    int64_t round;
    double next_round_at; /* seconds; 0 while one is on */
    char score[128];      /* "Blue 2 : Red 1" */
} Teams;

static void spell_score(Teams *teams) {
    teams->score[0] = '\0';
    for (size_t i = 0; i < teams->sides.count; i++) {
        char piece[WORD_SIZE + 32];
        snprintf(piece, sizeof piece, "%s%s %d", i ? " : " : "", teams->sides.items[i].name,
                 (int)teams->sides.items[i].rounds_won);
        size_t used = strlen(teams->score);
        if (used + strlen(piece) < sizeof teams->score) {
            memcpy(teams->score + used, piece, strlen(piece) + 1);
        }
    }
}

static void fit_teams(World *world, Entity game, void *state) {
    (void)world;
    (void)game;
    spell_score(state);
}

static const Field side_fields[] = {
    FIELD(Side, name, FIELD_TEXT),
    FIELD(Side, paint, FIELD_VECTOR, .max = 1),
    FIELD(Side, rounds_won, FIELD_INTEGER, .max = 1000, .working = true),
    FIELD(Side, home, FIELD_VECTOR, .max = 1e7),
};

static const Field teams_fields[] = {
    LIST_FIELD(Teams, sides, side_fields, .seen_by = SEEN_BY_ALL),
    FIELD(Teams, rounds_to_win, FIELD_INTEGER, .initial = 3, .min = 1, .max = 1000,
          .seen_by = SEEN_BY_ALL),
    FIELD(Teams, pause, FIELD_NUMBER, .initial = 5, .min = 0.1, .max = 600),
    FIELD(Teams, round, FIELD_INTEGER, .initial = 1, .seen_by = SEEN_BY_ALL, .working = true),
    FIELD(Teams, next_round_at, FIELD_NUMBER, .seen_by = SEEN_BY_ALL, .working = true),
    FIELD(Teams, score, FIELD_TEXT, .seen_by = SEEN_BY_ALL, .working = true),
};

static const State teams_state = {
    .name = "teams", .record = RECORD(Teams, teams_fields), .fit = fit_teams};

Muster teams_muster(World *world) {
    const Teams *teams = engine->read(world, engine->game(world), &teams_state);
    Muster muster = {0};
    StateArray all = engine->all(world, &pilot_state);
    const Pilot *pilots = all.items;
    for (size_t i = 0; teams && i < all.count; i++) {
        size_t side = (size_t)team_number(world, all.entities[i]) - 1;
        if (side < teams->sides.count) {
            muster.pilots[side]++;
            muster.players[side] +=
                engine->read(world, all.entities[i], engine->player_state) != NULL;
            muster.flying[side] += !entity_is_nobody(pilots[i].ship) || pilots[i].respawn_at > 0;
        }
    }
    return muster;
}

static void put_on_side(World *world, Entity entity, const Teams *teams, size_t side) {
    Team *team = engine->add(world, entity, &team_state);
    team->number = (int64_t)side + 1;
    memcpy(team->name, teams->sides.items[side].name, sizeof team->name);
}

void teams_enrol(World *world, Muster *muster, Entity pilot) {
    const Teams *teams = engine->read(world, engine->game(world), &teams_state);
    if (!teams || !teams->sides.count || team_number(world, pilot)) {
        return;
    }
    size_t best = 0;
    for (size_t side = 1; side < teams->sides.count; side++) {
        int order = COMPARE(muster->pilots[side], muster->pilots[best]);
        order = order ? order : COMPARE(muster->players[side], muster->players[best]);
        best = order < 0 ? side : best;
    }
    put_on_side(world, pilot, teams, best);
    muster->pilots[best]++;
    muster->players[best] += engine->read(world, pilot, engine->player_state) != NULL;
}

/* NULL unless the pilot is on one of the game's sides. */
static const Teams *teams_of(World *world, Entity pilot, size_t *side) {
    const Teams *teams = engine->read(world, engine->game(world), &teams_state);
    *side = (size_t)team_number(world, pilot) - 1;
    return teams && *side < teams->sides.count ? teams : NULL;
}

size_t teams_even_size(World *world) {
    const Teams *teams = engine->read(world, engine->game(world), &teams_state);
    if (!teams) {
        return 0;
    }
    Muster muster = teams_muster(world);
    size_t most = 0;
    for (size_t side = 0; side < teams->sides.count; side++) {
        most = muster.players[side] > most ? muster.players[side] : most;
    }
    return most ? 1 + (most - 1) * teams->sides.count : 0;
}

int teams_compare_surplus(World *world, const Muster *muster, Entity a, Entity b, bool for_player) {
    size_t first = 0;
    size_t second = 0;
    const Teams *teams = teams_of(world, a, &first);
    if (!teams || !teams_of(world, b, &second) || first == second) {
        return 0;
    }
    int by_players = COMPARE(muster->players[second], muster->players[first]);
    return for_player && by_players ? by_players
                                    : COMPARE(muster->pilots[first], muster->pilots[second]);
}

bool teams_home(World *world, Entity pilot, Vec3 *direction) {
    size_t side = 0;
    const Teams *teams = teams_of(world, pilot, &side);
    if (teams) {
        double angle = 2 * PI * (double)side / (double)teams->sides.count;
        *direction = vec3_of(sin(angle), 0, cos(angle));
    }
    return teams != NULL;
}

bool teams_start(World *world, Entity pilot, Start *start) {
    size_t side = 0;
    const Teams *teams = teams_of(world, pilot, &side);
    if (!teams || vec3_is_zero(teams->sides.items[side].home)) {
        return false;
    }
    start->at = teams->sides.items[side].home;
    start->facing = vec3_scale(start->at, -1);
    return true;
}

void teams_dress(World *world, Entity pilot, Entity ship) {
    size_t side = 0;
    const Teams *teams = teams_of(world, pilot, &side);
    if (teams) {
        put_on_side(world, ship, teams, side);
        Paint *paint = engine->add(world, ship, &paint_state);
        paint->color = teams->sides.items[side].paint;
    }
}

/* Everyone starts it in a new ship. */
static void begin_round(World *world, Teams *teams) {
    StateArray all = engine->all(world, &pilot_state);
    for (size_t i = 0; i < all.count; i++) {
        Pilot *pilot = engine->write(world, all.entities[i], &pilot_state);
        engine->destroy(world, pilot->ship);
        pilot->ship = NOBODY;
        pilot->respawn_at = now(world);
    }
    teams->round++;
    teams->next_round_at = 0;
    chat_announce(world, "news", "Round %d", (int)teams->round);
}

static void end_match(World *world, size_t winner) {
    StateArray all = engine->all(world, &pilot_state);
    for (size_t i = 0; i < all.count; i++) {
        Pilot *pilot = engine->write(world, all.entities[i], &pilot_state);
        bool won = team_number(world, all.entities[i]) == (int64_t)winner + 1;
        pilot->outcome = won ? OUTCOME_WON : OUTCOME_LOST;
    }
    Match *match = engine->write(world, engine->game(world), &match_state);
    match->over = true;
}

/* `winner` is SIZE_MAX if the last ships died together. */
static ActionResult end_round(World *world, size_t winner) {
    Teams *teams = engine->write(world, engine->game(world), &teams_state);
    if (winner == SIZE_MAX) {
        chat_announce(world, "news", "Round %d is drawn", (int)teams->round);
    } else {
        Side *side = &teams->sides.items[winner];
        side->rounds_won++;
        spell_score(teams);
        chat_announce(world, "news", "%s wins round %d", side->name, (int)teams->round);
        if (side->rounds_won >= teams->rounds_to_win) {
            end_match(world, winner);
            return ACTION_DONE;
        }
    }
    teams->next_round_at = now(world) + teams->pause;
    return ACTION_GOES_ON;
}

/* A team with no pilots at all has lost nothing, so a lone team waits for an opponent. */
static ActionResult run_team_rounds(const ActionCall *call) {
    World *world = call->world;
    const Teams *teams = engine->read(world, call->user, &teams_state);
    const Match *match = engine->read(world, call->user, &match_state);
    if (match->over) {
        return ACTION_DONE;
    }
    if (teams->next_round_at > 0) {
        if (now(world) >= teams->next_round_at) {
            begin_round(world, engine->write(world, call->user, &teams_state));
        }
        return ACTION_GOES_ON;
    }
    Muster muster = teams_muster(world);
    size_t flying = 0;
    size_t beaten = 0;
    size_t winner = SIZE_MAX;
    for (size_t side = 0; side < teams->sides.count; side++) {
        flying += muster.flying[side] > 0;
        beaten += muster.pilots[side] && !muster.flying[side];
        winner = muster.flying[side] ? side : winner;
    }
    return beaten && flying <= 1 ? end_round(world, winner) : ACTION_GOES_ON;
}

static const char *refuse_award(const ActionCall *call) {
    const Teams *teams = engine->read(call->world, call->user, &teams_state);
    const Match *match = engine->read(call->world, call->user, &match_state);
    double number = call->invocation->amount;
    if (!(number >= 1 && number <= (double)teams->sides.count)) {
        return "The amount must be the number of a team.";
    }
    return match->over || teams->next_round_at > 0 ? "No round is being played." : NULL;
}

/* For rules that have their own way of winning a round. */
static ActionResult run_award(const ActionCall *call) {
    end_round(call->world, (size_t)call->invocation->amount - 1);
    return ACTION_DONE;
}

static const Action actions[] = {
    {"team_rounds", PHASE_RULES, .needs = {"teams", "match", "level"}, .run = run_team_rounds},
    {"award_round", PHASE_AT_ONCE, .needs = {"teams", "match"}, .refuse = refuse_award,
     .run = run_award},
};

void teams_declare(World *world) {
    engine->declare_state(world, &teams_state);
    declare_actions(world, actions, COUNT_OF(actions));
}
