/* What one client knows of the world, and the messages that keep it up to date. */
#pragma once

#include "protocol/messages.h"
#include "server/net/mirror.h"
#include "server/net/pacing.h"

enum { MAX_OF_INTEREST = 8 };

/* Its index is a network id. */
typedef struct {
    int64_t serial; /* of the entity that the client knows by it, or 0 */
    Audience audience;
    int64_t vacated;  /* the number of the CHANGES that told of an earlier entity's going */
    int64_t since;    /* snapshots before this tick held another entity, or another fineness */
    int64_t baseline; /* the tick of the last of its samples that the client confirmed */
    double priority;  /* grows until it is sent */
} Known;

typedef struct {
    WireEffect effect;
    double time; /* at which it began */
    bool reliable;
    double distance;
} PendingEffect;

/* All zeros but for the first group is a new one. */
typedef struct {
    Link *link;
    Peer peer;
    int64_t player_number;
    Pacing pacing;
    ARRAY(uint64_t) own_designs; /* hashes of those that the client came with */

    Entity player, avatar, space;
    Entity subject; /* what it looks from: its avatar, or else its focus */
    Vec3 eye;
    double range;
    LIST(Entity, MAX_OF_INTEREST) of_interest; /* what the subject's visible states refer to */
    int64_t roles[ROLE_COUNT];
    int64_t told; /* the tick up to which changes have been sent */
    int64_t changes_sent, changes_seen;
    ARRAY(Known) known;
    ARRAY(uint64_t) designs; /* the hash of the one in each slot */
    size_t designs_sent;
    ARRAY(PendingEffect) effects;
    int64_t fine_serial; /* of the form that travels finely, or 0 */
    size_t fine_id;
    History fine_history;
} View;

typedef struct {
    size_t id;
    double rank;
} Candidate;

/* Memory that every view borrows in turn. */
typedef struct {
    Writer message;
    Writer motion;
    Batch batch;
    Batch effects;
    ARRAY(Candidate) candidates;
    ARRAY(SnapshotEntry) entries;
    MotionRecord fine_record;
} Workbench;

void view_free(View *view);
void workbench_free(Workbench *bench);

/* viewpoint.c: who sees what */

void view_find_viewpoint(View *view, const Mirror *mirror);
/* The player's own, what it watches, and what those have targeted. */
bool view_is_interested(const View *view, Entity entity);
bool view_may_see(const View *view, const Tracked *tracked, bool sees_already);

/* view.c: sends what has changed, reliably. */
void view_send_changes(View *view, const Mirror *mirror, Workbench *bench);

/* snapshots.c */

void view_send_snapshot(View *view, const Mirror *mirror, size_t budget, Workbench *bench);
void view_take_receipts(View *view, const Mirror *mirror, Receipts receipts);

/* effects.c */

/* On every tick. */
void view_gather_effects(View *view, const Mirror *mirror);
/* Sends the reliable ones, and forgets them and those too old to show. */
void view_send_reliable_effects(View *view, const Mirror *mirror, Workbench *bench);
/* Puts the nearest that fit in the workbench's `effects`, and forgets them all. */
void view_pack_effects(View *view, const Mirror *mirror, size_t room, Workbench *bench);
