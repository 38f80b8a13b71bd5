/* Draws the packs' readouts. */
#pragma once

#include "client/input/bindings.h"
#include "client/ui/template.h"
#include "client/ui/widgets.h"
#include "common/presentation/readouts.h"

bool condition_holds(const Condition *condition, const Subjects *subjects);

typedef struct {
    const Readouts *readouts;
    const Replica *replica;
    const Bindings *bindings;
    Input *input;
} ReadoutView;

/* The heights at which there is room again: above the corners' panels, and below the centre's. */
typedef struct {
    double left, right, center;
} ReadoutEdges;

/* All the lines but those of PLACE_RESULT. */
ReadoutEdges readouts_draw_hud(const ReadoutView *view, Ui *ui);
/* Those of PLACE_RESULT, down the column. */
void readouts_draw_result(const Readouts *readouts, const Replica *replica, Ui *ui);
