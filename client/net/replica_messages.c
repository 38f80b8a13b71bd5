/* The messages that fill a replica. Nothing in them is believed until it is checked. */
#include <float.h>
#include <string.h>

#include "client/net/replica_private.h"
#include "common/content/content.h"

const Design *own_design(const Content *content, size_t index) {
    static const char *const folders[] = {"ships", "structures"};
    for (size_t i = 0; content && i < COUNT_OF(folders); i++) {
        size_t count = 0;
        const ContentItem *items = content_items(content, folders[i], &count);
        if (index < count) {
            return content_design(content, items[index].id, NULL);
        }
        index -= count;
    }
    return NULL;
}

/* For the caller to release; NULL on failure. */
static const Design *read_design(Replica *replica, Reader *reader) {
    uint64_t hash = (uint64_t)read_integer(reader, INT64_MIN, INT64_MAX);
    if (!read_nil(reader)) {
        Bytes text = read_bytes(reader);
        Error error;
        return text.size ? design_from_text((const char *)text.data, text.size, &error) : NULL;
    }
    const Design *design = arrivals_take(&replica->arrivals, hash);
    if (design) {
        return design;
    }
    for (size_t i = 0; (design = own_design(replica->content, i)); i++) {
        if (design->hash == hash) {
            return design_retain(design);
        }
    }
    return NULL;
}

void replica_read_design(Replica *replica, Reader *reader) {
    size_t slot = read_count(reader, DESIGN_SLOTS - 1);
    const Design *design = read_design(replica, reader);
    if (!design) {
        reader_fail(reader);
        return;
    }
    design_release(replica->designs[slot]);
    replica->designs[slot] = design;
}

/* A server could send news that never falls due, so there is a limit to what may wait. */
static double note_tick(Replica *replica, Reader *reader, int64_t tick) {
    double time = (double)tick * TICK_SECONDS;
    replica->newest = fmax(replica->newest, time);
    if (replica->pending.count + replica->samples.count + replica->coming.count > MAX_PENDING) {
        reader_fail(reader);
    }
    return time;
}

/* An index below `count`, which may be 0. */
static size_t read_index(Reader *reader, size_t count) {
    return (size_t)read_integer(reader, 0, (int64_t)count - 1);
}

static void read_numbers(Reader *reader, Value *value) {
    Reader items = read_array(reader);
    value->numbers = memory_new(items.left, sizeof *value->numbers);
    while (reader_more(&items)) {
        value->numbers[value->count++] = read_number(&items, DBL_MAX);
    }
}

static void read_value(Reader *reader, const DeclaredField *field, Value *value);

static ReplicaEntity read_row(Reader *reader, const DeclaredState *declared) {
    const DeclaredField *fields = declared->fields.items;
    ReplicaEntity row = {.row = declared,
                         .cells = memory_new(declared->fields.count, sizeof(Value))};
    if (declared->fields.count == 1 && !fields->name[0]) {
        read_value(reader, fields, row.cells);
        return row;
    }
    Reader cells = read_array(reader);
    for (size_t i = 0; i < declared->fields.count; i++) {
        read_value(&cells, &fields[i], &row.cells[i]);
    }
    return row;
}

static void read_rows(Reader *reader, const DeclaredState *declared, Value *value) {
    Reader items = read_array(reader);
    if (items.left > MAX_ROWS) {
        reader_fail(reader);
        return;
    }
    value->rows = memory_new(items.left, sizeof *value->rows);
    while (reader_more(&items)) {
        value->rows[value->row_count++] = read_row(&items, declared);
    }
}

/* Values of types that it has no use for are skipped. */
static void read_value(Reader *reader, const DeclaredField *field, Value *value) {
    char text[MAX_FIELD_TEXT];
    value->known = true;
    if (field->type == WIRE_FLAG) {
        value->number = read_flag(reader);
    } else if (field->type == WIRE_INTEGER || field->type == WIRE_NUMBER) {
        value->number = read_number(reader, 1e19);
    } else if (field->type == WIRE_VECTOR) {
        value->vector = read_vec3(reader, LARGEST_COORDINATE);
    } else if (field->type == WIRE_TEXT) {
        read_text(reader, text, sizeof text);
        value->text = memory_copy_text(text);
    } else if (field->type == WIRE_ENTITY) {
        value->serial = read_integer(reader, 0, INT64_MAX);
    } else if (field->type == WIRE_LIST && field->holds_numbers) {
        read_numbers(reader, value);
    } else if (field->type == WIRE_LIST && field->row) {
        read_rows(reader, field->row, value);
    } else {
        read_skip(reader);
        value->known = false;
    }
}

