/* A .gltf or .glb file, with the buffers and images that it names. Nothing outside its own folder
 * is ever opened. */
#pragma once

#include <jansson.h>

#include "common/error.h"
#include "common/memory.h"

enum { GLTF_MAX_BYTES = 128 << 20, GLTF_MAX_TRIANGLES = 200000, GLTF_MAX_NODES = 10000 };
/* Some of the modes of a mesh; those between points and triangles are lines. */
enum { GLTF_POINTS = 0, GLTF_TRIANGLES = 4, GLTF_FAN = 6 };

typedef ARRAY(unsigned char) Blob;

typedef struct {
    const char *path;
    json_t *root;
    Blob data; /* all its buffers in a row; its views are changed to suit */
} Gltf;

/* Close it even after a failure. */
bool gltf_open(Gltf *gltf, const char *path, Error *error);
void gltf_close(Gltf *gltf);

/* The entry of a list such as "nodes" that `index` names. NULL if it names none. */
json_t *gltf_entry(const Gltf *gltf, const char *list, const json_t *index);
/* A count, a length or an offset: 0 if it is left out, and past every limit if it is wrong. */
size_t gltf_size(const json_t *object, const char *key);
/* Its name, or else "". */
const char *gltf_name(const json_t *object);
/* The scene that it shows. NULL if it has none. */
json_t *gltf_scene(const Gltf *gltf);
/* Appends the file of an entry of "images". */
bool gltf_read_image(const Gltf *gltf, const json_t *image, Blob *bytes, Error *error);
/* A GLB of that JSON and the file's data, for the caller to free. */
Blob gltf_pack(const Gltf *gltf, const json_t *root);

/* Refuses what Assimp would crash on, misread, or take too long over. */
bool gltf_check(const Gltf *gltf, Error *error);

/* Appends what a URI holds or names. `noun` says in errors what that is. */
bool uri_read(const char *model, const char *uri, const char *noun, Blob *bytes, Error *error);
void blob_append(Blob *blob, const void *bytes, size_t size);
