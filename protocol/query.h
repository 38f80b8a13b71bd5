/* Datagrams outside ENet, which all begin with four bytes of 0xff: the knock that fetches a cookie,
 * and the A2S query that server lists speak. */
#pragma once

#include "protocol/packing.h"

enum { SERVER_NAME_SIZE = 64, COOKIE_BYTES = 4 };

typedef struct {
    char name[SERVER_NAME_SIZE];
    char scenario[SERVER_NAME_SIZE];
    size_t players, max_players, bots; /* each stops at 255 on the wire */
    bool has_password;
} ServerInfo;

typedef enum {
    QUERY_NONE,    /* it is ENet's */
    QUERY_UNKNOWN, /* it is neither ENet's nor any of these */
    QUERY_KNOCK,
    QUERY_ASK_INFO,
    QUERY_COOKIE, /* the answer to either, which A2S calls the challenge */
    QUERY_INFO,
} QueryKind;

typedef struct {
    QueryKind kind;
    bool has_cookie; /* an ASK_INFO may; a COOKIE does */
    uint32_t cookie;
    ServerInfo info; /* its texts are printable */
} Query;

Query query_read(Bytes datagram);
/* Replaces what the writer holds. */
void query_write(Writer *writer, const Query *query);
