/* The bodies of a frame, laid out so that one call draws all that share a mesh and a level of
 * detail, however each is painted, hurt or posed. */
#pragma once

#include "client/render/mesh.h"

/* The attributes that the prelude declares under INSTANCED. */
typedef struct {
    float turn[4];
    float offset[3], radius; /* from the camera */
    float paint[3], first_pose;
    float scars[MAX_SCARS][4];
    float shadow_layer, shadow_depth; /* its own map, or -1, and the metres that that is deep */
    float unused[2];
} Instance;

/* Of one section of one body: two texels of a table that the vertex shader reads. */
typedef struct {
    float shift[3], wear; /* which is negative if the section is not drawn */
    float turn[4];
} Pose;

/* Instances that follow each other, and triangles that hold all that any of them shows. */
typedef struct {
    const Mesh *mesh;
    size_t first, count;
    IndexRange triangles;
} Batch;

typedef struct {
    ARRAY(Instance) list;
    ARRAY(Pose) poses;
    GLuint buffer, pose_table;
} Instances;

void instances_create(Instances *instances);
void instances_free(Instances *instances);
void instances_clear(Instances *instances);
/* Returns the batch of that body alone, which is empty if it shows nothing of that skin. */
Batch instances_add(Instances *instances, const Scene *scene, const Body *body, int level,
                    Skin skin);
/* Takes in the batch that was added next, at the same level of the same mesh and skin. */
void batch_join(Batch *batch, Batch next);
/* Once all are added. */
void instances_upload(Instances *instances);
/* Uses a program that was built with INSTANCED. */
void instances_use(const Instances *instances, GLuint program);
void instances_draw(const Instances *instances, Batch batch);
