/* What the shipyard's view and panels share. */
#pragma once

#include "client/app/screen.h"
#include "client/shipyard/history.h"
#include "client/shipyard/holding.h"
#include "client/shipyard/orbit.h"

/* Which of them gets the keys. A click in one gives it the focus, and Escape gives it back. */
typedef enum { FOCUS_VIEW, FOCUS_CATALOGUE, FOCUS_FIGURES, FOCUS_FILES, FOCUS_TOOLS } YardFocus;

/* Where each lies on the canvas. The scene is behind them all. */
typedef struct {
    Box files;     /* along the top */
    Box catalogue; /* down the left */
    Box figures;   /* down the right */
    Box tools;     /* along the foot of the view */
    Box view;
} YardLayout;

typedef struct {
    /* Only yard_edit, yard_open, undo and redo change it. */
    Blueprint ship;
    uint64_t revision; /* grows with each such change */
    /* The parts in hand, mirror twins too, where a click would put them. */
    Blueprint hand;
    uint64_t hand_revision; /* grows whenever `hand` or `hand_fits` changes */
    bool hand_fits;
    /* The ship as that click would leave it. Parts that are being moved stay in `ship` until they
     * are put down, so this is not always `ship` and `hand` together. */
    Blueprint trial;
    Camera camera; /* in the ship's axes */
    YardLayout layout;
    YardFocus focus;
    Transition next; /* a panel sets it to open a screen or to leave */

    /* The rest is the editor's own. */
    History history;
    BlueprintFit fit; /* of `ship` */
    bool selected[MAX_PARTS];
    bool is_lopsided; /* mirror symmetry is off */
    Holding holding;
    Blueprint clipboard;
    Orbit orbit;
    bool shows_paint, shows_help;
    Error remark;          /* on what the player last did */
    double remark_seconds; /* for which it will still be shown */
} Yard;

/* Makes one step of the history, called `what` ("Rename"). The yard takes over `changed`. */
void yard_edit(Yard *yard, Blueprint changed, const char *what);
/* The same, as part of the last step. */
void yard_amend(Yard *yard, Blueprint changed);
/* False if there is nothing to undo or redo. */
bool yard_undo(Yard *yard);
bool yard_redo(Yard *yard);
/* Starts afresh on another ship, with no history. The yard takes it over. */
void yard_open(Yard *yard, Blueprint ship);
/* Puts a new part in hand. */
void yard_take(Yard *yard, const Part *part);
/* Tells the player something, for a few seconds. */
void yard_say(Yard *yard, const char *format, ...) PRINTF_LIKE(2);
void yard_free(Yard *yard);

/* Where a point of the ship is on the canvas. False if it is behind the camera. */
bool yard_project(const Yard *yard, const Canvas *canvas, Vec3 point, Point *place);
