/* Ships placed by hand in data/armoury-pack; see match.h and range.h. */
#pragma once

#include "range.h"

/* For cmocka: the first two around a group, and the third before each test. */
int armoury_load(void **state);
int armoury_unload(void **state);
int armoury_begin(void **state);

#define ARMOURY_TEST(name) cmocka_unit_test_setup_teardown(name, armoury_begin, match_end)

double armoury_number(Entity entity, const char *path);
/* The entity in a state's first field, such as `targeting.target`. */
Entity armoury_entity(Entity entity, const char *state);
/* The items of the list of numbers in a state's first field, such as `turrets.angles`. */
const double *armoury_list(Entity entity, const char *state);
StateArray armoury_all(const char *state);
/* As a player's request: returns why it was refused, or NULL. */
const char *armoury_do(Entity entity, const char *action);
void armoury_hold_fire(Entity ship, double seconds);
void armoury_enlist(Entity entity, int team);
void armoury_clear(void);
/* The projectiles that the last tick fired; at most `most`. */
size_t armoury_shots(Effect *shots, size_t most);
