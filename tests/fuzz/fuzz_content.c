/* The content loader. An input is a byte for its kind, and then a file. */
#include <assert.h>
#include <string.h>

#include "common/content/part_mesh.h"
#include "common/content/patch.h"
#include "common/content/rules.h"
#include "common/pack_manifest.h"
#include "common/platform.h"
#include "common/text.h"
#include "common/text_buffer.h"
#include "fuzz.h"

enum { ANY_FILE, MATERIAL, PART, SHIP, DESIGN_TEXT, MESH, RULES, PATCH, MANIFEST, KINDS };

static Content *content;
static Catalog materials;

void target_set_up(void) {
    Error error;
    content = content_load(NULL, &error);
    assert(content);
    Shelf shelf = {0};
    shelf.items = content_items(content, "materials", &shelf.count);
    Budget budget = {.limit = CONTENT_MAX_STEPS};
    bool built = catalog_build(&materials, shelf, (Shelf){0},
                               content_item(content, "rules", "workshop", NULL), &budget, &error);
    assert(built);
}

void target_mutate(Writer *input, Random *random) {
    mutate_text(input, random);
}

static void check_same(const Node *a, const Node *b) {
    assert(a->kind == b->kind && a->count == b->count && text_equal(a->text, b->text));
    for (size_t i = 0; i < a->count; i++) {
        assert(a->kind != NODE_MAP || text_equal(a->items[i].key, b->items[i].key));
        check_same(&a->items[i], &b->items[i]);
    }
}

static void check_written(const Node *root) {
    Error error;
    size_t size = 0;
    char *text = node_write(root, DOCUMENT_MAX_BYTES, &size);
    Document *again = text ? document_parse("again", text, size, &error) : NULL;
    assert(again || !text);
    if (again) {
        check_same(root, document_root(again));
    }
    document_destroy(again);
    free(text);
}

/* ODE aborts on anything less. */
static void check_mass(const MassProperties *mass) {
    assert(isfinite(mass->mass) && mass->mass > 0 && vec3_is_finite(mass->center));
    double determinant = mat3_determinant(&mass->inertia);
    assert(isfinite(determinant) && determinant > 0);
}

/* Twice, so that it also meets a tree that a patch has made. */
static bool apply_patch(const Node *root, Error *error) {
    PatchMemory memory = {0};
    Budget budget = {.limit = CONTENT_MAX_STEPS};
    const Node *item = content_item(content, "parts", "engine-large", NULL);
    for (int i = 0; item && i < 2; i++) {
        item = patch_apply(item, root, &memory, &budget, error);
        if (item) {
            check_written(item);
        }
    }
    patch_memory_free(&memory);
    return item;
}

static bool read_manifest(const Node *root, Error *error) {
    PackManifest manifests[] = {{.stem = "core", .version = "1.10"}, {.stem = "mod"}};
    return pack_manifest_read(&manifests[1], root, error) &&
           pack_manifests_check(manifests, COUNT_OF(manifests), error);
}

static bool read_file(int kind, const Node *root, Error *error) {
    if (kind == PATCH || kind == MANIFEST) {
        return (kind == PATCH ? apply_patch : read_manifest)(root, error);
    }
    if (kind == MATERIAL) {
        return material_read(root, &(Material){0}, error);
    }
    if (kind == RULES) {
        return rules_read(&materials, root, &(Rules){0}, error);
    }
    if (kind == PART) {
        Budget budget = {.limit = CONTENT_MAX_STEPS};
        const Part *part = part_read(&materials, &(ContentItem){"part", root}, &budget, error);
        if (part) {
            check_mass(&part->mass);
        }
        part_release(part);
        return part;
    }
    check_written(root);
    return true;
}

/* Any one part may be all that is left. */
static void check_pieces(const Design *design) {
    Variation variation;
    design_variation(design, &variation);
    for (size_t kept = 0; kept < design->part_count && kept < 8; kept++) {
        for (size_t i = 0; i < design->part_count; i++) {
            variation.lost[i] = i != kept;
        }
        const Design *piece = design_vary(design, &variation);
        check_mass(&piece->mass);
        assert(isfinite(piece->radius) && piece->radius > 0);
        design_release(piece);
    }
}

static bool read_design(int kind, Bytes file, Error *error) {
    const Design *design = kind == SHIP
                               ? design_parse_ship(content, "a.yaml", file.data, file.size, error)
                               : design_from_text((const char *)file.data, file.size, error);
    if (!design) {
        return false;
    }
    check_mass(&design->mass);
    check_pieces(design);
    assert(isfinite(design->radius) && design->radius > 0);
    if (kind == SHIP) { /* every client must be able to build what the server has taken */
        const Design *again = design_from_text(design->text, design->text_size, error);
        assert(again && again->hash == design->hash && again->mass.mass == design->mass.mass);
        design_release(again);
    }
    design_release(design);
    return true;
}

static void read_mesh(Bytes file) {
    PartMesh mesh;
    if (part_mesh_parse(file.data, file.size, &mesh)) {
        size_t size = 0;
        void *again = part_mesh_write(&mesh, &size);
        assert(size == file.size && memcmp(again, file.data, size) == 0);
        free(again);
    }
    part_mesh_free(&mesh);
}

