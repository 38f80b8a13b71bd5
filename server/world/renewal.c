/* The part of a renewal that needs no world, and so can be done beside the tick. */
#include "common/content/design_renew.h"
#include "server/world/renewal_private.h"

struct DesignList {
    Content *content;
    ARRAY(const Design *) wholes;
};

Renewal *renewal_create(Content *content) {
    Renewal *renewal = memory_new(1, sizeof *renewal);
    renewal->content = content_retain(content);
    return renewal;
}

static void forget_rebuilt(Renewal *renewal) {
    while (renewal->rebuilt.count) {
        design_release(renewal->rebuilt.items[--renewal->rebuilt.count].renewed);
    }
}

void renewal_destroy(Renewal *renewal) {
    if (!renewal) {
        return;
    }
    forget_rebuilt(renewal);
    free(renewal->rebuilt.items);
    content_release(renewal->content);
    free(renewal);
}

Content *renewal_content(const Renewal *renewal) {
    return renewal->content;
}

static bool can_be_built(const Design *whole, const Content *content) {
    const Design *built = design_renew(whole, content, &(Error){{0}});
    design_release(built);
    return built != NULL;
}

static bool was_stock(const Design *whole, const Content *old) {
    const Design *stock = content_design(old, whole->id, NULL);
    return stock && stock->hash == whole->hash;
}

static const Design *rebuild(const Content *new, const Content *old, const Design *whole,
                             Error *error) {
    const Design *stock = content_design(new, whole->id, NULL);
    if (stock && was_stock(whole, old) && designs_list_alike(stock, whole) &&
        stock->is_ship == whole->is_ship) {
        return design_retain(stock);
    }
    if (content_builds_alike(old, new)) {
        return design_retain(whole);
    }
    const Design *renewed = design_renew(whole, new, error);
    /* A save may hold a ship of some mod that is long gone, which this change has not harmed. */
    return renewed || can_be_built(whole, old) ? renewed : design_retain(whole);
}

static const Rebuilt *find_rebuilt(Renewal *renewal, const Content *old, const Design *whole) {
    if (renewal->old_hash != content_hash(old)) {
        renewal->old_hash = content_hash(old);
        forget_rebuilt(renewal);
    }
    for (size_t i = 0; i < renewal->rebuilt.count; i++) {
        if (renewal->rebuilt.items[i].hash == whole->hash) {
            return &renewal->rebuilt.items[i];
        }
    }
    Rebuilt rebuilt = {.hash = whole->hash};
    rebuilt.renewed = rebuild(renewal->content, old, whole, &rebuilt.error);
    ARRAY_PUSH(renewal->rebuilt, rebuilt);
    return &renewal->rebuilt.items[renewal->rebuilt.count - 1];
}

const Design *renewal_rebuild(Renewal *renewal, const Content *old, const Design *whole,
                              Error *error) {
    const Rebuilt *rebuilt = find_rebuilt(renewal, old, whole);
    if (!rebuilt->renewed) {
        error_set(error, "it would break '%s', which is in use: %s", whole->name,
                  rebuilt->error.message);
    }
    return rebuilt->renewed;
}

/* The packs' own designs come with the content. */
DesignList *renewal_list_designs(World *world) {
    DesignList *list = memory_new(1, sizeof *list);
    list->content = content_retain(world->content);
    for (size_t i = 0; i < world->uploads.count; i++) {
        const Design *design = world->uploads.items[i];
        if (design->whole == design) {
            ARRAY_PUSH(list->wholes, design_retain(design));
        }
    }
    return list;
}

void renewal_prepare(Renewal *renewal, DesignList *list) {
    for (size_t i = 0; i < list->wholes.count; i++) {
        if (renewal) {
            find_rebuilt(renewal, list->content, list->wholes.items[i]);
        }
        design_release(list->wholes.items[i]);
    }
    content_release(list->content);
    free(list->wholes.items);
    free(list);
}
