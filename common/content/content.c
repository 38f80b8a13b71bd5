#include "common/content/content.h"

#include <stdatomic.h>
#include <stdio.h>
#include <string.h>

#include "common/content/carried.h"
#include "common/content/catalog.h"
#include "common/content/patch.h"
#include "common/files.h"
#include "common/platform.h"
#include "common/text.h"

enum { STEPS_A_NODE = 600, STEPS_A_BYTE = 100 };

static const char SHIPS[] = "ships";
static const char STRUCTURES[] = "structures";

typedef struct {
    const char *folder;
    Shelf shelf;
} NamedShelf;

struct Content {
    atomic_int references;
    uint64_t hash;
    Catalog catalog;
    PackFiles files;
    Document **documents; /* of each file; NULL unless it is YAML */
    PatchMemory patches;
    size_t item_count;
    ContentItem *items;
    ARRAY(NamedShelf) shelves;
    const PackFile **last_files; /* of each item */
    const Design **designs;      /* of each item; NULL unless it is a ship or a structure */
};

static Shelf shelf_of(const Content *content, const char *folder) {
    for (size_t i = 0; i < content->shelves.count; i++) {
        const NamedShelf *named = &content->shelves.items[i];
        if (named->folder[0] == folder[0] && text_equal(named->folder, folder)) {
            return named->shelf;
        }
    }
    return (Shelf){content->items, 0};
}

/* A folder's items lie together. */
static void list_shelves(Content *content) {
    for (size_t i = 0; i < content->item_count; i++) {
        const char *folder = content->last_files[i]->folder;
        if (i == 0 || !text_equal(folder, content->last_files[i - 1]->folder)) {
            ARRAY_PUSH(content->shelves, (NamedShelf){folder, {&content->items[i], 0}});
        }
        content->shelves.items[content->shelves.count - 1].shelf.count++;
    }
}

static uint64_t hash_in(uint64_t hash, const PackFile *file) {
    char line[PATH_SIZE];
    snprintf(line, sizeof line, "%llx %llx %s/%s", (unsigned long long)hash,
             (unsigned long long)file->hash, file->folder, file->id);
    return hash_bytes(line, strlen(line));
}

static uint64_t hash_files(PackFiles *files) {
    uint64_t hash = 0;
    for (size_t i = 0; i < files->count; i++) {
        PackFile *file = &files->items[i];
        file->hash = hash_bytes(file->bytes, file->size);
        hash = hash_in(hash, file);
    }
    return hash;
}

static bool parse_file(Content *content, size_t index, Budget *budget, Error *error) {
    const PackFile *file = &content->files.items[index];
    size_t length = strlen(file->id);
    if (length >= CONTENT_ID_SIZE || !text_is_printable(file->id, length)) {
        return error_set(error, "%s:1: a file's name must be printable UTF-8 of at most %d bytes",
                         file->name, CONTENT_ID_SIZE - 1);
    }
    Document *document = document_parse(file->name, file->bytes, file->size, error);
    if (!document) {
        return false;
    }
    content->documents[index] = document;
    size_t steps = document_node_count(document) * STEPS_A_NODE + file->size * STEPS_A_BYTE;
    return budget_spend(budget, steps, document_root(document), error);
}

static bool fail_for_lack_of_item(const Content *content, const PackFile *file, const Node *mark,
                                  Error *error) {
    Suggestion suggestion = {.wrong = file->id};
    for (size_t i = 0; i < content->files.count; i++) {
        const PackFile *other = &content->files.items[i];
        if (text_equal(other->folder, file->folder) && !text_equal(other->id, file->id)) {
            suggestion_offer(&suggestion, other->id);
        }
    }
    return node_fail(mark, error, "no earlier pack has %.80s/%s.yaml to patch%s", file->folder,
                     file->id, suggestion.hint);
}

/* Makes an item of a parsed file, or lays it over the item before. */
static bool add_item(Content *content, size_t index, Budget *budget, Error *error) {
    const PackFile *file = &content->files.items[index];
    const Node *root = document_root(content->documents[index]);
    const PackFile *last =
        content->item_count ? content->last_files[content->item_count - 1] : NULL;
    bool is_new =
        !last || !text_equal(last->folder, file->folder) || !text_equal(last->id, file->id);
    bool is_patch = false;
    if (is_new && node_bool(node_find(root, "patch"), &is_patch, error) && is_patch) {
        return fail_for_lack_of_item(content, file, node_find(root, "patch"), error);
    }
    content->item_count += is_new;
    ContentItem *item = &content->items[content->item_count - 1];
    content->last_files[content->item_count - 1] = file;
    *item =
        (ContentItem){file->id, patch_apply(item->root, root, &content->patches, budget, error)};
    return item->root != NULL;
}