void target_run(Bytes input) {
    if (!input.size) {
        return;
    }
    int kind = input.data[0] % KINDS;
    Bytes file = {input.data + 1, input.size - 1};
    if (kind == MESH) {
        read_mesh(file);
        return;
    }
    Error error = {""};
    bool ok = false;
    if (kind == SHIP || kind == DESIGN_TEXT) {
        ok = read_design(kind, file, &error);
    } else {
        Document *document = document_parse("a.yaml", file.data, file.size, &error);
        ok = document && read_file(kind, document_root(document), &error);
        document_destroy(document);
    }
    assert(ok || (error.message[0] && text_is_printable(error.message, strlen(error.message))));
}

static void save(uint8_t kind, const char *text, size_t size) {
    Writer seed = {0};
    ARRAY_PUSH(seed, kind);
    write_raw(&seed, text, size);
    fuzz_save_seed(&seed);
}

static uint8_t kind_of(const char *folder) {
    static const char *const folders[] = {"scenarios", "materials", "parts", "ships"};
    for (size_t kind = 0; kind < COUNT_OF(folders); kind++) {
        if (text_equal(folder, folders[kind])) {
            return (uint8_t)kind;
        }
    }
    return text_equal(folder, "rules") ? RULES : KINDS;
}

/* A cockpit that is a whole part file, with one more custom part behind it. */
static void save_custom_ship(const char *recipe) {
    TextBuffer text = {0};
    text_append(
        &text,
        "parts: [{part: cabin, at: [0, 0, -1]}, {part: own}]\n"
        "custom_parts:\n"
        "  cabin: {cockpit: true, solids: [{box: [2, 2, 2], material: steel, wall: 0.01}]}\n"
        "  own: %s\n",
        recipe);
    Error error;
    const Design *design = design_parse_ship(content, "a.yaml", text.items, text.count, &error);
    assert(design);
    save(SHIP, text.items, text.count);
    save(DESIGN_TEXT, design->text, design->text_size);
    design_release(design);
    free(text.items);
}

static void save_custom_ships(void) {
    static const char *const recipes[] = {
        "{name: Torch, maker: Ann, kind: engine, shape: cone, size: [1, 1, 2], tip: 0.5,"
        " material: titanium, wall: 0.01}",
        "{kind: engine, size: [1, 1, 1]}\n  spare: {kind: gun, shape: wedge, size: [0.5, 0.5, 2]}",
        "{solids: [{box: [1, 1, 2], at: [0, 0, 1], material: airframe, fill: 0.1}],"
        " collision: [{box: [1, 1, 1], at: [0, 0, 0.5], repeat: {count: 2, step: [0, 0, 1]}}],"
        " thrusters: [{at: [0, 0, 2], force: [0, 0, -9e9]}], reactor: {output: 1e9},"
        " guns: [{at: [0, 0.5, 1], damage: 900, turret: {pivot: [0, 0.5, 1]}}, {kind: beam}],"
        " shield: {points: 90}, dampener: {drag: 9000}, decoys: {count: 9, mass: 1}}"};
    for (size_t i = 0; i < COUNT_OF(recipes); i++) {
        save_custom_ship(recipes[i]);
    }
}

static void save_mesh(void) {
    MeshVertex vertices[] = {{.position = {1}}, {.normal = {1}}, {.place = {1}}};
    MeshGroup group = {.levels = {{{vertices, 3, 3}, {(uint32_t[]){0, 1, 2}, 3, 3}}}};
    size_t size = 0;
    char *bytes = part_mesh_write(&(PartMesh){.groups = {&group, 1, 1}, .image_count = 1}, &size);
    save(MESH, bytes, size);
    free(bytes);
}

static void save_pack_files(void) {
    static const char patch[] =
        "patch: true\n"
        "name: Heavy\n"
        "thrusters:\n"
        "  1: {force: {3: -2}}\n"
        "  add: [{at: [0, 0, 1]}]\n"
        "model:\n"
        "  remove: [1]\n"
        "  change: [{where: {around: 4}, set: {at: [0, 0, 0], remove: at}}]\n"
        "guns: {add: {kind: beam}}\n";
    static const char manifest[] = "name: Mod\n"
                                   "version: v1.2-beta\n"
                                   "needs: [{core: '>= 1.9'}, {driftyard: 0.1}, Core]\n"
                                   "modules: [beam]\n";
    save(PATCH, patch, strlen(patch));
    save(MANIFEST, manifest, strlen(manifest));
}

void target_make_seeds(void) {
    static const char *const designs[] = {"interceptor", "target-drone", "asteroid-1"};
    char base[PATH_SIZE];
    platform_installed_path(base, "share/driftyard/base");
    PackFiles files = {0};
    Error error;
    bool read = packs_read((const char *[]){base}, 1, &files, &error);
    assert(read);
    for (size_t i = 0; i < files.count; i++) {
        uint8_t kind = kind_of(files.items[i].folder);
        if (kind != KINDS) {
            save(kind, files.items[i].bytes, files.items[i].size);
        }
    }
    packs_free(&files);
    save_mesh();
    save_pack_files();
    save_custom_ships();
    for (size_t i = 0; i < COUNT_OF(designs); i++) {
        const Design *design = content_design(content, designs[i], NULL);
        save(DESIGN_TEXT, design->text, design->text_size);
    }
}
