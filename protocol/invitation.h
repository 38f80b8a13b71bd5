/* What a host tells friends to type. */
#pragma once

#include "protocol/address.h"

enum {
    MAX_INVITING_ADDRESSES = 4,
    INVITATION_SIZE = MAX_INVITING_ADDRESSES * (ADDRESS_TEXT_SIZE + 4)
};

/* A server that listens on 0.0.0.0 is reached by each of the machine's own addresses, as in
 * "10.0.0.5:27815 or 192.168.1.7:27815". */
void invitation_write(Address listening, char text[INVITATION_SIZE]);
