/* The cache of fetched files keeps to its room, and gives up what was used longest ago. */
#define _POSIX_C_SOURCE 200809L /* NOLINT(bugprone-reserved-identifier) */

#include <stdio.h>
#include <utime.h>

#include "client/net/file_cache.h"
#include "common/platform_files.h"
#include "testing.h"

enum { FILES = 4, FILE_BYTES = 100 };

static char folder[PATH_SIZE];
static ManifestEntry entries[FILES];

/* The first is the oldest. */
static int fill(void **state) {
    (void)state;
    snprintf(folder, sizeof folder, "/tmp/driftyard-cache-XXXXXX");
    assert_non_null(mkdtemp(folder));
    for (int i = 0; i < FILES; i++) {
        uint8_t bytes[FILE_BYTES] = {0, (uint8_t)i};
        entries[i] = (ManifestEntry){.size = sizeof bytes, .hash = file_hash(bytes, sizeof bytes)};
        assert_true(file_cache_write(folder, &entries[i].hash, (Bytes){bytes, sizeof bytes},
                                     &(Error){{0}}));
        char name[FILE_HASH_TEXT_SIZE];
        char path[PATH_SIZE + sizeof name];
        file_hash_format(&entries[i].hash, name);
        snprintf(path, sizeof path, "%s/%s", folder, name);
        assert_int_equal(utime(path, &(struct utimbuf){1000 + i, 1000 + i}), 0);
    }
    return 0;
}

static int forget(void **state) {
    (void)state;
    return platform_remove_folder(folder, &(Error){{0}}) ? 0 : -1;
}

static bool use(int index) {
    char *bytes = file_cache_read(folder, &entries[index]);
    bool is_there = bytes && bytes[1] == index;
    free(bytes);
    return is_there;
}

static void what_just_fits_stays(void **state) {
    (void)state;
    file_cache_trim(folder, (CacheRoom){(size_t)FILES * FILE_BYTES, FILES});
    assert_true(use(0) && use(1) && use(2) && use(3));
}

static void a_byte_too_many_costs_the_one_that_was_used_longest_ago(void **state) {
    (void)state;
    assert_true(use(0));
    file_cache_trim(folder, (CacheRoom){(size_t)FILES * FILE_BYTES - 1, FILES});
    assert_true(use(0) && !use(1) && use(2) && use(3));
}

static void so_does_a_file_too_many(void **state) {
    (void)state;
    file_cache_trim(folder, (CacheRoom){SIZE_MAX, FILES - 1});
    assert_true(!use(0) && use(1) && use(2) && use(3));
}

int main(void) {
    const struct CMUnitTest tests[] = {
        cmocka_unit_test_setup_teardown(what_just_fits_stays, fill, forget),
        cmocka_unit_test_setup_teardown(a_byte_too_many_costs_the_one_that_was_used_longest_ago,
                                        fill, forget),
        cmocka_unit_test_setup_teardown(so_does_a_file_too_many, fill, forget),
    };
    return cmocka_run_group_tests(tests, NULL, NULL);
}
