#include "game.h"

#include <assert.h>

Game game;

static World *new_world(void) {
    WorldDef def = {.content = game.content, .seed = 1, .bots = -1, .max_entities = 128};
    Error error;
    World *world = world_create(&def, &error);
    assert(world);
    return world;
}

void game_set_up(void) {
    Error error;
    Words mods = {.items = {SKIRMISH_PACK}, .count = 1};
    game.content = content_load(&mods, &error);
    assert(game.content);
    /* libFuzzer holds on to the module's counters, so this world keeps it loaded for good. */
    static World *keeper;
    keeper = new_world();
    bool sound = world_check_content(keeper, &error);
    assert(sound);
}

static void carry(Link *from, Peer peer, Bytes message) {
    if (from == stand_in.client && stand_in.server) {
        stand_in_deliver(stand_in.server, LINK_MESSAGE, WITNESS, message);
    } else if (peer == WITNESS && stand_in.client) {
        stand_in_deliver(stand_in.client, LINK_MESSAGE, 0, message);
        if (game.overhear) {
            game.overhear(message);
        }
    }
}

void game_begin(bool teams, bool witness_has_content) {
    Error error;
    stand_in = (StandIn){.now = 1000, .on_send = carry};
    game.world = new_world();
    bool loaded = world_load_level(game.world, teams ? "skirmish" : "brawl", &error);
    assert(loaded);
    NetServerDef def = {.password = PASSWORD, .max_players = 4, .max_per_address = 2};
    game.server = net_server_create(&def, game.world, &error);
    game.witness =
        session_open(&(SessionDef){.address = "server",
                                   .name = "Witness",
                                   .password = PASSWORD,
                                   .ai_pilot = true,
                                   .content = witness_has_content ? game.content : NULL});
    stand_in_deliver(stand_in.server, LINK_CONNECTED, WITNESS, (Bytes){0});
    session_update(game.witness, stand_in.now);
    game_step(TICK_SECONDS);
}

void game_step(double seconds) {
    stand_in.now += seconds;
    if (game.witness) {
        session_send(game.witness, stand_in.now);
    }
    net_server_receive(game.server, stand_in.now);
    if (!net_server_is_paused(game.server)) {
        net_server_give_inputs(game.server);
        world_tick(game.world);
        net_server_publish(game.server);
    }
    if (game.witness) {
        session_update(game.witness, stand_in.now);
        /* Nothing that others send may cost the witness its place, or garble what it is sent. */
        assert(game.has_admin || session_status(game.witness) != SESSION_ENDED);
    }
}

void game_dismiss_witness(void) {
    session_close(game.witness);
    game.witness = NULL;
}

void game_end(void) {
    game.overhear = NULL;
    game.has_admin = false;
    game_dismiss_witness();
    net_server_destroy(game.server);
    world_destroy(game.world);
    stand_in.on_send = NULL;
}
