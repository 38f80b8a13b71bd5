/* What a zip's directory says that PhysicsFS does not pass on. */
#include <stdio.h>
#include <string.h>
#include <zlib.h>

#include "common/packs_private.h"

/* A zip ends with its directory, perhaps Zip64's two records, its own record, and a comment. */
enum { END_BYTES = 22, END_COUNT = 10, END_DIRECTORY_SIZE = 12, LONGEST_COMMENT = 65535 };
enum { ZIP64_BYTES = 76, ZIP64_LOCATOR_BYTES = 20 };
/* An entry of the directory is followed by three texts, whose lengths it gives. */
enum { ENTRY_BYTES = 46, ENTRY_CHECKSUM = 16, ENTRY_LENGTHS = 28 };

static uint32_t two_bytes(const uint8_t *at) {
    return at[0] + 256U * at[1];
}

static uint32_t four_bytes(const uint8_t *at) {
    return two_bytes(at) + 65536U * two_bytes(at + 2);
}

/* Leaves none unless it finds them all. */
static void read_checksums(FILE *file, long start, ZipDirectory *zip) {
    uint8_t entry[ENTRY_BYTES];
    while (zip->checksums.count < zip->entry_count) {
        if (fseek(file, start, SEEK_SET) != 0 || fread(entry, sizeof entry, 1, file) != 1 ||
            memcmp(entry, "PK\1\2", 4) != 0) {
            zip->checksums.count = 0;
            return;
        }
        ARRAY_PUSH(zip->checksums, four_bytes(entry + ENTRY_CHECKSUM));
        const uint8_t *lengths = entry + ENTRY_LENGTHS;
        start += ENTRY_BYTES + two_bytes(lengths) + two_bytes(lengths + 2) + two_bytes(lengths + 4);
    }
}

ZipDirectory zip_directory_read(const char *path) {
    ZipDirectory zip = {0};
    FILE *file = fopen(path, "rb");
    if (!file) {
        return zip;
    }
    const long room = END_BYTES + LONGEST_COMMENT;
    uint8_t *tail = memory_new((size_t)room, 1);
    long tail_start = fseek(file, -room, SEEK_END) == 0 ? ftell(file) : 0;
    long at = (long)fread(tail, 1, (size_t)room, file) - END_BYTES;
    while (at >= 0 && memcmp(tail + at, "PK\5\6", 4) != 0) {
        at--;
    }
    if (at >= 0) {
        bool is_zip64 =
            at >= ZIP64_LOCATOR_BYTES && memcmp(tail + at - ZIP64_LOCATOR_BYTES, "PK\6\7", 4) == 0;
        long end = tail_start + at - (is_zip64 ? ZIP64_BYTES : 0);
        zip.entry_count = two_bytes(tail + at + END_COUNT);
        read_checksums(file, end - (long)four_bytes(tail + at + END_DIRECTORY_SIZE), &zip);
    }
    free(tail);
    fclose(file);
    return zip;
}

/* Any entry's checksum will do, since PhysicsFS respells names and follows links. */
bool zip_directory_denies(const ZipDirectory *zip, const void *bytes, size_t size) {
    if (zip->checksums.count == 0) {
        return false;
    }
    uLong checksum = crc32_z(0, bytes, size);
    for (size_t i = 0; i < zip->checksums.count; i++) {
        if (zip->checksums.items[i] == checksum) {
            return false;
        }
    }
    return true;
}
