/* Haulers, fleets and pirates in open systems. The model keeps all that they are and carry; their
 * ships only fly the present leg. So closing a system destroys bodies, and nothing else. */
#include <string.h>

#include "server/game/contracts/contracts.h"
#include "server/game/damage/damage.h"
#include "server/game/presence/parts.h"
#include "server/game/universe/politics.h"

enum {
    MAX_SHOWN = 4,    /* ships of one fleet at a time; the rest replace its losses */
    MAX_HAULERS = 10, /* in one system; the model moves any more, unseen */
    MAX_FLEETS = 5,
    ROLL_CALL_TICKS = 20,
    REVIEW_TICKS = 3, /* in which no ship crosses the depth of a gate */
    DRESS_TICKS = 10 * REVIEW_TICKS,
};

#define LONGEST_LEG 150.0    /* seconds, after which a ship is taken to be stuck */
#define RESERVE_SECONDS 12.0 /* before a lost ship is replaced */
#define MENDING_DAYS 1.0

typedef struct {
    Entity ship;           /* NOBODY before it is launched, and once it has flown the leg */
    double hull;           /* the share that is left */
    const Design *remains; /* what is left of it, once it has lost parts; otherwise NULL */
    bool is_through;       /* it has flown the leg */
} Berth;

/* Of a traveller that has ships, or whose ships were lately damaged. */
typedef struct {
    int64_t system; /* NONE while it has none */
    LIST(Berth, MAX_SHOWN) berths;
    /* The leg that they were told to fly: */
    double departed;
    int64_t next, goal, station;
    double deadline;  /* seconds */
    double launch_at; /* seconds */
    double seen;      /* the day on which it last had ships */
} Muster;

#define HIDDEN .internal = true

static const Field berth_fields[] = {
    FIELD(Berth, ship, FIELD_ENTITY),
    FIELD(Berth, hull, FIELD_NUMBER),
    FIELD(Berth, remains, FIELD_DESIGN),
    FIELD(Berth, is_through, FIELD_FLAG),
};

static const Field muster_fields[] = {
    FIELD(Muster, system, FIELD_INTEGER, HIDDEN),  LIST_FIELD(Muster, berths, berth_fields, HIDDEN),
    FIELD(Muster, departed, FIELD_NUMBER, HIDDEN), FIELD(Muster, next, FIELD_INTEGER, HIDDEN),
    FIELD(Muster, goal, FIELD_INTEGER, HIDDEN),    FIELD(Muster, station, FIELD_INTEGER, HIDDEN),
    FIELD(Muster, deadline, FIELD_NUMBER, HIDDEN), FIELD(Muster, launch_at, FIELD_NUMBER, HIDDEN),
    FIELD(Muster, seen, FIELD_NUMBER, HIDDEN),
};

static const State muster_state = {.name = "muster", .record = RECORD(Muster, muster_fields)};

static Muster *muster_write(World *world, Entity traveller) {
    return engine->write(world, traveller, &muster_state);
}

static bool is_turn_of(World *world, Entity traveller, int64_t ticks) {
    return (engine->tick(world) + traveller.slot) % ticks == 0;
}

static void set_live(World *world, Entity traveller, bool is_live) {
    if (journey_of(world, traveller)->is_live != is_live) {
        ((Journey *)engine->write(world, traveller, &journey_state))->is_live = is_live;
    }
}

/* A hauler at rest is inside its station. */
static size_t ships_to_show(World *world, Entity traveller) {
    const Fleet *fleet = engine->read(world, traveller, &fleet_state);
    if (fleet) {
        return (size_t)clamp((double)fleet->ships, 0, MAX_SHOWN);
    }
    return journey_of(world, traveller)->goal != NONE;
}

static void withdraw(World *world, Entity ship) {
    Embodiment *embodiment = engine->write(world, ship, &embodiment_state);
    if (!embodiment) {
        return;
    }
    if (!form_of(world, ship)->held) {
        gate_flash(world, ship);
    }
    engine->remove(world, ship, &embodiment_state);
    embodiment->subject = NOBODY;
    engine->destroy(world, ship);
}

static void dismiss(World *world, Entity traveller) {
    Muster *muster = muster_write(world, traveller);
    for (size_t i = 0; i < muster->berths.count; i++) {
        Berth *berth = &muster->berths.items[i];
        withdraw(world, berth->ship);
        *berth = (Berth){.hull = berth->hull, .remains = berth->remains};
    }
    muster->system = NONE;
    muster->seen = universe_day(world);
    set_live(world, traveller, false);
}

