#include "common/content/workshop.h"

#include <string.h>

#include "common/content/custom.h"
#include "common/content/shaping.h"

const Part *workshop_make_part_within(const Content *content, const char *id, const Node *recipe,
                                      Budget *budget, Error *error) {
    CustomPart custom;
    bool ok = custom_make(&custom, content_catalog(content), id, recipe, budget, error);
    const Part *part = ok ? part_retain(custom.part) : NULL;
    custom_destroy(&custom);
    return part;
}

const Part *workshop_make_part(const Content *content, const char *id, const Node *recipe,
                               Error *error) {
    Budget budget = {.limit = DESIGN_MAX_STEPS};
    return workshop_make_part_within(content, id, recipe, &budget, error);
}

const Part *workshop_shape_part(const Content *content, const char *id, const PartRecipe *recipe,
                                Error *error) {
    char *text = part_recipe_write(recipe);
    Document *document = document_parse("recipe", text, strlen(text), error);
    const Part *part =
        document ? workshop_make_part(content, id, document_root(document), error) : NULL;
    document_destroy(document);
    free(text);
    return part;
}

bool workshop_short_recipe(const Content *content, const Part *part, PartRecipe *recipe) {
    Error error;
    Document *document =
        part->recipe ? document_parse("recipe", part->recipe, strlen(part->recipe), &error) : NULL;
    bool ok = document &&
              part_recipe_read(content_catalog(content), document_root(document), recipe, &error);
    document_destroy(document);
    return ok;
}

WorkshopOffer workshop_offer(const Content *content) {
    const Catalog *catalog = content_catalog(content);
    WorkshopOffer offer = {.largest = catalog->rules->largest,
                           .thinnest_wall = catalog->rules->thinnest_wall};
    for (size_t i = 0; i < catalog->material_files.count; i++) {
        const Material *material = &catalog->materials[i];
        const ContentItem *file = &catalog->material_files.items[i];
        const Node *name = node_find(file->root, "name");
        if (material->offered && offer.material_count < WORKSHOP_MAX_MATERIALS) {
            offer.materials[offer.material_count++] =
                (OfferedMaterial){file->id, name ? name->text : file->id, material->density,
                                  material->strength, material->price};
        }
    }
    return offer;
}
