/* The commands of driftyard-server. Each returns the exit status. */
#pragma once

#include "server/host/host.h"

int simulate_command(int argc, char **argv);
int tournament_command(int argc, char **argv);
int history_command(int argc, char **argv);
int check_save_command(int argc, char **argv);

enum { LEAST_SYSTEMS = 8, MOST_SYSTEMS = 10000, ENTITIES_A_SYSTEM = 64 };

/* The size of a new universe, and room for it. */
static inline void game_set_systems(GameDef *game, int systems) {
    game_override(game, "universe.systems", systems);
    game->room = (size_t)systems * ENTITIES_A_SYSTEM;
}

/* The options that the first two have, as rows of an Option table. */
#define GAME_OPTIONS(game, mods)                                                                \
    {"--scenario", "ID", "what to play", .text = &(game).scenario},                             \
        {"--bots", "N", "AI ships (default: the scenario's)", .integer = &(game).bots,          \
         .max = MAX_BOTS},                                                                      \
        {"--seed", "N", "decides all that is left to chance", .unsigned_integer = &(game).seed, \
         .given = &(game).seed_is_chosen},                                                      \
    {                                                                                           \
        "--mod", "PATH", "lay a pack over the base one; repeatable", .words = &(mods)           \
    }
