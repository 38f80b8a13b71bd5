/* `driftyard-server health`: a container's health check. */
#pragma once

/* Takes the server's own settings, and returns the exit status. */
int health_command(int argc, char **argv);
