/* What the pointer, or a pad in its place, does in the view: aiming, selecting and dragging. */
#pragma once

#include "client/shipyard/yard.h"

typedef enum {
    DRAG_NONE,
    DRAG_UNDECIDED, /* the button is down, and it may yet be a click */
    DRAG_BOX,
    DRAG_PARTS,
    DRAG_ORBIT,
} Drag;

/* All zeros is a fresh one. */
typedef struct {
    Point at;
    bool is_in_view;
    bool is_pad;
    bool is_on_part;
    size_t part; /* that it is on, while the hand is empty */
    Drag drag;
    Point pressed_at;
    bool steers;    /* the right or middle button went down in the view, and is down still */
    double steered; /* how far */
} Cursor;

/* Follows the frame's input. `covered` is a panel that lies over the view. */
void cursor_follow(Cursor *cursor, Yard *yard, App *app, Ui *ui, Box covered);
/* What a drag has marked out. */
Box cursor_box(const Cursor *cursor);
