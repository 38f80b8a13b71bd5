#include "server/replay/blocks.h"

#include <errno.h>
#include <string.h>
#include <zlib.h>

static const char signature[] = "Driftyard recording\n";

enum { SIGNATURE_SIZE = sizeof signature - 1 };
enum { AT_KIND, AT_TICKS, AT_PACKED_SIZE, AT_SIZE = 6, AT_CHECKSUM = 10, HEAD_SIZE = 14 };

static void put_word(uint8_t *bytes, size_t value) {
    for (int i = 0; i < 4; i++) {
        bytes[i] = (uint8_t)(value >> 8 * i);
    }
}

static size_t get_word(const uint8_t *bytes) {
    size_t value = 0;
    for (int i = 0; i < 4; i++) {
        value |= (size_t)bytes[i] << 8 * i;
    }
    return value;
}

bool signature_write(FILE *file) {
    return fwrite(signature, SIGNATURE_SIZE, 1, file) == 1;
}

bool block_write(FILE *file, const Block *block) {
    uLongf size = compressBound(block->body.count);
    uint8_t *bytes = memory_resize(NULL, HEAD_SIZE + size, 1);
    errno = ENOMEM; /* the only way for compress to fail */
    bool written = compress(bytes + HEAD_SIZE, &size, block->body.items, block->body.count) == Z_OK;
    bytes[AT_KIND] = block->kind;
    bytes[AT_TICKS] = block->ticks;
    put_word(bytes + AT_PACKED_SIZE, size);
    put_word(bytes + AT_SIZE, block->body.count);
    put_word(bytes + AT_CHECKSUM, crc32(0, bytes, AT_CHECKSUM));
    written = written && fwrite(bytes, HEAD_SIZE + size, 1, file) == 1 && fflush(file) == 0;
    free(bytes);
    return written;
}

BlockResult signature_read(FILE *file) {
    char bytes[SIGNATURE_SIZE];
    size_t size = fread(bytes, 1, sizeof bytes, file);
    if (memcmp(bytes, signature, size) != 0) {
        return BLOCK_DAMAGED;
    }
    return size == sizeof bytes ? BLOCK_FINE : BLOCK_CUT;
}

/* Zeros are what a power cut leaves at the end of a file. */
BlockResult block_read_head(FILE *file, long offset, long file_size, BlockHead *head) {
    uint8_t bytes[HEAD_SIZE];
    if (fseek(file, offset, SEEK_SET) != 0 || fread(bytes, sizeof bytes, 1, file) != 1 ||
        memcmp(bytes, (uint8_t[HEAD_SIZE]){0}, sizeof bytes) == 0) {
        return BLOCK_CUT;
    }
    *head = (BlockHead){.kind = bytes[AT_KIND],
                        .ticks = bytes[AT_TICKS],
                        .packed_size = get_word(bytes + AT_PACKED_SIZE),
                        .size = get_word(bytes + AT_SIZE)};
    if (get_word(bytes + AT_CHECKSUM) != crc32(0, bytes, AT_CHECKSUM) || !head->size ||
        head->size > MAX_BLOCK_BYTES || head->packed_size > compressBound(head->size) ||
        head->ticks > MAX_BLOCK_TICKS || (head->kind == BLOCK_TICKS) != (head->ticks > 0)) {
        return BLOCK_DAMAGED;
    }
    head->next = offset + HEAD_SIZE + (long)head->packed_size;
    return head->next <= file_size ? BLOCK_FINE : BLOCK_CUT;
}

bool block_read_body(FILE *file, const BlockHead *head, Writer *body) {
    uint8_t *packed = memory_resize(NULL, head->packed_size + 1, 1);
    ARRAY_RESERVE(*body, head->size);
    uLongf size = head->size;
    bool was_read = fread(packed, head->packed_size, 1, file) == 1 &&
                    uncompress(body->items, &size, packed, head->packed_size) == Z_OK &&
                    size == head->size;
    body->count = was_read ? size : 0;
    free(packed);
    return was_read;
}
