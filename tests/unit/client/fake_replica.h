/* replica.h over plain structs that a test fills in. */
#pragma once

#include "client/net/replica.h"

enum { FAKE_ENTITIES = 320, FAKE_FIELDS = 24 };

typedef struct {
    const char *name;
    double number;
    const char *text;
    const ReplicaEntity *link;
    const double *numbers; /* a list, or three for a vector */
    const ReplicaEntity *rows;
    size_t count;
} FakeField;

struct ReplicaEntity {
    uint64_t key;
    const Design *design;
    Motion motion;
    FakeField fields[FAKE_FIELDS];
    double throttles[MAX_THRUSTERS];
    size_t throttle_count;
};

struct Replica {
    double time;
    ReplicaEntity entities[FAKE_ENTITIES];
    size_t count;
    ReplicaEntity *game, *player, *avatar, *watched;
    ReplicaEffect effects[128];
    size_t effect_count;
};

/* `design` may be NULL. */
ReplicaEntity *fake_spawn(Replica *replica, const Design *design, Vec3 position);
/* The entity's field of that name, added if it is new. */
FakeField *fake_field(ReplicaEntity *entity, const char *name);
