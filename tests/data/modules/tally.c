/* A module in several editions, for tests to swap one for another. It keeps a tally on the game
 * entity, and gives every player its actions by the pack that the tests write.
 *   1  the first
 *   2  more states, fields, choices and actions, all declared before the old ones
 *   3  the first, less a field and a state that are in use
 *   4  crashes as it starts */
#include <signal.h>
#include <stdio.h>

#include "server/sdk/sdk.h"

#ifndef EDITION
#define EDITION 1
#endif

typedef struct {
#if EDITION == 2
    double weight;
#endif
    int64_t at;
} Mark;

typedef struct {
#if EDITION == 2
    double bonus;
    double bumps;
    char motto[64];
    LIST(Mark, 8) marks;
#else
    LIST(Mark, 4) marks;
    char motto[16];
    int64_t bumps;
#endif
    int64_t edition;
    int64_t spare;
    int mood;
    bool is_pressed;
    const Action *favourite;
} Tally;

#if EDITION == 2
static const char *const moods[] = {"calm", "sour", "glad", NULL};
#else
static const char *const moods[] = {"calm", "glad", NULL};
#endif

static const Field mark_fields[] = {
#if EDITION == 2
    FIELD(Mark, weight, FIELD_NUMBER, .initial = 2.5),
#endif
    FIELD(Mark, at, FIELD_INTEGER),
};

static const Field tally_fields[] = {
#if EDITION == 2
    FIELD(Tally, bonus, FIELD_NUMBER, .initial = 5, .seen_by = SEEN_BY_ALL),
    FIELD(Tally, bumps, FIELD_NUMBER, .seen_by = SEEN_BY_ALL),
#else
    FIELD(Tally, bumps, FIELD_INTEGER, .seen_by = SEEN_BY_ALL),
#endif
#if EDITION != 3
    FIELD(Tally, spare, FIELD_INTEGER),
#endif
    FIELD(Tally, edition, FIELD_INTEGER, .seen_by = SEEN_BY_ALL),
    FIELD(Tally, motto, FIELD_TEXT, .seen_by = SEEN_BY_ALL),
    FIELD(Tally, mood, FIELD_CHOICE, .choices = moods, .seen_by = SEEN_BY_ALL),
    FIELD(Tally, is_pressed, FIELD_FLAG, .seen_by = SEEN_BY_ALL),
    FIELD(Tally, favourite, FIELD_ACTION, .seen_by = SEEN_BY_ALL),
    LIST_FIELD(Tally, marks, mark_fields, .seen_by = SEEN_BY_ALL),
};

static const State tally_state = {.name = "tally", .record = RECORD(Tally, tally_fields)};
static const State older_state = {.name = "older", .marker_seen_by = SEEN_BY_ALL};
static const State newer_state = {.name = "newer", .marker_seen_by = SEEN_BY_ALL};
static const Engine *engine;

static Tally *tally_of(World *world) {
    return engine->add(world, engine->game(world), &tally_state);
}

static ActionResult bump(const ActionCall *call) {
    tally_of(call->world)->bumps++;
    return ACTION_DONE;
}

static ActionResult press(const ActionCall *call) {
    tally_of(call->world)->is_pressed = true;
    return ACTION_GOES_ON;
}

static ActionResult idle(const ActionCall *call) {
    (void)call;
    return ACTION_GOES_ON;
}

static void init(World *world, const Engine *services) {
    engine = services;
    if (EDITION == 4) {
        raise(SIGSEGV);
    }
    if (EDITION == 2) {
        engine->declare_state(world, &newer_state);
        engine->declare_action(world, &(Action){"idle", PHASE_RULES, .held = true, .run = idle});
        engine->declare_action(world, &(Action){"nudge", .run = bump});
    }
    if (EDITION != 3) {
        engine->declare_state(world, &older_state);
    }
    engine->declare_state(world, &tally_state);
    engine->declare_action(world, &(Action){"bump", .run = bump});
    engine->declare_action(world, &(Action){"press", PHASE_RULES, .held = true, .run = press});
}

static void begin(World *world, Tally *tally) {
    snprintf(tally->motto, sizeof tally->motto, "from edition %d", EDITION);
    tally->spare = 7;
    tally->mood = COUNT_OF(moods) - 2;
    tally->favourite = engine->action(world, "bump");
    tally->marks.count = 2;
    tally->marks.items[0].at = 3;
    tally->marks.items[1].at = 4;
    if (EDITION != 3) {
        engine->add(world, engine->game(world), &older_state);
    }
}

static void frame(World *world, Phase phase) {
    if (phase != PHASE_RULES) {
        return;
    }
    Tally *tally = tally_of(world);
    if (!tally->edition) {
        begin(world, tally);
    }
    tally->edition = EDITION;
    tally->is_pressed = false;
    if (EDITION == 2) {
        engine->add(world, engine->game(world), &newer_state);
    }
}

static void shutdown(World *world) {
    (void)world;
}

EXPORT_MODULE = {.version = SDK_VERSION, .init = init, .frame = frame, .shutdown = shutdown};
