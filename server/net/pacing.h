/* How often one client gets a snapshot, and how large. ENet's own throttle is off, so this is what
 * keeps a slow line, or a slow client, from building up a queue. */
#pragma once

#include "protocol/link.h"
#include "protocol/snapshot.h"

enum { REMEMBERED_SNAPSHOTS = 64 };

typedef struct {
    int64_t tick;
    bool confirmed;
} SentSnapshot;

typedef struct {
    int interval;            /* ticks between a healthy client's snapshots */
    double bytes_per_second; /* of everything that it is sent */
    int haste;               /* ticks that pass in the usual time of one, rounded up */
    bool is_unmetered;       /* it is in the same program, and gets every turn */

    size_t sent_count;
    size_t lost_count; /* those that left the ring unconfirmed */
    Receipts receipts; /* the last that came */
    int64_t newest_confirmed;
    int64_t waiting_since; /* the tick of the first snapshot after that one, or 0 */
    double quickest;       /* ticks from sending to confirmation when nothing is queued */
    double share;          /* of its turns that it gets */
    double turns;
    int64_t calm_until; /* the share was cut lately, and that has yet to take effect */
    double delay_at_cut;
    double credit; /* bytes */
    uint64_t bytes_counted;
    SentSnapshot sent[REMEMBERED_SNAPSHOTS]; /* a ring */
} Pacing;

void pacing_init(Pacing *pacing, int interval, double bytes_per_second);

/* On each of the client's turns: the most bytes that its snapshot may take, or 0 for none. */
size_t pacing_budget(Pacing *pacing, int64_t tick, const PeerStatus *peer);
/* The bytes of a snapshot, given the credit and a turn's income, and the room in a datagram. */
size_t pacing_affordable(double credit, double income, size_t room);
/* Starts to load its records of the newest snapshots. */
void pacing_prefetch(const Pacing *pacing);
/* The tick of the newest snapshot, or 0. */
int64_t pacing_last_sent(const Pacing *pacing);
void pacing_note_sent(Pacing *pacing, int64_t tick);
/* Calls back for each snapshot that these receipts are the first to confirm. */
void pacing_confirm(Pacing *pacing, int64_t tick, Receipts receipts,
                    void (*confirmed)(const SentSnapshot *snapshot, void *context), void *context);
