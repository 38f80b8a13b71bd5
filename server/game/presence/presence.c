#include "server/game/presence/locales.h"

void presence_declare(World *world) {
    locales_declare(world);
}

void presence_update(World *world) {
    locales_update(world);
}
