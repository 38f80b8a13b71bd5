/* A shot has no form: it is a point that is swept along its line, so no speed lets it skip a hull.
 * Clients hear only of its start and its hit, and draw the line between. A tick of beam is a shot
 * too, which crosses its whole range in that tick. */
#include <stdio.h>
#include <string.h>

#include "server/game/combat/combat.h"

/* A beam's damage comes in bites, since each change of a hull's points is news for every client. */
enum { TICKS_A_BITE = 6 };

#define SHORTEST_BEAM 0.005 /* of its range: what still shows once it is sampled */

typedef struct {
    Vec3 position;
    Vec3 velocity;
    double damage;
    double seconds_left;
    Entity shooter;
    int64_t team; /* its own, for it may outlast both ship and pilot */
    int64_t beam; /* the mount that it comes from, counted from 1; 0 for a projectile */
    bool counted;
} Shot;

typedef struct {
    Entity shot;
    Vec3 start; /* tells shots apart in a way that no list's order affects */
    TraceHit hit;
} Strike;

static const Field shot_fields[] = {
    FIELD(Shot, position, FIELD_VECTOR),
    FIELD(Shot, velocity, FIELD_VECTOR),
    FIELD(Shot, damage, FIELD_NUMBER),
    FIELD(Shot, seconds_left, FIELD_NUMBER),
    FIELD(Shot, shooter, FIELD_ENTITY),
    FIELD(Shot, team, FIELD_INTEGER),
    FIELD(Shot, beam, FIELD_INTEGER, .max = MAX_GUNS),
    FIELD(Shot, counted, FIELD_FLAG),
};

static const State shot_state = {
    .name = "shot", .record = RECORD(Shot, shot_fields), .in_scenes = SCENE_OMITS_ENTITY};

static const Field marksmanship_fields[] = {
    FIELD(Marksmanship, shots, FIELD_INTEGER, .seen_by = SEEN_BY_OWNER),
    FIELD(Marksmanship, hits, FIELD_INTEGER, .seen_by = SEEN_BY_OWNER),
};

const State marksmanship_state = {.name = "marksmanship",
                                  .record = RECORD(Marksmanship, marksmanship_fields),
                                  .in_scenes = SCENE_OMITS_STATE};

static const Field owned_fields[] = {FIELD(Owned, owner, FIELD_ENTITY)};

const State owned_state = {
    .name = "owned", .record = RECORD(Owned, owned_fields), .in_scenes = SCENE_OMITS_ENTITY};

static const Field reflex_fields[] = {FIELD(Reflex, action, FIELD_ACTION)};

static const State reflex_state = {.name = "reflex", .record = RECORD(Reflex, reflex_fields)};

/* Small, so that it is cheap to send; no shot lives long enough to meet its number again. */
static uint32_t tag_of(const Identity *identity) {
    return (uint32_t)(identity->serial % UINT16_MAX) + 1;
}

Entity shots_credit(World *world, Entity entity) {
    const Owned *owned = engine->read(world, entity, &owned_state);
    return owned && !entity_is_nobody(owned->owner) ? owned->owner : entity;
}

bool shots_spare(World *world, Entity weapon, Entity victim) {
    const Shot *shot = engine->read(world, weapon, &shot_state);
    int64_t team = shot ? shot->team : team_number(world, weapon);
    return (team && team == team_number(world, victim)) ||
           entity_equal(shots_credit(world, weapon), shots_credit(world, victim));
}

/* A damaged ship or station is not whole either, but still has parts to lose. */
static bool is_debris(World *world, Entity entity) {
    const Form *form = form_of(world, entity);
    return form && !design_is_intact(form->design) && !engine->read(world, entity, &parts_state);
}

bool shots_score_on(World *world, Entity weapon, Entity victim) {
    return engine->read(world, victim, &health_state) && !is_debris(world, victim) &&
           !shots_spare(world, weapon, victim);
}

static void give_credit(World *world, Entity launcher, Entity weapon) {
    Owned *owned = engine->add(world, weapon, &owned_state);
    owned->owner = shots_credit(world, launcher);
}

void shots_sign(World *world, Entity launcher, Entity weapon) {
    const Team *team = engine->read(world, launcher, &team_state);
    give_credit(world, launcher, weapon);
    if (team) {
        *(Team *)engine->add(world, weapon, &team_state) = *team;
    }
}

static void show_shot(World *world, Entity entity, const Shot *shot, const Gun *gun) {
    const Identity *identity = engine->write(world, entity, engine->identity_state);
    Effect effect = {.space = identity->space,
                     .position = shot->position,
                     .velocity = shot->velocity,
                     .seconds = shot->seconds_left,
                     .tag = tag_of(identity)};
    snprintf(effect.name, sizeof effect.name, "%s", gun->effect);
    engine->effect(world, &effect);
}