static bool read_state(Replica *replica, Reader *reader, Pending *change) {
    change->state = read_index(reader, replica->declarations.states.count);
    if (!reader_ok(reader) || change->type == CHANGE_DROP_STATE) {
        return reader_ok(reader);
    }
    const DeclaredState *state = &replica->declarations.states.items[change->state];
    Reader values = read_array(reader);
    change->values = memory_new(state->fields.count, sizeof *change->values);
    for (size_t i = 0; i < state->fields.count; i++) {
        if (!read_nil(&values)) {
            read_value(&values, &state->fields.items[i], &change->values[i]);
        }
    }
    return true;
}

static bool read_damage(Reader *reader, const Design *design, Pending *change) {
    bool lost[MAX_PARTS];
    change->anchor = read_vec3(reader, LARGEST_COORDINATE);
    lost_parts_read(reader, design, lost);
    if (reader_ok(reader)) {
        change->lost = memory_copy(lost, design->part_count * sizeof *lost);
    }
    return reader_ok(reader);
}

static bool read_form(Replica *replica, Reader *reader, Pending *change) {
    if (read_nil(reader)) {
        return true;
    }
    const Design *design = replica->designs[read_index(reader, DESIGN_SLOTS)];
    Motion motion = motion_read(reader);
    if (!design || !reader_ok(reader)) {
        return false;
    }
    change->anchor = design->mass.center;
    if (reader_more(reader) && !read_damage(reader, design, change)) {
        return false;
    }
    ReplicaEntity *entity = change->entity;
    entity->track = entity->track ? entity->track : memory_new(1, sizeof *entity->track);
    track_add(entity->track, &(Waypoint){change->time, motion, ANY_EPOCH});
    change->design = design_retain(design);
    return true;
}

static bool read_spawn(Replica *replica, Reader *reader, int64_t serial, Pending *change) {
    size_t id = read_index(reader, MAX_NET_IDS);
    while (replica->by_id.count <= id) {
        ARRAY_PUSH(replica->by_id, NULL);
    }
    if (!reader_ok(reader) || !serial || change->entity || replica->by_id.items[id]) {
        return false;
    }
    ReplicaEntity *entity = memory_new(1, sizeof *entity);
    *entity = (ReplicaEntity){
        .replica = replica,
        .serial = serial,
        .id = id,
        .born = change->time,
        .motion.orientation = QUAT_IDENTITY,
        .states = memory_new(replica->declarations.states.count, sizeof *entity->states)};
    entities_insert(&replica->received, entity);
    replica->by_id.items[id] = entity;
    change->entity = entity;
    return true;
}

/* False if it makes no sense. Otherwise it must be queued, for it may own memory. */
static bool read_change(Replica *replica, Reader *reader, Pending *change) {
    int64_t serial = read_integer(reader, 0, INT64_MAX);
    change->entity = entities_find(&replica->received, serial);
    if (change->type == CHANGE_ROLES) {
        change->roles[ROLE_GAME] = serial;
        for (size_t role = ROLE_PLAYER; role < ROLE_COUNT; role++) {
            change->roles[role] = read_integer(reader, 0, INT64_MAX);
        }
        return true;
    }
    if (change->type == CHANGE_SPAWN) {
        return read_spawn(replica, reader, serial, change);
    }
    if (!change->entity) {
        return false;
    }
    if (change->type == CHANGE_DESPAWN) {
        entities_remove(&replica->received, change->entity);
        replica->by_id.items[change->entity->id] = NULL;
        return true;
    }
    return change->type == CHANGE_FORM ? read_form(replica, reader, change)
                                       : read_state(replica, reader, change);
}

