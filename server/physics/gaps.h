/* The room between two bodies' hulls: which of them may touch now, and how soon the rest can. */
#pragma once

#include "server/physics/physics.h"

/* Covers what acceleration adds to a step's travel. */
#define THRUST_METRES 0.1

/* Is told of two hulls between which no gap was found. Returns whether to go on. */
typedef bool NoGap(void *context, size_t hull_a, size_t hull_b);

/* How fast any point of one body can move against the other. */
double gaps_relative_speed(const Body *a, const Body *b);
/* Whether any two hulls may come within THRUST_METRES in that time. */
bool gaps_may_close(const Body *a, const Body *b, double seconds);
/* Reports the hulls that may touch now. Returns a time, up to `seconds`, for which no others can if
 * the bodies keep their motion; it is next to 0 if any were reported. */
double gaps_survey(const Body *a, const Body *b, double seconds, NoGap *report, void *context);
