/* The bar along the top of the shipyard: the ship's name, saving and opening, and flying it. */
#pragma once

#include "client/screens/flown_ship.h"
#include "client/shipyard/yard.h"

typedef struct FilesBar FilesBar;

/* Also puts the first ship in the yard: `docked`, unless that is NULL. It borrows all three. */
FilesBar *files_bar_create(App *app, Yard *yard, FlownShip *docked);
/* Before the yard is freed. */
void files_bar_destroy(FilesBar *bar);

void files_bar_present(FilesBar *bar, Ui *ui);
/* Last in a frame. Gives Yard.next, or a question first if leaving would lose work. */
Transition files_bar_next(FilesBar *bar);
