/* What of the world can be sent, and when each piece of it last changed. It is worked out once a
 * tick, for all clients. */
#pragma once

#include "server/net/movement.h"
#include "server/world/world.h"

/* One piece, as one audience sees it. */
typedef struct {
    uint64_t digest; /* 0 while it is absent */
    int64_t changed; /* a tick */
} Watch;

/* Its index is its network id. */
typedef struct {
    int64_t serial; /* 0 while the id is free */
    Entity entity;
    Entity space; /* the open one: what is in a hangar is seen from outside it */
    bool has_form;
    /* The point of the design whose motion is sent. Unlike the centre of mass it stays put when a
     * part is lost, so the hull cannot jump, in whatever order the news arrives. */
    Vec3 anchor;
    uint64_t anchored;  /* the hash of that whole design */
    Movement *movement; /* NULL until it has moved */
    const Form *form;   /* NULL unless it is drawn; lasts until the next tick */
    int64_t changed;    /* the last tick in which any piece did, or in which the id was freed */
    Watch form_watch;
    Watch *state_watches; /* see mirror_watch */
} Tracked;

/* A state that some client may learn of. */
typedef struct {
    size_t store; /* its place among the world's */
    char name[NAME_SIZE];
    uint64_t definition; /* see wire_definition */
    bool is_redefined;   /* by the last mirror_redeclare */
} SeenState;

typedef ARRAY(SeenState) SeenStates;

/* Start from {.world = world}, and then redeclare it. */
typedef struct {
    World *world;
    int64_t tick;    /* as clients know it */
    int64_t lead;    /* of that over the world's own, which may have jumped */
    bool has_lapsed; /* ticks have passed with no update, so the next compares everything */
    ARRAY(Tracked) tracked;
    SeenStates seen_states;
    ARRAY(uint32_t) ids;        /* by slot: its entity's network id, plus one */
    ARRAY(size_t) effect_names; /* of this tick's effects: each one's number, or SIZE_MAX */
    Writer scratch;
} Mirror;

void mirror_free(Mirror *mirror);
/* Forgets every entity, for a world that does not follow on from the last tick. */
void mirror_jump(Mirror *mirror);
/* Finds the world's states again, by name. Returns whether any is now sent otherwise. */
bool mirror_redeclare(Mirror *mirror);
/* After each tick. */
void mirror_update(Mirror *mirror);

/* `seen_state` counts along Mirror.seen_states. */
static inline Watch *mirror_watch(const Tracked *tracked, size_t seen_state, Audience audience) {
    return &tracked->state_watches[seen_state * 2 + (audience == SEEN_BY_OWNER)];
}

/* The entity's network id, or SIZE_MAX. */
size_t mirror_id(const Mirror *mirror, Entity entity);

/* A form that no snapshot carries, because it changes only when it is written to. */
static inline bool form_is_still(const Form *form) {
    return form->fixed || (!form->physical && !form->held);
}
