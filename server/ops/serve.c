#include "server/ops/serve.h"

#include <inttypes.h>
#include <stdio.h>

#include "common/log.h"
#include "common/platform.h"
#include "protocol/invitation.h"
#include "protocol/local_server.h"
#include "server/admin/admin.h"
#include "server/host/saving.h"
#include "server/ops/agones.h"
#include "server/ops/idle.h"
#include "server/ops/monitor.h"
#include "server/ops/process.h"
#include "server/ops/settings.h"
#include "server/ops/watchdog.h"

/* Long enough to read the warning, and short enough to be gone within 5 s. */
#define WARNING_SECONDS 1.5

/* The host, and all that runs beside it. */
typedef struct {
    Settings settings;
    Host host;
    Admin *admin;
    Rotation rotation;
    Agones agones;
    Monitor *monitor; /* NULL unless HTTP is asked for */
    Idle idle;
    Signpost signpost;
    Watchdog *watchdog;
} Server;

static Admin *open_admin(const Settings *settings, Error *error) {
    PublicKey keys[MAX_WORDS];
    for (size_t i = 0; i < settings->admins.count; i++) {
        key_parse(settings->admins.items[i], &keys[i]);
    }
    AdminDef def = {.folder = settings->data,
                    .is_dedicated = true,
                    .mods_folder = settings->mods_folder,
                    .fixed_admins = keys,
                    .fixed_admin_count = settings->admins.count,
                    .uses_allow_list = settings->allow_list};
    return admin_open(&def, error);
}

static bool blame_setting(const Settings *settings, HostFault fault, Error *error) {
    switch (fault) {
    case FAULT_SCENARIO:
        return settings_blame(settings, settings->plays_rotation_first ? "rotation" : "scenario",
                              error);
    case FAULT_ADDRESS:
        settings_blame(settings, "port", error);
        return settings_blame(settings, "bind", error);
    case FAULT_RECORDING:
        return settings_blame(settings, "record", error);
    default:
        return false;
    }
}

static bool open_host(Host *host, const Settings *settings, Error *error) {
    NetServerDef net = {.max_players = settings->game.max_players,
                        .max_per_address = (size_t)settings->max_per_address,
                        .ship_limits = settings->ship_limits};
    if (settings->owner) {
        key_parse(settings->owner, &net.owner);
    }
    if (!address_resolve(settings->bind, (uint16_t)settings->port, &net.address, error)) {
        return settings_blame(settings, "bind", error);
    }
    return host_describe(&net, settings->name, settings->password, error) &&
           motd_parse(&net.motd, settings->motd, error) &&
           host_find_keys(settings->data, &net.keys, error) &&
           (host_open(host, &settings->game, &net, error) ||
            blame_setting(settings, host->fault, error));
}

static bool open_monitor(Server *server, Error *error) {
    const char *address = server->settings.http;
    server->monitor = address ? monitor_open(address, &server->host, error) : NULL;
    return !address || server->monitor || settings_blame(&server->settings, "http", error);
}

static bool open_rotation(Server *server, Error *error) {
    const RotationDef *def = &server->settings.rotation;
    return rotation_open(&server->rotation, def, &server->host, error) ||
           settings_blame(&server->settings, def->scenarios.count ? "rotation" : "match-minutes",
                          error);
}

/* All that must be ready before the server says that it is listening. */
static bool server_open(Server *server, Error *error) {
    if (!process_claim_folder(server->settings.data, error) ||
        !settings_find_mods(&server->settings, error)) {
        return false;
    }
    server->admin = open_admin(&server->settings, error);
    if (!server->admin || !open_host(&server->host, &server->settings, error)) {
        return false;
    }
    admin_take_charge(server->admin, &server->host);
    if (!open_rotation(server, error) || !open_monitor(server, error)) {
        return false;
    }
    signpost_raise(&server->signpost, server->settings.data, net_server_address(server->host.net));
    /* Last, since it tells the fleet that players may come. */
    return agones_open(&server->agones, &server->host, server->settings.agones_wait_seconds, error);
}

