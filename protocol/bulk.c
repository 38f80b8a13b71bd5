#include "protocol/bulk.h"

#include <zlib.h>

#include "common/allowance.h"
#include "common/platform.h"
#include "protocol/messages.h"

static const Rate chunk_rate = {.per_second = 32, .burst = 32};

void parcel_pack(Parcel *parcel, const Writer *message) {
    uLongf size = compressBound(message->count);
    ARRAY_RESERVE(parcel->deflated, size);
    compress2(parcel->deflated.items, &size, message->items, message->count, Z_BEST_SPEED);
    parcel->deflated.count = size;
    parcel->size = message->count;
}

bool bulk_is_sending(const BulkSender *sender) {
    return sender->sent < sender->parcel.deflated.count;
}

void bulk_start(BulkSender *sender, const Parcel *parcel) {
    write_raw(&sender->parcel.deflated, parcel->deflated.items, parcel->deflated.count);
    sender->parcel.size = parcel->size;
}

void bulk_sender_free(BulkSender *sender) {
    free(sender->parcel.deflated.items);
    *sender = (BulkSender){.allowance = sender->allowance};
}

void bulk_send_chunk(BulkSender *sender, Link *link, Peer peer) {
    const Parcel *parcel = &sender->parcel;
    size_t left = parcel->deflated.count - sender->sent;
    size_t size = left < CHUNK_BYTES ? left : CHUNK_BYTES;
    Writer chunk = {0};
    message_begin(&chunk, MESSAGE_CHUNK, 2);
    write_bytes(&chunk, parcel->deflated.items + sender->sent, size);
    write_count(&chunk, size == left ? parcel->size : 0);
    link_send(link, peer, CHANNEL_BULK, &chunk);
    free(chunk.items);
    sender->sent += size;
    if (size == left) {
        bulk_sender_free(sender);
    }
}

void bulk_send(BulkSender *sender, Link *link, Peer peer) {
    while (bulk_is_sending(sender) && link_peer(link, peer).bulk_backlog < BULK_WINDOW_BYTES &&
           allowance_take(&sender->allowance, platform_now(), chunk_rate)) {
        bulk_send_chunk(sender, link, peer);
    }
}

static bool inflate_whole(const Writer *deflated, size_t size, Writer *message) {
    *message = (Writer){0};
    ARRAY_RESERVE(*message, size);
    uLongf inflated = size;
    message->count = size;
    if (uncompress(message->items, &inflated, deflated->items, deflated->count) != Z_OK ||
        inflated != size) {
        free(message->items);
        return false;
    }
    return true;
}

bool bulk_receive(Writer *gathered, Reader *reader, size_t limit, Writer *message) {
    Bytes chunk = read_bytes(reader);
    size_t size = read_count(reader, limit);
    if (!reader_ok(reader) || !chunk.size || gathered->count + chunk.size > limit) {
        reader_fail(reader);
        return false;
    }
    write_raw(gathered, chunk.data, chunk.size);
    if (!size) {
        return false;
    }
    bool is_sound = inflate_whole(gathered, size, message);
    free(gathered->items);
    *gathered = (Writer){0};
    if (!is_sound) {
        reader_fail(reader);
    }
    return is_sound;
}
