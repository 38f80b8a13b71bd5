/* What the command line asks of the game. */
#pragma once

#include "common/content/content.h"

/* Any text may be NULL. */
typedef struct {
    const char *scenario; /* to start at once */
    const char *address;  /* or a server to join at once */
    const char *password; /* of that server */
    const char *ship;     /* an id or a file */
    const char *name;
    const char *screenshot;
    bool ai_pilot;
    double quit_after; /* seconds of flight; negative for never */
} Launch;

/* Refuses a scenario or a ship that the content cannot give, before any window opens. */
bool launch_check(const Launch *launch, const Content *content, Error *error);
/* Whether nobody is expected at the keys, so that nothing may wait for one. */
bool launch_is_unattended(const Launch *launch);
