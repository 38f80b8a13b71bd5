#include "client/scene/model.h"

#include "client/scene/imported.h"
#include "client/scene/occlusion.h"
#include "client/scene/piece.h"

enum { STUMP_LEVELS = 2, MAX_STUMPED_JOINS = 1000 };

/* The largest radius, in pixels, at which each level is drawn. */
static const double level_pixels[DETAIL_LEVELS] = {INFINITY, 75, 28, 9};

static const double SMOOTH_COSINE = 0.74; /* faces closer than 42° are shaded as one */
static const double LEAST_PIXELS = 1.2;
static const double BULGE = 0.17;
static const double EMBERS = 0.1;
static const double GLASS_ROUGHNESS = 0.14;

int model_detail_level(double pixels) {
    int level = DETAIL_LEVELS - 1;
    while (level > 0 && pixels > level_pixels[level]) {
        level--;
    }
    return level;
}

static Vec3 piece_place(const Piece *piece, Vec3 point) {
    Vec3 placed = vec3_add(mat3_apply(&piece->placed->basis, point), piece->placed->at);
    return vec3_sub(placed, piece->design->mass.center);
}

/* The glowing throat of a thruster. It is drawn as embers, so that only a plume shows thrust. */
static bool is_nozzle(const Piece *piece) {
    const Part *part = piece->placed->part;
    const Hull *hull = &piece->shape->hull;
    for (size_t i = 0; piece->shape->finish.glow > 0 && i < part->thruster_count; i++) {
        if (vec3_distance(part->thrusters[i].at, hull->center) < 1.2 * hull->radius) {
            return true;
        }
    }
    return false;
}

ModelVertex piece_vertex(const Piece *piece, Vec3 point, Vec3 normal) {
    const Finish *finish = &piece->shape->finish;
    bool glass = finish->surface == SURFACE_GLASS;
    double roughness = glass ? fmin(finish->roughness, GLASS_ROUGHNESS) : finish->roughness;
    Vec3 at = piece_place(piece, point);
    Vec3 facing = mat3_apply(&piece->placed->basis, normal);
    bool has_own_paint = finish->painted && piece->placed->has_paint;
    Vec3 color = linear_from_srgb(has_own_paint ? piece->placed->paint : finish->color);
    color = vec3_scale(color, is_nozzle(piece) ? EMBERS : 1);
    return (ModelVertex){.position = {(float)at.x, (float)at.y, (float)at.z},
                         .normal = {(float)facing.x, (float)facing.y, (float)facing.z},
                         .color = {(float)color.x, (float)color.y, (float)color.z,
                                   finish->painted && !has_own_paint ? 1.0F : 0.0F},
                         .finish = {(float)finish->metal, (float)roughness, (float)finish->glow,
                                    glass ? 1.0F : 0.0F}};
}

void piece_triangle(const Piece *piece, Model *model, size_t a, size_t b, size_t c) {
    bool mirrored = piece->placed->mirrored;
    ARRAY_PUSH(model->indices, (uint32_t)a);
    ARRAY_PUSH(model->indices, (uint32_t)(mirrored ? c : b));
    ARRAY_PUSH(model->indices, (uint32_t)(mirrored ? b : c));
}

static bool face_has_point(const Hull *hull, const HullFace *face, uint32_t point) {
    for (uint32_t i = 0; i < face->corner_count; i++) {
        if (hull->corners[face->first_corner + i] == point) {
            return true;
        }
    }
    return false;
}

static Vec3 smooth_normal(const Hull *hull, const HullFace *face, uint32_t point) {
    Vec3 sum = VEC3_ZERO;
    for (size_t i = 0; i < hull->face_count; i++) {
        const HullFace *other = &hull->faces[i];
        if (vec3_dot(other->normal, face->normal) > SMOOTH_COSINE &&
            face_has_point(hull, other, point)) {
            sum = vec3_add(sum, other->normal);
        }
    }
    return vec3_unit(sum);
}

