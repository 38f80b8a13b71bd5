#include "server/embed/embedded_server.h"
#include "server/world/world.h"

bool embedded_content_check(Content *content, const ModuleChoice *modules, Error *error) {
    WorldDef def = world_default_def(content, 1, -1);
    def.modules = *modules;
    World *world = world_create(&def, error);
    bool is_sound = world && world_check_content(world, error);
    world_destroy(world);
    return is_sound;
}
