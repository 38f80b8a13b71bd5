#include "server/host/host.h"

#include "common/content/playable.h"
#include "common/packs_survey.h"
#include "common/platform.h"
#include "common/platform_pages.h"
#include "common/text.h"
#include "server/host/saving.h"
#include "server/host/swapper.h"

/* A server further behind than this lets the time go, rather than race to make it up. */
#define LONGEST_CATCH_UP 0.25

/* Each tick of a crowd touches more small pages than a processor remembers. */
enum { CROWD = 128, BYTES_A_PLAYER = 160 * 1024 };

static WorldDef describe_world(const GameDef *def, Content *content) {
    WorldDef world_def = world_default_def(content, (int)def->max_players + def->fill, def->bots);
    world_def.modules = def->modules;
    world_def.seed = def->seed;
    world_def.overrides = def->overrides;
    if (def->fill) {
        world_def.bots = def->bots < 0 ? 0 : def->bots;
        world_def.overrides.items[world_def.overrides.count++] =
            (Override){"level.fill", def->fill};
    }
    world_def.max_entities += def->room;
    world_make_room(&world_def, def->scenario);
    return world_def;
}

static World *make_world(const WorldDef *def, const char *scenario, Error *error) {
    World *world = world_create(def, error);
    if (world && world_check_content(world, error) && world_load_level(world, scenario, error)) {
        return world;
    }
    world_destroy(world);
    return NULL;
}

Content *game_load_content(const GameDef *def, Error *error) {
    bool has_modules = packs_check_modules(def->mods, &def->modules.paths, error);
    return has_modules ? content_load(def->mods, error) : NULL;
}

World *game_open(const GameDef *def, Error *error) {
    Content *content = game_load_content(def, error);
    if (!content) {
        return NULL;
    }
    WorldDef world_def = describe_world(def, content);
    bool is_playable = scenario_is_playable(content, &def->modules, def->scenario, error);
    World *world = is_playable ? make_world(&world_def, def->scenario, error) : NULL;
    content_release(content);
    return world;
}

bool host_describe(NetServerDef *net, const char *name, const char *password, Error *error) {
    text_copy_printable(net->name, sizeof net->name, name ? name : "");
    text_copy_printable(net->password, sizeof net->password, password ? password : "");
    return !password || text_equal(net->password, password) ||
           error_set(error, "a password must be printable text of under %d bytes", PASSWORD_SIZE);
}

bool host_find_keys(const char *data, KeyPair *keys, Error *error) {
    char folder[PATH_SIZE];
    host_data_folder(data, folder);
    return key_pair_open(folder, SERVER_KEY_FILE, keys, error);
}

static bool open_world(Host *host, const GameDef *game, Error *error) {
    Content *content = game_load_content(game, error);
    if (!content) {
        return false;
    }
    WorldDef def = describe_world(game, content);
    def.copies_modules = true;
    bool opened = false;
    if (!scenario_is_playable(content, &game->modules, game->scenario, error)) {
        host->fault = FAULT_SCENARIO;
    } else if (scenario_is_saved(content, game->scenario) && game->data) {
        opened = saving_open(host, game, &def, error);
    } else {
        host->world = make_world(&def, game->scenario, error);
        opened = host->world != NULL;
    }
    content_release(content);
    return opened;
}

bool host_open(Host *host, const GameDef *game, const NetServerDef *net, Error *error) {
    *host =
        (Host){.key = net->keys.public_key, .clock = CLOCK_REAL_TIME, .overload = OVERLOAD_NONE};
    if (game->max_players > CROWD) {
        platform_prefer_huge_pages(game->max_players * BYTES_A_PLAYER);
    }
    if (open_world(host, game, error)) {
        NetServerDef def = *net;
        def.holds_confirmations = host->keeper != NULL;
        host->net = net_server_create(&def, host->world, error);
        host->fault = FAULT_ADDRESS;
    }
    if (host->net && game->record) {
        host->fault = FAULT_RECORDING;
        host->recorder = recorder_open(game->record, host->world, game->mods, error);
    }
    if (!host->net || (game->record && !host->recorder)) {
        host_close(host);
        return false;
    }
    host->reloader = reloader_open(host->world, host->net, game->mods, game->watches);
    host->swapper = swapper_open(host, game->watches);
    host->next_tick = platform_now();
    vitals_open(&host->vitals);
    return true;
}

bool host_save(Host *host, Error *error) {
    return !host->keeper || saving_finish(host, error);
}

void host_close(Host *host) {
    reloader_close(host->reloader);
    swapper_close(host->swapper);
    net_server_destroy(host->net);
    recorder_close(host->recorder);
    if (host->keeper) {
        keeper_close(host->keeper);
    } else {
        world_destroy(host->world);
    }
    *host = (Host){.trouble = host->trouble, .fault = host->fault};
}

static void tend_save(Host *host) {
    if (host->keeper) {
        saving_tend(host);
    }
}

static void receive(Host *host, double until) {
    double began = platform_thread_seconds();
    net_server_receive(host->net, until);
    double cost = platform_thread_seconds() - began;
    overload_note_receiving(&host->overload, cost);
    host->vitals.ticks.receive_seconds += cost;
}

static void publish(Host *host, double due) {
    double share = overload_share(&host->overload, due + TICK_SECONDS - platform_now());
    double began = platform_thread_seconds();
    net_server_ration(host->net, share, host->overload.is_straining);
    net_server_publish(host->net);
    overload_note_publishing(&host->overload, share, platform_thread_seconds() - began);
}

static void run_tick(Host *host, double due) {
    Vitals *vitals = &host->vitals;
    vitals_begin_tick(vitals, due);
    net_server_give_inputs(host->net);
    world_tick(host->world);
    vitals_count_world(vitals, host->world);
    publish(host, due);
    vitals_count_chore(vitals, CHORE_PUBLISH);
    tend_save(host);
    vitals_count_chore(vitals, CHORE_SAVE);
    vitals_end_tick(vitals);
}

void host_step(Host *host) {
    double due = host->next_tick;
    receive(host, due);
    host->next_tick = fmax(due + TICK_SECONDS, platform_now() - LONGEST_CATCH_UP);
    int ticks = net_server_is_paused(host->net) ? 0 : clock_beat(&host->clock);
    if (net_server_is_paused(host->net) || host->clock.paused) {
        recorder_flush(host->recorder);
    }
    if (!ticks) {
        tend_save(host);
    }
    for (int i = 0; i < ticks; i++) {
        run_tick(host, due);
    }
    net_server_keep_time(host->net, host->clock.speed, host->clock.paused);
    vitals_beat(&host->vitals);
}
