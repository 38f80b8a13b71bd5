/* A whole world as one MessagePack array:
 *   [version, seed, bots, tick, serials used, game, [each slot's generation], [free slots],
 *    [uploaded designs and variants], [[state's name, [entity, record, ...]], ...], digest]
 * The digest is of all the bytes before it. Modules trust their states, so damage must not pass. */
#include <sodium.h>
#include <string.h>

#include "server/world/private.h"

enum { SAVE_VERSION = 1, SAVE_ELEMENTS = 11, DIGEST_SIZE = HASH_TEXT_SIZE / 2 };

static void save_slots(const World *world, Writer *writer) {
    write_array(writer, world->slots.count);
    for (size_t i = 0; i < world->slots.count; i++) {
        write_count(writer, world->slots.items[i].generation);
    }
    write_array(writer, world->free_slots.count);
    for (size_t i = 0; i < world->free_slots.count; i++) {
        write_count(writer, world->free_slots.items[i]);
    }
}

static void save_store(World *world, const Store *store, Writer *writer) {
    write_array(writer, 2);
    write_text(writer, store->state.name);
    write_array(writer, store->count * 2);
    for (size_t i = 0; i < store->count; i++) {
        entity_save(store->entities[i], writer);
        record_save(world, &store->state.record, store_item(store, i), writer);
    }
}

/* A whole design is its text. A variant, which comes after its whole one, is that one's key, and
 * then each part's load, or nil if it is lost. */
static void save_upload(World *world, const Design *design, Writer *writer) {
    if (design->whole == design) {
        write_array(writer, 1);
        write_bytes(writer, design->text, design->text_size);
        return;
    }
    char key[NAME_SIZE];
    catalogue_design_key(world, design->whole, key);
    write_array(writer, 2);
    write_text(writer, key);
    write_array(writer, design->part_count);
    for (size_t i = 0; i < design->part_count; i++) {
        if (design->parts[i].lost) {
            write_nil(writer);
        } else {
            write_double(writer, design->parts[i].load);
        }
    }
}

void world_save(World *world, Writer *writer) {
    size_t start = writer->count;
    write_array(writer, SAVE_ELEMENTS);
    write_integer(writer, SAVE_VERSION);
    write_integer(writer, (int64_t)world->seed);
    write_integer(writer, world->bots);
    write_integer(writer, world->tick);
    write_integer(writer, world->serials_used);
    entity_save(world->game, writer);
    save_slots(world, writer);
    write_array(writer, world->uploads.count);
    for (size_t i = 0; i < world->uploads.count; i++) {
        save_upload(world, world->uploads.items[i], writer);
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

static void restore_slots(World *world, Reader *reader) {
    Reader generations = read_array(reader);
    if (generations.left > world->max_entities) {
        reader_fail(reader);
    }
    while (reader_more(&generations)) {
        uint32_t generation = (uint32_t)read_integer(&generations, 1, UINT32_MAX);
        ARRAY_PUSH(world->slots, (Slot){.generation = generation, .alive = true});
    }
    for (Reader unused = read_array(reader); reader_more(&unused);) {
        uint32_t slot = (uint32_t)read_count(&unused, UINT32_MAX);
        if (slot >= world->slots.count || !world->slots.items[slot].alive) {
            reader_fail(reader);
            return;
        }
        world->slots.items[slot].alive = false;
        ARRAY_PUSH(world->free_slots, slot);
    }
}

static const Design *restore_variant(World *world, Reader *reader) {
    char key[NAME_SIZE];
    const Design *whole = NULL;
    read_text(reader, key, sizeof key);
    Reader loads = read_array(reader);
    if (!catalogue_find(world, FIELD_DESIGN, key, &whole, &(Error){{0}}) ||
        loads.left != whole->part_count) {
        return NULL;
    }
    Variation variation;
    for (size_t i = 0; i < whole->part_count; i++) {
        variation.lost[i] = read_nil(&loads);
        variation.loads[i] = variation.lost[i] ? 0 : read_number(&loads, 1e15);
    }
    return design_vary(whole, &variation);
}

static const Design *restore_whole(Reader *reader) {
    Bytes text = read_bytes(reader);
    return text.size ? design_from_text((const char *)text.data, text.size, &(Error){{0}}) : NULL;
}

static void restore_uploads(World *world, Reader *reader) {
    for (Reader uploads = read_array(reader); reader_more(&uploads);) {
        Reader parts = read_array(&uploads);
        const Design *design =
            parts.left > 1 ? restore_variant(world, &parts) : restore_whole(&parts);
        if (design) {
            ARRAY_PUSH(world->uploads, design);
        } else {
            reader_fail(reader);
        }
    }
}

/* A state that is no longer declared is skipped. */
static void restore_store(World *world, Reader *reader) {
    char name[NAME_SIZE];
    Reader parts = read_array(reader);
    read_text(&parts, name, sizeof name);
    const Store *store = store_named(world, name);
    for (Reader items = read_array(&parts); store && reader_more(&items);) {
        void *item = state_add(world, entity_restore(&items), &store->state);
        if (item) {
            record_restore(world, &store->state.record, &items, item);
        } else {
            reader_fail(reader);
        }
    }
}

static bool is_whole(World *world) {
    size_t alive = world->slots.count - world->free_slots.count;
    return state_all(world, &identity_state).count == alive &&
           state_read(world, world->game, &level_state);
}

bool world_restore(World *world, Bytes saved, Error *error) {
    if (!digest_matches(saved)) {
        return error_set(error, "the saved world is damaged");
    }
    Unpacked unpacked;
    Reader reader = unpack(&unpacked, saved, SIZE_MAX);
    int64_t version = read_integer(&reader, 1, INT32_MAX);
    if (version > SAVE_VERSION) {
        unpacked_free(&unpacked);
        return error_set(error, "the world was saved by a newer version of Driftyard");
    }
    world->seed = (uint64_t)read_integer(&reader, INT64_MIN, INT64_MAX);
    world->bots = read_integer(&reader, -1, MAX_BOTS);
    world->tick = read_integer(&reader, 0, INT64_MAX / 2);
    world->serials_used = read_integer(&reader, 0, INT64_MAX / 2);
    world->game = entity_restore(&reader);
    restore_slots(world, &reader);
    restore_uploads(world, &reader);
    for (Reader stores = read_array(&reader); reader_more(&stores);) {
        restore_store(world, &stores);
    }
    bool restored = reader_ok(&reader) && is_whole(world);
    unpacked_free(&unpacked);
    return restored || error_set(error, "the saved world is damaged, or needs missing content");
}
