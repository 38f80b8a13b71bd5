/* The layer of a recording that knows only bytes: a signature, and then compressed blocks. */
#pragma once

#include <stdio.h>

#include "common/error.h"
#include "protocol/packing.h"

enum { MAX_BLOCK_BYTES = 64 << 20, MAX_BLOCK_ELEMENTS = 4 << 20, MAX_BLOCK_TICKS = 60 };

/* A reader passes over kinds from 'a' to 'z' that it does not know, and stops at any other. */
typedef enum {
    BLOCK_ORIGIN = 'O',
    BLOCK_TICKS = 'T',
    BLOCK_CONTENT = 'c', /* what the world began with, if it went on with other content */
    BLOCK_BETWEEN = 'B', /* inputs that took effect at once, between two ticks */
    BLOCK_END = 'E',
    BLOCK_SWAP = 'M',  /* in place of the end: the game went on with a changed module */
    BLOCK_CRASH = 'X', /* in place of the end: the last tick began, and never ended */
} BlockKind;

typedef struct {
    uint8_t kind;
    uint8_t ticks;
    Writer body;
} Block;

/* These two set errno on failure. */
bool signature_write(FILE *file);
bool block_write(FILE *file, const Block *block);

typedef enum { BLOCK_FINE, BLOCK_CUT, BLOCK_DAMAGED } BlockResult;

/* Leaves the file at its first block. */
BlockResult signature_read(FILE *file);

/* What stands before a block's body. */
typedef struct {
    uint8_t kind;
    uint8_t ticks;
    size_t packed_size;
    size_t size;
    long next; /* the offset of the block after it */
} BlockHead;

/* Fine only if the whole block lies within `file_size`. Leaves the file at its body. */
BlockResult block_read_head(FILE *file, long offset, long file_size, BlockHead *head);
/* Replaces what `body` holds. False if it is damaged. */
bool block_read_body(FILE *file, const BlockHead *head, Writer *body);
