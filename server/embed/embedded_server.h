/* The dedicated server, on a thread of the client. This is all that the client sees of it; the rest
 * goes over the network. */
#pragma once

#include <stdint.h>

#include "common/content/content.h"
#include "common/error.h"
#include "common/module_choice.h"
#include "common/replay_control.h"
#include "common/save_glance.h"
#include "protocol/keys.h"

/* What it points to must last until the server has started, or failed to. */
typedef struct {
    const char *scenario;
    const Words *mods; /* may be NULL */
    ModuleChoice modules;
    uint64_t seed;
    bool seed_is_chosen;
    /* To host a game for others: "HOST" or "HOST:PORT" to listen on. NULL takes a free loopback
     * port, under a key that is never kept. */
    const char *bind;
    const char *name;     /* may be NULL */
    const char *password; /* may be NULL */
    PublicKey owner;      /* that its own player joins with this time */
    const char *data;     /* the folder of its save, if the scenario is one that is kept */
    bool restores_backup; /* if that save is damaged */
    bool watches;         /* it takes up the packs' files as they are saved */
    const char *record;   /* a file to record the game in; may be NULL */
    const char *replay; /* a recording to play, in place of a scenario, for its owner to spectate */
} EmbeddedServerDef;

typedef enum { EMBEDDED_STARTING, EMBEDDED_SERVING, EMBEDDED_FAILED } EmbeddedStatus;

typedef struct EmbeddedServer EmbeddedServer;

/* Returns at once, since a world can take a while to make. */
EmbeddedServer *embedded_server_start(const EmbeddedServerDef *def);
EmbeddedStatus embedded_server_status(const EmbeddedServer *server);
/* Once it has failed: why. */
const char *embedded_server_failure(const EmbeddedServer *server);
/* NULL unless it failed for a damaged save that has a good backup. */
const SaveGlance *embedded_server_backup(const EmbeddedServer *server);
/* Once it is serving: "ADDR:PORT" for its own player to join by. */
const char *embedded_server_address(const EmbeddedServer *server);
/* Once it is serving: whether the game is being recorded. It is played even if it cannot be. */
bool embedded_server_is_recording(const EmbeddedServer *server);
/* For the caller to release. NULL unless it has reloaded the packs since the last call; with
 * `watches`, the first reading counts too. */
Content *embedded_server_take_content(EmbeddedServer *server);
/* Once it is serving a replay. */
void embedded_replay_order(EmbeddedServer *server, ReplayOrder order, double amount);
ReplayStatus embedded_replay_status(const EmbeddedServer *server);
/* Waits for the thread to end. False if the game could not be saved. Accepts NULL. */
bool embedded_server_stop(EmbeddedServer *server, Error *error);

/* Whether a server with these modules would take the content's entities and scenarios. */
bool embedded_content_check(Content *content, const ModuleChoice *modules, Error *error);

/* Of the save in a folder. False if nothing was ever saved there. */
bool embedded_save_glance(const char *folder, SaveGlance *glance);
/* Deletes the folder, with its backups, unless a game is using it. */
bool embedded_save_delete(const char *folder, Error *error);
/* False if the file is no recording that can be played; `glance` then has only its problem set. */
bool embedded_replay_glance(const char *path, ReplayGlance *glance);
