/* The modules of a world, in the order of loading, which is the order in which they are called. */
#pragma once

#include "common/text.h"
#include "server/world/module_code.h"

typedef enum { DECLARED_STATE, DECLARED_ACTION, DECLARED_BEHAVIOUR } DeclarationKind;

typedef struct {
    DeclarationKind kind;
    char name[NAME_SIZE];
} Declaration;

typedef struct {
    char name[NAME_SIZE]; /* of its file, less the ending */
    char path[PATH_SIZE]; /* from the root; "" for a table that WorldDef gave */
    bool is_base_game;
    uint32_t stamp;   /* a hash of its file as it was loaded; 0 if it has none */
    ModuleCode *code; /* NULL if it has no file */
    const Module *table;
    ARRAY(Declaration) declared;
} LoadedModule;

/* For a save or a recording, with the names of their files. */
#define LACKS_MODULES "it was made with modules that are not loaded (%s); give each with --module"

void module_name_of(const char *path, char name[NAME_SIZE]);

const LoadedModule *world_modules(const World *world, size_t *count);
/* NULL if there is none. */
const LoadedModule *world_module(const World *world, const char *name);
/* NULL for the engine's own, and for a name that nobody declared. */
const LoadedModule *module_declaring(const World *world, DeclarationKind kind, const char *name);

/* False for a template or a scenario of the base pack, in a world that lacks the base game. */
bool world_can_use(const World *world, const char *folder, const char *id);

/* What ends the message about a name that nothing declares. */
const char *undeclared_hint(Suggestion *suggestion);

/* For the world itself: */

bool modules_load(World *world, const WorldDef *def, Error *error);
void modules_unload(World *world);
/* What loads the same ones again. Its paths last as long as the world. */
ModuleChoice modules_choice(const World *world);
/* They last until the next swap. */
ModuleCodes modules_codes(const World *world);
void modules_frame(World *world, Phase phase);
void modules_see_off(World *world, Entity player);
