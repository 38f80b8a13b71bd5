/* Packs as wholes, for those who choose among them or report on them. */
#pragma once

#include "common/options.h"
#include "common/pack_manifest.h"
#include "common/packs.h"

/* The pack of a mods folder in which scenes are saved. */
#define SCENES_PACK "scenes"

/* Reads only the manifest. Even after a failure, that has a title. Any thread may call it. */
bool pack_describe(const char *path, PackManifest *manifest, Error *error);
/* As packs_read, but it keeps the files that are replaced, and gives none a path or a layer. */
bool packs_read_unstacked(const char *const *paths, size_t count, PackFiles *files, Error *error);
/* Whether it says `patch: true`, and so extends the item before it. */
bool pack_file_is_patch(const PackFile *file);

typedef struct {
    char *path;
    const char *file; /* the end of the path */
    PackManifest manifest;
} FoundPack;

typedef ARRAY(FoundPack) FoundPacks;

/* The folders and zips in a mods folder, by name, but each after those that it needs. None if the
 * folder is not there. */
FoundPacks packs_in_folder(const char *folder);
void found_packs_free(FoundPacks *packs);
/* Whether one of `mods` is this pack, or another copy with its name. */
bool found_pack_is_among(const FoundPack *pack, const Words *mods);
/* Whether a file's name is that of an archive, and so perhaps of a pack. */
bool pack_name_is_archive(const char *name);

/* Puts the folder's packs before `mods`, but for those that are among them. The new words borrow
 * from `found`, which starts empty, and which the caller frees. */
bool packs_add_folder(const char *folder, Words *mods, FoundPacks *found, Error *error);
/* Whether the files in `modules` include each that the pack needs. */
bool pack_check_modules(const PackManifest *manifest, const Words *modules, Error *error);
/* The same for each of `mods`. Either list may be NULL. */
bool packs_check_modules(const Words *mods, const Words *modules, Error *error);
