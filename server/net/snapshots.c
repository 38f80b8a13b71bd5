/* A snapshot is one datagram, filled with the forms that most need sending. */
#include "server/net/view.h"
#include "server/net/wire_states.h"

#define HALF_PRIORITY_METRES 500.0
/* Sampled fields go only to those who see a form's radius at least this large, in radians. */
#define SMALLEST_DETAILED 0.008

enum { SNAPSHOT_OVERHEAD = 32 };

static int compare_candidates(const void *left, const void *right) {
    const Candidate *a = left;
    const Candidate *b = right;
    return a->priority != b->priority ? COMPARE(b->priority, a->priority) : COMPARE(a->id, b->id);
}

/* A priority grows until its form is sent, the faster the nearer it is, so nothing starves. */
static void rank(View *view, const Mirror *mirror, Workbench *bench) {
    bench->candidates.count = 0;
    for (size_t id = 0; id < view->known.count; id++) {
        Known *known = &view->known.items[id];
        const Form *form = mirror->tracked.items[id].form;
        /* Until the client has heard that an id's last holder went, it would move that one. */
        bool is_ambiguous = known->vacated > view->changes_seen;
        if (!known->serial || !form || form_is_still(form) || is_ambiguous) {
            continue;
        }
        known->priority +=
            1 / (1 + vec3_distance(form->position, view->eye) / HALF_PRIORITY_METRES);
        double priority = known->audience == SEEN_BY_OWNER ? INFINITY : known->priority;
        ARRAY_PUSH(bench->candidates, (Candidate){id, priority});
    }
    ARRAY_SORT(bench->candidates, compare_candidates);
}

/* Adds a form's sampled fields, unless they would take the batch past `room`. */
static void add_samples(const View *view, const Mirror *mirror, size_t id, size_t room,
                        Batch *batch) {
    const Tracked *tracked = &mirror->tracked.items[id];
    double distance = vec3_distance(tracked->form->position, view->eye);
    if (tracked->form->design->radius < SMALLEST_DETAILED * distance) {
        return;
    }
    size_t count = batch->count;
    size_t size = batch->elements.count;
    wire_samples(mirror->world, tracked->entity, id, view->known.items[id].audience, batch);
    if (batch->elements.count > room) {
        batch->count = count;
        batch->elements.count = size;
    }
}

void view_send_snapshot(View *view, const Mirror *mirror, int64_t input_taken, Workbench *bench) {
    size_t room = link_unreliable_room(view->link, view->peer) - SNAPSHOT_OVERHEAD;
    rank(view, mirror, bench);
    bench->motion.count = 0;
    motion_encode_header(&bench->motion, view->eye);
    for (size_t i = 0; i < bench->candidates.count; i++) {
        if (bench->motion.count + MOTION_RECORD_BYTES + bench->batch.elements.count > room) {
            break;
        }
        size_t id = bench->candidates.items[i].id;
        Motion motion = form_motion(mirror->tracked.items[id].form);
        motion_encode(&bench->motion, view->eye, (uint16_t)id, &motion);
        view->known.items[id].priority = 0;
        size_t left = room - bench->motion.count;
        add_samples(view, mirror, id, left < room / 3 ? left : room / 3, &bench->batch);
    }
    message_begin(&bench->message, MESSAGE_SNAPSHOT, 4);
    write_integer(&bench->message, mirror->tick);
    write_integer(&bench->message, input_taken);
    write_bytes(&bench->message, bench->motion.items, bench->motion.count);
    write_batch(&bench->message, &bench->batch);
    link_send(view->link, view->peer, CHANNEL_UNRELIABLE, &bench->message);
}
