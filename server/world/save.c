/* A whole world as one MessagePack array:
 *   [version, seed, bots, tick, serials used, game, [each slot's generation], [free slots],
 *    [uploaded designs and variants], [[state's name, [entity, record, ...]], ...], digest]
 * The digest is of all the bytes before it. Modules trust their states, so damage must not pass. */
#include <sodium.h>
#include <string.h>

#include "server/world/saving.h"

enum { SAVE_VERSION = 1, SAVE_ELEMENTS = COUNTER_ELEMENTS + 4, DIGEST_SIZE = HASH_TEXT_SIZE / 2 };
/* Each takes 24 bytes to read. */
enum { MAX_SAVED_ELEMENTS = 16 << 20 };

static void save_store(World *world, const Store *store, Writer *writer) {
    write_array(writer, 2);
    write_text(writer, store->state.name);
    write_array(writer, store->count * 2);
    for (size_t i = 0; i < store->count; i++) {
        item_save(world, &store->state, store->entities[i], store_item(store, i), writer);
    }
}

void world_save(World *world, Writer *writer) {
    size_t start = writer->count;
    write_array(writer, SAVE_ELEMENTS);
    write_integer(writer, SAVE_VERSION);
    counters_save(world, writer);
    write_array(writer, world->uploads.count);
    for (size_t i = 0; i < world->uploads.count; i++) {
        design_save(world, world->uploads.items[i], writer);
    }
    write_array(writer, world->stores.count);
    for (size_t i = 0; i < world->stores.count; i++) {
        save_store(world, world->stores.items[i], writer);
    }
    write_bytes(writer, (uint8_t[DIGEST_SIZE]){0}, DIGEST_SIZE);
    size_t end = writer->count - DIGEST_SIZE;
    crypto_generichash(writer->items + end, DIGEST_SIZE, writer->items + start, end - start, NULL,
                       0);
}

static bool digest_matches(Bytes saved) {
    if (saved.size < DIGEST_SIZE) {
        return false;
    }
    uint8_t digest[DIGEST_SIZE];
    size_t end = saved.size - DIGEST_SIZE;
    crypto_generichash(digest, DIGEST_SIZE, saved.data, end, NULL, 0);
    return memcmp(digest, saved.data + end, DIGEST_SIZE) == 0;
}

void world_hash(World *world, char hash[HASH_TEXT_SIZE]) {
    Writer writer = {0};
    world_save(world, &writer);
    sodium_bin2hex(hash, HASH_TEXT_SIZE, writer.items + writer.count - DIGEST_SIZE, DIGEST_SIZE);
    free(writer.items);
}

static void restore_store(World *world, Reader *reader) {
    char name[NAME_SIZE];
    Reader parts = read_array(reader);
    read_text(&parts, name, sizeof name);
    for (Reader items = read_array(&parts); reader_more(&items);) {
        item_restore(world, name, &items);
    }
}

bool world_restore(World *world, Bytes saved, Error *error) {
    if (!digest_matches(saved)) {
        return error_set(error, "the saved world is damaged");
    }
    Unpacked unpacked;
    Reader reader = unpack(&unpacked, saved, MAX_SAVED_ELEMENTS);
    int64_t version = read_integer(&reader, 1, INT32_MAX);
    if (version > SAVE_VERSION) {
        unpacked_free(&unpacked);
        return error_set(error, "the world was saved by a newer version of Driftyard");
    }
    Restoring restoring;
    restoring_begin(world, &restoring);
    counters_restore(world, &reader);
    for (Reader uploads = read_array(&reader); reader_more(&uploads);) {
        upload_restore(world, &uploads);
    }
    for (Reader stores = read_array(&reader); reader_more(&stores);) {
        restore_store(world, &stores);
    }
    bool was_read = reader_ok(&reader);
    unpacked_free(&unpacked);
    return restoring_end(world, was_read, error) == RESTORE_DONE;
}
