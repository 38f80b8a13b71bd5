/* A replay's controls: the keys that work its clock, and the bar at the foot of the picture. */
#pragma once

#include "client/app/app.h"

#define TIMELINE_HEIGHT 80.0

/* All zeros is a fresh one. */
typedef struct {
    bool is_dragged;
    bool was_playing;              /* when the drag began */
    char clicked[CONTROL_ID_SIZE]; /* the control, in the last frame; may be "" */
    const char *warning;           /* as it last showed */
    double warned_at;
} Timeline;

/* Before anything else reads the frame's input, since a click on the bar counts as a key. */
void timeline_take_input(Timeline *timeline, App *app);
/* Needs a link that plays a replay. */
void timeline_present(Timeline *timeline, App *app, Ui *ui);
