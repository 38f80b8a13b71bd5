#include "common/packs_survey.h"

#include <string.h>

#include "common/platform_files.h"
#include "common/text.h"
#include "common/text_buffer.h"

enum { MAX_FOUND = 256 };

/* Those that cannot be read are listed too, so that their owners hear why. */
bool pack_name_is_archive(const char *name) {
    static const char *const endings[] = {".zip", ".7z", ".rar", ".tar", ".gz"};
    const char *ending = strrchr(name, '.');
    for (size_t i = 0; ending && i < COUNT_OF(endings); i++) {
        if (pack_names_alike(ending, endings[i])) {
            return true;
        }
    }
    return false;
}

static int compare_names(const void *a, const void *b) {
    return strcmp(((const FolderEntry *)a)->name, ((const FolderEntry *)b)->name);
}

static FolderEntries list_candidates(const char *folder) {
    FolderEntries entries = platform_list_folders(folder);
    FolderEntries files = platform_list_files(folder);
    for (size_t i = 0; i < files.count; i++) {
        if (pack_name_is_archive(files.items[i].name)) {
            ARRAY_PUSH(entries, files.items[i]);
        }
    }
    free(files.items);
    ARRAY_SORT(entries, compare_names);
    return entries;
}

static bool needs_any(const PackManifest *manifest, const FoundPack *others, size_t count) {
    for (const FoundPack *other = others; other < others + count; other++) {
        for (size_t i = 0; &other->manifest != manifest && i < manifest->packs.count; i++) {
            if (pack_answers_to(&other->manifest, manifest->packs.items[i].name)) {
                return true;
            }
        }
    }
    return false;
}

/* Packs that need each other in a circle stay as they are, and fail to load. */
static void put_needs_first(FoundPacks *packs) {
    for (size_t place = 0; place < packs->count; place++) {
        FoundPack *rest = &packs->items[place];
        size_t left = packs->count - place;
        size_t ready = 0;
        while (ready < left && needs_any(&rest[ready].manifest, rest, left)) {
            ready++;
        }
        if (ready == left) {
            return;
        }
        FoundPack next = rest[ready];
        memmove(rest + 1, rest, ready * sizeof *rest);
        rest[0] = next;
    }
}

FoundPacks packs_in_folder(const char *folder) {
    FoundPacks packs = {0};
    FolderEntries entries = list_candidates(folder);
    for (size_t i = 0; i < entries.count && packs.count < MAX_FOUND; i++) {
        const char *name = entries.items[i].name;
        if (text_equal(name, "__MACOSX") || text_equal(name, "lost+found")) {
            continue;
        }
        TextBuffer path = {0};
        text_append(&path, "%s%s%s", folder, text_ends_with(folder, "/") ? "" : "/", name);
        FoundPack pack = {.path = path.items, .file = strrchr(path.items, '/') + 1};
        pack_describe(pack.path, &pack.manifest, &(Error){{0}}); /* loading it will say why */
        ARRAY_PUSH(packs, pack);
    }
    free(entries.items);
    put_needs_first(&packs);
    return packs;
}

void found_packs_free(FoundPacks *packs) {
    for (size_t i = 0; i < packs->count; i++) {
        free(packs->items[i].path);
    }
    free(packs->items);
    *packs = (FoundPacks){0};
}

bool found_pack_is_among(const FoundPack *pack, const Words *mods) {
    for (size_t i = 0; i < mods->count; i++) {
        PackManifest given;
        pack_describe(mods->items[i], &given, &(Error){{0}});
        if (pack_names_alike(pack_title(&given), pack_title(&pack->manifest))) {
            return true;
        }
    }
    return false;
}

bool packs_add_folder(const char *folder, Words *mods, FoundPacks *found, Error *error) {
    if (platform_is_absent(folder) || platform_is_file(folder)) {
        return error_set(error, "%s: the mods folder is not there, or is no folder", folder);
    }
    *found = packs_in_folder(folder);
    Words all = {0};
    for (size_t i = 0; i < found->count; i++) {
        if (found_pack_is_among(&found->items[i], mods)) {
            continue;
        }
        if (all.count + mods->count == MAX_WORDS) {
            return error_set(error, "%s: more than the limit of %d packs", folder, MAX_WORDS);
        }
        all.items[all.count++] = found->items[i].path;
    }
    for (size_t i = 0; i < mods->count; i++) {
        all.items[all.count++] = mods->items[i];
    }
    *mods = all;
    return true;
}

static bool has_module(const Words *modules, const char *name) {
    for (size_t i = 0; modules && i < modules->count; i++) {
        PackManifest file = pack_manifest_of_path(modules->items[i]);
        bool is_whole_name = pack_names_alike(file.stem, name);
        file.stem[strcspn(file.stem, ".")] = '\0';
        if (is_whole_name || pack_names_alike(file.stem, name)) {
            return true;
        }
    }
    return false;
}

bool pack_check_modules(const PackManifest *manifest, const Words *modules, Error *error) {
    for (size_t i = 0; i < manifest->modules.count; i++) {
        const PackNeed *need = &manifest->modules.items[i];
        if (!has_module(modules, need->name)) {
            return error_set(error,
                             "%s:%d: '%s' needs the module '%s'. Native code is never loaded from "
                             "a pack: if you trust it, name its file with --module",
                             manifest->file, need->line, pack_title(manifest), need->name);
        }
    }
    return true;
}

bool packs_check_modules(const Words *mods, const Words *modules, Error *error) {
    for (size_t i = 0; mods && i < mods->count; i++) {
        PackManifest manifest;
        if (!pack_describe(mods->items[i], &manifest, error) ||
            !pack_check_modules(&manifest, modules, error)) {
            return false;
        }
    }
    return true;
}