static bool read_designs(Content *content, const char *folder, Budget *budget, Error *error) {
    Shelf shelf = shelf_of(content, folder);
    Shelf ships = shelf_of(content, SHIPS);
    bool is_ship = text_equal(folder, SHIPS);
    for (const ContentItem *item = shelf.items; item < shelf.items + shelf.count; item++) {
        const ContentItem *namesake = is_ship ? NULL : shelf_find(ships, item->id);
        if (namesake) {
            return node_fail(namesake->root, error, "a structure has the id '%s' too: %s", item->id,
                             item->root->file);
        }
        const Design *design = design_read(&content->catalog, item, is_ship, budget, error);
        if (!design) {
            return false;
        }
        content->designs[item - content->items] = design;
    }
    return true;
}

static bool build(Content *content, Budget *budget, Error *error) {
    size_t count = content->files.count;
    content->documents = memory_new(count, sizeof(Document *));
    content->items = memory_new(count, sizeof *content->items);
    content->last_files = memory_new(count, sizeof(PackFile *));
    content->designs = memory_new(count, sizeof(Design *));
    content->hash = hash_files(&content->files);
    for (size_t i = 0; i < count; i++) {
        if (content->files.items[i].is_yaml &&
            !(parse_file(content, i, budget, error) && add_item(content, i, budget, error))) {
            return false;
        }
    }
    list_shelves(content);
    const Node *rules = content_item(content, "rules", "workshop", error);
    return rules &&
           catalog_build(&content->catalog, shelf_of(content, "materials"),
                         shelf_of(content, "parts"), rules, budget, error) &&
           read_designs(content, SHIPS, budget, error) &&
           read_designs(content, STRUCTURES, budget, error);
}

Content *content_load(const Words *mods, Error *error) {
    char base[PATH_SIZE];
    platform_installed_path(base, "share/driftyard/base");
    const char *paths[MAX_WORDS + 1] = {base};
    size_t count = 1;
    for (size_t i = 0; mods && i < mods->count; i++) {
        paths[count++] = mods->items[i];
    }
    PackFiles files = {0};
    if (!packs_read(paths, count, &files, error)) {
        packs_free(&files);
        return NULL;
    }
    return content_of_files(files, error);
}

Content *content_of_files(PackFiles files, Error *error) {
    Content *content = memory_new(1, sizeof *content);
    atomic_init(&content->references, 1);
    content->files = files;
    Budget budget = {.limit = CONTENT_MAX_STEPS};
    if (!build(content, &budget, error)) {
        if (budget.spent > budget.limit) {
            error_set(error, "%s. All packs count together, so this file may not be at fault",
                      error->message);
        }
        content_release(content);
        return NULL;
    }
    return content;
}

Content *content_with(const Content *content, const PackFiles *changed, const char *const *removed,
                      size_t removed_count, Error *error) {
    PackFiles files = {0};
    for (size_t i = 0; i < content->files.count; i++) {
        packs_put_copy(&files, &content->files.items[i]);
    }
    for (size_t i = 0; i < removed_count; i++) {
        packs_remove(&files, removed[i]);
    }
    for (size_t i = 0; changed && i < changed->count; i++) {
        packs_put_copy(&files, &changed->items[i]);
    }
    return content_of_files(files, error);
}

Content *content_retain(Content *content) {
    atomic_fetch_add(&content->references, 1);
    return content;
}

void content_release(Content *content) {
    if (!content || atomic_fetch_sub(&content->references, 1) > 1) {
        return;
    }
    catalog_destroy(&content->catalog);
    for (size_t i = 0; content->items && i < content->files.count; i++) {
        design_release(content->designs[i]);
        document_destroy(content->documents[i]);
    }
    patch_memory_free(&content->patches);
    free(content->shelves.items);
    free(content->last_files);
    free(content->designs);
    free(content->documents);
    free(content->items);
    packs_free(&content->files);
    free(content);
}

uint64_t content_hash(const Content *content) {
    return content->hash;
}

const PackFiles *content_files(const Content *content) {
    return &content->files;
}

uint64_t content_hash_of(const Content *content, const char *folder, const char *id) {
    uint64_t hash = 0;
    for (size_t i = 0; i < content->files.count; i++) {
        const PackFile *file = &content->files.items[i];
        if (text_equal(file->folder, folder) && (!id || text_equal(file->id, id))) {
            hash = hash_in(hash, file);
        }
    }
    return hash;
}

