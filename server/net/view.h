/* What one client knows of the world, and the messages that keep it up to date. */
#pragma once

#include "protocol/bulk.h"
#include "protocol/messages.h"
#include "server/net/mirror.h"
#include "server/net/pacing.h"
#include "server/net/record_book.h"

enum { MAX_REFERRERS = 8, PARCELS_KEPT = 16, VACANCIES_KEPT = 256 };

/* An entity that the client has been told of. */
typedef struct {
    uint16_t id;
    uint8_t audience;   /* an Audience */
    bool awaits_design; /* the client has yet to build its form's */
    uint32_t drawn;     /* a hash of the id of the design that the client draws it with, or 0 */
    int64_t serial;
    Revision told;
    uint64_t design; /* the hash of its form's whole design, or 0 */
} Known;

/* A bit for each of a view's last snapshots, of which the newest is the lowest. */
typedef uint64_t Snapshots;

/* One of those that snapshots carry. */
typedef struct {
    Snapshots carried; /* since it arrived, or its fineness changed */
    float distance;    /* at the last snapshot */
    uint16_t id;
    uint8_t long_sampled; /* the count of snapshots, wrapped, when its long fields last went */
    bool is_held_back;    /* the client may not have heard that the id's last holder went */
} Mover;

/* How much a view may be sent. The more players there are, the less each gets, so that the work for
 * all of them together grows no faster than their number. */
typedef struct {
    bool is_thronged; /* any of these may bind */
    bool is_lean;     /* changes come on every other turn, and all that is not near counts as far */
    size_t movers;    /* that it may know */
    size_t arrivals;  /* entities that it may be told of afresh in one turn */
    size_t turns;     /* of those that tell of changes, between choices of its movers */
} Ration;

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
    bool may_be_wanted; /* false if every design that a form waits for is under way */
    bool has_new;       /* one has been built, and its forms are yet to be told */
    BulkSender sender;
} ClientDesigns;

typedef struct View View;

/* All zeros but for the first group is a new one. */
struct View {
    Link *link;
    Peer peer;
    /* With no link, as in a benchmark, it is handed the messages. */
    void (*listener)(View *view, Channel channel, const Writer *message);
    int64_t player_number;
    Pacing pacing;
    bool is_spectator; /* it has no player, and sets `eye` and `followed` itself */
    int64_t followed;  /* a serial, or 0 */
    bool roams;        /* an admin's, who has a player but sets `eye` for now */

    Entity player, avatar, space;
    Entity subject; /* what it looks from: its avatar, or else its focus */
    Vec3 eye;
    double range;
    Ration ration;
    /* The ids of its subject, and of what its avatar's visible states refer to. */
    LIST(uint32_t, 1 + MAX_REFERENCES) of_interest;

    /* As of its last turn: */
    Revision told;
    size_t tellings;
    bool has_rested;
    uint64_t news_read;
    Entity told_player, told_avatar, told_subject, told_space;
    bool told_roams;
    bool consults;
    size_t consulted; /* the reference entities that it may know have ids below this */
    size_t surveyed;  /* the first id that it has yet to survey, or SIZE_MAX */
    int64_t roles[ROLE_COUNT];
    int64_t changes_sent, changes_seen;
    int64_t redeclared; /* the number of the CHANGES that followed the last DECLARATIONS */

    /* As of its last choice of movers: */
    size_t turns_to_choice;
    Vec3 chosen_from;
    double reach;                            /* no other was more relevant than this distance */
    LIST(uint32_t, MAX_REFERRERS) referrers; /* the ids of those that refer to its subject */
    Revision all_told; /* when even the most distant were last brought up to date */
    Ranking awaited;   /* the ids of those that it did not know, the most relevant first */
    size_t arrived;    /* how many of those it has been told of */

