/* Starting PhysicsFS, and handing it only what it can open quickly. */
#include <physfs.h>

#include "common/packs_private.h"
#include "common/platform_files.h"
#include "common/text.h"

const char *pack_last_problem(void) {
    PHYSFS_ErrorCode code = PHYSFS_getLastErrorCode();
    switch (code) {
    case PHYSFS_ERR_UNSUPPORTED:
        return "it is neither a folder nor a zip, or is cut short";
    case PHYSFS_ERR_BAD_PASSWORD:
        return "the zip has a password; make it again without one";
    case PHYSFS_ERR_BAD_FILENAME:
        return "a name in a pack may not hold \\ or a colon";
    default:
        return PHYSFS_getErrorByCode(code);
    }
}

/* It knows a dozen other archives, and would unpack a 7z whole, past every limit. */
static void keep_only_zip(void) {
    for (size_t i = 0; PHYSFS_supportedArchiveTypes()[i];) {
        const char *kind = PHYSFS_supportedArchiveTypes()[i]->extension;
        i += text_equal(kind, "ZIP") || !PHYSFS_deregisterArchiver(kind);
    }
}

bool pack_mounts_begin(Error *error) {
    platform_lock();
    platform_ensure_home();
    if (!PHYSFS_init(NULL)) {
        error_set(error, "cannot start PhysicsFS: %s", pack_last_problem());
        platform_unlock();
        return false;
    }
    PHYSFS_permitSymbolicLinks(true);
    keep_only_zip();
    return true;
}

void pack_mounts_end(void) {
    PHYSFS_deinit();
    platform_unlock();
}

bool pack_mount(const char *path, ZipDirectory *zip, Error *error) {
    bool is_file = platform_is_file(path);
    if (is_file && text_ends_with(path, ".so")) {
        return error_set(error, "%s: it is no pack; a module is loaded with --module", path);
    }
    *zip = is_file ? zip_directory_read(path) : (ZipDirectory){0};
    /* Mounting takes time as the square of their number. */
    if (zip->entry_count > PACK_MAX_ENTRIES) {
        return error_set(error, "%s: the zip has more than the limit of %d entries", path,
                         PACK_MAX_ENTRIES);
    }
    return PHYSFS_mount(path, NULL, true) ||
           error_set(error, "%s: cannot open the pack: %s", path, pack_last_problem());
}
