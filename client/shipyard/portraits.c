#include "client/shipyard/portraits.h"

#include "client/shipyard/part_picture.h"

enum { KEPT_PORTRAITS = 256, PIXELS_A_FRAME = 12000, LARGEST_SIZE = 384 };

/* One paint for all, which shows where a part takes the ship's. */
static const Vec3 PAINT = {0.3, 0.56, 0.8};

static void portrait_destroy(Portrait *portrait) {
    part_release(portrait->part);
    free(portrait->picture.pixels);
    free(portrait);
}

static int latest_first(const void *a, const void *b) {
    const Portrait *const *first = a;
    const Portrait *const *second = b;
    return COMPARE((*second)->last_used, (*first)->last_used);
}

void portraits_begin_frame(Portraits *portraits) {
    portraits->frame++;
    portraits->pixels_left = PIXELS_A_FRAME;
    if (portraits->made.count > KEPT_PORTRAITS) {
        ARRAY_SORT(portraits->made, latest_first);
    }
    while (portraits->made.count > KEPT_PORTRAITS) {
        portrait_destroy(portraits->made.items[--portraits->made.count]);
    }
}

/* NULL if it must wait for another frame. */
static Portrait *portrait_of(Portraits *portraits, const Part *part, int size) {
    for (size_t i = 0; i < portraits->made.count; i++) {
        Portrait *portrait = portraits->made.items[i];
        if (portrait->part == part && portrait->picture.size == size) {
            return portrait;
        }
    }
    if (portraits->pixels_left <= 0) {
        return NULL;
    }
    portraits->pixels_left -= (long)size * size;
    Portrait *portrait = memory_new(1, sizeof *portrait);
    portrait->part = part_retain(part);
    portrait->picture = part_picture(portraits->content, part, PAINT, size);
    ARRAY_PUSH(portraits->made, portrait);
    return portrait;
}

void portraits_draw(Portraits *portraits, Canvas *canvas, const Part *part, Point center,
                    double size) {
    Portrait *portrait =
        portrait_of(portraits, part, (int)clamp(size * canvas->scale, 1, LARGEST_SIZE));
    if (portrait) {
        portrait->last_used = portraits->frame;
        canvas_picture(canvas, center, &portrait->picture);
    }
}

void portraits_free(Portraits *portraits) {
    for (size_t i = 0; i < portraits->made.count; i++) {
        portrait_destroy(portraits->made.items[i]);
    }
    free(portraits->made.items);
}
