/* A shot has no form: it is a point that is swept along its line, so no speed lets it skip a hull.
 * Clients hear only of its start and its hit, and draw the line between. */
#include <stdio.h>

#include "server/game/combat/combat.h"

typedef struct {
    Vec3 position;
    Vec3 velocity;
    double damage;
    double seconds_left;
    Entity shooter;
    int64_t team; /* its own, for it may outlast both ship and pilot */
    bool counted;
} Shot;

typedef struct {
    Entity shot;
    Vec3 start; /* tells shots apart in a way that no list's order affects */
    TraceHit hit;
} Strike;

static const Field shot_fields[] = {
    FIELD(Shot, position, FIELD_VECTOR), FIELD(Shot, velocity, FIELD_VECTOR),
    FIELD(Shot, damage, FIELD_NUMBER),   FIELD(Shot, seconds_left, FIELD_NUMBER),
    FIELD(Shot, shooter, FIELD_ENTITY),  FIELD(Shot, team, FIELD_INTEGER),
    FIELD(Shot, counted, FIELD_FLAG),
};

static const State shot_state = {.name = "shot", .record = RECORD(Shot, shot_fields)};

static const Field marksmanship_fields[] = {
    FIELD(Marksmanship, shots, FIELD_INTEGER, .seen_by = SEEN_BY_OWNER),
    FIELD(Marksmanship, hits, FIELD_INTEGER, .seen_by = SEEN_BY_OWNER),
};

const State marksmanship_state = {.name = "marksmanship",
                                  .record = RECORD(Marksmanship, marksmanship_fields)};

static const Field owned_fields[] = {FIELD(Owned, owner, FIELD_ENTITY)};

const State owned_state = {.name = "owned", .record = RECORD(Owned, owned_fields)};

/* Small, so that it is cheap to send; no shot lives long enough to meet its number again. */
static uint32_t tag_of(const Identity *identity) {
    return (uint32_t)(identity->serial % UINT16_MAX) + 1;
}

void shots_fire(World *world, Entity shooter, const Gun *gun, Vec3 muzzle, Vec3 direction) {
    Entity entity = engine->create(world, identity_of(world, shooter)->space);
    Shot *shot = engine->add(world, entity, &shot_state);
    if (!shot) {
        return;
    }
    *shot = (Shot){.position = muzzle,
                   .velocity =
                       vec3_add_scaled(form_of(world, shooter)->velocity, direction, gun->speed),
                   .damage = gun->damage,
                   .seconds_left = gun->range / gun->speed,
                   .shooter = shooter,
                   .team = team_number(world, shooter)};
    const Owned *above = engine->read(world, shooter, &owned_state);
    Owned *owned = engine->add(world, entity, &owned_state);
    owned->owner = above ? above->owner : shooter;

    const Identity *identity = engine->write(world, entity, engine->identity_state);
    Effect effect = {.space = identity->space,
                     .position = muzzle,
                     .velocity = shot->velocity,
                     .seconds = shot->seconds_left,
                     .tag = tag_of(identity)};
    snprintf(effect.name, sizeof effect.name, "%s", gun->effect);
    engine->effect(world, &effect);
}

static void tally(World *world, Entity shot, Marksmanship more) {
    const Owned *owned = engine->read(world, shot, &owned_state);
    const Entity credited[] = {engine->game(world), owned ? owned->owner : NOBODY};
    for (size_t i = 0; i < COUNT_OF(credited); i++) {
        Marksmanship *record = engine->add(world, credited[i], &marksmanship_state);
        if (record) {
            record->shots += more.shots;
            record->hits += more.hits;
        }
    }
}

/* Returns whether it struck something. */
static bool advance(World *world, Entity entity, Strike *strike) {
    Shot *shot = engine->write(world, entity, &shot_state);
    if (!shot->counted) {
        shot->counted = true;
        tally(world, entity, (Marksmanship){.shots = 1});
    }
    Trace trace = {.space = identity_of(world, entity)->space,
                   .from = shot->position,
                   .to = vec3_add_scaled(shot->position, shot->velocity, TICK_SECONDS),
                   .ignore = shot->shooter,
                   .swept = true};
    *strike = (Strike){.shot = entity, .start = shot->position};
    bool struck = engine->trace(world, &trace, &strike->hit) &&
                  strike->hit.share * TICK_SECONDS <= shot->seconds_left;
    shot->position = trace.to;
    shot->seconds_left -= TICK_SECONDS;
    if (struck || shot->seconds_left <= 0) {
        engine->destroy(world, entity);
    }
    return struck;
}

/* A shot that strikes a rock, or an ally, is no hit. */
static void land(World *world, const Strike *strike) {
    const Shot *shot = engine->read(world, strike->shot, &shot_state);
    const Identity *identity = identity_of(world, strike->shot);
    Entity victim = strike->hit.entity;
    bool is_friendly = shot->team && shot->team == team_number(world, victim);
    if (engine->read(world, victim, &health_state) && !is_friendly) {
        tally(world, strike->shot, (Marksmanship){.hits = 1});
        engine->invoke(world, strike->shot, "damage",
                       &(Invocation){.targets = {1, {victim}},
                                     .amount = shot->damage,
                                     .part = (int64_t)strike->hit.part + 1});
    }
    engine->effect(world, &(Effect){.name = "hit",
                                    .space = identity->space,
                                    .delay = strike->hit.share * TICK_SECONDS,
                                    .position = strike->hit.point,
                                    .velocity = form_of(world, victim)->velocity,
                                    .ends = tag_of(identity)});
}

static int compare_strikes(const void *left, const void *right) {
    const Strike *a = left;
    const Strike *b = right;
    int by_time = COMPARE(a->hit.share, b->hit.share);
    return by_time ? by_time : COMPARE(a->start.x, b->start.x);
}

void shots_fly(World *world) {
    ARRAY(Strike) strikes = {0};
    StateArray all = engine->all(world, &shot_state);
    for (size_t i = 0; i < all.count; i++) {
        Strike strike;
        if (advance(world, all.entities[i], &strike)) {
            ARRAY_PUSH(strikes, strike);
        }
    }
    ARRAY_SORT(strikes, compare_strikes);
    for (size_t i = 0; i < strikes.count; i++) {
        land(world, &strikes.items[i]);
    }
    free(strikes.items);
}

void shots_declare(World *world) {
    engine->declare_state(world, &shot_state);
    engine->declare_state(world, &marksmanship_state);
    engine->declare_state(world, &owned_state);
}
