/* The catalogue's scrolling grid of parts, under the names of their shelves. */
#pragma once

#include "client/shipyard/portraits.h"
#include "client/ui/widgets.h"

typedef struct {
    const Part *part;    /* borrowed */
    const char *heading; /* over the row that it starts; NULL for most */
    int column;
    double top; /* from the top of the grid */
} Tile;

/* All zeros is an empty one. Release with free(grid.tiles.items). */
typedef struct {
    ARRAY(Tile) tiles;
    size_t cursor;
    double scroll;
} PartGrid;

/* What the player is doing with it. Either part may be NULL. */
typedef struct {
    const Part *chosen;
    const Part *regarded; /* under the pointer, or the keys' cursor */
    double regarded_top;  /* on the canvas */
} GridTouch;

/* Keeps the cursor and the scrolling. */
void part_grid_clear(PartGrid *grid);
/* A `heading`, which is borrowed, starts a new row. */
void part_grid_add(PartGrid *grid, const Part *part, const char *heading);
/* One widget, `height` tall. With `shows_cursor` it marks where the keys are, and else the pointer.
 */
GridTouch part_grid_present(PartGrid *grid, Ui *ui, Portraits *portraits, double height,
                            bool shows_cursor);
