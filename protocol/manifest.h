/* The list of a server's content, from which a client learns what it lacks. Only data is listed:
 * shaders never are, and no module is a pack's file. docs/fetching.md explains the limits. */
#pragma once

#include "common/content/content.h"
#include "protocol/messages.h"

enum { FILE_PIECE_BYTES = 16 * 1024, MANIFEST_PATH_SIZE = 256, FILE_HASH_TEXT_SIZE = 65 };
/* Of the files that the player's own packs lack. The whole set has the limits of any packs. */
enum { MAX_FETCHED_BYTES = 128 << 20 };

FileHash file_hash(const void *bytes, size_t size);
bool file_hash_equal(const FileHash *a, const FileHash *b);
/* In hexadecimal. */
void file_hash_format(const FileHash *hash, char text[FILE_HASH_TEXT_SIZE]);

typedef struct {
    char *path;
    size_t size;
    FileHash hash;
    const PackFile *file; /* in the content that the manifest was made of; NULL if it was read */
} ManifestEntry;

/* All zeros is an empty one. */
typedef struct {
    ARRAY(ManifestEntry) entries; /* in the order of their paths' bytes */
    FileHash digest;              /* of all the paths and hashes */
} Manifest;

/* It borrows from the content. `earlier`, another content's or NULL, saves hashing files again. */
Manifest manifest_of(const Content *content, const Manifest *earlier);
Manifest manifest_copy(const Manifest *manifest);
void manifest_free(Manifest *manifest);
/* The manifest's file with that entry's path and bytes; NULL if it has none. */
const ManifestEntry *manifest_twin(const Manifest *manifest, const ManifestEntry *entry);

/* The whole of it, or unless `told` is NULL only how it differs from that. */
void manifest_write(Writer *writer, const Manifest *manifest, const Manifest *told);
/* Replaces `manifest`, which is the one that was last told, unless the reader fails. */
void manifest_read(Reader *reader, Manifest *manifest);

/* Whether a player whose packs are `own` may take it up. */
bool manifest_check(const Manifest *manifest, const Manifest *own, Error *error);
bool manifest_check_path(const char *path, Error *error);
/* What a manifest cannot show: whether a file is an image that is too large, or is not what its
 * name says. */
bool manifest_check_bytes(const char *path, Bytes bytes, Error *error);

/* A bit for each entry of a manifest. */
typedef struct {
    uint8_t bits[PACKS_MAX_FILES / 8];
} Wanted;

void wanted_add(Wanted *wanted, size_t index);
/* The first from that index on; SIZE_MAX if there is none. */
size_t wanted_next(const Wanted *wanted, size_t from);

void fetch_write(Writer *writer, const Manifest *manifest, const Wanted *wanted);
void fetch_read(Reader *reader, FileHash *digest, Wanted *wanted);
