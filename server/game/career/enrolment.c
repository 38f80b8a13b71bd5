/* Which career is whose. A player is known by its key, and a second with that key by its name too.
 */
#include <stdio.h>
#include <string.h>

#include "common/text.h"
#include "server/game/career/property.h"
#include "server/game/missions/missions.h"
#include "server/game/universe/ledger.h"
#include "server/game/universe/politics.h"

/* Of careers that have done nothing, and whose players are gone. */
enum { MOST_IDLE_CAREERS = 128 };
/* A pilot who arrives is dear: a ship, a first mission, reports, and perhaps a system to open. */
enum { MOST_ENROLLED_A_TICK = 2 };

/* A client that crashed and came straight back may be seated before its old connection is missed.
 */
#define SECONDS_TO_MISS_A_CRASH 20.0

#define SECONDS_TO_SETTLE 3.0 /* in which a new client gets to where it shows notices */

static const Field enrolment_fields[] = {
    FIELD(Enrolment, career, FIELD_ENTITY, .settled = true),
    FIELD(Enrolment, since, FIELD_NUMBER),
};

const State enrolment_state = {
    .name = "enrolment", .record = RECORD(Enrolment, enrolment_fields), .permanent = true};

/* Whether the server made the name by adding a number to one that was taken. */
static bool is_numbered(const char *name, const char *stem) {
    size_t length = strlen(stem);
    return strncmp(name, stem, length) == 0 && name[length] == ' ' && name[length + 1] &&
           !name[length + 1 + strspn(name + length + 1, "0123456789")];
}

typedef enum { CLAIM_NONE, CLAIM_KEY, CLAIM_NAME, CLAIM_RETURN } Claim;

static Claim claim_on(World *world, const Career *career, const Player *player) {
    if (!text_equal(career->key, player->key)) {
        return CLAIM_NONE;
    }
    const Player *holder = engine->read(world, career->player, engine->player_state);
    if (holder && !holder->away) {
        return CLAIM_NONE;
    }
    if (holder &&
        (text_equal(player->name, career->name) || is_numbered(player->name, career->name))) {
        return CLAIM_RETURN;
    }
    if (text_equal(career->name, player->name)) {
        return CLAIM_NAME;
    }
    return player->key[0] && !career->is_guest ? CLAIM_KEY : CLAIM_NONE;
}

static Entity best_claim(World *world, const Player *player, Claim *best) {
    StateArray all = engine->all(world, &career_state);
    const Career *careers = all.items;
    Entity found = NOBODY;
    *best = CLAIM_NONE;
    for (size_t i = 0; i < all.count; i++) {
        Claim claim = claim_on(world, &careers[i], player);
        if (claim > *best) {
            *best = claim;
            found = all.entities[i];
        }
    }
    return found;
}

static void forget(World *world, Entity career) {
    const Garage *garage = garage_of(world, career);
    for (size_t i = 0; garage && i < garage->vessels.count; i++) {
        engine->destroy(world, garage->vessels.items[i]);
    }
    money_burn(world, career, money_of(world, career), "idle careers");
    Career *life = engine->write(world, career, &career_state);
    if (life) {
        body_remove(world, career);
        *life = (Career){.system = life->system, .station = NONE, .home = life->home};
    }
    engine->destroy(world, career);
}

/* Forgets the oldest idle career if there are too many, or no room. Returns whether it did. */
static bool make_room(World *world) {
    StateArray all = engine->all(world, &career_state);
    const Career *careers = all.items;
    Entity oldest = NOBODY;
    size_t idle = 0;
    for (size_t i = 0; i < all.count; i++) {
        Entity career = all.entities[i];
        if (entity_is_nobody(careers[i].player) && entity_is_nobody(careers[i].ship) &&
            careers[i].name[0] && journal_is_blank(world, career)) {
            bool is_older =
                !idle++ || identity_of(world, career)->serial < identity_of(world, oldest)->serial;
            oldest = is_older ? career : oldest;
        }
    }
    bool must = idle >= MOST_IDLE_CAREERS || (idle && all.count == MAX_CAREERS);
    if (must) {
        forget(world, oldest);
    }
    return must;
}

