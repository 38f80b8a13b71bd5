/* Effects go to those in range. Unreliable ones fill at most one datagram, the nearest first. */
#include <string.h>

#include "server/net/view.h"

#define EFFECT_RANGE_METRES 6000.0

enum { EFFECTS_OVERHEAD = 16, LARGEST_EFFECT_BYTES = 128 };

void view_gather_effects(View *view, const Mirror *mirror) {
    size_t count = 0;
    const Effect *effects = world_effects(mirror->world, &count);
    for (size_t i = 0; i < count; i++) {
        double distance = vec3_distance(effects[i].position, view->eye);
        bool in_range = effects[i].reliable ? isfinite(distance) : distance < EFFECT_RANGE_METRES;
        if (in_range && entity_equal(effects[i].space, view->space)) {
            ARRAY_PUSH(view->effects, (PendingEffect){effects[i], mirror->tick - 1, distance});
        }
    }
}

static void add_effect(Batch *batch, const PendingEffect *pending, int64_t tick) {
    const Effect *effect = &pending->effect;
    WireEffect wire = {.age = (double)(tick - pending->tick) * TICK_SECONDS - effect->delay,
                       .position = effect->position,
                       .velocity = effect->velocity,
                       .size = effect->size,
                       .seconds = effect->seconds,
                       .tag = effect->tag,
                       .ends = effect->ends};
    memcpy(wire.name, effect->name, sizeof wire.name);
    wire_effect_write(batch_next(batch), &wire);
}

static void send_on(const View *view, Channel channel, int64_t tick, Workbench *bench) {
    bool reliable = channel == CHANNEL_RELIABLE;
    size_t room = link_unreliable_room(view->link, view->peer) - EFFECTS_OVERHEAD;
    for (size_t i = 0; i < view->effects.count; i++) {
        bool fits = reliable || bench->batch.elements.count + LARGEST_EFFECT_BYTES <= room;
        if (view->effects.items[i].effect.reliable == reliable && fits) {
            add_effect(&bench->batch, &view->effects.items[i], tick);
        }
    }
    if (bench->batch.count) {
        message_begin(&bench->message, MESSAGE_EFFECTS, 2);
        write_integer(&bench->message, tick);
        write_batch(&bench->message, &bench->batch);
        link_send(view->link, view->peer, channel, &bench->message);
    }
}

static int compare_distances(const void *a, const void *b) {
    return COMPARE(((const PendingEffect *)a)->distance, ((const PendingEffect *)b)->distance);
}

void view_send_effects(View *view, const Mirror *mirror, Workbench *bench) {
    ARRAY_SORT(view->effects, compare_distances);
    send_on(view, CHANNEL_RELIABLE, mirror->tick, bench);
    send_on(view, CHANNEL_UNRELIABLE, mirror->tick, bench);
    view->effects.count = 0;
}
