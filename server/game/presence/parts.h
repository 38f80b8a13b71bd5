/* What the files of this folder offer each other. All of it is for PHASE_RULES. */
#pragma once

#include "server/game/presence/locales.h"

enum { LOOK_TICKS = 30 };

/* Whether it is that entity's turn, which comes twice a second. */
static inline bool is_due_a_look(World *world, Entity entity) {
    return (engine->tick(world) + identity_of(world, entity)->serial) % LOOK_TICKS == 0;
}

/* fixtures.c */

/* Bodies, of which some may since have gone. */
typedef struct {
    LIST(Entity, MAX_SYSTEM_STATIONS) stations;
    LIST(Entity, MAX_GATES) gates;
} Fixtures;

/* A system that is not open has none. */
const Fixtures *fixtures_of(World *world, int64_t system);

/* gates.c */

/* The gate that the ship is passing in this tick, or NOBODY. */
Entity gate_passed_by(World *world, Entity ship);
/* A clear place just inside the gate from a neighbour, and a motion away from that gate. */
Motion gate_arrival(World *world, int64_t system, int64_t from, const Design *design,
                    Random *random);
/* The flash of a ship that comes or goes. */
void gate_flash(World *world, Entity ship);
/* Takes a player's ship through any gate that it is passing. */
void gates_serve(World *world, Entity ship);

/* travel.c */

void travel_declare(World *world);
void travel_serve(World *world, Entity player, Entity ship);
bool travel_is_on(World *world, Entity player);
/* The body of the gate or station that is next on the player's course, or NOBODY. */
Entity travel_next_mark(World *world, Entity player, Entity ship);

/* traffic.c */

void traffic_declare(World *world);
void traffic_update(World *world);
/* Strikes a destroyed ship from its traveller's roll. */
void traffic_strike_off(World *world, Entity traveller, Entity ship);

/* legs.c */

/* The ship that the traveller's `rank`th is, from 0, where its journey has brought it. */
Entity leg_launch(World *world, Entity traveller, size_t rank);
/* Gives the ship the route of its traveller's present leg. */
void leg_assign(World *world, Entity traveller, Entity ship);
/* Sends a pirate that lies in wait after a laden hauler, however far off that is. */
void leg_seek_prey(World *world, Entity traveller, Entity ship);
bool leg_is_flown(World *world, Entity traveller, Entity ship);

/* colours.c */

void colours_declare(World *world);
/* Keeps the label and the allegiance of a traveller's ship true to the model. */
void colours_dress(World *world, Entity traveller, Entity ship);
/* The same for the allegiance of a player's ship, and of the stations of its system. */
void colours_serve(World *world, Entity player, Entity ship);
/* Pirates that have made a kill leave others alone for a while. */
void colours_sate(World *world, Entity band);

/* losses.c */

/* Writes this tick's destroyed ships back to the model. */
void losses_update(World *world);

/* mining.c */

void mining_declare(World *world);
/* Lays out a few more of an open system's rocks, and returns how many. */
int mining_strew(World *world, Entity space);
/* These two prompts give false if there is nothing to say. */
bool mining_prompt(World *world, Entity ship, char *text, size_t size);

/* salvage.c */

void salvage_declare(World *world);
/* Gives open systems' wrecks their bodies, and takes those of wrecks that are gone. */
void salvage_furnish(World *world);
/* Makes a wreck lie at that place, in place of the one that its event gives. */
void salvage_pin(World *world, Entity wreck, Vec3 place);
/* Takes one grab from a wreck that the ship lies alongside. */
void salvage_serve(World *world, Entity ship);
bool salvage_prompt(World *world, Entity ship, char *text, size_t size);

/* bearings.c */

void bearings_declare(World *world);
bool bearings_are_stale(World *world, Entity player, Entity ship);
void bearings_serve(World *world, Entity player, Entity ship);
