/* A whole game that needs no other module: ships drift where they are steered, and count hops. */
#include <driftyard.h>

typedef struct {
    int64_t hops;
} Hopper;

static const Field fields[] = {FIELD(Hopper, hops, FIELD_INTEGER, .seen_by = SEEN_BY_ALL)};
static const State hopper_state = {.name = "hopper", .record = RECORD(Hopper, fields)};
static const Engine *engine;

static ActionResult hop(const ActionCall *call) {
    Hopper *hopper = engine->write(call->world, call->user, &hopper_state);
    hopper->hops++;
    return ACTION_DONE;
}

static void init(World *world, const Engine *services) {
    engine = services;
    engine->declare_state(world, &hopper_state);
    engine->declare_action(world, &(Action){.name = "hop", .needs = {"hopper"}, .run = hop});
}

static void steer(World *world, Entity player) {
    Entity ship = engine->get_entity(world, player, "player.avatar");
    if (!engine->exists(world, ship)) {
        ship = engine->spawn(world, "hopper", NULL);
        engine->set_entity(world, player, "player.avatar", ship);
    }
    Vec3 thrust = engine->get_vector(world, ship, "controls.thrust");
    engine->set_vector(world, ship, "form.velocity", vec3_scale(thrust, 30));
}

static void frame(World *world, Phase phase) {
    StateArray players = engine->all(world, engine->player_state);
    for (size_t i = 0; phase == PHASE_RULES && i < players.count; i++) {
        steer(world, players.entities[i]);
    }
}

static void shutdown(World *world) {
    (void)world;
}

EXPORT_MODULE = {.version = SDK_VERSION, .init = init, .frame = frame, .shutdown = shutdown};
