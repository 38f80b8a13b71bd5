/* The message of the day, as an element of WELCOME. */
#pragma once

#include "common/motd.h"
#include "protocol/packing.h"

void motd_write(Writer *writer, const Motd *motd);
/* Reads none if the message has ended. */
void motd_read(Reader *reader, Motd *motd);
