/* The scene's ships and rocks in the real world and game, with every ship fighting every other. */
#pragma once

#include "server/world/world.h"
#include "tests/bench/physics/scene.h"

typedef struct {
    World *world;
    Scene *scene;
    int64_t newest_ship; /* a serial */
    size_t launched;
    Random random;
} Fight;

typedef struct {
    size_t ships, shots, bodies;
    size_t fired, hits, deaths; /* so far */
} Census;

/* False on failure, after which it must still be closed. */
bool fight_open(Fight *fight, Content *content, const SceneDef *def, Error *error);
void fight_close(Fight *fight);
/* Between ticks: keeps the ships inside the cube, and brings in those that replace the dead. */
void fight_hold(Fight *fight);
Census fight_census(const Fight *fight);
