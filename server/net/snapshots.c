/* A snapshot is one datagram: the motion that is most overdue, then the nearest effects, then the
 * sampled fields of the forms that are largest on screen. */
#include "server/net/view.h"

/* Forms nearer than these go in every snapshot, and in every second; the rest in every third. */
#define NEAR_METRES 600.0F
#define MIDDLE_METRES 1500.0F
/* Sampled fields go only to those who target a form, or see its radius this large, in radians.
 * A spectator may stop the world and fly anywhere, so it gets all that fit. */
#define SMALLEST_DETAILED 0.012F

#define MOTION_SHARE 0.75 /* of the budget, at most */

enum { COASTING_FACTOR = 3 }; /* wreckage waits longer, since clients predict it well */
enum { LONGEST_WAIT = 63 };   /* in snapshots, as far as urgency goes */
enum { THRONGED_SAMPLE_PERIOD = 3, MOST_PREFETCHED = 8 };
enum { ENVELOPE_BYTES = 28, ROOM_KEPT_FOR_SAMPLES = 100, USUAL_HEADER_BITS = 6 };
enum { ROOM_KEPT_FOR_EFFECTS = 120, USUAL_RECORD_BITS = 48 };
enum { LONG_FIELD_BYTES = MAX_SAMPLED_VALUES + 12 };

static void start_afresh(const View *view, size_t id) {
    Mover *mover = view_mover(view, id);
    if (mover) {
        mover->carried = 0;
    }
}

/* The form that the camera hangs from travels finely, or the whole sky would shake. */
static void choose_fine(View *view, const Mirror *mirror) {
    size_t id = mirror_id(mirror, view->subject);
    int64_t serial = id == SIZE_MAX ? 0 : mirror->tracked.items[id].serial;
    if (serial == view->fine_serial) {
        return;
    }
    if (view->fine_serial) {
        start_afresh(view, view->fine_id);
    }
    if (serial) {
        start_afresh(view, id);
    }
    view->fine_serial = serial;
    view->fine_id = id;
}

/* Until the client has heard that an id's last holder went, it would move that one. */
static bool is_held_back(const View *view, Mover *mover) {
    if (mover->is_held_back) {
        mover->is_held_back = view->vacated[mover->id % VACANCIES_KEPT] > view->changes_seen;
    }
    return mover->is_held_back;
}

static int64_t turn_ticks(const View *view) {
    return (int64_t)view->pacing.interval * view->pacing.haste;
}

/* Whether it has missed no turn since its last snapshot. Overload slows all views' turns alike, so
 * they stay in step, and go on sharing records when that matters most. */
static bool is_in_step(View *view, const Mirror *mirror) {
    int64_t last = pacing_last_sent(&view->pacing) - view->last_lag;
    return mirror->tick - view->lag - last == turn_ticks(view);
}

/* It is the same for all views that are in step and whose turns fall together. */
static uint32_t turn_number(View *view, const Mirror *mirror) {
    return is_in_step(view, mirror) ? (uint32_t)((mirror->tick - view->lag) / turn_ticks(view))
                                    : (uint32_t)view->pacing.sent_count;
}

/* How many snapshots have gone since the newest of these. */
static unsigned count_since(Snapshots snapshots) {
    return (unsigned)__builtin_ctzll(snapshots | (Snapshots)1 << LONGEST_WAIT);
}

/* A form grows more urgent until it is sent, so nothing starves. Of those that are due the near
 * weigh more, or a distant crowd would slow them as much as itself. A far one falls due on the same
 * turns for all views, so that it is coded on those alone. */
