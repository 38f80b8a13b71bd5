/* A shot has no form: it is a point that is swept along its line, so no speed lets it skip a hull.
 * Clients hear only of its start and its hit, and draw the line between. A tick of beam is a shot
 * too, which crosses its whole range in that tick. */
#include <string.h>

#include "server/game/combat/combat.h"
#include "server/game/combat/strikes.h"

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
    Entity space; /* from its identity, which is too dear to fetch in every tick */
} Shot;

static const Field shot_fields[] = {
    FIELD(Shot, position, FIELD_VECTOR),
    FIELD(Shot, velocity, FIELD_VECTOR),
    FIELD(Shot, damage, FIELD_NUMBER),
    FIELD(Shot, seconds_left, FIELD_NUMBER),
    FIELD(Shot, shooter, FIELD_ENTITY),
    FIELD(Shot, team, FIELD_INTEGER),
    FIELD(Shot, beam, FIELD_INTEGER, .max = MAX_GUNS),
    FIELD(Shot, counted, FIELD_FLAG),
    FIELD(Shot, space, FIELD_ENTITY),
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

/* Its owner, or else itself. */
static Entity shots_credit(World *world, Entity entity) {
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
    memcpy(effect.name, gun->effect, sizeof effect.name);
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

/* `trace` is the same for every shot but for its ends, its space and whom it ignores. */
static void advance(World *world, Entity entity, Trace *trace, Strikes *strikes) {
    Shot *shot = engine->write(world, entity, &shot_state);
    if (!shot->counted) {
        shot->counted = true;
        shots_tally(world, entity, (Marksmanship){.shots = 1});
    }
    if (entity_is_nobody(shot->space)) {
        shot->space = identity_of(world, entity)->space;
    }
    trace->space = shot->space;
    trace->from = shot->position;
    trace->to = vec3_add_scaled(shot->position, shot->velocity, TICK_SECONDS);
    trace->ignore = shot->shooter;
    shot->position = trace->to;
    TraceHit hit;
    bool struck =
        engine->trace(world, trace, &hit) && hit.share * TICK_SECONDS <= shot->seconds_left;
    Beams *beams = beams_behind(world, shot);
    if (beams) {
        beams->lengths.items[shot->beam - 1] = struck ? fmax(hit.share, SHORTEST_BEAM) : 1;
    }
    if (struck) {
        strikes_add(strikes,
                    &(Strike){hit.share, trace->from.x, entity, hit.entity, hit.part, hit.point});
    }
    shot->seconds_left -= TICK_SECONDS;
    if (struck || shot->seconds_left <= 0) {
        engine->destroy(world, entity);
    }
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
    Effect effect = {.name = "hit",
                     .space = identity->space,
                     .delay = strike->share * TICK_SECONDS,
                     .position = strike->point,
                     .velocity = form_of(world, strike->victim)->velocity,
                     .ends = shot->beam ? 0 : tag_of(identity)};
    if (shield_charge(world, strike->victim) > 0) {
        memcpy(effect.name, "shield-hit", sizeof "shield-hit");
    }
    engine->effect(world, &effect);
}

static void provoke(World *world, Entity victim, const Shot *shot, double points) {
    const Reflex *reflex = engine->read(world, victim, &reflex_state);
    if (reflex && reflex->action) {
        Invocation blow = {.targets = {1, {shot->shooter}}, .amount = points};
        memcpy(blow.text, shot->beam ? "beam" : "shot", sizeof "shot");
        engine->invoke(world, victim, reflex->action->name, &blow);
    }
}

static void land(World *world, const Strike *strike) {
    const Shot *shot = engine->read(world, strike->shot, &shot_state);
    Entity victim = strike->victim;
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
                                     .point = strike->point,
                                     .part = (int64_t)strike->part + 1});
        provoke(world, victim, shot, shot->damage * (double)due);
    }
}

static bool is_lit(const Beams *beams) {
    for (size_t i = 0; i < beams->lengths.count; i++) {
        if (beams->lengths.items[i] > 0) {
            return true;
        }
    }
    return false;
}

static void put_out_beams(World *world) {
    StateArray all = engine->all(world, &beams_state);
    const Beams *items = all.items;
    for (size_t i = 0; i < all.count; i++) {
        if (is_lit(&items[i])) {
            Beams *beams = engine->write(world, all.entities[i], &beams_state);
            memset(beams->lengths.items, 0, beams->lengths.count * sizeof(double));
        }
    }
}

void shots_fly(World *world) {
    put_out_beams(world);
    StateArray all = engine->all(world, &shot_state);
    Strikes strikes = strikes_begin(world, all.count);
    Trace trace = {.orientation = QUAT_IDENTITY, .swept = true};
    for (size_t i = 0; i < all.count; i++) {
        advance(world, all.entities[i], &trace, &strikes);
    }
    for (Strike strike; strikes_take(&strikes, &strike);) {
        land(world, &strike);
    }
}

void shots_declare(World *world) {
    engine->declare_state(world, &shot_state);
    engine->declare_state(world, &marksmanship_state);
    engine->declare_state(world, &owned_state);
    engine->declare_state(world, &reflex_state);
}
