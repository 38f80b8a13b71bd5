/* A snapshot is one datagram: the motion that is most overdue, then the nearest effects, then the
 * sampled fields of the forms that are largest on screen. */
#include "server/net/view.h"
#include "server/net/wire_states.h"

/* Forms nearer than these go in every snapshot, and in every second; the rest in every third. */
#define NEAR_METRES 600.0
#define MIDDLE_METRES 1500.0
#define COASTING_RATE 0.34 /* of that, for wreckage, which clients predict well */
/* Sampled fields go only to those who target a form, or see its radius this large, in radians.
 * A spectator may stop the world and fly anywhere, so it gets all that fit. */
#define SMALLEST_DETAILED 0.012

#define MOTION_SHARE 0.75 /* of the budget, at most */

enum { ENVELOPE_BYTES = 28, ROOM_KEPT_FOR_SAMPLES = 100, USUAL_HEADER_BITS = 6 };
enum { LONG_FIELD_BYTES = MAX_SAMPLED_VALUES + 12 };

static int compare_candidates(const void *left, const void *right) {
    const Candidate *a = left;
    const Candidate *b = right;
    return a->rank != b->rank ? COMPARE(b->rank, a->rank) : COMPARE(a->id, b->id);
}

static int compare_entries(const void *a, const void *b) {
    return COMPARE(((const SnapshotEntry *)a)->id, ((const SnapshotEntry *)b)->id);
}

/* Until the client has heard that an id's last holder went, it would move that one. */
static bool may_send(const View *view, const Mirror *mirror, size_t id) {
    const Known *known = &view->known.items[id];
    const Form *form = mirror->tracked.items[id].form;
    return known->serial && form && !form_is_still(form) && known->vacated <= view->changes_seen;
}

static void start_afresh(View *view, size_t id, int64_t tick) {
    view->known.items[id].since = tick;
    view->known.items[id].baseline = 0;
}

/* The form that the camera hangs from travels finely, or the whole sky would shake. */
static void choose_fine(View *view, const Mirror *mirror) {
    size_t id = mirror_id(mirror, view->subject);
    int64_t serial = id == SIZE_MAX ? 0 : mirror->tracked.items[id].serial;
    if (serial == view->fine_serial) {
        return;
    }
    if (view->fine_serial) {
        start_afresh(view, view->fine_id, mirror->tick);
    }
    if (serial) {
        start_afresh(view, id, mirror->tick);
    }
    view->fine_serial = serial;
    view->fine_id = id;
}

static bool is_wreckage(const Design *design) {
    return !design->is_ship && !design_is_intact(design);
}

/* A priority grows until its form is sent, the faster the nearer it is, so nothing starves. Of
 * those that are due the near weigh more, or a distant crowd would slow them as much as itself. */
static void rank_by_priority(View *view, const Mirror *mirror, Workbench *bench) {
    bench->candidates.count = 0;
    for (size_t id = 0; id < view->known.count; id++) {
        if (!may_send(view, mirror, id)) {
            continue;
        }
        const Tracked *tracked = &mirror->tracked.items[id];
        double distance = vec3_distance(tracked->form->position, view->eye);
        double *priority = &view->known.items[id].priority;
        double rate = distance < NEAR_METRES ? 1 : (distance < MIDDLE_METRES ? 0.5 : 0.34);
        rate *= is_wreckage(tracked->form->design) ? COASTING_RATE : 1;
        *priority += rate;
        if (view_is_interested(view, tracked->entity)) {
            ARRAY_PUSH(bench->candidates, (Candidate){id, INFINITY});
        } else if (*priority >= 1) {
            ARRAY_PUSH(bench->candidates, (Candidate){id, *priority * rate * rate});
        }
    }
    ARRAY_SORT(bench->candidates, compare_candidates);
}

static const MotionRecord *record_for(View *view, const Mirror *mirror, size_t id,
                                      Workbench *bench) {
    Movement *movement = mirror->tracked.items[id].movement;
    int64_t baseline = view->known.items[id].baseline;
    if (!view->fine_serial || id != view->fine_id) {
        return movement_record(movement, baseline);
    }
    Sample sample = sample_of(&movement->motion, mirror->tick, movement->epoch, true);
    sample_set_acceleration(&sample, movement->velocity_change, 1);
    sample_encode(&sample, movement_baseline(movement, &view->fine_history, baseline),
                  &bench->fine_record);
    history_add(&view->fine_history, &sample);
    return &bench->fine_record;
}

/* The first candidates that seem to fit, in order of id. */
static void choose_entries(View *view, const Mirror *mirror, size_t room, Workbench *bench) {
    size_t bits = 0;
    bench->entries.count = 0;
    for (size_t i = 0; i < bench->candidates.count; i++) {
        size_t id = bench->candidates.items[i].id;
        const MotionRecord *record = record_for(view, mirror, id, bench);
        bits += record->bit_count + (size_t)USUAL_HEADER_BITS;
        if (bits > room * 8) {
            break;
        }
        ARRAY_PUSH(bench->entries, (SnapshotEntry){id, record});
    }
    ARRAY_SORT(bench->entries, compare_entries);
}

