/* The materials and parts that designs are built from. Private to this folder. */
#pragma once

#include "common/content/budget.h"
#include "common/content/content.h"
#include "common/content/solid.h"

/* Items sorted by id. */
typedef struct {
    const ContentItem *items;
    size_t count;
} Shelf;

/* NULL if there is none. */
const ContentItem *shelf_find(Shelf shelf, const char *id);
/* The item that a node names. NULL if there is none; the error calls it a `noun`. */
const ContentItem *shelf_resolve(Shelf shelf, const Node *name, const char *noun, Error *error);

typedef struct Rules Rules;

/* It borrows the shelves. */
typedef struct {
    Shelf material_files;
    Shelf part_files;
    Material *materials; /* in the order of their files */
    const Part **parts;
    Rules *rules; /* NULL for a design's text, which carries what they decided */
} Catalog;

/* Reads every material and part, and the rules unless they are NULL. Destroy the catalog even after
 * a failure. */
bool catalog_build(Catalog *catalog, Shelf materials, Shelf parts, const Node *rules,
                   Budget *budget, Error *error);
void catalog_destroy(Catalog *catalog);

/* NULL on failure. */
const Part *part_read(const Catalog *catalog, const ContentItem *file, Budget *budget,
                      Error *error);

/* The part as its file has it, with no price unless it names one. Its solids are added to `solids`,
 * which the caller frees even after a failure. */
Part *part_read_claims(const Catalog *catalog, const ContentItem *file, Solids *solids,
                       Budget *budget, Error *error);

/* What the first use of a part takes from a design's limits. */
typedef struct {
    size_t text_size;
    size_t steps; /* of making it, which only a custom part needs */
} PartBurden;

PartBurden part_burden(const Part *part);
void part_set_burden(Part *part, PartBurden burden);
/* The bytes that the node would take in a design's text; all of them, if it could not fit. */
size_t design_text_room(const Node *node);

/* Reads a part's thrusters, guns and dampener. */
bool equipment_read(const Node *root, Part *part, Error *error);

/* One entry of a design's `parts`. On success it has retained the part. */
bool design_read_entry(const Catalog *catalog, const Node *entry, PlacedPart *placed, Error *error);
/* NULL on failure. The work also counts against `budget`, unless that is NULL. */
const Design *design_read(const Catalog *catalog, const ContentItem *file, bool is_ship,
                          Budget *budget, Error *error);
/* Fills in the text and hash of a design that was read from `root`. */
bool design_write_text(Design *design, const Catalog *catalog, const Node *root, Error *error);

const Catalog *content_catalog(const Content *content);
/* Whether the file is the base pack's own, with no mod laid over it. */
bool content_is_base_item(const Content *content, const ContentItem *item);

/* The first 8 bytes of BLAKE2b, read little-endian. */
uint64_t hash_bytes(const void *bytes, size_t size);
