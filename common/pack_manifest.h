/* A pack's optional pack.yaml: what it is called, and what it needs. */
#pragma once

#include "common/document.h"

enum { PACK_NAME_SIZE = 96, PACK_VERSION_SIZE = 32, PACK_MAX_NEEDS = 32 };

typedef struct {
    char name[PACK_NAME_SIZE];
    char version[PACK_VERSION_SIZE]; /* the least that will do; "" for any */
    int line;
} PackNeed;

typedef struct {
    PackNeed items[PACK_MAX_NEEDS];
    size_t count;
} PackNeeds;

/* Texts that are not given are "". */
typedef struct {
    char stem[PACK_NAME_SIZE]; /* the name of the pack's folder, or of its zip less ".zip" */
    char name[PACK_NAME_SIZE];
    char version[PACK_VERSION_SIZE];
    char author[PACK_NAME_SIZE];
    char description[320];
    PackNeeds packs, modules;
    char file[512]; /* of the manifest, for errors */
    bool is_empty;  /* the pack has neither a manifest nor any of the usual folders */
} PackManifest;

/* That of a pack at `path` that has no pack.yaml. */
PackManifest pack_manifest_of_path(const char *path);
/* Fills in more of it. It also fails if the pack needs a later Driftyard. */
bool pack_manifest_read(PackManifest *manifest, const Node *root, Error *error);

/* Its name, or else its stem. */
const char *pack_title(const PackManifest *manifest);
/* Names are alike whatever their case, and whether words are parted by ' ', '-' or '_'. */
bool pack_names_alike(const char *first, const char *second);
/* Whether it is this pack that a need names. */
bool pack_answers_to(const PackManifest *manifest, const char *name);
/* Whether each pack comes after all that it needs, and no two have one name. */
bool pack_manifests_check(const PackManifest *manifests, size_t count, Error *error);
