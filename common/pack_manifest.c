#include "common/pack_manifest.h"

#include <ctype.h>
#include <stdio.h>
#include <string.h>

#include "common/memory.h"
#include "common/platform.h"
#include "common/text.h"

static const char GAME[] = "driftyard";

static int folded(char letter) {
    return letter == ' ' || letter == '_' ? '-' : tolower((unsigned char)letter);
}

bool pack_names_alike(const char *first, const char *second) {
    while (*first && folded(*first) == folded(*second)) {
        first++;
        second++;
    }
    return !*first && !*second;
}

PackManifest pack_manifest_of_path(const char *path) {
    char whole[PATH_SIZE];
    platform_absolute_path(whole, path);
    for (char *slash; (slash = strrchr(whole, '/')) && (!slash[1] || text_equal(slash, "/."));) {
        *slash = '\0';
    }
    char *slash = strrchr(whole, '/');
    char *name = slash ? slash + 1 : whole;
    char *ending = strrchr(name, '.');
    if (ending && ending != name && pack_names_alike(ending, ".zip")) {
        *ending = '\0';
    }
    PackManifest manifest = {0};
    text_copy_printable(manifest.stem, sizeof manifest.stem, name);
    return manifest;
}

const char *pack_title(const PackManifest *manifest) {
    return manifest->name[0] ? manifest->name : manifest->stem;
}

bool pack_answers_to(const PackManifest *manifest, const char *name) {
    return pack_names_alike(pack_title(manifest), name) || pack_names_alike(manifest->stem, name);
}

/* 0 once the numbers have run out. */
static unsigned long next_number(const char **version) {
    if (!isdigit((unsigned char)**version)) {
        return 0;
    }
    char *end = NULL;
    unsigned long number = strtoul(*version, &end, 10);
    *version = *end == '.' ? end + 1 : "";
    return number;
}

static bool is_older(const char *version, const char *least) {
    while (isdigit((unsigned char)*least)) {
        unsigned long had = next_number(&version);
        unsigned long wanted = next_number(&least);
        if (had != wanted) {
            return had < wanted;
        }
    }
    return false;
}

/* `lead` is what may stand before the numbers. */
static bool read_version(const Node *node, const char *lead, char version[PACK_VERSION_SIZE],
                         Error *error) {
    char text[PACK_VERSION_SIZE] = "";
    if (node_is_empty(node)) {
        return true;
    }
    if (!node_text(node, text, sizeof text, error)) {
        return false;
    }
    const char *numbers = text + strspn(text, lead);
    if (!isdigit((unsigned char)numbers[0]) || strpbrk(numbers, ",<>")) {
        return node_fail(node, error,
                         "a version is numbers with points between, such as 1.2, not '%s'", text);
    }
    snprintf(version, PACK_VERSION_SIZE, "%s", numbers);
    return true;
}

/* A name alone, or a name as the key of a version. */
static bool read_need(const Node *node, bool is_pair, PackNeeds *needs, Error *error) {
    if (needs->count == PACK_MAX_NEEDS) {
        return node_fail(node, error, "a pack may need at most %d others", PACK_MAX_NEEDS);
    }
    PackNeed *need = &needs->items[needs->count++];
    need->line = node->line;
    Node key = {.file = node->file, .line = node->line, .text = node->key};
    bool is_any = is_pair && text_equal(node->text, "any");
    return node_text(is_pair ? &key : node, need->name, sizeof need->name, error) &&
           (!is_pair || is_any || read_version(node, ">= vV", need->version, error));
}

static bool read_needs(const Node *node, PackNeeds *needs, Error *error) {
    if (node_is_empty(node)) {
        return true;
    }
    bool ok = node->kind != NODE_SCALAR || read_need(node, false, needs, error);
    for (const Node *item = node->items; ok && item && item < node->items + node->count; item++) {
        ok = node->kind == NODE_MAP ? read_need(item, true, needs, error)
                                    : read_needs(item, needs, error);
    }
    return ok;
}

