/* The player's photos, named by the time at which they were taken. */
#include <errno.h>
#include <stdio.h>
#include <string.h>
#include <time.h>

#include "client/services/desktop.h"
#include "common/platform.h"

enum { MAX_IN_ONE_SECOND = 1000 };

/* Makes an empty file under a name that nothing had, so that no photo is ever overwritten. */
static bool claim_name(const char *folder, char *path, size_t size, Error *error) {
    char moment[32];
    time_t now = time(NULL);
    strftime(moment, sizeof moment, "%Y-%m-%d-%H%M%S", localtime(&now));
    for (int number = 1; number <= MAX_IN_ONE_SECOND; number++) {
        if (snprintf(path, size, "%s/%s-%d.png", folder, moment, number) >= (int)size) {
            return error_set(error, "the name of the photos' folder is too long");
        }
        FILE *file = fopen(path, "wbx");
        if (file) {
            fclose(file);
            return true;
        }
        if (errno != EEXIST) {
            break;
        }
    }
    return error_set(error, "cannot write %s: %s", path, strerror(errno));
}

static bool add(Album *album, Display *display, char *path, size_t size, Error *error) {
    (void)album;
    char data[PATH_SIZE];
    char folder[PATH_SIZE + 16];
    platform_user_folder(data, USER_FOLDER_DATA);
    snprintf(folder, sizeof folder, "%s/photos", data);
    if (!platform_make_folder(folder, error) || !claim_name(folder, path, size, error)) {
        return false;
    }
    if (!display->save_picture(display, path, error)) {
        remove(path);
        return false;
    }
    return true;
}

Album *user_album(void) {
    static Album album = {add};
    return &album;
}
