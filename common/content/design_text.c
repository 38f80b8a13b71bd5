/* A design with all that it is made of, as one document:
 *
 *     {format: 1, id: dart, ship: true, materials: {ID: FILE}, parts: {ID: FILE}, design: FILE}
 *
 * Numbers keep the spelling that their files gave them, so reading it again repeats the same sums.
 */
#include <stdio.h>
#include <string.h>

#include "common/content/catalog.h"
#include "common/memory.h"
#include "common/text.h"

static const char FORMAT[] = "1";

typedef ARRAY(Node) Nodes;

/* Marks the shelf's items that any `key` under `node` names. */
static void mark_named(const Node *node, const char *key, Shelf shelf, bool *used) {
    const Node *name = node_find(node, key);
    const ContentItem *item = name ? shelf_find(shelf, name->text) : NULL;
    if (item) {
        used[item - shelf.items] = true;
    }
    for (size_t i = 0; i < node->count; i++) {
        mark_named(&node->items[i], key, shelf, used);
    }
}

/* The files that `user` names, each under its id. */
static Nodes files_named(const Node *user, const char *key, Shelf shelf) {
    bool *used = memory_new(shelf.count, sizeof *used);
    mark_named(user, key, shelf, used);
    Nodes files = {0};
    for (size_t i = 0; i < shelf.count; i++) {
        if (used[i]) {
            Node file = *shelf.items[i].root;
            file.key = shelf.items[i].id;
            ARRAY_PUSH(files, file);
        }
    }
    free(used);
    return files;
}

static Node map_of(const char *key, const Node *values, size_t count) {
    return (Node){.kind = NODE_MAP, .key = key, .text = "", .items = values, .count = count};
}

static Nodes values_but(const Node *map, const char *key) {
    Nodes values = {0};
    for (size_t i = 0; i < map->count; i++) {
        if (!text_equal(map->items[i].key, key)) {
            ARRAY_PUSH(values, map->items[i]);
        }
    }
    return values;
}

/* A part's file with a `price` as its last value. */
typedef struct {
    Nodes values;
    char digits[32];
} PricedFile;

/* The text has no rules to work prices out by, so each part says its own. */
static PricedFile *add_prices(Nodes parts, const Catalog *catalog) {
    PricedFile *priced = memory_new(parts.count, sizeof *priced);
    for (size_t i = 0; catalog->rules && i < parts.count; i++) {
        Node *file = &parts.items[i];
        const ContentItem *item = shelf_find(catalog->part_files, file->key);
        const Part *part = catalog->parts[item - catalog->part_files.items];
        if (!part->recipe && !node_find(file, "price")) {
            snprintf(priced[i].digits, sizeof priced[i].digits, "%.17g", part->price);
            priced[i].values = values_but(file, "price");
            ARRAY_PUSH(priced[i].values, (Node){.key = "price", .text = priced[i].digits});
            *file = map_of(file->key, priced[i].values.items, priced[i].values.count);
        }
    }
    return priced;
}

size_t design_text_room(const Node *node) {
    size_t size = 0;
    char *text = node_write(node, DESIGN_MAX_TEXT_SIZE, &size);
    size_t room = text ? size : DESIGN_MAX_TEXT_SIZE;
    free(text);
    return room;
}

bool design_write_text(Design *design, const Catalog *catalog, const Node *root, Error *error) {
    Nodes own_values = values_but(root, "custom_parts");
    Node own_file = map_of("design", own_values.items, own_values.count);
    Nodes parts = files_named(&own_file, "part", catalog->part_files);
    PricedFile *priced = add_prices(parts, catalog);
    Node part_map = map_of("parts", parts.items, parts.count);
    Nodes materials = files_named(&part_map, "material", catalog->material_files);
    const Node values[] = {
        {.key = "format", .text = FORMAT},
        {.key = "id", .text = design->id},
        {.key = "ship", .text = design->is_ship ? "true" : "false"},
        map_of("materials", materials.items, materials.count),
        part_map,
        own_file,
    };
    Node whole = map_of(NULL, values, COUNT_OF(values));
    design->text = node_write(&whole, DESIGN_MAX_TEXT_SIZE, &design->text_size);
    for (size_t i = 0; i < parts.count; i++) {
        free(priced[i].values.items);
    }
    free(priced);
    free(own_values.items);
    free(parts.items);
    free(materials.items);
    if (!design->text) {
        return node_fail(root, error,
                         "the design with its parts is larger than the limit of %d KiB",
                         DESIGN_MAX_TEXT_SIZE / 1024);
    }
    design->hash = hash_bytes(design->text, design->text_size);
    return true;
}

static int compare_items(const void *a, const void *b) {
    return strcmp(((const ContentItem *)a)->id, ((const ContentItem *)b)->id);
}

/* The caller frees the items. */
static ContentItem *items_of(const Node *map) {
    ContentItem *items = memory_new(map->count, sizeof *items);
    for (size_t i = 0; i < map->count; i++) {
        items[i] = (ContentItem){map->items[i].key, &map->items[i]};
    }
    qsort(items, map->count, sizeof *items, compare_items);
    return items;
}

static const Design *build_from(const Node *root, const char *id, bool is_ship, Error *error) {
    const Node *material_map = node_find(root, "materials");
    const Node *part_map = node_find(root, "parts");
    if (!node_expect_map(material_map, NULL, error) || !node_expect_map(part_map, NULL, error)) {
        return NULL;
    }
    ContentItem *materials = items_of(material_map);
    ContentItem *parts = items_of(part_map);
    Budget budget = {.limit = CONTENT_MAX_STEPS};
    Catalog catalog;
    const Design *design = NULL;
    if (catalog_build(&catalog, (Shelf){materials, material_map->count},
                      (Shelf){parts, part_map->count}, NULL, &budget, error)) {
        ContentItem file = {id, node_find(root, "design")};
        design = design_read(&catalog, &file, is_ship, NULL, error);
    }
    catalog_destroy(&catalog);
    free(materials);
    free(parts);
    return design;
}

static const Design *read_text(const Node *root, Error *error) {
    static const char *const keys[] = {"format", "id",     "ship", "materials",
                                       "parts",  "design", NULL};
    const Node *format = node_find(root, "format");
    if (format && !text_equal(format->text, FORMAT)) {
        node_fail(format, error, "the design is in format '%.20s'; this version reads format %s",
                  format->text, FORMAT);
        return NULL;
    }
    bool ok = node_expect_map(root, keys, error);
    for (size_t i = 0; ok && keys[i]; i++) {
        ok = node_require(root, keys[i], error);
    }
    char id[CONTENT_ID_SIZE] = "";
    bool is_ship = true;
    ok = ok && node_text(node_find(root, "id"), id, sizeof id, error) &&
         node_bool(node_find(root, "ship"), &is_ship, error);
    return ok ? build_from(root, id, is_ship, error) : NULL;
}

const Design *design_from_text(const char *text, size_t size, Error *error) {
    Document *document = document_parse("design", text, size, error);
    if (!document) {
        return NULL;
    }
    document_allow_unknown_keys(document);
    const Design *design = read_text(document_root(document), error);
    document_destroy(document);
    return design;
}
