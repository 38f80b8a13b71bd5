#include "protocol/invitation.h"

#include <stdio.h>
#include <string.h>

#include "common/platform.h"

void invitation_write(Address listening, char text[INVITATION_SIZE]) {
    NetworkInterface interfaces[MAX_INVITING_ADDRESSES];
    size_t count = listening.host ? 0 : platform_interfaces(interfaces, MAX_INVITING_ADDRESSES);
    address_format(count ? (Address){interfaces[0].host, listening.port} : listening, text);
    for (size_t i = 1; i < count; i++) {
        char other[ADDRESS_TEXT_SIZE];
        address_format((Address){interfaces[i].host, listening.port}, other);
        size_t used = strlen(text);
        snprintf(text + used, INVITATION_SIZE - used, " or %s", other);
    }
}
