/* Each tick of a career: where its ship is, whether its pilot is there, and the reports of that. */
#include <stdio.h>
#include <string.h>

#include "server/game/career/property.h"
#include "server/game/combat/combat.h"
#include "server/game/missions/log.h"
#include "server/game/missions/missions.h"
#include "server/game/places/places.h"
#include "server/game/presence/presence.h"
#include "server/game/universe/ledger.h"

enum { MOST_KILLS_AT_ONCE = 1000 };

/* A ship with no pilot leaves the fight when its hull is down to this share. */
#define LAST_OF_THE_HULL 0.25

typedef struct {
    int64_t credits;
    double day;
    int64_t system;
    char system_name[WORD_SIZE];
    int64_t station;
    char station_name[NAME_SIZE];
    int64_t ticket;
} Status;

/* What every player is told of another. */
typedef struct {
    int64_t system, station;
    char text[WORD_SIZE + NAME_SIZE + 16];
} Whereabouts;

static const Field career_fields[] = {
    FIELD(Career, key, FIELD_TEXT, .settled = true),
    FIELD(Career, name, FIELD_TEXT),
    FIELD(Career, player, FIELD_ENTITY, .settled = true),
    FIELD(Career, ship, FIELD_ENTITY, .settled = true),
    FIELD(Career, system, FIELD_INTEGER, .settled = true),
    FIELD(Career, station, FIELD_INTEGER, .initial = NONE, .settled = true),
    FIELD(Career, home, FIELD_INTEGER, .settled = true),
    FIELD(Career, ticket, FIELD_INTEGER, .settled = true),
    FIELD(Career, began, FIELD_NUMBER),
    FIELD(Career, is_guest, FIELD_FLAG, .settled = true),
};

const State career_state = {.name = "career",
                            .record = RECORD(Career, career_fields),
                            .most = MAX_CAREERS,
                            .permanent = true};

static const Field status_fields[] = {
    FIELD(Status, credits, FIELD_INTEGER, .seen_by = SEEN_BY_OWNER),
    FIELD(Status, day, FIELD_NUMBER, .seen_by = SEEN_BY_OWNER),
    FIELD(Status, system, FIELD_INTEGER, .seen_by = SEEN_BY_OWNER),
    FIELD(Status, system_name, FIELD_TEXT, .seen_by = SEEN_BY_OWNER),
    FIELD(Status, station, FIELD_INTEGER, .seen_by = SEEN_BY_OWNER),
    FIELD(Status, station_name, FIELD_TEXT, .seen_by = SEEN_BY_OWNER),
    FIELD(Status, ticket, FIELD_INTEGER, .seen_by = SEEN_BY_OWNER),
};

static const State status_state = {
    .name = "status", .record = RECORD(Status, status_fields), .most = MAX_REPORTS};

static const Field whereabouts_fields[] = {
    FIELD(Whereabouts, system, FIELD_INTEGER, .seen_by = SEEN_BY_ALL, .internal = true),
    FIELD(Whereabouts, station, FIELD_INTEGER, .seen_by = SEEN_BY_ALL, .internal = true),
    FIELD(Whereabouts, text, FIELD_TEXT, .seen_by = SEEN_BY_ALL, .internal = true),
};

static const State whereabouts_state = {
    .name = "whereabouts", .record = RECORD(Whereabouts, whereabouts_fields), .most = MAX_REPORTS};

static void fit_tariff(World *world, Entity game, void *state) {
    (void)game;
    Tariff *tariff = state;
    tariff->starter = tariff->starter ? tariff->starter : engine->design(world, "courier");
}

static const Field a_design[] = {VALUE(const Design *, FIELD_DESIGN)};

