/* The materials and parts that designs are built from. Private to this folder. */
#pragma once

#include "common/content/budget.h"
#include "common/content/content.h"
#include "common/content/material.h"

/* Items sorted by id. */
typedef struct {
    const ContentItem *items;
    size_t count;
} Shelf;

/* NULL if there is none. */
const ContentItem *shelf_find(Shelf shelf, const char *id);
/* The item that a node names. NULL if there is none; the error calls it a `noun`. */
const ContentItem *shelf_resolve(Shelf shelf, const Node *name, const char *noun, Error *error);

/* It borrows the shelves. */
typedef struct {
    Shelf material_files;
    Shelf part_files;
    Material *materials; /* in the order of their files */
    const Part **parts;
} Catalog;

/* Reads every material and part. Destroy the catalog even after a failure. */
bool catalog_build(Catalog *catalog, Shelf materials, Shelf parts, Budget *budget, Error *error);
void catalog_destroy(Catalog *catalog);

/* NULL on failure. */
const Part *part_read(const Catalog *catalog, const ContentItem *file, Budget *budget,
                      Error *error);

/* Reads a part's thrusters, guns and dampener. */
bool equipment_read(const Node *root, Part *part, Error *error);

/* NULL on failure. The work also counts against `budget`, unless that is NULL. */
const Design *design_read(const Catalog *catalog, const ContentItem *file, bool is_ship,
                          Budget *budget, Error *error);
/* Fills in the text and hash of a design that was read from `root`. */
bool design_write_text(Design *design, const Catalog *catalog, const Node *root, Error *error);

/* The first 8 bytes of BLAKE2b, read little-endian. */
uint64_t hash_bytes(const void *bytes, size_t size);
