#include "common/content/blueprint_file.h"

#include <string.h>

#include "common/content/carried.h"
#include "common/content/custom.h"

static const char UNSAVED[] = "unnamed.yaml";

static bool read_parts(const Content *content, const Node *root, Blueprint *ship, Error *error) {
    const Node *list = node_find(root, "parts");
    Budget budget = {.limit = DESIGN_MAX_STEPS};
    CustomCatalog overlay;
    bool ok = custom_catalog_build(&overlay, content_catalog(content),
                                   node_find(root, "custom_parts"), &budget, error) &&
              node_expect_list(list, MAX_PARTS, error);
    for (size_t i = 0; ok && i < list->count; i++) {
        PlacedPart placed;
        ok = design_read_entry(&overlay.catalog, &list->items[i], &placed, error);
        if (ok) {
            ARRAY_PUSH(ship->parts, placed);
        }
    }
    custom_catalog_destroy(&overlay);
    return ok;
}

static bool read_ship(const Content *content, const Node *root, Blueprint *ship, Error *error) {
    static const char *const keys[] = {"name",  "description",  "maker", "paint",
                                       "parts", "custom_parts", NULL};
    return node_expect_map(root, keys, error) && node_require(root, "parts", error) &&
           node_text(node_find(root, "name"), ship->name, sizeof ship->name, error) &&
           node_text(node_find(root, "description"), ship->description, sizeof ship->description,
                     error) &&
           node_text(node_find(root, "maker"), ship->maker, sizeof ship->maker, error) &&
           color_read(node_find(root, "paint"), &ship->paint, error) &&
           read_parts(content, root, ship, error);
}

bool blueprint_read(const Content *content, const char *file, const void *bytes, size_t size,
                    Blueprint *blueprint, Error *error) {
    *blueprint = blueprint_empty();
    Document *document = document_parse(file, bytes, size, error);
    Node *root = document ? carried_drop_known(content, document_root(document)) : NULL;
    bool ok = root && read_ship(content, root, blueprint, error);
    free(root);
    document_destroy(document);
    if (!ok) {
        blueprint_free(blueprint);
    }
    return ok;
}

static bool has_cockpit(const Blueprint *blueprint) {
    for (size_t i = 0; i < blueprint->parts.count; i++) {
        if (blueprint->parts.items[i].part->cockpit) {
            return true;
        }
    }
    return false;
}

const Design *blueprint_build(const Content *content, const Blueprint *blueprint, Error *error) {
    if (!has_cockpit(blueprint)) {
        error_set(error, "the ship has no cockpit");
        return NULL;
    }
    size_t size = 0;
    char *text = blueprint_write(blueprint, &size);
    const Design *design = design_parse_ship(content, UNSAVED, text, size, error);
    free(text);
    if (!design && strncmp(error->message, UNSAVED, strlen(UNSAVED)) == 0) {
        const char *place = error->message + strlen(UNSAVED);
        error_set(error, "%s", place + strspn(place, ":0123456789") + 1);
    }
    return design;
}