/* Takes the game itself off the list. */
static bool check_game(PackManifest *manifest, Error *error) {
    PackNeeds *needs = &manifest->packs;
    size_t kept = 0;
    for (size_t i = 0; i < needs->count; i++) {
        const PackNeed *need = &needs->items[i];
        if (!pack_names_alike(need->name, GAME) && !pack_names_alike(need->name, "base")) {
            needs->items[kept++] = *need;
        } else if (is_older(DRIFTYARD_VERSION, need->version)) {
            return error_set(error, "%s:%d: '%s' needs Driftyard %s or later, and this is %s",
                             manifest->file, need->line, pack_title(manifest), need->version,
                             DRIFTYARD_VERSION);
        }
    }
    needs->count = kept;
    return true;
}

static bool read_modules(const Node *node, PackNeeds *modules, Error *error) {
    bool ok = read_needs(node, modules, error);
    for (size_t i = 0; ok && i < modules->count; i++) {
        ok = !modules->items[i].version[0] ||
             node_fail(node, error, "'modules' is a list of names, without versions");
    }
    return ok;
}

/* A pack for a later game may have keys that this one lacks, so its needs are judged first. */
bool pack_manifest_read(PackManifest *manifest, const Node *root, Error *error) {
    static const char *const keys[] = {"name",  "version", "author", "description",
                                       "needs", "modules", NULL};
    text_copy_printable(manifest->file, sizeof manifest->file, root->file);
    return node_expect_map(root, NULL, error) &&
           node_text(node_find(root, "name"), manifest->name, sizeof manifest->name, error) &&
           read_version(node_find(root, "version"), "vV", manifest->version, error) &&
           read_needs(node_find(root, "needs"), &manifest->packs, error) &&
           check_game(manifest, error) && node_expect_map(root, keys, error) &&
           read_modules(node_find(root, "modules"), &manifest->modules, error) &&
           node_text(node_find(root, "author"), manifest->author, sizeof manifest->author, error) &&
           node_text(node_find(root, "description"), manifest->description,
                     sizeof manifest->description, error);
}

/* `index` is that of the pack that has the need. */
static bool check_need(const PackManifest *manifests, size_t count, size_t index,
                       const PackNeed *need, Error *error) {
    Suggestion suggestion = {.wrong = need->name};
    size_t found = 0;
    while (found < count && (found == index || !pack_answers_to(&manifests[found], need->name))) {
        suggestion_offer(&suggestion, found == index ? GAME : pack_title(&manifests[found]));
        found++;
    }
    if (found == count) {
        error_set(error, "which is not loaded%s", suggestion.hint);
    } else if (is_older(manifests[found].version, need->version)) {
        const char *version = manifests[found].version;
        error_set(error, "but the one loaded %s%s", version[0] ? "is " : "gives no version",
                  version);
    } else if (found > index) {
        error_set(error, "which comes after it; put that one first");
    } else {
        return true;
    }
    bool is_any = !need->version[0];
    return error_set(error, "%s:%d: '%s' needs the pack '%s'%s%s%s, %s", manifests[index].file,
                     need->line, pack_title(&manifests[index]), need->name, is_any ? "" : " ",
                     need->version, is_any ? "" : " or later", error->message);
}

bool pack_manifests_check(const PackManifest *manifests, size_t count, Error *error) {
    for (size_t index = 0; index < count; index++) {
        const PackManifest *manifest = &manifests[index];
        for (size_t i = 0; manifest->name[0] && i < index; i++) {
            if (pack_names_alike(manifest->name, manifests[i].name)) {
                return error_set(error, "%s:1: '%s' is loaded already, from '%s'; keep one",
                                 manifest->file, manifest->name, manifests[i].stem);
            }
        }
        for (size_t i = 0; i < manifest->packs.count; i++) {
            if (!check_need(manifests, count, index, &manifest->packs.items[i], error)) {
                return false;
            }
        }
    }
    return true;
}