/* Projects the pattern along the part's axis that is nearest the face's normal, so that lines run
 * on from face to face and a mirrored part is a mirror image. Larger things get larger plates. */
void piece_lay_plates(const Piece *piece, Vec3 point, Vec3 normal, float plates[3]) {
    double size = 0.3 * pow(piece->design->radius, 0.62);
    Vec3 slant = {fabs(normal.x), fabs(normal.y), fabs(normal.z)};
    bool is_end = slant.z > slant.x && slant.z > slant.y;
    bool is_side = !is_end && slant.x > slant.y;
    plates[0] = (float)((is_side ? point.y : point.x) / size);
    plates[1] = (float)((is_end ? point.y : point.z) / size);
    plates[2] = piece->shape->finish.surface == SURFACE_PLATED ? 1.0F : 0.0F;
}

static void add_face(Model *model, const Piece *piece, const HullFace *face) {
    const Hull *hull = &piece->shape->hull;
    size_t first = model->vertices.count;
    for (uint32_t i = 0; i < face->corner_count; i++) {
        uint32_t point = hull->corners[face->first_corner + i];
        Vec3 normal = piece->shape->smooth ? smooth_normal(hull, face, point) : face->normal;
        /* Shaded as if it bulged a little, a flat plate catches the light in a sweep. */
        Vec3 outward = vec3_unit(vec3_sub(hull->points[point], hull->center));
        normal = vec3_unit(vec3_add_scaled(normal, outward, BULGE));
        ModelVertex vertex = piece_vertex(piece, hull->points[point], normal);
        piece_lay_plates(piece, hull->points[point], face->normal, vertex.plates);
        ARRAY_PUSH(model->vertices, vertex);
        if (i >= 2) {
            piece_triangle(piece, model, first, first + i - 1, first + i);
        }
    }
}

static void add_lamp(Model *model, const Piece *piece) {
    const ModelPiece *shape = piece->shape;
    if (shape->finish.glow > 0 && shape->hull.radius < 0.04 * piece->design->radius) {
        ARRAY_PUSH(model->lamps, (Lamp){.part = (size_t)(piece->placed - piece->design->parts),
                                        .at = piece_place(piece, shape->hull.center),
                                        .color = linear_from_srgb(shape->finish.color),
                                        .radius = shape->hull.radius,
                                        .glow = shape->finish.glow});
    }
}

static void add_piece(Model *model, const Piece *piece, int level, Skin skin) {
    const Hull *hull = &piece->shape->hull;
    bool is_rock = piece->shape->finish.surface == SURFACE_ROCK;
    double pixels = level_pixels[level] * hull->radius / piece->design->radius;
    if (is_rock != (skin == SKIN_ROCK) || pixels < LEAST_PIXELS) {
        return;
    }
    if (is_rock) {
        piece_add_rock(piece, model, level);
        return;
    }
    for (size_t i = 0; i < hull->face_count; i++) {
        add_face(model, piece, &hull->faces[i]);
    }
    if (level == 0 && !is_nozzle(piece) && piece->shape->joint == JOINT_FIXED) {
        add_lamp(model, piece);
    }
}

static void add_part(Model *model, const Design *design, const Imported *imported,
                     const Section *section, int level, Skin skin) {
    const PlacedPart *placed = &design->parts[section->part];
    if (imported->of_part[section->part]) {
        double pixels = level_pixels[level] * fmin(placed->radius / design->radius, 1);
        if (skin == SKIN_HULL && pixels >= LEAST_PIXELS) {
            imported_add(imported, design, section, pixels, model);
        }
        return;
    }
    for (size_t i = 0; i < placed->part->model_count; i++) {
        if (placed->part->model[i].joint == section->joint) {
            add_piece(model, &(Piece){design, placed, &placed->part->model[i]}, level, skin);
        }
    }
}

