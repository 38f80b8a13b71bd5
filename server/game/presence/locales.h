/* The spaces of the systems that are open. */
#pragma once

#include "server/game/presence/presence.h"

/* Of such a space. */
typedef struct {
    int64_t system;
    int64_t visited; /* the tick at which a player was last in it */
    int64_t opened;  /* a tick */
    int64_t rocks;   /* how many have been laid out */
} Locale;

/* Of a gate's body, whose nose points out of the system. */
typedef struct {
    int64_t to;
} JumpGate;

extern const State locale_state, jump_gate_state;

void locales_declare(World *world);
/* Closes those that players have left. */
void locales_update(World *world);
/* NOBODY unless it is open. */
Entity locale_find(World *world, int64_t system);
/* Spawns a body of the model's entity, which may be NOBODY. NOBODY if the world is full. */
Entity body_spawn(World *world, const char *template_id, const Placement *placement,
                  Entity subject);
/* NOBODY unless it is a body of something. */
Entity body_subject(World *world, Entity body);
/* Writes the label only if that changes it. */
void body_label(World *world, Entity body, const char *format, ...) PRINTF_LIKE(3);
