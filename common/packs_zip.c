/* What a zip's directory says that PhysicsFS does not pass on. */
#include <minizip/unzip.h>

#include "common/packs_private.h"

/* Leaves none unless it finds them all. */
static void read_checksums(unzFile file, ZipDirectory *zip) {
    while (zip->checksums.count < zip->entry_count) {
        unz_file_info64 entry;
        int status = zip->checksums.count == 0 ? unzGoToFirstFile(file) : unzGoToNextFile(file);
        if (status != UNZ_OK ||
            unzGetCurrentFileInfo64(file, &entry, NULL, 0, NULL, 0, NULL, 0) != UNZ_OK) {
            zip->checksums.count = 0;
            return;
        }
        ARRAY_PUSH(zip->checksums, (uint32_t)entry.crc);
    }
}

ZipDirectory zip_directory_read(const char *path) {
    ZipDirectory zip = {0};
    unzFile file = unzOpen64(path);
    if (!file) {
        return zip;
    }
    unz_global_info64 whole = {0};
    unzGetGlobalInfo64(file, &whole);
    zip.entry_count = whole.number_entry;
    if (zip.entry_count <= PACK_MAX_ENTRIES) {
        read_checksums(file, &zip);
    }
    unzClose(file);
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
