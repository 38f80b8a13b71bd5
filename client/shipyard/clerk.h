/* The commands of the files bar. Each asks what it must, on a screen of its own, so that no ship
 * and no work is lost unasked. */
#pragma once

#include "client/screens/screens.h"
#include "client/shipyard/work.h"

typedef struct Clerk Clerk;
typedef void (*ClerkStep)(Clerk *clerk);

struct Clerk {
    Work work;
    FlownShip *docked; /* NULL unless the yard was opened from a flight */
    /* While a screen is asking: */
    bool is_waiting;
    int answer;
    ClerkStep steps[MAX_ANSWERS]; /* by answer */
    ClerkStep after_saving;       /* may be NULL */
    /* What the steps are about: */
    char path[PATH_SIZE];      /* of a ship to open, or a stock ship's id; or of one being tested */
    char file[SHIP_FILE_SIZE]; /* that saving would replace */
    char name[CONTENT_NAME_SIZE];
};

void clerk_new(Clerk *clerk);
void clerk_open(Clerk *clerk);
void clerk_save(Clerk *clerk);
void clerk_save_as(Clerk *clerk);
/* A test flight, or when docked, a launch. */
void clerk_fly(Clerk *clerk);
void clerk_leave(Clerk *clerk);
/* An undoable edit, unless the ship has that name. */
void clerk_rename(Clerk *clerk, const char *name);

/* Once a frame: goes on from an answer, or takes a file that was dropped on the window. */
void clerk_attend(Clerk *clerk);

/* The screens that it opens. Each sets `answer` to 0 unless it is cancelled. */

/* Gives a file's path or a stock ship's id. */
Screen *open_ship_screen(App *app, char request[PATH_SIZE], int *answer);
/* It can also ask for the player's own name, which goes into the profile. */
Screen *save_as_screen(char name[CONTENT_NAME_SIZE], bool asks_maker, int *answer);
/* Sends the work to the server, and tells of a refusal. */
Screen *refit_screen(const Work *work, int *answer);
