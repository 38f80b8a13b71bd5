/* What one client knows of the world, and the messages that keep it up to date. */
#pragma once

#include "protocol/bulk.h"
#include "protocol/messages.h"
#include "server/net/mirror.h"
#include "server/net/pacing.h"

enum { MAX_OF_INTEREST = 8, PARCELS_KEPT = 16 };

/* Its index is a network id. */
typedef struct {
    int64_t serial; /* of the entity that the client knows by it, or 0 */
    Audience audience;
    int64_t vacated;      /* the number of the CHANGES that told of an earlier entity's going */
    int64_t since;        /* snapshots before this tick held another entity, or another fineness */
    int64_t baseline;     /* the tick of the last of its samples that the client confirmed */
    double priority;      /* grows until it is sent */
    int64_t long_sampled; /* the tick at which its long fields were last sent */
    uint64_t design;      /* the hash of its form's whole design, or 0 */
    bool awaits_design;   /* the client has yet to build that */
    uint64_t drawn;       /* a hash of the id of the design that the client draws it with, or 0 */
} Known;

typedef struct {
    uint64_t hash;
    uint64_t used; /* the higher, the more lately */
} DesignSlot;

/* The designs that a client has, or is getting. */
typedef struct {
    ARRAY(uint64_t) own; /* hashes of those that it came with */
    ARRAY(DesignSlot) slots;
    uint64_t uses;
    LIST(uint64_t, MAX_DESIGNS_UNDER_WAY) under_way; /* it has yet to say that it has built them */
    BulkSender sender;
} ClientDesigns;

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
    bool is_spectator; /* it has no player, and sets `eye` and `followed` itself */
    int64_t followed;  /* a serial, or 0 */
    bool roams;        /* an admin's, who has a player but sets `eye` for now */

    Entity player, avatar, space;
    Entity subject; /* what it looks from: its avatar, or else its focus */
    Vec3 eye;
    double range;
    LIST(Entity, MAX_OF_INTEREST) of_interest; /* what the subject's visible states refer to */
    int64_t roles[ROLE_COUNT];
    int64_t told; /* the tick up to which changes have been sent */
    int64_t changes_sent, changes_seen;
    int64_t redeclared; /* the number of the CHANGES that followed the last DECLARATIONS */
    ARRAY(Known) known;
    ClientDesigns designs;
    ARRAY(PendingEffect) effects;
    int64_t fine_serial; /* of the form that travels finely, or 0 */
    size_t fine_id;
    History fine_history;
    bool owes_long_fields; /* the last snapshot had room for none of those that were due */
} View;

typedef struct {
    size_t id;
    double rank;
} Candidate;

typedef struct {
    uint64_t hash;
    Parcel parcel;
} DesignParcel;

/* Memory that every view borrows in turn. */
typedef struct {
    Writer message;
    Writer motion;
    Batch batch;
    Batch effects;
    ARRAY(Candidate) candidates;
    ARRAY(SnapshotEntry) entries;
    MotionRecord fine_record;
    DesignParcel parcels[PARCELS_KEPT]; /* so that a design is packed once for all clients */
} Workbench;

/* Until it has, a snapshot could overtake them, and so carries nothing that they number. */
static inline bool view_has_declarations(const View *view) {
    return view->changes_seen >= view->redeclared;
}

void view_free(View *view);
void workbench_free(Workbench *bench);

/* viewpoint.c: who sees what */

void view_find_viewpoint(View *view, const Mirror *mirror);
/* The player's own, what it watches, and what those have targeted. */
bool view_is_interested(const View *view, Entity entity);
bool view_may_see(const View *view, const Tracked *tracked, bool sees_already);

/* view.c: sends what has changed, reliably. */
void view_send_changes(View *view, const Mirror *mirror, Workbench *bench);
/* After a DECLARATIONS: sends the states that it redefined, and a CHANGES even if there are none.
 */
void view_retell_states(View *view, const Mirror *mirror, Workbench *bench);
/* After mirror_jump: tells the client that every entity is gone. */
void view_forget_all(View *view, const Mirror *mirror, Workbench *bench);

/* designs.c: each design is a whole one. */

/* The client's slot that holds it, or SIZE_MAX. */
size_t view_design_slot(View *view, const Design *design);
/* Whether it can be given a slot with no wait for the bulk channel. */
bool view_design_is_at_hand(const View *view, const Design *design);
/* Gives such a one a slot. That may be another's, so no change that names a slot may be unsent. */
size_t view_add_design(View *view, const Design *design, Workbench *bench);
/* Sends a little of the designs that forms wait for. */
void view_send_designs(View *view, const Mirror *mirror, Workbench *bench);
void view_take_design_built(View *view, uint64_t hash, Workbench *bench);

/* snapshots.c */

void view_send_snapshot(View *view, const Mirror *mirror, size_t budget, Workbench *bench);
void view_take_receipts(View *view, const Mirror *mirror, Receipts receipts);

/* effects.c */

/* On every tick. */
void view_gather_effects(View *view, const Mirror *mirror);
/* Makes all that have been gathered reliable. */
void view_keep_effects(View *view);
/* Sends the reliable ones, and forgets them and those too old to show. */
void view_send_reliable_effects(View *view, const Mirror *mirror, Workbench *bench);
/* Puts the nearest that fit in the workbench's `effects`, and forgets them all. */
void view_pack_effects(View *view, const Mirror *mirror, size_t room, Workbench *bench);
