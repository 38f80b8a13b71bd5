/* What the command line asks of the game. */
#pragma once

#include "client/app/settings.h"
#include "common/content/content.h"

/* Any text may be NULL. */
typedef struct {
    const char *scenario; /* to start at once */
    const char *address;  /* or a server to join at once */
    const char *career;   /* to play the scenario in, which may then be NULL */
    const char *replay;   /* or a recording to watch at once */
    const char *password; /* of that server */
    const char *ship;     /* an id or a file */
    const char *name;
    const char *screenshot;
    const char *camera; /* as viewpoint_begin takes it */
    int width, height;  /* of the window; 0 for what the settings say */
    bool has_seed;
    uint64_t seed;
    bool ai_pilot;
    bool hides_hud;
    bool watches;      /* our own server takes up files as they are saved */
    double quit_at;    /* seconds into the scenario of the one frame to draw; 0 to draw them all */
    double quit_after; /* seconds of flight; negative for never */
} Launch;

/* Refuses a scenario or a ship that the content cannot give, before any window opens. */
bool launch_check(const Launch *launch, const Content *content, Error *error);
/* The player's settings, with what the command line overrides for this run. */
Settings launch_override(const Launch *launch, Settings settings);
/* Whether nobody is expected at the keys, so that nothing may wait for one. */
bool launch_is_unattended(const Launch *launch);
