/* What a session sends for its player. */
#include "client/net/session_private.h"
#include "common/text.h"

/* Frames come a little early or late. One that is nearly due is not made to wait for the next. */
#define EARLINESS (TICK_SECONDS / 2)

void session_send(Session *session, double now) {
    Attempt *attempt = &session->attempt;
    if (session->status == SESSION_ENDED || !attempt->welcomed ||
        now < attempt->next_input - EARLINESS) {
        return;
    }
    attempt->next_input = fmax(attempt->next_input, now - EARLINESS) + TICK_SECONDS;
    InputMessage *input = &attempt->input;
    uint32_t held = session->held | session->tapped;
    session->tapped = 0;
    if (!input_pace_allows(&attempt->input_pace, input, held)) {
        return;
    }
    input_advance(input, session->controls, held);
    input->changes_seen = attempt->replica->changes_seen;
    input->receipts = attempt->replica->decoder.receipts;
    input_write(&session->message, input);
    link_send(attempt->link, 0, CHANNEL_UNRELIABLE, &session->message);
    link_flush(attempt->link);
}

void session_set_controls(Session *session, Controls controls) {
    session->controls = controls;
}

void session_hold(Session *session, const char *action, bool held) {
    const Declarations *declarations = &session->shown->declarations;
    size_t index = declarations_action(declarations, action);
    uint32_t bit = index == SIZE_MAX ? 0 : declarations->actions.items[index].held_bit;
    session->held = held ? session->held | bit : session->held & ~bit;
    session->tapped |= held ? bit : 0;
}

void session_request(Session *session, const char *action, const ReplicaEntity *target,
                     const char *text) {
    session_ask(session, action, (Particulars){.target = target, .text = text});
}

void session_ask(Session *session, const char *action, Particulars particulars) {
    Request request = {.id = ++session->requests_made,
                       .action = declarations_action(&session->shown->declarations, action),
                       .target = (int64_t)replica_key(particulars.target),
                       .amount = particulars.amount,
                       .point = particulars.point};
    text_copy_printable(request.text, sizeof request.text,
                        particulars.text ? particulars.text : "");
    if (session->status == SESSION_PLAYING && request.action != SIZE_MAX) {
        request_write(&session->message, &request);
        link_send(session->attempt.link, 0, CHANNEL_RELIABLE, &session->message);
    }
}

void session_upload(Session *session) {
    Parcel parcel = {0};
    parcel_pack(&parcel, &session->message);
    bulk_start(&session->attempt.upload, &parcel);
    free(parcel.deflated.items);
}

/* NULL if it can be sent. */
static const char *why_not_offer(const Session *session, const Offer *offer) {
    if (session->status != SESSION_PLAYING) {
        return "There is no connection to the server.";
    }
    if (offer->action == SIZE_MAX) {
        return "This server does not refit ships.";
    }
    if (offer->file.size > MAX_SHIP_FILE_BYTES) {
        return "The ship's file is over the limit of 1 MiB.";
    }
    return bulk_is_sending(&session->attempt.upload) ? "Your last ship is still being sent." : NULL;
}

void session_refit(Session *session, const char *name, const void *bytes, size_t size) {
    Offer offer = {.id = ++session->requests_made,
                   .action = declarations_action(&session->shown->declarations, "refit"),
                   .file = {bytes, size}};
    text_copy_printable(offer.name, sizeof offer.name, name);
    const char *refusal = why_not_offer(session, &offer);
    if (refusal) {
        text_copy_printable(session->refusal, sizeof session->refusal, refusal);
        session->has_refusal = true;
        return;
    }
    offer_write(&session->message, &offer);
    session_upload(session);
}

void session_tell_pause(Session *session) {
    message_begin(&session->message, MESSAGE_PAUSE, 1);
    write_flag(&session->message, session->wants_pause);
    link_send(session->attempt.link, 0, CHANNEL_RELIABLE, &session->message);
}

void session_ask_pause(Session *session, bool pause) {
    bool is_news = pause != session->wants_pause;
    session->wants_pause = pause;
    if (is_news && session->status == SESSION_PLAYING) {
        session_tell_pause(session);
    }
}

/* What is drawn is a delay and half a round trip old, and an aim takes the other half to arrive. So
 * the direction is worked out for that later moment, and shown from where the ship is drawn. */
bool session_lead_point(const Session *session, const ReplicaEntity *target, double shot_speed,
                        Vec3 *point) {
    const ReplicaEntity *avatar = replica_avatar(session->shown);
    if (!replica_design(avatar) || !replica_design(target)) {
        return false;
    }
    Motion own = replica_motion(avatar);
    Motion other = replica_motion(target);
    double lag = session->stats.delay + session->stats.round_trip;
    Vec3 velocity = vec3_sub(other.velocity, own.velocity);
    Vec3 offset = vec3_add_scaled(vec3_sub(other.position, own.position), velocity, lag);
    double seconds = intercept_time(offset, velocity, shot_speed);
    *point = vec3_add(own.position, vec3_add_scaled(offset, velocity, seconds));
    return seconds >= 0;
}
