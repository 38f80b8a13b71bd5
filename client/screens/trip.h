/* Where to fly and in what, whom to trust on the way, and what follows when the visit ends. */
#pragma once

#include "client/app/app.h"
#include "client/app/careers.h"

#define UNNAMED_SERVER "Driftyard game"
#define TEST_SCENARIO "test-flight"

/* What it points to must outlast every screen that is given it. */
typedef struct {
    const char *scenario; /* NULL to join `address` */
    const char *address;
    const char *replay; /* a file to watch, in place of both */
    const char *bind;   /* with a scenario: where others may join */
    const char *ship;   /* an id or a file; NULL for the scenario's own */
    /* NULL unless it is the shipyard's test flight; then the player's ship file, or "". */
    const char *test_of;
    /* For a scenario that is saved; "" is that scenario's own. */
    char career[CAREER_NAME_SIZE];
    bool is_new;          /* nothing has been saved in it yet; set when the visit opens */
    bool restores_backup; /* if its save is damaged */
    bool has_seed;
    uint64_t seed;
    bool is_launch; /* the command line asked for it, so failing ends the program */
    char password[PASSPHRASE_SIZE];
    char key[KEY_DIGITS_SIZE]; /* that the server must show; "" takes any */
    bool distrusts_key;        /* nobody was there to accept it, so it is not remembered */
} Trip;

void trip_choose_career(Trip *trip, App *app, const SavedCareer *career);
/* Opens the visit. A server that is known must show the key that it did before. */
void trip_open(Trip *trip, App *app);
/* Notes the key and name of the server that the visit has reached. */
void trip_remember_server(Trip *trip, App *app);
/* The screen that asks the player about the visit's end, or else tells of it under that title. */
Transition trip_end(Trip *trip, App *app, const char *title);
