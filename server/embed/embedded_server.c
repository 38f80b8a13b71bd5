#include "server/embed/embedded_server.h"

#include <stdatomic.h>

#include "common/log.h"
#include "common/platform.h"
#include "common/text.h"
#include "server/admin/admin.h"
#include "server/embed/projector.h"
#include "server/host/saving.h"

enum { EMBEDDED_MAX_PLAYERS = 16 };

struct EmbeddedServer {
    EmbeddedServerDef def;
    Host host;
    Admin *admin;
    Projector *projector; /* in place of the host, for a replay */
    bool is_recording;
    Thread *thread;
    atomic_int status;
    atomic_bool stopping;
    char address[ADDRESS_TEXT_SIZE];
    Error error;
    bool lost_work; /* its last commit failed */
    SaveGlance backup;
    uint64_t offered_hash;
    Content *_Atomic offered; /* until the client takes it */
};

static bool choose_place(const EmbeddedServerDef *def, NetServerDef *net, Error *error) {
    if (def->bind) {
        return address_parse(def->bind, &net->address, error) &&
               host_find_keys(NULL, &net->keys, error);
    }
    net->keys = key_pair_random();
    return address_resolve("127.0.0.1", 0, &net->address, error);
}

/* A server that listens on every address is joined on loopback. */
static void name_address(EmbeddedServer *server) {
    Address address = net_server_address(server->host.net);
    if (!address.host) {
        address_resolve("127.0.0.1", address.port, &address, &(Error){{0}});
    }
    address_format(address, server->address);
}

static void take_summary(SaveGlance *glance, const SaveSummary *summary) {
    glance->saved_at = summary->saved_at;
    glance->has_begun = summary->progress.known;
    glance->day = summary->progress.day;
    glance->credits = summary->progress.credits;
    text_copy_printable(glance->place, sizeof glance->place, summary->progress.place);
}

static bool open_host(EmbeddedServer *server) {
    const EmbeddedServerDef *def = &server->def;
    GameDef game = {.mods = def->mods,
                    .modules = def->modules,
                    .scenario = def->scenario,
                    .seed = def->seed,
                    .seed_is_chosen = def->seed_is_chosen,
                    .bots = -1,
                    .max_players = EMBEDDED_MAX_PLAYERS,
                    .watches = def->watches,
                    .data = def->data,
                    .restores_backup = def->restores_backup,
                    .backups = DEFAULT_BACKUPS,
                    .backup_minutes = DEFAULT_BACKUP_MINUTES};
    NetServerDef net = {.max_players = game.max_players,
                        .ship_limits = DEFAULT_SHIP_LIMITS,
                        .embedded = true,
                        .owner = def->owner};
    return host_describe(&net, def->name, def->password, &server->error) &&
           choose_place(def, &net, &server->error) &&
           host_open(&server->host, &game, &net, &server->error);
}

/* A hosted game shares its lists, as it does its key, with the user's dedicated servers. */
static bool open_admin(EmbeddedServer *server) {
    char folder[PATH_SIZE];
    host_data_folder(NULL, folder);
    char own[PATH_SIZE];
    char mods[PATH_SIZE + 8];
    platform_user_folder(own, USER_FOLDER_DATA);
    snprintf(mods, sizeof mods, "%s/mods", own);
    AdminDef def = {.mods_folder = mods,
                    .folder = server->def.bind ? folder : NULL,
                    .fixed_admins = &server->def.owner,
                    .fixed_admin_count = 1};
    server->admin = admin_open(&def, &server->error);
    return server->admin;
}

static void start_recording(EmbeddedServer *server) {
    Error error;
    Host *host = &server->host;
    host->recorder = recorder_open(server->def.record, host->world, server->def.mods, &error);
    server->is_recording = host->recorder != NULL;
    if (!host->recorder) {
        log_warning("this game is not recorded: %s", error.message);
    }
}

static void serve_replay(void *context) {
    EmbeddedServer *server = context;
    const EmbeddedServerDef *def = &server->def;
    NetServerDef net = {.embedded = true, .owner = def->owner};
    if (choose_place(def, &net, &server->error)) {
        PlaybackDef playback = {.path = def->replay, .mods = def->mods, .modules = def->modules};
        server->projector = projector_open(&playback, &net, &server->error);
    }
    if (!server->projector) {
        atomic_store(&server->status, EMBEDDED_FAILED);
        return;
    }
    address_format(projector_address(server->projector), server->address);
    atomic_store(&server->status, EMBEDDED_SERVING);
    while (!atomic_load(&server->stopping)) {
        projector_step(server->projector);
    }
    projector_close(server->projector);
}

static void offer_content(EmbeddedServer *server) {
    Content *content = world_content(server->host.world);
    if (content_hash(content) != server->offered_hash) {
        server->offered_hash = content_hash(content);
        content_release(atomic_exchange(&server->offered, content_retain(content)));
    }
}