static bool is_calm(World *world, int64_t system) {
    const Security *security = security_at(world, system);
    return security->besieger == NONE && !security->pirates;
}

/* A first mission is one gate long. */
static bool has_a_calm_way_out(World *world, const System *system) {
    bool has_one = false;
    for (size_t i = 0; i < system->gates.count; i++) {
        has_one |= is_calm(world, system->gates.items[i]);
    }
    return has_one && is_calm(world, system->number);
}

static double welcome_of(World *world, const System *system) {
    double score = (double)system->gates.count + (double)system->stations.count;
    for (size_t i = 0; i < system->gates.count; i++) {
        int64_t next = system->gates.items[i];
        score += 0.5 * (double)system_at(world, next)->stations.count;
        score -= system_at(world, next)->government != system->government;
        score -= 20 * security_at(world, next)->danger;
    }
    for (int64_t other = 0; other < government_count(world); other++) {
        score -= 4 * (government_terms(world, system->government, other) == TERMS_WAR);
    }
    const Security *security = security_at(world, system->number);
    return score - 60 * security->danger - 100 * !has_a_calm_way_out(world, system);
}

/* Calm and well connected. Everyone starts there, unless a siege or pirates have come. */
static int64_t first_station(World *world) {
    Tariff *tariff = engine->write(world, engine->game(world), &tariff_state);
    const Station *usual = station_at(world, tariff->start);
    if (usual && has_a_calm_way_out(world, system_at(world, usual->system))) {
        return tariff->start;
    }
    double best = -INFINITY;
    int64_t station = 0;
    for (int64_t i = 0; i < system_count(world); i++) {
        const System *system = system_at(world, i);
        double score = system->stations.count ? welcome_of(world, system) : -INFINITY;
        if (score > best) {
            best = score;
            station = system->stations.items[0];
        }
    }
    tariff->start = usual ? tariff->start : station;
    return station;
}

/* The newest career's turn among evenly spaced systems, or the next calm one after that. */
static int64_t dealt_station(World *world, int64_t starts) {
    int64_t count = system_count(world);
    int64_t turn = ((int64_t)engine->all(world, &career_state).count - 1) % starts;
    for (int64_t i = 0; i < count; i++) {
        const System *system = system_at(world, (turn * count / starts + i) % count);
        if (system->stations.count && has_a_calm_way_out(world, system)) {
            return system->stations.items[0];
        }
    }
    return first_station(world);
}

static bool key_has_career(World *world, const char *key) {
    StateArray all = engine->all(world, &career_state);
    const Career *careers = all.items;
    for (size_t i = 0; key[0] && i < all.count; i++) {
        if (!careers[i].is_guest && text_equal(careers[i].key, key)) {
            return true;
        }
    }
    return false;
}

/* NOBODY if there is no room. */
static Entity begin(World *world, const Player *player) {
    const Tariff *tariff = tariff_of(world);
    const Design *starter = tariff->starter;
    bool is_guest = key_has_career(world, player->key);
    Entity career = engine->create(world, NOBODY);
    Career *life = engine->add(world, career, &career_state);
    if (!life || entity_is_nobody(vessel_build(world, career, starter, TITLE_ISSUED))) {
        forget(world, career);
        return NOBODY;
    }
    const Station *station = station_at(
        world, tariff->starts > 1 ? dealt_station(world, tariff->starts) : first_station(world));
    *life = (Career){.system = station->system,
                     .station = station->number,
                     .home = station->number,
                     .began = universe_day(world),
                     .is_guest = is_guest};
    memcpy(life->key, player->key, sizeof life->key);
    money_mint(world, career, tariff->grant, "new careers");
    journal_open(world, career);
    char line[TEXT_SIZE];
    snprintf(line, sizeof line, "Began at %s with a %.40s and %s.", station->name, starter->name,
             credits_text(tariff->grant).text);
    journal_write(world, career, line);
    return career;
}

