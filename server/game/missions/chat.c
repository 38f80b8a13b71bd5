/* What players say to each other, and what the game tells them all. */
#include <stdarg.h>
#include <stdio.h>
#include <string.h>

#include "common/allowance.h"
#include "server/game/combat/combat.h"
#include "server/game/missions/missions.h"

typedef struct {
    double per_second; /* lines */
    double burst;
    double allowance;
} Voice;

static const Field voice_fields[] = {
    FIELD(Voice, per_second, FIELD_NUMBER, .initial = 1, .min = 0.01, .max = 20),
    FIELD(Voice, burst, FIELD_NUMBER, .initial = 5, .min = 1, .max = 40),
    FIELD(Voice, allowance, FIELD_NUMBER),
};

static const State voice_state = {.name = "voice", .record = RECORD(Voice, voice_fields)};

void chat_announce(World *world, const char *kind, const char *format, ...) {
    Notice notice = {.to = NOBODY};
    snprintf(notice.kind, sizeof notice.kind, "%s", kind);
    va_list arguments;
    va_start(arguments, format);
    vsnprintf(notice.text, sizeof notice.text, format, arguments);
    va_end(arguments);
    engine->notify(world, &notice);
}

/* A line is sent to every player, so chat could cost the square of their number. A crowd shares one
 * allowance, which is the game's own voice, and it takes many speakers to use that up. */
enum { CROWD = 64, DELIVERIES_A_SECOND = CROWD * CROWD, FEWEST_SPEAKERS = 16 };

static size_t player_count(World *world) {
    return engine->all(world, engine->player_state).count;
}

static Rate crowds_rate(World *world) {
    double lines = DELIVERIES_A_SECOND / (double)player_count(world);
    return (Rate){.per_second = lines, .burst = fmax(lines / 2, 1)};
}

static bool take_breath(World *world, Voice *voice) {
    Rate rate = {voice->per_second, voice->burst};
    if (player_count(world) > CROWD) {
        rate.per_second = fmin(rate.per_second, crowds_rate(world).per_second / FEWEST_SPEAKERS);
    }
    return allowance_take(&voice->allowance, now(world), rate);
}

static bool is_drowned_out(World *world) {
    const Voice *shared = engine->read(world, engine->game(world), &voice_state);
    double trial = shared ? shared->allowance : 0;
    return player_count(world) > CROWD && !allowance_take(&trial, now(world), crowds_rate(world));
}

static void take_the_floor(World *world) {
    if (player_count(world) > CROWD) {
        Voice *shared = engine->add(world, engine->game(world), &voice_state);
        allowance_take(&shared->allowance, now(world), crowds_rate(world));
    }
}

static const char *refuse_say(const ActionCall *call) {
    const char *text = call->invocation->text;
    Voice trial = *(const Voice *)engine->read(call->world, call->user, &voice_state);
    if (!text[strspn(text, " ")]) {
        return "There is nothing to say.";
    }
    if (!take_breath(call->world, &trial)) {
        return "You are chatting too fast.";
    }
    return is_drowned_out(call->world) ? "Too many are talking at once. Try again." : NULL;
}

static const char *refuse_say_to_team(const ActionCall *call) {
    return team_number(call->world, call->user) ? refuse_say(call) : "There are no teams here.";
}

static Notice speak(const ActionCall *call, const char *kind) {
    const Player *player = engine->read(call->world, call->user, engine->player_state);
    take_breath(call->world, engine->write(call->world, call->user, &voice_state));
    take_the_floor(call->world);
    Notice notice = {.to = NOBODY};
    snprintf(notice.kind, sizeof notice.kind, "%s", kind);
    snprintf(notice.from, sizeof notice.from, "%s", player->name);
    snprintf(notice.text, sizeof notice.text, "%s", call->invocation->text);
    engine->log("%s from \"%s\": %s", kind, notice.from, notice.text);
    return notice;
}

static ActionResult run_say(const ActionCall *call) {
    Notice notice = speak(call, "chat");
    engine->notify(call->world, &notice);
    return ACTION_DONE;
}

static ActionResult run_say_to_team(const ActionCall *call) {
    Notice notice = speak(call, "team-chat");
    StateArray players = engine->all(call->world, engine->player_state);
    for (size_t i = 0; i < players.count; i++) {
        if (are_allies(call->world, call->user, players.entities[i])) {
            notice.to = players.entities[i];
            engine->notify(call->world, &notice);
        }
    }
    return ACTION_DONE;
}

static const Action actions[] = {
    {"say", PHASE_AT_ONCE, .needs = {"player", "voice"}, .refuse = refuse_say, .run = run_say},
    {"say_to_team", PHASE_AT_ONCE, .needs = {"player", "voice"}, .refuse = refuse_say_to_team,
     .run = run_say_to_team},
};

void chat_declare(World *world) {
    engine->declare_state(world, &voice_state);
    declare_actions(world, actions, COUNT_OF(actions));
}
