/* Datagrams outside ENet, which all begin with four bytes of 0xff: the knock that fetches a cookie,
 * and the A2S query that server lists speak. */
#pragma once

#include "protocol/packing.h"

enum { SERVER_NAME_SIZE = 64, LISTED_NAME_SIZE = 32, COOKIE_BYTES = 4 };
enum { MAX_LISTED_PLAYERS = 255, MAX_ANSWER_BYTES = 1400 };

/* What a player query sends to ask for a cookie, so never a good one. */
#define NO_COOKIE UINT32_MAX

typedef struct {
    char name[SERVER_NAME_SIZE];
    char scenario[SERVER_NAME_SIZE];
    size_t players, max_players, bots; /* each stops at 255 on the wire */
    bool has_password;
} ServerInfo;

typedef struct {
    char name[LISTED_NAME_SIZE];
    int32_t score;
    float seconds; /* on the server */
} ListedPlayer;

typedef struct {
    ListedPlayer items[MAX_LISTED_PLAYERS];
    size_t count;
} Roll;

/* Fills in the player at that place, or returns false if there are no more. */
typedef bool PlayerLister(void *context, size_t index, ListedPlayer *player);

typedef enum {
    QUERY_NONE,    /* it is ENet's */
    QUERY_UNKNOWN, /* it is neither ENet's nor any of these */
    QUERY_KNOCK,
    QUERY_ASK_INFO,
    QUERY_ASK_PLAYERS,
    QUERY_COOKIE, /* the answer to any of those, which A2S calls the challenge */
    QUERY_INFO,
    QUERY_PLAYERS,
} QueryKind;

typedef struct {
    QueryKind kind;
    bool has_cookie; /* an ASK_INFO may; an ASK_PLAYERS and a COOKIE do */
    uint32_t cookie;
    ServerInfo info; /* its texts are printable */
    Bytes players;   /* the rest of the datagram, for query_read_roll */
} Query;

Query query_read(Bytes datagram);
/* The names are printable. A list that is cut short gives the players who are whole. */
void query_read_roll(const Query *query, Roll *roll);

/* These replace what the writer holds. */
void query_write(Writer *writer, const Query *query); /* of any kind but QUERY_PLAYERS */
/* Lists as many as fit in MAX_ANSWER_BYTES. */
void query_write_players(Writer *writer, PlayerLister *list, void *context);
