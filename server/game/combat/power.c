/* A ship's reactors feed three things, in shares that its pilot sets. */
#include "common/content/outfit.h"
#include "server/game/combat/combat.h"
#include "server/game/flight/flight.h"

enum { CONSUMERS = 3 };

#define EVEN_SHARE (1.0 / CONSUMERS)

/* As a multiple of an even share of the whole ship's output. */
static double level_at(const Power *power, double share) {
    double level = CONSUMERS * share * (power->output / power->rated);
    return fabs(level - 1) < 1e-9 ? 1 : level;
}

static void drive_engines(World *world, Entity ship, const Power *power) {
    Flight *flight = power->rated > 0 ? engine->write(world, ship, &flight_state) : NULL;
    if (flight) {
        double thrust = pow(level_at(power, power->engines), power->thrust_exponent);
        flight->power = fmax(thrust, power->least_thrust);
    }
}

static void fit_power(World *world, Entity ship, void *state) {
    const Design *design = form_of(world, ship)->design;
    Power *power = state;
    power->rated = outfit_of(design->whole).watts;
    power->output = fmax(outfit_of(design).watts, power->reserve * power->rated);
    double sum = power->engines + power->guns + power->shields;
    power->engines = sum > 0 ? power->engines / sum : EVEN_SHARE;
    power->guns = sum > 0 ? power->guns / sum : EVEN_SHARE;
    power->shields = sum > 0 ? power->shields / sum : EVEN_SHARE;
    drive_engines(world, ship, power);
}

static const Field power_fields[] = {
    FIELD(Power, engines, FIELD_NUMBER, .initial = EVEN_SHARE, .max = 1, .seen_by = SEEN_BY_OWNER),
    FIELD(Power, guns, FIELD_NUMBER, .initial = EVEN_SHARE, .max = 1, .seen_by = SEEN_BY_OWNER),
    FIELD(Power, shields, FIELD_NUMBER, .initial = EVEN_SHARE, .max = 1, .seen_by = SEEN_BY_OWNER),
    FIELD(Power, charge, FIELD_NUMBER, .initial = 1, .max = 1, .seen_by = SEEN_BY_OWNER,
          .sampled = true, .working = true),
    FIELD(Power, drained, FIELD_FLAG, .seen_by = SEEN_BY_OWNER, .working = true),
    FIELD(Power, output, FIELD_NUMBER, .seen_by = SEEN_BY_OWNER, .working = true),
    FIELD(Power, rated, FIELD_NUMBER, .seen_by = SEEN_BY_OWNER, .working = true),
    FIELD(Power, step, FIELD_NUMBER, .initial = EVEN_SHARE / 2, .min = 0.01, .max = 1),
    FIELD(Power, most, FIELD_NUMBER, .initial = 2 * EVEN_SHARE, .min = 0.34, .max = 1),
    FIELD(Power, reserve, FIELD_NUMBER, .initial = 0.25, .max = 1),
    FIELD(Power, thrust_exponent, FIELD_NUMBER, .initial = 0.4, .max = 2),
    FIELD(Power, least_thrust, FIELD_NUMBER, .initial = 0.4, .max = 1),
    FIELD(Power, bank_seconds, FIELD_NUMBER, .initial = 4, .min = 0.1, .max = 1e4),
    FIELD(Power, recovery, FIELD_NUMBER, .initial = 0.4, .max = 1),
};

const State power_state = {
    .name = "power", .record = RECORD(Power, power_fields), .of_form = true, .fit = fit_power};

static double bank_joules(const Power *power) {
    return power->rated * EVEN_SHARE * power->bank_seconds;
}

double power_gun_level(World *world, Entity ship) {
    const Power *power = engine->read(world, ship, &power_state);
    return power && power->rated > 0 ? level_at(power, power->guns) : 1;
}

bool power_draw(World *world, Entity ship, double joules) {
    if (joules == 0) {
        return true;
    }
    Power *power = engine->write(world, ship, &power_state);
    if (!power || joules > bank_joules(power)) {
        return false;
    }
    double share = joules / bank_joules(power);
    power->drained |= share > power->charge;
    power->charge -= power->drained ? 0 : share;
    return !power->drained;
}

void power_update(World *world) {
    StateArray all = engine->all(world, &power_state);
    const Power *powers = all.items;
    for (size_t i = 0; i < all.count; i++) {
        if (powers[i].charge < 1 && powers[i].rated > 0) {
            Power *power = engine->write(world, all.entities[i], &power_state);
            double joules = power->output * power->guns * TICK_SECONDS;
            power->charge = fmin(power->charge + joules / bank_joules(power), 1);
            power->drained &= power->charge < power->recovery;
        }
    }
}

/* The other two give equally, for as long as both have anything. */
static ActionResult shift(const ActionCall *call, size_t consumer) {
    Power *power = engine->write(call->world, call->user, &power_state);
    double *shares[CONSUMERS] = {&power->engines, &power->guns, &power->shields};
    double *first = shares[(consumer + 1) % CONSUMERS];
    double *second = shares[(consumer + 2) % CONSUMERS];
    double gain = fmax(0, fmin(power->step, power->most - *shares[consumer]));
    double from_first = fmin(*first, fmax(gain / 2, gain - *second));
    *first -= from_first;
    *second = fmax(0, *second - (gain - from_first));
    *shares[consumer] = 1 - *first - *second;
    drive_engines(call->world, call->user, power);
    return ACTION_DONE;
}

static ActionResult run_to_engines(const ActionCall *call) {
    return shift(call, 0);
}

static ActionResult run_to_guns(const ActionCall *call) {
    return shift(call, 1);
}

static ActionResult run_to_shields(const ActionCall *call) {
    return shift(call, 2);
}

static ActionResult run_balance(const ActionCall *call) {
    Power *power = engine->write(call->world, call->user, &power_state);
    power->engines = EVEN_SHARE;
    power->guns = EVEN_SHARE;
    power->shields = EVEN_SHARE;
    drive_engines(call->world, call->user, power);
    return ACTION_DONE;
}

static const char *refuse_shift(const ActionCall *call) {
    const Power *power = engine->read(call->world, call->user, &power_state);
    return power->rated > 0 ? NULL : "This ship has no reactor.";
}

static const Action actions[] = {
    {"power_to_engines", PHASE_AT_ONCE, .needs = {"power"}, .refuse = refuse_shift,
     .run = run_to_engines},
    {"power_to_guns", PHASE_AT_ONCE, .needs = {"power"}, .refuse = refuse_shift,
     .run = run_to_guns},
    {"power_to_shields", PHASE_AT_ONCE, .needs = {"power"}, .refuse = refuse_shift,
     .run = run_to_shields},
    {"balance_power", PHASE_AT_ONCE, .needs = {"power"}, .refuse = refuse_shift,
     .run = run_balance},
};

void power_declare(World *world) {
    engine->declare_state(world, &power_state);
    declare_actions(world, actions, COUNT_OF(actions));
}
