/* The inside of a replica. What arrives is held back until the drawn time reaches it, so that a
 * ship vanishes as its explosion begins, and not a delay earlier. */
#pragma once

#include "client/net/arrivals.h"
#include "client/net/declarations.h"
#include "client/net/replica.h"
#include "client/net/track.h"
#include "common/content/content.h"

enum { MAX_PENDING = 1 << 18, MAX_FIELD_TEXT = 1024, MAX_ROWS = 4096 };

typedef struct {
    bool known;
    double number;
    int64_t serial;
    Vec3 vector;
    char *text;
    double *numbers;
    size_t count;
    ReplicaEntity *rows;
    size_t row_count;
    double time; /* of a sampled one */
} Value;

struct ReplicaEntity {
    const Replica *replica;
    int64_t serial;
    size_t id;
    double born;
    const Design *design;
    Vec3 anchor; /* the point of the design that the track follows */
    Track *track;
    Motion motion;
    Value **states; /* for each declared state, its fields' values or NULL */
    /* A row of a list has only these two. */
    const DeclaredState *row;
    Value *cells;
};

/* A change that waits for its time, and owns what it points to. */
typedef struct {
    ChangeType type;
    double time;
    ReplicaEntity *entity;
    size_t state;
    Value *values; /* NULL drops the state */
    const Design *design;
    Vec3 anchor;
    bool *lost; /* by part; NULL if none is */
    int64_t roles[ROLE_COUNT];
} Pending;

typedef struct {
    double time;
    int64_t serial;
    size_t state, field;
    Value value;
} PendingSample;

typedef ARRAY(ReplicaEntity *) ReplicaEntities;

struct Replica {
    Declarations declarations;
    int64_t declared_at;    /* snapshots up to this tick are numbered by earlier declarations */
    const Content *content; /* may be NULL */
    SnapshotDecoder decoder;
    double time;
    double newest; /* the latest time that the server has spoken of */
    double lead;   /* of the times in here over the world's own, which the queries give */
    bool is_lazy;  /* its entities' `motion` is not kept up */
    int64_t changes_seen;
    int64_t roles[ROLE_COUNT];
    ReplicaEntities shown;    /* at the drawn time, by serial */
    ReplicaEntities received; /* as of the last message, by serial */
    ReplicaEntities by_id;    /* the same, with gaps */
    const Design *designs[DESIGN_SLOTS];
    Arrivals arrivals;
    ARRAY(Pending) pending;
    ARRAY(PendingSample) samples;
    ARRAY(ReplicaEffect) coming;
    ARRAY(ReplicaEffect) begun;
};

/* replica.c */

/* The content must outlast it. */
Replica *replica_create(const Content *content);
void replica_destroy(Replica *replica);
/* Applies all that is due by then, and poses every form. */
void replica_advance(Replica *replica, double time);

Motion entity_motion_now(const ReplicaEntity *entity);

/* NULL if the sorted list lacks it. */
ReplicaEntity *entities_find(const ReplicaEntities *entities, int64_t serial);
void entities_insert(ReplicaEntities *entities, ReplicaEntity *entity);
void entities_remove(ReplicaEntities *entities, const ReplicaEntity *entity);
void value_clear(Value *value);
/* Accepts NULL. */
void values_free(Value *values, size_t count);

/* replica_messages.c: each reads a message after its type, and fails the reader if it is bad. */

/* The content's designs, counting from 0; NULL past the last, and for no content. */
const Design *own_design(const Content *content, size_t index);

void replica_read_design(Replica *replica, Reader *reader);
void replica_read_changes(Replica *replica, Reader *reader);
void replica_read_snapshot(Replica *replica, Reader *reader);
void replica_read_effects(Replica *replica, Reader *reader);

/* replica_redeclare.c: the same */

void replica_read_declarations(Replica *replica, Reader *reader);
