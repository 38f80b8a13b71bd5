#include "fake_replica.h"

#include <string.h>

#include "common/text.h"

ReplicaEntity *fake_spawn(Replica *replica, const Design *design, Vec3 position) {
    ReplicaEntity *entity = &replica->entities[replica->count++];
    *entity = (ReplicaEntity){.key = replica->count,
                              .design = design,
                              .motion = {.position = position, .orientation = QUAT_IDENTITY}};
    return entity;
}

FakeField *fake_field(ReplicaEntity *entity, const char *name) {
    FakeField *field = entity->fields;
    while (field->name && !text_equal(field->name, name)) {
        field++;
    }
    field->name = name;
    return field;
}

static const FakeField *find_field(const ReplicaEntity *entity, const char *name) {
    for (size_t i = 0; entity && entity->fields[i].name; i++) {
        if (text_equal(entity->fields[i].name, name)) {
            return &entity->fields[i];
        }
    }
    return NULL;
}

double replica_time(const Replica *replica) {
    return replica->time;
}

size_t replica_count(const Replica *replica) {
    return replica->count;
}

const ReplicaEntity *replica_at(const Replica *replica, size_t index) {
    return &replica->entities[index];
}

const ReplicaEntity *replica_game(const Replica *replica) {
    return replica->game;
}

const ReplicaEntity *replica_player(const Replica *replica) {
    return replica->player;
}

const ReplicaEntity *replica_avatar(const Replica *replica) {
    return replica->avatar;
}

const ReplicaEntity *replica_subject(const Replica *replica) {
    return replica->avatar ? replica->avatar : replica->watched;
}

const ReplicaEffect *replica_effects(const Replica *replica, size_t *count) {
    *count = replica->effect_count;
    return replica->effects;
}

uint64_t replica_key(const ReplicaEntity *entity) {
    return entity ? entity->key : 0;
}

const Design *replica_design(const ReplicaEntity *entity) {
    return entity ? entity->design : NULL;
}

Motion replica_motion(const ReplicaEntity *entity) {
    return entity ? entity->motion : (Motion){.orientation = QUAT_IDENTITY};
}

bool replica_has(const ReplicaEntity *entity, const char *state) {
    for (size_t i = 0; entity && entity->fields[i].name; i++) {
        const char *name = entity->fields[i].name;
        if (strcspn(name, ".") == strlen(state) && strncmp(name, state, strlen(state)) == 0) {
            return true;
        }
    }
    return false;
}

double replica_number(const ReplicaEntity *entity, const char *field, double fallback) {
    const FakeField *found = find_field(entity, field);
    return found && !found->text ? found->number : fallback;
}

Vec3 replica_vector(const ReplicaEntity *entity, const char *field, Vec3 fallback) {
    const FakeField *found = find_field(entity, field);
    return found ? vec3_of(found->numbers[0], found->numbers[1], found->numbers[2]) : fallback;
}

const char *replica_text(const ReplicaEntity *entity, const char *field) {
    const FakeField *found = find_field(entity, field);
    return found && found->text ? found->text : "";
}

const ReplicaEntity *replica_link(const Replica *replica, const ReplicaEntity *entity,
                                  const char *field) {
    (void)replica;
    const FakeField *found = find_field(entity, field);
    return found ? found->link : NULL;
}

size_t replica_rows(const ReplicaEntity *entity, const char *field) {
    const FakeField *found = find_field(entity, field);
    return found && found->rows ? found->count : 0;
}

const ReplicaEntity *replica_row(const ReplicaEntity *entity, const char *field, size_t index) {
    return index < replica_rows(entity, field) ? &find_field(entity, field)->rows[index] : NULL;
}

size_t replica_numbers(const ReplicaEntity *entity, const char *field, double *out,
                       size_t capacity) {
    const FakeField *found = find_field(entity, field);
    FakeField list = found ? *found : (FakeField){0};
    if (entity && text_equal(field, "thrusters.throttles")) {
        list = (FakeField){.numbers = entity->throttles, .count = entity->throttle_count};
    }
    size_t count = list.count < capacity ? list.count : capacity;
    for (size_t i = 0; i < count; i++) {
        out[i] = list.numbers[i];
    }
    return count;
}
