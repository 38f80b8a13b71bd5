/* The names by which the server's text asks for a player's own keys: "Hold <forward> to go". */
#pragma once

#include <stddef.h>

enum { DIRECTION_COUNT = 12, CONTROL_NAME_SIZE = 64 };

/* Each axis of the controls, one way and then the other. */
#define DIRECTION_NAMES                                                                     \
    "left", "right", "up", "down", "forward", "back", "pitch-up", "pitch-down", "yaw-left", \
        "yaw-right", "roll-left", "roll-right"

/* Its place among DIRECTION_NAMES, or -1. */
int direction_named(const char *name);

/* The length of the "<NAME>" that the text starts with, whose name it copies; 0 if there is none.
 */
size_t control_mention(const char *text, char name[CONTROL_NAME_SIZE]);
