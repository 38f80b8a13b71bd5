/* The limits that both a design and a blueprint are held to. Private to this folder. */
#pragma once

#include "common/content/part.h"

enum { MAX_POINTS = 250000 };
enum { STEPS_A_POINT = 200, STEPS_A_THRUSTER_SQUARED = 200, STEPS_A_BYTE = 70 };

#define MAX_MASS 1e14
#define MAX_RADIUS 10000.0
#define MAX_ACCELERATION 1e4 /* m/s² and rad/s², all thrusters added up */

typedef struct {
    size_t hulls, thrusters, guns, points;
} PartTotals;

void part_totals_add(PartTotals *totals, const Part *part);
