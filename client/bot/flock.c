#include "client/bot/flock.h"

#include <string.h>

#include "client/net/session_private.h"
#include "common/text.h"

#define LONGEST_SILENCE 4.0 /* as for a session, and so is the next */
#define JOIN_SECONDS 25.0

enum { MAX_MESSAGES_A_FRAME = 4096, GOODBYE_REPEATS = 3 };

typedef struct {
    Peer peer;
    int number;
    Hello hello; /* it owns the ship file's bytes */
    BulkSender upload;
    Writer chunks;
    bool welcomed, paused, ended;
    char end_reason[REASON_SIZE];
    uint32_t shoot_bit;
    InputMessage input;
    InputPace input_pace;
    uint64_t snapshots;
    double silence;
    Tally tally;
} LightBot;

struct Flock {
    Link *link;
    LightBot bots[FLOCK_SIZE];
    size_t count;
    Writer message;
};

static void end(LightBot *bot, const char *reason) {
    if (!bot->ended) {
        bot->ended = true;
        bot->tally.dropped = bot->tally.joined;
        text_copy_printable(bot->end_reason, sizeof bot->end_reason, reason);
    }
}

static bool prepare(LightBot *bot, const SessionDef *def, KeyPair *keys, Error *error) {
    if (!session_fill_hello(&bot->hello, def, error)) {
        return false;
    }
    session_list_designs(&bot->hello, def->content);
    *keys = key_pair_random();
    return !def->identity_folder ||
           key_pair_open(def->identity_folder, "identity.key", keys, error);
}

Flock *flock_open(const SessionDef *defs, size_t count, int first_number, Error *error) {
    Flock *flock = memory_new(1, sizeof *flock);
    flock->count = count;
    KeyPair keys[FLOCK_SIZE];
    Address server;
    bool ok = lookup_finish(lookup_start(defs->address), &server, error);
    for (size_t i = 0; ok && i < count; i++) {
        flock->bots[i].peer = i;
        flock->bots[i].number = first_number + (int)i;
        ok = prepare(&flock->bots[i], &defs[i], &keys[i], error);
    }
    flock->link = ok ? link_connect_many(server, keys, count, error) : NULL;
    if (!flock->link) {
        flock_close(flock);
        return NULL;
    }
    return flock;
}

static void say_goodbye(Flock *flock) {
    bye_write(&flock->message, BYE_LEAVING, "");
    for (int i = 0; i < GOODBYE_REPEATS; i++) {
        for (Peer peer = 0; peer < flock->count; peer++) {
            link_send(flock->link, peer, CHANNEL_UNRELIABLE, &flock->message);
        }
        link_flush(flock->link);
    }
}

void flock_close(Flock *flock) {
    if (!flock) {
        return;
    }
    if (flock->link) {
        say_goodbye(flock);
    }
    link_close(flock->link);
    for (size_t i = 0; i < flock->count; i++) {
        free((void *)flock->bots[i].hello.ship_file.data);
        bulk_sender_free(&flock->bots[i].upload);
        free(flock->bots[i].chunks.items);
    }
    free(flock->message.items);
    free(flock);
}

static void say_hello(Flock *flock, LightBot *bot) {
    hello_write(&flock->message, &bot->hello);
    if (bot->hello.ship_file.data) {
        Parcel parcel = {0};
        parcel_pack(&parcel, &flock->message);
        bulk_start(&bot->upload, &parcel);
        free(parcel.deflated.items);
    } else {
        link_send(flock->link, bot->peer, CHANNEL_RELIABLE, &flock->message);
    }
}

/* They come after so many other elements. */
static void read_declarations(LightBot *bot, Reader *reader, int others) {
    for (int i = 0; i < others; i++) {
        read_skip(reader);
    }
    Declarations declarations = {0};
    declarations_read(&declarations, reader);
    size_t shoot = declarations_action(&declarations, "shoot");
    bot->shoot_bit = shoot == SIZE_MAX ? 0 : declarations.actions.items[shoot].held_bit;
    declarations_free(&declarations);
    bot->welcomed = true;
}

static void read_bye(LightBot *bot, Reader *reader) {
    char reason[REASON_SIZE];
    read_skip(reader);
    read_text(reader, reason, sizeof reason);
    end(bot, reason);
}

static void claim_design(Flock *flock, const LightBot *bot, Reader *reader) {
    message_begin(&flock->message, MESSAGE_DESIGN_BUILT, 1);
    read_into(reader, &flock->message);
    link_send(flock->link, bot->peer, CHANNEL_RELIABLE, &flock->message);
}

static void acknowledge_snapshot(LightBot *bot, int64_t tick) {
    bot->snapshots++;
    if (receipts_want(bot->input.receipts, tick)) {
        receipts_add(&bot->input.receipts, tick);
    }
}

