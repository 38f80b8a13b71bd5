#include "server/world/image.h"

#include <string.h>

#include "common/text.h"
#include "server/world/renewal.h"
#include "server/world/saving.h"

typedef struct {
    Entity entity;
    bool unsaved;
} Owner;

typedef struct {
    char text[NAME_SIZE];
} StateName;

/* A store's items, in its order. */
typedef struct {
    StateName name; /* it outlasts a swap, as `state` does not */
    const State *state;
    bool unstamped; /* the engine changes them without a stamp */
    ARRAY(Owner) owners;
    uint8_t *items;
    size_t saved_count; /* SIZE_MAX while that is not known */
} Copy;

typedef ARRAY(const Design *) Designs;

struct Image {
    World *world;
    /* It has nothing but the content of the copy, by which designs are named. The real one may
     * take up other content while the copy is being written. */
    World *namer;
    int64_t tick;
    Writer counters;
    Writer modules;
    ARRAY(Copy) copies;
    ARRAY(StateName) gone; /* states that are no longer declared, and may still have rows */
    Designs uploads;       /* retained, since the world may let go of them at any time */
    Designs stock;         /* the packs' designs that the save has ever named */
    /* The places of designs, sorted: those last handed over, and those that are safe. */
    ARRAY(int64_t) written_designs, saved_designs;
    Writer body;
};

static void free_copies(Image *image) {
    for (size_t i = 0; i < image->copies.count; i++) {
        free(image->copies.items[i].owners.items);
        free(image->copies.items[i].items);
    }
    image->copies.count = 0;
}

void image_redeclare(Image *image) {
    World *world = image->world;
    for (size_t i = 0; i < image->copies.count; i++) {
        if (!store_named(world, image->copies.items[i].name.text)) {
            ARRAY_PUSH(image->gone, image->copies.items[i].name);
        }
    }
    free_copies(image);
    image->modules.count = 0;
    modules_save(world, &image->modules);
    for (size_t i = 0; i < world->stores.count; i++) {
        const Store *store = world->stores.items[i];
        Copy copy = {.state = &store->state,
                     .unstamped = store_is_unstamped(world, store),
                     .saved_count = SIZE_MAX};
        text_copy_printable(copy.name.text, sizeof copy.name.text, store->state.name);
        ARRAY_PUSH(image->copies, copy);
    }
}

Image *image_create(World *world) {
    Image *image = memory_new(1, sizeof *image);
    image->world = world;
    image->namer = memory_new(1, sizeof *image->namer);
    image_redeclare(image);
    return image;
}

static void release_uploads(Image *image) {
    while (image->uploads.count) {
        design_release(image->uploads.items[--image->uploads.count]);
    }
}

void image_destroy(Image *image) {
    if (!image) {
        return;
    }
    release_uploads(image);
    free_copies(image);
    free(image->gone.items);
    content_release(image->namer->content);
    free(image->namer);
    free(image->counters.items);
    free(image->modules.items);
    free(image->copies.items);
    free(image->uploads.items);
    free(image->stock.items);
    free(image->written_designs.items);
    free(image->saved_designs.items);
    free(image->body.items);
    free(image);
}

static void *copy_item(const Copy *copy, size_t index) {
    return copy->items + index * copy->state->record.size;
}

/* Long lists are mostly pages that were never touched, which moving the block would touch. So it is
 * filled afresh: an item that then differs from its old copy was written, and is captured anyway.
 */
static void grow_copy(Copy *copy, const Store *store) {
    bool is_sparse = store->long_lists.count && !copy->unstamped;
    if (is_sparse) {
        free(copy->items);
        copy->items = NULL;
    }
    ARRAY_RESERVE(copy->owners, store->count);
    copy->items = memory_resize(copy->items, copy->owners.capacity, store->item_size);
    for (size_t i = 0; is_sparse && i < copy->owners.count; i++) {
        store_copy_item(store, i, copy_item(copy, i));
    }
}

/* Its room follows the count, not the store's capacity, which is mostly unused addresses. */
static void resize_copy(Copy *copy, const Store *store) {
    size_t count = store->count;
    if (count > copy->owners.capacity) {
        grow_copy(copy, store);
    }
    for (size_t i = copy->owners.count; i < count; i++) {
        copy->owners.items[i].entity = NOBODY;
    }
    copy->owners.count = count;
}

static size_t capture_store(Copy *copy, const Store *store, int64_t since) {
    size_t size = store->state.record.size;
    size_t copied = 0;
    resize_copy(copy, store);
    for (size_t i = 0; i < store->count; i++) {
        Owner *owner = &copy->owners.items[i];
        if (store->stamps[i].written > since || !entity_equal(owner->entity, store->entities[i]) ||
            (copy->unstamped && memcmp(copy_item(copy, i), store_item(store, i), size) != 0)) {
            store_copy_item(store, i, copy_item(copy, i));
            *owner = (Owner){store->entities[i], .unsaved = true};
            copied += size;
        }
    }
    return copied;
}

/* A renewal writes every state that names a design, so those are all met again. */
static void capture_content(Image *image) {
    if (image->namer->content != image->world->content) {
        world_use_content(image->namer, image->world->content);
        image->stock.count = 0;
        image->saved_designs.count = 0;
    }
}

