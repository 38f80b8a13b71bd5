/* Parts that players make. A recipe is either short (recipe.h) or a whole part file; both get their
 * figures from the rules in the packs, whatever they claim. */
#pragma once

#include "common/content/budget.h"
#include "common/content/recipe.h"

/* The part, with its `recipe`, for the caller to release. NULL on failure. */
const Part *workshop_make_part(const Content *content, const char *id, const Node *recipe,
                               Error *error);
/* The same, for one of a file's many parts, which should share a budget of DESIGN_MAX_STEPS. */
const Part *workshop_make_part_within(const Content *content, const char *id, const Node *recipe,
                                      Budget *budget, Error *error);
/* The same, from a short recipe. */
const Part *workshop_shape_part(const Content *content, const char *id, const PartRecipe *recipe,
                                Error *error);

/* The recipe under which a part travels to someone who lacks it, as one line of YAML for the caller
 * to free. A mod's materials give way to the base pack's. NULL if the part is not custom and not
 * this content's, or is too large to send. */
char *workshop_recipe_of(const Content *content, const Part *part);
/* False unless the part was made from a short recipe that these rules allow. */
bool workshop_short_recipe(const Content *content, const Part *part, PartRecipe *recipe);

enum { WORKSHOP_MAX_MATERIALS = 32 };

typedef struct {
    const char *id, *name;
    double density, strength, price; /* kg/m³, MPa, credits a kg */
} OfferedMaterial;

/* What a short recipe may choose from. Texts are borrowed from the content. */
typedef struct {
    double largest, thinnest_wall; /* metres */
    size_t material_count;
    OfferedMaterial materials[WORKSHOP_MAX_MATERIALS];
} WorkshopOffer;

WorkshopOffer workshop_offer(const Content *content);
