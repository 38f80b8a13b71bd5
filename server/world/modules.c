#include "server/world/modules.h"

#include <string.h>

#include "common/text.h"
#include "server/world/private.h"

const LoadedModule *world_modules(const World *world, size_t *count) {
    *count = world->modules.count;
    return world->modules.items;
}

const LoadedModule *world_module(const World *world, const char *name) {
    for (size_t i = 0; i < world->modules.count; i++) {
        if (text_equal(world->modules.items[i].name, name)) {
            return &world->modules.items[i];
        }
    }
    return NULL;
}

const LoadedModule *module_declaring(const World *world, DeclarationKind kind, const char *name) {
    for (size_t i = 0; i < world->modules.count; i++) {
        const LoadedModule *module = &world->modules.items[i];
        for (size_t k = 0; k < module->declared.count; k++) {
            const Declaration *declaration = &module->declared.items[k];
            if (declaration->kind == kind && text_equal(declaration->name, name)) {
                return module;
            }
        }
    }
    return NULL;
}

bool world_can_use(const World *world, const char *folder, const char *id) {
    if (world->modules.count && world->modules.items[0].is_base_game) {
        return true;
    }
    char path[PATH_SIZE];
    snprintf(path, sizeof path, "%s/%s.yaml", folder, id);
    const PackFile *file = packs_find(content_files(world->content), path);
    return !file || file->pack > 0;
}

const char *undeclared_hint(Suggestion *suggestion) {
    enum { SLIP_OF_THE_FINGER = 2 };
    size_t used = strlen(suggestion->hint);
    if (used && suggestion->best_distance > SLIP_OF_THE_FINGER) {
        snprintf(suggestion->hint + used, sizeof suggestion->hint - used,
                 " Or is a --module missing?");
    }
    return used ? suggestion->hint : "; is a --module missing?";
}

void module_name_of(const char *path, char name[NAME_SIZE]) {
    const char *slash = strrchr(path, '/');
    text_copy_printable(name, NAME_SIZE, slash ? slash + 1 : path);
    if (text_ends_with(name, ".so")) {
        *strrchr(name, '.') = '\0';
    }
}

/* NULL on failure. */
static Library *open_library(LoadedModule *module, const WorldDef *def, Error *error) {
    for (size_t i = 0; !module->code && i < def->codes.count; i++) {
        if (text_equal(code_path(def->codes.items[i]), module->path)) {
            module->code = code_retain(def->codes.items[i]);
        }
    }
    if (!module->code && def->copies_modules) {
        module->code = code_read(module->path, true, error);
    }
    /* A limit on the size of files forbids the copy too, and is no reason not to start. */
    module->code = module->code ? module->code : code_read(module->path, false, error);
    if (!module->code) {
        return NULL;
    }
    module->stamp = (uint32_t)code_hash(module->code);
    return code_library(module->code, error);
}

/* The version comes first, since it says what the rest of the table is. */
static bool check_table(const Module *table, Error *error) {
    if (!table) {
        return error_set(error, "it lacks the entry point 'driftyard_module', which "
                                "EXPORT_MODULE defines");
    }
    if (table->version > SDK_VERSION) {
        return error_set(error, "it was built for a newer engine (SDK %d; this is %d)",
                         table->version, SDK_VERSION);
    }
    if (table->version < 1) {
        return error_set(error, "its table lacks '.version = SDK_VERSION'");
    }
    const char *lacking = !table->init ? "init" : (!table->frame ? "frame" : "shutdown");
    return (table->init && table->frame && table->shutdown) ||
           error_set(error, "it lacks the entry point '%s'", lacking);
}

static bool refuse(const LoadedModule *module, Error *error) {
    const char *known_as = module->path[0] ? module->path : module->name;
    return error_set(error, "cannot load the module %s: %s", known_as, error->message);
}

/* Calls nothing in it. Accepts all zeros. */
static void module_close(LoadedModule *module) {
    code_release(module->code);
    free(module->declared.items);
    *module = (LoadedModule){0};
}

