#include "assets/pipeline/import/install.h"

#include <errno.h>
#include <inttypes.h>
#include <string.h>
#include <sys/stat.h>

#include "common/platform.h"
#include "common/text.h"

enum { FILE_PATH_SIZE = PATH_SIZE + MESH_PATH_SIZE + 16 };

static const char *const PARTS_NEED[] = {"materials", "rules", NULL};

typedef struct {
    char path[MESH_PATH_SIZE]; /* in the pack */
    const void *bytes;
    size_t size;
} Product;

/* The part's own file comes last, so that it never names files that are not there. */
typedef struct {
    Product items[MESH_MAX_IMAGES + 2];
    size_t count;
} Products;

static bool is_there(const char *path) {
    struct stat status;
    return stat(path, &status) == 0;
}

static bool read_packs(const Target *target, PackFiles *files, Error *error) {
    char base[PATH_SIZE];
    platform_installed_path(base, "share/driftyard/base");
    const char *paths[MAX_WORDS + 2] = {base};
    size_t count = 1;
    for (size_t i = 0; i < target->mods.count; i++) {
        paths[count++] = target->mods.items[i];
    }
    if (is_there(target->folder)) {
        paths[count++] = target->folder;
    }
    if (!packs_read(paths, count, files, error)) {
        packs_free(files);
        return false;
    }
    return true;
}

/* The rest of the pack may not load yet: its ships may be waiting for this part. */
Content *target_materials(const Target *target, Error *error) {
    struct stat status;
    PackFiles files = {0};
    if (stat(target->folder, &status) == 0 && !S_ISDIR(status.st_mode)) {
        error_set(error, "%s: --out must be a folder", target->folder);
        return NULL;
    }
    if (!read_packs(target, &files, error)) {
        return NULL;
    }
    packs_keep_folders(&files, PARTS_NEED);
    return content_of_files(files, error);
}

static bool is_imported(const PackFile *file) {
    Document *document = document_parse(file->name, file->bytes, file->size, &(Error){{0}});
    bool has_mesh = document && node_find(document_root(document), "mesh");
    document_destroy(document);
    return has_mesh && text_ends_with(file->name, ".yaml");
}

/* A part that somebody wrote is never replaced, and the new files must leave the packs readable. */
static bool check_room(const Target *target, const PackFiles *files, const char *id,
                       const Products *products, Error *error) {
    size_t own_pack = is_there(target->folder) ? target->mods.count + 1 : SIZE_MAX;
    size_t bytes[2] = {0};
    for (const PackFile *file = files->items; file < files->items + files->count; file++) {
        bytes[text_equal(file->folder, "models")] += file->size;
        if (!text_equal(file->folder, "parts") || !text_equal(file->id, id)) {
            continue;
        }
        if (file->pack == own_pack && !is_imported(file)) {
            return error_set(error,
                             "%s was not made by an import, so it is not replaced; remove "
                             "it, or give another --id",
                             file->name);
        }
        if (file->pack != own_pack && !is_imported(file)) {
            log_warning("with this pack loaded, the part takes the place of %s", file->name);
        }
    }
    bool fits = files->count + products->count <= PACKS_MAX_FILES;
    for (size_t i = 0; i < products->count; i++) {
        bytes[i + 1 < products->count] += products->items[i].size;
        fits &= products->items[i].size <= PACKS_MAX_MODEL_BYTES;
    }
    return (fits && bytes[0] <= PACKS_MAX_BYTES && bytes[1] <= PACKS_MAX_MODELS_BYTES) ||
           error_set(error,
                     "%s: the part is too large: the limit is %d MiB for a mesh, and %d MiB "
                     "for the models of all packs",
                     target->folder, PACKS_MAX_MODEL_BYTES >> 20, PACKS_MAX_MODELS_BYTES >> 20);
}

static const Part *try_part(const Target *target, const Import *import, const Products *products,
                            Error *error) {
    PackFiles files = {0};
    if (!read_packs(target, &files, error) ||
        !check_room(target, &files, import->id, products, error)) {
        packs_free(&files);
        return NULL;
    }
    packs_keep_folders(&files, PARTS_NEED);
    for (size_t i = 0; i < products->count; i++) {
        const Product *product = &products->items[i];
        bool is_part = i + 1 == products->count;
        packs_put(&files, is_part ? "parts" : "models", is_part ? import->id : product->path,
                  product->path, product->bytes, product->size);
    }
    Content *content = content_of_files(files, error);
    const Part *part = content ? content_part(content, import->id) : NULL;
    PartMesh mesh = {0};
    part = part && part_mesh_load(content, &part->mesh, &mesh, error) ? part_retain(part) : NULL;
    if (!part) {
        error_set(error, "%s: the game would refuse the part: %s", import->gltf.path,
                  error->message);
    }
    part_mesh_free(&mesh);
    content_release(content);
    return part;
}

