#include "server/embed/projector.h"

#include <stdatomic.h>
#include <string.h>

#include "common/platform.h"
#include "server/host/clock.h"
#include "server/replay/recording.h"

/* A seek plays this many ticks in full, for the shots and explosions that are still showing. */
enum { LEAD_IN = TICKS_PER_SECOND };
enum { NO_SEEK = -1, WARNING_SIZE = 1024 };

#define SEEKING_SECONDS 0.05 /* between looks at the network and the orders */
#define LONGEST_CATCH_UP 0.1

struct Projector {
    Playback *playback;
    NetServer *net;
    Clock clock;
    double next_beat;
    bool is_adrift; /* a seek has taken the world from where clients last saw it */

    atomic_bool is_playing;
    _Atomic double speed;
    atomic_int steps;
    _Atomic int64_t wanted;

    int64_t first;
    _Atomic int64_t last, tick;
    /* One for each count of troubles, so that none is rewritten while it is being read. */
    char warnings[TROUBLE_KINDS + 1][WARNING_SIZE];
    atomic_int troubles;
};

static void note_troubles(Projector *projector, const PlaybackFacts *facts) {
    int count = 0;
    for (int kind = 0; kind < TROUBLE_KINDS; kind++) {
        count += facts->troubles[kind].message[0] != '\0';
    }
    if (count <= projector->troubles) {
        return;
    }
    char *warning = projector->warnings[count];
    for (int kind = 0; kind < TROUBLE_KINDS; kind++) {
        const char *sentence = facts->troubles[kind].message;
        size_t used = strlen(warning);
        snprintf(warning + used, WARNING_SIZE - used, "%s%s", used && sentence[0] ? " " : "",
                 sentence);
    }
    projector->troubles = count;
}

static void report(Projector *projector) {
    const PlaybackFacts *facts = playback_facts(projector->playback);
    projector->last = facts->last_tick;
    projector->tick = playback_tick(projector->playback);
    note_troubles(projector, facts);
}

Projector *projector_open(const PlaybackDef *recording, const NetServerDef *net, Error *error) {
    Playback *playback = playback_open(recording, error);
    NetServer *server = playback ? net_server_create(net, playback_world(playback), error) : NULL;
    if (!server) {
        playback_close(playback);
        return NULL;
    }
    Projector *projector = memory_new(1, sizeof *projector);
    projector->playback = playback;
    projector->net = server;
    projector->clock = CLOCK_REAL_TIME;
    projector->next_beat = platform_now();
    projector->speed = 1;
    projector->wanted = NO_SEEK;
    projector->first = playback_tick(playback);
    net_server_begin_jump(server);
    report(projector);
    return projector;
}

void projector_close(Projector *projector) {
    net_server_destroy(projector->net);
    playback_close(projector->playback);
    free(projector);
}

Address projector_address(const Projector *projector) {
    return net_server_address(projector->net);
}

static void seek(Projector *projector, int64_t wanted) {
    Playback *playback = projector->playback;
    if (!projector->is_adrift) {
        net_server_keep_time(projector->net, projector->clock.speed, true);
    }
    projector->is_adrift = !playback_seek(playback, wanted - LEAD_IN, SEEKING_SECONDS);
    if (projector->is_adrift) {
        report(projector);
        return;
    }
    net_server_begin_jump(projector->net);
    while (playback_tick(playback) < wanted && playback_step(playback)) {
        net_server_skim(projector->net);
    }
    net_server_keep_time(projector->net, projector->clock.speed, true);
    report(projector);
    /* Another may have been ordered meanwhile. */
    atomic_compare_exchange_strong(&projector->wanted, &wanted, NO_SEEK);
}

static void play(Projector *projector) {
    Clock *clock = &projector->clock;
    int steps = atomic_exchange(&projector->steps, 0);
    clock->paused = !projector->is_playing;
    clock_set_speed(clock, projector->speed);
    if (steps) {
        clock_step(clock, steps);
    }
    for (int ticks = clock_beat(clock); ticks > 0; ticks--) {
        if (playback_step(projector->playback)) {
            net_server_publish(projector->net);
        }
    }
    report(projector);
    if (projector->tick == projector->last && !clock->paused) {
        clock->paused = true;
        projector->is_playing = projector->wanted != NO_SEEK;
    }
    net_server_keep_time(projector->net, clock->speed, clock->paused);
}

void projector_step(Projector *projector) {
    net_server_receive(projector->net, projector->next_beat);
    int64_t wanted = projector->wanted;
    if (wanted == NO_SEEK) {
        play(projector);
    } else {
        seek(projector, wanted);
    }
    double lag = wanted == NO_SEEK ? LONGEST_CATCH_UP : 0;
    projector->next_beat = fmax(projector->next_beat + TICK_SECONDS, platform_now() - lag);
}

void projector_order(Projector *projector, ReplayOrder order, double amount) {
    switch (order) {
    case REPLAY_PLAY:
    case REPLAY_PAUSE:
        projector->is_playing = order == REPLAY_PLAY;
        break;
    case REPLAY_SET_SPEED:
        projector->speed = clamp(amount, SLOWEST_SPEED, FASTEST_SPEED);
        break;
    case REPLAY_SEEK:
        projector->wanted =
            (int64_t)clamp(amount, (double)projector->first, (double)projector->last);
        break;
    case REPLAY_STEP:
        projector->is_playing = false;
        projector->steps++;
        break;
    }
}

ReplayStatus projector_status(const Projector *projector) {
    int64_t wanted = projector->wanted;
    int64_t tick = projector->tick;
    return (ReplayStatus){.first = projector->first,
                          .last = projector->last,
                          .tick = tick,
                          .wanted = wanted == NO_SEEK ? tick : wanted,
                          .is_playing = projector->is_playing,
                          .speed = projector->speed,
                          .warning = projector->warnings[projector->troubles]};
}
