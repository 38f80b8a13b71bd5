/* A world that is served over the network in real time: the dedicated server and the embedded one
 * are both this. */
#pragma once

#include "server/host/clock.h"
#include "server/host/overload.h"
#include "server/host/reloader.h"
#include "server/host/vitals.h"
#include "server/net/net_server.h"
#include "server/replay/recording.h"
#include "server/store/keeper.h"

typedef struct {
    const Words *mods; /* may be NULL */
    ModuleChoice modules;
    const char *scenario;
    uint64_t seed;
    bool seed_is_chosen;
    int bots; /* negative leaves it to the scenario */
    int fill; /* pilots to make up with AI; unless 0, it replaces a scenario's own `bots` */
    size_t max_players;
    Overrides overrides;
    size_t room;        /* for entities, beyond the scenario's */
    const char *record; /* for a host, the file to record it in; may be NULL */
    bool watches;       /* for a host: it takes up files as they are saved */
    /* For a host, if the scenario is one that is saved. With no folder it is not. */
    const char *data;
    bool restores_backup;
    bool trusts_save;
    int backups;
    double backup_minutes;
} GameDef;

static inline void game_override(GameDef *def, const char *path, double value) {
    def->overrides.items[def->overrides.count++] = (Override){path, value};
}

enum { LEAST_SYSTEMS = 8, MOST_SYSTEMS = 10000, ENTITIES_A_SYSTEM = 64 };

/* The size of a new universe, and room for it. */
static inline void game_set_systems(GameDef *def, int systems) {
    game_override(def, "universe.systems", systems);
    def->room = (size_t)systems * ENTITIES_A_SYSTEM;
}

/* The packs, if the modules that they need are among those chosen. NULL on failure. */
Content *game_load_content(const GameDef *def, Error *error);
/* A world with its content checked and its scenario loaded, which is never saved. NULL on failure.
 */
World *game_open(const GameDef *def, Error *error);

#define SERVER_KEY_FILE "server.key"

typedef struct Swapper Swapper;

/* Which of the things that it was given kept a host from opening. */
typedef enum { FAULT_ELSEWHERE, FAULT_SCENARIO, FAULT_ADDRESS, FAULT_RECORDING } HostFault;

typedef struct {
    World *world;
    NetServer *net;
    PublicKey key;
    double next_tick;
    Clock clock; /* whoever runs it may change this between steps */
    Vitals vitals;
    Overload overload;
    Reloader *reloader;
    Swapper *swapper;
    Keeper *keeper;      /* NULL unless it is saved; it owns the world */
    Recorder *recorder;  /* NULL unless it is recorded */
    double next_warning; /* 0 unless saving is failing */
    SaveTrouble trouble; /* after a failure to open */
    HostFault fault;     /* likewise */
    bool draining;       /* it admits no more players, and stops when the last has left */
    bool stopping;       /* whoever runs it should now close it */

    int64_t scenario_changes; /* that have been asked for */
} Host;

/* Fills in a server's name and password, which may be NULL. */
bool host_describe(NetServerDef *net, const char *name, const char *password, Error *error);
/* The key pair kept in a data folder, or in the user's own if that is NULL. */
bool host_find_keys(const char *data, KeyPair *keys, Error *error);

bool host_open(Host *host, const GameDef *game, const NetServerDef *net, Error *error);
/* Waits until all that has happened is on disk. True if it is not a saved game. */
bool host_save(Host *host, Error *error);
void host_close(Host *host);
/* Serves until the next beat is due, and runs its ticks: one, if the clock is left alone. */
void host_step(Host *host);

/* edits.c */

/* As world_edit, but first tried in a copy of the process, where it may not crash or hang the game.
 */
bool host_edit(Host *host, const WorldEdit *edit, Entity *edited, Error *error);

/* scenarios.c */

/* The id of the one being played. */
const char *host_scenario(const Host *host);
/* Refuses an unknown id, with the nearest, and one that its modules cannot play. */
bool host_has_scenario(const Host *host, const char *id, Error *error);
/* The same, and a change into or out of a saved scenario. */
bool host_check_scenario(const Host *host, const char *id, Error *error);
/* The same, and loads it in a world of its own: some faults show only then, and would leave the
 * players in half a world. */
bool host_try_scenario(const Host *host, const char *id, Error *error);
/* Tries it, and has the next tick begin it. Players stay connected, and a player's pause ends. */
bool host_change_scenario(Host *host, const char *id, Error *error);