const ContentItem *content_items(const Content *content, const char *folder, size_t *count) {
    Shelf shelf = shelf_of(content, folder);
    *count = shelf.count;
    return shelf.items;
}

static void offer_shelf(Suggestion *suggestion, Shelf shelf) {
    for (size_t i = 0; i < shelf.count; i++) {
        suggestion_offer(suggestion, shelf.items[i].id);
    }
}

const Node *content_item(const Content *content, const char *folder, const char *id, Error *error) {
    Shelf shelf = shelf_of(content, folder);
    const ContentItem *item = shelf_find(shelf, id);
    if (!item && error) {
        Suggestion suggestion = {.wrong = id};
        offer_shelf(&suggestion, shelf);
        error_set(error, "there is no '%.80s' among the %s%s", id, folder, suggestion.hint);
    }
    return item ? item->root : NULL;
}

const PackFile *content_raw_file(const Content *content, const char *path) {
    for (size_t i = 0; i < content->files.count; i++) {
        const PackFile *file = &content->files.items[i];
        if (!file->is_yaml && text_equal(file->id, path)) {
            return file;
        }
    }
    return NULL;
}

const Catalog *content_catalog(const Content *content) {
    return &content->catalog;
}

bool content_is_base_item(const Content *content, const ContentItem *item) {
    return content->last_files[item - content->items]->pack == 0;
}

bool scenario_is_saved(const Content *content, const char *scenario) {
    bool saved = false;
    const Node *root = content_item(content, "scenarios", scenario, NULL);
    node_bool(node_find(root, "saved"), &saved, &(Error){{0}});
    return saved;
}

const char *content_file(const Content *content, const char *path) {
    const PackFile *file = content_raw_file(content, path);
    return file ? file->bytes : NULL;
}

const Part *content_part(const Content *content, const char *id) {
    const Catalog *catalog = &content->catalog;
    const ContentItem *file = shelf_find(catalog->part_files, id);
    return file ? catalog->parts[file - catalog->part_files.items] : NULL;
}

const Design *content_design(const Content *content, const char *id, Error *error) {
    const Shelf shelves[] = {shelf_of(content, SHIPS), shelf_of(content, STRUCTURES)};
    for (size_t i = 0; i < COUNT_OF(shelves); i++) {
        const ContentItem *item = shelf_find(shelves[i], id);
        if (item) {
            return content->designs[item - content->items];
        }
    }
    if (error) {
        Suggestion suggestion = {.wrong = id};
        offer_shelf(&suggestion, shelves[0]);
        offer_shelf(&suggestion, shelves[1]);
        error_set(error, "unknown ship or structure '%.80s'%s", id, suggestion.hint);
    }
    return NULL;
}

/* The file's name, less its folder and ending. */
static void id_of_file(const char *file, char id[CONTENT_ID_SIZE]) {
    const char *slash = strrchr(file, '/');
    text_copy_printable(id, CONTENT_ID_SIZE, slash ? slash + 1 : file);
    char *dot = strrchr(id, '.');
    if (dot && dot != id) {
        *dot = '\0';
    }
}

const Design *design_parse_ship(const Content *content, const char *file, const void *bytes,
                                size_t size, Error *error) {
    Document *document = document_parse(file, bytes, size, error);
    if (!document) {
        return NULL;
    }
    char id[CONTENT_ID_SIZE];
    id_of_file(file, id);
    Node *root = carried_drop_known(content, document_root(document));
    ContentItem item = {id, root};
    const Design *design = design_read(&content->catalog, &item, true, NULL, error);
    free(root);
    document_destroy(document);
    return design;
}

const Design *design_open_ship(const Content *content, const char *id_or_file, Error *error) {
    if (!design_names_file(id_or_file)) {
        bool found = content_item(content, SHIPS, id_or_file, error) != NULL;
        return found ? design_retain(content_design(content, id_or_file, error)) : NULL;
    }
    size_t size = 0;
    char *bytes = file_read(id_or_file, DOCUMENT_MAX_BYTES, &size, error);
    const Design *design =
        bytes ? design_parse_ship(content, id_or_file, bytes, size, error) : NULL;
    free(bytes);
    return design;
}

bool design_names_file(const char *id_or_file) {
    return strchr(id_or_file, '/') || packs_yaml_ending_length(id_or_file) > 0;
}
