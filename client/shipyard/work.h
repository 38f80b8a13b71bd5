/* The ship in the yard as a document: where it came from, whether it is saved, and its draft. */
#pragma once

#include "client/screens/flown_ship.h"
#include "client/shipyard/yard.h"

typedef struct {
    App *app;
    Yard *yard;
    Origin origin;
    char *text;        /* the ship as a file */
    uint64_t revision; /* of the yard, when that was written */
    char *safe_text;   /* as it was opened or last saved; NULL if only the draft has it */
    Draft draft;
    /* The last thing that the player should be told: */
    Error news;
    bool is_bad_news;
    double news_until;
} Work;

/* Opens what was left unsaved, or else the ship last saved, or else a stock ship to start from. */
void work_resume(Work *work);
void work_open_flown(Work *work, const FlownShip *flown);
/* A stock ship's id or a file's path. A failure leaves the work as it is. */
bool work_open(Work *work, const char *request, Error *error);
void work_open_new(Work *work);
/* Any draft stays on disk for the next visit. */
void work_close(Work *work);

/* Brings the text and the draft up to date with the yard. */
void work_follow(Work *work);
bool work_is_unsaved(const Work *work);
/* Notices if its file has been deleted. */
void work_check_origin(Work *work);

/* As a ship of its own, in a file that is new. */
bool work_save_new(Work *work, Error *error);
/* The same, in place of the one that it came from, whose log it keeps. */
bool work_save_renamed(Work *work, Error *error);
bool work_save_over(Work *work, const char *file, Error *error);

/* Tells that `what` is so, and why. */
void work_warn(Work *work, const char *what, Error *cause);
