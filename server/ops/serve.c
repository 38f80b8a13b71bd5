#include "server/ops/serve.h"

#include <inttypes.h>
#include <sodium.h>
#include <stdio.h>

#include "common/log.h"
#include "common/platform.h"
#include "protocol/messages.h"
#include "server/host/commands.h"
#include "server/host/saving.h"

typedef struct {
    GameDef game;
    Words mods;
    const char *bind;
    int port;
    int max_players;
    int max_per_address;
    int systems;
    double day_seconds;
    ShipLimits ship_limits;
    const char *name;
    const char *password;
    PublicKey owner;
    const char *data;
    char folder[PATH_SIZE];
} Settings;

static void parse(Settings *settings, int argc, char **argv) {
    const char *owner = NULL;
    const Option options[] = {
        GAME_OPTIONS(settings->game, settings->mods),
        {"--bind", "ADDR", "the address to listen on (default: all)", .text = &settings->bind},
        {"--port", "N", "the UDP port (default: 27815; 0 takes a free one)",
         .integer = &settings->port, .max = UINT16_MAX},
        {"--max-players", "N", "how many may play at once (default: 64)",
         .integer = &settings->max_players, .min = 1, .max = MAX_PLAYERS},
        {"--max-per-address", "N", "players from one address (default: 8; any from loopback)",
         .integer = &settings->max_per_address, .min = 1, .max = MAX_PLAYERS},
        {"--max-ship-parts", "N", "parts in a player's ship (default: 500)",
         .integer = &settings->ship_limits.parts, .min = 1, .max = MAX_PARTS},
        {"--max-ship-size", "METRES", "its length, width and height (default: 250)",
         .number = &settings->ship_limits.size, .min = 1, .max = 20000},
        {"--max-ship-cost", "CREDITS", "the price of its parts (default: 100000000)",
         .number = &settings->ship_limits.cost, .min = 1, .max = 1e15},
        {"--systems", "N", "star systems in a new universe (default: 256)",
         .integer = &settings->systems, .min = LEAST_SYSTEMS, .max = 1024},
        {"--day-seconds", "S", "the length of a day in a new universe (default: 1200)",
         .number = &settings->day_seconds, .min = 4, .max = 86400},
        {"--name", "TEXT", "what server lists call it", .text = &settings->name},
        {"--password", "TEXT", "what players must give to join", .text = &settings->password},
        {"--data", "DIR", "where it keeps its key and its save (default: under XDG_DATA_HOME)",
         .text = &settings->data},
        {"--owner", "KEY", "who gets the career of the single player who made the save",
         .text = &owner},
        {"--backups", "N", "how many backups of the save to keep (default: 6)",
         .integer = &settings->game.backups, .max = 1000},
        {"--backup-minutes", "M", "the time between them (default: 5)",
         .number = &settings->game.backup_minutes, .min = 0.001, .max = 1e6},
        {"--restore-backup", NULL, "if the save is damaged, go on from the newest good backup",
         .flag = &settings->game.restores_backup},
    };
    Command command = {.program = "driftyard-server",
                       .usage = "[OPTIONS]\n       driftyard-server simulate [OPTIONS]"
                                "\n       driftyard-server tournament [OPTIONS]"
                                "\n       driftyard-server history [OPTIONS]"
                                "\n       driftyard-server check-save [OPTIONS]",
                       .summary =
                           "Hosts a game of Driftyard, by default the arena, until Ctrl-C.\n"
                           "'simulate' runs one with no network, 'tournament' plays AI duels,\n"
                           "'history' runs a universe with no players, and 'check-save' inspects "
                           "a\nsaved one; each has its own --help.",
                       .options = options,
                       .option_count = COUNT_OF(options)};
    command_parse(&command, argc, argv);
    if (owner && !key_parse(owner, &settings->owner)) {
        command_refuse(&command, "--owner takes a public key, as 64 hexadecimal digits");
    }
    host_data_folder(settings->data, settings->folder);
    settings->game.data = settings->folder;
    settings->game.mods = &settings->mods;
    settings->game.max_players = (size_t)settings->max_players;
    if (settings->systems) {
        game_override(&settings->game, "universe.systems", settings->systems);
    }
    if (settings->day_seconds > 0) {
        game_override(&settings->game, "universe.day_seconds", settings->day_seconds);
    }
}

static bool open_host(Host *host, const Settings *settings, Error *error) {
    NetServerDef net = {.max_players = settings->game.max_players,
                        .max_per_address = (size_t)settings->max_per_address,
                        .ship_limits = settings->ship_limits,
                        .owner = settings->owner};
    return host_describe(&net, settings->name, settings->password, error) &&
           host_find_keys(settings->data, &net.keys, error) &&
           address_resolve(settings->bind, (uint16_t)settings->port, &net.address, error) &&
           host_open(host, &settings->game, &net, error);
}

static void announce(const Host *host, const Settings *settings) {
    char address[ADDRESS_TEXT_SIZE];
    char key[KEY_TEXT_SIZE];
    address_format(net_server_address(host->net), address);
    key_format(&host->key, key);
    uint64_t seed = host->keeper ? keeper_saved(host->keeper)->seed : settings->game.seed;
    log_info("hosting %s with seed %" PRIu64, settings->game.scenario, seed);
    log_info("the server's key is %s", key);
    printf("listening on %s\n", address);
    fflush(stdout);
}

static void offer_backup(const SaveTrouble *trouble) {
    char when[WORD_SIZE];
    saving_format_time(trouble->backup_summary.saved_at, when);
    if (trouble->has_backup) {
        log_info("its newest good backup is %s, of %s; --restore-backup goes on from that, and "
                 "keeps the damaged file",
                 trouble->backup.path, when);
    } else if (trouble->status == SAVE_DAMAGED) {
        log_info("it has no good backup; to begin anew, move it out of the folder");
    }
}

int serve_command(int argc, char **argv) {
    Settings settings = {.game = {.scenario = "arena",
                                  .seed = randombytes_random(),
                                  .bots = -1,
                                  .backups = DEFAULT_BACKUPS,
                                  .backup_minutes = DEFAULT_BACKUP_MINUTES},
                         .name = "Driftyard server",
                         .bind = "0.0.0.0",
                         .port = DEFAULT_PORT,
                         .max_players = 64,
                         .ship_limits = DEFAULT_SHIP_LIMITS};
    parse(&settings, argc, argv);
    platform_catch_stop_signals();

    Host host = {0};
    Error error;
    if (!open_host(&host, &settings, &error)) {
        log_error("%s", error.message);
        offer_backup(&host.trouble);
        return EXIT_FAILURE;
    }
    announce(&host, &settings);
    while (!platform_stop_requested()) {
        host_step(&host);
    }
    bool saved = host_save(&host, &error);
    if (!saved) {
        log_error("%s", error.message);
    }
    host_close(&host);
    log_info("stopped");
    return saved ? EXIT_SUCCESS : EXIT_FAILURE;
}
