/* driftyard-tool items: which pack each item comes from, and which packs have changed it. */
#include <jansson.h>
#include <stdio.h>
#include <string.h>

#include "assets/pipeline/commands.h"
#include "common/content/content.h"
#include "common/log.h"
#include "common/packs_survey.h"
#include "common/platform.h"
#include "common/text.h"

typedef struct {
    const char *wanted; /* a folder, an item, or "" for all */
    bool json, changed_only;
    Words mods;
    const Content *content;
    json_t *packs, *items;
} Listing;

static json_t *json_of_text(const char *text) {
    char printable[PATH_SIZE];
    text_copy_printable(printable, sizeof printable, text);
    return text[0] ? json_string(printable) : json_null();
}

static const char *text_at(const json_t *object, const char *key) {
    const char *text = json_string_value(json_object_get(object, key));
    return text ? text : "";
}

static void add_pack(Listing *listing, const char *path) {
    PackManifest manifest;
    pack_describe(path, &manifest, &(Error){{0}}); /* it has just been loaded */
    bool is_base = json_array_size(listing->packs) == 0;
    json_array_append_new(listing->packs,
                          json_pack("{ss so so}", "name", pack_title(&manifest), "version",
                                    json_of_text(is_base ? DRIFTYARD_VERSION : manifest.version),
                                    "path", json_of_text(path)));
}

static json_t *source_of(const Listing *listing, const PackFile *file) {
    return json_pack("{ss so}", "pack", text_at(json_array_get(listing->packs, file->pack), "name"),
                     "file", json_of_text(file->name));
}

static json_t *sources_of(const Listing *listing, const PackFile *first, const PackFile *end) {
    json_t *list = json_array();
    for (const PackFile *file = first; file < end; file++) {
        json_array_append_new(list, source_of(listing, file));
    }
    return list;
}

static json_t *yaml_of(const Listing *listing, const PackFile *file) {
    const Node *root = content_item(listing->content, file->folder, file->id, NULL);
    size_t size = 0;
    char *yaml = node_write(root, PACKS_MAX_BYTES, &size);
    while (yaml && size > 0 && yaml[size - 1] == '\n') {
        yaml[--size] = '\0';
    }
    json_t *text = yaml ? json_string(yaml) : json_null();
    free(yaml);
    return text;
}

static void name_item(const PackFile *file, char name[PATH_SIZE]) {
    snprintf(name, PATH_SIZE, "%s%s%s", file->is_yaml ? file->folder : "", file->is_yaml ? "/" : "",
             file->id);
}

/* The files are those of one item, in the order of their packs. */
static void add_item(Listing *listing, const PackFile *first, const PackFile *end) {
    char name[PATH_SIZE];
    name_item(first, name);
    bool is_named = text_equal(name, listing->wanted);
    bool is_wanted = is_named || !listing->wanted[0] || text_equal(first->folder, listing->wanted);
    if (!is_wanted || (listing->changed_only && end[-1].pack == 0)) {
        return;
    }
    const PackFile *whole = end - 1;
    while (whole > first && pack_file_is_patch(whole)) {
        whole--;
    }
    json_t *item = json_pack("{so}", "item", json_of_text(name));
    json_object_update_new(item, source_of(listing, whole));
    json_object_set_new(item, "replaces", sources_of(listing, first, whole));
    json_object_set_new(item, "patches", sources_of(listing, whole + 1, end));
    if (is_named && first->is_yaml) {
        json_object_set_new(item, "yaml", yaml_of(listing, first));
    }
    json_array_append_new(listing->items, item);
}

/* False if no file belongs to what is wanted. */
static bool add_items(Listing *listing, const PackFiles *files, Error *error) {
    Suggestion suggestion = {.wrong = listing->wanted};
    bool is_known = !listing->wanted[0];
    const PackFile *first = files->items;
    for (const PackFile *end = first + 1; end <= files->items + files->count; end++) {
        if (end < files->items + files->count && text_equal(end->folder, first->folder) &&
            text_equal(end->id, first->id)) {
            continue;
        }
        char name[PATH_SIZE];
        name_item(first, name);
        const char *known = strchr(listing->wanted, '/') ? name : first->folder;
        is_known |= text_equal(known, listing->wanted);
        suggestion_offer(&suggestion, known);
        add_item(listing, first, end);
        first = end;
    }
    return is_known || error_set(error, "no pack has '%.80s'%s", listing->wanted, suggestion.hint);
}