static void add_section(Model *model, const Design *design, const Imported *imported,
                        Section *section, int level, Skin skin) {
    size_t first = model->indices.count;
    size_t first_vertex = model->vertices.count;
    if (!section->is_stump) {
        add_part(model, design, imported, section, level, skin);
    }
    model->has_hull |= skin == SKIN_HULL && model->indices.count > first;
    if (section->is_stump && model->has_hull && skin == SKIN_HULL && level < STUMP_LEVELS) {
        Stump stump = stump_between(design, section->part, section->neighbour);
        stump_add_spars(&stump, design, model);
        section->at = vec3_sub(stump.at, design->mass.center);
        section->radius = stump.radius;
    }
    for (size_t i = first_vertex; i < model->vertices.count; i++) {
        model->vertices.items[i].section = (float)(section - model->sections.items);
    }
    section->triangles.at[level][skin] =
        (IndexRange){(uint32_t)first, (uint32_t)(model->indices.count - first)};
}

static bool has_joint(const Part *part, Joint joint) {
    for (size_t i = 0; i < part->model_count; i++) {
        if (part->model[i].joint == joint) {
            return true;
        }
    }
    return false;
}

/* What never moves comes first, so that a sound hull is one run. */
static void list_sections(Model *model, const Design *design, const Imported *imported) {
    for (size_t i = 0; i < design->part_count; i++) {
        ARRAY_PUSH(model->sections, (Section){.part = i});
    }
    for (size_t i = 0; i < design->part_count; i++) {
        for (Joint joint = JOINT_YAW; joint <= JOINT_PITCH; joint++) {
            const ImportedKind *kind = imported->of_part[i];
            if (kind ? imported_has_joint(kind, joint) : has_joint(design->parts[i].part, joint)) {
                ARRAY_PUSH(model->sections, (Section){.part = i, .joint = joint});
            }
        }
    }
    for (size_t i = 0; i < design->join_count && i < MAX_STUMPED_JOINS; i++) {
        PartJoin join = design->joins[i];
        ARRAY_PUSH(model->sections,
                   (Section){.part = join.a, .is_stump = true, .neighbour = join.b});
        ARRAY_PUSH(model->sections,
                   (Section){.part = join.b, .is_stump = true, .neighbour = join.a});
    }
}

Model model_with_meshes(const Design *design, const Content *content) {
    Model model = {.radius = design->radius};
    Imported imported;
    imported_load(&imported, design, content, &model);
    list_sections(&model, design, &imported);
    for (int level = 0; level < DETAIL_LEVELS; level++) {
        for (Skin skin = 0; skin < SKIN_COUNT; skin++) {
            for (size_t i = 0; i < model.sections.count; i++) {
                add_section(&model, design, &imported, &model.sections.items[i], level, skin);
            }
        }
    }
    if (model.has_hull) {
        occlusion_shade(&model, design);
    }
    imported_free(&imported);
    return model;
}

Model model_from_design(const Design *design) {
    return model_with_meshes(design, NULL);
}

Vec3 model_vertex_color(const Model *model, const ModelVertex *vertex, Vec3 paint) {
    Vec3 own = {vertex->color[0], vertex->color[1], vertex->color[2]};
    Vec3 color = vec3_lerp(own, paint, vertex->color[3]);
    if (vertex->plates[2] >= 0) {
        return color;
    }
    Vec3 mean = model->images.items[(size_t)(-1 - vertex->plates[2])].mean;
    return vec3_of(color.x * mean.x, color.y * mean.y, color.z * mean.z);
}

void model_drop_triangles(Model *model) {
    free(model->vertices.items);
    free(model->indices.items);
    model->vertices.items = NULL;
    model->indices.items = NULL;
    model->vertices.count = 0;
    model->indices.count = 0;
}

void model_free(Model *model) {
    model_drop_triangles(model);
    free(model->sections.items);
    free(model->lamps.items);
    free(model->images.items);
    *model = (Model){0};
}
