#include "server/ops/settings_table.h"

#include <ctype.h>

#include "common/text.h"
#include "server/ops/http.h"

#define INTO(member) \
    .offset = offsetof(Settings, member),                                                       \
    .kind = _Generic(((Settings *)NULL)->member, bool: SETTING_SWITCH, int: SETTING_INTEGER,          \
        uint64_t: SETTING_UNSIGNED, double: SETTING_NUMBER, const char *: SETTING_TEXT,         \
        Words: SETTING_LIST)

static bool check_key(const char *value, Error *error) {
    return key_parse(value, &(PublicKey){{0}}) ||
           error_set(error, "takes a public key, as 64 hexadecimal digits");
}

static bool check_motd(const char *value, Error *error) {
    Motd motd;
    return motd_parse(&motd, value, error);
}

static bool check_http(const char *value, Error *error) {
    return http_is_address(value) || error_set(error, "takes ADDR:PORT, such as 127.0.0.1:9815");
}

static const char *const log_formats[] = {"text", "json", NULL};

/* clang-format off */
const Setting settings_table[] = {
    {.heading = "The game",
     .name = "scenario", "ID", "what to play", INTO(game.scenario), .initial = "arena"},
    {.name = "bots", "N", "AI ships", INTO(game.bots), .max = MAX_BOTS,
     .otherwise = "the scenario's"},
    {.name = "seed", "N", "decides all that is left to chance; a saved world keeps its own",
     INTO(game.seed), .otherwise = "random, and logged"},
    {.name = "mod", "PATH", "a pack to lay over the base one", INTO(mods), .is_path = true},
    {.name = "mods-folder", "DIR", "each folder and zip in it is a pack too, before those of 'mod'",
     INTO(mods_folder), .is_path = true, .otherwise = "mods, in the data folder"},
    {.name = "watch", NULL, "take up packs and modules as they are saved", INTO(game.watches)},
    {.name = "module", "PATH", "a native module to load; it runs with the server's rights",
     INTO(game.modules.paths), .is_path = true},
    {.name = "base-game", NULL, "load the base game's module; --no-base-game leaves it out",
     INTO(has_base_game), .initial = "true"},
    {.name = "systems", "N", "star systems in a new universe", INTO(systems),
     .min = LEAST_SYSTEMS, .max = MOST_SYSTEMS, .otherwise = "256"},
    {.name = "day-seconds", "S", "the length of a day in a new universe", INTO(day_seconds),
     .min = 4, .max = 86400, .otherwise = "1200"},

    {.heading = "Matches",
     .name = "rotation", "ID,ID...", "scenarios to play in turn, each after the last has ended",
     INTO(rotation.scenarios)},
    {.name = "match-minutes", "M", "the longest that a match lasts; 0 for no limit",
     INTO(rotation.match_minutes), .max = 10080, .initial = "0"},
    {.name = "fill", "N", "pilots to make up with AI ships, which give their places to players",
     INTO(game.fill), .max = MAX_FILL, .initial = "0"},
    {.name = "motd", "TEXT", "a message for each player who joins; \\n starts a new line",
     INTO(motd), .max = MOTD_BYTES, .has_lines = true, .check = check_motd},
    {.name = "agones-wait-seconds", "S", "how long an allocated server waits for its first player",
     INTO(agones_wait_seconds), .min = 0.1, .max = 86400, .initial = "120"},

    {.heading = "The network",
     .name = "bind", "ADDR", "the IPv4 address to listen on", INTO(bind), .initial = "0.0.0.0"},
    {.name = "port", "N", "the UDP port; 0 takes a free one", INTO(port), .max = UINT16_MAX,
     .initial = "27815"},
    {.name = "name", "TEXT", "what server lists call it", INTO(name),
     .max = SERVER_NAME_SIZE - 1, .is_tidied = true, .initial = "Driftyard server"},

    {.heading = "Who may play",
     .name = "password", "TEXT", "what players must give to join", INTO(password),
     .max = PASSWORD_SIZE - 1, .is_secret = true},
    {.name = "password-file", "FILE", "a file that holds the password", INTO(password_file),
     .is_path = true, .holds = "password"},
    {.name = "allow-list", NULL, "admit only the admins, and the keys that they allow",
     INTO(allow_list)},
    {.name = "admin", "KEY", "an admin, besides those in access.yaml", INTO(admins),
     .check = check_key},
    {.name = "max-players", "N", "how many may play at once; AI ships do not count",
     INTO(max_players), .min = 1, .max = MAX_PLAYERS, .initial = "64"},
    {.name = "max-per-address", "N", "players from one address", INTO(max_per_address),
     .min = 1, .max = MAX_PLAYERS, .otherwise = "8, and any number from loopback"},
    {.name = "max-ship-parts", "N", "parts in a player's ship", INTO(ship_limits.parts),
     .min = 1, .max = MAX_PARTS, .initial = "500"},
    {.name = "max-ship-size", "METRES", "the greatest of its length, width and height",
     INTO(ship_limits.size), .min = 1, .max = 20000, .initial = "250"},
    {.name = "max-ship-cost", "CREDITS", "the prices of its parts, added up",
     INTO(ship_limits.cost), .min = 1, .max = 1e15, .initial = "100000000"},

    {.heading = "Data",
     .name = "data", "DIR", "the folder for the server's keys and its save, made if it is missing",
     INTO(data), .is_path = true, .otherwise = "$XDG_DATA_HOME/driftyard/server"},
    {.name = "backups", "N", "how many backups of the save to keep", INTO(game.backups),
     .max = 1000, .initial = "6"},
    {.name = "backup-minutes", "M", "the time between them", INTO(game.backup_minutes),
     .min = 0.001, .max = 1e6, .initial = "5"},
    {.name = "restore-backup", NULL, "if the save is damaged, go on from the newest good backup",
     INTO(game.restores_backup)},
    {.name = "trust-save", NULL, "start even if the save would crash a trial of the game",
     INTO(game.trusts_save)},
    {.name = "owner", "KEY", "who gets the career of the single player who made the save",
     INTO(owner), .check = check_key},
    {.name = "record", "FILE", "write a recording of the game; one that is there is kept beside it",
     INTO(game.record), .is_path = true},

    {.heading = "Watching it",
     .name = "log-format", "FORMAT", "how each line of the log is written", INTO(log_format),
     .choices = log_formats, .initial = "text"},
    {.name = "http", "ADDR:PORT", "where to serve /healthz and /metrics; port 0 takes a free one",
     INTO(http), .check = check_http, .otherwise = "off"},
    {.name = "stuck-seconds", "S", "exit once a tick has been stuck for this long; 0 for never",
     INTO(stuck_seconds), .max = 86400, .initial = "60"},
    {.name = "stop-seconds", "S", "the longest that a stop may take, saving included",
     INTO(stop_seconds), .min = 3, .max = 86400, .initial = "5"},

    {.heading = "The settings themselves",
     .name = "config", "FILE", "a YAML file of settings", INTO(config), .is_path = true,
     .weakest_source = SOURCE_VARIABLE},
    {.name = "print-settings", NULL, "print those in force, without secrets, and do not start",
     INTO(prints_settings), .weakest_source = SOURCE_FLAG},
    {.name = "json", NULL, "with --print-settings, print them as JSON", INTO(prints_json),
     .weakest_source = SOURCE_FLAG},
    {0},
};
/* clang-format on */

_Static_assert(COUNT_OF(settings_table) <= MAX_SETTINGS, "raise MAX_SETTINGS");

void setting_key(const Setting *setting, char key[SETTING_NAME_SIZE]) {
    snprintf(key, SETTING_NAME_SIZE, "%s", setting->name);
    for (char *at = key; *at; at++) {
        *at = (char)(*at == '-' ? '_' : *at);
    }
}

void setting_variable(const Setting *setting, char variable[SETTING_NAME_SIZE]) {
    snprintf(variable, SETTING_NAME_SIZE, "DRIFTYARD_%s", setting->name);
    for (char *at = variable; *at; at++) {
        *at = (char)(*at == '-' ? '_' : toupper(*at));
    }
}

SettingOrigin setting_origin(const Settings *settings, const Setting *setting) {
    return settings->origins[setting - settings_table];
}

const Setting *setting_find(const char *name) {
    for (const Setting *setting = settings_table; setting->name; setting++) {
        if (text_equal(setting->name, name)) {
            return setting;
        }
    }
    return NULL;
}
