/* What every unit test needs: cmocka, and a few things that it lacks. */
#pragma once

#include <setjmp.h>
#include <stdarg.h>
#include <stddef.h>
#include <stdint.h>

#include <cmocka.h>

#include "common/math3d.h"

#define assert_near(actual, expected, tolerance) \
    check_near(actual, expected, tolerance, #actual, __FILE__, __LINE__)
#define assert_vec3_near(actual, expected, tolerance)                                        \
    check_near(vec3_distance(actual, expected), 0, tolerance, "error of " #actual, __FILE__, \
               __LINE__)
#define assert_contains(text, part) check_contains(text, part, __FILE__, __LINE__)

void check_near(double actual, double expected, double tolerance, const char *what,
                const char *file, int line);
void check_contains(const char *text, const char *part, const char *file, int line);

/* How many seeded cases a test runs: DRIFTYARD_TRIALS, or else that many. */
int testing_trials(int usual);
/* The base pack, under `mod` unless that is NULL. If it fails it prints why, and returns NULL. */
struct Content *testing_content(const char *mod);