/* A draft's name ends in '~', so the game passes over one that a crash leaves. */
static void path_of(char path[FILE_PATH_SIZE], const Target *target, const char *inside,
                    bool draft) {
    snprintf(path, FILE_PATH_SIZE, "%s/%s%s", target->folder, inside, draft ? ".new~" : "");
}

static bool write_draft(const Target *target, const Product *product, Error *error) {
    char path[FILE_PATH_SIZE];
    path_of(path, target, product->path, true);
    char *slash = strrchr(path, '/');
    *slash = '\0';
    if (!platform_make_folder(path, error)) {
        return false;
    }
    *slash = '/';
    FILE *file = fopen(path, "wb");
    bool written = file && fwrite(product->bytes, 1, product->size, file) == product->size &&
                   platform_sync(file);
    written = file && fclose(file) == 0 && written;
    return written || error_set(error, "cannot write %s: %s", path, strerror(errno));
}

/* After a failure the drafts go, and so do the folders that were made for them. */
static void remove_drafts(const Target *target, const Products *products) {
    for (size_t i = 0; i < products->count; i++) {
        char path[FILE_PATH_SIZE];
        path_of(path, target, products->items[i].path, true);
        while (strlen(path) > strlen(target->folder) && (remove(path) == 0 || errno == ENOENT)) {
            *strrchr(path, '/') = '\0';
        }
    }
}

static bool write_products(const Target *target, const Products *products, Error *error) {
    bool ok = true;
    for (size_t i = 0; ok && i < products->count; i++) {
        ok = write_draft(target, &products->items[i], error);
    }
    for (size_t i = 0; ok && i < products->count; i++) {
        char draft[FILE_PATH_SIZE];
        char path[FILE_PATH_SIZE];
        path_of(draft, target, products->items[i].path, true);
        path_of(path, target, products->items[i].path, false);
        ok = rename(draft, path) == 0 ||
             error_set(error, "cannot write %s: %s", path, strerror(errno));
    }
    if (!ok) {
        remove_drafts(target, products);
    }
    return ok;
}

static void remove_old_images(const Target *target, const Import *import) {
    for (size_t i = import->mesh.image_count; i < MESH_MAX_IMAGES; i++) {
        char inside[MESH_PATH_SIZE];
        char path[FILE_PATH_SIZE];
        part_mesh_path(inside, import->id, i);
        path_of(path, target, inside, false);
        if (remove(path) != 0) {
            return;
        }
    }
}

static void warn_if_pack_fails(const Target *target) {
    Error error;
    PackFiles files = {0};
    Content *content = read_packs(target, &files, &error) ? content_of_files(files, &error) : NULL;
    if (!content) {
        log_warning("the part is imported, but its pack does not load: %s", error.message);
    }
    content_release(content);
}

static void add_product(Products *products, const char *id, size_t image, const void *bytes,
                        size_t size) {
    Product *product = &products->items[products->count++];
    *product = (Product){.bytes = bytes, .size = size};
    part_mesh_path(product->path, id, image);
}

const Part *target_install(const Target *target, Import *import, Error *error) {
    Products products = {0};
    for (size_t i = 0; i < import->mesh.image_count; i++) {
        add_product(&products, import->id, i, import->images[i].items, import->images[i].count);
    }
    size_t size = 0;
    void *mesh = part_mesh_write(&import->mesh, &size);
    add_product(&products, import->id, MESH_NO_IMAGE, mesh, size);
    json_object_set_new(import->part, "mesh",
                        json_pack("{ss so}", "id", import->id, "hash",
                                  json_sprintf("%016" PRIx64, part_mesh_hash(mesh, size))));
    char *text = import_part_text(import, &size);
    Product *file = &products.items[products.count++];
    *file = (Product){.bytes = text, .size = size};
    snprintf(file->path, sizeof file->path, "parts/%s.yaml", import->id);

    const Part *part = try_part(target, import, &products, error);
    if (part && write_products(target, &products, error)) {
        remove_old_images(target, import);
        warn_if_pack_fails(target);
    } else {
        part_release(part);
        part = NULL;
    }
    free(text);
    free(mesh);
    return part;
}
