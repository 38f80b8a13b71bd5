#define _DEFAULT_SOURCE /* NOLINT(bugprone-reserved-identifier) */

#include <stdio.h>
#include <unistd.h>

#include "common/files.h"
#include "common/memory.h"
#include "common/platform_pages.h"
#include "testing.h"

static void a_file_is_read_whole_up_to_its_limit_at_every_size_of_the_buffer(void **state) {
    (void)state;
    static const size_t sizes[] = {1, 65535, 65536, 65537, 262144, 262145, 300000};
    char *bytes = memory_new(300000, 1);
    for (size_t i = 0; i < 300000; i++) {
        bytes[i] = (char)(1 + i % 251);
    }
    char path[] = "/tmp/driftyard-file-XXXXXX";
    int file = mkstemp(path);
    for (size_t i = 0; i < COUNT_OF(sizes); i++) {
        assert_int_equal(pwrite(file, bytes, sizes[i], 0), sizes[i]);
        size_t size = 0;
        Error error;
        for (size_t limit = sizes[i]; limit < 1000000; limit *= 3) {
            char *read = file_read(path, limit, &size, &error);
            assert_int_equal(size, sizes[i]);
            assert_memory_equal(read, bytes, size);
            assert_int_equal(read[size], 0);
            free(read);
        }
        assert_null(file_read(path, sizes[i] - 1, &size, &error));
        assert_contains(error.message, "larger than the limit");
    }
    close(file);
    unlink(path);
    free(bytes);
}

/* A large universe on a small machine does that. */
static void more_can_be_reserved_than_the_machine_has(void **state) {
    (void)state;
    size_t bytes = 2 * (size_t)sysconf(_SC_PHYS_PAGES) * (size_t)sysconf(_SC_PAGESIZE) + 1;
    volatile char *room = platform_reserve(bytes);
    room[0] = 1;
    room[bytes - 1] = 2;
    assert_int_equal(room[0] + room[bytes - 1], 3);
    platform_release((char *)room, bytes);
}

int main(void) {
    const struct CMUnitTest tests[] = {
        cmocka_unit_test(a_file_is_read_whole_up_to_its_limit_at_every_size_of_the_buffer),
        cmocka_unit_test(more_can_be_reserved_than_the_machine_has),
    };
    return cmocka_run_group_tests(tests, NULL, NULL);
}
