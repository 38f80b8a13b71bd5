#include "client/render/mesh.h"

Mesh *mesh_create(const Model *model) {
    Mesh *mesh = memory_new(1, sizeof *mesh);
    mesh->vertices = vertices_create((const int[]){3, 3, 4, 4, 3, 1, 0});
    vertices_fill(&mesh->vertices, model->vertices.items, model->vertices.count, GL_STATIC_DRAW);
    glGenBuffers(1, &mesh->indices);
    glBindBuffer(GL_ELEMENT_ARRAY_BUFFER, mesh->indices);
    glBufferData(GL_ELEMENT_ARRAY_BUFFER, (GLsizeiptr)(model->indices.count * sizeof(uint32_t)),
                 model->indices.items, GL_STATIC_DRAW);
    mesh->has_hull = model->has_hull;
    mesh->radius = model->radius;
    for (size_t i = 0; i < model->vertices.count; i++) {
        glm_vec3_minv(mesh->box[0], model->vertices.items[i].position, mesh->box[0]);
        glm_vec3_maxv(mesh->box[1], model->vertices.items[i].position, mesh->box[1]);
    }
    return mesh;
}

void mesh_destroy(Mesh *mesh) {
    glDeleteVertexArrays(1, &mesh->vertices.array);
    glDeleteBuffers(1, &mesh->vertices.buffer);
    glDeleteBuffers(1, &mesh->indices);
    free(mesh);
}

Vec3 mesh_corner(const Mesh *mesh, int corner) {
    return vec3_of(mesh->box[corner & 1][0], mesh->box[corner >> 1 & 1][1],
                   mesh->box[corner >> 2][2]);
}

void mesh_draw(const Mesh *mesh, IndexRange range) {
    glBindVertexArray(mesh->vertices.array);
    glDrawElements(GL_TRIANGLES, (GLsizei)range.count, GL_UNSIGNED_INT,
                   (const void *)(range.first * sizeof(uint32_t)));
}
