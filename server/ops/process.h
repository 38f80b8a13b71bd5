/* The dedicated server as a process: its standard streams, its signals and its right to its folder.
 */
#pragma once

#include "common/error.h"

/* Call it first. From then on no output can stall or end the program, what libraries print is
 * logged, and SIGHUP is ignored. SIGTERM and SIGINT end it at once, with status 0. */
void process_begin(void);
/* Prints the line on standard output. From then on those two signals are only counted. */
void process_announce(const char *line);
int process_stop_signals(void);

#define LONGEST_LAST_WORDS 0.25

/* From any thread: exits with no cleaning up, once the log is written or has had that many seconds.
 */
_Noreturn void process_abandon(int status);

/* Makes the folder, and proves that a file can be written there. The error says how to mend it. */
bool process_claim_folder(const char *path, Error *error);
/* After a failure to start: logs a file there that is another user's, and how to mend that. */
void process_blame_files(const char *folder);
