/* A field of rocks for each of a system's deposits. Some are rich, and give up their ore to fire
 * from close by. What has been taken is kept by the system, so it outlasts the visit. */
#include <inttypes.h>
#include <stdio.h>

#include "common/text.h"
#include "server/game/career/career.h"
#include "server/game/presence/layout.h"
#include "server/game/presence/parts.h"

enum {
    RICH_ROCKS = 5, /* the first of each field */
    FIELD_ROCKS = 22,
    ROCKS_A_TICK = 4,
    KEY_ROCKS = 1000,
};

/* Metres: */
#define MINING_RANGE 450.0
#define PROMPT_RANGE 700.0
#define FIRST_ORBIT 130.0
#define ORBIT_STEP 95.0 /* times the root of a rock's rank, so that they lie evenly */
#define FIELD_THICKNESS 90.0
#define GOLDEN_ANGLE 2.39996

/* The game entity's. Yields are in credits' worth, so that every ore pays alike for the time. */
typedef struct {
    double rock_worth; /* at a richness of 1 */
    double shot_yield; /* for each point of damage */
    double beam_yield;
    double renewal_days; /* after which a field that was worked is whole again */
    LIST(const Design *, 16) rocks;
    LIST(const Design *, 16) rich_rocks;
} Mining;

/* A system's, once it has been mined. */
typedef struct {
    LIST(double, MAX_DEPOSITS *RICH_ROCKS) taken; /* units, by rock */
    double day;                                   /* on which the work began */
} Diggings;

/* Of a rich rock's body. */
typedef struct {
    int64_t rock; /* its place in the diggings */
    int64_t units;
    bool is_beacon; /* the one of its field that is named from afar */
} Lode;

static const Field a_design[] = {VALUE(const Design *, FIELD_DESIGN)};

static const Field mining_fields[] = {
    FIELD(Mining, rock_worth, FIELD_NUMBER, .initial = 1200, .min = 1, .max = 1e9),
    FIELD(Mining, shot_yield, FIELD_NUMBER, .initial = 0.4, .max = 1e3),
    FIELD(Mining, beam_yield, FIELD_NUMBER, .initial = 1.4, .max = 1e3),
    FIELD(Mining, renewal_days, FIELD_NUMBER, .initial = 5, .max = 1e6),
    LIST_FIELD(Mining, rocks, a_design, ),
    LIST_FIELD(Mining, rich_rocks, a_design, ),
};

static const State mining_state = {
    .name = "mining", .record = RECORD(Mining, mining_fields), .most = 1, .permanent = true};

static const Field some_units[] = {VALUE(double, FIELD_NUMBER)};

static const Field diggings_fields[] = {
    LIST_FIELD(Diggings, taken, some_units, .internal = true),
    FIELD(Diggings, day, FIELD_NUMBER, .internal = true),
};

static const State diggings_state = {
    .name = "diggings", .record = RECORD(Diggings, diggings_fields), .most = MAX_SYSTEMS};

static const Field lode_fields[] = {
    FIELD(Lode, rock, FIELD_INTEGER, .internal = true),
    FIELD(Lode, units, FIELD_INTEGER, .seen_by = SEEN_BY_ALL, .internal = true),
    FIELD(Lode, is_beacon, FIELD_FLAG, .seen_by = SEEN_BY_ALL, .internal = true),
};

static const State lode_state = {
    .name = "lode", .record = RECORD(Lode, lode_fields), .of_form = true};

static const Mining *mining_of(World *world) {
    return engine->read(world, engine->game(world), &mining_state);
}

static const Deposit *deposit_in(const System *system, const Lode *lode) {
    return &system->deposits.items[lode->rock / RICH_ROCKS];
}

static void show_lode(World *world, Entity rock, const System *system) {
    Lode *lode = engine->write(world, rock, &lode_state);
    const Deposit *deposit = deposit_in(system, lode);
    const Good *good = good_at(world, deposit->good);
    const Diggings *diggings =
        engine->read(world, system_entity(world, system->number), &diggings_state);
    double whole = ceil(mining_of(world)->rock_worth * deposit->richness / (double)good->price);
    lode->units =
        (int64_t)fmax(0, whole - (diggings ? floor(diggings->taken.items[lode->rock]) : 0));
    if (lode->units) {
        body_label(world, rock, "%s deposit · %" PRId64 " left", good->name, lode->units);
    } else {
        body_label(world, rock, "Spent rock");
    }
}

static void lay_rock(World *world, Entity space, const System *system, int64_t number) {
    const Mining *mining = mining_of(world);
    Random random = layout_random(system, KEY_ROCKS + (uint64_t)number);
    int64_t field = number / FIELD_ROCKS;
    int64_t rank = number % FIELD_ROCKS;
    bool is_rich = rank < RICH_ROCKS;
    double angle = GOLDEN_ANGLE * (double)number;
    double orbit = FIRST_ORBIT + ORBIT_STEP * sqrt((double)rank);
    Vec3 offset = {orbit * cos(angle), FIELD_THICKNESS * random_between(&random, -1, 1),
                   orbit * sin(angle)};
    uint32_t choice =
        random_below(&random, (uint32_t)(is_rich ? mining->rich_rocks.count : mining->rocks.count));
    Placement placement = {is_rich ? mining->rich_rocks.items[choice] : mining->rocks.items[choice],
                           space, vec3_add(layout_field(system, (size_t)field), offset),
                           random_orientation(&random)};
    Entity rock = engine->spawn(world, is_rich ? "rich-rock" : "rock", &placement);
    if (is_rich && !entity_is_nobody(rock)) {
        *(Lode *)engine->add(world, rock, &lode_state) =
            (Lode){.rock = field * RICH_ROCKS + rank, .is_beacon = rank == 0};
        show_lode(world, rock, system);
    }
}

