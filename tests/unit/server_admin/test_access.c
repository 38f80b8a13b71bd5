#include <arpa/inet.h>
#include <string.h>

#include "server/admin/access_text.h"
#include "server/admin/times.h"
#include "testing.h"

#define KEY "00112233445566778899aabbccddeeff00112233445566778899aabbccddeeff"

static void spans_are_read_whole_or_not_at_all(void **state) {
    (void)state;
    int64_t seconds = 0;
    assert_true(span_parse("30m", &seconds) && seconds == 1800);
    assert_true(span_parse("7d", &seconds) && seconds == 604800);
    assert_true(span_parse("1w2d3h4m5s", &seconds) && seconds == 788645);
    const char *wrong[] = {"",    "30",   "m",    "0s",   "-5m",         "1.5h",
                           "30M", "5min", "1h30", "101y", "9999999999w", "99999999999999999999s"};
    for (size_t i = 0; i < COUNT_OF(wrong); i++) {
        assert_false(span_parse(wrong[i], &seconds));
    }
    char text[TIME_TEXT_SIZE];
    span_format(788645, text);
    assert_string_equal(text, "9d 3h");
    span_format(0, text);
    assert_string_equal(text, "0s");
}

static void moments_are_in_utc_and_must_exist(void **state) {
    (void)state;
    int64_t moment = 0;
    assert_true(moment_parse("2038-01-19T03:14:08Z", &moment) && moment == (int64_t)1 << 31);
    assert_true(moment_parse("2001-09-09 01:46", &moment) && moment == 1000000000 - 40);
    assert_false(moment_parse("2031-02-30", &moment));
    assert_true(moment_parse("2001-09-09T07:16:40+05:30", &moment) && moment == 1000000000);
    assert_false(moment_parse("2031-05-04T18:30:00 CET", &moment));
    assert_false(moment_parse("04/05/2031", &moment));
}

static void a_mistyped_address_is_refused(void **state) {
    (void)state;
    const char *wrong[] = {"1.2.3",     "1.2.3.256", "1.2.3.4.5", "010.0.0.1", "1.2.3.4/33",
                           "0.0.0.0/0", "1.2.3.4/",  "1..3.4",    "localhost", "1.2.3.4/24"};
    Subject subject;
    Error error;
    for (size_t i = 0; i < COUNT_OF(wrong); i++) {
        assert_false(subject_parse_range(wrong[i], &subject, &error));
    }
    assert_contains(error.message, "did you mean 1.2.3.0/24?");
}

/* The truth is the interval from the range's first address to its last. */
static void a_range_covers_exactly_its_addresses(void **state) {
    (void)state;
    for (int bits = 1; bits <= 32; bits++) {
        int64_t size = (int64_t)1 << (32 - bits);
        int64_t first = 0xcb007147 / size * size;
        char word[32];
        snprintf(word, sizeof word, "%s/%d", inet_ntoa((struct in_addr){htonl(first)}), bits);
        Edit edit = {.list = LIST_BANS};
        Access access = {0};
        Error error;
        assert_true(subject_parse_range(word, &edit.entry.subject, &error));
        assert_true(access_edit(&access, &edit, 1, &error));
        int64_t edges[] = {first - 1, first, first + size - 1, first + size};
        for (size_t i = 0; i < COUNT_OF(edges); i++) {
            bool is_banned = access_find_ban(&access, &(PublicKey){{0}}, htonl(edges[i]), 1);
            assert_int_equal(is_banned, i == 1 || i == 2);
        }
        access_free(&access);
    }
}

static void the_longest_ban_counts_until_its_last_second(void **state) {
    (void)state;
    const char text[] = "bans:\n"
                        "- {key: " KEY ", until: 2001-09-09T01:46:40Z, reason: long}\n"
                        "- {address: 10.0.0.0/8, until: 2001-01-01, reason: short}\n";
    Access access = {0};
    PublicKey key;
    assert_true(key_parse(KEY, &key));
    assert_true(access_parse("a.yaml", text, strlen(text), &access, &(Error){{0}}));
    uint32_t host = inet_addr("10.1.2.3");
    assert_string_equal(access_find_ban(&access, &key, host, 1)->reason, "long");
    assert_non_null(access_find_ban(&access, &key, host, 999999999));
    assert_null(access_find_ban(&access, &key, host, 1000000000));
    access_free(&access);
}

static void any_name_comes_back_from_the_file(void **state) {
    (void)state;
    const char *names[] = {
        "null",      "~",       "007",      "a: b # c",      "\"q\" \\n",    " x ",
        "<<",        "*a",      "Zoë 船 🚀", "\xef\xbb\xbfx", "\xef\xbf\xbf", "\xef\xbf\xbe",
        "a\xc2\xa0", "\xc2\xa0"};
    for (size_t i = 0; i < COUNT_OF(names); i++) {
        Edit edit = {.list = LIST_BANS, .entry.until = 4000000000};
        snprintf(edit.entry.name, sizeof edit.entry.name, "%s", names[i]);
        snprintf(edit.entry.reason, sizeof edit.entry.reason, "%s", names[i]);
        Access access = {0};
        Error error = {{0}};
        assert_true(access_edit(&access, &edit, 1, &error));
        TextBuffer text = access_format(&access);
        access_free(&access);
        access_parse("a.yaml", text.items, text.count, &access, &error);
        assert_string_equal(error.message, "");
        const Entry *ban = access.lists[LIST_BANS].items;
        assert_string_equal(ban->name, names[i]);
        assert_string_equal(ban->reason, names[i]);
        assert_int_equal(ban->until, 4000000000);
        access_free(&access);
        free(text.items);
    }
}

static void a_wrong_file_names_its_line_and_cause(void **state) {
    (void)state;
    const char *cases[][2] = {
        {"version: 2\nrobots: []", "a.yaml:1: version 2 is from a newer"},
        {"version: 1\nadmin: []", "did you mean 'admins'?"},
        {"admins:\n- key: 1234", "a.yaml:2: a key is 64"},
        {"admins:\n- 10.0.0.1", "a.yaml:2: a key is 64"},
        {"bans:\n- name: Bob", "a.yaml:2: a ban needs either"},
        {"bans:\n- key: " KEY "\n  until: soon", "a.yaml:3: 'until' is a time"},
        {"bans:\n- key: " KEY "\n  until:", "a.yaml:3: 'until' is a time"},
    };
    for (size_t i = 0; i < COUNT_OF(cases); i++) {
        Error error;
        assert_false(
            access_parse("a.yaml", cases[i][0], strlen(cases[i][0]), &(Access){0}, &error));
        assert_contains(error.message, cases[i][1]);
    }
}

int main(void) {
    const struct CMUnitTest tests[] = {
        cmocka_unit_test(spans_are_read_whole_or_not_at_all),
        cmocka_unit_test(moments_are_in_utc_and_must_exist),
        cmocka_unit_test(a_mistyped_address_is_refused),
        cmocka_unit_test(a_range_covers_exactly_its_addresses),
        cmocka_unit_test(the_longest_ban_counts_until_its_last_second),
        cmocka_unit_test(any_name_comes_back_from_the_file),
        cmocka_unit_test(a_wrong_file_names_its_line_and_cause),
    };
    return cmocka_run_group_tests(tests, NULL, NULL);
}
