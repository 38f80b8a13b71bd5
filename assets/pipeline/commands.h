/* The commands of driftyard-tool. Each takes the arguments from its own name onward, and returns
 * the exit status. */
#pragma once

int ship_command(int argc, char **argv);
int check_command(int argc, char **argv);
int items_command(int argc, char **argv);
int import_command(int argc, char **argv);
