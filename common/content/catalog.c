#include "common/content/catalog.h"

#include <string.h>

#include "common/content/rules.h"
#include "common/memory.h"
#include "common/text.h"

static int compare_id(const void *id, const void *item) {
    return strcmp(id, ((const ContentItem *)item)->id);
}

const ContentItem *shelf_find(Shelf shelf, const char *id) {
    return shelf.count ? bsearch(id, shelf.items, shelf.count, sizeof *shelf.items, compare_id)
                       : NULL;
}

const ContentItem *shelf_resolve(Shelf shelf, const Node *name, const char *noun, Error *error) {
    if (name->kind != NODE_SCALAR || node_is_empty(name)) {
        node_fail(name, error, "'%s' must be the id of a %s in a pack", name->key, noun);
        return NULL;
    }
    const ContentItem *item = shelf_find(shelf, name->text);
    if (!item) {
        Suggestion suggestion = {.wrong = name->text};
        for (size_t i = 0; i < shelf.count; i++) {
            suggestion_offer(&suggestion, shelf.items[i].id);
        }
        node_fail(name, error, "unknown %s '%.80s'%s", noun, name->text, suggestion.hint);
    }
    return item;
}

bool catalog_build(Catalog *catalog, Shelf materials, Shelf parts, const Node *rules,
                   Budget *budget, Error *error) {
    *catalog = (Catalog){.material_files = materials,
                         .part_files = parts,
                         .materials = memory_new(materials.count, sizeof *catalog->materials),
                         .parts = memory_new(parts.count, sizeof(Part *))};
    for (size_t i = 0; i < materials.count; i++) {
        if (!material_read(materials.items[i].root, &catalog->materials[i], error)) {
            return false;
        }
    }
    catalog->rules = rules ? memory_new(1, sizeof *catalog->rules) : NULL;
    if (rules && !rules_read(catalog, rules, catalog->rules, error)) {
        return false;
    }
    for (size_t i = 0; i < parts.count; i++) {
        catalog->parts[i] = part_read(catalog, &parts.items[i], budget, error);
        if (!catalog->parts[i]) {
            return false;
        }
    }
    return true;
}

void catalog_destroy(Catalog *catalog) {
    for (size_t i = 0; i < catalog->part_files.count; i++) {
        part_release(catalog->parts[i]);
    }
    free(catalog->rules);
    free(catalog->parts);
    free(catalog->materials);
    *catalog = (Catalog){0};
}
