#include "client/render/instances.h"

/* 2048 texels a side is all that OpenGL ES 3.0 promises. The prelude has the same row length. */
enum { POSES_A_ROW = 1024, MAX_POSES = POSES_A_ROW * 2048, POSE_UNIT = 3 };

void instances_create(Instances *instances) {
    glGenBuffers(1, &instances->buffer);
    instances->pose_table = texture_create(1, GL_CLAMP_TO_EDGE);
    /* ES reads a float texture as black if it is set to be filtered. */
    glTexParameteri(GL_TEXTURE_2D, GL_TEXTURE_MIN_FILTER, GL_NEAREST);
    glTexParameteri(GL_TEXTURE_2D, GL_TEXTURE_MAG_FILTER, GL_NEAREST);
}

void instances_free(Instances *instances) {
    glDeleteBuffers(1, &instances->buffer);
    glDeleteTextures(1, &instances->pose_table);
    free(instances->list.items);
    free(instances->poses.items);
}

void instances_clear(Instances *instances) {
    instances->list.count = 0;
    instances->poses.count = 0;
}

static void put_vec3(float out[3], Vec3 value) {
    out[0] = (float)value.x;
    out[1] = (float)value.y;
    out[2] = (float)value.z;
}

static void put_quat(float out[4], Quat value) {
    put_vec3(out, vec3_of(value.x, value.y, value.z));
    out[3] = (float)value.w;
}

static uint32_t end_of(IndexRange range) {
    return range.first + range.count;
}

static IndexRange span_of(IndexRange a, IndexRange b) {
    if (a.count == 0 || b.count == 0) {
        return a.count ? a : b;
    }
    uint32_t first = a.first < b.first ? a.first : b.first;
    return (IndexRange){first, (end_of(a) > end_of(b) ? end_of(a) : end_of(b)) - first};
}

/* Runs come in the order of their sections. */
static void add_poses(Instances *instances, const Body *body, const Run *runs, int level,
                      Skin skin) {
    ARRAY_RESERVE(instances->poses, instances->poses.count + body->mesh->section_count);
    const Run *run = runs;
    const Run *end = runs + body->run_count;
    for (size_t i = 0; i < body->mesh->section_count; i++) {
        size_t first = body->mesh->sections[i].at[level][skin].first;
        while (run < end && end_of(run->triangles.at[level][skin]) <= first) {
            run++;
        }
        Pose *pose = &instances->poses.items[instances->poses.count++];
        *pose = (Pose){.wear = -1};
        if (run < end && run->triangles.at[level][skin].first <= first) {
            put_vec3(pose->shift, run->shift);
            put_quat(pose->turn, run->turn);
            pose->wear = (float)run->wear;
        }
    }
}

static Instance instance_of(const Body *body, const Camera *camera, size_t first_pose) {
    Instance instance = {.radius = (float)body->mesh->radius,
                         .first_pose = (float)first_pose,
                         .shadow_layer = -1,
                         .shadow_depth = 1};
    put_quat(instance.turn, body->orientation);
    put_vec3(instance.offset, vec3_sub(body->position, camera->position));
    put_vec3(instance.paint, linear_from_srgb(body->paint));
    for (size_t i = 0; i < MAX_SCARS; i++) {
        put_vec3(instance.scars[i], body->scars[i].at);
        instance.scars[i][3] = (float)body->scars[i].radius;
    }
    return instance;
}

Batch instances_add(Instances *instances, const Scene *scene, const Body *body, int level,
                    Skin skin) {
    Batch batch = {.mesh = body->mesh, .first = instances->list.count};
    for (size_t i = 0; i < body->run_count; i++) {
        const Run *run = &scene->runs.items[body->first_run + i];
        batch.triangles = span_of(batch.triangles, run->triangles.at[level][skin]);
    }
    if (batch.triangles.count > 0 &&
        instances->poses.count + body->mesh->section_count <= MAX_POSES) {
        ARRAY_PUSH(instances->list, instance_of(body, &scene->camera, instances->poses.count));
        add_poses(instances, body, scene->runs.items + body->first_run, level, skin);
        batch.count = 1;
    }
    return batch;
}

void batch_join(Batch *batch, Batch next) {
    batch->count += next.count;
    batch->triangles = span_of(batch->triangles, next.triangles);
}

void instances_upload(Instances *instances) {
    if (instances->list.count == 0) {
        return;
    }
    glBindBuffer(GL_ARRAY_BUFFER, instances->buffer);
    glBufferData(GL_ARRAY_BUFFER, (GLsizeiptr)(instances->list.count * sizeof(Instance)),
                 instances->list.items, GL_STREAM_DRAW);
    size_t rows = (instances->poses.count + POSES_A_ROW - 1) / POSES_A_ROW;
    ARRAY_RESERVE(instances->poses, rows * POSES_A_ROW);
    glBindTexture(GL_TEXTURE_2D, instances->pose_table);
    glTexImage2D(GL_TEXTURE_2D, 0, GL_RGBA32F, 2 * POSES_A_ROW, (GLsizei)rows, 0, GL_RGBA, GL_FLOAT,
                 instances->poses.items);
}

void instances_use(const Instances *instances, GLuint program) {
    glUseProgram(program);
    uniform_texture(program, "poses", POSE_UNIT, GL_TEXTURE_2D, instances->pose_table);
}

void instances_draw(const Instances *instances, Batch batch) {
    if (batch.count == 0) {
        return;
    }
    glBindVertexArray(batch.mesh->vertices.array);
    glBindBuffer(GL_ARRAY_BUFFER, instances->buffer);
    /* Neither OpenGL 3.3 nor ES can start at an instance but the first, so the pointers move. */
    for (GLuint i = 0; i < sizeof(Instance) / sizeof(vec4); i++) {
        glEnableVertexAttribArray(MESH_ATTRIBUTES + i);
        glVertexAttribDivisor(MESH_ATTRIBUTES + i, 1);
        glVertexAttribPointer(MESH_ATTRIBUTES + i, 4, GL_FLOAT, GL_FALSE, sizeof(Instance),
                              (const void *)(batch.first * sizeof(Instance) + i * sizeof(vec4)));
    }
    glDrawElementsInstanced(GL_TRIANGLES, (GLsizei)batch.triangles.count, GL_UNSIGNED_INT,
                            (const void *)(batch.triangles.first * sizeof(uint32_t)),
                            (GLsizei)batch.count);
}
