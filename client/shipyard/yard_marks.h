/* What the editor lays over the ship: outlines, faults, weapon groups, and the pointer's note. */
#pragma once

#include "client/shipyard/cursor.h"

/* Call it before the frame's edits, while the yard is as the scene shows it. */
void yard_marks_draw(const Yard *yard, const Cursor *cursor, Ui *ui);
/* Why the hand is refused, or what the pointer is on. */
void yard_marks_draw_note(const Yard *yard, const Cursor *cursor, Ui *ui);
