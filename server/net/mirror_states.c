/* Watches the states that clients may see. Only those that were written are looked at, and none is
 * packed until a client wants it. */
#include "common/prefetch.h"
#include "common/text.h"
#include "server/net/mirror_private.h"
#include "server/net/wire_states.h"
#include "server/world/fields.h"

static const Store *store_of(const Mirror *mirror, const SeenState *seen) {
    size_t count = 0;
    return world_stores(mirror->world, &count)[seen->store];
}

/* NULL if the entity lacks the state. */
static const void *item_of(const Store *store, Entity entity) {
    size_t index = store_find(store, entity);
    return index == SIZE_MAX ? NULL : store_item(store, index);
}

static uint64_t digest_value(World *world, const Field *field, const void *value);

static uint64_t digest_list(World *world, const Field *field, const void *list) {
    uint64_t digest = list_count(list);
    for (size_t i = 0; i < list_count(list); i++) {
        for (size_t k = 0; k < field->item.field_count; k++) {
            const Field *part = &field->item.fields[k];
            const void *value = field_value(part, list_item(field, list, i));
            digest = digest_word(digest, digest_value(world, part, value));
        }
    }
    return digest;
}

static uint64_t digest_value(World *world, const Field *field, const void *value) {
    uint64_t word = 0;
    switch (field->type) {
    case FIELD_FLAG:
        return *(const bool *)value;
    case FIELD_ENTITY:
        memcpy(&word, value, sizeof word);
        return word && engine_services.exists(world, *(const Entity *)value) ? word : 0;
    case FIELD_INTEGER:
    case FIELD_NUMBER:
        memcpy(&word, value, sizeof word);
        return word;
    case FIELD_VECTOR:
    case FIELD_ROTATION:
    case FIELD_RANDOM:
    case FIELD_CHOICE:
        return digest_bytes(0, value, field->size);
    case FIELD_LIST:
        return digest_list(world, field, value);
    default:
        return digest_bytes(0, field_as_text(field, value), strlen(field_as_text(field, value)));
    }
}

static Digests digest_item(World *world, const SeenState *seen, const Record *record,
                           const void *item) {
    Digests digests = {seen->is_public, 1};
    for (size_t i = 0; i < seen->told_fields.count; i++) {
        const Field *field = &record->fields[seen->told_fields.items[i]];
        uint64_t word = digest_value(world, field, field_value(field, item));
        digests.for_owner = digest_word(digests.for_owner, word);
        if (field->seen_by == SEEN_BY_ALL) {
            digests.for_all = digest_word(digests.for_all, word);
        }
    }
    return digests;
}

static void note_meaning(Tracked *tracked, const Field *field, const void *value) {
    if (field->ranks) {
        tracked->is_ranked = true;
        tracked->score = field_as_number(field, value);
    }
    if (field->type == FIELD_ENTITY && !entity_is_nobody(*(const Entity *)value) &&
        tracked->references.count < MAX_REFERENCES) {
        tracked->references.items[tracked->references.count++] = *(const Entity *)value;
    }
}

static bool has_meaning(const SeenState *seen) {
    return seen->has_references || seen->has_score || seen->is_reference;
}

/* Finds what it refers to, its score, and whether it is for reference. */
static void note_meanings(Mirror *mirror, size_t id) {
    Tracked *tracked = &mirror->tracked.items[id];
    bool was_ranked = tracked->is_ranked;
    bool was_reference = tracked->is_reference;
    tracked->is_ranked = false;
    tracked->is_reference = false;
    tracked->references.count = 0;
    for (size_t s = 0; s < mirror->seen_states.count; s++) {
        const SeenState *seen = &mirror->seen_states.items[s];
        if (!has_meaning(seen)) {
            continue;
        }
        const Store *store = store_of(mirror, seen);
        const void *item = item_of(store, tracked->entity);
        tracked->is_reference |= item && seen->is_reference;
        for (size_t i = 0; item && i < seen->told_fields.count; i++) {
            const Field *field = &store->state.record.fields[seen->told_fields.items[i]];
            note_meaning(tracked, field, field_value(field, item));
        }
    }
    if (was_ranked != tracked->is_ranked || was_reference != tracked->is_reference) {
        mirror_add_news(mirror, id);
    }
}

