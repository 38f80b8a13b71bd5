/* How designs reach a client. One that it lacks goes in bulk, and gets a slot only once the client
 * has built it. So neither end holds anything up for a design, and none is drawn before its time.
 */
#include "server/net/view.h"

/* A client keeps this many designs that nothing in its view has, in case they come back. */
enum { SPARE_SLOTS = 32 };

static size_t index_of(const uint64_t *hashes, size_t count, uint64_t hash) {
    for (size_t i = 0; i < count; i++) {
        if (hashes[i] == hash) {
            return i;
        }
    }
    return SIZE_MAX;
}

static bool came_with(const View *view, const Design *design) {
    return index_of(view->designs.own.items, view->designs.own.count, design->hash) != SIZE_MAX;
}

size_t view_design_slot(View *view, const Design *design) {
    ClientDesigns *designs = &view->designs;
    for (size_t slot = 0; slot < designs->slots.count; slot++) {
        if (designs->slots.items[slot].hash == design->hash) {
            designs->slots.items[slot].used = ++designs->uses;
            return slot;
        }
    }
    return SIZE_MAX;
}

bool view_design_is_at_hand(const View *view, const Design *design) {
    return came_with(view, design) || !view->link || !link_peer(view->link, view->peer).has_bulk;
}

static bool is_in_view(const View *view, uint64_t hash) {
    for (size_t i = 0; i < view->known.count; i++) {
        if (view->known.items[i].design == hash) {
            return true;
        }
    }
    return false;
}

/* A new slot, or the stalest spare one. With every slot in use, any will do: forms keep theirs. */
static size_t choose_slot(const View *view) {
    const DesignSlot *slots = view->designs.slots.items;
    size_t count = view->designs.slots.count;
    size_t spare = 0;
    size_t stalest = view->designs.uses % DESIGN_SLOTS;
    for (size_t slot = 0; count >= SPARE_SLOTS && slot < count; slot++) {
        if (!is_in_view(view, slots[slot].hash)) {
            stalest = !spare || slots[slot].used < slots[stalest].used ? slot : stalest;
            spare++;
        }
    }
    return spare < SPARE_SLOTS && count < DESIGN_SLOTS ? count : stalest;
}

/* `text` has no data if the client has the design. */
static size_t fill_slot(View *view, uint64_t hash, Bytes text, Writer *message) {
    ClientDesigns *designs = &view->designs;
    size_t slot = choose_slot(view);
    if (slot == designs->slots.count) {
        ARRAY_PUSH(designs->slots, (DesignSlot){0});
    }
    designs->slots.items[slot] = (DesignSlot){hash, ++designs->uses};
    message_begin(message, MESSAGE_DESIGN, 3);
    write_count(message, slot);
    write_integer(message, (int64_t)hash);
    if (text.data) {
        write_bytes(message, text.data, text.size);
    } else {
        write_nil(message);
    }
    view_send(view, CHANNEL_RELIABLE, message);
    return slot;
}

size_t view_add_design(View *view, const Design *design, Workbench *bench) {
    Bytes text = {(const uint8_t *)design->text, design->text_size};
    return fill_slot(view, design->hash, came_with(view, design) ? (Bytes){0} : text,
                     &bench->message);
}

static size_t place_under_way(const View *view, uint64_t hash) {
    return index_of(view->designs.under_way.items, view->designs.under_way.count, hash);
}

void view_take_design_built(View *view, uint64_t hash, Workbench *bench) {
    ClientDesigns *designs = &view->designs;
    size_t place = place_under_way(view, hash);
    if (place != SIZE_MAX) {
        designs->under_way.items[place] = designs->under_way.items[--designs->under_way.count];
        fill_slot(view, hash, (Bytes){0}, &bench->message);
        designs->has_new = true;
    }
}

/* That of the nearest form which waits for one that is not on its way; NULL if there is none. */
static const Design *most_wanted(const View *view, const Mirror *mirror) {
    const Design *wanted = NULL;
    double least = INFINITY;
    for (size_t i = 0; i < view->known.count; i++) {
        const Known *known = &view->known.items[i];
        const Form *form = known->awaits_design ? mirror->tracked.items[known->id].form : NULL;
        if (form && place_under_way(view, known->design) == SIZE_MAX &&
            vec3_distance(form->position, view->eye) < least) {
            least = vec3_distance(form->position, view->eye);
            wanted = form->design->whole;
        }
    }
    return wanted;
}

static const Parcel *parcel_of(const Design *design, Workbench *bench) {
    DesignParcel *kept = &bench->parcels[design->hash % PARCELS_KEPT];
    if (!kept->parcel.size || kept->hash != design->hash) {
        message_begin(&bench->message, MESSAGE_DESIGN_TEXT, 2);
        write_integer(&bench->message, (int64_t)design->hash);
        write_bytes(&bench->message, design->text, design->text_size);
        parcel_pack(&kept->parcel, &bench->message);
        kept->hash = design->hash;
    }
    return &kept->parcel;
}

void view_send_designs(View *view, const Mirror *mirror, Workbench *bench) {
    ClientDesigns *designs = &view->designs;
    /* Until the client confirms a change, bulk could overtake its welcome. */
    bool has_room = view->changes_seen && !bulk_is_sending(&designs->sender) &&
                    designs->under_way.count < MAX_DESIGNS_UNDER_WAY;
    const Design *design = has_room && designs->may_be_wanted ? most_wanted(view, mirror) : NULL;
    designs->may_be_wanted &= !has_room || design;
    if (design) {
        designs->under_way.items[designs->under_way.count++] = design->hash;
        bulk_start(&designs->sender, parcel_of(design, bench));
    }
    if (bulk_is_sending(&designs->sender)) {
        bulk_send(&designs->sender, view->link, view->peer);
    }
}