static void find_due(View *view, const Mirror *mirror, Ranking *due) {
    uint32_t turn = turn_number(view, mirror);
    Vec3 eye = view->eye;
    float middle = view->ration.is_lean ? NEAR_METRES : MIDDLE_METRES;
    bool keeps_step = is_in_step(view, mirror);
    bool wants_all = view->wants_all;
    size_t count = 0;
    ARRAY_RESERVE(*due, view->movers.count + 1);
    for (size_t i = 0; i < view->movers.count; i++) {
        Mover *mover = &view->movers.items[i];
        const Glance *glance = &mirror->glances.items[mover->id];
        float distance = (float)vec3_distance(glance->position, eye);
        uint32_t period = 1U + (distance >= NEAR_METRES) + (distance >= middle);
        period *= 1U + glance->is_wreckage * (COASTING_FACTOR - 1U);
        uint32_t waited = count_since(mover->carried) + 1;
        bool is_of_interest = mover->distance < 0;
        bool is_its_turn = keeps_step & ((turn + mover->id) % period == 0);
        bool is_due = (waited >= period) | is_its_turn | wants_all;
        float rank = (float)(period * period * period * !is_of_interest) / (float)waited;
        mover->distance = distance;
        due->items[count] = ranked_of(i, rank);
        count += (is_due | is_of_interest) & glance->is_moving & !is_held_back(view, mover);
    }
    due->count = count;
    view->wants_all = false;
}

/* For find_due, which has no time to look each one up. */
static void mark_interests(View *view, const Mirror *mirror) {
    view->interest_reach = 0;
    for (size_t i = 0; i < view->of_interest.count; i++) {
        Mover *mover = view_mover(view, view->of_interest.items[i]);
        if (mover) {
            double distance = vec3_distance(mirror->glances.items[mover->id].position, view->eye);
            view->interest_reach = fmax(view->interest_reach, distance);
            mover->distance = -1;
        }
    }
}

/* Of the newest of its samples that the client has confirmed; 0 if none will do. */
static size_t baseline_age(const View *view, const Mover *mover, int64_t tick) {
    Snapshots usable = mover->carried & view->confirmed;
    size_t number = view->pacing.sent_count - 1 - count_since(usable);
    size_t age = (size_t)(tick - view->pacing.sent[number % REMEMBERED_SNAPSHOTS].tick);
    return usable && age <= OLDEST_BASELINE ? age : 0;
}

static const MotionRecord *code_finely(View *view, const Movement *movement, size_t age,
                                       Workbench *bench) {
    const Sample *baseline = movement_allows_baseline(movement, age)
                                 ? history_at(&view->fine_history, movement->tick - (int64_t)age)
                                 : NULL;
    Sample sample = movement_quantise(movement, true);
    sample_encode(&sample, baseline, &bench->fine_record);
    history_add(&view->fine_history, &sample);
    return &bench->fine_record;
}

static Mover *carried_mover(const View *view, Ranked ranked) {
    return &view->movers.items[ranked_item(ranked)];
}

/* Leaves as found the entries whose records are yet to be coded, with their ages as ranks. */
static void find_records(const View *view, const Mirror *mirror, Workbench *bench) {
    size_t fine_id = view->fine_serial ? view->fine_id : SIZE_MAX;
    bench->found.count = 0;
    for (size_t i = 0; i < bench->carried.count; i++) {
        const Mover *mover = carried_mover(view, bench->carried.items[i]);
        size_t age = baseline_age(view, mover, mirror->tick);
        const MotionRecord *record = record_book_find(&bench->records, mover->id, age);
        bench->entries.items[i] = (SnapshotEntry){mover->id, record};
        if (!record || mover->id == fine_id) {
            record_book_prefetch(&bench->records, mover->id, age,
                                 &mirror->movements.items[mover->id]);
            ranking_add(&bench->found, i, (double)age);
        }
    }
}

/* Returns about how many bits they take. */
static size_t list_entries(View *view, const Mirror *mirror, Workbench *bench) {
    record_book_open(&bench->records, mirror->revision, mirror->tick, bench->carried.count);
    ARRAY_RESERVE(bench->entries, bench->carried.count + 1);
    bench->entries.count = bench->carried.count;
    find_records(view, mirror, bench);
    for (size_t i = 0; i < bench->found.count; i++) {
        SnapshotEntry *entry = &bench->entries.items[ranked_item(bench->found.items[i])];
        size_t age = (size_t)ranked_rank(bench->found.items[i]);
        const Movement *movement = &mirror->movements.items[entry->id];
        entry->record = view->fine_serial && entry->id == view->fine_id
                            ? code_finely(view, movement, age, bench)
                            : record_book_add(&bench->records, entry->id, age, movement);
    }
    size_t bits = 0;
    for (size_t i = 0; i < bench->entries.count; i++) {
        bits += bench->entries.items[i].record->bit_count + (size_t)USUAL_HEADER_BITS;
    }
    return bits;
}

