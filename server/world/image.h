/* A copy of a world as it stood between two ticks, which another thread can turn into rows while
 * the world goes on. docs/saves.md describes the rows. */
#pragma once

#include "server/world/world.h"

/* The kinds of row that are not the name of a state. */
#define ROW_LAYOUT "@layout"
#define ROW_DESIGN "@design"

typedef struct {
    char kind[NAME_SIZE];
    int64_t place; /* in the state's array; of a design, its hash */
    Bytes body;
} Row;

typedef ARRAY(Row) Rows;

/* Where rows are kept. Each function returns false if it fails. */
typedef struct {
    bool (*put)(void *context, const char *kind, int64_t place, Bytes body);
    /* Those from `first` to `last`, both included, if there are any. */
    bool (*drop)(void *context, const char *kind, int64_t first, int64_t last);
    void *context;
} RowSink;

typedef struct Image Image;

/* The world must outlast it. One thread at a time may use it. */
Image *image_create(World *world);
/* Accepts NULL. */
void image_destroy(Image *image);

/* After a swap of modules, before anything else. The next time, every state is written again. */
void image_redeclare(Image *image);
/* Between ticks, on the world's thread: copies what was written since the last time, and returns
 * how many bytes that was. */
size_t image_capture(Image *image);
/* Hands over what has changed since the last image_settle. */
bool image_write(Image *image, const RowSink *sink);
/* For when all that was handed over is safe. */
void image_settle(Image *image);

/* Into an empty world, which after a failure is fit only to be destroyed. Sorts the rows. */
RestoreResult image_restore(World *world, Rows *rows, Error *error);
