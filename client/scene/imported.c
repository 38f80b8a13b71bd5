#include "client/scene/imported.h"

#include "client/scene/piece.h"
#include "common/text.h"

enum { MAX_TRIANGLES = 400000 };

/* Crevices are found from a part's convex shapes, and a mesh lies inside those. */
static const float OPENNESS = 0.9F;

static const MeshLevel *level_of(const MeshGroup *group, int level) {
    level = level < MESH_LEVELS ? level : MESH_LEVELS - 1;
    while (level > 0 && group->levels[level].vertices.count == 0) {
        level--;
    }
    return &group->levels[level];
}

static size_t triangles_of(const ImportedKind *kind, int level) {
    size_t corners = 0;
    for (size_t i = 0; kind && i < kind->mesh.groups.count; i++) {
        corners += level_of(&kind->mesh.groups.items[i], level)->indices.count;
    }
    return corners / 3;
}

static bool add_images(ImportedKind *kind, Model *model) {
    for (size_t i = 0; i < kind->mesh.image_count; i++) {
        size_t layer = 0;
        while (layer < model->images.count &&
               model->images.items[layer].hash != kind->mesh.images[i].hash) {
            layer++;
        }
        if (layer == MODEL_MAX_IMAGES) {
            return false;
        }
        if (layer == model->images.count) {
            ARRAY_PUSH(model->images, kind->mesh.images[i]);
        }
        kind->layers[i] = layer;
    }
    return true;
}

static const ImportedKind *kind_of(Imported *imported, const Part *part, const Content *content,
                                   Model *model) {
    for (size_t i = 0; i < imported->kinds.count; i++) {
        const MeshName *name = &imported->kinds.items[i].part->mesh;
        if (name->hash == part->mesh.hash && text_equal(name->id, part->mesh.id)) {
            return &imported->kinds.items[i];
        }
    }
    ImportedKind *kind = &imported->kinds.items[imported->kinds.count++];
    *kind = (ImportedKind){.part = part};
    kind->is_loaded =
        part_mesh_load(content, &part->mesh, &kind->mesh, &(Error){{0}}) && add_images(kind, model);
    return kind;
}

/* How many parts, from the first, fit the limit at that level. */
static size_t parts_within_limit(const Imported *imported, const Design *design, int level) {
    size_t triangles = 0;
    for (size_t i = 0; i < design->part_count; i++) {
        triangles += triangles_of(imported->of_part[i], level);
        if (triangles > MAX_TRIANGLES) {
            return i;
        }
    }
    return design->part_count;
}

void imported_load(Imported *imported, const Design *design, const Content *content, Model *model) {
    *imported = (Imported){0};
    for (size_t i = 0; content && i < design->part_count; i++) {
        const Part *part = design->parts[i].part;
        if (part->mesh.id[0]) {
            ARRAY_RESERVE(imported->kinds, design->part_count); /* so that none ever moves */
            const ImportedKind *kind = kind_of(imported, part, content, model);
            imported->of_part[i] = kind->is_loaded ? kind : NULL;
        }
    }
    while (imported->coarsening + 1 < MESH_LEVELS &&
           parts_within_limit(imported, design, imported->coarsening) < design->part_count) {
        imported->coarsening++;
    }
    size_t fitting = parts_within_limit(imported, design, imported->coarsening);
    for (size_t i = fitting; i < design->part_count; i++) {
        imported->of_part[i] = NULL;
    }
}

void imported_free(Imported *imported) {
    for (size_t i = 0; i < imported->kinds.count; i++) {
        part_mesh_free(&imported->kinds.items[i].mesh);
    }
    free(imported->kinds.items);
}

bool imported_has_joint(const ImportedKind *kind, Joint joint) {
    for (size_t i = 0; i < kind->mesh.groups.count; i++) {
        if (kind->mesh.groups.items[i].joint == joint) {
            return true;
        }
    }
    return false;
}

static Vec3 vec3_of_floats(const float numbers[3]) {
    return vec3_of(numbers[0], numbers[1], numbers[2]);
}

/* Its plates are laid for a face with that normal. A mesh may stand out of its part's shapes. */
static ModelVertex *add_vertex(Model *model, const Piece *piece, const MeshVertex *source,
                               Vec3 face) {
    Vec3 point = vec3_of_floats(source->position);
    ModelVertex vertex = piece_vertex(piece, point, vec3_of_floats(source->normal));
    piece_lay_plates(piece, point, face, vertex.plates);
    vertex.openness = OPENNESS;
    model->radius = fmax(model->radius, vec3_length(vec3_of_floats(vertex.position)));
    ARRAY_PUSH(model->vertices, vertex);
    return &model->vertices.items[model->vertices.count - 1];
}

/* Panel lines are projected face by face, so no triangles share a vertex. */
static void add_plated(Model *model, const Piece *piece, const MeshLevel *level) {
    for (size_t first = 0; first < level->indices.count; first += 3) {
        const MeshVertex *corners[3];
        Vec3 points[3];
        for (size_t i = 0; i < 3; i++) {
            corners[i] = &level->vertices.items[level->indices.items[first + i]];
            points[i] = vec3_of_floats(corners[i]->position);
        }
        Vec3 face = vec3_cross(vec3_sub(points[1], points[0]), vec3_sub(points[2], points[0]));
        size_t start = model->vertices.count;
        for (size_t i = 0; i < 3; i++) {
            add_vertex(model, piece, corners[i], face);
        }
        piece_triangle(piece, model, start, start + 1, start + 2);
    }
}

static void add_plain(Model *model, const Piece *piece, const MeshLevel *level,
                      const size_t *layer) {
    size_t start = model->vertices.count;
    for (size_t i = 0; level->indices.count > 0 && i < level->vertices.count; i++) {
        const MeshVertex *source = &level->vertices.items[i];
        ModelVertex *vertex = add_vertex(model, piece, source, vec3_of_floats(source->normal));
        if (layer) {
            vertex->plates[0] = source->place[0];
            vertex->plates[1] = source->place[1];
            vertex->plates[2] = -1 - (float)*layer;
        }
    }
    for (size_t i = 0; i < level->indices.count; i += 3) {
        const uint32_t *corners = &level->indices.items[i];
        piece_triangle(piece, model, start + corners[0], start + corners[1], start + corners[2]);
    }
}

void imported_add(const Imported *imported, const Design *design, const Section *section,
                  double pixels, Model *model) {
    const ImportedKind *kind = imported->of_part[section->part];
    int detail = model_detail_level(pixels);
    detail = detail > imported->coarsening ? detail : imported->coarsening;
    for (size_t i = 0; i < kind->mesh.groups.count; i++) {
        const MeshGroup *group = &kind->mesh.groups.items[i];
        const Piece piece = {design, &design->parts[section->part],
                             &(ModelPiece){.finish = group->finish}};
        bool has_image = group->image != MESH_NO_IMAGE;
        if (group->joint != section->joint) {
            continue;
        }
        if (!has_image && group->finish.surface == SURFACE_PLATED) {
            add_plated(model, &piece, level_of(group, detail));
        } else {
            add_plain(model, &piece, level_of(group, detail),
                      has_image ? &kind->layers[group->image] : NULL);
        }
    }
}
