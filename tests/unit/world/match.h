/* The base game on data/skirmish-pack, played by players who are known by their numbers. */
#pragma once

#include "server/world/world.h"

/* The one that is being played. */
extern World *match;

/* For cmocka: the first two around a group, and the third after each test. */
int match_load(void **state);
int match_unload(void **state);
int match_end(void **state);

/* Players 1, 2 ... are named P1, P2 ... */
void match_begin(const char *scenario, int players, int bots);
void match_join(int player);
void match_tell(int player, InputKind kind);
/* Keeps the notices and refusals, in place of those of the last run. */
void match_run(double seconds);
/* Each runs a tick, and returns why the request was refused, or "". */
const char *match_invoke(int player, const char *action, Invocation invocation);
const char *match_request(int player, const char *action, Entity target, const char *text);

const Player *match_player(int player);
Entity match_ship(int player);
Form *match_form(int player);
double match_number(int player, const char *path);
double match_game_number(const char *path);
/* A ship at rest, with its nose along -z. */
void match_place(int player, Vec3 position);
/* Takes effect in the next run. A killer of 0 is nobody. */
void match_kill(int killer, int victim);

/* The notices of that kind that the player got, as lines of "TEXT" or "FROM: TEXT". */
const char *match_heard(int player, const char *kind);

/* Runs it beside a world restored from its save, and fails unless they end in the same state. */
void match_assert_save_keeps_step(double seconds);