static bool is_same_leg(const Muster *muster, const Journey *journey) {
    return muster->departed == journey->departed && muster->next == journey->next &&
           muster->goal == journey->goal && muster->station == journey->station;
}

static void take_leg(World *world, Entity traveller) {
    const Journey *journey = journey_of(world, traveller);
    Muster *muster = muster_write(world, traveller);
    muster->system = journey->system;
    muster->departed = journey->departed;
    muster->next = journey->next;
    muster->goal = journey->goal;
    muster->station = journey->station;
    muster->deadline = now(world) + LONGEST_LEG;
    for (size_t i = 0; i < muster->berths.count; i++) {
        muster->berths.items[i].is_through = false;
        leg_assign(world, traveller, muster->berths.items[i].ship);
    }
    set_live(world, traveller, true);
}

static void fit_berths(World *world, Entity traveller, const Muster *muster) {
    size_t wanted = ships_to_show(world, traveller);
    while (muster->berths.count != wanted) {
        Muster *changed = muster_write(world, traveller);
        if (changed->berths.count > wanted) {
            withdraw(world, changed->berths.items[--changed->berths.count].ship);
            changed->berths.items[changed->berths.count] = (Berth){0};
        } else {
            changed->berths.items[changed->berths.count++] = (Berth){.hull = 1};
        }
    }
}

void traffic_strike_off(World *world, Entity traveller, Entity ship) {
    Muster *muster = muster_write(world, traveller);
    for (size_t i = 0; muster && i < muster->berths.count; i++) {
        if (entity_equal(muster->berths.items[i].ship, ship)) {
            muster->berths.items[i] = muster->berths.items[--muster->berths.count];
            muster->berths.items[muster->berths.count] = (Berth){0};
            muster->launch_at = now(world) + RESERVE_SECONDS;
        }
    }
}

/* A fleet that has lost its flagship may have another kind of ship in that berth. */
static void strip(World *world, Entity ship, const Design *remains) {
    const Design *design = form_of(world, ship)->design;
    if (!remains || remains->whole != design->whole) {
        return;
    }
    Variation variation;
    design_variation(design, &variation);
    for (size_t i = 0; i < design->part_count; i++) {
        variation.lost[i] = remains->parts[i].lost;
    }
    engine->reshape(world, ship, &variation);
}

static void launch(World *world, Entity traveller, size_t rank) {
    Berth *berth = &muster_write(world, traveller)->berths.items[rank];
    berth->ship = leg_launch(world, traveller, rank);
    Health *health = engine->write(world, berth->ship, &health_state);
    if (health) {
        health->points = health->max * berth->hull;
        strip(world, berth->ship, berth->remains);
        colours_dress(world, traveller, berth->ship);
    }
}

static void note_condition(World *world, Entity traveller, size_t rank, const Berth *berth) {
    const Health *health = engine->read(world, berth->ship, &health_state);
    const Design *design = form_of(world, berth->ship)->design;
    const Design *remains = design_is_intact(design) ? NULL : design;
    if (health && (health->points / health->max != berth->hull || remains != berth->remains)) {
        Berth *changed = &muster_write(world, traveller)->berths.items[rank];
        changed->hull = health->points / health->max;
        changed->remains = remains;
    }
}

/* A fleet that stays in the system keeps its ships; all others leave the scene. */
static void tend(World *world, Entity traveller, size_t rank, const Berth *berth) {
    if (is_turn_of(world, traveller, DRESS_TICKS)) {
        colours_dress(world, traveller, berth->ship);
        leg_seek_prey(world, traveller, berth->ship);
    }
    note_condition(world, traveller, rank, berth);
    if (berth->is_through || !leg_is_flown(world, traveller, berth->ship)) {
        return;
    }
    Berth *changed = &muster_write(world, traveller)->berths.items[rank];
    changed->is_through = true;
    if (journey_of(world, traveller)->next != NONE) {
        withdraw(world, changed->ship);
        changed->ship = NOBODY;
    }
}

static void end_leg(World *world, Entity traveller) {
    if (journey_of(world, traveller)->next != NONE ||
        !engine->read(world, traveller, &fleet_state)) {
        dismiss(world, traveller);
    }
    journey_end_leg(world, traveller);
}

