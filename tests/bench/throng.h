/* Many players in one fight, with no sockets. The AI flies their ships, and each has a view whose
 * messages are counted. Some have a witness too, which decodes them. */
#pragma once

#include "server/net/view.h"
#include "tests/bench/witness.h"

typedef struct {
    View view;
    Witness *witness;   /* NULL for most */
    ARRAY(Writer) mail; /* for that; the first `mail_count` are unread */
    size_t mail_count;
    double credit; /* bytes */
    size_t snapshots, snapshot_bytes, reliable_messages, reliable_bytes;
    int64_t deaf_until; /* a tick, before which its turns are withheld */
} Member;

/* How witnesses saw the ships that were near them, on each of their turns. */
typedef struct {
    size_t sightings, missing;     /* all, and those that it could not have drawn */
    size_t stale;                  /* that its last snapshot did not carry */
    double error_sum, worst_error; /* metres, of a line drawn on from its newest sample */
    size_t effects, effects_missed;
} Accuracy;

typedef struct {
    World *world;
    Mirror mirror;
    Workbench bench;
    ARRAY(Member *) members;
    double bytes_per_second;             /* for each, with the headers of its datagrams */
    double mirror_seconds, view_seconds; /* of the processor's, in the last tick */
    Accuracy accuracy;
} Throng;

/* In the arena, with room for that many. NULL on failure. */
Throng *throng_create(int players, uint64_t seed, Error *error);
void throng_destroy(Throng *throng);
Member *throng_join(Throng *throng, bool has_witness);
/* Ticks the world, and gives half of the members their turns. */
void throng_tick(Throng *throng);
/* Whether the last tick was this member's turn. */
bool throng_had_turn(const Throng *throng, const Member *member);
