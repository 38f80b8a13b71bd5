/* Private to model.c: the parts of a design that are drawn from imported meshes. */
#pragma once

#include "client/scene/model.h"

typedef struct {
    const Part *part;
    PartMesh mesh;
    bool is_loaded;
    size_t layers[MESH_MAX_IMAGES]; /* of its images, into Model.images */
} ImportedKind;

typedef struct {
    ARRAY(ImportedKind) kinds;
    const ImportedKind *of_part[MAX_PARTS]; /* NULL where a part is drawn as its shapes */
    int coarsening;                         /* levels skipped to keep the design within bounds */
} Imported;

/* Finds the meshes that the content has, and gives the model their images. `content` may be NULL.
 */
void imported_load(Imported *imported, const Design *design, const Content *content, Model *model);
void imported_free(Imported *imported);

bool imported_has_joint(const ImportedKind *kind, Joint joint);
/* Adds a section of a part whose radius covers that many pixels. */
void imported_add(const Imported *imported, const Design *design, const Section *section,
                  double pixels, Model *model);
