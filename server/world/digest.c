#include "server/world/digest.h"

#include <string.h>

#include "server/world/private.h"

typedef struct {
    Entity entity;
    uint64_t hash;
} Known;

/* In the order of a store's items. */
typedef ARRAY(Known) Knowns;

struct Digest {
    World *world;
    int64_t tick; /* when it was last taken */
    ARRAY(Knowns) stores;
};

Digest *digest_create(World *world) {
    Digest *digest = memory_new(1, sizeof *digest);
    digest->world = world;
    return digest;
}

void digest_destroy(Digest *digest) {
    if (!digest) {
        return;
    }
    for (size_t i = 0; i < digest->stores.count; i++) {
        free(digest->stores.items[i].items);
    }
    free(digest->stores.items);
    free(digest);
}

/* Reversible in either argument, so a change to one word never goes unseen. */
static uint64_t mix(uint64_t hash, uint64_t word) {
    hash = (hash ^ word) * 0x9e3779b97f4a7c15U;
    return hash ^ hash >> 32;
}

static uint64_t mix_entity(uint64_t hash, Entity entity) {
    return mix(hash, (uint64_t)entity.generation << 32 | entity.slot);
}

static uint64_t mix_words(uint64_t hash, const uint8_t *bytes, size_t size) {
    for (size_t i = 0; i < size; i += sizeof(uint64_t)) {
        uint64_t word = 0;
        memcpy(&word, bytes + i, sizeof word);
        hash = mix(hash, word);
    }
    return hash;
}

static uint64_t mix_text(uint64_t hash, const char *text) {
    uint64_t word = 0;
    for (; *text; text++) {
        word = word << 8 | (uint8_t)*text;
        if (word >> 56) {
            hash = mix(hash, word);
            word = 0;
        }
    }
    return mix(hash, word);
}

static uint64_t mix_record(uint64_t hash, const Record *record, const void *data);

static uint64_t mix_list(uint64_t hash, const Field *field, const void *list) {
    hash = mix(hash, list_count(list));
    for (size_t i = 0; i < list_count(list); i++) {
        hash = mix_record(hash, &field->item, list_item(field, list, i));
    }
    return hash;
}

static uint64_t mix_design(uint64_t hash, const Design *design) {
    return mix(hash, design ? design->hash : 0);
}

static uint64_t mix_value(uint64_t hash, const Field *field, const void *value) {
    switch (field->type) {
    case FIELD_INTEGER:
    case FIELD_RANDOM:
    case FIELD_NUMBER:
    case FIELD_VECTOR:
    case FIELD_ROTATION:
        return mix_words(hash, value, field->size);
    case FIELD_FLAG:
        return mix(hash, *(const bool *)value);
    case FIELD_CHOICE:
        return mix(hash, (uint64_t) * (const int *)value);
    case FIELD_ENTITY:
        return mix_entity(hash, *(const Entity *)value);
    case FIELD_DESIGN:
        return mix_design(hash, *(const Design *const *)value);
    case FIELD_LIST:
        return mix_list(hash, field, value);
    case FIELD_TEXT:
    case FIELD_ACTION:
    case FIELD_BEHAVIOUR:
        break;
    }
    return mix_text(hash, field_as_text(field, value));
}

static uint64_t mix_record(uint64_t hash, const Record *record, const void *data) {
    for (size_t i = 0; i < record->field_count; i++) {
        hash = mix_value(hash, &record->fields[i], field_value(&record->fields[i], data));
    }
    return hash;
}

/* Items that were written after the tick `since` are read again. */
static uint64_t mix_store(uint64_t hash, const Store *store, Knowns *knowns, int64_t since) {
    while (knowns->count < store->count) {
        ARRAY_PUSH(*knowns, (Known){NOBODY, 0});
    }
    knowns->count = store->count;
    for (size_t i = 0; i < store->count; i++) {
        Known *known = &knowns->items[i];
        Entity entity = store->entities[i];
        if (store->stamps[i].written > since || !entity_equal(known->entity, entity)) {
            known->entity = entity;
            known->hash =
                mix_record(mix_entity(0, entity), &store->state.record, store_item(store, i));
        }
        hash = mix(hash, known->hash);
    }
    /* A state that nothing has counts for nothing, so a build that only adds one still agrees. */
    return store->count ? mix(hash, store->count) : hash;
}

uint64_t digest_take(Digest *digest) {
    World *world = digest->world;
    uint64_t hash = mix(mix(world->seed, (uint64_t)world->tick), (uint64_t)world->serials_used);
    hash = mix(hash, (uint64_t)world->bots);
    while (digest->stores.count < world->stores.count) {
        ARRAY_PUSH(digest->stores, (Knowns){0});
    }
    for (size_t i = 0; i < world->stores.count; i++) {
        const Store *store = world->stores.items[i];
        int64_t since = store_is_unstamped(world, store) ? -1 : digest->tick;
        hash = mix_store(hash, store, &digest->stores.items[i], since);
    }
    digest->tick = world->tick;
    return mix(hash, 0);
}
