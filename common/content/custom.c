#include "common/content/custom.h"

#include <string.h>

#include "common/content/rating.h"
#include "common/content/shaping.h"
#include "common/text.h"

enum { STEPS_A_SHAPED_PART = 500000 };

static void add_value(CustomPart *custom, const char *key, const Node *node) {
    if (node) {
        Node value = *node;
        value.key = key;
        ARRAY_PUSH(custom->values, value);
        custom->file.items = custom->values.items;
        custom->file.count = custom->values.count;
    }
}

static void add_values(CustomPart *custom, const Node *map) {
    for (size_t i = 0; i < map->count; i++) {
        add_value(custom, map->items[i].key, &map->items[i]);
    }
}

/* Takes over the text. */
static Document *parse_own(const Node *source, char *text, Error *error) {
    Document *document = text ? document_parse(source->file, text, strlen(text), error) : NULL;
    free(text);
    return document;
}

static bool shape(CustomPart *custom, const Catalog *catalog, const Node *map, Budget *budget,
                  Error *error) {
    static const char *const labels[] = {"name", "description", "maker"};
    PartRecipe recipe;
    if (!part_recipe_read(catalog, map, &recipe, error) ||
        !budget_spend(budget, STEPS_A_SHAPED_PART, map, error)) {
        return false;
    }
    custom->shaped = parse_own(map, shaping_write(catalog->rules, &recipe, map, error), error);
    if (!custom->shaped) {
        return false;
    }
    for (size_t i = 0; i < COUNT_OF(labels); i++) {
        add_value(custom, labels[i], node_find(map, labels[i]));
    }
    add_values(custom, document_root(custom->shaped));
    return true;
}

static bool keep_recipe(const Node *recipe, Part *part, Error *error) {
    size_t size = 0;
    part->recipe = node_write(recipe, DESIGN_MAX_TEXT_SIZE, &size);
    return part->recipe || node_fail(recipe, error, "the part is larger than the limit of %d KiB",
                                     DESIGN_MAX_TEXT_SIZE / 1024);
}

static bool rate(CustomPart *custom, const Catalog *catalog, const char *id, const Node *recipe,
                 Budget *budget, Error *error) {
    Solids solids = {0};
    Part *part =
        part_read_claims(catalog, &(ContentItem){id, &custom->file}, &solids, budget, error);
    custom->part = part;
    bool ok = part && rating_apply(catalog->rules, part, &solids, &custom->file, budget, error) &&
              keep_recipe(recipe, part, error);
    solids_free(&solids);
    custom->figures = ok ? parse_own(recipe, rating_write(part), error) : NULL;
    /* Reading them back here means that no part is made which a client would refuse. */
    return custom->figures && rating_read(document_root(custom->figures), part, error);
}

bool custom_make(CustomPart *custom, const Catalog *catalog, const char *id, const Node *recipe,
                 Budget *budget, Error *error) {
    *custom = (CustomPart){
        .file = {.kind = NODE_MAP, .file = recipe->file, .line = recipe->line, .text = ""}};
    size_t length = strlen(id);
    if (length == 0 || length >= CONTENT_ID_SIZE || !text_is_printable(id, length)) {
        return node_fail(recipe, error, "a part's id must be printable UTF-8 of 1 to %d bytes",
                         CONTENT_ID_SIZE - 1);
    }
    size_t spent_before = budget->spent;
    bool is_whole_file = node_find(recipe, "solids") != NULL;
    if (is_whole_file) {
        add_values(custom, recipe);
    } else if (!shape(custom, catalog, recipe, budget, error)) {
        return false;
    }
    if (!rate(custom, catalog, id, recipe, budget, error)) {
        return false;
    }
    add_value(custom, "rated", document_root(custom->figures));
    add_value(custom, "recipe", is_whole_file ? NULL : recipe);
    part_set_burden(custom->part,
                    (PartBurden){design_text_room(&custom->file), budget->spent - spent_before});
    return true;
}

void custom_destroy(CustomPart *custom) {
    part_release(custom->part);
    free(custom->values.items);
    document_destroy(custom->shaped);
    document_destroy(custom->figures);
}

Node custom_claims(const Node *file) {
    Node claims = *file;
    const Node *rated = node_find(file, "rated");
    claims.count = rated ? (size_t)(rated - file->items) : file->count;
    return claims;
}

bool custom_restore(const Node *file, Part *part, Error *error) {
    const Node *recipe = node_find(file, "recipe");
    Node claims = custom_claims(file);
    return rating_read(node_find(file, "rated"), part, error) &&
           keep_recipe(recipe ? recipe : &claims, part, error);
}

static int compare_customs(const void *a, const void *b) {
    return strcmp(((const CustomPart *)a)->part->id, ((const CustomPart *)b)->part->id);
}

/* Both are sorted by id. A custom part takes the place of a pack's with the same id. */
static void merge(CustomCatalog *overlay, const Catalog *base) {
    Shelf shelf = base->part_files;
    const Part **parts = memory_new(shelf.count + overlay->customs.count, sizeof(Part *));
    overlay->files = memory_new(shelf.count + overlay->customs.count, sizeof *overlay->files);
    size_t count = 0;
    for (size_t own = 0, packed = 0; own < overlay->customs.count || packed < shelf.count;) {
        int order = own == overlay->customs.count ? 1 : -1;
        if (order < 0 && packed < shelf.count) {
            order = strcmp(overlay->customs.items[own].part->id, shelf.items[packed].id);
        }
        if (order > 0) {
            parts[count] = base->parts[packed];
            overlay->files[count++] = shelf.items[packed];
        } else {
            const CustomPart *custom = &overlay->customs.items[own++];
            parts[count] = custom->part;
            overlay->files[count++] = (ContentItem){custom->part->id, &custom->file};
        }
        packed += order >= 0;
    }
    overlay->catalog.parts = parts;
    overlay->catalog.part_files = (Shelf){overlay->files, count};
}

bool custom_catalog_build(CustomCatalog *overlay, const Catalog *base, const Node *recipes,
                          Budget *budget, Error *error) {
    *overlay = (CustomCatalog){.catalog = *base};
    if (!node_expect_map(recipes, NULL, error)) {
        return false;
    }
    if (node_count(recipes) == 0) {
        return true;
    }
    if (!base->rules) {
        return node_fail(recipes, error, "a design's text may not have 'custom_parts'");
    }
    for (const Node *entry = recipes->items; entry < recipes->items + recipes->count; entry++) {
        CustomPart custom;
        bool ok = custom_make(&custom, base, entry->key, entry, budget, error);
        ARRAY_PUSH(overlay->customs, custom);
        if (!ok) {
            return false;
        }
    }
    ARRAY_SORT(overlay->customs, compare_customs);
    merge(overlay, base);
    return true;
}

void custom_catalog_destroy(CustomCatalog *overlay) {
    for (size_t i = 0; i < overlay->customs.count; i++) {
        custom_destroy(&overlay->customs.items[i]);
    }
    if (overlay->files) {
        free(overlay->catalog.parts);
    }
    free(overlay->files);
    free(overlay->customs.items);
}
