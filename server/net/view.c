#include "server/net/view.h"

#include <string.h>

#include "common/content/catalog.h"
#include "server/net/wire_states.h"

/* A longer list of changes goes as several messages. */
enum { CHANGES_BYTES = 16 * 1024 };

typedef struct {
    View *view;
    const Mirror *mirror;
    Workbench *bench;
} Telling;

void view_free(View *view) {
    pacing_free(&view->pacing);
    free(view->designs.own.items);
    free(view->designs.slots.items);
    bulk_sender_free(&view->designs.sender);
    free(view->known.items);
    free(view->effects.items);
}

void workbench_free(Workbench *bench) {
    free(bench->message.items);
    free(bench->motion.items);
    free(bench->batch.elements.items);
    free(bench->effects.elements.items);
    free(bench->candidates.items);
    free(bench->entries.items);
    for (size_t i = 0; i < PARCELS_KEPT; i++) {
        free(bench->parcels[i].parcel.deflated.items);
    }
}

static void send_batch(const Telling *telling) {
    Workbench *bench = telling->bench;
    message_begin(&bench->message, MESSAGE_CHANGES, 2);
    write_integer(&bench->message, telling->mirror->tick);
    write_batch(&bench->message, &bench->batch);
    link_send(telling->view->link, telling->view->peer, CHANNEL_RELIABLE, &bench->message);
    telling->view->changes_sent++;
}

static void flush(const Telling *telling) {
    if (telling->bench->batch.count) {
        send_batch(telling);
    }
}

static Writer *begin_change(const Telling *telling, ChangeType type, int64_t serial, size_t more) {
    if (telling->bench->batch.elements.count > CHANGES_BYTES) {
        flush(telling);
    }
    Writer *writer = batch_next(&telling->bench->batch);
    write_array(writer, 2 + more);
    write_integer(writer, type);
    write_integer(writer, serial);
    return writer;
}

/* SIZE_MAX if the client must wait for it. */
static size_t design_slot(const Telling *telling, const Design *design) {
    size_t slot = view_design_slot(telling->view, design);
    if (slot == SIZE_MAX && view_design_is_at_hand(telling->view, design)) {
        flush(telling);
        slot = view_add_design(telling->view, design, telling->bench);
    }
    return slot;
}

static uint64_t name_of(const Form *form) {
    return form ? hash_bytes(form->design->id, strlen(form->design->id)) | 1 : 0;
}

/* A form whose design has not arrived is told as none, and again when it has. One whose files were
 * saved keeps its old look meanwhile, so that it does not blink. */
static void tell_form(const Telling *telling, const Tracked *tracked, Known *known) {
    const Form *form = tracked->form;
    known->design = form ? form->design->whole->hash : 0;
    size_t slot = form ? design_slot(telling, form->design->whole) : SIZE_MAX;
    known->awaits_design = form && slot == SIZE_MAX;
    if (slot == SIZE_MAX) {
        if (known->drawn && known->drawn != name_of(form)) {
            known->drawn = 0;
            write_nil(begin_change(telling, CHANGE_FORM, tracked->serial, 1));
        }
        return;
    }
    known->drawn = name_of(form);
    Motion motion = form_motion_at(form, tracked->anchor);
    if (form_is_still(form)) {
        motion.velocity = VEC3_ZERO;
        motion.spin = VEC3_ZERO;
    }
    bool is_plain = design_is_intact(form->design) &&
                    vec3_is_zero(vec3_sub(tracked->anchor, form->design->whole->mass.center));
    Writer *writer = begin_change(telling, CHANGE_FORM, tracked->serial, is_plain ? 2 : 4);
    write_count(writer, slot);
    motion_write(writer, &motion);
    if (!is_plain) {
        write_vec3(writer, tracked->anchor);
        lost_parts_write(writer, form->design);
    }
}

static void tell_state(const Telling *telling, const Tracked *tracked, size_t state,
                       Audience audience, bool present) {
    ChangeType type = present ? CHANGE_STATE : CHANGE_DROP_STATE;
    Writer *writer = begin_change(telling, type, tracked->serial, present ? 2 : 1);
    write_count(writer, state);
    if (present) {
        size_t count = 0;
        World *world = telling->mirror->world;
        const Store *store = world_stores(world, &count)[state];
        const void *item = store_item(store, store_find(store, tracked->entity));
        wire_values(world, &store->state.record, item, audience, writer);
    }
}

/* `before` is how the client has seen it so far; SEEN_BY_SERVER if it has not. */
static void tell_states(const Telling *telling, const Tracked *tracked, Audience before,
                        Audience audience) {
    const Mirror *mirror = telling->mirror;
    int64_t told = telling->view->told;
    bool is_new = before == SEEN_BY_SERVER;
    for (size_t s = 0; s < mirror->seen_states.count; s++) {
        const Watch *watch = mirror_watch(tracked, s, audience);
        bool changed = is_new ? watch->digest != 0 : watch->changed > told;
        if (!is_new && before != audience) {
            changed = mirror_watch(tracked, s, SEEN_BY_OWNER)->changed > 0;
        }
        if (changed) {
            tell_state(telling, tracked, mirror->seen_states.items[s].store, audience,
                       watch->digest);
        }
    }
}

