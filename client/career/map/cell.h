/* Convex shapes that are cut down by straight lines: a star's territory, and what shows of it. */
#pragma once

#include "client/ui/canvas.h"

enum { MOST_CELL_CORNERS = 40, OPEN_SPACE = -1, OUT_OF_VIEW = -2 };

typedef struct {
    size_t count;
    Point corners[MOST_CELL_CORNERS];
    int beyond[MOST_CELL_CORNERS]; /* the edge from each corner to the next: a star, or as above */
} Cell;

Cell cell_round(Point center, double radius);
/* Keeps what is nearer to `own` than to `other`. */
void cell_share(Cell *cell, Point own, Point other, int beyond);
void cell_clip(Cell *cell, Box view);
/* False if none of the line is left. */
bool line_clip(Point *from, Point *to, Box view);

static inline Point point_between(Point from, Point to, double share) {
    return (Point){from.x + (to.x - from.x) * share, from.y + (to.y - from.y) * share};
}
