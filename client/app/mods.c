/* The list of mods, and the file that remembers it. */
#include "client/app/mods.h"

#include <stdio.h>
#include <string.h>

#include "common/files.h"
#include "common/log.h"
#include "common/platform_files.h"
#include "common/platform_stamp.h"
#include "common/text.h"
#include "common/text_buffer.h"

enum { FILE_NAME_SIZE = sizeof((FolderEntry){0}).name, MAX_REMEMBERED = 1024 };
enum { MAX_ZIP_BYTES = PACKS_MAX_MODELS_BYTES + PACKS_MAX_BYTES };

static const char *const FILE_NAME = "mods.yaml";

/* The list's count if there is none. */
static size_t index_of(const Mods *mods, const char *file) {
    char wanted[FILE_NAME_SIZE];
    text_copy_printable(wanted, sizeof wanted, file);
    for (size_t i = 0; i < mods->list.count; i++) {
        char own[FILE_NAME_SIZE];
        text_copy_printable(own, sizeof own, mods->list.items[i].pack.file);
        if (text_equal(own, wanted)) {
            return i;
        }
    }
    return mods->list.count;
}

static void shift(Mods *mods, size_t from, size_t to) {
    Mod *items = mods->list.items;
    Mod moved = items[from];
    if (from > to) {
        memmove(&items[to + 1], &items[to], (from - to) * sizeof moved);
    } else {
        memmove(&items[from], &items[from + 1], (to - from) * sizeof moved);
    }
    items[to] = moved;
}

/* Gives the mod of that file, if there is one, the next of the first places. */
static void recall_one(Mods *mods, const char *file, bool is_on, size_t *placed) {
    size_t index = index_of(mods, file);
    if (index < mods->list.count && index >= *placed) {
        mods->list.items[index].is_on = is_on;
        shift(mods, index, (*placed)++);
    }
}

static bool read_choices(Mods *mods, const Node *root, Error *error) {
    const Node *list = node_find(root, "mods");
    bool ok = node_expect_map(root, NULL, error) && node_expect_list(list, MAX_REMEMBERED, error);
    size_t placed = 0;
    for (size_t i = 0; ok && i < node_count(list); i++) {
        const Node *entry = &list->items[i];
        char file[FILE_NAME_SIZE] = "";
        bool is_on = true;
        ok = node_expect_map(entry, NULL, error) && node_require(entry, "file", error) &&
             node_text(node_find(entry, "file"), file, sizeof file, error) &&
             node_bool(node_find(entry, "enabled"), &is_on, error);
        recall_one(mods, file, is_on, &placed);
    }
    return ok;
}

static void recall(Mods *mods) {
    Storage *storage = mods->def.storage;
    size_t size = 0;
    char *bytes = storage->read(storage, FILE_NAME, &size);
    if (!bytes) {
        return;
    }
    Error error;
    Document *document = document_parse(FILE_NAME, bytes, size, &error);
    if (!document || !read_choices(mods, document_root(document), &error)) {
        log_warning("%s", error.message);
        storage->set_aside(storage, FILE_NAME, &error);
    }
    document_destroy(document);
    free(bytes);
}

static bool remember(Mods *mods, Error *error) {
    TextBuffer text = {0};
    text_append(&text, "# The packs of the mods folder, first to last.\nmods:\n");
    for (const Mod *mod = mods->list.items; mod < mods->list.items + mods->list.count; mod++) {
        char file[FILE_NAME_SIZE];
        text_copy_printable(file, sizeof file, mod->pack.file);
        text_append_value(&text, "  - {file: ", file);
        text_append(&text, ", enabled: %s}\n", mod->is_on ? "true" : "false");
    }
    mods->needs_loading = true;
    bool saved = mods->def.storage->write(mods->def.storage, FILE_NAME, text.items, error);
    free(text.items);
    return saved;
}

static uint64_t stamp_scenes(const Mods *mods) {
    char pack[PATH_SIZE + sizeof SCENES_PACK];
    snprintf(pack, sizeof pack, "%s/" SCENES_PACK, mods->folder);
    return platform_stamp(pack);
}

void mods_notice_scenes(Mods *mods) {
    if (stamp_scenes(mods) != mods->scenes) {
        mods_rescan(mods);
    }
}