void shots_fire(World *world, Entity shooter, const Gun *gun, Vec3 muzzle, Vec3 direction) {
    Entity entity = engine->create(world, identity_of(world, shooter)->space);
    Shot *shot = engine->add(world, entity, &shot_state);
    if (!shot) {
        return;
    }
    bool is_beam = gun->kind == GUN_BEAM;
    *shot = (Shot){.position = muzzle,
                   .velocity =
                       vec3_add_scaled(form_of(world, shooter)->velocity, direction, gun->speed),
                   .damage = gun->damage,
                   .seconds_left = is_beam ? TICK_SECONDS : gun->range / gun->speed,
                   .shooter = shooter,
                   .team = team_number(world, shooter),
                   .beam = is_beam ? (int64_t)gun->mount + 1 : 0};
    give_credit(world, shooter, entity);
    if (!is_beam) {
        show_shot(world, entity, shot, gun);
    }
}

void shots_tally(World *world, Entity weapon, Marksmanship more) {
    const Owned *owned = engine->read(world, weapon, &owned_state);
    const Entity credited[] = {engine->game(world), owned ? owned->owner : NOBODY};
    for (size_t i = 0; i < COUNT_OF(credited); i++) {
        Marksmanship *record = engine->add(world, credited[i], &marksmanship_state);
        if (record) {
            record->shots += more.shots;
            record->hits += more.hits;
        }
    }
}

/* NULL for a projectile. */
static Beams *beams_behind(World *world, const Shot *shot) {
    return shot->beam ? engine->write(world, shot->shooter, &beams_state) : NULL;
}

/* Returns whether it struck something. */
static bool advance(World *world, Entity entity, Strike *strike) {
    Shot *shot = engine->write(world, entity, &shot_state);
    if (!shot->counted) {
        shot->counted = true;
        shots_tally(world, entity, (Marksmanship){.shots = 1});
    }
    Trace trace = {.space = identity_of(world, entity)->space,
                   .from = shot->position,
                   .to = vec3_add_scaled(shot->position, shot->velocity, TICK_SECONDS),
                   .ignore = shot->shooter,
                   .swept = true};
    *strike = (Strike){.shot = entity, .start = shot->position};
    bool struck = engine->trace(world, &trace, &strike->hit) &&
                  strike->hit.share * TICK_SECONDS <= shot->seconds_left;
    Beams *beams = beams_behind(world, shot);
    if (beams) {
        beams->lengths.items[shot->beam - 1] = struck ? fmax(strike->hit.share, SHORTEST_BEAM) : 1;
    }
    shot->position = trace.to;
    shot->seconds_left -= TICK_SECONDS;
    if (struck || shot->seconds_left <= 0) {
        engine->destroy(world, entity);
    }
    return struck;
}

/* How many shots' damage is due now. */
static int64_t bite(World *world, const Shot *shot) {
    Beams *beams = beams_behind(world, shot);
    if (!beams) {
        return 1;
    }
    int64_t *dwell = &beams->dwells.items[shot->beam - 1];
    *dwell = (*dwell + 1) % TICKS_A_BITE;
    return *dwell ? 0 : TICKS_A_BITE;
}

static void show_hit(World *world, const Strike *strike, const Shot *shot) {
    const Identity *identity = identity_of(world, strike->shot);
    Effect effect = {.space = identity->space,
                     .delay = strike->hit.share * TICK_SECONDS,
                     .position = strike->hit.point,
                     .velocity = form_of(world, strike->hit.entity)->velocity,
                     .ends = shot->beam ? 0 : tag_of(identity)};
    bool is_shielded = shield_charge(world, strike->hit.entity) > 0;
    snprintf(effect.name, sizeof effect.name, "%s", is_shielded ? "shield-hit" : "hit");
    engine->effect(world, &effect);
}

static void provoke(World *world, Entity victim, const Shot *shot, double points) {
    const Reflex *reflex = engine->read(world, victim, &reflex_state);
    if (reflex && reflex->action) {
        Invocation blow = {.targets = {1, {shot->shooter}}, .amount = points};
        snprintf(blow.text, sizeof blow.text, "%s", shot->beam ? "beam" : "shot");
        engine->invoke(world, victim, reflex->action->name, &blow);
    }
}

static void land(World *world, const Strike *strike) {
    const Shot *shot = engine->read(world, strike->shot, &shot_state);
    Entity victim = strike->hit.entity;
    if (shots_score_on(world, strike->shot, victim)) {
        shots_tally(world, strike->shot, (Marksmanship){.hits = 1});
    }
    int64_t due = bite(world, shot);
    if (due) {
        show_hit(world, strike, shot);
    }
    if (due && !shots_spare(world, strike->shot, victim)) {
        engine->invoke(world, strike->shot, "damage",
                       &(Invocation){.targets = {1, {victim}},
                                     .amount = shot->damage * (double)due,
                                     .point = strike->hit.point,
                                     .part = (int64_t)strike->hit.part + 1});
        provoke(world, victim, shot, shot->damage * (double)due);
    }
}

static int compare_strikes(const void *left, const void *right) {
    const Strike *a = left;
    const Strike *b = right;
    int by_time = COMPARE(a->hit.share, b->hit.share);
    return by_time ? by_time : COMPARE(a->start.x, b->start.x);
}

static void put_out_beams(World *world) {
    StateArray all = engine->all(world, &beams_state);
    for (size_t i = 0; i < all.count; i++) {
        Beams *beams = engine->write(world, all.entities[i], &beams_state);
        memset(beams->lengths.items, 0, sizeof beams->lengths.items);
    }
}

void shots_fly(World *world) {
    put_out_beams(world);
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
    engine->declare_state(world, &reflex_state);
}