/* Adds it if it is not there. */
static Piece *piece_of(Tracked *tracked, size_t seen_state) {
    size_t place = tracked->pieces.count;
    while (place && tracked->pieces.items[place - 1].seen_state >= seen_state) {
        place--;
    }
    size_t after = tracked->pieces.count - place;
    if (!after || tracked->pieces.items[place].seen_state != seen_state) {
        ARRAY_PUSH(tracked->pieces, (Piece){0});
        Piece *piece = &tracked->pieces.items[place];
        memmove(piece + 1, piece, after * sizeof *piece);
        *piece = (Piece){.seen_state = (uint32_t)seen_state};
    }
    return &tracked->pieces.items[place];
}

static void note_change(Mirror *mirror, size_t id, SeenState *seen, Digests digests) {
    Tracked *tracked = &mirror->tracked.items[id];
    Piece *piece = piece_of(tracked, (size_t)(seen - mirror->seen_states.items));
    seen->holders -= seen->digests.items[id].for_owner != 0;
    piece->is_present = digests.for_owner != 0;
    seen->holders += piece->is_present;
    piece->changed.for_owner = mirror->revision;
    tracked->changed.for_owner = mirror->revision;
    if (has_meaning(seen)) {
        note_meanings(mirror, id);
    }
    if (digests.for_all != seen->digests.items[id].for_all) {
        piece->changed.for_all = mirror->revision;
        tracked->changed.for_all = mirror->revision;
        piece->is_packed = false;
        if (tracked->body != BODY_MOVING) {
            mirror_add_news(mirror, id);
        }
    }
    seen->digests.items[id] = digests;
}

static void compare(Mirror *mirror, size_t id, SeenState *seen, const Store *store,
                    const void *item) {
    while (seen->digests.count <= id) {
        ARRAY_PUSH(seen->digests, (Digests){0});
    }
    Digests digests = digest_item(mirror->world, seen, &store->state.record, item);
    const Digests *before = &seen->digests.items[id];
    if (digests.for_owner != before->for_owner || digests.for_all != before->for_all) {
        note_change(mirror, id, seen, digests);
    }
}

/* `since` is a stamp. */
static void compare_written(Mirror *mirror, SeenState *seen, const Store *store, int64_t since) {
    for (size_t i = 0; i < store->count; i++) {
        size_t id =
            store->stamps[i].written >= since ? mirror_track(mirror, store->entities[i]) : SIZE_MAX;
        if (id != SIZE_MAX) {
            compare(mirror, id, seen, store, store_item(store, i));
        }
    }
}

static void notice_removals(Mirror *mirror, SeenState *seen, const Store *store) {
    for (size_t id = 0; id < seen->digests.count; id++) {
        if (seen->digests.items[id].for_owner &&
            !item_of(store, mirror->tracked.items[id].entity)) {
            note_change(mirror, id, seen, (Digests){0});
        }
    }
}

/* What is added is written too, so only a count that is out calls for a search. */
static void watch_state(Mirror *mirror, SeenState *seen) {
    const Store *store = store_of(mirror, seen);
    compare_written(mirror, seen, store, mirror->has_lapsed ? 0 : mirror->tick - mirror->lead);
    if (seen->holders != store->count) {
        notice_removals(mirror, seen, store);
    }
    if (seen->holders != store->count) {
        compare_written(mirror, seen, store, 0);
    }
}

void mirror_watch_states(Mirror *mirror) {
    for (size_t s = 0; s < mirror->seen_states.count; s++) {
        watch_state(mirror, &mirror->seen_states.items[s]);
    }
}

static void piece_free(const Piece *piece) {
    if (piece->packed) {
        free(piece->packed->items);
        free(piece->packed);
    }
}

void mirror_forget_states(Mirror *mirror, size_t id) {
    Tracked *tracked = &mirror->tracked.items[id];
    for (size_t p = 0; p < tracked->pieces.count; p++) {
        Piece *piece = &tracked->pieces.items[p];
        SeenState *seen = &mirror->seen_states.items[piece->seen_state];
        seen->holders -= piece->is_present;
        seen->digests.items[id] = (Digests){0};
        piece_free(piece);
    }
    free(tracked->pieces.items);
}

void seen_states_free(SeenStates *states) {
    for (size_t s = 0; s < states->count; s++) {
        free(states->items[s].told_fields.items);
        free(states->items[s].digests.items);
    }
    free(states->items);
}

