/* The parts in hand: taking them, aiming them, and putting them down. */
#pragma once

#include "client/shipyard/yard.h"

bool hand_is_full(const Yard *yard);
/* A new part is not shown until it has been aimed, unless it is the ship's first. */
bool hand_is_shown(const Yard *yard);
/* Takes copies of the parts, of which there must be one. */
void hand_take_copies(Yard *yard, const Blueprint *parts);
/* Takes up the selection, with its twins and all that hangs from either, and returns the face that
 * it sat on. There must be a selection. */
FaceHit hand_lift(Yard *yard);
/* Parts that were being moved stay where they were. */
void hand_drop(Yard *yard);

/* Snaps the parts to the face that the ray meets. */
void hand_aim(Yard *yard, Ray ray, bool is_fine);
/* Aims along the same ray again, after a change. */
void hand_refresh(Yard *yard);
/* Holds them in just that pose, from where they were taken. */
void hand_hold_at(Yard *yard, Pose pose);
/* Makes it an edit, if they fit. `verb` names it; NULL for "Place" or "Move". New parts stay in
 * hand, to be placed again. */
bool hand_put_down(Yard *yard, const char *verb);

void hand_spin(Yard *yard, double angle_in_degrees);
/* In the ship's axes. */
void hand_turn(Yard *yard, Mat3 turn);
void hand_flip(Yard *yard);
