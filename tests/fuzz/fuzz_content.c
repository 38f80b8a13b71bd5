/* The content loader. An input is a byte for its kind, and then a file. */
#include <assert.h>
#include <string.h>

#include "common/content/catalog.h"
#include "common/packs.h"
#include "common/platform.h"
#include "common/text.h"
#include "fuzz.h"

enum { ANY_FILE, MATERIAL, PART, SHIP, DESIGN_TEXT, KINDS };

static Content *content;
static Catalog materials;

void target_set_up(void) {
    Error error;
    content = content_load(NULL, &error);
    assert(content);
    Shelf shelf = {0};
    shelf.items = content_items(content, "materials", &shelf.count);
    Budget budget = {.limit = CONTENT_MAX_STEPS};
    bool built = catalog_build(&materials, shelf, (Shelf){0}, &budget, &error);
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

static bool read_file(int kind, const Node *root, Error *error) {
    if (kind == MATERIAL) {
        return material_read(root, &(Material){0}, error);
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

/* Every client must be able to build a ship that the server has taken. */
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
    if (kind == SHIP) {
        const Design *again = design_from_text(design->text, design->text_size, error);
        assert(again && again->hash == design->hash && again->mass.mass == design->mass.mass);
        design_release(again);
    }
    design_release(design);
    return true;
}

void target_run(Bytes input) {
    if (!input.size) {
        return;
    }
    int kind = input.data[0] % KINDS;
    Bytes file = {input.data + 1, input.size - 1};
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
    return KINDS;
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
    for (size_t i = 0; i < COUNT_OF(designs); i++) {
        const Design *design = content_design(content, designs[i], NULL);
        save(DESIGN_TEXT, design->text, design->text_size);
    }
}
