/* Moves a server from one scenario to the next, when a match has ended or its time is up. It counts
 * the world's ticks, so it stands still whenever that does. */
#pragma once

#include "server/host/host.h"

/* All zeros never moves on. */
typedef struct {
    Words scenarios; /* their text must outlast the rotation; with none, it plays the same again */
    double match_minutes; /* 0 for no limit */
} RotationDef;

typedef struct {
    RotationDef def;
    size_t next;        /* of the scenarios */
    Entity game;        /* of the match that is being followed */
    int64_t changes;    /* the host's, when that began */
    int64_t began;      /* the tick from which its minutes count */
    int64_t result_end; /* the tick until which its result shows; 0 until it has ended */
    int64_t told;       /* the seconds left, when that was last considered for an announcement */
} Rotation;

/* Fails unless the host can change to every scenario. */
bool rotation_open(Rotation *rotation, const RotationDef *def, const Host *host, Error *error);
/* After each host_step. */
void rotation_step(Rotation *rotation, Host *host);
