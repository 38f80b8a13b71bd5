/* driftyard-tool import: turns a glTF or GLB model into a part of a pack. */
#include <stdio.h>
#include <string.h>

#include "assets/pipeline/commands.h"
#include "assets/pipeline/import/install.h"
#include "common/platform.h"
#include "common/text.h"

/* An id is a file's name, and not one that packs pass over. */
static bool is_sound_id(const char *id) {
    size_t length = strlen(id);
    return length > 0 && length < CONTENT_ID_SIZE && text_is_printable(id, length) &&
           !strpbrk(id, "/\\:") && !strchr(".#~", id[0]) && id[length - 1] != '~';
}

static void id_of_path(char id[PATH_SIZE], const char *path) {
    const char *slash = strrchr(path, '/');
    snprintf(id, PATH_SIZE, "%s", slash ? slash + 1 : path);
    char *dot = strrchr(id, '.');
    if (dot) {
        *dot = '\0';
    }
}

static size_t count_triangles(const PartMesh *mesh) {
    size_t corners = 0;
    for (size_t i = 0; i < mesh->groups.count; i++) {
        corners += mesh->groups.items[i].levels[0].indices.count;
    }
    return corners / 3;
}

static json_t *exact(Vec3 vector) {
    return json_pack("[fff]", vector.x, vector.y, vector.z);
}

static void print_json(const Part *part, const PartMesh *mesh) {
    const Vec3 *inertia = part->mass.inertia.row;
    json_t *report =
        json_pack("{ss sf so s[ooo] si si si si si}", "id", part->id, "mass", part->mass.mass,
                  "center_of_mass", exact(part->mass.center), "inertia", exact(inertia[0]),
                  exact(inertia[1]), exact(inertia[2]), "hulls", (int)part->hull_count, "thrusters",
                  (int)part->thruster_count, "guns", (int)part->gun_count, "triangles",
                  (int)count_triangles(mesh), "textures", (int)mesh->image_count);
    json_dumpf(report, stdout, JSON_INDENT(2));
    json_decref(report);
    putchar('\n');
}

static void print_summary(const Part *part, const PartMesh *mesh) {
    Vec3 center = part->mass.center;
    printf("Imported the part '%s'%s\n", part->id, part->cockpit ? ", as a cockpit" : "");
    printf("Mass: %.6g kg, centred at (%.3f, %.3f, %.3f) m\n", part->mass.mass, center.x, center.y,
           center.z);
    printf("Collision hulls: %zu   Thrusters: %zu   Guns: %zu   Triangles: %zu   Textures: %zu\n",
           part->hull_count, part->thruster_count, part->gun_count, count_triangles(mesh),
           mesh->image_count);
}

/* The quick refusals come first. */
static bool convert(Import *import, const char *path, Error *error) {
    if (import->material && !import_find_material(import->materials, import->material, error)) {
        return error_set(error, "%s: --material names an %s", path, error->message);
    }
    return gltf_open(&import->gltf, path, error) &&
           ((import_check_images(&import->gltf, error) &&
             objects_read(&import->gltf, &import->objects, error) &&
             import_fittings(import, error) && import_solids(import, error) &&
             import_drawing(import, error)) ||
            error_set(error, "%s: %s", path, error->message));
}

static bool run(Import *import, const char *path, const Target *target, bool json, Error *error) {
    Content *materials = target_materials(target, error);
    import->materials = materials;
    import->part = json_object();
    const Part *part =
        materials && convert(import, path, error) ? target_install(target, import, error) : NULL;
    bool ok = part != NULL;
    if (ok) {
        (json ? print_json : print_summary)(part, &import->mesh);
    }
    part_release(part);
    for (size_t i = 0; i < MESH_MAX_IMAGES; i++) {
        free(import->images[i].items);
    }
    part_mesh_free(&import->mesh);
    json_decref(import->part);
    objects_free(&import->objects);
    gltf_close(&import->gltf);
    content_release(materials);
    return ok;
}

int import_command(int argc, char **argv) {
    Import import = {0};
    Target target = {0};
    Words operands = {0};
    bool json = false;
    const Option options[] = {
        {"--out", "PACK", "the pack's folder, which is made if it is missing",
         .text = &target.folder},
        {"--id", "ID", "the part's id (the model's file name, less its ending)",
         .text = &import.id},
        {"--material", "ID", "what a model with no solids is made of (aluminium)",
         .text = &import.material},
        {"--mod", "PATH", "a pack with more materials (may be repeated)", .words = &target.mods},
        {"--json", NULL, "print one JSON object", .flag = &json},
    };
    const Command command = {
        .program = "driftyard-tool import",
        .usage = "MODEL --out PACK [--id ID] [--material ID] [--mod PATH] [--json]",
        .summary =
            "Turns a .gltf or .glb model into a part. Objects named solid... give its mass, and\n"
            "collision... its hulls; the rest are drawn. Empties named thruster... (with a\n"
            "'newtons' property), gun... and joint... push, shoot and turn.",
        .options = options,
        .option_count = COUNT_OF(options),
        .operands = &operands,
    };
    command_parse(&command, argc, argv);
    if (operands.count != 1) {
        command_refuse(&command, "give one model: a .gltf or a .glb");
    }
    if (!target.folder || !target.folder[0] || strlen(target.folder) >= PATH_SIZE) {
        command_refuse(&command, "give the pack's folder with --out");
    }
    char stem[PATH_SIZE];
    id_of_path(stem, operands.items[0]);
    import.id = import.id ? import.id : stem;
    if (!is_sound_id(import.id)) {
        command_refuse(
            &command,
            "'%.80s' cannot be a part's id; give an --id of up to %d bytes, such as my-engine",
            import.id, CONTENT_ID_SIZE - 1);
    }
    Error error;
    if (!run(&import, operands.items[0], &target, json, &error)) {
        log_error("%s", error.message);
        return EXIT_FAILURE;
    }
    return EXIT_SUCCESS;
}
