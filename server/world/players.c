/* Finds players by their numbers. The table is only a list of guesses, each checked against the
 * player's state, so nothing that changes the world has to keep it true. */
#include <string.h>

#include "server/world/private.h"

enum { PLACES_A_PLAYER = 2 };

static PlayerGuess *guess_for(World *world, int64_t number) {
    for (size_t place = (size_t)number * 0x9e3779b1U;; place++) {
        PlayerGuess *guess =
            &world->player_guesses.items[place & (world->player_guesses.count - 1)];
        if (entity_is_nobody(guess->entity) || guess->number == number) {
            return guess;
        }
    }
}

static void list_players(World *world) {
    StateArray all = state_all(world, &player_state);
    const Player *players = all.items;
    size_t size = 1;
    while (size < all.count * PLACES_A_PLAYER) {
        size *= 2;
    }
    ARRAY_RESERVE(world->player_guesses, size);
    memset(world->player_guesses.items, 0, size * sizeof(PlayerGuess));
    world->player_guesses.count = size;
    for (size_t i = all.count; i-- > 0;) {
        *guess_for(world, players[i].number) = (PlayerGuess){players[i].number, all.entities[i]};
    }
}

Entity world_player(World *world, int64_t number) {
    Entity guess = world->player_guesses.count ? guess_for(world, number)->entity : NOBODY;
    const Player *player = state_read(world, guess, &player_state);
    if (player && player->number == number) {
        return guess;
    }
    list_players(world);
    return guess_for(world, number)->entity;
}