static SeenState describe(const State *state, size_t store) {
    SeenState seen = {.store = store,
                      .definition = wire_definition(state),
                      .is_redefined = true,
                      .is_reference = state->reference,
                      .is_public = wire_state_is_seen(state, SEEN_BY_ALL)};
    text_copy_printable(seen.name, sizeof seen.name, state->name);
    for (size_t i = 0; i < state->record.field_count; i++) {
        const Field *field = &state->record.fields[i];
        if (field->seen_by != SEEN_BY_SERVER && !field->sampled) {
            seen.has_references |= field->type == FIELD_ENTITY;
            seen.has_score |= field->ranks;
            ARRAY_PUSH(seen.told_fields, i);
        }
    }
    return seen;
}

static void inherit(SeenState *seen, SeenState *before) {
    seen->is_redefined = before->definition != seen->definition;
    seen->holders = before->holders;
    memcpy(&seen->digests, &before->digests, sizeof seen->digests);
    memset(&before->digests, 0, sizeof before->digests);
}

/* `places` gets where each of the mirror's states now stands, plus one. */
static SeenStates find_seen_states(Mirror *mirror, size_t places[MAX_STATES]) {
    SeenStates found = {0};
    size_t count = 0;
    Store *const *stores = world_stores(mirror->world, &count);
    for (size_t i = 0; i < count; i++) {
        if (!wire_state_is_seen(&stores[i]->state, SEEN_BY_OWNER)) {
            continue;
        }
        SeenState seen = describe(&stores[i]->state, i);
        for (size_t k = 0; k < mirror->seen_states.count; k++) {
            if (text_equal(mirror->seen_states.items[k].name, seen.name)) {
                places[k] = found.count + 1;
                inherit(&seen, &mirror->seen_states.items[k]);
            }
        }
        ARRAY_PUSH(found, seen);
    }
    return found;
}

static int compare_pieces(const void *a, const void *b) {
    return COMPARE(((const Piece *)a)->seen_state, ((const Piece *)b)->seen_state);
}

static void renumber_pieces(Tracked *tracked, const size_t places[MAX_STATES]) {
    size_t kept = 0;
    for (size_t p = 0; p < tracked->pieces.count; p++) {
        Piece piece = tracked->pieces.items[p];
        if (places[piece.seen_state]) {
            piece.seen_state = (uint32_t)places[piece.seen_state] - 1;
            piece.is_packed = false;
            tracked->pieces.items[kept++] = piece;
        } else {
            piece_free(&piece);
        }
    }
    tracked->pieces.count = kept;
    ARRAY_SORT(tracked->pieces, compare_pieces);
}

static void track_again(Mirror *mirror, size_t id, const size_t places[MAX_STATES]) {
    Tracked *tracked = &mirror->tracked.items[id];
    renumber_pieces(tracked, places);
    for (size_t s = 0; s < mirror->seen_states.count; s++) {
        SeenState *seen = &mirror->seen_states.items[s];
        const Store *store = store_of(mirror, seen);
        const void *item = seen->is_redefined ? item_of(store, tracked->entity) : NULL;
        if (item) {
            compare(mirror, id, seen, store, item);
        }
    }
    note_meanings(mirror, id);
    tracked->samples_packed = 0;
    if (tracked->form) {
        tracked->form =
            engine_services.read(mirror->world, tracked->entity, engine_services.form_state);
        tracked->body = tracked->form ? tracked->body : (uint8_t)BODY_HIDDEN;
    }
}

static void find_sampled_fields(Mirror *mirror) {
    mirror->sampled_fields.count = 0;
    for (size_t s = 0; s < mirror->seen_states.count; s++) {
        const SeenState *seen = &mirror->seen_states.items[s];
        const Record *record = &store_of(mirror, seen)->state.record;
        for (size_t i = 0, number = 0; i < record->field_count; i++) {
            const Field *field = &record->fields[i];
            if (field->sampled && field->seen_by != SEEN_BY_SERVER) {
                ARRAY_PUSH(mirror->sampled_fields, (SampledField){seen->store, i, number});
            }
            number += field->seen_by != SEEN_BY_SERVER;
        }
    }
}

