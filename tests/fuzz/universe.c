#include "universe.h"

#include <assert.h>
#include <stdio.h>
#include <string.h>

#include "server/game/career/career.h"
#include "server/game/universe/ledger.h"

extern const Module driftyard_module;

World *universe_world(const Module *module) {
    static Content *content;
    Error error;
    content = content ? content : content_load(NULL, &error);
    WorldDef def = {
        .content = content,
        .module = module,
        .seed = 5,
        .bots = -1,
        .max_entities = 2048,
        .overrides = {
            3, {{"universe.systems", 8}, {"universe.past_days", 3}, {"universe.day_seconds", 4}}}};
    World *world = world_create(&def, &error);
    assert(world);
    return world;
}

void universe_join(World *world, int player) {
    Input input = {.kind = INPUT_JOIN, .player.number = player};
    snprintf(input.player.name, sizeof input.player.name, "P%d", player);
    snprintf(input.player.key, sizeof input.player.key, "%064x", (unsigned)player);
    world_input(world, &input);
}

static void run(World *world, int ticks) {
    for (int i = 0; i < ticks; i++) {
        world_tick(world);
    }
}

static void send_out_damaged(World *world) {
    world_input(world, &(Input){INPUT_REQUEST, .player.number = FLIER,
                                .invocation.action = world_action(world, "undock")});
    run(world, 10);
    const Player *player = engine->read(world, world_player(world, FLIER), engine->player_state);
    const Form *form = engine->read(world, player->avatar, engine->form_state);
    Variation variation;
    design_variation(form->design, &variation);
    variation.lost[form->design->part_count - 1] = true;
    engine->reshape(world, player->avatar, &variation);
    run(world, 1);
}

World *universe_begin(void) {
    World *world = universe_world(&driftyard_module);
    bool is_loaded = world_load_level(world, "universe", &(Error){{0}});
    assert(is_loaded);
    for (int player = TRADER; player <= FLIER; player++) {
        universe_join(world, player);
        run(world, 3);
        money_mint(world, career_of(world, world_player(world, player)), 1000000, "fuzzing");
    }
    send_out_damaged(world);
    return world;
}

void universe_restore(World *world, const Writer *saved) {
    world_empty(world);
    bool is_restored = world_restore(world, (Bytes){saved->items, saved->count}, &(Error){{0}});
    assert(is_restored);
}

void universe_reload(World *world) {
    Writer before = {0};
    Writer after = {0};
    world_save(world, &before);
    universe_restore(world, &before);
    world_save(world, &after);
    assert(before.count == after.count && memcmp(before.items, after.items, after.count) == 0);
    free(before.items);
    free(after.items);
}
