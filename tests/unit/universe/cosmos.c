#include "cosmos.h"

#include <stdio.h>
#include <string.h>

#include "overhearing.h"

extern const Module driftyard_module;

World *cosmos;

static Content *content;
static WorldDef def;
static Overheard heard;

int cosmos_load(void **state) {
    (void)state;
    content = testing_content(NULL);
    return !content;
}

int cosmos_unload(void **state) {
    cosmos_end(state);
    content_release(content);
    free(heard.notices.items);
    return 0;
}

int cosmos_end(void **state) {
    (void)state;
    world_destroy(cosmos);
    cosmos = NULL;
    return 0;
}

static void expect(bool succeeded, const Error *error) {
    if (!succeeded) {
        fail_msg("%s", error->message);
    }
}

static void create(void) {
    Error error;
    cosmos_end(NULL);
    cosmos = world_create(&def, &error);
    expect(cosmos != NULL, &error);
}

void cosmos_begin(uint64_t seed, int systems) {
    def = world_default_def(content, 8, -1);
    def.module = &driftyard_module;
    def.seed = seed;
    def.max_entities += 48 * (size_t)systems;
    def.overrides = (Overrides){2, {{"universe.systems", systems}, {"universe.past_days", 0}}};
    create();
    Error error;
    expect(world_load_level(cosmos, "universe", &error), &error);
}

void cosmos_pass(double days) {
    assert_null(
        engine->invoke(cosmos, engine->game(cosmos), "pass_days", &(Invocation){.amount = days}));
}

void cosmos_run(double seconds) {
    overhear(&heard, cosmos, seconds);
}

void cosmos_set_day_seconds(double seconds) {
    Universe *universe = engine->write(cosmos, engine->game(cosmos), &universe_state);
    universe->day_seconds = seconds;
    universe->ticks = 0;
}

void cosmos_reload(void) {
    Writer writer = {0};
    world_save(cosmos, &writer);
    create();
    Error error;
    expect(world_restore(cosmos, (Bytes){writer.items, writer.count}, &error), &error);
    free(writer.items);
}

Entity cosmos_join(int player) {
    Input input = {.kind = INPUT_JOIN, .player.number = player};
    snprintf(input.player.name, sizeof input.player.name, "P%d", player);
    snprintf(input.player.key, sizeof input.player.key, "%064x", player);
    world_input(cosmos, &input);
    cosmos_run(3 * TICK_SECONDS);
    return cosmos_player(player);
}

void cosmos_leave(int player) {
    world_input(cosmos, &(Input){.kind = INPUT_LEAVE, .player.number = player});
    cosmos_run(3 * TICK_SECONDS);
}

Entity cosmos_player(int player) {
    return world_player(cosmos, player);
}

Entity cosmos_ship(int player) {
    const Player *found = engine->read(cosmos, cosmos_player(player), engine->player_state);
    return found && engine->exists(cosmos, found->avatar) ? found->avatar : NOBODY;
}

const char *cosmos_request(int player, const char *action, Invocation invocation) {
    invocation.action = world_action(cosmos, action);
    assert_non_null(invocation.action);
    world_input(cosmos,
                &(Input){.kind = INPUT_REQUEST, .player.number = player, .invocation = invocation});
    cosmos_run(TICK_SECONDS);
    return heard.refusal.reason;
}

const char *cosmos_heard(int player) {
    static char lines[4096];
    lines[0] = '\0';
    for (size_t i = 0; i < heard.notices.count; i++) {
        const Notice *notice = &heard.notices.items[i];
        if (entity_is_nobody(notice->to) || entity_equal(notice->to, cosmos_player(player))) {
            size_t used = strlen(lines);
            snprintf(lines + used, sizeof lines - used, "%s\n", notice->text);
        }
    }
    return lines;
}
