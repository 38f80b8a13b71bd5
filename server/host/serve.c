/* The dedicated server. */
#include <inttypes.h>
#include <sodium.h>
#include <stdio.h>

#include "common/log.h"
#include "common/platform.h"
#include "protocol/messages.h"
#include "server/host/commands.h"

typedef struct {
    GameDef game;
    Words mods;
    const char *bind;
    int port;
    int max_players;
    const char *data;
} Settings;

static void parse(Settings *settings, int argc, char **argv) {
    const Option options[] = {
        GAME_OPTIONS(settings->game, settings->mods),
        {"--bind", "ADDR", "the address to listen on (default: all)", .text = &settings->bind},
        {"--port", "N", "the UDP port (default: 27815; 0 takes a free one)",
         .integer = &settings->port, .max = UINT16_MAX},
        {"--max-players", "N", "how many may play at once (default: 64)",
         .integer = &settings->max_players, .min = 1, .max = MAX_PLAYERS},
        {"--data", "DIR", "the folder for the server's own files", .text = &settings->data},
    };
    Command command = {
        .program = "driftyard-server",
        .usage = "[OPTIONS]\n       driftyard-server simulate [OPTIONS]",
        .summary = "Hosts a game of Driftyard, by default the arena, until Ctrl-C.\n"
                   "'simulate' runs one with no network; see 'driftyard-server simulate --help'.",
        .options = options,
        .option_count = COUNT_OF(options)};
    command_parse(&command, argc, argv);
    settings->game.mods = &settings->mods;
    settings->game.max_players = (size_t)settings->max_players;
}

static bool open_host(Host *host, const Settings *settings, Error *error) {
    NetServerDef net = {.max_players = settings->game.max_players, .snapshot_interval = 2};
    return (!settings->data || platform_make_folder(settings->data, error)) &&
           address_resolve(settings->bind, (uint16_t)settings->port, &net.address, error) &&
           host_open(host, &settings->game, &net, error);
}

int serve_command(int argc, char **argv) {
    Settings settings = {.game = {.scenario = "arena", .seed = randombytes_random(), .bots = -1},
                         .bind = "0.0.0.0",
                         .port = DEFAULT_PORT,
                         .max_players = 64};
    parse(&settings, argc, argv);
    platform_catch_stop_signals();

    Host host;
    Error error;
    if (!open_host(&host, &settings, &error)) {
        log_error("%s", error.message);
        return EXIT_FAILURE;
    }
    char address[ADDRESS_TEXT_SIZE];
    address_format(net_server_address(host.net), address);
    log_info("hosting %s with seed %" PRIu64, settings.game.scenario, settings.game.seed);
    printf("listening on %s\n", address);
    fflush(stdout);

    while (!platform_stop_requested()) {
        host_step(&host);
    }
    host_close(&host);
    log_info("stopped");
    return EXIT_SUCCESS;
}
