/* IPv4 addresses; ENet has no others. */
#pragma once

#include <stdint.h>

#include "common/error.h"

enum { ADDRESS_TEXT_SIZE = 32, DEFAULT_PORT = 27815 };

typedef struct {
    uint32_t host; /* in network order */
    uint16_t port;
} Address;

/* Looks up a name or a dotted address. It may wait on DNS. */
bool address_resolve(const char *host, uint16_t port, Address *address, Error *error);
/* The same for "HOST" or "HOST:PORT". */
bool address_parse(const char *text, Address *address, Error *error);
void address_format(Address address, char text[ADDRESS_TEXT_SIZE]);
bool address_is_loopback(Address address);
bool address_equal(Address a, Address b);
