/* A model's scene as a flat list, with everything in the scene's own axes. */
#pragma once

#include "assets/pipeline/import/gltf.h"
#include "common/content/part.h"

typedef struct {
    Vec3 at;
    Vec3 normal; /* unit */
    float place[2];
} Corner;

/* The triangles of an object that share a material. */
typedef struct {
    Corner *corners; /* three for each, counter-clockwise however the object is mirrored */
    size_t count;
    const json_t *material; /* may be NULL */
} Patch;

typedef struct Object Object;

struct Object {
    char name[CONTENT_NAME_SIZE];
    const json_t *properties;
    const Object *parent; /* NULL at the top */
    bool has_children;
    Mat3 basis; /* it may scale, shear and mirror */
    Vec3 at;
    ARRAY(Patch) patches; /* an empty has none */
};

/* A parent comes before its children. */
typedef struct {
    Object *items;
    size_t count;
} Objects;

typedef ARRAY(Vec3) Points;

/* They borrow from the file. Free them even after a failure. */
bool objects_read(const Gltf *gltf, Objects *objects, Error *error);
void objects_free(Objects *objects);

/* Whether the name starts with that word, in any case. */
bool name_starts_with(const char *name, const char *word);
/* Whether it has triangles, and its name starts with that word. */
bool object_is_mesh(const Object *object, const char *word);
/* Appends their corners. */
void patches_add_points(const Patch *patches, size_t count, Points *points);
