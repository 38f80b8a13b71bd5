/* A contract's life, whatever its kind: from the offer to the settlement. */
#pragma once

#include "server/game/contracts/kinds.h"

/* A board shows what begins within the first, and the nearest of each other kind within the second.
 */
enum { NEAR_GATES = 4, BOARD_GATES = 8 };

/* offers.c */

void offers_declare(World *world);
/* Settles it if the model has ended it. Returns whether it is still open. */
bool offers_review(World *world, Entity contract);
/* Asks the stations near this one for work now, in place of waiting for their turns. For a
 * large hold they also offer bulk loads. */
void offers_canvass(World *world, int64_t station, int64_t hold);
/* Sees that a docked new pilot has a first mission on offer there. */
void offers_welcome(World *world, Entity career);

/* settlement.c */

/* Pays for what was done, returns the rest, tells the crew and the news, and destroys it. */
void contract_settle(World *world, Entity contract, Outcome outcome);

/* consignments.c: cargo that a pilot carries but does not own */

/* Loads and unloads for a docked pilot. */
void consignment_attend(World *world, Entity contract, Entity career);
/* Whether nothing of it is left to fetch or to deliver. */
bool consignment_is_spent(World *world, const Contract *contract);
/* Takes the pilot's part off its ship, and back to where it was fetched from. */
void consignment_recall(World *world, Entity contract, Entity career);
/* Takes off the ship what belongs to no contract that the pilot holds. */
void consignment_sweep(World *world, Entity career);
Step consignment_direct(World *world, const Contract *contract, Entity career);

/* crews.c */

void crews_declare(World *world);
bool crew_has(const Contract *contract, Entity career);
/* The contract whose id is a request's amount, or NOBODY. */
Entity crew_asked_for(const ActionCall *call);
/* Refuses a request about a contract that the user does not hold. */
const char *crew_refuse_stranger(const ActionCall *call);
/* Why one of the crew may not say whether others can join, or NULL. */
const char *crew_share_refusal(const Contract *contract, Entity career);
/* Such as "Ada, Bo and Cy", leaving out `but`. */
void crew_names(World *world, const Contract *contract, Entity but, char *out, size_t size);

/* eligibility.c */

/* Whether the board of the station that the pilot is docked at has it. */
bool eligibility_is_listed(World *world, const Contract *contract, Entity career);
bool eligibility_can_dock(World *world, const Contract *contract, Entity career);
bool eligibility_fits(World *world, const Contract *contract, Entity career);
/* About what the pilot must still spend on goods. */
int64_t eligibility_outlay(World *world, const Contract *contract, Entity career);
/* Why the pilot cannot take or join one that is listed, or NULL. */
const char *eligibility_refusal(World *world, const Contract *contract, Entity career);

/* deeds.c */

void deeds_declare(World *world);

/* pursuit.c: the mission that the pilot's course and HUD are about */

void pursuit_declare(World *world);
Step pursuit_step(World *world, const Contract *contract, Entity career);
/* Also sets the course. */
void pursuit_begin(World *world, Entity career, Entity contract);
/* Moves the course on from step to step, and writes the report `next_step`. */
void pursuit_update(World *world, Entity career);
/* NULL if the pilot holds none. */
const Contract *pursuit_contract(World *world, Entity career);

/* reports.c */

void reports_declare(World *world);
void reports_refresh(World *world, Entity career);

/* lessons.c: the guide for new pilots */

void lessons_declare(World *world);
/* Whether it has never finished a mission. */
bool lessons_is_new(World *world, Entity career);
void lessons_note_payment(World *world, Entity career);
void lessons_note_gate(World *world, Entity career);
/* Writes the report `lesson`. */
void lessons_update(World *world, Entity career);