/* In a throng there is always more motion to send, but the shots that pass close matter more. */
static size_t motion_share(const View *view, size_t room) {
    double most = MOTION_SHARE * (double)room;
    double left = (double)room - ROOM_KEPT_FOR_SAMPLES - ROOM_KEPT_FOR_EFFECTS;
    return (size_t)(view->ration.is_thronged ? clamp(left, 0.4 * (double)room, most) : most);
}

static bool is_near_ship(const Mirror *mirror, const Mover *mover) {
    return mover->distance < NEAR_METRES && !mirror->glances.items[mover->id].is_wreckage;
}

/* A burst of reliable news leaves little room, and then the far forms all fall overdue together.
 * The near go ahead of them, unless they are so many that the far would starve. */
static void favour_near(const View *view, const Mirror *mirror, size_t share, Ranking *due) {
    size_t near = 0;
    for (size_t i = 0; i < due->count; i++) {
        near += is_near_ship(mirror, carried_mover(view, due->items[i]));
    }
    if (near * USUAL_RECORD_BITS > share) {
        return;
    }
    for (size_t i = 0; i < due->count; i++) {
        Ranked ranked = due->items[i];
        if (is_near_ship(mirror, carried_mover(view, ranked))) {
            float rank = (float)ranked_rank(ranked) / LONGEST_WAIT;
            due->items[i] = ranked_of(ranked_item(ranked), rank);
        }
    }
}

/* How many fit is guessed from the last snapshot, so that those that do not are never coded. The
 * entries' headers are known only once they are packed. */
static void pack_motion(View *view, const Mirror *mirror, size_t room, Workbench *bench) {
    Ranking *carried = &bench->carried;
    size_t share = motion_share(view, room) * 8;
    mark_interests(view, mirror);
    find_due(view, mirror, carried);
    size_t fitting = share / (view->record_bits ? view->record_bits : USUAL_RECORD_BITS) + 1;
    if (carried->count > fitting / 2) {
        favour_near(view, mirror, share, carried);
    }
    ranking_keep(carried, fitting);
    while (true) {
        size_t bits = list_entries(view, mirror, bench);
        view->record_bits = carried->count > 8 ? bits / carried->count : 0;
        if (bits > share + share / 16) {
            ranking_keep(carried, carried->count * share / bits);
            continue;
        }
        snapshot_pack(&bench->motion, bench->entries.items, bench->entries.count);
        if (bench->motion.count <= room) {
            return;
        }
        ranking_keep(carried, carried->count * 3 / 4);
    }
}

/* Those of interest first, and then the largest. In a throng the near ones take turns, as the far
 * do anyway. */
