#include "tests/bench/witness.h"

enum { MOST_ELEMENTS = 1 << 18 };

Witnessed *witness_find(const Witness *witness, int64_t serial) {
    for (size_t id = 0; serial && id < witness->entities.count; id++) {
        if (witness->entities.items[id].serial == serial) {
            return &witness->entities.items[id];
        }
    }
    return NULL;
}

static void forget(Witnessed *entity) {
    for (size_t i = 0; i < entity->states.count; i++) {
        free(entity->states.items[i].items);
    }
    free(entity->states.items);
    *entity = (Witnessed){0};
}

void witness_free(Witness *witness) {
    for (size_t id = 0; id < witness->entities.count; id++) {
        forget(&witness->entities.items[id]);
    }
    free(witness->entities.items);
    free(witness->effects.items);
    snapshot_decoder_free(&witness->decoder);
}

static void take_spawn(Witness *witness, Reader *change, int64_t serial) {
    size_t id = read_count(change, MAX_NET_IDS - 1);
    while (witness->entities.count <= id) {
        ARRAY_PUSH(witness->entities, (Witnessed){0});
    }
    witness->mistakes += witness->entities.items[id].serial || witness_find(witness, serial);
    forget(&witness->entities.items[id]);
    witness->entities.items[id] = (Witnessed){.serial = serial};
}

static void take_state(Witnessed *entity, Reader *change, bool is_present) {
    size_t number = read_count(change, MAX_STATES - 1);
    while (entity->states.count <= number) {
        ARRAY_PUSH(entity->states, (Writer){0});
    }
    entity->states.items[number].count = 0;
    if (is_present) {
        read_into(change, &entity->states.items[number]);
    }
}

static void take_form(Witnessed *entity, Reader *change, int64_t tick) {
    entity->has_form = !read_nil(change);
    if (entity->has_form) {
        read_skip(change);
        entity->motion = motion_read(change);
        entity->moved = tick;
    }
}

static void take_change(Witness *witness, Reader *change, int64_t tick) {
    int64_t type = read_integer(change, CHANGE_SPAWN, CHANGE_ROLES);
    int64_t serial = read_integer(change, 0, INT64_MAX);
    Witnessed *entity = witness_find(witness, serial);
    if (type == CHANGE_SPAWN) {
        take_spawn(witness, change, serial);
    } else if (type == CHANGE_ROLES) {
        for (size_t i = 0; i < ROLE_COUNT; i++) {
            witness->roles[i] = i ? read_integer(change, 0, INT64_MAX) : serial;
        }
    } else if (!entity) {
        witness->mistakes++;
    } else if (type == CHANGE_DESPAWN) {
        forget(entity);
    } else if (type == CHANGE_FORM) {
        take_form(entity, change, tick);
    } else {
        take_state(entity, change, type == CHANGE_STATE);
    }
}

static void take_changes(Witness *witness, Reader *reader) {
    int64_t tick = read_integer(reader, 0, LARGEST_TICK);
    for (Reader changes = read_array(reader); reader_more(&changes);) {
        Reader change = read_array(&changes);
        take_change(witness, &change, tick);
    }
}

static void take_effects(Witness *witness, Reader *reader) {
    Reader effects = read_array(reader);
    Vec3 origin = reader_more(&effects) ? wire_origin_read(&effects) : VEC3_ZERO;
    while (reader_more(&effects)) {
        WireEffect effect;
        wire_effect_read(&effects, origin, &effect);
        ARRAY_PUSH(witness->effects, effect);
    }
}

/* Its messages come in order, so a sample of an id that it does not know is a mistake. */
static void take_snapshot(Witness *witness, Reader *reader) {
    int64_t tick = 0;
    witness->mistakes += !snapshot_decode(&witness->decoder, reader, &tick);
    for (size_t i = 0; i < witness->decoder.decoded.count; i++) {
        const DecodedSample *decoded = &witness->decoder.decoded.items[i];
        if (decoded->id < witness->entities.count && witness->entities.items[decoded->id].serial) {
            witness->entities.items[decoded->id].motion = sample_motion(&decoded->sample);
            witness->entities.items[decoded->id].moved = tick;
        } else {
            witness->mistakes++;
        }
    }
    read_skip(reader);
    take_effects(witness, reader);
}

void witness_read(Witness *witness, const Writer *message) {
    Unpacked unpacked;
    Reader reader = unpack(&unpacked, (Bytes){message->items, message->count}, MOST_ELEMENTS);
    int64_t type = read_integer(&reader, 0, INT32_MAX);
    if (type == MESSAGE_CHANGES) {
        take_changes(witness, &reader);
    } else if (type == MESSAGE_SNAPSHOT) {
        take_snapshot(witness, &reader);
    } else if (type == MESSAGE_EFFECTS) {
        read_skip(&reader);
        take_effects(witness, &reader);
    }
    witness->mistakes += !reader_ok(&reader);
    unpacked_free(&unpacked);
}