static void renew(World *world, Entity system) {
    const Diggings *diggings = engine->read(world, system, &diggings_state);
    if (diggings && diggings->taken.count &&
        universe_day(world) > diggings->day + mining_of(world)->renewal_days) {
        *(Diggings *)engine->write(world, system, &diggings_state) = (Diggings){0};
    }
}

int mining_strew(World *world, Entity space) {
    const Locale *locale = engine->read(world, space, &locale_state);
    const System *system = system_at(world, locale->system);
    const Mining *mining = mining_of(world);
    bool has_rocks = mining && mining->rocks.count && mining->rich_rocks.count;
    int64_t total = has_rocks ? (int64_t)system->deposits.count * FIELD_ROCKS : 0;
    if (total && !locale->rocks) {
        renew(world, system_entity(world, system->number));
    }
    int laid = 0;
    for (; laid < ROCKS_A_TICK && locale->rocks < total; laid++) {
        lay_rock(world, space, system,
                 ((Locale *)engine->write(world, space, &locale_state))->rocks++);
    }
    return laid;
}

static double gap_between(World *world, Entity ship, Entity rock) {
    const Form *form = form_of(world, rock);
    return vec3_distance(form_of(world, ship)->position, form->position) - form->design->radius;
}

static double *workings_of(World *world, const System *system, const Lode *lode) {
    Diggings *diggings = engine->add(world, system_entity(world, system->number), &diggings_state);
    if (!diggings->taken.count) {
        diggings->taken.count = COUNT_OF(diggings->taken.items);
        diggings->day = universe_day(world);
    }
    return &diggings->taken.items[lode->rock];
}

/* The reflex of a rich rock. A full hold wastes none of it. */
static ActionResult run_yield_ore(const ActionCall *call) {
    World *world = call->world;
    Entity ship = call->target;
    const System *system = system_at(world, presence_system(world, call->user));
    const Lode *lode = engine->read(world, call->user, &lode_state);
    if (!system || !lode->units || entity_is_nobody(career_of(world, ship))) {
        return ACTION_DONE;
    }
    int64_t good = deposit_in(system, lode)->good;
    double most = (double)freight_room_for(world, ship, good, 0);
    if (most < 1 || gap_between(world, ship, call->user) > MINING_RANGE) {
        return ACTION_DONE;
    }
    const Mining *mining = mining_of(world);
    double yield =
        text_equal(call->invocation->text, "beam") ? mining->beam_yield : mining->shot_yield;
    double *taken = workings_of(world, system, lode);
    double before = floor(*taken);
    *taken += call->invocation->amount * yield / (double)good_at(world, good)->price;
    *taken = fmin(*taken, before + fmin(most, (double)lode->units));
    if (*taken >= before + 1) {
        freight_load(world, ship, (Lot){.good = good, .units = (int64_t)(*taken - before)});
        show_lode(world, call->user, system);
    }
    return ACTION_DONE;
}

static Entity nearest_lode(World *world, Entity ship) {
    StateArray all = engine->all(world, &lode_state);
    const Lode *lodes = all.items;
    Entity nearest = NOBODY;
    double least = PROMPT_RANGE;
    for (size_t i = 0; i < all.count; i++) {
        if (lodes[i].units && share_a_space(world, ship, all.entities[i]) &&
            gap_between(world, ship, all.entities[i]) < least) {
            nearest = all.entities[i];
            least = gap_between(world, ship, nearest);
        }
    }
    return nearest;
}

bool mining_prompt(World *world, Entity ship, char *text, size_t size) {
    Entity rock = nearest_lode(world, ship);
    const Lode *lode = engine->read(world, rock, &lode_state);
    if (!lode || !freight_capacity(world, ship)) {
        return false;
    }
    int64_t good = deposit_in(system_at(world, presence_system(world, ship)), lode)->good;
    const char *name = good_at(world, good)->name;
    if (!freight_room_for(world, ship, good, 0)) {
        snprintf(text, size, "Your hold is full. Sell at a station.");
    } else if (gap_between(world, ship, rock) > MINING_RANGE) {
        snprintf(text, size, "%s can be mined here. Come within %.0f m of a glowing rock.", name,
                 MINING_RANGE);
    } else {
        snprintf(text, size, "Fire at a glowing rock to mine %s. Aboard: %" PRId64,
                 good_noun(world, good), freight_count(world, ship, good, 0));
    }
    return true;
}

void mining_declare(World *world) {
    static const State *const states[] = {&mining_state, &diggings_state, &lode_state};
    static const Action yield_ore = {"yield_ore", PHASE_AT_ONCE, .needs = {"lode"},
                                     .target_needs = {"form"}, .run = run_yield_ore};
    declare_states(world, states, COUNT_OF(states));
    engine->declare_action(world, &yield_ore);
}
