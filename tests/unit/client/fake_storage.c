#include <stdio.h>
#include <string.h>

#include "common/platform_files.h"
#include "common/text.h"
#include "fakes.h"
#include "testing.h"

static char *file_named(const char *name) {
    if (text_equal(name, "controls.yaml")) {
        return rig.bindings;
    }
    if (text_equal(name, "mods.yaml")) {
        return rig.mod_choices;
    }
    if (text_equal(name, "settings.yaml")) {
        return rig.settings;
    }
    return text_equal(name, "profile.yaml") ? rig.profile : rig.servers;
}

static char *read_file(Storage *storage, const char *name, size_t *file_size) {
    (void)storage;
    const char *text = file_named(name);
    *file_size = strlen(text);
    return *file_size ? memory_copy_text(text) : NULL;
}

static bool write_file(Storage *storage, const char *name, const char *text, Error *error) {
    (void)storage;
    if (rig.is_disk_full) {
        return error_set(error, "the disk is full");
    }
    snprintf(file_named(name), RIG_FILE_SIZE, "%s", text);
    return true;
}

static bool set_aside(Storage *storage, const char *name, Error *error) {
    (void)storage;
    (void)error;
    char *text = file_named(name);
    rig.has_kept = text[0];
    if (text[0]) {
        snprintf(rig.set_aside, sizeof rig.set_aside, "%s", text);
        text[0] = '\0';
    }
    return true;
}

static const char *last_kept(Storage *storage) {
    (void)storage;
    return rig.has_kept ? "/home/pilot/file.damaged-1" : "";
}

/* Any folder holds a career, as far as the screens can tell. */
static bool glance_at_save(Saves *saves, const char *folder, SaveGlance *glance) {
    (void)saves;
    *glance = (SaveGlance){"universe", (int64_t)strlen(folder), true, 41, 1234567, "Vega", NULL};
    return true;
}

static bool erase_save(Saves *saves, const char *folder, Error *error) {
    (void)saves;
    return platform_remove_folder(folder, error);
}

/* A recording is a file that says "SCENARIO recorded". */
static bool glance_at_replay(Saves *saves, const char *path, ReplayGlance *glance) {
    (void)saves;
    char text[sizeof glance->scenario] = "";
    FILE *file = platform_is_file(path) ? fopen(path, "r") : NULL;
    if (file) {
        text[fread(text, 1, sizeof text - 1, file)] = '\0';
        fclose(file);
    }
    char *mark = strstr(text, " recorded");
    glance->problem = mark ? NULL : "Cannot be read";
    if (mark) {
        *mark = '\0';
        memcpy(glance->scenario, text, sizeof text);
        glance->seconds = 125;
    }
    return mark != NULL;
}

Storage fake_storage = {read_file, write_file, set_aside, last_kept};
Saves fake_saves = {glance_at_save, erase_save, glance_at_replay};
