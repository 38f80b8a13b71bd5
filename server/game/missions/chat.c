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

static bool take_breath(World *world, Voice *voice) {
    return allowance_take(&voice->allowance, now(world), (Rate){voice->per_second, voice->burst});
}

static const char *refuse_say(const ActionCall *call) {
    const char *text = call->invocation->text;
    Voice trial = *(const Voice *)engine->read(call->world, call->user, &voice_state);
    if (!text[strspn(text, " ")]) {
        return "There is nothing to say.";
    }
    return take_breath(call->world, &trial) ? NULL : "You are chatting too fast.";
}

static const char *refuse_say_to_team(const ActionCall *call) {
    return team_number(call->world, call->user) ? refuse_say(call) : "There are no teams here.";
}

static Notice speak(const ActionCall *call, const char *kind) {
    const Player *player = engine->read(call->world, call->user, engine->player_state);
    take_breath(call->world, engine->write(call->world, call->user, &voice_state));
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
