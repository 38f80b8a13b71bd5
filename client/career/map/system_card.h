/* What the Map page says of the chosen star, and the ways to go there. */
#pragma once

#include "client/career/map/starmap.h"

typedef struct {
    size_t station; /* among the star's, to dock at */
    size_t way;     /* 1 for the safest */
    int buttons;    /* the widget that sets the course */
} CardChoices;

/* It fills ui->column down to `foot`, and sets the map's plan. */
void system_card_present(CardChoices *choices, Starmap *map, Folio *folio, Ui *ui, double foot);
