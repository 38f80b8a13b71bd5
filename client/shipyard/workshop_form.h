/* The rows with which the workshop's screen edits a recipe. */
#pragma once

#include "client/ui/widgets.h"
#include "common/content/workshop.h"

/* A sensible first part of that kind, with no name. */
PartRecipe workshop_first_recipe(const WorkshopOffer *offer, PartKind kind);
/* The same, as large as the part is. */
PartRecipe workshop_recipe_like(const WorkshopOffer *offer, const Part *part);
/* What an unnamed part of that kind is called. */
const char *workshop_usual_name(PartKind kind);
/* Kind, shape, sizes, material and wall. True if any of them changes. */
bool workshop_form_present(Ui *ui, const WorkshopOffer *offer, PartRecipe *recipe);
