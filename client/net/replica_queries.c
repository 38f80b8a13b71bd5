/* Reading a replica. */
#include <string.h>

#include "client/net/replica_private.h"

/* A sampled field is forgotten when the server has stopped sending it for this long. */
#define SAMPLE_SECONDS 0.5

double replica_time(const Replica *replica) {
    return replica->time - replica->lead;
}

size_t replica_count(const Replica *replica) {
    return replica->shown.count;
}

const ReplicaEntity *replica_at(const Replica *replica, size_t index) {
    return replica->shown.items[index];
}

const ReplicaEntity *replica_game(const Replica *replica) {
    return entities_find(&replica->shown, replica->roles[ROLE_GAME]);
}

const ReplicaEntity *replica_player(const Replica *replica) {
    return entities_find(&replica->shown, replica->roles[ROLE_PLAYER]);
}

const ReplicaEntity *replica_avatar(const Replica *replica) {
    return entities_find(&replica->shown, replica->roles[ROLE_AVATAR]);
}

const ReplicaEntity *replica_subject(const Replica *replica) {
    return entities_find(&replica->shown, replica->roles[ROLE_SUBJECT]);
}

const ReplicaEffect *replica_effects(const Replica *replica, size_t *count) {
    *count = replica->begun.count;
    return replica->begun.items;
}

uint64_t replica_key(const ReplicaEntity *entity) {
    return entity ? (uint64_t)entity->serial : 0;
}

const Design *replica_design(const ReplicaEntity *entity) {
    return entity ? entity->design : NULL;
}

Motion replica_motion(const ReplicaEntity *entity) {
    if (!entity) {
        return (Motion){.orientation = QUAT_IDENTITY};
    }
    return entity->design && entity->replica->is_lazy ? entity_motion_now(entity) : entity->motion;
}

/* SIZE_MAX unless the entity has it. */
static size_t find_state(const ReplicaEntity *entity, const char *name) {
    if (!entity || entity->row) {
        return SIZE_MAX;
    }
    size_t index = declarations_state(&entity->replica->declarations, name);
    return index != SIZE_MAX && entity->states[index] ? index : SIZE_MAX;
}

bool replica_has(const ReplicaEntity *entity, const char *state) {
    return find_state(entity, state) != SIZE_MAX;
}

/* One that is not `known` if there is none. */
static const Value *value_at(const ReplicaEntity *entity, const char *path) {
    static const Value unknown = {0};
    if (entity && entity->row) {
        size_t cell = declarations_field(entity->row, path);
        return cell == SIZE_MAX ? &unknown : &entity->cells[cell];
    }
    const char *dot = strchr(path, '.');
    size_t state = find_state(entity, path);
    if (!dot || state == SIZE_MAX) {
        return &unknown;
    }
    const DeclaredState *declared = &entity->replica->declarations.states.items[state];
    size_t field = declarations_field(declared, dot + 1);
    if (field == SIZE_MAX) {
        return &unknown;
    }
    const Value *value = &entity->states[state][field];
    bool is_stale = declared->fields.items[field].sampled &&
                    entity->replica->time - value->time > SAMPLE_SECONDS;
    return is_stale ? &unknown : value;
}

double replica_number(const ReplicaEntity *entity, const char *field, double fallback) {
    const Value *value = value_at(entity, field);
    return value->known ? value->number : fallback;
}

Vec3 replica_vector(const ReplicaEntity *entity, const char *field, Vec3 fallback) {
    const Value *value = value_at(entity, field);
    return value->known ? value->vector : fallback;
}

const char *replica_text(const ReplicaEntity *entity, const char *field) {
    const Value *value = value_at(entity, field);
    return value->text ? value->text : "";
}

const ReplicaEntity *replica_link(const Replica *replica, const ReplicaEntity *entity,
                                  const char *field) {
    return entities_find(&replica->shown, value_at(entity, field)->serial);
}

size_t replica_rows(const ReplicaEntity *entity, const char *field) {
    return value_at(entity, field)->row_count;
}

const ReplicaEntity *replica_row(const ReplicaEntity *entity, const char *field, size_t index) {
    const Value *value = value_at(entity, field);
    return index < value->row_count ? &value->rows[index] : NULL;
}

size_t replica_numbers(const ReplicaEntity *entity, const char *field, double *out,
                       size_t capacity) {
    const Value *value = value_at(entity, field);
    size_t count = value->count < capacity ? value->count : capacity;
    for (size_t i = 0; i < count; i++) {
        out[i] = value->numbers[i];
    }
    return count;
}