static void tell_entity(const Telling *telling, size_t id) {
    View *view = telling->view;
    const Tracked *tracked = &telling->mirror->tracked.items[id];
    Known *known = &view->known.items[id];
    bool is_own =
        entity_equal(tracked->entity, view->player) || entity_equal(tracked->entity, view->avatar);
    bool is_seen = is_own || view_may_see(view, tracked, known->serial == tracked->serial);
    int64_t serial = is_seen ? tracked->serial : 0;
    if (known->serial && known->serial != serial) {
        begin_change(telling, CHANGE_DESPAWN, known->serial, 0);
        *known = (Known){.vacated = view->changes_sent + 1};
    }
    if (!serial) {
        return;
    }
    if (!known->serial) {
        write_count(begin_change(telling, CHANGE_SPAWN, serial, 1), id);
        known->since = telling->mirror->tick;
        known->baseline = 0;
        known->priority = (double)(id % 3) / 3; /* so that far forms do not all fall due at once */
    }
    Audience audience = is_own ? SEEN_BY_OWNER : SEEN_BY_ALL;
    if (!known->serial || known->awaits_design || tracked->form_watch.changed > view->told) {
        tell_form(telling, tracked, known);
    }
    if (known->audience != audience || tracked->changed > view->told) {
        tell_states(telling, tracked, known->audience, audience);
    }
    known->serial = serial;
    known->audience = audience;
}

/* A player is given its ship only when it can see it. */
static bool awaits_avatar(const View *view, const Mirror *mirror) {
    size_t id = mirror_id(mirror, view->avatar);
    return id != SIZE_MAX && view->known.items[id].awaits_design;
}

static void tell_roles(const Telling *telling) {
    View *view = telling->view;
    World *world = telling->mirror->world;
    int64_t roles[ROLE_COUNT] = {wire_serial(world, engine_services.game(world)),
                                 wire_serial(world, view->player), wire_serial(world, view->avatar),
                                 wire_serial(world, view->subject)};
    if (memcmp(roles, view->roles, sizeof roles) != 0) {
        memcpy(view->roles, roles, sizeof roles);
        Writer *writer = begin_change(telling, CHANGE_ROLES, roles[0], ROLE_COUNT - 1);
        for (size_t i = 1; i < ROLE_COUNT; i++) {
            write_integer(writer, roles[i]);
        }
    }
}

void view_send_changes(View *view, const Mirror *mirror, Workbench *bench) {
    Telling telling = {view, mirror, bench};
    while (view->known.count < mirror->tracked.count) {
        ARRAY_PUSH(view->known, (Known){0});
    }
    for (size_t id = 0; id < mirror->tracked.count; id++) {
        tell_entity(&telling, id);
    }
    if (!awaits_avatar(view, mirror)) {
        tell_roles(&telling);
    }
    flush(&telling);
    view->told = mirror->tick;
}

static void retell_states(const Telling *telling, const Tracked *tracked, Audience audience) {
    const SeenStates *seen = &telling->mirror->seen_states;
    for (size_t s = 0; s < seen->count; s++) {
        if (seen->items[s].is_redefined && mirror_watch(tracked, s, SEEN_BY_OWNER)->digest) {
            tell_state(telling, tracked, seen->items[s].store, audience,
                       mirror_watch(tracked, s, audience)->digest);
        }
    }
}

void view_retell_states(View *view, const Mirror *mirror, Workbench *bench) {
    Telling telling = {view, mirror, bench};
    for (size_t id = 0; id < view->known.count; id++) {
        const Known *known = &view->known.items[id];
        if (known->serial && known->serial == mirror->tracked.items[id].serial) {
            retell_states(&telling, &mirror->tracked.items[id], known->audience);
        }
    }
    view->redeclared = view->changes_sent + 1;
    if (view->changes_sent) {
        send_batch(&telling);
    }
}

void view_forget_all(View *view, const Mirror *mirror, Workbench *bench) {
    Telling telling = {view, mirror, bench};
    for (size_t id = 0; id < view->known.count; id++) {
        Known *known = &view->known.items[id];
        if (known->serial) {
            begin_change(&telling, CHANGE_DESPAWN, known->serial, 0);
            *known = (Known){.vacated = view->changes_sent + 1};
        }
    }
    flush(&telling);
    view->player = NOBODY;
    view->fine_serial = 0;
    view->effects.count = 0;
    view->pacing.waiting_since = 0;
}
