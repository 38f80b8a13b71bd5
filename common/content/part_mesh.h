/* The triangles and images that a part is drawn with, in place of its shapes. They lie in the
 * folder models/ID of a pack, and only what draws reads them. docs/rendering.md gives the bytes. */
#pragma once

#include "common/content/content.h"
#include "common/memory.h"

enum { MESH_LEVELS = 4, MESH_MAX_GROUPS = 256, MESH_MAX_IMAGES = 16, MESH_MAX_IMAGE_SIDE = 1024 };
enum { MESH_NO_IMAGE = MESH_MAX_IMAGES, MESH_PATH_SIZE = CONTENT_ID_SIZE + 32 };

typedef struct {
    float position[3];
    float normal[3];
    float place[2]; /* in the image, from its top left corner */
} MeshVertex;

/* Triangles, counter-clockwise seen from outside. */
typedef struct {
    ARRAY(MeshVertex) vertices;
    ARRAY(uint32_t) indices;
} MeshLevel;

/* What has one finish and turns with one joint. */
typedef struct {
    Finish finish; /* it never blinks, and is never rock */
    Joint joint;
    uint32_t image; /* that its colour is multiplied by, or MESH_NO_IMAGE */
    /* The finest comes first. A level with no vertices is the same as the one before. */
    MeshLevel levels[MESH_LEVELS];
} MeshGroup;

typedef struct {
    uint64_t hash;   /* of the PNG */
    Vec3 mean;       /* linear */
    const void *png; /* borrowed */
    size_t size;
} MeshImage;

typedef struct {
    ARRAY(MeshGroup) groups;
    MeshImage images[MESH_MAX_IMAGES];
    size_t image_count;
} PartMesh;

/* Reads a part's `mesh` key. Like node_vec3, it accepts a NULL node. */
bool mesh_name_read(const Node *node, MeshName *name, Error *error);
/* The path in a pack of an image, or with MESH_NO_IMAGE of the triangles. */
void part_mesh_path(char path[MESH_PATH_SIZE], const char *id, size_t image);
/* What a MeshName or a MeshImage knows its file by. */
uint64_t part_mesh_hash(const void *bytes, size_t size);

/* False if the content lacks one of the files, or has another by its name. The images last as long
 * as the content. Free the mesh even after a failure. */
bool part_mesh_load(const Content *content, const MeshName *name, PartMesh *mesh, Error *error);
/* Safe on any bytes. It leaves out the images' PNGs. Free the mesh even after a failure. */
bool part_mesh_parse(const void *bytes, size_t size, PartMesh *mesh);
/* The reverse, for the caller to free. */
void *part_mesh_write(const PartMesh *mesh, size_t *size);
void part_mesh_free(PartMesh *mesh);
