/* A real server over the stand-in, with a real session playing on it as an honest witness. */
#pragma once

#include "client/net/session.h"
#include "server/net/oversight.h"
#include "stand_in.h"

enum { WITNESS = STAND_IN_PEERS - 1 };

#define PASSWORD "sesame"

typedef struct {
    Content *content;
    World *world;
    NetServer *server;
    Session *witness; /* NULL once it has left */
    bool has_admin;   /* who may remove the witness */
    /* Hears what the server sends to the witness. May be NULL. */
    void (*overhear)(Bytes message);
} Game;

extern Game game;

/* Once: loads the content and the game module. */
void game_set_up(void);
/* A witness with no content is sent every design. */
void game_begin(bool teams, bool witness_has_content);
/* After waiting that long, one turn of the server and one of the witness. */
void game_step(double seconds);
void game_dismiss_witness(void);
void game_end(void);
