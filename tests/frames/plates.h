/* A test of depth. Six columns, from 1 m to 100 km off, each hold two slanting green plates that
 * hide red ones just behind them. In the upper row red is drawn first, and in the lower row last. A
 * red glow is hidden behind each upper plate, and a blue one shows in front of each lower one. */
#pragma once

#include "client/app/services.h"

typedef struct Plates Plates;

Plates *plates_create(Display *display);
/* Accepts NULL. */
void plates_destroy(Plates *plates, Display *display);
const Scene *plates_compose(Plates *plates, Camera camera, uint64_t sky);