static void rank_by_size(View *view, const Mirror *mirror, Workbench *bench) {
    Ranking *candidates = &bench->detailed;
    uint32_t turn = turn_number(view, mirror);
    candidates->count = 0;
    for (size_t i = 0; i < bench->carried.count; i++) {
        size_t place = ranked_item(bench->carried.items[i]);
        const Mover *mover = &view->movers.items[place];
        float radius = mirror->glances.items[mover->id].radius;
        bool is_large = (radius >= mover->distance * SMALLEST_DETAILED) | view->is_spectator;
        bool waits = view->ration.is_thronged & (mover->distance < NEAR_METRES) &
                     ((turn + mover->id) % THRONGED_SAMPLE_PERIOD != 0);
        if (ranked_rank(bench->carried.items[i]) == 0) {
            ranking_add(candidates, place, mover->distance / (mover->distance + radius));
        } else if (is_large & !waits) {
            ranking_add(candidates, place, 1 + mover->distance / radius);
        }
    }
    ranking_sort(candidates);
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

static Audience audience_for(const View *view, const Mirror *mirror, const Mover *mover) {
    bool is_own = entity_equal(mirror->tracked.items[mover->id].entity, view->avatar);
    return is_own ? SEEN_BY_OWNER : SEEN_BY_ALL;
}

static void prefetch_samples(const View *view, const Mirror *mirror, const Ranking *detailed) {
    for (size_t i = 0; i < detailed->count && i < MOST_PREFETCHED; i++) {
        const Mover *mover = carried_mover(view, detailed->items[i]);
        mirror_prefetch_samples(mirror, mover->id, audience_for(view, mirror, mover));
    }
}

static bool write_samples(const View *view, const Mirror *mirror, const Mover *mover,
                          FieldLength length, Batch *batch) {
    return mirror_write_samples(mirror, mover->id, audience_for(view, mirror, mover), length,
                                batch);
}

/* Leaves as found those that have long fields, ranked by how long these have waited. */
static void pack_short_fields(const View *view, const Mirror *mirror, size_t room,
                              Workbench *bench) {
    bench->found.count = 0;
    for (size_t i = 0; i < bench->detailed.count; i++) {
        const Mover *mover = carried_mover(view, bench->detailed.items[i]);
        bool is_of_interest = view_is_interested(view, mover->id);
        Batch before = bench->batch;
        if (write_samples(view, mirror, mover, SHORT_FIELDS, &bench->batch)) {
            double waited = 1 + (uint8_t)(view->pacing.sent_count - mover->long_sampled);
            ranking_add(&bench->found, ranked_item(bench->detailed.items[i]),
                        1 / (waited * (is_of_interest ? 3 : 1)));
        }
        bool yields = view->owes_long_fields && !is_of_interest && room > LONG_FIELD_BYTES;
        if (!keep_if_fits(&bench->batch, before, yields ? room - LONG_FIELD_BYTES : room)) {
            break;
        }
    }
    ranking_sort(&bench->found);
}

/* They take turns, so that one ship's hundreds of throttles shut out nothing else for good. */
static void pack_long_fields(View *view, const Mirror *mirror, size_t room, Workbench *bench) {
    view->owes_long_fields = bench->found.count > 0;
    for (size_t i = 0; i < bench->found.count; i++) {
        Mover *mover = carried_mover(view, bench->found.items[i]);
        Batch before = bench->batch;
        write_samples(view, mirror, mover, LONG_FIELDS, &bench->batch);
        if (!keep_if_fits(&bench->batch, before, room)) {
            return;
        }
        mover->long_sampled = (uint8_t)view->pacing.sent_count;
        view->owes_long_fields = false;
    }
}

static void note_sent(View *view, int64_t tick, const Ranking *carried) {
    pacing_note_sent(&view->pacing, tick);
    view->last_lag = view->lag;
    view->confirmed <<= 1;
    for (size_t i = 0; i < view->movers.count; i++) {
        view->movers.items[i].carried <<= 1;
    }
    for (size_t i = 0; i < carried->count; i++) {
        carried_mover(view, carried->items[i])->carried |= 1;
    }
}

void view_send_snapshot(View *view, const Mirror *mirror, size_t budget, Workbench *bench) {
    size_t room = budget - ENVELOPE_BYTES;
    choose_fine(view, mirror);
    pack_motion(view, mirror, room, bench);
    rank_by_size(view, mirror, bench);
    prefetch_samples(view, mirror, &bench->detailed);
    room -= bench->motion.count;
    size_t kept = ROOM_KEPT_FOR_SAMPLES;
    if (view->owes_long_fields && room >= kept + LONG_FIELD_BYTES) {
        kept += LONG_FIELD_BYTES;
    }
    view_pack_effects(view, mirror, room > kept ? room - kept : 0, bench);
    room -= bench->effects.elements.count;
    if (view_has_declarations(view)) {
        pack_short_fields(view, mirror, room, bench);
        pack_long_fields(view, mirror, room, bench);
    }
    note_sent(view, mirror->tick, &bench->carried);
    snapshot_begin(&bench->message, mirror->tick, view->fine_serial ? view->fine_id : SIZE_MAX,
                   bench->entries.count, &bench->motion);
    write_batch(&bench->message, &bench->batch);
    write_batch(&bench->message, &bench->effects);
    view_send(view, CHANNEL_UNRELIABLE, &bench->message);
}

static void note_confirmed(const SentSnapshot *snapshot, void *context) {
    View *view = context;
    size_t place = (size_t)(snapshot - view->pacing.sent);
    view->confirmed |= (Snapshots)1 << (view->pacing.sent_count - 1 - place) % REMEMBERED_SNAPSHOTS;
}

void view_take_receipts(View *view, const Mirror *mirror, Receipts receipts) {
    pacing_confirm(&view->pacing, mirror->tick, receipts, note_confirmed, view);
}
