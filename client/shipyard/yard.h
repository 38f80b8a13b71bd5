/* What the shipyard's view and panels share. */
#pragma once

#include "client/app/screen.h"
#include "client/scene/camera.h"
#include "common/content/blueprint.h"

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
    /* Only yard_edit, yard_open, undo and redo change it. Its axes are the scene's. */
    Blueprint ship;
    uint64_t revision; /* grows with each such change */
    /* The parts in hand, mirror twins too, where a click would put them. */
    Blueprint hand;
    uint64_t hand_revision; /* grows whenever `hand` or `hand_fits` changes */
    bool hand_fits;
    /* The ship as that click would leave it. Parts that are being moved stay in `ship` until they
     * are put down, so this is not always `ship` and `hand` together. */
    Blueprint trial;
    Camera camera;
    YardLayout layout;
    YardFocus focus;
    Transition next; /* a panel sets it to open a screen or to leave */
} Yard;

/* Makes one step of the history, called `what` ("Rename"). The yard takes over `changed`. */
void yard_edit(Yard *yard, Blueprint changed, const char *what);
/* Starts afresh on another ship, with no history. The yard takes it over. */
void yard_open(Yard *yard, Blueprint ship);
/* Puts a new part in hand. */
void yard_take(Yard *yard, const Part *part);
void yard_free(Yard *yard);

/* Where a point of the ship is on the canvas. False if it is behind the camera. */
bool yard_project(const Yard *yard, const Canvas *canvas, Vec3 point, Point *place);
