/* The dedicated server. */
#pragma once

/* Returns the exit status. */
int serve_command(int argc, char **argv);
