/* A session's part in watching: the server's clock, a spectator's viewpoint, and asking for more.
 */
#include "client/net/session_private.h"

#define VIEWPOINT_SECONDS 0.1 /* between two that follow the same entity */
#define SHORTEST_MOVE 10.0    /* metres */

void session_read_clock(Session *session, Reader *reader) {
    Attempt *attempt = &session->attempt;
    WireClock clock;
    wire_clock_read(reader, &clock);
    if (!reader_ok(reader)) {
        return;
    }
    double time = (double)clock.tick * TICK_SECONDS;
    playback_set_pace(&attempt->playback, clock.speed, clock.paused, time);
    attempt->replica->lead = (double)clock.lead * TICK_SECONDS;
    if (clock.jumps != attempt->jumps) {
        attempt->jumps = clock.jumps;
        playback_jump(&attempt->playback, time);
    }
}

SessionClock session_clock(const Session *session) {
    double speed = session->attempt.playback.speed;
    return (SessionClock){speed > 0 ? speed : 1, session->attempt.jumps,
                          session->attempt.playback.is_held};
}

void session_look(Session *session, Vec3 eye, uint64_t followed) {
    Attempt *attempt = &session->attempt;
    bool has_moved = vec3_distance(eye, attempt->viewpoint.eye) > SHORTEST_MOVE &&
                     session->last_update >= attempt->next_viewpoint;
    if (session->status != SESSION_PLAYING ||
        (!has_moved && (int64_t)followed == attempt->viewpoint.followed)) {
        return;
    }
    attempt->viewpoint = (WireViewpoint){eye, (int64_t)followed};
    attempt->next_viewpoint = session->last_update + VIEWPOINT_SECONDS;
    wire_viewpoint_write(&session->message, &attempt->viewpoint);
    link_send(attempt->link, 0, CHANNEL_RELIABLE, &session->message);
}

void session_consult(Session *session) {
    Attempt *attempt = &session->attempt;
    if (session->status == SESSION_PLAYING && !attempt->has_consulted) {
        attempt->has_consulted = true;
        message_begin(&session->message, MESSAGE_CONSULT, 0);
        link_send(attempt->link, 0, CHANNEL_RELIABLE, &session->message);
    }
}
