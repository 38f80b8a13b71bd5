/* What the workshop says of the part on its bench. */
#pragma once

#include "client/ui/widgets.h"
#include "common/content/workshop.h"

/* Fills the column with its figures, the nearest stock part's, and a word on the trade-off. */
void workshop_figures_present(Ui *ui, const Content *content, const WorkshopOffer *offer,
                              const PartRecipe *recipe, const Part *part);
/* The kind that a part is most like. */
PartKind workshop_kind_of(const Part *part);
