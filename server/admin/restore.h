/* `driftyard-server restore`: going back to a chosen backup. */
#pragma once

/* Returns the exit status. */
int restore_command(int argc, char **argv);
