/* What the client remembers of each ship's flights, for show. A log is a file in `logs`, under the
 * data folder. Its `key` is the name of one of the player's ship files, or a stock ship's id. */
#pragma once

typedef struct {
    double built;    /* seconds since 1970; 0 if the ship has no log */
    double distance; /* metres */
    double kills, parts_lost;
} ShipLog;

/* Trouble with a file is only a warning in the program's log. */
ShipLog ship_log_load(const char *data, const char *key);
/* Adds the figures. A ship with no log is taken to be built at `more.built`, or if that is 0, now.
 */
void ship_log_add(const char *data, const char *key, ShipLog more);
void ship_log_forget(const char *data, const char *key);