bool mirror_redeclare(Mirror *mirror) {
    size_t places[MAX_STATES] = {0};
    SeenStates found = find_seen_states(mirror, places);
    seen_states_free(&mirror->seen_states);
    mirror->seen_states = found;
    find_sampled_fields(mirror);
    for (size_t id = 0; id < mirror->tracked.count; id++) {
        if (mirror->tracked.items[id].serial) {
            track_again(mirror, id, places);
        }
    }
    bool is_redefined = false;
    for (size_t s = 0; s < found.count; s++) {
        is_redefined |= found.items[s].is_redefined;
    }
    return is_redefined;
}

static bool pack_piece(const Mirror *mirror, size_t id, const Piece *piece, Audience audience,
                       Writer *writer) {
    const Store *store = store_of(mirror, &mirror->seen_states.items[piece->seen_state]);
    const void *item = item_of(store, mirror->tracked.items[id].entity);
    if (item) {
        wire_values(mirror->world, &store->state.record, item, audience, writer);
    }
    return item;
}

bool mirror_write_piece(const Mirror *mirror, size_t id, Piece *piece, Audience audience,
                        Writer *writer) {
    if (audience == SEEN_BY_OWNER) {
        return pack_piece(mirror, id, piece, audience, writer);
    }
    if (!piece->is_packed) {
        piece->packed = piece->packed ? piece->packed : memory_new(1, sizeof(Writer));
        piece->packed->count = 0;
        piece->is_packed = pack_piece(mirror, id, piece, audience, piece->packed);
    }
    write_raw(writer, piece->packed->items, piece->packed->count);
    return piece->is_packed;
}

void mirror_prefetch_samples(const Mirror *mirror, size_t id, Audience audience) {
    enum { USUAL_LIST_BYTES = 192 };
    const Tracked *tracked = &mirror->tracked.items[id];
    if (audience == SEEN_BY_ALL && tracked->samples_packed == mirror->revision) {
        prefetch_bytes(tracked->samples.elements.items, tracked->samples.elements.count);
        return;
    }
    size_t count = 0;
    Store *const *stores = world_stores(mirror->world, &count);
    for (size_t i = 0; i < mirror->sampled_fields.count; i++) {
        const SampledField *sampled = &mirror->sampled_fields.items[i];
        const Store *store = stores[sampled->state];
        const Field *field = &store->state.record.fields[sampled->place];
        const void *item = field->seen_by >= audience ? item_of(store, tracked->entity) : NULL;
        if (item) {
            prefetch_bytes(field_value(field, item),
                           field->type == FIELD_LIST ? USUAL_LIST_BYTES : 1);
        }
    }
    prefetch_bytes(tracked->samples.elements.items, tracked->samples.elements.count);
}

static bool pack_samples(const Mirror *mirror, size_t id, Audience audience, FieldLength length,
                         Batch *batch) {
    size_t count = 0;
    Store *const *stores = world_stores(mirror->world, &count);
    bool has_others = false;
    for (size_t i = 0; i < mirror->sampled_fields.count; i++) {
        const SampledField *sampled = &mirror->sampled_fields.items[i];
        const Store *store = stores[sampled->state];
        const Field *field = &store->state.record.fields[sampled->place];
        const void *item =
            field->seen_by >= audience ? item_of(store, mirror->tracked.items[id].entity) : NULL;
        if (item && wire_length(field, item) == length) {
            wire_sample(id, sampled, field, item, batch_next(batch));
        } else if (item) {
            has_others = true;
        }
    }
    return has_others;
}

bool mirror_write_samples(const Mirror *mirror, size_t id, Audience audience, FieldLength length,
                          Batch *batch) {
    if (audience == SEEN_BY_OWNER || length == LONG_FIELDS) {
        return pack_samples(mirror, id, audience, length, batch);
    }
    Tracked *tracked = &mirror->tracked.items[id];
    Batch *shared = &tracked->samples;
    if (tracked->samples_packed != mirror->revision) {
        tracked->samples_packed = mirror->revision;
        shared->count = 0;
        shared->elements.count = 0;
        tracked->has_long_fields = pack_samples(mirror, id, audience, length, shared);
    }
    write_raw(&batch->elements, shared->elements.items, shared->elements.count);
    batch->count += shared->count;
    return tracked->has_long_fields;
}
