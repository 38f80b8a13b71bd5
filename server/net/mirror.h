/* What of the world can be sent, when each piece of it last changed, and how it is packed. It is
 * worked out once for all clients. */
#pragma once

#include "protocol/messages.h"
#include "server/net/movement.h"
#include "server/net/spots.h"
#include "server/net/wire_states.h"

enum { MAX_REFERENCES = 8, NEWS_KEPT = 1024, EFFECT_TICKS_KEPT = 128 };
enum { MAX_EFFECTS_A_TICK = 16384, NO_ID = INT32_MAX };

/* Counts the mirror's updates, from 1. */
typedef int64_t Revision;

/* When something last changed, for each audience. */
typedef struct {
    Revision for_all, for_owner;
} Changed;

/* A state that an entity has, or has had. */
typedef struct {
    uint32_t seen_state; /* its place along Mirror.seen_states */
    bool is_present;
    bool is_packed;
    Changed changed;
    Writer *packed; /* its values as all see them; NULL until they are first asked for */
} Piece;

typedef enum {
    BODY_NONE,   /* it has no form */
    BODY_HIDDEN, /* its form is not drawn */
    BODY_STILL,  /* no snapshot carries it, because it changes only when it is written to */
    BODY_MOVING,
} Body;

/* The little of a tracked entity that every snapshot reads, apart, so that it stays in the cache.
 */
typedef struct {
    Vec3 position;
    float radius;
    uint16_t quiet; /* updates since its states last changed for all to see, or the most it holds */
    bool is_moving, is_wreckage;
} Glance;

/* Its index is its network id. */
typedef struct {
    Vec3 position;
    float radius;
    uint8_t body; /* a Body */
    bool is_wreckage;
    bool is_ranked, is_leader; /* see Field.ranks */
    bool is_reference;         /* see State.reference */
    Changed changed;           /* any of its pieces */
    Entity space;              /* the open one: what is in a hangar is seen from outside it */

    int64_t serial; /* 0 while the id is free */
    Entity entity;
    double sight;
    const Form *form; /* NULL unless it is drawn; lasts until the next tick */
    Revision form_seen, form_changed, last_news;
    int64_t freed; /* a tick */
    uint64_t form_digest;

    /* These follow from its design, whose hash is the first: */
    uint64_t design, whole_design, shape_digest, design_name;
    /* The point of the design whose motion is sent. Unlike the centre of mass it stays put when a
     * part is lost, so the hull cannot jump, in whatever order the news arrives. */
    Vec3 anchor;

    ARRAY(Piece) pieces;                     /* in the order of their states */
    LIST(Entity, MAX_REFERENCES) references; /* what their visible fields name */
    double score;
    bool is_counted; /* a census has ranked it */

    /* Each is packed for the first client that wants it, and is as of that revision: */
    Revision pose_packed, samples_packed;
    Writer pose;
    size_t pose_elements;
    Batch samples;
    bool has_long_fields;
} Tracked;

typedef struct {
    uint64_t for_all, for_owner; /* 0 for one who does not learn of the state */
} Digests;

/* A state that some client may learn of. */
typedef struct {
    size_t store; /* its place among the world's */
    char name[NAME_SIZE];
    uint64_t definition; /* see wire_definition */
    bool is_redefined;   /* by the last mirror_redeclare */
    bool is_public, is_reference, has_references, has_score;
    ARRAY(size_t) told_fields; /* the places of those that travel reliably */
    ARRAY(Digests) digests;    /* by network id */
    size_t holders;            /* how many of those are not 0 */
} SeenState;

typedef ARRAY(SeenState) SeenStates;

/* A link in the list of the moving forms that refer to one entity. */
typedef struct {
    uint32_t id, next;
} Referrer;

/* Where the moving forms were, and what they referred to, a few ticks ago at most. */
typedef struct {
    Spots movers;
    ARRAY(uint32_t) first_referrers; /* by id: a place in `referrers`, or NO_ID */
    ARRAY(Referrer) referrers;
    Ranking scores;
    uint64_t news_count; /* the mirror's, at the time */
} Census;

