/* Custom parts, and the catalog of a ship that has some. Private to this folder. */
#pragma once

#include "common/content/catalog.h"

/* A part, and the file from which a design's text makes it again with no rules: what was claimed,
 * with the true figures under `rated` and any short recipe under `recipe`. */
typedef struct {
    Part *part;
    Node file; /* borrows from the recipe too */
    ARRAY(Node) values;
    Document *shaped, *figures;
} CustomPart;

/* Destroy it even after a failure. */
bool custom_make(CustomPart *custom, const Catalog *catalog, const char *id, const Node *recipe,
                 Budget *budget, Error *error);
void custom_destroy(CustomPart *custom);
/* Such a file, less those two keys. */
Node custom_claims(const Node *file);
/* Gives a part that was read from such a file its figures and its recipe. */
bool custom_restore(const Node *file, Part *part, Error *error);

/* A catalog with a ship's `custom_parts` laid over its parts. */
typedef struct {
    Catalog catalog;
    ARRAY(CustomPart) customs;
    ContentItem *files;
} CustomCatalog;

/* `recipes` may be NULL. Destroy it even after a failure. */
bool custom_catalog_build(CustomCatalog *overlay, const Catalog *base, const Node *recipes,
                          Budget *budget, Error *error);
void custom_catalog_destroy(CustomCatalog *overlay);
