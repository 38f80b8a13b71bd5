#define _DEFAULT_SOURCE /* NOLINT(bugprone-reserved-identifier) */

#include "common/platform_stamp.h"

#include <dirent.h>
#include <string.h>
#include <sys/stat.h>

#include "common/platform.h"
#include "common/text.h"

/* Links can make a folder endless. */
enum { MAX_DEPTH = 10, MAX_ENTRIES = 20000 };

static uint64_t mix(uint64_t hash, uint64_t word) {
    hash = (hash ^ word) * 0x9e3779b97f4a7c15U;
    return hash ^ hash >> 32;
}

static uint64_t mix_time(uint64_t hash, struct timespec time) {
    return mix(mix(hash, (uint64_t)time.tv_sec), (uint64_t)time.tv_nsec);
}

static uint64_t stamp_file(const char *path, const struct stat *status) {
    uint64_t hash = mix(mix(1, status->st_ino), (uint64_t)status->st_size);
    for (const char *at = path; *at; at++) {
        hash = mix(hash, (uint8_t)*at);
    }
    return mix_time(mix_time(hash, status->st_mtim), status->st_ctim);
}

static bool is_litter(const char *name) {
    return strchr(".#~", name[0]) || text_ends_with(name, "~");
}

/* A folder's is a sum, so that the order of its listing does not matter. */
static uint64_t stamp_at(const char *path, int depth, int *entries_left) {
    struct stat status;
    if (stat(path, &status) != 0) {
        return 0;
    }
    if (!S_ISDIR(status.st_mode)) {
        return stamp_file(path, &status);
    }
    DIR *listing = depth < MAX_DEPTH ? opendir(path) : NULL;
    if (!listing) {
        return 0;
    }
    uint64_t sum = 0;
    for (const struct dirent *each = readdir(listing); each && *entries_left > 0;
         each = readdir(listing)) {
        char inner[PATH_SIZE];
        if (!is_litter(each->d_name) &&
            snprintf(inner, sizeof inner, "%s/%s", path, each->d_name) < PATH_SIZE) {
            --*entries_left;
            sum += stamp_at(inner, depth + 1, entries_left);
        }
    }
    closedir(listing);
    return sum;
}

uint64_t platform_stamp(const char *path) {
    return stamp_at(path, 0, &(int){MAX_ENTRIES});
}