typedef struct {
    WireEffect effect;
    double time;      /* at which it began */
    uint64_t claimed; /* by the last search that found it; see Workbench.searches */
} Happening;

/* The effects of one tick. */
typedef struct {
    int64_t tick;
    ARRAY(Happening) happenings;
    Spots reliable, unreliable;
} EffectPage;

/* Start from {.world = world}, and then redeclare it. */
typedef struct {
    World *world;
    int64_t tick;        /* as clients know it */
    int64_t lead;        /* of that over the world's own, which may have jumped */
    bool has_lapsed;     /* ticks have passed with no update, so the next compares everything */
    size_t player_count; /* its user says; the more there are, the less each is sent */
    Revision revision;
    ARRAY(Tracked) tracked;
    ARRAY(Glance) glances;
    ARRAY(Movement) movements;
    size_t first_free;   /* no id before it can be given out in this update */
    ARRAY(uint32_t) ids; /* by slot: its last entity's network id, plus one */
    SeenStates seen_states;
    ARRAY(SampledField) sampled_fields;
    bool has_many_ranked; /* so that only their leaders are shown to all */
    /* A ring of the ids that have come, gone or changed. It leaves out what happens all the time:
     * changes to the states of moving forms, and those that only an owner sees. */
    uint16_t news[NEWS_KEPT];
    uint64_t news_count;
    Census census;
    EffectPage effects[EFFECT_TICKS_KEPT]; /* a ring */
    Writer scratch;
} Mirror;

void mirror_free(Mirror *mirror);
/* Forgets every entity, for a world that does not follow on from the last tick. */
void mirror_jump(Mirror *mirror);
/* After each tick. */
void mirror_update(Mirror *mirror);

/* The entity's place, even if it went in the last tick; otherwise NULL. */
static inline const Tracked *mirror_last_seen(const Mirror *mirror, Entity entity) {
    size_t place = entity.slot < mirror->ids.count ? mirror->ids.items[entity.slot] : 0;
    const Tracked *tracked = place ? &mirror->tracked.items[place - 1] : NULL;
    return tracked && entity_equal(tracked->entity, entity) ? tracked : NULL;
}

/* The entity's network id, or SIZE_MAX. */
static inline size_t mirror_id(const Mirror *mirror, Entity entity) {
    const Tracked *tracked = mirror_last_seen(mirror, entity);
    return tracked && tracked->serial ? (size_t)(tracked - mirror->tracked.items) : SIZE_MAX;
}

static inline Revision changed_for(Changed changed, Audience audience) {
    return audience == SEEN_BY_OWNER ? changed.for_owner : changed.for_all;
}

/* One of a crowd of ranked entities, and no leader of it. */
static inline bool mirror_is_obscure(const Mirror *mirror, const Tracked *tracked) {
    return mirror->has_many_ranked && tracked->is_ranked && !tracked->is_leader &&
           tracked->body == BODY_NONE;
}

/* The elements of a CHANGE_FORM that follow its slot, which are `pose_elements` many. */
const Writer *mirror_pose(const Mirror *mirror, size_t id);

/* mirror_states.c */

/* Finds the world's states again, by name. Returns whether any is now sent otherwise. */
bool mirror_redeclare(Mirror *mirror);
/* Writes its values. False if an edit has taken the state away since the last update. */
bool mirror_write_piece(const Mirror *mirror, size_t id, Piece *piece, Audience audience,
                        Writer *writer);
/* Starts to load them, so that the waits for memory overlap. */
void mirror_prefetch_samples(const Mirror *mirror, size_t id, Audience audience);
/* Adds an element for each sampled field of that length that this audience sees. Returns whether it
 * passed over any of the other length. */
bool mirror_write_samples(const Mirror *mirror, size_t id, Audience audience, FieldLength length,
                          Batch *batch);

/* effect_log.c */

/* Once for each tick, after its update. */
void mirror_log_effects(Mirror *mirror);