static bool survey(Listing *listing, Error *error) {
    char base[PATH_SIZE];
    platform_installed_path(base, "share/driftyard/base");
    const char *paths[MAX_WORDS + 1] = {base};
    size_t count = 1 + listing->mods.count;
    memcpy(paths + 1, listing->mods.items, listing->mods.count * sizeof *paths);
    for (size_t i = 0; i < count; i++) {
        add_pack(listing, paths[i]);
    }
    PackFiles files = {0};
    bool ok =
        packs_read_unstacked(paths, count, &files, error) && add_items(listing, &files, error);
    packs_free(&files);
    return ok;
}

static void print_sources(const char *lead, const json_t *sources) {
    for (size_t i = 0; i < json_array_size(sources); i++) {
        printf("%s%s", i ? ", " : lead, text_at(json_array_get(sources, i), "pack"));
    }
}

/* printf would count bytes, not characters. */
static void print_column(const char *text, int width) {
    for (const char *at = text; *at; at++) {
        width += (*at & 0xc0) == 0x80;
    }
    printf("%-*s ", width, text);
}

static void print_table(const Listing *listing) {
    printf("Packs, first to last:\n");
    for (size_t i = 0; i < json_array_size(listing->packs); i++) {
        const json_t *pack = json_array_get(listing->packs, i);
        printf("  ");
        print_column(text_at(pack, "name"), 28);
        printf("%-8s %s\n", text_at(pack, "version"), text_at(pack, "path"));
    }
    printf("\n");
    for (size_t i = 0; i < json_array_size(listing->items); i++) {
        const json_t *item = json_array_get(listing->items, i);
        print_column(text_at(item, "item"), 39);
        printf("%s", text_at(item, "pack"));
        print_sources(", in place of ", json_object_get(item, "replaces"));
        print_sources("; patched by ", json_object_get(item, "patches"));
        printf("%s%s\n", text_at(item, "yaml")[0] ? "\n\n" : "", text_at(item, "yaml"));
    }
}

static bool report(Listing *listing, Error *error) {
    Content *content = content_load(&listing->mods, error);
    json_t *whole = json_pack("{s[] s[]}", "packs", "items");
    listing->content = content;
    listing->packs = json_object_get(whole, "packs");
    listing->items = json_object_get(whole, "items");
    bool ok = content && survey(listing, error);
    if (ok && listing->json) {
        json_dumpf(whole, stdout, JSON_INDENT(2));
        printf("\n");
    } else if (ok) {
        print_table(listing);
    }
    json_decref(whole);
    content_release(content);
    return ok;
}

/* A shell's completion leaves "parts/" or "parts/fin.yaml". */
static void tidy_wanted(const char *typed, char wanted[PATH_SIZE]) {
    size_t length = strlen(typed) - packs_yaml_ending_length(typed) - text_ends_with(typed, "/");
    snprintf(wanted, PATH_SIZE, "%.*s", (int)length, typed);
}

int items_command(int argc, char **argv) {
    char wanted[PATH_SIZE];
    Listing listing = {.wanted = wanted};
    const char *folder = NULL;
    Words operands = {0};
    const Option options[] = {
        {"--mod", "PATH", "lay a pack over the base pack (may be repeated)",
         .words = &listing.mods},
        {"--mods-folder", "DIR", "and before those, each pack in this folder", .text = &folder},
        {"--changed", NULL, "leave out what no mod touches", .flag = &listing.changed_only},
        {"--json", NULL, "print JSON", .flag = &listing.json},
    };
    const Command command = {
        .program = "driftyard-tool items",
        .usage = "[FOLDER | FOLDER/ID] [--mod PATH] [--mods-folder DIR] [--changed] [--json]",
        .summary = "Shows which pack each item comes from, which it replaces, and which patch it.",
        .options = options,
        .option_count = COUNT_OF(options),
        .operands = &operands,
    };
    command_parse(&command, argc, argv);
    if (operands.count > 1) {
        command_refuse(&command, "give one folder or item at most; packs go after --mod");
    }
    tidy_wanted(operands.count ? operands.items[0] : "", wanted);
    Error error;
    FoundPacks found = {0};
    bool ok = (!folder || packs_add_folder(folder, &listing.mods, &found, &error)) &&
              report(&listing, &error);
    if (!ok) {
        log_error("%s", error.message);
    }
    found_packs_free(&found);
    return ok ? EXIT_SUCCESS : EXIT_FAILURE;
}
