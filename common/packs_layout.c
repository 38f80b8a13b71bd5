/* Where things are in a folder or a zip, as people and their archivers leave them. */
#include <physfs.h>
#include <stdio.h>
#include <string.h>

#include "common/log.h"
#include "common/pack_manifest.h"
#include "common/packs_private.h"
#include "common/text.h"

enum { MAX_WRAPPERS = 3, MAX_FOLDERS_SEARCHED = 64 };

static const char *const USUAL_FOLDERS[] = {"effects",    "entities",  "goods",     "governments",
                                            "industries", "interface", "materials", "models",
                                            "names",      "parts",     "rules",     "scenarios",
                                            "shaders",    "ships",     "sounds",    "structures"};

char *pack_join_path(const char *folder, const char *name) {
    size_t size = strlen(folder) + strlen(name) + 2;
    char *path = memory_resize(NULL, size, 1);
    bool separate = folder[0] && name[0] && !text_ends_with(folder, "/");
    snprintf(path, size, "%s%s%s", folder, separate ? "/" : "", name);
    return path;
}

/* What editors, archivers and file managers leave behind. PhysicsFS gives an empty name for a
 * folder that Windows has zipped as "NAME\". */
static bool is_litter(const char *name) {
    return !name[0] || strchr(".#~", name[0]) || text_ends_with(name, "~") ||
           text_equal(name, "__MACOSX") || text_equal(name, "Thumbs.db") ||
           text_equal(name, "desktop.ini");
}

static PHYSFS_EnumerateCallbackResult add_name(void *context, const char *folder,
                                               const char *name) {
    (void)folder;
    PackNames *names = context;
    if (!is_litter(name)) {
        ARRAY_PUSH(*names, memory_copy_text(name));
    }
    return names->count > PACK_MAX_ENTRIES ? PHYSFS_ENUM_STOP : PHYSFS_ENUM_OK;
}

static int compare_names(const void *a, const void *b) {
    return strcmp(*(char *const *)a, *(char *const *)b);
}

bool pack_list_folder(const char *folder, PackNames *names) {
    bool listed = PHYSFS_enumerate(folder, add_name, names);
    ARRAY_SORT(*names, compare_names);
    return listed;
}

void pack_names_free(PackNames *names) {
    for (size_t i = 0; i < names->count; i++) {
        free(names->items[i]);
    }
    free(names->items);
}

const char *pack_usual_folder(const char *name) {
    for (size_t i = 0; i < COUNT_OF(USUAL_FOLDERS); i++) {
        if (pack_names_alike(name, USUAL_FOLDERS[i])) {
            return USUAL_FOLDERS[i];
        }
    }
    return NULL;
}

/* Mods may have folders of their own, so a name that is nearly a usual one is only a warning. */
void pack_warn_if_misspelt(const char *pack, const char *folder) {
    Suggestion suggestion = {.wrong = folder};
    for (size_t i = 0; i < COUNT_OF(USUAL_FOLDERS); i++) {
        suggestion_offer(&suggestion, USUAL_FOLDERS[i]);
    }
    if (!pack_usual_folder(folder) && suggestion.hint[0] && suggestion.best_distance <= 1) {
        log_warning("%s: the game reads no folder '%s'%s", pack, folder, suggestion.hint);
    }
}

bool pack_name_is_manifest(const char *name) {
    return pack_names_alike(name, "pack.yaml") || pack_names_alike(name, "pack.yml");
}

static bool holds_usual_folder(const char *folder) {
    PackNames names = {0};
    pack_list_folder(folder, &names);
    bool holds = false;
    for (size_t i = 0; i < names.count; i++) {
        holds = holds || pack_usual_folder(names.items[i]);
    }
    pack_names_free(&names);
    return holds;
}

/* A pack may be wrapped in a folder that is called "ships". */
static bool is_sign_of_pack(const char *path, const char *name, bool is_alone) {
    const char *usual = pack_usual_folder(name);
    bool may_nest = usual && (text_equal(usual, "models") || text_equal(usual, "shaders"));
    return pack_name_is_manifest(name) ||
           (usual && (!is_alone || may_nest || !holds_usual_folder(path)));
}

static bool is_folder(const char *path) {
    PHYSFS_Stat status;
    return PHYSFS_stat(path, &status) && status.filetype == PHYSFS_FILETYPE_DIRECTORY;
}

/* Adds this folder if it is a pack, and otherwise each pack inside it. */
static void find_packs(const char *folder, int depth, size_t *searched, PackNames *roots) {
    PackNames names = {0};
    pack_list_folder(folder, &names);
    bool is_pack = false;
    for (size_t i = 0; !is_pack && i < names.count; i++) {
        char *path = pack_join_path(folder, names.items[i]);
        is_pack = is_sign_of_pack(path, names.items[i], names.count == 1);
        free(path);
    }
    if (is_pack) {
        ARRAY_PUSH(*roots, memory_copy_text(folder));
    }
    for (size_t i = 0; !is_pack && depth < MAX_WRAPPERS && i < names.count; i++) {
        char *path = pack_join_path(folder, names.items[i]);
        if (*searched < MAX_FOLDERS_SEARCHED && is_folder(path)) {
            ++*searched;
            find_packs(path, depth + 1, searched, roots);
        }
        free(path);
    }
    pack_names_free(&names);
}

PackLayout pack_find_root(char **root) {
    PackNames roots = {0};
    find_packs("", 0, &(size_t){0}, &roots);
    size_t count = roots.count;
    *root = memory_copy_text(count == 1 ? roots.items[0] : "");
    pack_names_free(&roots);
    if (count == 0) {
        return LAYOUT_OTHER;
    }
    return count == 1 ? LAYOUT_PACK : LAYOUT_SEVERAL;
}
