/* The shipyard's panel of parts to build with. */
#pragma once

#include "client/shipyard/yard.h"

typedef struct Catalogue Catalogue;

Catalogue *catalogue_create(const Content *content);
/* Destroys `old`, and returns one of this content with the same search and shelf. */
Catalogue *catalogue_renew(Catalogue *old, const Content *content);
void catalogue_destroy(Catalogue *catalogue);
/* Draws in Yard.layout.catalogue, and its card over the view, so call it after what marks the view.
 * A gesture that it takes is cleared from `ui`. Once a part is taken, the view has the focus. */
void catalogue_present(Catalogue *catalogue, Yard *yard, App *app, Ui *ui);
