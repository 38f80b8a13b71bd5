#include "common/content/blueprint_file.h"

#include <string.h>

#include "common/content/catalog.h"
#include "common/content/placement.h"

static const char UNSAVED[] = "unnamed.yaml";

static bool read_entry(const Content *content, const Node *entry, Blueprint *blueprint,
                       Error *error) {
    static const char *const keys[] = {"part", "at", "rotate", "mirror", "paint", "group", NULL};
    Placement placement;
    Shelf shelf;
    shelf.items = content_items(content, "parts", &shelf.count);
    if (!node_expect_map(entry, keys, error) || !node_require(entry, "part", error) ||
        !placement_read(entry, &placement, error) ||
        !shelf_resolve(shelf, node_find(entry, "part"), "part", error)) {
        return false;
    }
    PlacedPart placed = part_placed(content_part(content, node_find(entry, "part")->text),
                                    placement.basis, placement.at);
    placed.has_paint = node_find(entry, "paint") != NULL;
    if (!color_read(node_find(entry, "paint"), &placed.paint, error) ||
        !node_integer(node_find(entry, "group"), 1, WEAPON_GROUPS, &placed.group, error)) {
        return false;
    }
    blueprint_add(blueprint, placed);
    return true;
}

static bool read_ship(const Content *content, const Node *root, Blueprint *ship, Error *error) {
    static const char *const keys[] = {"name", "description", "maker", "paint", "parts", NULL};
    const Node *list = node_find(root, "parts");
    bool ok = node_expect_map(root, keys, error) && node_require(root, "parts", error) &&
              node_text(node_find(root, "name"), ship->name, sizeof ship->name, error) &&
              node_text(node_find(root, "description"), ship->description, sizeof ship->description,
                        error) &&
              node_text(node_find(root, "maker"), ship->maker, sizeof ship->maker, error) &&
              color_read(node_find(root, "paint"), &ship->paint, error) &&
              node_expect_list(list, MAX_PARTS, error);
    for (size_t i = 0; ok && i < list->count; i++) {
        ok = read_entry(content, &list->items[i], ship, error);
    }
    return ok;
}

bool blueprint_read(const Content *content, const char *file, const void *bytes, size_t size,
                    Blueprint *blueprint, Error *error) {
    *blueprint = blueprint_empty();
    Document *document = document_parse(file, bytes, size, error);
    bool ok = document && read_ship(content, document_root(document), blueprint, error);
    document_destroy(document);
    if (!ok) {
        blueprint_free(blueprint);
    }
    return ok;
}

const Design *blueprint_build(const Content *content, const Blueprint *blueprint, Error *error) {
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
