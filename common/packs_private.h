/* What the files that read packs share. */
#pragma once

#include "common/packs.h"

/* ---- The list of files ---- */

/* Whether a path in a pack is that of a file that is read, and is no YAML. */
bool pack_path_is_raw(const char *path);
/* By item, and then by pack. False if one pack has two files for an item. */
bool pack_files_sort(PackFiles *files, Error *error);
/* Drops those of the sorted files that are replaced, and gives the rest their layers and paths. */
void pack_files_stack(PackFiles *files);

/* ---- Zips ---- */

typedef struct {
    size_t entry_count; /* as the zip itself says */
    ARRAY(uint32_t) checksums;
} ZipDirectory;

/* Empty if the file is no zip. The caller frees the checksums. */
ZipDirectory zip_directory_read(const char *path);
/* Whether these cannot be the bytes that were zipped. An empty directory denies nothing. */
bool zip_directory_denies(const ZipDirectory *zip, const void *bytes, size_t size);

/* ---- PhysicsFS ---- */

enum { PACK_MAX_ENTRIES = 20000 };

/* It has one mount table a process, which the client and its embedded server share. So only one
 * thread at a time is between these two, and nothing else may call it. */
bool pack_mounts_begin(Error *error);
void pack_mounts_end(void);
/* A folder or a zip, at the root. `zip` starts empty; free its checksums either way. */
bool pack_mount(const char *path, ZipDirectory *zip, Error *error);
/* Why the last call of PhysicsFS failed. */
const char *pack_last_problem(void);

/* ---- The layout of the pack that is mounted ---- */

typedef ARRAY(char *) PackNames;

/* For the caller to free. */
char *pack_join_path(const char *folder, const char *name);
/* Sorted, and without litter. It stops soon after PACK_MAX_ENTRIES. Free them either way. */
bool pack_list_folder(const char *folder, PackNames *names);
void pack_names_free(PackNames *names);
/* The name as the game spells it, or NULL if it is none that the base pack has. */
const char *pack_usual_folder(const char *name);
void pack_warn_if_misspelt(const char *pack, const char *folder);
bool pack_name_is_manifest(const char *name);

typedef enum { LAYOUT_PACK, LAYOUT_OTHER, LAYOUT_SEVERAL } PackLayout;

/* Gives the folder that the pack's own folders are in, or else "", for the caller to free. */
PackLayout pack_find_root(char **root);
