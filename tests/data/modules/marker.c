/* Logs when it is called, and leaves a state on the game entity. Tests build it with -D, under
 * several names and with several faults. */
#include <driftyard.h>

#ifndef NAME
#define NAME "marker"
#endif
#ifndef VERSION
#define VERSION SDK_VERSION
#endif
#ifndef FRAME
#define FRAME frame
#endif
#ifndef TYPE
#define TYPE FIELD_INTEGER
#endif
#ifndef STEP
#define STEP 1
#endif

typedef struct {
    int64_t ticks;
} Marker;

static const Field fields[] = {FIELD(Marker, ticks, TYPE)};
static const State marker_state = {.name = NAME, .record = RECORD(Marker, fields)};
static const Engine *engine;

static void init(World *world, const Engine *services) {
    engine = services;
    engine->declare_state(world, &marker_state);
}

static void frame(World *world, Phase phase) {
    if (phase != PHASE_RULES) {
        return;
    }
    Entity game = engine->game(world);
    Marker *marker = engine->add(world, game, &marker_state);
    marker->ticks += STEP;
    if (engine->tick(world) == 0) {
        engine->log("%s sees first at %g", NAME, engine->get_number(world, game, "first.ticks"));
    }
}

static void shutdown(World *world) {
    (void)world;
    engine->log("%s shuts down", NAME);
}

EXPORT_MODULE = {.version = VERSION, .init = init, .frame = FRAME, .shutdown = shutdown};
