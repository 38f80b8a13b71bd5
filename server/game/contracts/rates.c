/* What a contract pays, how long it allows, and how dangerous it is. */
#include "server/game/contracts/kinds.h"
#include "server/game/flight/flight.h"

static const double SIEGE_RISK = 0.3;
static const double PIRATE_RISK = 0.08; /* for each that lies in wait: none lets a player by */
static const double SOME_RISK = 0.03, HIGH_RISK = 0.15;
static const double LEG_METRES = 5000; /* more than any way across a system */
static const double SPARE = 2;         /* times what a steady pilot needs */
static const double FIGHT_SECONDS = 180;

static const Field rates_fields[] = {
    FIELD(Rates, fee, FIELD_INTEGER, .initial = 350, .min = 10, .max = 1e6),
    FIELD(Rates, gate, FIELD_INTEGER, .initial = 260, .max = 1e6),
    FIELD(Rates, unit, FIELD_INTEGER, .initial = 6, .max = 1e6),
    FIELD(Rates, unit_gate, FIELD_INTEGER, .initial = 6, .max = 1e6),
    FIELD(Rates, bounty, FIELD_INTEGER, .initial = 2000, .max = 1e6),
    FIELD(Rates, welcome, FIELD_INTEGER, .initial = 1500, .max = 1e6),
    FIELD(Rates, hazard, FIELD_NUMBER, .initial = 2.5, .max = 100),
    FIELD(Rates, bulk, FIELD_NUMBER, .initial = 1.75, .max = 100),
    FIELD(Rates, least_seconds, FIELD_NUMBER, .initial = 600, .max = 1e6),
};

static const State rates_state = {
    .name = "rates", .record = RECORD(Rates, rates_fields), .most = 1, .permanent = true};

void rates_declare(World *world) {
    engine->declare_state(world, &rates_state);
}

const Rates *rates_of(World *world) {
    const Rates *rates = engine->read(world, engine->game(world), &rates_state);
    return rates ? rates : engine->add(world, engine->game(world), &rates_state);
}

double rates_risk(World *world, int64_t from, int64_t to) {
    double safety = 1;
    for (int64_t system = from; system != NONE; system = route_next(world, system, to)) {
        const Security *security = security_at(world, system);
        double pirates = fmin(PIRATE_RISK * (double)security->pirates, 0.5);
        safety *= 1 - fmax(security->danger, pirates);
        safety *= security->besieger == NONE ? 1 : 1 - SIEGE_RISK;
    }
    return 1 - safety;
}

int64_t rates_reward(World *world, const Contract *draft, int64_t units, int64_t extra) {
    const Rates *rates = rates_of(world);
    int64_t gates = route_length(world, draft->start, draft->system);
    double carriage = (double)(units * (rates->unit + rates->unit_gate * gates));
    double plain =
        (double)(rates->fee + rates->gate * gates) + carriage * (draft->is_bulk ? rates->bulk : 1);
    double risk = rates_risk(world, draft->start, draft->system);
    return 10 * llround((plain * (1 + rates->hazard * risk) + (double)extra) / 10);
}

/* To turn, cross a system and stop, with the holds full. */
double rates_leg_seconds(World *world, Entity career) {
    Entity ship = career_at(world, career)->ship;
    Craft craft;
    if (!form_of(world, ship) || !craft_read(world, ship, &craft)) {
        return rates_of(world)->least_seconds;
    }
    double laden =
        1 + (double)freight_room(world, ship) * UNIT_MASS / craft.form->design->mass.mass;
    double speed = fmax(craft.flight->speed_limit, 10);
    double braking = fmax(craft.braking / laden, 0.05);
    double turning = fmin(computer_flip_seconds(&craft), 120);
    return SPARE * (LEG_METRES / speed + speed / braking + 2 * turning);
}

double rates_seconds(World *world, const Contract *contract, Entity career) {
    int64_t gates = route_length(world, career_at(world, career)->system, contract->start) +
                    route_length(world, contract->start, contract->system);
    /* There is a leg in each system, and one more for a stop at the start. */
    double seconds = (double)(gates + 2) * rates_leg_seconds(world, career);
    if (kind_of(contract)->is_combat) {
        seconds += FIGHT_SECONDS * (double)contract->amount;
    }
    return 60 * ceil((rates_of(world)->least_seconds + seconds) / 60);
}

/* On the way, a government that shoots at the pilot is worse than any odds. */
static double risk_to(World *world, Entity career, int64_t from, int64_t to) {
    for (int64_t system = from; system != NONE; system = route_next(world, system, to)) {
        if (standing_is_hostile(world, career, system_at(world, system)->government)) {
            return 1;
        }
    }
    return rates_risk(world, from, to);
}

Danger rates_danger(World *world, const Contract *contract, Entity career) {
    if (kind_of(contract)->is_combat) {
        return DANGER_COMBAT;
    }
    int64_t here = career_at(world, career)->system;
    int64_t start = contract->is_begun ? here : contract->start;
    double risk =
        fmax(risk_to(world, career, here, start), risk_to(world, career, start, contract->system));
    if (risk >= HIGH_RISK) {
        return DANGER_HIGH;
    }
    return risk >= SOME_RISK || contract->enemy != NONE ? DANGER_LOW : DANGER_NONE;
}
