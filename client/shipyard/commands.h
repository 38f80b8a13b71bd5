/* What the editor's keys and buttons do. */
#pragma once

#include "client/shipyard/yard.h"

typedef enum {
    COMMAND_UNDO,
    COMMAND_REDO,
    COMMAND_MOVE,
    COMMAND_DUPLICATE,
    COMMAND_SPIN,
    COMMAND_FLIP,
    COMMAND_DELETE,
    COMMAND_SYMMETRY,
    COMMAND_PAINT,
    COMMAND_NEXT_GROUP,
    COMMAND_HELP,
    COMMAND_PITCH,
    COMMAND_YAW,
    COMMAND_ROLL,
    COMMAND_COPY,
    COMMAND_CUT,
    COMMAND_PASTE,
    COMMAND_SELECT_ALL,
    COMMAND_CENTER,
    COMMAND_COUNT
} YardCommand;

bool command_can_run(const Yard *yard, YardCommand command);
/* If it cannot, it says what is lacking. `shift` makes a turn a fine one. */
void command_run(Yard *yard, YardCommand command, bool shift);
/* Runs the command that has this key, if one does. */
void command_take_stroke(Yard *yard, Keystroke stroke);
