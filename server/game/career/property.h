/* What a career owns, and what becomes of it. Private to this folder. */
#pragma once

#include "common/content/bill.h"
#include "common/credits.h"
#include "server/game/career/career.h"

enum { MAX_VESSELS = 12, MAX_SPARE_STACKS = 256, MAX_STOCK_SHIPS = 16 };

/* careers.c */

/* The game entity's: the figures that pace a career. Shares are of the price when new. */
typedef struct {
    int64_t grant; /* credits that a career starts with */
    const Design *starter;
    LIST(const Design *, MAX_STOCK_SHIPS) stock; /* that shipyards sell */
    double resale;                               /* the share that a dealer pays */
    double mending;   /* the share that it costs to undo a part's full wear */
    double plating;   /* the same for a ship's whole hull */
    double reloading; /* the same for filling a magazine */
    double excess;    /* the share that a loss costs */
    int64_t tow_fee;  /* credits, and as much again for each gate */
    double tow_seconds;
    double ferrying; /* the share that fetching a ship costs for each gate */
    double linger;   /* seconds that a ship stays in a fight that its pilot has left */
    double waking;   /* seconds from a loss to the next ship */
    int64_t start;   /* the station where careers begin, once one has */
    int64_t starts;  /* past 1, new careers are dealt among this many systems instead */
} Tariff;

extern const State tariff_state;

const Tariff *tariff_of(World *world);

/* enrolment.c: which career is whose */

/* Of a player, and of the ship that it flies. */
typedef struct {
    Entity career; /* NOBODY for a player who could be given none */
    double since;  /* seconds */
} Enrolment;

extern const State enrolment_state;

/* Finds or begins a career for each player who has none. */
void enrolment_update(World *world);

/* vessels.c: a vessel is the record of an owned ship, which has a body only while it is flown. */

typedef enum {
    TITLE_OWNED,
    TITLE_ISSUED, /* it came with a starter: it is the pilot's to use, and not to sell or give */
    TITLE_LENT,   /* it stands in for a lost part, until that is paid for */
    TITLE_LOST,
} Title;

extern const char *const title_names[];

/* The condition of one part. */
typedef struct {
    double wear;   /* the share of its strength that is gone */
    int64_t spent; /* of what it stores to be fired */
    Title title;
} Fitting;

typedef struct {
    char name[NAME_SIZE];
    const Design *design; /* a whole one */
    LIST(Fitting, MAX_PARTS) fittings;
    double harm;     /* the share of its hull points that is gone */
    int64_t station; /* where it is stored; NONE for the one that is flown */
    double built;    /* a day */
    double distance; /* metres */
    int64_t kills, parts_lost;
} Vessel;

/* A career's. */
typedef struct {
    LIST(Entity, MAX_VESSELS) vessels; /* the first is the one that it flies */
    /* How that one lay when it was stowed: */
    Vec3 position, velocity, spin;
    Quat orientation;
    double drained; /* the share of its shield that was gone */
    /* Seconds: */
    double hurt_at, absent_since, wakes_at;
    int64_t haven;    /* the station that it will wake at, after a loss; otherwise NONE */
    double strength;  /* hull and shield a tick ago, by which a hit is noticed */
    int64_t kills;    /* in that one's log, that the journal has counted */
    bool is_crippled; /* and its pilot has been told of the tug */
} Garage;

extern const State vessel_state, garage_state;

void vessels_declare(World *world);
const Garage *garage_of(World *world, Entity career);
const Vessel *vessel_at(World *world, Entity vessel);
/* The one that the career flies. */
Entity vessel_flown(World *world, Entity career);
/* The record as it is now, with whatever has happened to its body. */
void vessel_survey(World *world, Entity career, Entity vessel, Vessel *out);
/* Brings the record of the flown vessel up to date, and returns it to be changed. */
Vessel *vessel_record(World *world, Entity career);
/* Gives the body the condition that the flown vessel's record says. */
void vessel_apply(World *world, Entity career);
int64_t vessel_count_parts(const Vessel *vessel, Title title);
/* As it leaves the yard. */
void vessel_renew(World *world, Vessel *vessel, const Design *design, Title title);
/* A new vessel at the end of the career's list. NOBODY if there is no room. */
Entity vessel_build(World *world, Entity career, const Design *design, Title title);
/* Takes it off the list, and leaves the entity be. */
void garage_remove(World *world, Entity career, Entity vessel);

/* bodies.c: the flown vessel enters and leaves the world */

/* Notes its condition, place and cargo, from which body_launch makes it again. */
void body_note(World *world, Entity career);
/* Takes it out of the world, and notes nothing. */
void body_remove(World *world, Entity career);
/* Where the career is. It does nothing if the world is full. */
void body_launch(World *world, Entity career);
/* Puts the career's player in it. */
void body_board(World *world, Entity career);
void body_forget_cargo(World *world, Entity career);
void bodies_declare(World *world);

/* upkeep.c: what a vessel is worth, and its repair */

/* Credits. */
typedef struct {
    int64_t hull, wear, lost, ammunition, total;
} RepairBill;

