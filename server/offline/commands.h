/* The commands of driftyard-server that need no network. Each returns the exit status. */
#pragma once

#include "server/host/host.h"

int simulate_command(int argc, char **argv);
int tournament_command(int argc, char **argv);
int history_command(int argc, char **argv);
int check_save_command(int argc, char **argv);
