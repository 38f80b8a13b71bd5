/* The selected parts, and the edits that act on them and on their twins. An edit that is refused
 * says why, through yard_say. */
#pragma once

#include "client/shipyard/yard.h"

size_t selection_count(const Yard *yard);
void selection_clear(Yard *yard);
void selection_take_all(Yard *yard);
/* Marks the selected parts and, with symmetry on, their twins. */
void selection_with_twins(const Yard *yard, bool marked[MAX_PARTS]);
/* For the caller to free. */
Blueprint selection_copy(const Yard *yard);

/* Each of these needs a selection. */
void selection_delete(Yard *yard);
/* Along the face that it sits on, if it cannot go straight. */
void selection_nudge(Yard *yard, Vec3 step);
/* If there is no room where it is, these two leave the selection turned in hand. */
void selection_spin(Yard *yard, double angle_in_degrees);
void selection_turn(Yard *yard, Mat3 turn);
void selection_set_group(Yard *yard, int group);

/* With no selection it paints the ship. NULL gives the parts the ship's colour again. If it
 * `continues` the last edit, they are one step. */
void selection_paint(Yard *yard, const Vec3 *paint, bool continues);

/* "Move Wing", or "Move 3 parts". */
void edit_name(char what[STEP_NAME_SIZE], const char *verb, const Part *first, size_t count);
