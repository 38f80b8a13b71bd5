#include "client/shipyard/album.h"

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

void album_begin_frame(Album *album) {
    album->frame++;
    album->pixels_left = PIXELS_A_FRAME;
    if (album->portraits.count > KEPT_PORTRAITS) {
        ARRAY_SORT(album->portraits, latest_first);
    }
    while (album->portraits.count > KEPT_PORTRAITS) {
        portrait_destroy(album->portraits.items[--album->portraits.count]);
    }
}

/* NULL if it must wait for another frame. */
static Portrait *portrait_of(Album *album, const Part *part, int size) {
    for (size_t i = 0; i < album->portraits.count; i++) {
        Portrait *portrait = album->portraits.items[i];
        if (portrait->part == part && portrait->picture.size == size) {
            return portrait;
        }
    }
    if (album->pixels_left <= 0) {
        return NULL;
    }
    album->pixels_left -= (long)size * size;
    Portrait *portrait = memory_new(1, sizeof *portrait);
    portrait->part = part_retain(part);
    portrait->picture = part_picture(part, PAINT, size);
    ARRAY_PUSH(album->portraits, portrait);
    return portrait;
}

void album_draw(Album *album, Canvas *canvas, const Part *part, Point center, double size) {
    Portrait *portrait = portrait_of(album, part, (int)clamp(size * canvas->scale, 1, LARGEST_SIZE));
    if (portrait) {
        portrait->last_used = album->frame;
        canvas_picture(canvas, center, &portrait->picture);
    }
}

void album_free(Album *album) {
    for (size_t i = 0; i < album->portraits.count; i++) {
        portrait_destroy(album->portraits.items[i]);
    }
    free(album->portraits.items);
}