void replica_read_changes(Replica *replica, Reader *reader) {
    double time = note_tick(replica, reader, read_integer(reader, 1, LARGEST_TICK));
    replica->changes_seen++;
    for (Reader changes = read_array(reader); reader_more(&changes);) {
        Reader parts = read_array(&changes);
        int64_t type = message_type(&parts);
        if (!reader_ok(reader) || type > CHANGE_ROLES) {
            continue;
        }
        Pending change = {.type = (ChangeType)type, .time = time};
        if (read_change(replica, &parts, &change)) {
            ARRAY_PUSH(replica->pending, change);
        } else {
            reader_fail(reader);
        }
    }
}

/* NULL for one whose spawn has not arrived yet, or that took the id after this snapshot. */
static ReplicaEntity *entity_by_id(const Replica *replica, size_t id, double time) {
    ReplicaEntity *entity = id < replica->by_id.count ? replica->by_id.items[id] : NULL;
    return entity && entity->born <= time ? entity : NULL;
}

static void add_waypoints(const Replica *replica, double time) {
    for (size_t i = 0; i < replica->decoder.decoded.count; i++) {
        const DecodedSample *decoded = &replica->decoder.decoded.items[i];
        ReplicaEntity *entity = entity_by_id(replica, decoded->id, time);
        if (entity && entity->track) {
            Waypoint waypoint = {time, sample_motion(&decoded->sample), decoded->sample.epoch};
            track_add(entity->track, &waypoint);
        }
    }
}

static Value decode_steps(const DeclaredField *field, Bytes steps, double time) {
    Value value = {.known = true, .count = steps.size, .time = time};
    value.numbers = memory_new(steps.size, sizeof *value.numbers);
    for (size_t i = 0; i < steps.size; i++) {
        value.numbers[i] = field->min + (field->max - field->min) * steps.data[i] / SAMPLED_STEPS;
    }
    value.number = value.numbers[0];
    return value;
}

static void read_sample(Replica *replica, Reader *reader, double time) {
    Reader parts = read_array(reader);
    const ReplicaEntity *entity = entity_by_id(replica, read_index(&parts, MAX_NET_IDS), time);
    PendingSample sample = {.time = time};
    sample.state = read_index(&parts, replica->declarations.states.count);
    if (!reader_ok(reader)) {
        return;
    }
    const DeclaredState *state = &replica->declarations.states.items[sample.state];
    sample.field = read_index(&parts, state->fields.count);
    Bytes steps = read_bytes(&parts);
    if (!reader_ok(reader) || !state->fields.items[sample.field].sampled || !steps.data ||
        steps.size > MAX_SAMPLED_VALUES) {
        reader_fail(reader);
    } else if (entity) {
        sample.serial = entity->serial;
        sample.value = decode_steps(&state->fields.items[sample.field], steps, time);
        ARRAY_PUSH(replica->samples, sample);
    }
}

static void read_effect_list(Replica *replica, Reader *reader, double time) {
    Reader effects = read_array(reader);
    Vec3 origin = reader_more(&effects) ? wire_origin_read(&effects) : VEC3_ZERO;
    while (reader_more(&effects)) {
        WireEffect wire;
        wire_effect_read(&effects, origin, &wire);
        if (wire.name >= replica->declarations.effects.count) {
            reader_fail(reader);
            return;
        }
        ReplicaEffect effect = {.time = time - wire.age,
                                .position = wire.position,
                                .velocity = wire.velocity,
                                .size = wire.size,
                                .seconds = wire.seconds,
                                .tag = wire.tag,
                                .ends = wire.ends};
        memcpy(effect.name, replica->declarations.effects.items[wire.name].name,
               sizeof effect.name);
        ARRAY_PUSH(replica->coming, effect);
    }
}

void replica_read_snapshot(Replica *replica, Reader *reader) {
    int64_t tick = 0;
    if (!snapshot_decode(&replica->decoder, reader, &tick)) {
        return;
    }
    double time = note_tick(replica, reader, tick);
    add_waypoints(replica, time);
    if (tick <= replica->declared_at) {
        return;
    }
    for (Reader samples = read_array(reader); reader_more(&samples);) {
        read_sample(replica, &samples, time);
    }
    read_effect_list(replica, reader, time);
}

void replica_read_effects(Replica *replica, Reader *reader) {
    read_effect_list(replica, reader,
                     note_tick(replica, reader, read_integer(reader, 1, LARGEST_TICK)));
}
