/* A large message of any type, deflated and sent a chunk at a time on a channel of its own. So
 * little of it is on the way at once that a slow line's queue stays short for everything else. */
#pragma once

#include "protocol/link.h"

enum { CHUNK_BYTES = 1000 };
/* No chunk is added while this much is unacknowledged. It is under half of the link's window, and
 * takes a line of 256 kbit/s a tenth of a second. */
enum { BULK_WINDOW_BYTES = 3 * CHUNK_BYTES };

/* A message that is ready to go. Release with free(parcel.deflated.items). */
typedef struct {
    Writer deflated;
    size_t size; /* of the message itself */
} Parcel;

/* Replaces what the parcel held. */
void parcel_pack(Parcel *parcel, const Writer *message);

/* All zeros is an idle one. It sends one message at a time. */
typedef struct {
    Parcel parcel;
    size_t sent;
    double allowance;
} BulkSender;

bool bulk_is_sending(const BulkSender *sender);
/* The sender must be idle. Copies the parcel. */
void bulk_start(BulkSender *sender, const Parcel *parcel);
/* Often: sends the chunks that the rate and the line have room for. */
void bulk_send(BulkSender *sender, Link *link, Peer peer);
/* For a caller who keeps a pace of its own. The sender must not be idle. */
void bulk_send_chunk(BulkSender *sender, Link *link, Peer peer);
void bulk_sender_free(BulkSender *sender);

/* Reads a CHUNK after its type, and adds it to those `gathered`. After a message's last it empties
 * them and returns true; the caller then frees `message`'s items. A message of over `limit` bytes,
 * deflated or not, fails the reader. */
bool bulk_receive(Writer *gathered, Reader *reader, size_t limit, Writer *message);