void mods_rescan(Mods *mods) {
    mods->scenes = stamp_scenes(mods);
    Mods old = *mods;
    memset(&mods->list, 0, sizeof mods->list);
    FoundPacks found = packs_in_folder(mods->folder);
    for (size_t i = 0; i < found.count; i++) {
        ARRAY_PUSH(mods->list, (Mod){.pack = found.items[i], .is_on = true});
    }
    free(found.items);
    size_t placed = 0;
    for (size_t i = 0; i < old.list.count; i++) {
        recall_one(mods, old.list.items[i].pack.file, old.list.items[i].is_on, &placed);
        free(old.list.items[i].pack.path);
    }
    free(old.list.items);
    mods->needs_loading |= old.list.count > 0 || mods->list.count > 0;
}

bool mods_folder_has_changed(const Mods *mods) {
    FoundPacks found = packs_in_folder(mods->folder);
    bool has_changed = found.count != mods->list.count;
    for (size_t i = 0; i < found.count; i++) {
        has_changed |= index_of(mods, found.items[i].file) == mods->list.count;
    }
    found_packs_free(&found);
    return has_changed;
}

Mods *mods_open(const ModsDef *def) {
    Mods *mods = memory_new(1, sizeof *mods);
    mods->def = *def;
    snprintf(mods->folder, sizeof mods->folder, "%s/mods", def->data_folder);
    mods_rescan(mods);
    recall(mods);
    return mods;
}

void mods_close(Mods *mods) {
    for (size_t i = 0; i < mods->list.count; i++) {
        free(mods->list.items[i].pack.path);
    }
    for (size_t i = 0; i < mods->paths.count; i++) {
        free((void *)mods->paths.items[i]);
    }
    free(mods->list.items);
    free(mods);
}

size_t mods_count(const Mods *mods, ModStanding standing) {
    size_t count = 0;
    for (size_t i = 0; i < mods->list.count; i++) {
        count += mods->list.items[i].standing == standing;
    }
    return count;
}

bool mods_switch(Mods *mods, size_t index, bool is_on, Error *error) {
    mods->list.items[index].is_on = is_on;
    return remember(mods, error);
}

bool mods_move(Mods *mods, size_t from, size_t to, Error *error) {
    shift(mods, from, to);
    return remember(mods, error);
}

static bool holds(const char *path, const char *bytes, size_t size) {
    size_t own_size = 0;
    char *own = file_read(path, size, &own_size, &(Error){{0}});
    bool is_same = own && own_size == size && memcmp(own, bytes, size) == 0;
    free(own);
    return is_same;
}

/* The folder lists no file whose name ends so. */
static bool keep_old(const char *path, Error *error) {
    char kept[2 * PATH_SIZE];
    int number = 0;
    do {
        snprintf(kept, sizeof kept, "%s.old-%d", path, ++number);
    } while (platform_is_file(kept));
    return platform_is_absent(path) || platform_move_file(path, kept, error);
}

static bool copy_in(const Mods *mods, const char *zip, const char *name, Error *error) {
    char path[PATH_SIZE + FILE_NAME_SIZE];
    char draft[sizeof path + 8];
    snprintf(path, sizeof path, "%s/%.255s", mods->folder, name);
    snprintf(draft, sizeof draft, "%s.new", path);
    size_t size = 0;
    char *bytes = file_read(zip, MAX_ZIP_BYTES, &size, error);
    bool ok =
        bytes && (holds(path, bytes, size) ||
                  (platform_write_bytes(draft, bytes, size, WRITE_OVER, error) == WRITE_DONE &&
                   keep_old(path, error) && platform_move_file(draft, path, error)));
    remove(draft);
    free(bytes);
    return ok;
}

/* A new version takes the old one's place in the order. */
static size_t supersede_namesakes(Mods *mods, size_t index) {
    size_t place = index;
    const char *title = pack_title(&mods->list.items[index].pack.manifest);
    for (size_t i = 0; i < mods->list.count; i++) {
        Mod *other = &mods->list.items[i];
        if (pack_names_alike(pack_title(&other->pack.manifest), title)) {
            place = other->is_on && i < place ? i : place;
            other->is_on = i == index;
        }
    }
    shift(mods, index, place);
    return place;
}

bool mods_install(Mods *mods, const char *zip, size_t *index, Error *error) {
    const char *slash = strrchr(zip, '/');
    const char *name = slash ? slash + 1 : zip;
    PackManifest manifest;
    if (!pack_describe(zip, &manifest, error)) {
        return false;
    }
    if (manifest.is_empty) {
        return error_set(error, "%s is no mod: it has no pack.yaml, and no folder such as ships/.",
                         name);
    }
    if (!copy_in(mods, zip, name, error)) {
        return false;
    }
    mods_rescan(mods);
    size_t found = index_of(mods, name);
    if (found == mods->list.count) {
        return error_set(error, "%s is hidden, or the folder has too many packs.", name);
    }
    *index = supersede_namesakes(mods, found);
    return remember(mods, error);
}
