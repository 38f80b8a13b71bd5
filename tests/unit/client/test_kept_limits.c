/* The limits of docs/limits.md on what the game keeps for a player. */
#include <stdio.h>
#include <string.h>

#include "client/app/known_servers.h"
#include "client/shipyard/own_parts.h"
#include "rig.h"
#include "testing.h"

static char file[1 << 18];

static char *read_file(Storage *self, const char *name, size_t *size) {
    (void)self;
    (void)name;
    *size = strlen(file);
    return memory_copy_text(file);
}

static bool write_file(Storage *self, const char *name, const char *text, Error *error) {
    (void)self;
    (void)name;
    (void)error;
    return snprintf(file, sizeof file, "%s", text) < (int)sizeof file;
}

static Storage storage = {.read = read_file, .write = write_file};

static void the_1001st_server_costs_the_oldest(void **state) {
    (void)state;
    char *end = file;
    for (int port = 999; port > 0; port--) {
        end += sprintf(end, "- {address: \"example.org:%d\", name: Known}\n", port);
    }
    known_server_keep(&storage, &(KnownServer){.address = "example.org:1000", .name = "Known"});
    assert_string_equal(known_server_recall(&storage, "example.org:1").name, "Known");
    known_server_keep(&storage, &(KnownServer){.address = "example.org:1001", .name = "Known"});
    assert_string_equal(known_server_recall(&storage, "example.org:1").name, "");
    assert_string_equal(known_server_recall(&storage, "example.org:2").name, "Known");
    assert_string_equal(known_server_recall(&storage, "example.org:1001").name, "Known");
}

static void the_201st_part_is_refused(void **state) {
    (void)state;
    char *end = file + sprintf(file, "format: 1\nparts:\n");
    for (int i = 0; i < 199; i++) {
        end += sprintf(end, "  slab-%d: {kind: hull, size: [1, 1, 1]}\n", i);
    }
    rig_start((Launch){0});
    PartRecipe recipe = {
        .name = "Last", .size = {1, 1, 1}, .tip = 0.5, .material = "airframe", .wall = 0.01};
    Error error;
    const Part *last = own_parts_save(&storage, rig.content, &recipe, NULL, &error);
    assert_non_null(last);
    part_release(last);
    assert_null(own_parts_save(&storage, rig.content, &recipe, NULL, &error));
    assert_contains(error.message, "200");
    OwnParts parts = own_parts_load(&storage, rig.content);
    assert_int_equal(parts.count, 200);
    own_parts_free(&parts);
}

int main(void) {
    const struct CMUnitTest tests[] = {
        cmocka_unit_test(the_1001st_server_costs_the_oldest),
        RIG_TEST(the_201st_part_is_refused),
    };
    return cmocka_run_group_tests(tests, NULL, NULL);
}