Content *embedded_server_take_content(EmbeddedServer *server) {
    return atomic_exchange(&server->offered, NULL);
}

static void serve(void *context) {
    EmbeddedServer *server = context;
    if (!open_admin(server) || !open_host(server)) {
        admin_close(server->admin);
        take_summary(&server->backup, &server->host.trouble.backup_summary);
        atomic_store(&server->status, EMBEDDED_FAILED);
        return;
    }
    admin_take_charge(server->admin, &server->host);
    if (server->def.record) {
        start_recording(server);
    }
    name_address(server);
    server->offered_hash =
        server->def.watches ? 0 : content_hash(world_content(server->host.world));
    atomic_store(&server->status, EMBEDDED_SERVING);
    while (!atomic_load(&server->stopping) && !server->host.stopping) {
        host_step(&server->host);
        admin_tend(server->admin);
        offer_content(server);
    }
    server->lost_work = !host_save(&server->host, &server->error);
    admin_close(server->admin);
    host_close(&server->host);
}

EmbeddedServer *embedded_server_start(const EmbeddedServerDef *def) {
    EmbeddedServer *server = memory_new(1, sizeof *server);
    server->def = *def;
    server->thread = thread_start(def->replay ? serve_replay : serve, server);
    return server;
}

EmbeddedStatus embedded_server_status(const EmbeddedServer *server) {
    return (EmbeddedStatus)atomic_load(&server->status);
}

const char *embedded_server_failure(const EmbeddedServer *server) {
    return server->error.message;
}

const SaveGlance *embedded_server_backup(const EmbeddedServer *server) {
    return server->host.trouble.has_backup ? &server->backup : NULL;
}

const char *embedded_server_address(const EmbeddedServer *server) {
    return server->address;
}

bool embedded_server_is_recording(const EmbeddedServer *server) {
    return server->is_recording;
}

void embedded_replay_order(EmbeddedServer *server, ReplayOrder order, double amount) {
    projector_order(server->projector, order, amount);
}

ReplayStatus embedded_replay_status(const EmbeddedServer *server) {
    return projector_status(server->projector);
}

bool embedded_server_stop(EmbeddedServer *server, Error *error) {
    if (!server) {
        return true;
    }
    atomic_store(&server->stopping, true);
    thread_join(server->thread);
    bool saved = !server->lost_work;
    *error = server->error;
    content_release(server->offered);
    free(server);
    return saved;
}

/* That of the latest save there. */
static bool find_scenario(const char *folder, SaveGlance *glance) {
    FolderEntries files = platform_list_files(folder);
    for (size_t i = 0; !glance->scenario[0] && i < files.count; i++) {
        if (save_name_in(files.items[i].name, glance->scenario, sizeof glance->scenario)) {
            glance->saved_at = (int64_t)files.items[i].changed;
        }
    }
    free(files.items);
    return glance->scenario[0];
}

bool embedded_save_glance(const char *folder, SaveGlance *glance) {
    *glance = (SaveGlance){0};
    char path[PATH_SIZE];
    snprintf(path, sizeof path, "%s/backups", folder);
    if (!find_scenario(folder, glance) && !find_scenario(path, glance)) {
        return false;
    }
    save_path((SavePlace){folder, glance->scenario}, path);
    SaveSummary summary;
    SaveStatus status = save_file_peek(path, SAVE_FORMAT.number, &summary, &(Error){{0}});
    if (status == SAVE_FINE) {
        take_summary(glance, &summary);
    } else {
        glance->problem = status == SAVE_NEWER         ? "From a newer version"
                          : status == SAVE_UNREACHABLE ? "Cannot be read"
                                                       : "Damaged";
    }
    return true;
}

bool embedded_save_delete(const char *folder, Error *error) {
    SaveTrouble trouble = {0};
    FileLock *lock = save_folder_lock(folder, &trouble);
    *error = trouble.error;
    bool deleted = lock && platform_remove_folder(folder, error);
    file_lock_release(lock);
    return deleted;
}

bool embedded_replay_glance(const char *path, ReplayGlance *glance) {
    PlaybackFacts facts;
    if (!playback_peek(path, &facts, &(Error){{0}})) {
        glance->problem = "Cannot be read";
        return false;
    }
    *glance =
        (ReplayGlance){.recorded_at = facts.recorded_at,
                       .seconds = (double)(facts.last_tick - facts.first_tick) / TICKS_PER_SECOND};
    text_copy_printable(glance->scenario, sizeof glance->scenario, facts.scenario);
    if (facts.troubles[TROUBLE_DAMAGED].message[0]) {
        glance->problem = "Damaged";
    } else if (facts.troubles[TROUBLE_CUT_SHORT].message[0]) {
        glance->problem = "Cut short";
    }
    return true;
}
