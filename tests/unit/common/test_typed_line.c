#include <string.h>

#include "common/typed_line.h"
#include "testing.h"

static void assert_words(const char *line, const char *expected) {
    TypedLine typed;
    Error error;
    assert_true(typed_line_split(line, &typed, &error));
    TextBuffer joined = {0};
    text_append(&joined, "%s", "");
    for (size_t i = 0; i < typed.count; i++) {
        text_append(&joined, "[%s]", typed.words[i]);
    }
    assert_string_equal(joined.items, expected);
    free(joined.items);
}

static void spaces_part_words_and_quotes_join_them(void **state) {
    (void)state;
    assert_words(" \t\r\n", "");
    assert_words("  kick\tAnn  -1\r\n", "[kick][Ann][-1]");
    assert_words("kick \"Ann  Lee\" 'a b' \"\"", "[kick][Ann  Lee][a b][]");
    assert_words("say don't 'it's fine' 6\" C:\\x", "[say][don't][it's fine][6\"][C:\\x]");
    assert_words("\"a\\\" \\\\ \\n\"", "[a\" \\ \\n]");
}

static void what_cannot_be_split_says_why(void **state) {
    (void)state;
    TypedLine typed;
    Error error;
    assert_false(typed_line_split("kick \"Ann Lee", &typed, &error));
    assert_contains(error.message, "never closed: \"Ann Lee");
    char line[TYPED_LINE_SIZE + 1] = "";
    memset(line, 'x', TYPED_LINE_SIZE - 1);
    assert_true(typed_line_split(line, &typed, &error));
    line[TYPED_LINE_SIZE - 1] = 'x';
    assert_false(typed_line_split(line, &typed, &error));
    assert_contains(error.message, "959 bytes");
    for (size_t i = 0; i < MAX_TYPED_WORDS; i++) {
        line[2 * i + 1] = ' ';
    }
    line[TYPED_LINE_SIZE - 1] = '\0';
    assert_false(typed_line_split(line, &typed, &error));
    assert_contains(error.message, "128 words");
}

static void assert_completes(const char *line, const char *candidates, const char *expected) {
    char completed[TYPED_LINE_SIZE];
    typed_line_complete(line, candidates, completed);
    assert_string_equal(completed, expected);
}

static void completion_goes_as_far_as_the_candidates_agree(void **state) {
    (void)state;
    assert_completes("st", "status", "status ");
    assert_completes("s", "status\nstop", "st");
    assert_completes("st", "", "st");
    assert_completes("kick ", "Ann Lee\nAnn Low", "kick \"Ann L");
    assert_completes("kick \"Ann Le", "Ann Lee", "kick \"Ann Lee\" ");
    assert_completes("kick an", "Ann\nanna", "kick an");
    assert_completes("kick ", "Zoë\nZoé", "kick Zo");
}

/* Every name of up to four awkward letters. */
static void a_completed_word_splits_back_to_the_candidate(void **state) {
    (void)state;
    static const char letters[] = "a \"'\\";
    for (int number = 0; number < 625 * 4; number++) {
        char name[5] = "";
        for (int i = 0, rest = number; i <= number / 625; i++, rest /= 5) {
            name[i] = letters[rest % 5];
        }
        char completed[TYPED_LINE_SIZE];
        assert_int_equal(typed_line_complete("kick ", name, completed), 1);
        TypedLine typed;
        assert_true(typed_line_split(completed, &typed, &(Error){{0}}));
        assert_int_equal(typed.count, 2);
        assert_string_equal(typed.words[1], name);
    }
}

int main(void) {
    const struct CMUnitTest tests[] = {
        cmocka_unit_test(spaces_part_words_and_quotes_join_them),
        cmocka_unit_test(what_cannot_be_split_says_why),
        cmocka_unit_test(completion_goes_as_far_as_the_candidates_agree),
        cmocka_unit_test(a_completed_word_splits_back_to_the_candidate),
    };
    return cmocka_run_group_tests(tests, NULL, NULL);
}