/* A player who is away and loses its career to its own return has none until it is back too. */
static void unseat(World *world, Entity player) {
    Player *old = engine->write(world, player, engine->player_state);
    if (old) {
        old->avatar = NOBODY;
        ((Pilot *)engine->write(world, player, &pilot_state))->ship = NOBODY;
        ((Enrolment *)engine->write(world, player, &enrolment_state))->career = NOBODY;
        engine->remove(world, player, &enrolment_state);
    }
}

static void take_up(World *world, Entity entity, Entity career, Claim claim) {
    const Player *player = engine->read(world, entity, engine->player_state);
    Career *life = engine->write(world, career, &career_state);
    unseat(world, life->player);
    life->player = entity;
    if (claim != CLAIM_RETURN) {
        memcpy(life->name, player->name, sizeof life->name);
    }
    *(Enrolment *)engine->add(world, entity, &enrolment_state) = (Enrolment){career, now(world)};
    Pilot *pilot = engine->add(world, entity, &pilot_state);
    memcpy(pilot->name, player->name, sizeof pilot->name);
    pilot->seat = player->number;
    if (engine->exists(world, life->ship)) {
        body_board(world, career);
    }
}

static void enrol(World *world, Entity entity, const Player *player) {
    Claim claim = CLAIM_NONE;
    Entity career = best_claim(world, player, &claim);
    if (!claim && make_room(world) && engine->all(world, &career_state).count == MAX_CAREERS) {
        return; /* The room is there when this tick ends. */
    }
    career = claim ? career : begin(world, player);
    if (!entity_is_nobody(career)) {
        take_up(world, entity, career, claim);
        return;
    }
    *(Enrolment *)engine->add(world, entity, &enrolment_state) = (Enrolment){NOBODY, now(world)};
    engine->notify(world, &(Notice){.to = entity,
                                    .kind = "career",
                                    .text = "This universe is full: it has no room for another "
                                            "career. You can chat, but not fly."});
}

/* A guest who has only just come, and done nothing, may be the player whose line has just died. */
static void look_again(World *world, Entity entity, const Player *player, Enrolment enrolment) {
    const Career *life = career_at(world, enrolment.career);
    if (!life || !life->is_guest || now(world) > enrolment.since + SECONDS_TO_MISS_A_CRASH ||
        !journal_is_blank(world, enrolment.career)) {
        return;
    }
    Claim claim = CLAIM_NONE;
    Entity career = best_claim(world, player, &claim);
    if (claim == CLAIM_RETURN) {
        forget(world, enrolment.career);
        take_up(world, entity, career, claim);
    }
}

/* One who found no room asks again, and so is told again. */
static void follow_up(World *world, Entity entity, const Player *player, Enrolment enrolment) {
    int64_t ticks = llround((now(world) - enrolment.since) * TICKS_PER_SECOND);
    if (entity_is_nobody(enrolment.career) &&
        now(world) > enrolment.since + 3 * SECONDS_TO_SETTLE) {
        enrol(world, entity, player);
    } else if (player->design && ticks == llround(SECONDS_TO_SETTLE * TICKS_PER_SECOND)) {
        career_tell(world, enrolment.career,
                    "No ship is free in a career: buy or build the %s at a station.",
                    player->design->name);
    }
}

void enrolment_update(World *world) {
    StateArray all = engine->all(world, engine->player_state);
    const Player *players = all.items;
    int enrolled = 0;
    for (size_t i = 0; i < all.count; i++) {
        const Enrolment *enrolment = engine->read(world, all.entities[i], &enrolment_state);
        if (!players[i].away && enrolment) {
            look_again(world, all.entities[i], &players[i], *enrolment);
            follow_up(world, all.entities[i], &players[i], *enrolment);
        } else if (!players[i].away && enrolled++ < MOST_ENROLLED_A_TICK) {
            enrol(world, all.entities[i], &players[i]);
        }
    }
}
