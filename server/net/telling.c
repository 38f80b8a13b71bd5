#include "server/net/telling.h"

/* A longer list of changes goes as several messages. */
enum { CHANGES_BYTES = 16 * 1024 };

void telling_send(const Telling *telling) {
    Workbench *bench = telling->bench;
    message_begin(&bench->message, MESSAGE_CHANGES, 2);
    write_integer(&bench->message, telling->mirror->tick);
    write_batch(&bench->message, &bench->batch);
    view_send(telling->view, CHANNEL_RELIABLE, &bench->message);
    telling->view->changes_sent++;
}

void telling_flush(const Telling *telling) {
    if (telling->bench->batch.count) {
        telling_send(telling);
    }
}

static void make_room(const Telling *telling) {
    if (telling->bench->batch.elements.count > CHANGES_BYTES) {
        telling_flush(telling);
    }
}

static Writer *begin_change(const Telling *telling, ChangeType type, int64_t serial, size_t more) {
    make_room(telling);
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
        telling_flush(telling);
        slot = view_add_design(telling->view, design, telling->bench);
    }
    return slot;
}

/* A form whose design has not arrived is told as none, and again when it has. One whose files were
 * saved keeps its old look meanwhile, so that it does not blink. */
static void tell_form(const Telling *telling, const Tracked *tracked, Known *known) {
    const Form *form = tracked->form;
    uint32_t name = form ? (uint32_t)tracked->design_name | 1 : 0;
    view_set_moving(telling->view, known->id, tracked->body == BODY_MOVING);
    known->design = form ? form->design->whole->hash : 0;
    size_t slot = form ? design_slot(telling, form->design->whole) : SIZE_MAX;
    known->awaits_design = form && slot == SIZE_MAX;
    telling->view->designs.may_be_wanted |= known->awaits_design;
    if (slot != SIZE_MAX) {
        const Writer *pose = mirror_pose(telling->mirror, known->id);
        Writer *writer =
            begin_change(telling, CHANGE_FORM, known->serial, 1 + tracked->pose_elements);
        write_count(writer, slot);
        write_raw(writer, pose->items, pose->count);
        known->drawn = name;
    } else if (known->drawn && known->drawn != name) {
        write_nil(begin_change(telling, CHANGE_FORM, known->serial, 1));
        known->drawn = 0;
    }
}

static bool is_shown(const Telling *telling, const Piece *piece, Audience audience) {
    const SeenState *seen = &telling->mirror->seen_states.items[piece->seen_state];
    return piece->is_present && (audience == SEEN_BY_OWNER || seen->is_public);
}

static void tell_piece(const Telling *telling, const Known *known, Piece *piece) {
    Batch *batch = &telling->bench->batch;
    bool shown = is_shown(telling, piece, known->audience);
    make_room(telling);
    size_t size = batch->elements.count;
    Writer *writer =
        begin_change(telling, shown ? CHANGE_STATE : CHANGE_DROP_STATE, known->serial, 1 + shown);
    write_count(writer, telling->mirror->seen_states.items[piece->seen_state].store);
    if (shown && !mirror_write_piece(telling->mirror, known->id, piece, known->audience, writer)) {
        batch->count--;
        batch->elements.count = size;
    }
}

static Audience audience_of(const View *view, const Tracked *tracked) {
    bool is_own =
        entity_equal(tracked->entity, view->player) || entity_equal(tracked->entity, view->avatar);
    return is_own ? SEEN_BY_OWNER : SEEN_BY_ALL;
}

void tell_arrival(const Telling *telling, size_t id) {
    const Tracked *tracked = &telling->mirror->tracked.items[id];
    Known *known = view_add_known(telling->view, id, tracked->serial);
    known->audience = (uint8_t)audience_of(telling->view, tracked);
    known->told = telling->mirror->revision;
    write_count(begin_change(telling, CHANGE_SPAWN, known->serial, 1), id);
    tell_form(telling, tracked, known);
    for (size_t p = 0; p < tracked->pieces.count; p++) {
        if (is_shown(telling, &tracked->pieces.items[p], known->audience)) {
            tell_piece(telling, known, &tracked->pieces.items[p]);
        }
    }
}

void tell_going(const Telling *telling, Known *known) {
    begin_change(telling, CHANGE_DESPAWN, known->serial, 0);
    view_remove_known(telling->view, known);
}

void tell_changes(const Telling *telling, Known *known) {
    const Tracked *tracked = &telling->mirror->tracked.items[known->id];
    if (known->awaits_design || tracked->form_changed > known->told) {
        tell_form(telling, tracked, known);
    }
    Audience audience = audience_of(telling->view, tracked);
    bool has_changed_hands = audience != known->audience;
    bool has_changed = has_changed_hands || changed_for(tracked->changed, audience) > known->told;
    known->audience = (uint8_t)audience;
    for (size_t p = 0; has_changed && p < tracked->pieces.count; p++) {
        Piece *piece = &tracked->pieces.items[p];
        if (has_changed_hands || changed_for(piece->changed, audience) > known->told) {
            tell_piece(telling, known, piece);
        }
    }
    known->told = telling->mirror->revision;
}

void tell_redefined(const Telling *telling, const Known *known) {
    const Tracked *tracked = &telling->mirror->tracked.items[known->id];
    for (size_t p = 0; known->serial == tracked->serial && p < tracked->pieces.count; p++) {
        Piece *piece = &tracked->pieces.items[p];
        if (piece->is_present &&
            telling->mirror->seen_states.items[piece->seen_state].is_redefined) {
            tell_piece(telling, known, piece);
        }
    }
}

void tell_roles(const Telling *telling, const int64_t roles[ROLE_COUNT]) {
    memcpy(telling->view->roles, roles, sizeof telling->view->roles);
    Writer *writer = begin_change(telling, CHANGE_ROLES, roles[0], ROLE_COUNT - 1);
    for (size_t i = 1; i < ROLE_COUNT; i++) {
        write_integer(writer, roles[i]);
    }
}
