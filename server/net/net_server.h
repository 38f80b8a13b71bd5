/* The world's door to the network: connections and inputs in, changes and snapshots out. */
#pragma once

#include "protocol/link.h"
#include "protocol/messages.h"
#include "protocol/motd.h"
#include "server/net/net_counts.h"
#include "server/net/ship_limits.h"
#include "server/world/world.h"

enum { MAX_PLAYERS = 4000, DEFAULT_MAX_PER_ADDRESS = 8 };

typedef struct {
    Address address;
    KeyPair keys;
    char name[SERVER_NAME_SIZE];
    char password[PASSWORD_SIZE]; /* "" for none */
    Motd motd;
    size_t max_players;
    size_t max_per_address; /* 0 for the default, from which loopback is exempt */
    ShipLimits ship_limits;
    /* Its owner gets a snapshot on every tick, and may fly any ship. */
    bool embedded;
    /* The world knows the player with this key as "owner", so that a single player's career belongs
     * to its save and not to a key file. All zeros for nobody. */
    PublicKey owner;
    bool holds_confirmations; /* until net_server_confirm */
} NetServerDef;

typedef struct NetServer NetServer;

/* The world must outlast it. NULL on failure. */
NetServer *net_server_create(const NetServerDef *def, World *world, Error *error);
/* Says goodbye to everyone. Accepts NULL. */
void net_server_destroy(NetServer *server);
Address net_server_address(const NetServer *server);
void net_server_report(NetServer *server, NetReport *report);

/* Handles what arrives until that moment of platform_now, and what is already there in any case. */
void net_server_receive(NetServer *server, double until);
/* Whether nobody at all is connected. */
bool net_server_is_deserted(const NetServer *server);
/* Answers queries until that moment, or until somebody connects. */
void net_server_doze(NetServer *server, double until);
/* Whether the only player has asked for the world to stand still. */
bool net_server_is_paused(const NetServer *server);
/* Forgets that, until the player asks again. */
void net_server_unpause(NetServer *server);
/* Around each tick. */
void net_server_give_inputs(NetServer *server);
void net_server_publish(NetServer *server);
/* From now on every client gets only this share of its turns, but for an embedded server's owner.
 * If the server is straining, or many wait to join, a crowd is also asked for half as many inputs.
 */
void net_server_ration(NetServer *server, double share, bool is_straining);
/* After each beat's ticks, even if there were none. Tells clients how time runs, and keeps their
 * views whole while it stands still. */
void net_server_keep_time(NetServer *server, double speed, bool paused);
/* The world has changed between ticks. If time stands still, clients are shown that as a tick of
 * their own. */
void net_server_note_edit(NetServer *server);
/* For a world that does not follow on from the last tick. Clients must have been told that time
 * stands still, and see the new moment at the next net_server_keep_time, which must say so too. */
void net_server_begin_jump(NetServer *server);
/* In between, in place of publishing: keeps only a tick's effects, which may still be showing. */
void net_server_skim(NetServer *server);

/* Between ticks, as soon as the world's modules have been swapped. */
void net_server_redeclare(NetServer *server);

/* Whether a notice is being held until its tick is on disk. */
bool net_server_awaits_disk(const NetServer *server);
/* Delivers those of the ticks up to this one. */
void net_server_confirm(NetServer *server, int64_t saved_tick);
/* A line from the host itself, which the world does not hear of. */
void net_server_notify(NetServer *server, const Notice *notice);

/* Those whose seats are being kept count. */
size_t net_server_player_count(const NetServer *server);
/* NOBODY unless the owner is playing. */
Entity net_server_owner(const NetServer *server);