static const Field tariff_fields[] = {
    FIELD(Tariff, grant, FIELD_INTEGER, .initial = 4000, .max = 1e12),
    FIELD(Tariff, starter, FIELD_DESIGN),
    LIST_FIELD(Tariff, stock, a_design, ),
    FIELD(Tariff, resale, FIELD_NUMBER, .initial = 0.7, .max = 0.95),
    FIELD(Tariff, mending, FIELD_NUMBER, .initial = 0.15, .max = 0.5),
    FIELD(Tariff, plating, FIELD_NUMBER, .initial = 0.025, .max = 0.25),
    FIELD(Tariff, reloading, FIELD_NUMBER, .initial = 0.1, .max = 0.25),
    FIELD(Tariff, excess, FIELD_NUMBER, .initial = 0.05, .max = 1),
    FIELD(Tariff, tow_fee, FIELD_INTEGER, .initial = 600, .max = 1e9),
    FIELD(Tariff, tow_seconds, FIELD_NUMBER, .initial = 30, .max = 3600),
    FIELD(Tariff, ferrying, FIELD_NUMBER, .initial = 0.002, .max = 1),
    FIELD(Tariff, linger, FIELD_NUMBER, .initial = 10, .max = 3600),
    FIELD(Tariff, waking, FIELD_NUMBER, .initial = 4, .max = 3600),
    FIELD(Tariff, start, FIELD_INTEGER, .initial = NONE, .min = NONE, .max = 1e9),
    FIELD(Tariff, starts, FIELD_INTEGER, .initial = 1, .min = 1, .max = MAX_SYSTEMS),
};

const State tariff_state = {.name = "tariff",
                            .record = RECORD(Tariff, tariff_fields),
                            .fit = fit_tariff,
                            .most = 1,
                            .permanent = true};

const Tariff *tariff_of(World *world) {
    return engine->read(world, engine->game(world), &tariff_state);
}

Entity career_of(World *world, Entity player_or_ship) {
    const Enrolment *enrolment = engine->read(world, player_or_ship, &enrolment_state);
    return enrolment ? enrolment->career : NOBODY;
}

const Career *career_at(World *world, Entity career) {
    return engine->read(world, career, &career_state);
}

static void report_status(World *world, Entity career, const Career *life) {
    const Station *station = station_at(world, life->station);
    Status status;
    memset(&status, 0, sizeof status);
    status.credits = money_of(world, career);
    status.day = universe_day(world);
    status.system = life->system;
    status.station = life->station;
    status.ticket = life->ticket;
    memcpy(status.system_name, system_at(world, life->system)->name, WORD_SIZE);
    if (station) {
        memcpy(status.station_name, station->name, NAME_SIZE);
    }
    career_report(world, life->player, &status_state, &status);
}

static void report_whereabouts(World *world, const Career *life) {
    const Whereabouts *last = engine->read(world, life->player, &whereabouts_state);
    if (last && last->system == life->system && last->station == life->station) {
        return;
    }
    const Station *station = station_at(world, life->station);
    Whereabouts fresh = {.system = life->system, .station = life->station};
    snprintf(fresh.text, sizeof fresh.text, "%s%s%s", system_at(world, life->system)->name,
             station ? ", docked at " : "", station ? station->name : "");
    career_report(world, life->player, &whereabouts_state, &fresh);
}

static void follow_ship(World *world, Entity career, const Career *life) {
    const Embodiment *host = engine->read(world, hangar_host(world, life->ship), &embodiment_state);
    const Station *dock = host ? engine->read(world, host->subject, &station_state) : NULL;
    int64_t station = dock ? dock->number : NONE;
    int64_t system = presence_system(world, life->ship);
    if (system != NONE && system != life->system) {
        ((Career *)engine->write(world, career, &career_state))->system = system;
        journal_count(world, career, TALLY_GATES);
    }
    if (station != life->station) {
        Career *changed = engine->write(world, career, &career_state);
        changed->station = station;
        if (dock) {
            changed->home = station;
            journal_count(world, career, TALLY_DOCKINGS);
        } else {
            rescue_warn(world, career);
        }
    }
}

static void count_kills(World *world, Entity career, const Career *life) {
    const Log *log = engine->read(world, life->ship, &log_state);
    int64_t kills = log->kills - garage_of(world, career)->kills;
    if (kills > 0) {
        ((Garage *)engine->write(world, career, &garage_state))->kills = log->kills;
    }
    /* More than that in a tick was an edit. */
    for (; kills > 0 && kills <= MOST_KILLS_AT_ONCE; kills--) {
        journal_count(world, career, TALLY_KILLS);
    }
}

static void notice_hits(World *world, Entity career, Entity ship) {
    const Health *health = engine->read(world, ship, &health_state);
    const Shield *shield = engine->read(world, ship, &shield_state);
    const Garage *garage = garage_of(world, career);
    double hurt_at = shield->resumes_at - shield->delay;
    if (health->points != garage->strength || hurt_at > garage->hurt_at) {
        Garage *changed = engine->write(world, career, &garage_state);
        changed->hurt_at = health->points < garage->strength ? now(world) : hurt_at;
        changed->strength = health->points;
    }
}

