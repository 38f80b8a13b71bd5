/* From an image's rows back to a world. */
#include <stdio.h>
#include <string.h>

#include "common/log.h"
#include "server/world/image.h"
#include "server/world/saving.h"

static int compare_rows(const void *left, const void *right) {
    const Row *a = left;
    const Row *b = right;
    int order = strcmp(a->kind, b->kind);
    return order ? order : COMPARE(a->place, b->place);
}

/* No bytes if there is no such row. */
static Bytes body_at(const Rows *rows, const char *kind, int64_t place) {
    Row wanted = {.place = place};
    snprintf(wanted.kind, sizeof wanted.kind, "%s", kind);
    const Row *row = rows->count
                         ? bsearch(&wanted, rows->items, rows->count, sizeof wanted, compare_rows)
                         : NULL;
    return row ? row->body : (Bytes){0};
}

/* For the caller to release. If there is none, the layout is wrong. */
static const Design *design_at(World *world, const Rows *rows, int64_t hash, Reader *layout) {
    Unpacked unpacked;
    unpack(&unpacked, body_at(rows, ROW_DESIGN, hash), SIZE_MAX);
    Reader whole = {.items = &unpacked.tree.data, .left = 1, .whole = &unpacked};
    const Design *design = design_restore(world, &whole);
    unpacked_free(&unpacked);
    if (!design) {
        reader_fail(layout);
    }
    return design;
}

/* What is known of a ship goes by the order of its parts, so it must keep the design that it had.
 */
static void restore_stock(World *world, const Rows *rows, Reader *reader) {
    char id[CONTENT_ID_SIZE];
    read_text(reader, id, sizeof id);
    int64_t hash = read_integer(reader, INT64_MIN, INT64_MAX);
    const Design *current = content_design(world->content, id, NULL);
    if (current && current->hash == (uint64_t)hash) {
        return;
    }
    const Design *kept = design_at(world, rows, hash, reader);
    if (kept) {
        log_warning("the design '%s' has %s the packs; what was built from it keeps the saved one",
                    id, current ? "changed in" : "gone from");
        ARRAY_PUSH(world->restoring->stand_ins, catalogue_adopt(world, kept));
        design_release(kept);
    }
}

static bool restore_layout(World *world, const Rows *rows) {
    Unpacked unpacked;
    Reader reader = unpack(&unpacked, body_at(rows, ROW_LAYOUT, 0), SIZE_MAX);
    counters_restore(world, &reader);
    for (Reader stock = read_array(&reader); reader_more(&stock);) {
        restore_stock(world, rows, &stock);
    }
    for (Reader uploads = read_array(&reader); reader_more(&uploads);) {
        int64_t hash = read_integer(&uploads, INT64_MIN, INT64_MAX);
        const Design *design = design_at(world, rows, hash, &uploads);
        if (design) {
            ARRAY_PUSH(world->uploads, design);
        }
    }
    if (reader_more(&reader)) {
        modules_restore(world, &reader);
    }
    bool restored = reader_ok(&reader);
    unpacked_free(&unpacked);
    return restored;
}

static bool restore_item(World *world, const Row *row) {
    Unpacked unpacked;
    Reader reader = unpack(&unpacked, row->body, SIZE_MAX);
    item_restore(world, row->kind, &reader);
    bool restored = reader_ok(&reader);
    unpacked_free(&unpacked);
    return restored;
}

RestoreResult image_restore(World *world, Rows *rows, Error *error) {
    ARRAY_SORT(*rows, compare_rows);
    Restoring restoring;
    restoring_begin(world, &restoring);
    bool was_read = restore_layout(world, rows);
    for (size_t i = 0; was_read && i < rows->count; i++) {
        was_read = rows->items[i].kind[0] == '@' || restore_item(world, &rows->items[i]);
    }
    return restoring_end(world, was_read, error);
}