/* Making a ship is dear, so `may_launch` allows one in a tick. */
static void review(World *world, Entity traveller, const Muster *muster, bool *may_launch) {
    const Journey *journey = journey_of(world, traveller);
    if (journey->system != muster->system || !presence_is_open(world, muster->system) ||
        !ships_to_show(world, traveller)) {
        dismiss(world, traveller);
        return;
    }
    if (!is_same_leg(muster, journey) || !journey->is_live) {
        take_leg(world, traveller);
    }
    fit_berths(world, traveller, muster);
    size_t through = 0;
    for (size_t i = 0; i < muster->berths.count; i++) {
        const Berth *berth = &muster->berths.items[i];
        if (engine->exists(world, berth->ship)) {
            tend(world, traveller, i, berth);
        } else if (!berth->is_through && *may_launch && now(world) >= muster->launch_at) {
            *may_launch = false;
            launch(world, traveller, i);
        }
        through += berth->is_through;
    }
    if (journey->goal != NONE &&
        (through == muster->berths.count || now(world) > muster->deadline)) {
        end_leg(world, traveller);
    }
}

/* One that a mission is about is shown however crowded its system is. */
static bool is_sought(World *world, Entity traveller) {
    return contract_taken_about(world, traveller) != NULL;
}

/* Of a system. */
typedef struct {
    bool is_called;
    int16_t room[2]; /* for more haulers, and more fleets */
} Roll;

static int16_t *room_for(World *world, Roll *roll, Entity traveller) {
    return &roll->room[engine->read(world, traveller, &fleet_state) != NULL];
}

/* By system; NULL if none is called. All are called together, so that one walk over the galaxy's
 * travellers serves them, but one that has just opened need not wait. */
static Roll *open_rolls(World *world) {
    StateArray all = engine->all(world, &locale_state);
    const Locale *locales = all.items;
    int64_t tick = engine->tick(world);
    Roll *rolls = NULL;
    for (size_t i = 0; i < all.count; i++) {
        if (locales[i].system == NONE ||
            (tick % ROLL_CALL_TICKS != 1 && tick != locales[i].opened + 1)) {
            continue;
        }
        if (!rolls) {
            size_t size = (size_t)system_count(world) * sizeof *rolls;
            rolls = memset(engine->cache(world, "rolls", size), 0, size);
        }
        rolls[locales[i].system] = (Roll){true, {MAX_HAULERS, MAX_FLEETS}};
    }
    return rolls;
}

static void call_rolls(World *world, Roll *rolls) {
    StateArray shown = engine->all(world, &muster_state);
    for (size_t i = 0; i < shown.count; i++) {
        const Journey *journey = journey_of(world, shown.entities[i]);
        if (journey->is_live) {
            --*room_for(world, &rolls[journey->system], shown.entities[i]);
        }
    }
    StateArray all = engine->all(world, &journey_state);
    const Journey *journeys = all.items;
    for (size_t i = 0; i < all.count; i++) {
        Entity traveller = all.entities[i];
        Roll *roll = &rolls[journeys[i].system];
        if (roll->is_called && !journeys[i].is_live && ships_to_show(world, traveller) &&
            ((*room_for(world, roll, traveller))-- > 0 || is_sought(world, traveller))) {
            engine->add(world, traveller, &muster_state);
            take_leg(world, traveller);
        }
    }
}

/* The model may disband a fleet that has ships. */
static void withdraw_orphans(World *world) {
    StateArray all = engine->all(world, &embodiment_state);
    const Embodiment *embodiments = all.items;
    for (size_t i = 0; i < all.count; i++) {
        if (!entity_is_nobody(embodiments[i].subject) &&
            !engine->exists(world, embodiments[i].subject) &&
            engine->read(world, all.entities[i], &health_state)) {
            withdraw(world, all.entities[i]);
        }
    }
}

/* The roll is called first: a traveller that is lost in this tick exists until it ends. */
void traffic_update(World *world) {
    withdraw_orphans(world);
    Roll *rolls = open_rolls(world);
    if (rolls) {
        call_rolls(world, rolls);
    }
    bool may_launch = true;
    StateArray all = engine->all(world, &muster_state);
    const Muster *musters = all.items;
    for (size_t i = 0; i < all.count; i++) {
        if (!is_turn_of(world, all.entities[i], REVIEW_TICKS)) {
            continue;
        }
        if (musters[i].system != NONE) {
            review(world, all.entities[i], &musters[i], &may_launch);
        } else if (universe_day(world) > musters[i].seen + MENDING_DAYS) {
            engine->remove(world, all.entities[i], &muster_state);
        }
    }
}

void traffic_declare(World *world) {
    engine->declare_state(world, &muster_state);
}
