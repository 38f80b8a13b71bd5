/* What one client knows of the world, and the messages that keep it up to date. */
#pragma once

#include "protocol/link.h"
#include "protocol/messages.h"
#include "server/net/mirror.h"

/* Its index is a network id. */
typedef struct {
    int64_t serial; /* of the entity that the client knows by it, or 0 */
    Audience audience;
    int64_t vacated; /* the tick in which the client was told that an earlier entity had gone */
    double priority; /* grows until it is sent */
} Known;

typedef struct {
    Effect effect;
    int64_t tick; /* at whose start its delay begins */
    double distance;
} PendingEffect;

/* All zeros but for the first three is a new one. */
typedef struct {
    Link *link;
    Peer peer;
    int64_t player_number;

    Entity player, avatar, space;
    Vec3 eye;
    int64_t roles[3];
    int64_t told;         /* the tick up to which changes have been sent */
    int64_t changes_seen; /* the tick up to which the client says that it has them */
    ARRAY(Known) known;
    ARRAY(uint64_t) designs; /* the hash of the one in each slot */
    size_t designs_sent;
    ARRAY(PendingEffect) effects;
} View;

typedef struct {
    size_t id;
    double priority;
} Candidate;

/* Memory that every view borrows in turn. */
typedef struct {
    Writer message;
    Writer motion;
    Batch batch;
    ARRAY(Candidate) candidates;
} Workbench;

void view_free(View *view);
void workbench_free(Workbench *bench);

/* view.c: finds the player, and sends what has changed reliably. */
void view_send_changes(View *view, const Mirror *mirror, Workbench *bench);

/* snapshots.c */
void view_send_snapshot(View *view, const Mirror *mirror, int64_t input_taken, Workbench *bench);

/* effects.c: gathering is for every tick, and sending for those with a snapshot. */
void view_gather_effects(View *view, const Mirror *mirror);
void view_send_effects(View *view, const Mirror *mirror, Workbench *bench);