/* Once a tick, or a few times a second while no ticks run. */
static void server_step(Server *server) {
    if (idle_pace(&server->idle, &server->host)) {
        host_step(&server->host);
    }
    admin_tend(server->admin);
    rotation_step(&server->rotation, &server->host);
    agones_step(&server->agones, &server->host);
    monitor_update(server->monitor);
    watchdog_feed(server->watchdog);
}

/* Also after a failure to open, so any part may still be all zeros. */
static void server_close(Server *server) {
    signpost_lower(&server->signpost);
    agones_close(&server->agones);
    monitor_close(server->monitor);
    admin_close(server->admin);
    host_close(&server->host);
    settings_release(&server->settings);
}

/* Nobody can join 0.0.0.0. */
static void invite(Address listening) {
    char invitation[INVITATION_SIZE];
    invitation_write(listening, invitation);
    if (!listening.host) {
        log_info("friends on your network join at %s; others need your public address, with this "
                 "UDP port forwarded",
                 invitation);
    }
}

static void announce(const Host *host, const Settings *settings) {
    char address[ADDRESS_TEXT_SIZE];
    char key[KEY_TEXT_SIZE];
    address_format(net_server_address(host->net), address);
    key_format(&host->key, key);
    uint64_t seed = host->keeper ? keeper_saved(host->keeper)->seed : settings->game.seed;
    log_event(LOG_INFO, "started",
              LOG_FIELDS({"version", .text = DRIFTYARD_VERSION}, {"address", .text = address}),
              "hosting %s with seed %" PRIu64, host_scenario(host), seed);
    log_info("the server's key is %s", key);
    invite(net_server_address(host->net));
    char line[sizeof address + 16];
    snprintf(line, sizeof line, "listening on %s\n", address);
    process_announce(line);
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
    } else if (trouble->status == SAVE_NEWER) {
        log_info("to undo an upgrade, give 'driftyard-server restore' a backup from before it; "
                 "a migration leaves one in backups/, with '.format-%d-' in its name",
                 SAVE_FORMAT.number);
    }
    if (trouble->failed_trial) {
        log_info("--trust-save starts from it all the same, with no trial");
    }
}

/* The game goes on while the players read it. A second signal cuts that short. */
static void warn_players(Server *server) {
    Host *host = &server->host;
    log_event(LOG_INFO, "stopping", NULL, "stopping, as %s",
              host->stopping ? "planned" : "a signal asks");
    Notice notice = {.kind = "server"};
    snprintf(notice.text, sizeof notice.text, "The server is shutting down.%s",
             host->keeper ? " It is saving the game first." : "");
    net_server_notify(host->net, &notice);
    host->draining = true;
    host->stopping = true;
    double deadline = platform_now() + WARNING_SECONDS;
    while (!net_server_is_deserted(host->net) && process_stop_signals() < 2 &&
           platform_now() < deadline) {
        server_step(server);
    }
}

/* Until it is told to stop. False if the last save fails. */
static bool server_run(Server *server, Error *error) {
    const Settings *settings = &server->settings;
    server->watchdog = watchdog_start(settings->stuck_seconds, settings->stop_seconds);
    announce(&server->host, settings);
    while (!process_stop_signals() && !server->host.stopping) {
        server_step(server);
    }
    watchdog_note_stopping(server->watchdog);
    warn_players(server);
    if (!host_save(&server->host, error)) {
        return false;
    }
    watchdog_note_saved(server->watchdog);
    return true;
}

int serve_command(int argc, char **argv) {
    process_begin();
    Server server = {0};
    settings_read(&server.settings, argc, argv);
    Error error;
    bool ok = server_open(&server, &error) && server_run(&server, &error);
    if (!ok) {
        log_error("%s", error.message);
    }
    if (!server.host.world) {
        offer_backup(&server.host.trouble);
        process_blame_files(server.settings.data);
    }
    server_close(&server);
    if (ok) {
        log_event(LOG_INFO, "stopped", NULL, "stopped");
    }
    return ok ? EXIT_SUCCESS : EXIT_FAILURE;
}
