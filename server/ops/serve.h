/* The dedicated server. */
#pragma once

#include "server/host/pack_reading.h"

/* Returns the exit status. */
int serve_command(int argc, char **argv, ClientCheck *client_check);
