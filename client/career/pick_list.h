/* A list at the left of a page, whose current row is shown at the right. Unlike a menu's, it does
 * not follow the pointer, which must cross it to get there. */
#pragma once

#include "client/career/page.h"

typedef struct {
    size_t current;
    double first; /* row in view */
} PickList;

typedef struct {
    char name[CANVAS_TEXT_SIZE];
    char note[CANVAS_TEXT_SIZE]; /* under the name */
    char figure[32];             /* at the right */
    Color figure_color;
} PickRow;

typedef void (*PickDescriber)(const Folio *folio, const void *context, size_t index, PickRow *row);

/* `current` ends below `count`, unless that is 0. Right or Enter moves the focus on. */
void pick_list(PickList *list, const Folio *folio, Ui *ui, Box box, size_t count,
               PickDescriber describe, const void *context);
