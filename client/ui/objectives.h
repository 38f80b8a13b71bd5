/* A mission's objectives: on the HUD, in space, and beside the briefing and the debriefing. */
#pragma once

#include "client/ui/keyed_text.h"
#include "client/ui/markers.h"

enum { MAX_OBJECTIVES = 64 };

/* By rank, which is their order in the mission's file. Any may be NULL. */
typedef struct {
    const ReplicaEntity *items[MAX_OBJECTIVES];
} Objectives;

Objectives objectives_gather(const Replica *replica);
/* "2:05" */
void format_clock(char *out, size_t size, double seconds);

/* Those that are on or have just ended, as a panel down the column. */
void objectives_draw_current(const Replica *replica, const Keyboard *keyboard, Ui *ui);
/* All that the player may know of, as a panel at the right of the picture. */
void objectives_draw_all(const Replica *replica, double top, Ui *ui);
/* Where the player should go next. */
void objectives_draw_marker(const MarkerView *view, Ui *ui);
/* The same marker, over a body that may be NULL. */
void objectives_mark_body(const MarkerView *view, const ReplicaEntity *body, Ui *ui);
