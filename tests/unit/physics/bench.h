/* A physics and the designs to try in it, as the state of a group of tests. */
#pragma once

#include "common/content/content.h"
#include "common/controls.h"
#include "common/random.h"
#include "server/physics/physics.h"

typedef struct {
    Content *content;
    Physics *physics;
} Bench;

int bench_open(void **state);
int bench_close(void **state);
/* At rest and unturned, with a tag of its own. */
Body bench_body(const Bench *bench, const char *design, Vec3 position);
void bench_list(const Bench *bench, const Body *bodies, size_t count);
/* Updates the bodies in place. */
void bench_run(const Bench *bench, Body *bodies, size_t count, int ticks);
