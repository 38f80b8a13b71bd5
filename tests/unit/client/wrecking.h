/* Takes parts off a fake entity as the server would. */
#pragma once

#include "rig.h"

#define WRECKING_TEST(test) cmocka_unit_test_teardown(test, wrecking_stop)

/* The index of the design's leftmost part with that id. */
size_t wrecking_part(const Design *design, const char *id);
/* Gives it `parts.condition`, all sound, and returns the list for the test to change. */
double *wrecking_conditions(ReplicaEntity *entity);
/* The hull stays where it is, so the entity's position moves to the new centre of mass. */
void wrecking_break_off(ReplicaEntity *entity, size_t part);
/* rig_stop, and frees the variants. */
int wrecking_stop(void **state);
