#include "server/net/pacing.h"

#include "common/controls.h"

/* In ticks. */
enum { QUEUE_TOLERATED = 12, SLOWEST_LINE = 36, PROBE_INTERVAL = 30 };
enum { SMALLEST_BUDGET = 360, PROBE_BUDGET = 160, LARGEST_BACKLOG = 256 * 1024 };

#define SMALLEST_SHARE 0.07
#define SHARE_IN_DEBT 0.45 /* of a turn's income */
#define SHARE_CUT 0.65
#define SHARE_GAIN 0.01 /* for each prompt confirmation */
/* Ticks a confirmation, so that it follows a route that grows longer. */
#define QUICKEST_CREEP 0.01

void pacing_init(Pacing *pacing, int interval, double bytes_per_second) {
    *pacing = (Pacing){.interval = interval,
                       .bytes_per_second = bytes_per_second,
                       .haste = 1,
                       .quickest = SLOWEST_LINE,
                       .share = 1};
}

/* 0 is the newest. */
static SentSnapshot *sent_back(Pacing *pacing, size_t back) {
    return &pacing->sent[(pacing->sent_count - 1 - back) % REMEMBERED_SNAPSHOTS];
}

void pacing_prefetch(const Pacing *pacing) {
    __builtin_prefetch(&pacing->sent[pacing->sent_count % REMEMBERED_SNAPSHOTS]);
    __builtin_prefetch(&pacing->sent[(pacing->sent_count - 3) % REMEMBERED_SNAPSHOTS]);
}

int64_t pacing_last_sent(const Pacing *pacing) {
    size_t newest = (pacing->sent_count - 1) % REMEMBERED_SNAPSHOTS;
    return pacing->sent_count ? pacing->sent[newest].tick : 0;
}

static double turn_income(const Pacing *pacing) {
    return pacing->bytes_per_second * pacing->interval * TICK_SECONDS;
}

/* Reliable messages spend from the same purse, so snapshots shrink to make room for them. */
static void settle_credit(Pacing *pacing, const PeerStatus *peer) {
    double income = turn_income(pacing);
    double spent = (double)(peer->bytes_sent - pacing->bytes_counted);
    pacing->bytes_counted = peer->bytes_sent;
    pacing->credit = clamp(pacing->credit - spent + income, -2 * pacing->bytes_per_second,
                           2 * MAX_UNRELIABLE_BYTES);
}

/* A debt is paid off over several turns, so that each still has room for what is near. */
size_t pacing_affordable(double credit, double income, size_t room) {
    double least = fmax(income * SHARE_IN_DEBT, SMALLEST_BUDGET);
    return (size_t)fmin(fmax(credit - MESSAGE_OVERHEAD, least), (double)room);
}

size_t pacing_budget(Pacing *pacing, int64_t tick, const PeerStatus *peer) {
    settle_credit(pacing, peer);
    if (!pacing->sent_count && peer->round_trip > 0) {
        pacing->quickest =
            fmin(peer->round_trip / TICK_SECONDS + QUEUE_TOLERATED / 2.0, SLOWEST_LINE);
    }
    if (peer->backlog > LARGEST_BACKLOG) {
        return 0;
    }
    if (pacing->is_unmetered) {
        return peer->unreliable_room;
    }
    double waited = pacing->waiting_since ? (double)(tick - pacing->waiting_since) : 0;
    if (waited / pacing->haste > pacing->quickest + 2 * QUEUE_TOLERATED) {
        /* All that is on the way may have been lost, so something small must still go out. */
        return tick - sent_back(pacing, 0)->tick >= PROBE_INTERVAL ? PROBE_BUDGET : 0;
    }
    pacing->turns += pacing->share;
    if (pacing->turns < 1) {
        return 0;
    }
    pacing->turns--;
    return pacing_affordable(pacing->credit, turn_income(pacing), peer->unreliable_room);
}

void pacing_note_sent(Pacing *pacing, int64_t tick) {
    pacing->sent_count++;
    SentSnapshot *snapshot = sent_back(pacing, 0);
    pacing->lost_count += pacing->sent_count > REMEMBERED_SNAPSHOTS && !snapshot->confirmed;
    snapshot->tick = tick;
    snapshot->confirmed = false;
    pacing->waiting_since = pacing->waiting_since ? pacing->waiting_since : tick;
}

/* Delay is the sign of a queue. Loss is not: a radio loses packets however few it is given. */
static void judge_delay(Pacing *pacing, int64_t tick, int64_t sent_at) {
    double delay = (double)(tick - sent_at) / pacing->haste;
    pacing->quickest = fmin(fmin(pacing->quickest + QUICKEST_CREEP, delay), SLOWEST_LINE);
    if (delay <= pacing->quickest + QUEUE_TOLERATED) {
        pacing->share = fmin(pacing->share + SHARE_GAIN, 1);
    } else if (sent_at >= pacing->calm_until) {
        if (pacing->share <= SMALLEST_SHARE && delay >= pacing->delay_at_cut) {
            /* Sending next to nothing has not helped, so it is the route, and no queue of ours. */
            pacing->quickest = fmin(delay, SLOWEST_LINE);
        }
        pacing->share = fmax(pacing->share * SHARE_CUT, SMALLEST_SHARE);
        pacing->calm_until = tick;
        pacing->delay_at_cut = delay;
    }
}

/* The oldest tick that these receipts have and the last had not, or INT64_MAX. */
static int64_t oldest_news(Receipts last, Receipts receipts) {
    int64_t advance = receipts.newest - last.newest;
    uint64_t news = (uint64_t)receipts.before << 1 | 1;
    if (advance >= 0 && advance <= 32) {
        news &= ~(((uint64_t)last.before << 1 | 1) << advance);
    }
    return news ? receipts.newest - (63 - __builtin_clzll(news)) : INT64_MAX;
}

void pacing_confirm(Pacing *pacing, int64_t tick, Receipts receipts,
                    void (*confirmed)(const SentSnapshot *snapshot, void *context), void *context) {
    int64_t oldest = oldest_news(pacing->receipts, receipts);
    pacing->receipts = receipts;
    if (oldest == INT64_MAX) {
        return;
    }
    int64_t next_sent = 0;
    for (size_t back = 0; back < pacing->sent_count && back < REMEMBERED_SNAPSHOTS; back++) {
        SentSnapshot *snapshot = sent_back(pacing, back);
        if (snapshot->tick < oldest) {
            return;
        }
        if (!snapshot->confirmed && receipts_have(receipts, snapshot->tick)) {
            snapshot->confirmed = true;
            confirmed(snapshot, context);
        }
        if (snapshot->confirmed && snapshot->tick > pacing->newest_confirmed) {
            pacing->newest_confirmed = snapshot->tick;
            pacing->waiting_since = next_sent;
            judge_delay(pacing, tick, snapshot->tick);
        }
        next_sent = snapshot->tick;
    }
}