    ARRAY(Known) known;
    ARRAY(uint16_t) places; /* by id: where in `known` it is, if it is */
    ARRAY(Mover) movers;    /* in order of id */
    Snapshots confirmed;
    int64_t lag, last_lag; /* see turns_lag: now, and as of the last snapshot */
    bool wants_all;        /* every mover is due in the next snapshot */
    size_t record_bits;    /* that a mover took in the last, on average */
    int64_t reliable_effects_told, effects_told; /* ticks */
    bool keeps_effects;                          /* all that are untold go reliably */
    double effect_reach;
    double interest_reach; /* how far off the furthest form of interest was in the last snapshot */
    int64_t fine_serial;   /* of the form that travels finely, or 0 */
    size_t fine_id;
    bool owes_long_fields; /* the last snapshot had room for none of those that were due */
    ClientDesigns designs;
    History fine_history;
    /* By id, modulo their count: the number of the last CHANGES that told of a going. */
    int64_t vacated[VACANCIES_KEPT];
    uint64_t known_ids[MAX_NET_IDS / 64]; /* a bit for each */
};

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
    Ranking found, candidates;
    Ranking carried;   /* the places, among a view's movers, of those in its snapshot */
    size_t pages_left; /* of reference entities, for all views in this tick */
    Ranking detailed;  /* of those, the ones whose sampled fields it may have */
    uint64_t searches; /* for effects, so far */
    ARRAY(SnapshotEntry) entries;
    RecordBook records;
    MotionRecord fine_record;
    DesignParcel parcels[PARCELS_KEPT]; /* so that a design is packed once for all clients */
} Workbench;

/* Until it has, a snapshot could overtake them, and so carries nothing that they number. */
static inline bool view_has_declarations(const View *view) {
    return view->changes_seen >= view->redeclared;
}

static inline void view_send(View *view, Channel channel, const Writer *message) {
    if (view->link) {
        link_send(view->link, view->peer, channel, message);
    } else {
        view->listener(view, channel, message);
    }
}

/* known.c: a pointer that these give lasts until the next entity is added or removed. */

static inline bool view_knows(const View *view, size_t id) {
    return view->known_ids[id / 64] >> id % 64 & 1;
}

void view_free(View *view);
void workbench_free(Workbench *bench);
/* These two give NULL if there is none. */
Known *view_known(const View *view, size_t id);
Mover *view_mover(const View *view, size_t id);
Known *view_add_known(View *view, size_t id, int64_t serial);
void view_remove_known(View *view, Known *known);
void view_set_moving(View *view, size_t id, bool is_moving);
/* NOBODY unless the client has been told of it. */
Entity view_known_entity(const View *view, const Mirror *mirror, int64_t serial);

/* view_prefetch.c: hints, of which the second reads what the first fetches */

void view_prefetch(const View *view, const Mirror *mirror);
void view_prefetch_contents(const View *view, const Mirror *mirror);

/* viewpoint.c: where it looks from */

/* On every tick, for notices. */
void view_find_player(View *view, const Mirror *mirror);
/* Before it is sent anything else. */
void view_find_viewpoint(View *view, const Mirror *mirror);

/* relevance.c: who sees what */

Ration ration_for(const View *view, const Mirror *mirror);

/* What it looks from, and what its ship has targeted. */
static inline bool view_is_interested(const View *view, size_t id) {
    bool interested = false;
    for (size_t i = 0; i < view->of_interest.count; i++) {
        interested |= view->of_interest.items[i] == id;
    }
    return interested;
}

/* Whether it should know of an entity now. A mover that it knows stays until the next choice. */
bool view_should_know(const View *view, const Mirror *mirror, size_t id, bool knows);
/* Leaves the ids of the movers that it should know as the workbench's candidates. Those that it
 * knows come first, in order. */
void view_choose_movers(View *view, const Mirror *mirror, Workbench *bench);
bool view_hears_of(const View *view, const Mirror *mirror, const Topic *topic);

/* view.c */

/* Sends what has changed, reliably. */
void view_send_changes(View *view, const Mirror *mirror, Workbench *bench);
/* After a DECLARATIONS: sends the states that it redefined, and a CHANGES even if there are none.
 */
void view_retell_states(View *view, const Mirror *mirror, Workbench *bench);
/* After mirror_jump: tells the client that every entity is gone. */
void view_forget_all(View *view, const Mirror *mirror, Workbench *bench);

/* reference.c */

enum { REFERENCE_PAGES_A_TICK = 12 };

/* `backlog` is the reliable bytes that the client has yet to acknowledge. */
void view_send_reference(View *view, const Mirror *mirror, size_t backlog, Workbench *bench);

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

/* For a new view, which is told of none that came before. */
void view_skip_effects(View *view, const Mirror *mirror);
/* Makes all that it has yet to be told of reliable. */
void view_keep_effects(View *view);
void view_send_reliable_effects(View *view, const Mirror *mirror, Workbench *bench);
/* Puts the most relevant that fit in the workbench's `effects`, and passes over the rest. */
void view_pack_effects(View *view, const Mirror *mirror, size_t room, Workbench *bench);