static void take_message(Flock *flock, LightBot *bot, Bytes message);

static void read_chunk(Flock *flock, LightBot *bot, Reader *reader) {
    Writer whole;
    if (bulk_receive(&bot->chunks, reader, MAX_SERVER_MESSAGE_BYTES, &whole)) {
        Bytes message = {whole.items, whole.count};
        if (peek_integer(message, 0) != MESSAGE_CHUNK) {
            take_message(flock, bot, message);
        }
        free(whole.items);
    }
}

static void read_message(Flock *flock, LightBot *bot, Bytes message) {
    enum { BEFORE_WELCOMES_DECLARATIONS = 6 };
    Unpacked unpacked;
    Reader reader = unpack(&unpacked, message, MAX_SERVER_ELEMENTS);
    switch (message_type(&reader)) {
    case MESSAGE_WELCOME:
        read_declarations(bot, &reader, BEFORE_WELCOMES_DECLARATIONS);
        break;
    case MESSAGE_DECLARATIONS:
        read_declarations(bot, &reader, 1);
        break;
    case MESSAGE_BYE:
        read_bye(bot, &reader);
        break;
    case MESSAGE_PAUSE:
        bot->paused = read_flag(&reader);
        break;
    case MESSAGE_INPUT_PACE:
        input_pace_read(&reader, &bot->input_pace);
        break;
    case MESSAGE_DESIGN_TEXT:
        claim_design(flock, bot, &reader);
        break;
    case MESSAGE_CHUNK:
        read_chunk(flock, bot, &reader);
        break;
    default:
        break;
    }
    if (unpacked.failed) {
        bot->tally.decode_error = true;
        end(bot, "The server sent something that this bot cannot read.");
    }
    unpacked_free(&unpacked);
}

static void take_message(Flock *flock, LightBot *bot, Bytes message) {
    int64_t type = peek_integer(message, 0);
    if (type == MESSAGE_SNAPSHOT) {
        acknowledge_snapshot(bot, peek_integer(message, 1));
    } else if (type == MESSAGE_CHANGES) {
        bot->input.changes_seen++;
    } else if (type != MESSAGE_EFFECTS && type != MESSAGE_NOTICE) {
        read_message(flock, bot, message);
    }
}

static void receive(Flock *flock) {
    LinkEvent event;
    for (int i = 0; i < MAX_MESSAGES_A_FRAME && link_poll(flock->link, 0, &event); i++) {
        LightBot *bot = &flock->bots[event.peer];
        bot->silence = 0;
        if (event.kind == LINK_CONNECTED) {
            say_hello(flock, bot);
        } else if (event.kind == LINK_MESSAGE) {
            take_message(flock, bot, event.message);
        } else {
            end(bot, "The connection was lost.");
        }
    }
}

/* It weaves in loops, which keep it about where it started, and fires a third of the time. */
static void fly(Flock *flock, LightBot *bot, double now) {
    double phase = now / 3 + bot->number;
    uint32_t held = sin(phase * 3) > 0.5 ? bot->shoot_bit : 0;
    if (!input_pace_allows(&bot->input_pace, &bot->input, held)) {
        return;
    }
    Controls controls = {.thrust = {0.4 * cos(phase * 2), 0.4 * sin(phase * 2), -0.6},
                         .turn = {0.2 * sin(phase), 0.25, 0}};
    input_advance(&bot->input, controls, held);
    input_write(&flock->message, &bot->input);
    link_send(flock->link, bot->peer, CHANNEL_UNRELIABLE, &flock->message);
}

static void update(Flock *flock, LightBot *bot, double now) {
    bot->silence += TICK_SECONDS;
    if (bot->silence > (bot->tally.joined ? LONGEST_SILENCE : JOIN_SECONDS) && !bot->paused) {
        end(bot, "The connection timed out.");
    }
    bulk_send(&bot->upload, flock->link, bot->peer);
    if (bot->welcomed) {
        fly(flock, bot, now);
    }
    if (bot->welcomed && bot->input.changes_seen) {
        uint64_t bytes = link_peer(flock->link, bot->peer).bytes_received;
        tally_playing(&bot->tally, (Intake){now, bot->snapshots, bytes});
    }
}

size_t flock_update(Flock *flock, double now) {
    receive(flock);
    size_t left = 0;
    for (size_t i = 0; i < flock->count; i++) {
        if (!flock->bots[i].ended) {
            update(flock, &flock->bots[i], now);
            left++;
        }
    }
    link_flush(flock->link);
    return left;
}

const Tally *flock_tally(const Flock *flock, size_t bot) {
    return &flock->bots[bot].tally;
}

const char *flock_trouble(const Flock *flock, size_t bot) {
    const LightBot *light = &flock->bots[bot];
    if (light->ended) {
        return light->end_reason;
    }
    return light->tally.joined ? NULL : "No answer in the time given.";
}
