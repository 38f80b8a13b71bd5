/* Counts draw calls by standing between the renderer and OpenGL. */
#pragma once

#include <stdbool.h>
#include <stddef.h>

typedef struct {
    size_t draws, triangles;
} Calls;

/* Once a context is open. */
void calls_watch(void);
/* Since it was last asked. */
Calls calls_take(void);
/* While muted, nothing is drawn, cleared or resolved. Without a GPU the driver would do some of
 * that on our own thread. */
void calls_mute(bool is_muted);
