/* The modules that a recording was made with. It plays with just those, in the same order. */
#pragma once

#include "server/world/modules.h"

typedef struct {
    char name[NAME_SIZE];
    uint32_t stamp;
} CastMember;

/* All zeros is the base game alone. */
typedef struct {
    bool no_base_game;
    LIST(CastMember, MAX_WORDS) others;
} Cast;

void cast_write(const World *world, Writer *writer);
void cast_read(Cast *cast, Reader *reader);
/* Picks them from those that the user has named, or says which are missing. A recording never
 * chooses a file. */
bool cast_choose(const Cast *cast, const ModuleChoice *offered, ModuleChoice *chosen, Error *error);
/* The name of the first that the world has another build of, or NULL. */
const char *cast_find_rebuilt(const Cast *cast, const World *world);
