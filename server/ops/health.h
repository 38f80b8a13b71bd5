/* `driftyard-server health`: a container's health check. */
#pragma once

/* Asks the server that listens there whether it is ticking, and returns the exit status. */
int health_check(const char *bind, int port);
