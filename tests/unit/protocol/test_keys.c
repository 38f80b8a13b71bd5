#define _XOPEN_SOURCE 700 /* NOLINT(bugprone-reserved-identifier) */

#include <stdio.h>
#include <stdlib.h>
#include <sys/stat.h>
#include <unistd.h>

#include "common/files.h"
#include "common/memory.h"
#include "protocol/keys.h"
#include "testing.h"

/* Alice's, from RFC 7748. */
#define SECRET "77076d0a7318a57d3c16c17251b26645df4c2f87ebc0992ab177fba51db92c2a"
#define PUBLIC "8520f0098930a754748b7ddcb43ef75a0dbf3a0d26381af4eba4a98eaa9b4e6a"

static char folder[64];
static char path[128];

static int make_folder(void **state) {
    (void)state;
    snprintf(folder, sizeof folder, "/tmp/driftyard-keys-XXXXXX");
    bool made = mkdtemp(folder);
    snprintf(path, sizeof path, "%s/a.key", folder);
    return !made;
}

/* It fails if a draft has been left behind. */
static int remove_folder(void **state) {
    (void)state;
    unlink(path);
    return rmdir(folder);
}

static void save(const char *text) {
    FILE *file = fopen(path, "wb");
    assert_non_null(file);
    fputs(text, file);
    fclose(file);
}

static void a_new_key_is_private_and_is_kept(void **state) {
    (void)state;
    KeyPair first;
    KeyPair second;
    Error error;
    struct stat status;
    rmdir(folder);
    umask(0);
    assert_true(key_pair_open(folder, "a.key", &first, &error));
    assert_int_equal(stat(path, &status), 0);
    assert_int_equal(status.st_mode & 0777, 0600);
    assert_int_equal(stat(folder, &status), 0);
    assert_int_equal(status.st_mode & 0777, 0700);
    assert_true(key_pair_open(folder, "a.key", &second, &error));
    assert_memory_equal(&first, &second, sizeof first);
    unlink(path);
    assert_true(key_pair_open(folder, "a.key", &second, &error));
    assert_false(key_equal(&first.public_key, &second.public_key));
}

static void a_key_survives_an_editor(void **state) {
    (void)state;
    const char *const files[] = {
        SECRET,
        SECRET "\n",
        SECRET "\r\n",
        "\r\n  " SECRET " \r\n\r\n",
        "\xef\xbb\xbf" SECRET "\r\n",
        "77076D0A7318A57D3C16C17251B26645\r\nDF4C2F87EBC0992AB177FBA51DB92C2A",
    };
    for (size_t i = 0; i < COUNT_OF(files); i++) {
        KeyPair pair;
        char text[KEY_TEXT_SIZE];
        save(files[i]);
        assert_true(key_pair_open(folder, "a.key", &pair, &(Error){{0}}));
        key_format(&pair.public_key, text);
        assert_string_equal(text, PUBLIC);
    }
}

static void a_damaged_file_is_named_and_never_replaced(void **state) {
    (void)state;
    const char *const files[] = {"",         "\n",        &SECRET[1],       &SECRET[2],
                                 SECRET "0", SECRET "00", SECRET " # mine", "0x" SECRET};
    for (size_t i = 0; i < COUNT_OF(files); i++) {
        Error error;
        save(files[i]);
        assert_false(key_pair_open(folder, "a.key", &(KeyPair){0}, &error));
        assert_contains(error.message, path);
        assert_contains(error.message, "64 hexadecimal digits");
        char *text = file_read(path, 1000, &(size_t){0}, &error);
        assert_string_equal(text, files[i]);
        free(text);
    }
}

static void a_folder_that_cannot_be_made_is_named(void **state) {
    (void)state;
    Error error;
    save(SECRET);
    assert_false(key_pair_open(path, "b.key", &(KeyPair){0}, &error));
    assert_contains(error.message, path);
}

static void a_public_key_reads_back_from_its_text(void **state) {
    (void)state;
    PublicKey key;
    assert_true(key_parse(PUBLIC, &key));
    assert_int_equal(key.bytes[0], 0x85);
    assert_int_equal(key.bytes[31], 0x6a);
    assert_false(key_parse("", &key));
    assert_false(key_parse(&PUBLIC[2], &key));
}

int main(void) {
    const struct CMUnitTest tests[] = {
        cmocka_unit_test_setup_teardown(a_new_key_is_private_and_is_kept, make_folder,
                                        remove_folder),
        cmocka_unit_test_setup_teardown(a_key_survives_an_editor, make_folder, remove_folder),
        cmocka_unit_test_setup_teardown(a_damaged_file_is_named_and_never_replaced, make_folder,
                                        remove_folder),
        cmocka_unit_test_setup_teardown(a_folder_that_cannot_be_made_is_named, make_folder,
                                        remove_folder),
        cmocka_unit_test_setup_teardown(a_public_key_reads_back_from_its_text, make_folder,
                                        remove_folder),
    };
    return cmocka_run_group_tests(tests, NULL, NULL);
}