/* What a `repair_ship` is of: its amount. */
typedef enum { REPAIR_ALL, REPAIR_DAMAGE, REPAIR_AMMUNITION, REPAIR_PATCH } Repair;

RepairBill repair_bill(World *world, const Vessel *vessel);
int64_t vessel_price(const Design *design);
/* Units, when it is whole. */
int64_t vessel_hold(const Design *design);
/* What a dealer pays. */
int64_t vessel_value(World *world, const Vessel *vessel);
/* The same for one part of that price, which stores `capacity` rounds when full. */
int64_t fitting_value(World *world, Fitting fitting, double price, int64_t capacity);
/* The free minimum: lends what it needs to fly and to earn. Returns whether anything changed. */
bool vessel_patch(Vessel *vessel);
void upkeep_declare(World *world);

/* rescue.c: losses and tows */

/* The career's ship has been destroyed in this tick. */
void rescue_from_loss(World *world, Entity career);
/* Launches its ship, once it is time, at the haven if it was lost. */
void rescue_wake(World *world, Entity career);
/* Tells a pilot who could not pay the excess, and so would lose the ship itself. */
void rescue_warn(World *world, Entity career);
int64_t rescue_excess(World *world, const Vessel *vessel);
/* The nearest station that will have the career. */
int64_t rescue_haven(World *world, Entity career);
int64_t rescue_tow_fee(World *world, Entity career, int64_t station);
/* Until the tug comes; 0 if none is called. */
double rescue_tow_seconds(World *world, Entity career);
/* Whether the ship that it flies could earn nothing, even when whole. */
bool rescue_is_grounded(World *world, Entity career);
/* Why the career may not trade its ship for a starter, or NULL. */
const char *rescue_starter_refusal(World *world, Entity career);
void rescue_update(World *world, Entity career);
void rescue_declare(World *world);

/* spares.c */

/* A stack of parts that are alike. It does not need their pack, or the ship that they were on. */
typedef struct {
    int64_t id, kind;
    char part[CONTENT_ID_SIZE]; /* "" for a custom one */
    char name[NAME_SIZE];
    int64_t price, capacity; /* of one, when new */
    int64_t count;
    double wear; /* these three are its Fitting */
    int64_t spent;
    Title title;
} Spare;

/* A career's. */
typedef struct {
    LIST(Spare, MAX_SPARE_STACKS) stacks;
    int64_t ids_used;
} Spares;

extern const State spares_state;

void spares_declare(World *world);
/* Never NULL. */
const Spares *spares_of(World *world, Entity career);
Spare spare_of_part(const Part *part, Fitting fitting);
Fitting spare_fitting(const Spare *spare);
/* What a dealer pays for one. */
int64_t spare_value(World *world, const Spare *spare);
bool spares_have_room(const Spares *spares, const Spare *spare);
/* There must be room. */
void spares_add(Spares *spares, Spare spare);
void spares_take(Spares *spares, size_t index, int64_t count);
void spares_reclaim_issued(World *world, Entity career);
/* The stack whose id is a request's `point.y`, and its amount; or why they cannot be parted with.
 */
const char *spares_find(const ActionCall *call, size_t *index, int64_t *count);

/* dealer.c */

void dealer_declare(World *world);
bool dealer_is_at(World *world, int64_t station);
/* The career's vessel with that serial, or NOBODY. */
Entity garage_find(World *world, Entity career, double id);
/* Why the request is no deal about a stored ship, or NULL. */
const char *dealer_stored_refusal(const ActionCall *call);
/* Why a ship of that design and condition cannot take this one's berth and cargo, or NULL. */
const char *dealer_change_refusal(World *world, Entity ship, const Design *design,
                                  const Fitting *fittings);
/* To where the career is. One that is grounded pays what it has. */
int64_t dealer_fetch_fee(World *world, Entity career, const Vessel *vessel);

/* gifts.c */

void gifts_declare(World *world);

/* holdings.c */

void holdings_declare(World *world);
void holdings_report(World *world, Entity career);
/* Its purse, and what a dealer would pay for its ships and spares. */
int64_t holdings_worth(World *world, Entity career);

/* showroom.c and yard_stock.c */

void showroom_declare(World *world);
void showroom_report(World *world, Entity career);
void yard_stock_declare(World *world);
void yard_stock_report(World *world, Entity career);

/* journal.c */

typedef enum { TALLY_DEALS, TALLY_GATES, TALLY_DOCKINGS, TALLY_KILLS, TALLY_LOSSES } Tally;

void journal_declare(World *world);
/* False if there is no room for another. */
bool journal_open(World *world, Entity career);
void journal_write(World *world, Entity career, const char *text);
void journal_count(World *world, Entity career, Tally tally);
/* Whether nothing has been written since it was opened. */
bool journal_is_blank(World *world, Entity career);
void journal_report(World *world, Entity career);

/* deals.c */

/* An untrusted number as a whole one from `least` to `most`; false if it is anything else. */
bool deal_number(double number, int64_t least, int64_t most, int64_t *out);
