#include "client/render/mesh.h"

Mesh *mesh_create(const Model *model) {
    static uint64_t created;
    Mesh *mesh = memory_new(1, sizeof *mesh);
    mesh->number = created++;
    mesh->section_count = model->sections.count;
    mesh->sections = memory_new(mesh->section_count, sizeof *mesh->sections);
    for (size_t i = 0; i < mesh->section_count; i++) {
        mesh->sections[i] = model->sections.items[i].triangles;
    }
    mesh->vertices = vertices_create((const int[]){3, 3, 4, 4, 3, 2, 0});
    vertices_fill(&mesh->vertices, model->vertices.items, model->vertices.count, GL_STATIC_DRAW);
    glGenBuffers(1, &mesh->indices);
    glBindBuffer(GL_ELEMENT_ARRAY_BUFFER, mesh->indices);
    glBufferData(GL_ELEMENT_ARRAY_BUFFER, (GLsizeiptr)(model->indices.count * sizeof(uint32_t)),
                 model->indices.items, GL_STATIC_DRAW);
    mesh->decals = decals_acquire(model);
    mesh->has_hull = model->has_hull;
    mesh->radius = model->radius;
    for (size_t i = 0; i < model->vertices.count; i++) {
        glm_vec3_minv(mesh->box[0], model->vertices.items[i].position, mesh->box[0]);
        glm_vec3_maxv(mesh->box[1], model->vertices.items[i].position, mesh->box[1]);
    }
    return mesh;
}

void mesh_destroy(Mesh *mesh) {
    vertices_free(&mesh->vertices);
    free(mesh->sections);
    decals_release(mesh->decals);
    glDeleteBuffers(1, &mesh->indices);
    free(mesh);
}

Vec3 mesh_corner(const Mesh *mesh, int corner) {
    return vec3_of(mesh->box[corner & 1][0], mesh->box[corner >> 1 & 1][1],
                   mesh->box[corner >> 2][2]);
}
