/* Declares as much as the variables GREEDY_* say, to try the limits on declarations. */
#include <driftyard.h>
#include <stdio.h>
#include <stdlib.h>
#include <string.h>

enum { MOST = 300 };

static char names[MOST][NAME_SIZE];

static size_t amount(const char *variable) {
    const char *text = getenv(variable);
    return text ? strtoul(text, NULL, 10) : 0;
}

static ActionResult run(const ActionCall *call) {
    (void)call;
    return ACTION_DONE;
}

static Record flags(size_t count) {
    static Field fields[MOST];
    for (size_t i = 0; i < count; i++) {
        fields[i] = (Field){.name = names[i], .type = FIELD_FLAG, .offset = i, .size = 1};
    }
    return (Record){fields, count, count};
}

static Record lists(size_t depth) {
    static Field fields[MOST];
    Record record = flags(1);
    record.size = sizeof(size_t);
    for (size_t i = 0; i < depth; i++) {
        size_t size = sizeof(size_t) + record.size;
        fields[i] = (Field){"inner", FIELD_LIST, .size = size, .item = record, .capacity = 1};
        record = (Record){&fields[i], 1, size};
    }
    return record;
}

static State odd_state(void) {
    static char name[NAME_SIZE] = "g";
    memset(name, 'g', amount("GREEDY_LETTERS"));
    size_t depth = amount("GREEDY_DEPTH");
    State state = {name, depth ? lists(depth) : flags(amount("GREEDY_FIELDS")), .most = 1};
    state.record.size += amount("GREEDY_BYTES");
    return state;
}

static void init(World *world, const Engine *engine) {
    static State states[MOST];
    static Action actions[MOST];
    for (size_t i = 0; i < MOST; i++) {
        snprintf(names[i], NAME_SIZE, "greedy%zu", i);
        states[i] = i ? (State){.name = names[i]} : odd_state();
        actions[i] = (Action){names[i], PHASE_ACT, i < amount("GREEDY_HELD"), .run = run};
    }
    for (size_t i = 0; i < amount("GREEDY_STATES"); i++) {
        engine->declare_state(world, &states[i]);
    }
    for (size_t i = 0; i < amount("GREEDY_ACTIONS"); i++) {
        engine->declare_action(world, &actions[i]);
    }
}

static void frame(World *world, Phase phase) {
    (void)world;
    (void)phase;
}

static void shutdown(World *world) {
    (void)world;
}

EXPORT_MODULE = {.version = SDK_VERSION, .init = init, .frame = frame, .shutdown = shutdown};
