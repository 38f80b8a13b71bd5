/* access.yaml, which operators may edit and several servers may share. These wait for the disk. */
#pragma once

#include "common/platform_files.h"
#include "server/admin/access.h"

#define ACCESS_FILE "access.yaml"
#define ADMIN_KEY_FILE "admin.key"

/* What tells one state of the file from another. All zeros is that of no file. */
typedef struct {
    uint8_t digest[16];
} AccessStamp;

typedef enum { ACCESS_READ, ACCESS_UNCHANGED, ACCESS_BROKEN } AccessReading;

/* Fills in the lists if the file no longer has this stamp, and updates it. A file that is missing
 * or broken gives none. */
AccessReading access_file_poll(const char *folder, AccessStamp *stamp, Access *access,
                               Error *error);

/* Makes the edit to the file as it stands, and replaces the lists with the result. `access` is what
 * a missing file is taken to hold. After a failure it is fit only to be freed. */
bool access_file_edit(const char *folder, const Edit *edit, Access *access, Error *error);

/* Reads the lists at a server's start. With `makes_key`, admin.key is made if it is missing, and is
 * listed if it is new, if the file is, or if the server would have no admin without it. */
bool access_file_open(const char *folder, bool makes_key, bool has_other_admins, Access *access,
                      Error *error);
