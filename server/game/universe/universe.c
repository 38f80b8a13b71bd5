/* The universe's clock, and the order in which its parts are made and run. */
#include "server/game/career/career.h"
#include "server/game/career/trade/trade.h"
#include "server/game/contracts/contracts.h"
#include "server/game/presence/presence.h"
#include "server/game/universe/atlas.h"
#include "server/game/universe/chronicle.h"
#include "server/game/universe/commerce.h"
#include "server/game/universe/course.h"
#include "server/game/universe/galaxy.h"
#include "server/game/universe/ledger.h"
#include "server/game/universe/politics.h"

enum { MOST_DAYS = 10000 }; /* that run at once */

static const Field universe_fields[] = {
    FIELD(Universe, systems, FIELD_INTEGER, .initial = 256, .min = MIN_SYSTEMS, .max = MAX_SYSTEMS,
          .settled = true, .seen_by = SEEN_BY_ALL),
    /* The shortest day has a step in every tick. */
    FIELD(Universe, day_seconds, FIELD_NUMBER, .initial = 1200,
          .min = (double)STEPS_A_DAY / TICKS_PER_SECOND, .max = 86400),
    FIELD(Universe, past_days, FIELD_INTEGER, .max = MOST_DAYS, .settled = true),
    FIELD(Universe, leg_days, FIELD_NUMBER, .initial = 0.1, .min = 0.02, .max = 10),
    FIELD(Universe, steps, FIELD_INTEGER, .internal = true),
    FIELD(Universe, ticks, FIELD_NUMBER, .internal = true),
};

const State universe_state = {
    .name = "universe", .record = RECORD(Universe, universe_fields), .most = 1, .permanent = true};

static void declare_parts(World *world) {
    galaxy_declare(world);
    ledger_declare(world);
    chronicle_declare(world);
    journeys_declare(world);
    goods_declare(world);
    markets_declare(world);
    haulers_declare(world);
    politics_declare(world);
    standing_declare(world);
    standings_declare(world);
    presence_declare(world);
    careers_declare(world);
    course_declare(world);
    atlas_declare(world);
    trade_declare(world);
    contracts_declare(world);
}

/* The map, goods, deposits, governments, markets, haulers, fleets and pirates, in that order. */
static void generate(World *world) {
    galaxy_generate(world);
    goods_generate(world);
    deposits_generate(world);
    governments_generate(world);
    markets_generate(world);
    haulers_generate(world);
    fleets_generate(world);
}

/* The model, which never depends on a player. */
static void step_parts(World *world) {
    journeys_step(world);
    markets_step(world);
    haulers_step(world);
    politics_step(world);
    contracts_step(world);
    chronicle_step(world);
    charts_step(world);
}

/* All that concerns players, in every tick. */
static void serve_players(World *world) {
    presence_update(world);
    careers_update(world);
    standings_update(world);
    contracts_update(world);
    course_update(world);
    atlas_answer(world);
    trade_update(world);
}

static const Universe *universe_of(World *world) {
    return engine->read(world, engine->game(world), &universe_state);
}

static Universe *universe_write(World *world) {
    return engine->write(world, engine->game(world), &universe_state);
}

bool universe_is_played(World *world) {
    return universe_of(world) != NULL;
}

double universe_day(World *world) {
    return (double)universe_of(world)->steps / STEPS_A_DAY;
}

Turns universe_turns(World *world, int64_t count, int64_t times) {
    return universe_turns_before(world, count, times, 0);
}

Turns universe_turns_before(World *world, int64_t count, int64_t times, int64_t steps) {
    int64_t shares = times < STEPS_A_DAY ? STEPS_A_DAY / (times > 1 ? times : 1) : 1;
    int64_t share = (universe_of(world)->steps + shares - steps % shares) % shares;
    return (Turns){.first = count * share / shares, .count = count * (share + 1) / shares};
}

static void step(World *world) {
    step_parts(world);
    universe_write(world)->steps++;
}

void universe_update(World *world) {
    Universe *universe = universe_write(world);
    if (!universe) {
        return;
    }
    if (station_count(world)) {
        /* A large galaxy's lanes are slow to list. A loaded one's are ready before anyone joins. */
        lanes_of(world);
    }
    double ticks_a_step = universe->day_seconds * TICKS_PER_SECOND / STEPS_A_DAY;
    universe->ticks++;
    if (universe->ticks >= ticks_a_step) {
        universe->ticks -= ticks_a_step;
        step(world);
    }
    serve_players(world);
}

/* In play a tick ends between any two steps, and takes away what was destroyed. So must this. */
static void hurry(World *world, double days) {
    for (int64_t left = llround(days * STEPS_A_DAY); left > 0; left--) {
        engine->reap(world);
        step(world);
    }
    engine->reap(world);
}

static const char *refuse_second_creation(const ActionCall *call) {
    bool is_first =
        entity_equal(call->user, engine->game(call->world)) && !system_count(call->world);
    return is_first ? NULL : "Only the game can make a universe, and only once.";
}

static ActionResult run_create(const ActionCall *call) {
    generate(call->world);
    hurry(call->world, (double)universe_of(call->world)->past_days);
    return ACTION_DONE;
}

static const char *refuse_an_age(const ActionCall *call) {
    return call->invocation->amount <= MOST_DAYS ? NULL : "That is too many days at once.";
}

/* For a host, between ticks. */
static ActionResult run_pass_days(const ActionCall *call) {
    hurry(call->world, call->invocation->amount);
    return ACTION_DONE;
}

void universe_declare(World *world) {
    static const Action actions[] = {
        {"create_universe", PHASE_AT_ONCE, .needs = {"universe"}, .refuse = refuse_second_creation,
         .run = run_create},
        {"pass_days", PHASE_AT_ONCE, .needs = {"universe"}, .refuse = refuse_an_age,
         .run = run_pass_days},
    };
    engine->declare_state(world, &universe_state);
    declare_actions(world, actions, COUNT_OF(actions));
    declare_parts(world);
}
