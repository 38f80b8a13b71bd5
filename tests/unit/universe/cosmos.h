/* A small universe of the base pack. The game is linked in, so tests call its functions directly,
 * and reach the engine through `engine`. */
#pragma once

#include "server/game/universe/galaxy.h"
#include "server/world/world.h"
#include "testing.h"

/* The one that is being played. */
extern World *cosmos;

/* For cmocka: the first two around a group, and the third after each test. */
int cosmos_load(void **state);
int cosmos_unload(void **state);
int cosmos_end(void **state);

/* On day 0, with no players. It ends any that was being played. */
void cosmos_begin(uint64_t seed, int systems);
/* The model alone, as `history` runs it. This and cosmos_run outdate pointers to states. */
void cosmos_pass(double days);
/* Whole ticks. Keeps the notices and refusals, in place of those of the last run. */
void cosmos_run(double seconds);
void cosmos_set_day_seconds(double seconds);
/* Saves it, and goes on in a new world made from the save. */
void cosmos_reload(void);

/* Players 1, 2 ... are named P1, P2 ..., and each has a key of its own. Both run a few ticks. */
Entity cosmos_join(int player);
void cosmos_leave(int player);
Entity cosmos_player(int player);
Entity cosmos_ship(int player);
/* Runs a tick, and returns why the request was refused, or "". */
const char *cosmos_request(int player, const char *action, Invocation invocation);
/* The notices that the player got in the last run, a line each. */
const char *cosmos_heard(int player);