static bool is_in_a_fight(World *world, Entity career, const Career *life) {
    const Garage *garage = garage_of(world, career);
    double linger = tariff_of(world)->linger;
    return life->station == NONE && garage->hurt_at > 0 && now(world) < garage->hurt_at + linger &&
           now(world) < garage->absent_since + linger;
}

/* With no pilot it stays in a fight for a while, so that leaving is no escape. It is never lost: if
 * the worst happens, it comes back as it was a tick before. */
static void mind_empty_ship(World *world, Entity career, const Career *life) {
    if (!health_is_alive(world, life->ship)) {
        body_remove(world, career);
        return;
    }
    body_note(world, career);
    double harm = vessel_at(world, vessel_flown(world, career))->harm;
    if (!is_in_a_fight(world, career, life) || harm >= 1 - LAST_OF_THE_HULL) {
        body_remove(world, career);
    }
}

static void note_absence(World *world, Entity career, bool is_absent) {
    if (is_absent != (garage_of(world, career)->absent_since > 0)) {
        Garage *garage = engine->write(world, career, &garage_state);
        garage->absent_since = is_absent ? fmax(now(world), TICK_SECONDS) : 0;
    }
}

static void tend(World *world, Entity career, const Career *life) {
    const Player *player = engine->read(world, life->player, engine->player_state);
    bool is_absent = !player || player->away;
    bool was_noted = garage_of(world, career)->absent_since > 0;
    bool is_alive = health_is_alive(world, life->ship);
    note_absence(world, career, is_absent);
    if (is_alive) {
        follow_ship(world, career, life);
        count_kills(world, career, life);
        notice_hits(world, career, life->ship);
    }
    if (entity_is_nobody(life->ship)) {
        if (!is_absent) {
            rescue_wake(world, career);
        }
    } else if (!is_alive && !was_noted && engine->exists(world, life->ship)) {
        rescue_from_loss(world, career);
    } else if (is_absent || !is_alive) {
        mind_empty_ship(world, career, life);
    } else {
        rescue_update(world, career);
    }
}

static void report(World *world, Entity career, const Career *life) {
    report_status(world, career, life);
    report_whereabouts(world, life);
    holdings_report(world, career);
    journal_report(world, career);
}

void careers_update(World *world) {
    if (!tariff_of(world)) {
        fit_tariff(world, NOBODY, engine->add(world, engine->game(world), &tariff_state));
    }
    enrolment_update(world);
    StateArray all = engine->all(world, &career_state);
    const Career *careers = all.items;
    for (size_t i = 0; i < all.count; i++) {
        if (!entity_is_nobody(careers[i].player) || !entity_is_nobody(careers[i].ship)) {
            tend(world, all.entities[i], &careers[i]);
        }
    }
    for (size_t i = 0; i < all.count; i++) {
        if (!entity_is_nobody(careers[i].player)) {
            report(world, all.entities[i], &careers[i]);
        }
    }
}

void careers_see_off(World *world, Entity player) {
    Entity career = career_of(world, player);
    Career *life = engine->write(world, career, &career_state);
    if (!life) {
        return;
    }
    ((Player *)engine->write(world, player, engine->player_state))->avatar = NOBODY;
    life->player = NOBODY;
    note_absence(world, career, true);
    if (engine->exists(world, life->ship)) {
        *(Controls *)engine->write(world, life->ship, engine->controls_state) = (Controls){0};
        engine->cancel(world, life->ship, "shoot");
        engine->cancel(world, life->ship, "scuttle");
        mind_empty_ship(world, career, life);
    }
}

void careers_declare(World *world) {
    static const State *const states[] = {&career_state, &status_state, &tariff_state,
                                          &enrolment_state, &whereabouts_state};
    declare_states(world, states, COUNT_OF(states));
    vessels_declare(world);
    bodies_declare(world);
    journal_declare(world);
    upkeep_declare(world);
    rescue_declare(world);
    spares_declare(world);
    dealer_declare(world);
    gifts_declare(world);
    holdings_declare(world);
}
