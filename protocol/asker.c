#include "protocol/asker.h"

#include <enet/enet.h>
#include <errno.h>
#include <string.h>

struct Asker {
    ENetSocket socket;
    Writer question;
    uint8_t answer[MAX_ANSWER_BYTES];
};

Asker *asker_open(Error *error) {
    enet_initialize();
    ENetSocket socket = enet_socket_create(ENET_SOCKET_TYPE_DATAGRAM);
    if (socket == ENET_SOCKET_NULL) {
        error_set(error, "cannot open a network socket: %s", strerror(errno));
        return NULL;
    }
    enet_socket_set_option(socket, ENET_SOCKOPT_NONBLOCK, 1);
    enet_socket_set_option(socket, ENET_SOCKOPT_BROADCAST, 1);
    Asker *asker = memory_new(1, sizeof *asker);
    asker->socket = socket;
    return asker;
}

void asker_close(Asker *asker) {
    enet_socket_destroy(asker->socket);
    free(asker->question.items);
    free(asker);
}

void asker_send(Asker *asker, Address to, const Query *question) {
    query_write(&asker->question, question);
    ENetBuffer buffer = {.data = asker->question.items, .dataLength = asker->question.count};
    enet_socket_send(asker->socket, &(ENetAddress){to.host, to.port}, &buffer, 1);
}

bool asker_receive(Asker *asker, double seconds, Address *from, Query *answer) {
    ENetBuffer buffer = {.data = asker->answer, .dataLength = sizeof asker->answer};
    ENetAddress sender;
    enet_uint32 awaited = ENET_SOCKET_WAIT_RECEIVE;
    enet_socket_wait(asker->socket, &awaited, (enet_uint32)(seconds * 1000));
    int size = enet_socket_receive(asker->socket, &sender, &buffer, 1);
    if (size <= 0) {
        return false;
    }
    *from = (Address){sender.host, sender.port};
    *answer = query_read((Bytes){asker->answer, (size_t)size});
    return true;
}
