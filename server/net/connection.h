/* One client's connection, from its hello to its goodbye. */
#pragma once

#include "server/net/input_queue.h"
#include "server/net/net_server.h"
#include "server/net/view.h"

typedef enum { STAGE_UNUSED, STAGE_GREETING, STAGE_PLAYING, STAGE_LEAVING } Stage;

typedef struct {
    Stage stage;
    double deadline; /* for a greeting or a leaving */
    char address[ADDRESS_TEXT_SIZE];
    char name[PLAYER_NAME_SIZE];
    InputQueue inputs;
    double requests_allowed;
    bool wants_pause;
    bool told_paused;
    View view;
} Connection;

struct NetServer {
    NetServerDef def;
    World *world;
    Link *link;
    Connection *connections; /* one for each peer of the link */
    size_t connection_count;
    size_t player_count;
    int64_t players_ever;
    bool paused;
    Mirror mirror;
    Workbench bench;
};

void connection_open(NetServer *server, Peer peer);
void connection_receive(NetServer *server, Connection *connection, Bytes message);
/* Sends the workbench's message reliably. */
void connection_send(NetServer *server, const Connection *connection);
/* Tells the client why, and takes its player out of the world. */
void connection_dismiss(NetServer *server, Connection *connection, ByeCode code,
                        const char *reason);
/* For when its peer has gone. */
void connection_close(NetServer *server, Connection *connection);
/* Before each tick. */
void connection_give_input(NetServer *server, Connection *connection);
