/* The steps that turn a model into a part. Each adds to the part's file, which is built as JSON. */
#pragma once

#include "assets/pipeline/import/objects.h"
#include "common/content/part_mesh.h"
#include "common/log.h"

typedef struct {
    const char *id;
    const char *material; /* of what has none; NULL for the usual one */
    const Content *materials;
    Gltf gltf;
    Objects objects;
    json_t *part;
    PartMesh mesh;
    Blob images[MESH_MAX_IMAGES]; /* the PNGs of the mesh */
    const Object *turret;         /* the gun whose joints turn what is drawn, or NULL */
} Import;

/* `name`, `cockpit`, `thrusters`, `guns` and the like. */
bool import_fittings(Import *import, Error *error);
/* How much of the turret an object turns with, once the fittings are read. */
Joint import_joint_of(const Import *import, const Object *object);
/* `solids`, `collision` and `model`. */
bool import_solids(Import *import, Error *error);
/* Whether every image is there, and is a PNG or a JPEG within the limits. */
bool import_check_images(const Gltf *gltf, Error *error);
/* The mesh and its images. */
bool import_drawing(Import *import, Error *error);

/* The id of the material that a name such as "Steel.001" means. NULL if there is none; then `error`
 * says so and suggests the nearest. */
const char *import_find_material(const Content *content, const char *name, Error *error);

/* Makes the coarser levels of every group from its finest. */
void detail_add_levels(PartMesh *mesh);
/* A PNG of at most MESH_MAX_IMAGE_SIDE a side, unless `png` is NULL. `mean` is of its stored
 * values, each raised to `gamma`. */
bool image_convert(const Gltf *gltf, const json_t *image, double gamma, Vec3 *mean, Blob *png,
                   Error *error);

/* Metres that places are rounded to, which takes off the noise of a model's floats. */
#define IMPORT_GRAIN 1e-5

/* Each rounds to a multiple of `grain`. */
Vec3 vec3_rounded(Vec3 vector, double grain);
json_t *json_of_vec3(Vec3 vector, double grain);
/* The part's file as YAML, for the caller to free. */
char *import_part_text(const Import *import, size_t *size);
