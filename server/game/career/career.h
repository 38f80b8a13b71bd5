/* A player's life in a universe. A career is an entity that outlasts its player's visits: it has
 * the purse, and a state from each file of this folder that must remember something.
 *
 * Clients see no career. They see reports: states of the player's entity, for its owner, which each
 * file keeps up to date from the model. */
#pragma once

#include "server/game/universe/economy.h"

enum { MAX_CAREERS = 2048, MAX_REPORTS = 1024 /* one for each player that a server can seat */ };

/* careers.c */

typedef struct {
    char key[PLAYER_KEY_SIZE];
    char name[NAME_SIZE];
    Entity player;   /* NOBODY between visits */
    Entity ship;     /* that it is flying; NOBODY between visits, and for a moment after a loss */
    int64_t system;  /* where it is, or was last */
    int64_t station; /* that it is docked at, or NONE */
    int64_t home;    /* the station that it last docked at */
    int64_t ticket;  /* of its last deal */
    double began;    /* a day */
    bool is_guest;   /* its key has an older career, so it is known by its name too */
} Career;

extern const State career_state;

void careers_declare(World *world);
/* In PHASE_RULES of a universe that is played: all that concerns players. */
void careers_update(World *world);
/* For Module.player_leaves. */
void careers_see_off(World *world, Entity player);

/* Of a player, or of a ship that one flies; otherwise NOBODY. */
Entity career_of(World *world, Entity player_or_ship);
const Career *career_at(World *world, Entity career);

/* deals.c: a deal is a player's request that moves money or goods. Its `point.x` is a ticket, which
 * must be higher than that of the last deal, so that a request which comes twice is done once. */

/* Why the user can make no deal now, or NULL. */
const char *deal_refusal(const ActionCall *call, bool needs_dock);
/* Uses up the ticket, and confirms the deal. */
void deal_done(const ActionCall *call, const char *format, ...) PRINTF_LIKE(2);
/* Writes a line in the journal, and tells the player once it is on disk. */
void career_confirm(World *world, Entity career, const char *format, ...) PRINTF_LIKE(3);
/* Tells the player at once, if it is there, and promises nothing. */
void career_tell(World *world, Entity career, const char *format, ...) PRINTF_LIKE(3);

/* Makes that the player's report, and writes it only if it differs. Padding is compared too, so
 * start from a memset. */
void career_report(World *world, Entity player, const State *state, const void *report);

/* rebuild.c: what `refit` does in a career, which pays for it. */

const char *rebuild_refusal(World *world, Entity career, const Design *design);
void rebuild(World *world, Entity career, const Design *design);

/* freight.c: what is in a ship's holds. Its mass is the ship's load, and a lost hold takes its
 * share. */

typedef struct {
    int64_t good; /* NONE for passengers and the like */
    int64_t units;
    int64_t paid;     /* for them all */
    int64_t contract; /* the id of the one that they belong to, and so are not for sale; or 0 */
} Lot;

typedef struct {
    LIST(Lot, 48) lots;
} Freight;

extern const State freight_state;

void freight_declare(World *world);
/* In PHASE_RULES: the lots lose what went with a hold that was shot off. */
void freight_update(World *world);
/* Units: aboard, that the holds take in all, and that would still fit. */
int64_t freight_units(World *world, Entity ship);
int64_t freight_capacity(World *world, Entity ship);
int64_t freight_room(World *world, Entity ship);
/* The same, but 0 if it would be a new lot and the list is full. */
int64_t freight_room_for(World *world, Entity ship, int64_t good, int64_t contract);
/* It has no units if there is none aboard. */
Lot freight_lot(World *world, Entity ship, int64_t good, int64_t contract);
int64_t freight_count(World *world, Entity ship, int64_t good, int64_t contract);
/* These two return how many units they moved: as many as fit, or as there are. */
int64_t freight_load(World *world, Entity ship, Lot lot);
int64_t freight_unload(World *world, Entity ship, int64_t good, int64_t contract, int64_t units);
/* Loads every lot of another ship's freight, which may be NULL. Copying the state would not do:
 * lots that have no mass in the holds count as lost. */
void freight_stow(World *world, Entity ship, const Freight *freight);

/* standing.c */

/* From -100 to 100. */
double standing_with(World *world, Entity career, int64_t government);
void standing_change(World *world, Entity career, int64_t government, double change,
                     const char *reason);
/* For Order.favour. */
double standing_favour(World *world, Entity career, int64_t station);
bool standing_allows_docking(World *world, Entity career, int64_t station);
/* Whether the government's ships and stations shoot at it. Pirates, who are NONE, always do. */
bool standing_is_hostile(World *world, Entity career, int64_t government);
/* It has destroyed a hauler, or a ship of a fleet. Call it before the subject loses the ship. */
void standing_note_kill(World *world, Entity career, Entity subject);
/* It has bought or sold goods of this worth. */
void standing_note_trade(World *world, Entity career, int64_t station, int64_t credits);
void standing_declare(World *world);

/* standing_report.c: the report `standings`, and the deal `pay_fine` (amount: a government). */

void standings_declare(World *world);
void standings_update(World *world);
