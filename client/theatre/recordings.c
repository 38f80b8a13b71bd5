#include "client/theatre/recordings.h"

#include <errno.h>
#include <stdio.h>
#include <string.h>
#include <time.h>

#include "common/platform_files.h"
#include "common/text.h"

static void find_folder(const Services *services, bool is_kept, char folder[PATH_SIZE]) {
    snprintf(folder, PATH_SIZE, "%s/replays%s", services->data_folder, is_kept ? "/kept" : "");
}

void recording_path(const Services *services, const OwnRecording *recording, char path[PATH_SIZE]) {
    find_folder(services, recording->is_kept, path);
    size_t used = strlen(path);
    snprintf(path + used, PATH_SIZE - used, "/%s", recording->name);
}

/* The newest first, with no glances yet. */
static void add_folder(const Services *services, bool is_kept, OwnRecordings *recordings) {
    char folder[PATH_SIZE];
    find_folder(services, is_kept, folder);
    FolderEntries files = platform_list_files(folder);
    for (size_t i = 0; i < files.count; i++) {
        if (text_ends_with(files.items[i].name, RECORDING_SUFFIX)) {
            OwnRecording recording = {.is_kept = is_kept,
                                      .size = files.items[i].size,
                                      .glance.recorded_at = (int64_t)files.items[i].changed};
            memcpy(recording.name, files.items[i].name, sizeof recording.name);
            ARRAY_PUSH(*recordings, recording);
        }
    }
    free(files.items);
}

static int newest_first(const void *left, const void *right) {
    const OwnRecording *a = left;
    const OwnRecording *b = right;
    int order = COMPARE(b->glance.recorded_at, a->glance.recorded_at);
    return order ? order : strcmp(b->name, a->name);
}

OwnRecordings recordings_list(const Services *services) {
    OwnRecordings recordings = {0};
    add_folder(services, false, &recordings);
    add_folder(services, true, &recordings);
    for (size_t i = 0; i < recordings.count; i++) {
        char path[PATH_SIZE];
        recording_path(services, &recordings.items[i], path);
        services->saves->glance_at_replay(services->saves, path, &recordings.items[i].glance);
    }
    ARRAY_SORT(recordings, newest_first);
    return recordings;
}

bool recording_set_kept(const Services *services, OwnRecording *recording, bool is_kept,
                        Error *error) {
    OwnRecording moved = *recording;
    moved.is_kept = is_kept;
    char folder[PATH_SIZE];
    char from[PATH_SIZE];
    char to[PATH_SIZE];
    find_folder(services, is_kept, folder);
    recording_path(services, recording, from);
    recording_path(services, &moved, to);
    if (!platform_is_absent(to)) {
        return error_set(error, "%s is there already", to);
    }
    if (!platform_make_folder(folder, error) || !platform_move_file(from, to, error)) {
        return false;
    }
    *recording = moved;
    return true;
}

bool recording_delete(const Services *services, const OwnRecording *recording, Error *error) {
    char path[PATH_SIZE];
    recording_path(services, recording, path);
    return remove(path) == 0 || error_set(error, "cannot delete %s: %s", path, strerror(errno));
}

/* A file that the player has put there has another kind of name. */
bool recording_is_passing(const OwnRecording *recording) {
    return !recording->is_kept &&
           strspn(recording->name, "0123456789-") >= sizeof "2000-01-01-000000";
}

static void delete_oldest(const Services *services) {
    OwnRecordings recent = {0};
    add_folder(services, false, &recent);
    size_t count = 1; /* the one that is about to begin */
    double megabytes = 0;
    for (size_t i = 0; i < recent.count; i++) {
        if (!recording_is_passing(&recent.items[i])) {
            continue;
        }
        char path[PATH_SIZE];
        recording_path(services, &recent.items[i], path);
        megabytes += (double)recent.items[i].size / 1e6;
        if (++count > RECENT_RECORDINGS || megabytes > RECENT_RECORDINGS_MEGABYTES) {
            remove(path);
        }
    }
    free(recent.items);
}

bool recordings_make_way(const Services *services, const char *scenario, char path[PATH_SIZE],
                         Error *error) {
    find_folder(services, false, path);
    if (!platform_make_folder(path, error)) {
        return false;
    }
    delete_oldest(services);
    for (time_t moment = time(NULL);; moment++) {
        char stamp[32];
        OwnRecording recording = {0};
        strftime(stamp, sizeof stamp, "%Y-%m-%d-%H%M%S", localtime(&moment));
        snprintf(recording.name, sizeof recording.name, "%s-%s" RECORDING_SUFFIX, stamp, scenario);
        recording_path(services, &recording, path);
        if (!platform_is_file(path)) {
            return true;
        }
    }
}
