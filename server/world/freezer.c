#include "server/world/freezer.h"

#include <stdalign.h>

enum { TRAY_SIZE = 1 << 18 };

/* Trays never move, so pointers to copies last. */
static uint8_t *find_room(Freezer *freezer, size_t size) {
    for (;; freezer->tray++, freezer->used = 0) {
        if (freezer->tray == freezer->trays.count) {
            size_t room = TRAY_SIZE + size;
            ARRAY_PUSH(freezer->trays, (FreezerTray){memory_resize(NULL, room, 1), room});
        }
        const FreezerTray *tray = &freezer->trays.items[freezer->tray];
        if (freezer->used + size <= tray->size) {
            return tray->bytes + freezer->used;
        }
    }
}

/* The next copy may begin in the unused end of this one's last list. */
static const void *copy_of(Freezer *freezer, const Store *store, size_t index) {
    uint8_t *copy = find_room(freezer, store->item_size);
    size_t length = store_copy_item(store, index, copy);
    freezer->used += (length + alignof(max_align_t) - 1) & ~(alignof(max_align_t) - 1);
    return copy;
}

void freezer_keep(Freezer *freezer, Store *store, Entity entity, bool is_new) {
    ItemPlace *place = &store->places.items[entity.slot];
    size_t index = (size_t)place->number - 1;
    place->number |= PLACE_CHANGED;
    store->stamps[index].earlier = is_new ? NULL : copy_of(freezer, store, index);
    ARRAY_PUSH(freezer->changed, (ChangedPlace){store, entity.slot});
}

void freezer_thaw(Freezer *freezer) {
    for (size_t i = 0; i < freezer->changed.count; i++) {
        ChangedPlace changed = freezer->changed.items[i];
        changed.store->places.items[changed.slot].number &= ~PLACE_CHANGED;
    }
    freezer->changed.count = 0;
    freezer->tray = 0;
    freezer->used = 0;
}

void freezer_free(Freezer *freezer) {
    for (size_t i = 0; i < freezer->trays.count; i++) {
        free(freezer->trays.items[i].bytes);
    }
    free(freezer->trays.items);
    free(freezer->changed.items);
}
