/* The base pack with any mods laid over it, read once into an immutable, counted set. */
#pragma once

#include "common/content/design.h"
#include "common/document.h"
#include "common/error.h"
#include "common/options.h"
#include "common/packs.h"

typedef struct Content Content;

/* Loads and checks the base pack, then each mod (a folder or a zip) over it. `mods` may be NULL.
 * NULL on failure. Any thread may call it. */
Content *content_load(const Words *mods, Error *error);
/* The same for files that are in memory, in the order of packs_read. It takes them over. */
Content *content_of_files(PackFiles files, Error *error);
/* Another set: this one less the files at the `removed` paths, and with copies of those in
 * `changed`, which may be NULL. It is checked as a whole; NULL on failure. Any thread may call it.
 */
Content *content_with(const Content *content, const PackFiles *changed, const char *const *removed,
                      size_t removed_count, Error *error);
Content *content_retain(Content *content);
/* Accepts NULL. */
void content_release(Content *content);

/* Equal for two sets exactly when their files are. */
uint64_t content_hash(const Content *content);

/* Everything below is borrowed from the content. */

/* Each with its path, hash and pack. Their paths and bytes alone make the same set again. */
const PackFiles *content_files(const Content *content);
/* As content_hash, for the files of one folder; and of one item in it, unless `id` is NULL. */
uint64_t content_hash_of(const Content *content, const char *folder, const char *id);

/* A YAML file of a pack, with what later files add to it. */
typedef struct {
    const char *id; /* the file's name, less ".yaml" */
    const Node *root;
} ContentItem;

/* The items of one folder, such as "scenarios", sorted by id. */
const ContentItem *content_items(const Content *content, const char *folder, size_t *count);
/* NULL if there is none; then `error`, unless NULL, says so and suggests the nearest. */
const Node *content_item(const Content *content, const char *folder, const char *id, Error *error);
/* Whether a scenario is kept in a data folder. A wrong value is reported when it is loaded. */
bool scenario_is_saved(const Content *content, const char *scenario);
/* A file under shaders/, by its path in the pack, with a zero after it. NULL if there is none. */
const char *content_file(const Content *content, const char *path);
/* One under shaders/ or models/, with its size and hash. NULL if there is none. */
const PackFile *content_raw_file(const Content *content, const char *path);

/* NULL if there is none. */
const Part *content_part(const Content *content, const char *id);
/* A design from ships/ or structures/. NULL if there is none; `error` as above. */
const Design *content_design(const Content *content, const char *id, Error *error);

/* The caller releases the designs that these return. NULL on failure. */

/* A ship file's bytes, built from the content's parts alone. `file` names it in errors. */
const Design *design_parse_ship(const Content *content, const char *file, const void *bytes,
                                size_t size, Error *error);
/* A ship as a command line names it: a file's path, or else an id. */
const Design *design_open_ship(const Content *content, const char *id_or_file, Error *error);
/* The reverse of Design.text. Safe on any bytes. */
const Design *design_from_text(const char *text, size_t size, Error *error);

/* Whether a command line's ship is a file: it has a slash, or ends in .yaml or .yml. */
bool design_names_file(const char *id_or_file);
