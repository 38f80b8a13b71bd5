/* Ends a server whose loop is stuck, or whose stop takes too long, so that whatever runs it can
 * start another. That is as safe as a kill: every file is written whole or not at all. */
#pragma once

typedef struct Watchdog Watchdog;

/* It lasts as long as the program, and hears its stop signals. `stuck_seconds` may be 0, for never.
 */
Watchdog *watchdog_start(double stuck_seconds, double stop_seconds);
/* Each time that the loop comes round. */
void watchdog_feed(Watchdog *watchdog);
/* A stop has begun, whether or not a signal asked for it. */
void watchdog_note_stopping(Watchdog *watchdog);
/* All is on disk, so to cut the rest short is no failure. */
void watchdog_note_saved(Watchdog *watchdog);
