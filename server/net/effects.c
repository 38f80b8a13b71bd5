/* Effects go to those in range: the few that matter reliably, and the rest inside snapshots. */
#include "server/net/view.h"
#include "server/net/wire_states.h"

#define UNRELIABLE_RANGE_METRES 3000.0
#define OLDEST_SECONDS 0.25

enum { MAX_PENDING_EFFECTS = 1024 };

static double seconds_at(int64_t tick) {
    return (double)tick * TICK_SECONDS;
}

void view_gather_effects(View *view, const Mirror *mirror) {
    size_t count = 0;
    const Effect *effects = world_effects(mirror->world, &count);
    for (size_t i = 0; i < count && view->effects.count < MAX_PENDING_EFFECTS; i++) {
        const Effect *effect = &effects[i];
        double distance = vec3_distance(effect->position, view->eye);
        double range = effect->reliable ? view->range : UNRELIABLE_RANGE_METRES;
        size_t name = mirror->effect_names.items[i];
        if (distance < range && name != SIZE_MAX && entity_equal(effect->space, view->space)) {
            PendingEffect pending = {
                .effect = {name, 0, effect->position, effect->velocity, effect->size,
                           effect->seconds, effect->tag, effect->ends},
                .time = seconds_at(mirror->tick - 1) + clamp(effect->delay, 0, TICK_SECONDS),
                .reliable = effect->reliable,
                .distance = distance};
            ARRAY_PUSH(view->effects, pending);
        }
    }
}

void view_keep_effects(View *view) {
    for (size_t i = 0; i < view->effects.count; i++) {
        view->effects.items[i].reliable = true;
    }
}

/* Adds it, unless that would take the batch past `room`. */
static bool pack(const View *view, PendingEffect *pending, int64_t tick, size_t room,
                 Batch *batch) {
    size_t count = batch->count;
    size_t size = batch->elements.count;
    if (!count) {
        wire_origin_write(batch_next(batch), view->eye);
    }
    pending->effect.age = fmin(seconds_at(tick) - pending->time, OLDEST_SECONDS * 4);
    wire_effect_write(batch_next(batch), view->eye, &pending->effect);
    if (batch->elements.count <= room) {
        return true;
    }
    batch->count = count;
    batch->elements.count = size;
    return false;
}

void view_send_reliable_effects(View *view, const Mirror *mirror, Workbench *bench) {
    size_t kept = 0;
    for (size_t i = 0; i < view->effects.count; i++) {
        PendingEffect *pending = &view->effects.items[i];
        if (pending->reliable || !view_has_declarations(view)) {
            pack(view, pending, mirror->tick, SIZE_MAX, &bench->effects);
        } else if (seconds_at(mirror->tick) - pending->time < OLDEST_SECONDS) {
            view->effects.items[kept++] = *pending;
        }
    }
    view->effects.count = kept;
    if (bench->effects.count) {
        message_begin(&bench->message, MESSAGE_EFFECTS, 2);
        write_integer(&bench->message, mirror->tick);
        write_batch(&bench->message, &bench->effects);
        link_send(view->link, view->peer, CHANNEL_RELIABLE, &bench->message);
    }
}

static int compare_distances(const void *a, const void *b) {
    return COMPARE(((const PendingEffect *)a)->distance, ((const PendingEffect *)b)->distance);
}

void view_pack_effects(View *view, const Mirror *mirror, size_t room, Workbench *bench) {
    ARRAY_SORT(view->effects, compare_distances);
    size_t packed = 0;
    while (packed < view->effects.count &&
           pack(view, &view->effects.items[packed], mirror->tick, room, &bench->effects)) {
        packed++;
    }
    view->effects.count = 0;
}
