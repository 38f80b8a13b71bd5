/* A replica's life, and its passage through time. */
#include <string.h>

#include "client/net/replica_private.h"

Replica *replica_create(const Content *content) {
    Replica *replica = memory_new(1, sizeof *replica);
    replica->content = content;
    return replica;
}

/* Where the serial is, or would go. */
static size_t place_of(const ReplicaEntities *entities, int64_t serial) {
    size_t low = 0;
    size_t high = entities->count;
    while (low < high) {
        size_t middle = (low + high) / 2;
        if (entities->items[middle]->serial < serial) {
            low = middle + 1;
        } else {
            high = middle;
        }
    }
    return low;
}

ReplicaEntity *entities_find(const ReplicaEntities *entities, int64_t serial) {
    size_t place = place_of(entities, serial);
    bool found = place < entities->count && entities->items[place]->serial == serial;
    return found ? entities->items[place] : NULL;
}

void entities_insert(ReplicaEntities *entities, ReplicaEntity *entity) {
    size_t place = place_of(entities, entity->serial);
    ARRAY_RESERVE(*entities, entities->count + 1);
    ReplicaEntity **at = entities->items + place;
    memmove(at + 1, at, (entities->count++ - place) * sizeof *at);
    *at = entity;
}

void entities_remove(ReplicaEntities *entities, const ReplicaEntity *entity) {
    size_t place = place_of(entities, entity->serial);
    ReplicaEntity **at = entities->items + place;
    memmove(at, at + 1, (--entities->count - place) * sizeof *at);
}

void value_clear(Value *value) {
    for (size_t i = 0; i < value->row_count; i++) {
        values_free(value->rows[i].cells, value->rows[i].row->fields.count);
    }
    free(value->rows);
    free(value->text);
    free(value->numbers);
    *value = (Value){0};
}

void values_free(Value *values, size_t count) {
    for (size_t i = 0; values && i < count; i++) {
        value_clear(&values[i]);
    }
    free(values);
}

/* Sampled fields travel apart from the rest, so they outlive a change to it. */
static void set_state(const Replica *replica, ReplicaEntity *entity, size_t state, Value *values) {
    const DeclaredState *declared = &replica->declarations.states.items[state];
    Value *old = entity->states[state];
    for (size_t i = 0; old && values && i < declared->fields.count; i++) {
        if (declared->fields.items[i].sampled && !values[i].known) {
            values[i] = old[i];
            old[i] = (Value){0};
        }
    }
    values_free(old, declared->fields.count);
    entity->states[state] = values;
}

static void entity_free(const Replica *replica, ReplicaEntity *entity) {
    for (size_t state = 0; state < replica->declarations.states.count; state++) {
        set_state(replica, entity, state, NULL);
    }
    design_release(entity->design);
    free(entity->states);
    free(entity->track);
    free(entity);
}

static void set_form(const Pending *change) {
    ReplicaEntity *entity = change->entity;
    design_release(entity->design);
    entity->design = change->design;
    entity->anchor = change->anchor;
    if (change->lost) {
        Variation variation;
        design_variation(change->design, &variation);
        memcpy(variation.lost, change->lost, change->design->part_count * sizeof *change->lost);
        entity->design = design_vary(change->design, &variation);
        design_release(change->design);
        free(change->lost);
    }
}

static void apply(Replica *replica, const Pending *change) {
    switch (change->type) {
    case CHANGE_SPAWN:
        entities_insert(&replica->shown, change->entity);
        break;
    case CHANGE_DESPAWN:
        entities_remove(&replica->shown, change->entity);
        entity_free(replica, change->entity);
        break;
    case CHANGE_STATE:
    case CHANGE_DROP_STATE:
        set_state(replica, change->entity, change->state, change->values);
        break;
    case CHANGE_FORM:
        set_form(change);
        break;
    case CHANGE_ROLES:
        memcpy(replica->roles, change->roles, sizeof replica->roles);
        break;
    }
}

static void apply_changes(Replica *replica) {
    size_t kept = 0;
    for (size_t i = 0; i < replica->pending.count; i++) {
        const Pending *change = &replica->pending.items[i];
        if (kept || change->time > replica->time) {
            replica->pending.items[kept++] = *change;
        } else {
            apply(replica, change);
        }
    }
    replica->pending.count = kept;
}

static void apply_samples(Replica *replica) {
    size_t kept = 0;
    for (size_t i = 0; i < replica->samples.count; i++) {
        PendingSample *sample = &replica->samples.items[i];
        if (sample->time > replica->time) {
            replica->samples.items[kept++] = *sample;
            continue;
        }
        ReplicaEntity *entity = entities_find(&replica->shown, sample->serial);
        Value *values = entity ? entity->states[sample->state] : NULL;
        value_clear(values ? &values[sample->field] : &sample->value);
        if (values) {
            values[sample->field] = sample->value;
        }
    }
    replica->samples.count = kept;
}

static int compare_effects(const void *left, const void *right) {
    const ReplicaEffect *a = left;
    const ReplicaEffect *b = right;
    return a->time != b->time ? COMPARE(a->time, b->time) : COMPARE(a->ends, b->ends);
}

static void begin_effects(Replica *replica) {
    size_t kept = 0;
    replica->begun.count = 0;
    for (size_t i = 0; i < replica->coming.count; i++) {
        ReplicaEffect effect = replica->coming.items[i];
        if (effect.time > replica->time) {
            replica->coming.items[kept++] = effect;
        } else {
            effect.time -= replica->lead;
            ARRAY_PUSH(replica->begun, effect);
        }
    }
    replica->coming.count = kept;
    /* So that no effect is ended before it has begun. */
    ARRAY_SORT(replica->begun, compare_effects);
}

Motion entity_motion_now(const ReplicaEntity *entity) {
    if (!entity->design) {
        return entity->motion;
    }
    Motion anchor = track_at(entity->track, entity->replica->time);
    return motion_at(&anchor, vec3_sub(entity->design->mass.center, entity->anchor));
}

void replica_advance(Replica *replica, double time) {
    replica->time = time;
    apply_changes(replica);
    apply_samples(replica);
    begin_effects(replica);
    for (size_t i = 0; !replica->is_lazy && i < replica->shown.count; i++) {
        replica->shown.items[i]->motion = entity_motion_now(replica->shown.items[i]);
    }
}

void replica_destroy(Replica *replica) {
    replica->time = INFINITY;
    apply_changes(replica);
    apply_samples(replica);
    for (size_t i = 0; i < replica->shown.count; i++) {
        entity_free(replica, replica->shown.items[i]);
    }
    for (size_t slot = 0; slot < DESIGN_SLOTS; slot++) {
        design_release(replica->designs[slot]);
    }
    arrivals_free(&replica->arrivals);
    snapshot_decoder_free(&replica->decoder);
    declarations_free(&replica->declarations);
    free(replica->shown.items);
    free(replica->received.items);
    free(replica->by_id.items);
    free(replica->pending.items);
    free(replica->samples.items);
    free(replica->coming.items);
    free(replica->begun.items);
    free(replica);
}