/* Opens a file and checks its table, but calls nothing in it. */
static bool module_open(LoadedModule *module, const WorldDef *def, const char *path, Error *error) {
    *module = (LoadedModule){0};
    /* The loader would look for a bare name among the system's libraries. */
    platform_absolute_path(module->path, path);
    module_name_of(path, module->name);
    Library *library = open_library(module, def, error);
    if (library) {
        module->table = library_find(library, "driftyard_module");
        if (check_table(module->table, error)) {
            return true;
        }
    }
    refuse(module, error);
    module_close(module);
    return false;
}

/* Runs its `init`. False if it made a wrong declaration; it is owed its `shutdown` even so. */
static bool module_init(World *world, LoadedModule *module, Error *error) {
    Declaring declaring = {.module = module};
    world->declaring = &declaring;
    module->table->init(world, &engine_services);
    world->declaring = NULL;
    if (declaring.error.message[0]) {
        *error = declaring.error;
        return refuse(module, error);
    }
    return true;
}

static bool add(World *world, LoadedModule *module, Error *error) {
    const LoadedModule *namesake = world_module(world, module->name);
    if (namesake) {
        error_set(error, "one named '%s' is loaded already (%s)", namesake->name, namesake->path);
        refuse(module, error);
        module_close(module);
        return false;
    }
    ARRAY_PUSH(world->modules, *module);
    return module_init(world, &world->modules.items[world->modules.count - 1], error);
}

static bool load_base_game(World *world, const WorldDef *def, Error *error) {
    LoadedModule module = {.name = "game", .table = def->module};
    char path[PATH_SIZE];
    platform_installed_path(path, BASE_GAME_PATH);
    if (!def->module && !module_open(&module, def, path, error)) {
        return false;
    }
    module.is_base_game = true;
    return add(world, &module, error);
}

bool modules_load(World *world, const WorldDef *def, Error *error) {
    const ModuleChoice *choice = &def->modules;
    if (!choice->no_base_game && !load_base_game(world, def, error)) {
        return false;
    }
    for (size_t i = 0; i < choice->paths.count; i++) {
        LoadedModule module;
        if (!module_open(&module, def, choice->paths.items[i], error) ||
            !add(world, &module, error)) {
            return false;
        }
    }
    return true;
}

void modules_unload(World *world) {
    for (size_t i = world->modules.count; i-- > 0;) {
        world->modules.items[i].table->shutdown(world);
    }
    for (size_t i = 0; i < world->modules.count; i++) {
        module_close(&world->modules.items[i]);
    }
    free(world->modules.items);
}

ModuleChoice modules_choice(const World *world) {
    ModuleChoice choice = {.no_base_game = true};
    for (size_t i = 0; i < world->modules.count; i++) {
        const LoadedModule *module = &world->modules.items[i];
        if (module->is_base_game) {
            choice.no_base_game = false;
        } else {
            choice.paths.items[choice.paths.count++] = module->path;
        }
    }
    return choice;
}

ModuleCodes modules_codes(const World *world) {
    ModuleCodes codes = {0};
    for (size_t i = 0; i < world->modules.count; i++) {
        if (world->modules.items[i].code) {
            codes.items[codes.count++] = world->modules.items[i].code;
        }
    }
    return codes;
}

void modules_frame(World *world, Phase phase) {
    for (size_t i = 0; i < world->modules.count; i++) {
        world->modules.items[i].table->frame(world, phase);
    }
}

void modules_see_off(World *world, Entity player) {
    for (size_t i = 0; i < world->modules.count; i++) {
        const Module *table = world->modules.items[i].table;
        if (table->player_leaves) {
            table->player_leaves(world, player);
        }
    }
}

bool world_match_has_ended(World *world) {
    for (size_t i = 0; i < world->modules.count; i++) {
        const Module *table = world->modules.items[i].table;
        if (table->match_has_ended && table->match_has_ended(world)) {
            return true;
        }
    }
    return false;
}
