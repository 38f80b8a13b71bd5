#include "server/host/host.h"

#include <string.h>

#include "common/platform.h"
#include "common/text.h"

/* A server further behind than this lets the time go, rather than race to make it up. */
#define LONGEST_CATCH_UP 0.25

World *game_open(const GameDef *def, Error *error) {
    Content *content = content_load(def->mods, error);
    if (!content) {
        return NULL;
    }
    WorldDef world_def = world_default_def(content, (int)def->max_players, def->bots);
    world_def.seed = def->seed;
    world_def.overrides = def->overrides;
    world_def.max_entities += def->room;
    world_make_room(&world_def, def->scenario);
    World *world = world_create(&world_def, error);
    content_release(content);
    if (world && world_check_content(world, error) &&
        world_load_level(world, def->scenario, error)) {
        return world;
    }
    world_destroy(world);
    return NULL;
}

bool host_describe(NetServerDef *net, const char *name, const char *password, Error *error) {
    text_copy_printable(net->name, sizeof net->name, name ? name : "");
    text_copy_printable(net->password, sizeof net->password, password ? password : "");
    return !password || text_equal(net->password, password) ||
           error_set(error, "a password must be printable text of under %d bytes", PASSWORD_SIZE);
}

bool host_find_keys(const char *data, KeyPair *keys, Error *error) {
    char usual[PATH_SIZE];
    platform_user_folder(usual, USER_FOLDER_DATA);
    strncat(usual, "/server", sizeof usual - strlen(usual) - 1);
    return key_pair_open(data ? data : usual, "server.key", keys, error);
}

bool host_open(Host *host, const GameDef *game, const NetServerDef *net, Error *error) {
    *host = (Host){.world = game_open(game, error), .key = net->keys.public_key};
    host->net = host->world ? net_server_create(net, host->world, error) : NULL;
    if (!host->net) {
        host_close(host);
        return false;
    }
    host->next_tick = platform_now();
    return true;
}

void host_close(Host *host) {
    net_server_destroy(host->net);
    world_destroy(host->world);
    *host = (Host){0};
}

void host_step(Host *host) {
    net_server_receive(host->net, host->next_tick);
    host->next_tick = fmax(host->next_tick + TICK_SECONDS, platform_now() - LONGEST_CATCH_UP);
    if (!net_server_is_paused(host->net)) {
        net_server_give_inputs(host->net);
        world_tick(host->world);
        net_server_publish(host->net);
    }
}
