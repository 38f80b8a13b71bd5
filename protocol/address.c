#include "protocol/address.h"

#include <enet/enet.h>
#include <stdio.h>
#include <string.h>

bool address_resolve(const char *host, uint16_t port, Address *address, Error *error) {
    ENetAddress found;
    if (!host[0] || enet_address_set_host(&found, host) != 0) {
        return error_set(error, "cannot find an IPv4 address for '%s'", host);
    }
    *address = (Address){found.host, port};
    return true;
}

bool address_parse(const char *text, Address *address, Error *error) {
    char host[256];
    text += strspn(text, " \t");
    size_t length = strcspn(text, ": \t");
    snprintf(host, sizeof host, "%.*s", (int)length, text);
    char *end = (char *)text + length;
    long port = *end == ':' ? strtol(end + 1, &end, 10) : DEFAULT_PORT;
    if (end[strspn(end, " \t")] || port < 1 || port > UINT16_MAX) {
        return error_set(error, "'%s' is not HOST or HOST:PORT, with a port from 1 to 65535", text);
    }
    return address_resolve(host, (uint16_t)port, address, error);
}

void address_format(Address address, char text[ADDRESS_TEXT_SIZE]) {
    char host[16] = "";
    enet_address_get_host_ip(&(ENetAddress){address.host, address.port}, host, sizeof host);
    snprintf(text, ADDRESS_TEXT_SIZE, "%s:%u", host, address.port);
}

bool address_is_loopback(Address address) {
    return ENET_NET_TO_HOST_32(address.host) >> 24 == 127;
}

bool address_equal(Address a, Address b) {
    return a.host == b.host && a.port == b.port;
}
