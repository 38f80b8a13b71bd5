/* A tiny game module, and a world of it that is loaded with data/toy-pack's scenario. */
#pragma once

#include "server/world/world.h"

typedef enum { METAL_COPPER, METAL_SILVER } Metal;

typedef struct {
    double worth;
} Note;

typedef struct {
    int64_t coins;
    char motto[16];
    Metal metal;
    Entity friend;
    LIST(Note, 4) notes;
    double seen;
} Purse;

/* A form's own state. */
typedef struct {
    double radius;
} Skin;

extern const State purse_state, skin_state;
extern const Engine *const engine;

/* For a group of tests, whose state is the content. */
int toy_open(void **state);
int toy_close(void **state);

/* Empty. */
World *toy_create(Content *content);
/* With "ann", who is idle, and "bob", who has a form and earns 2 coins a tick. */
World *toy_world(Content *content);
Purse *purse_of(World *world, const char *name);
void run_ticks(World *world, int ticks);
