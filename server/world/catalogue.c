#include <inttypes.h>
#include <stdio.h>
#include <string.h>

#include "common/text.h"
#include "server/world/saving.h"

const Action *const *world_actions(const World *world, size_t *count) {
    *count = world->actions.count;
    return world->actions.items;
}

const Behaviour *const *world_behaviours(const World *world, size_t *count) {
    *count = world->behaviours.count;
    return world->behaviours.items;
}

const Action *world_action(const World *world, const char *name) {
    return name_index_find(&world->actions_by_name, name);
}

uint32_t world_held_bit(const World *world, const Action *action) {
    for (size_t i = 0; i < world->held_actions.count; i++) {
        if (world->held_actions.items[i] == action) {
            return 1U << i;
        }
    }
    return 0;
}

const Behaviour *catalogue_behaviour(const World *world, const char *name) {
    return name_index_find(&world->behaviours_by_name, name);
}

static bool find_action(World *world, const char *name, const Action **out, Error *error) {
    *out = world_action(world, name);
    Suggestion suggestion = {.wrong = name};
    for (size_t i = 0; !*out && i < world->actions.count; i++) {
        suggestion_offer(&suggestion, world->actions.items[i]->name);
    }
    return *out || error_set(error, "unknown action '%s'%s", name, undeclared_hint(&suggestion));
}

static bool find_behaviour(World *world, const char *name, const Behaviour **out, Error *error) {
    *out = catalogue_behaviour(world, name);
    Suggestion suggestion = {.wrong = name};
    for (size_t i = 0; !*out && i < world->behaviours.count; i++) {
        suggestion_offer(&suggestion, world->behaviours.items[i]->name);
    }
    return *out || error_set(error, "unknown behaviour '%s'%s", name, undeclared_hint(&suggestion));
}

/* No file's name holds a slash, so an upload's key is never an id. */
#define UPLOAD_PREFIX "upload/"

static void upload_key(const Design *design, char key[NAME_SIZE]) {
    snprintf(key, NAME_SIZE, UPLOAD_PREFIX "%016" PRIx64, design->hash);
}

static bool find_design(World *world, const char *name, const Design **out, Error *error) {
    size_t prefix = strlen(UPLOAD_PREFIX);
    bool is_upload = strncmp(name, UPLOAD_PREFIX, prefix) == 0;
    uint64_t hash = is_upload ? strtoull(name + prefix, NULL, 16) : 0;
    for (size_t i = 0; is_upload && i < world->uploads.count; i++) {
        if (world->uploads.items[i]->hash == hash) {
            *out = world->uploads.items[i];
            return true;
        }
    }
    *out = restoring_stand_in(world, name);
    *out = *out ? *out : content_design(world->content, name, error);
    return *out != NULL;
}

bool catalogue_find(World *world, FieldType type, const char *name, void *out, Error *error) {
    switch (type) {
    case FIELD_DESIGN:
        return find_design(world, name, out, error);
    case FIELD_ACTION:
        return find_action(world, name, out, error);
    default:
        return find_behaviour(world, name, out, error);
    }
}

bool catalogue_is_stock(World *world, const Design *design) {
    return content_design(world->content, design->id, NULL) == design->whole;
}

void catalogue_design_key(World *world, const Design *design, char key[NAME_SIZE]) {
    if (!design || content_design(world->content, design->id, NULL) == design) {
        snprintf(key, NAME_SIZE, "%s", design ? design->id : "");
    } else {
        upload_key(design, key);
    }
}

const Design *catalogue_adopt(World *world, const Design *design) {
    const Design *stock = content_design(world->content, design->id, NULL);
    if (stock && stock->hash == design->hash) {
        return stock;
    }
    for (size_t i = 0; i < world->uploads.count; i++) {
        if (world->uploads.items[i]->hash == design->hash) {
            return world->uploads.items[i];
        }
    }
    const Design *whole = design->whole == design ? design : catalogue_adopt(world, design->whole);
    if (whole == design->whole) {
        ARRAY_PUSH(world->uploads, design_retain(design));
        return design;
    }
    /* A variant must be of the world's own whole design, which is what saves name. */
    Variation variation;
    design_variation(design, &variation);
    ARRAY_PUSH(world->uploads, design_vary(whole, &variation));
    return world->uploads.items[world->uploads.count - 1];
}

static bool can_name_a_design(const Record *record) {
    for (size_t i = 0; i < record->field_count; i++) {
        const Field *field = &record->fields[i];
        if (field->type == FIELD_DESIGN ||
            (field->type == FIELD_LIST && can_name_a_design(&field->item))) {
            return true;
        }
    }
    return false;
}

static int compare_addresses(const void *a, const void *b) {
    return COMPARE((uintptr_t) * (const Design *const *)a, (uintptr_t) * (const Design *const *)b);
}

/* Many entities in a row often share a design. */
static void note_use(const void *value, void *context) {
    World *world = context;
    const Design *design = *(const Design *const *)value;
    size_t count = world->designs_in_use.count;
    if (design && (!count || world->designs_in_use.items[count - 1] != design)) {
        if (design->whole != design) {
            ARRAY_PUSH(world->designs_in_use, design->whole);
        }
        ARRAY_PUSH(world->designs_in_use, design);
    }
}

static void list_designs_in_use(World *world) {
    world->designs_in_use.count = 0;
    for (size_t s = 0; s < world->stores.count; s++) {
        const Store *store = world->stores.items[s];
        size_t count = can_name_a_design(&store->state.record) ? store->count : 0;
        for (size_t i = 0; i < count; i++) {
            record_visit(&store->state.record, store_item(store, i), FIELD_DESIGN, note_use, world);
        }
    }
    ARRAY_SORT(world->designs_in_use, compare_addresses);
}

static bool is_in_use(const World *world, const Design *design) {
    return world->designs_in_use.count &&
           bsearch(&design, world->designs_in_use.items, world->designs_in_use.count,
                   sizeof(Design *), compare_addresses);
}

void catalogue_sweep(World *world) {
    if (!world->uploads.count) {
        return;
    }
    list_designs_in_use(world);
    size_t kept = 0;
    for (size_t i = 0; i < world->uploads.count; i++) {
        const Design *design = world->uploads.items[i];
        if (is_in_use(world, design)) {
            world->uploads.items[kept++] = design;
        } else {
            design_release(design);
        }
    }
    world->uploads.count = kept;
}
