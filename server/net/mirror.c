#include "server/net/mirror.h"

#include <sodium.h>
#include <string.h>

#include "common/text.h"
#include "protocol/messages.h"
#include "server/net/wire_states.h"

/* A freed id rests until clients have most likely heard that its entity went. */
enum { TICKS_BEFORE_REUSE = 2 * TICKS_PER_SECOND };

void mirror_free(Mirror *mirror) {
    for (size_t id = 0; id < mirror->tracked.count; id++) {
        free(mirror->tracked.items[id].state_watches);
        free(mirror->tracked.items[id].movement);
    }
    free(mirror->tracked.items);
    free(mirror->seen_states.items);
    free(mirror->ids.items);
    free(mirror->effect_names.items);
    free(mirror->scratch.items);
}

size_t mirror_id(const Mirror *mirror, Entity entity) {
    size_t id =
        entity.slot < mirror->ids.count ? (size_t)mirror->ids.items[entity.slot] - 1 : SIZE_MAX;
    return id != SIZE_MAX && entity_equal(mirror->tracked.items[id].entity, entity) ? id : SIZE_MAX;
}

static void forget(Mirror *mirror, Tracked *tracked) {
    mirror->ids.items[tracked->entity.slot] = 0;
    free(tracked->state_watches);
    free(tracked->movement);
    *tracked = (Tracked){.changed = mirror->tick};
}

/* The leap leaves every baseline behind, and frees the ids that the jump before gave up. */
void mirror_jump(Mirror *mirror) {
    mirror->tick += TICKS_BEFORE_REUSE;
    mirror->lead = mirror->tick - engine_services.tick(mirror->world);
    for (size_t id = 0; id < mirror->tracked.count; id++) {
        if (mirror->tracked.items[id].serial) {
            forget(mirror, &mirror->tracked.items[id]);
        }
    }
}

static void forget_the_gone(Mirror *mirror) {
    for (size_t id = 0; id < mirror->tracked.count; id++) {
        Tracked *tracked = &mirror->tracked.items[id];
        if (tracked->serial && !engine_services.exists(mirror->world, tracked->entity)) {
            forget(mirror, tracked);
        }
    }
}

static bool is_free(const Mirror *mirror, size_t id) {
    const Tracked *tracked = &mirror->tracked.items[id];
    return !tracked->serial && mirror->tick - tracked->changed >= TICKS_BEFORE_REUSE;
}

/* `id` is where the search for a free one has got to. */
static void track(Mirror *mirror, Entity entity, size_t *id) {
    while (mirror->ids.count <= entity.slot) {
        ARRAY_PUSH(mirror->ids, 0);
    }
    if (mirror->ids.items[entity.slot]) {
        return;
    }
    while (*id < mirror->tracked.count && !is_free(mirror, *id)) {
        ++*id;
    }
    if (*id == MAX_NET_IDS) {
        return;
    }
    if (*id == mirror->tracked.count) {
        ARRAY_PUSH(mirror->tracked, (Tracked){0});
    }
    mirror->ids.items[entity.slot] = (uint32_t)*id + 1;
    mirror->tracked.items[*id] =
        (Tracked){.serial = wire_serial(mirror->world, entity),
                  .entity = entity,
                  .state_watches = memory_new(mirror->seen_states.count * 2, sizeof(Watch))};
}

static void track_the_new(Mirror *mirror, Store *const *stores) {
    size_t id = 0;
    StateArray forms = engine_services.all(mirror->world, engine_services.form_state);
    for (size_t i = 0; i < forms.count; i++) {
        track(mirror, forms.entities[i], &id);
    }
    for (size_t s = 0; s < mirror->seen_states.count; s++) {
        const Store *store = stores[mirror->seen_states.items[s].store];
        for (size_t i = 0; i < store->count; i++) {
            track(mirror, store->entities[i], &id);
        }
    }
}

/* Compares a piece with what the scratch writer holds; an empty one says that it is absent. */
static void note(Mirror *mirror, Tracked *tracked, Watch *watch) {
    static const uint8_t key[crypto_shorthash_KEYBYTES] = {0};
    uint64_t digest = 0;
    if (mirror->scratch.count) {
        crypto_shorthash((uint8_t *)&digest, mirror->scratch.items, mirror->scratch.count, key);
        digest |= 1;
    }
    mirror->scratch.count = 0;
    if (digest != watch->digest) {
        *watch = (Watch){digest, mirror->tick};
        tracked->changed = mirror->tick;
    }
}

static void note_design(Mirror *mirror, Tracked *tracked, const Design *design) {
    if (tracked->anchored != design->whole->hash) {
        tracked->anchored = design->whole->hash;
        tracked->anchor =
            design_is_intact(design) ? design->whole->mass.center : design->mass.center;
    }
    write_integer(&mirror->scratch, (int64_t)design->whole->hash);
    if (!design_is_intact(design)) {
        lost_parts_write(&mirror->scratch, design);
    }
}

