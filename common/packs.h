/* Reads the files of content packs, which are folders or zips, into memory. */
#pragma once

#include <stdint.h>

#include "common/error.h"
#include "common/memory.h"

/* For all packs together. */
enum { PACKS_MAX_FILES = 4096, PACKS_MAX_BYTES = 8 << 20 };
/* Files under models/ have room of their own: for each, and for all together. */
enum { PACKS_MAX_MODEL_BYTES = 32 << 20, PACKS_MAX_MODELS_BYTES = 256 << 20 };

typedef struct {
    char *folder; /* "ships" */
    char *id;     /* a YAML file's name less its ending; any other file's path in the pack */
    /* No other file of a set has it: "ships/dart.yaml", "models/fin.mesh", or for the first file
     * that extends an item, "ships/dart.yaml/1". */
    char *path;
    size_t layer; /* that last number; 0 for a file that extends nothing */
    char *name;   /* as the user would name it: the pack's path, then the file's */
    char *bytes;  /* with a zero after them */
    size_t size;
    size_t pack; /* index of the pack that it came from */
    bool is_yaml;
    uint64_t hash; /* of the bytes, once a Content has the file */
} PackFile;

typedef ARRAY(PackFile) PackFiles;

/* Gives every FOLDER/ID.yaml and every file under shaders/ and models/, sorted by folder and id. A
 * later pack's file replaces an earlier one's. Any thread may call it. Free `files` even after a
 * failure. */
bool packs_read(const char *const *paths, size_t count, PackFiles *files, Error *error);
/* Adds or replaces FOLDER/ID.yaml, or the file at the path `id`, with a copy of the bytes. */
void packs_put(PackFiles *files, const char *folder, const char *id, const char *name,
               const void *bytes, size_t size);
/* The same by a PackFile's `path`, which may come from anywhere: false if no pack could give it.
 * `name` is for errors. */
bool packs_put_path(PackFiles *files, const char *path, const char *name, const void *bytes,
                    size_t size, Error *error);
/* Adds a copy of the file, in its place in the order, or replaces the one with its path. */
void packs_put_copy(PackFiles *files, const PackFile *file);
/* NULL if there is none. */
const PackFile *packs_find(const PackFiles *files, const char *path);
/* Does nothing if there is none. */
void packs_remove(PackFiles *files, const char *path);
/* Drops the files of all other folders than these, which end with NULL. */
void packs_keep_folders(PackFiles *files, const char *const *folders);
void packs_free(PackFiles *files);

/* The length of the name's ".yaml" or ".yml", in either case; 0 if it has neither. */
size_t packs_yaml_ending_length(const char *name);