/* The entries' headers are known only once they are packed, so the guess is now and then over. */
static void pack_motion(View *view, const Mirror *mirror, size_t room, Workbench *bench) {
    rank_by_priority(view, mirror, bench);
    for (size_t guess = (size_t)(MOTION_SHARE * (double)room);; guess -= guess / 4) {
        choose_entries(view, mirror, guess, bench);
        snapshot_pack(&bench->motion, bench->entries.items, bench->entries.count);
        if (bench->motion.count <= room) {
            return;
        }
    }
}

static void rank_by_size(const View *view, const Mirror *mirror, Workbench *bench) {
    bench->candidates.count = 0;
    for (size_t i = 0; i < bench->entries.count; i++) {
        size_t id = bench->entries.items[i].id;
        const Form *form = mirror->tracked.items[id].form;
        double size = form->design->radius / fmax(vec3_distance(form->position, view->eye), 1e-3);
        if (view_is_interested(view, mirror->tracked.items[id].entity)) {
            ARRAY_PUSH(bench->candidates, (Candidate){id, 1 + size});
        } else if (size >= SMALLEST_DETAILED || view->is_spectator) {
            ARRAY_PUSH(bench->candidates, (Candidate){id, size});
        }
    }
    ARRAY_SORT(bench->candidates, compare_candidates);
}

/* Takes back what was added to the batch since it stood like that, if it no longer fits. */
static bool keep_if_fits(Batch *batch, Batch before, size_t room) {
    bool fits = batch->elements.count <= room;
    if (!fits) {
        batch->count = before.count;
        batch->elements.count = before.elements.count;
    }
    return fits;
}

/* Leaves as candidates those that have long fields, ranked by how long these have waited. */
static void pack_short_fields(const View *view, const Mirror *mirror, size_t room,
                              Workbench *bench) {
    size_t kept = 0;
    for (size_t i = 0; i < bench->candidates.count; i++) {
        size_t id = bench->candidates.items[i].id;
        Entity entity = mirror->tracked.items[id].entity;
        const Known *known = &view->known.items[id];
        bool is_of_interest = view_is_interested(view, entity);
        Batch before = bench->batch;
        if (wire_samples(mirror->world, entity, id, known->audience, SHORT_FIELDS, &bench->batch)) {
            double waited = (double)(mirror->tick - known->long_sampled);
            bench->candidates.items[kept++] = (Candidate){id, waited * (is_of_interest ? 3 : 1)};
        }
        bool yields = view->owes_long_fields && !is_of_interest && room > LONG_FIELD_BYTES;
        if (!keep_if_fits(&bench->batch, before, yields ? room - LONG_FIELD_BYTES : room)) {
            break;
        }
    }
    bench->candidates.count = kept;
    ARRAY_SORT(bench->candidates, compare_candidates);
}

/* They take turns, so that one ship's hundreds of throttles shut out nothing else for good. */
static void pack_long_fields(View *view, const Mirror *mirror, size_t room, Workbench *bench) {
    view->owes_long_fields = bench->candidates.count > 0;
    for (size_t i = 0; i < bench->candidates.count; i++) {
        size_t id = bench->candidates.items[i].id;
        Known *known = &view->known.items[id];
        Batch before = bench->batch;
        wire_samples(mirror->world, mirror->tracked.items[id].entity, id, known->audience,
                     LONG_FIELDS, &bench->batch);
        if (!keep_if_fits(&bench->batch, before, room)) {
            return;
        }
        known->long_sampled = mirror->tick;
        view->owes_long_fields = false;
    }
}

void view_send_snapshot(View *view, const Mirror *mirror, size_t budget, Workbench *bench) {
    size_t room = budget - ENVELOPE_BYTES;
    choose_fine(view, mirror);
    pack_motion(view, mirror, room, bench);
    room -= bench->motion.count;
    size_t kept = ROOM_KEPT_FOR_SAMPLES;
    if (view->owes_long_fields && room >= kept + LONG_FIELD_BYTES) {
        kept += LONG_FIELD_BYTES;
    }
    view_pack_effects(view, mirror, room > kept ? room - kept : 0, bench);
    room -= bench->effects.elements.count;
    rank_by_size(view, mirror, bench);
    if (view_has_declarations(view)) {
        pack_short_fields(view, mirror, room, bench);
        pack_long_fields(view, mirror, room, bench);
    }

    SentSnapshot *sent = pacing_note_sent(&view->pacing, mirror->tick);
    for (size_t i = 0; i < bench->entries.count; i++) {
        ARRAY_PUSH(sent->ids, (uint16_t)bench->entries.items[i].id);
        view->known.items[bench->entries.items[i].id].priority = 0;
    }
    snapshot_begin(&bench->message, mirror->tick, view->fine_serial ? view->fine_id : SIZE_MAX,
                   bench->entries.count, &bench->motion);
    write_batch(&bench->message, &bench->batch);
    write_batch(&bench->message, &bench->effects);
    link_send(view->link, view->peer, CHANNEL_UNRELIABLE, &bench->message);
}

static void adopt_baselines(const SentSnapshot *snapshot, void *context) {
    View *view = context;
    for (size_t i = 0; i < snapshot->ids.count; i++) {
        Known *known = &view->known.items[snapshot->ids.items[i]];
        if (snapshot->tick >= known->since && snapshot->tick > known->baseline) {
            known->baseline = snapshot->tick;
        }
    }
}

void view_take_receipts(View *view, const Mirror *mirror, Receipts receipts) {
    pacing_confirm(&view->pacing, mirror->tick, receipts, adopt_baselines, view);
}