static void watch_form(Mirror *mirror, Tracked *tracked) {
    const Form *form =
        engine_services.read(mirror->world, tracked->entity, engine_services.form_state);
    tracked->has_form = form;
    tracked->form = form && form->drawn && form->design ? form : NULL;
    if (tracked->form) {
        note_design(mirror, tracked, form->design);
    }
    if (tracked->form && form_is_still(form)) {
        write_vec3(&mirror->scratch, form->position);
        write_quat(&mirror->scratch, form->orientation);
    } else if (tracked->form) {
        tracked->movement = tracked->movement ? tracked->movement : memory_new(1, sizeof(Movement));
        /* NOLINTNEXTLINE(clang-analyzer-unix.Malloc): it misses that forget_the_gone clears it. */
        movement_sample(tracked->movement, mirror->tick, form, tracked->anchor, tracked->space);
    }
    note(mirror, tracked, &tracked->form_watch);
}

static void note_state(Mirror *mirror, Tracked *tracked, size_t seen_state, const Store *store) {
    size_t index = store_find(store, tracked->entity);
    for (Audience audience = SEEN_BY_OWNER; audience <= SEEN_BY_ALL; audience++) {
        if (index != SIZE_MAX && wire_state_is_seen(&store->state, audience)) {
            wire_values(mirror->world, &store->state.record, store_item(store, index), audience,
                        &mirror->scratch);
        }
        note(mirror, tracked, mirror_watch(tracked, seen_state, audience));
    }
}

static void watch_state(Mirror *mirror, Tracked *tracked, size_t seen_state, const Store *store) {
    size_t index = store_find(store, tracked->entity);
    bool present = index != SIZE_MAX;
    bool was_present = mirror_watch(tracked, seen_state, SEEN_BY_OWNER)->digest;
    int64_t world_tick = mirror->tick - mirror->lead;
    bool is_written = present && (mirror->has_lapsed || store->stamps[index].written >= world_tick);
    if (present != was_present || is_written) {
        note_state(mirror, tracked, seen_state, store);
    }
}

static void name_effects(Mirror *mirror) {
    size_t count = 0;
    const Effect *effects = world_effects(mirror->world, &count);
    mirror->effect_names.count = 0;
    for (size_t i = 0; i < count; i++) {
        ARRAY_PUSH(mirror->effect_names, wire_effect_name(mirror->world, effects[i].name));
    }
}

void mirror_update(Mirror *mirror) {
    World *world = mirror->world;
    size_t count = 0;
    Store *const *stores = world_stores(world, &count);
    mirror->tick = engine_services.tick(world) + mirror->lead;
    name_effects(mirror);
    forget_the_gone(mirror);
    track_the_new(mirror, stores);
    for (size_t id = 0; id < mirror->tracked.count; id++) {
        Tracked *tracked = &mirror->tracked.items[id];
        if (!tracked->serial) {
            continue;
        }
        tracked->space = world_open_space(world, tracked->entity);
        watch_form(mirror, tracked);
        for (size_t s = 0; s < mirror->seen_states.count; s++) {
            watch_state(mirror, tracked, s, stores[mirror->seen_states.items[s].store]);
        }
    }
    mirror->has_lapsed = false;
}

/* `places` gets where each stood in the mirror, or SIZE_MAX. */
static SeenStates find_seen_states(const Mirror *mirror, size_t places[MAX_STATES]) {
    SeenStates found = {0};
    size_t count = 0;
    Store *const *stores = world_stores(mirror->world, &count);
    for (size_t i = 0; i < count; i++) {
        const State *state = &stores[i]->state;
        if (!wire_state_is_seen(state, SEEN_BY_OWNER)) {
            continue;
        }
        SeenState seen = {.store = i, .definition = wire_definition(state), .is_redefined = true};
        text_copy_printable(seen.name, sizeof seen.name, state->name);
        places[found.count] = SIZE_MAX;
        for (size_t k = 0; k < mirror->seen_states.count; k++) {
            if (text_equal(mirror->seen_states.items[k].name, seen.name)) {
                places[found.count] = k;
                seen.is_redefined = mirror->seen_states.items[k].definition != seen.definition;
            }
        }
        ARRAY_PUSH(found, seen);
    }
    return found;
}

static void track_again(Mirror *mirror, Tracked *tracked, const size_t places[MAX_STATES]) {
    size_t count = 0;
    Store *const *stores = world_stores(mirror->world, &count);
    Watch *before = tracked->state_watches;
    tracked->state_watches = memory_new(mirror->seen_states.count * 2, sizeof(Watch));
    for (size_t s = 0; s < mirror->seen_states.count; s++) {
        if (places[s] != SIZE_MAX) {
            memcpy(tracked->state_watches + s * 2, before + places[s] * 2, 2 * sizeof(Watch));
        }
        if (mirror->seen_states.items[s].is_redefined) {
            note_state(mirror, tracked, s, stores[mirror->seen_states.items[s].store]);
        }
    }
    free(before);
    if (tracked->form) {
        tracked->form =
            engine_services.read(mirror->world, tracked->entity, engine_services.form_state);
    }
}

bool mirror_redeclare(Mirror *mirror) {
    size_t places[MAX_STATES] = {0};
    SeenStates found = find_seen_states(mirror, places);
    free(mirror->seen_states.items);
    mirror->seen_states = found;
    for (size_t id = 0; id < mirror->tracked.count; id++) {
        if (mirror->tracked.items[id].serial) {
            track_again(mirror, &mirror->tracked.items[id], places);
        }
    }
    bool is_redefined = false;
    for (size_t s = 0; s < found.count; s++) {
        is_redefined |= found.items[s].is_redefined;
    }
    return is_redefined;
}