size_t image_capture(Image *image) {
    World *world = image->world;
    size_t copied = 0;
    capture_content(image);
    for (size_t i = 0; i < image->copies.count; i++) {
        copied += capture_store(&image->copies.items[i], world->stores.items[i], image->tick);
    }
    image->tick = world->tick;
    image->counters.count = 0;
    counters_save(world, &image->counters);
    release_uploads(image);
    for (size_t i = 0; i < world->uploads.count; i++) {
        ARRAY_PUSH(image->uploads, design_retain(world->uploads.items[i]));
    }
    return copied;
}

static void note_stock(const void *value, void *context) {
    Image *image = context;
    const Design *design = *(const Design *const *)value;
    if (!design || !catalogue_is_stock(image->namer, design)) {
        return;
    }
    for (size_t i = 0; i < image->stock.count; i++) {
        if (image->stock.items[i] == design->whole) {
            return;
        }
    }
    ARRAY_PUSH(image->stock, design->whole);
}

static bool put_body(Image *image, const RowSink *sink, const char *kind, int64_t place) {
    Bytes body = {image->body.items, image->body.count};
    image->body.count = 0;
    return sink->put(sink->context, kind, place, body);
}

static bool write_copy(Image *image, const Copy *copy, const RowSink *sink) {
    const State *state = copy->state;
    for (size_t i = 0; i < copy->owners.count; i++) {
        if (!copy->owners.items[i].unsaved) {
            continue;
        }
        record_visit(&state->record, copy_item(copy, i), FIELD_DESIGN, note_stock, image);
        write_array(&image->body, 2);
        item_save(image->namer, state, copy->owners.items[i].entity, copy_item(copy, i),
                  &image->body);
        if (!put_body(image, sink, state->name, (int64_t)i)) {
            return false;
        }
    }
    return copy->saved_count <= copy->owners.count ||
           sink->drop(sink->context, state->name, (int64_t)copy->owners.count, INT64_MAX);
}

static int compare_places(const void *a, const void *b) {
    return COMPARE(*(const int64_t *)a, *(const int64_t *)b);
}

static bool has_place(const int64_t *sorted, size_t count, int64_t place) {
    return count && bsearch(&place, sorted, count, sizeof place, compare_places);
}

static bool write_designs(Image *image, const Designs *designs, const RowSink *sink) {
    for (size_t i = 0; i < designs->count; i++) {
        int64_t place = (int64_t)designs->items[i]->hash;
        ARRAY_PUSH(image->written_designs, place);
        if (has_place(image->saved_designs.items, image->saved_designs.count, place)) {
            continue;
        }
        design_save(image->namer, designs->items[i], &image->body);
        if (!put_body(image, sink, ROW_DESIGN, place)) {
            return false;
        }
    }
    return true;
}

/* The first time, it is not known what an earlier run left, so every gap is cleared. */
static bool drop_other_designs(Image *image, const RowSink *sink) {
    ARRAY_SORT(image->written_designs, compare_places);
    const int64_t *kept = image->written_designs.items;
    size_t count = image->written_designs.count;
    bool dropped = true;
    for (size_t i = 0; dropped && i < image->saved_designs.count; i++) {
        int64_t place = image->saved_designs.items[i];
        dropped =
            has_place(kept, count, place) || sink->drop(sink->context, ROW_DESIGN, place, place);
    }
    for (size_t i = 0; dropped && !image->saved_designs.count && i <= count; i++) {
        dropped = sink->drop(sink->context, ROW_DESIGN, i ? kept[i - 1] + 1 : INT64_MIN,
                             i < count ? kept[i] - 1 : INT64_MAX);
    }
    return dropped;
}

static bool write_layout(Image *image, const RowSink *sink) {
    Writer *body = &image->body;
    write_array(body, COUNTER_ELEMENTS + 3);
    write_raw(body, image->counters.items, image->counters.count);
    write_array(body, image->stock.count * 2);
    for (size_t i = 0; i < image->stock.count; i++) {
        write_text(body, image->stock.items[i]->id);
        write_integer(body, (int64_t)image->stock.items[i]->hash);
    }
    write_array(body, image->uploads.count);
    for (size_t i = 0; i < image->uploads.count; i++) {
        write_integer(body, (int64_t)image->uploads.items[i]->hash);
    }
    write_raw(body, image->modules.items, image->modules.count);
    return put_body(image, sink, ROW_LAYOUT, 0);
}

bool image_write(Image *image, const RowSink *sink) {
    for (size_t i = 0; i < image->gone.count; i++) {
        if (!sink->drop(sink->context, image->gone.items[i].text, 0, INT64_MAX)) {
            return false;
        }
    }
    for (size_t i = 0; i < image->copies.count; i++) {
        if (!write_copy(image, &image->copies.items[i], sink)) {
            return false;
        }
    }
    for (size_t i = 0; i < image->uploads.count; i++) {
        note_stock(&image->uploads.items[i], image);
    }
    image->written_designs.count = 0;
    return write_designs(image, &image->stock, sink) &&
           write_designs(image, &image->uploads, sink) && drop_other_designs(image, sink) &&
           write_layout(image, sink);
}

void image_settle(Image *image) {
    image->gone.count = 0;
    for (size_t s = 0; s < image->copies.count; s++) {
        Copy *copy = &image->copies.items[s];
        copy->saved_count = copy->owners.count;
        for (size_t i = 0; i < copy->owners.count; i++) {
            copy->owners.items[i].unsaved = false;
        }
    }
    image->saved_designs.count = 0;
    for (size_t i = 0; i < image->written_designs.count; i++) {
        ARRAY_PUSH(image->saved_designs, image->written_designs.items[i]);
    }
}
