#include "testing.h"

#include <stdlib.h>
#include <string.h>

#include "common/document.h"
#include "common/text_buffer.h"

static Document *parse(const char *text) {
    Error error;
    Document *document = document_parse("test.yaml", text, strlen(text), &error);
    if (!document) {
        fail_msg("%s", error.message);
    }
    return document;
}

static void nodes_remember_their_lines(void **state) {
    (void)state;
    Document *document = parse("# note\nfirst: 1\nlist:\n  - a\n\n  - b\n");
    const Node *list = node_find(document_root(document), "list");
    assert_int_equal(list->line, 3);
    assert_int_equal(list->count, 2);
    Error error;
    assert_false(node_fail(&list->items[1], &error, "bad %s", list->items[1].text));
    assert_string_equal(error.message, "test.yaml:6: bad b");
    document_destroy(document);
}

static void own_keys_win_over_merged_ones_and_earlier_merges_over_later(void **state) {
    (void)state;
    Document *document = parse("a: &a {x: 1, y: 1}\nb: &b {y: 2, z: 2}\nc: {<<: [*a, *b], x: 3}");
    const Node *merged = node_find(document_root(document), "c");
    assert_int_equal(merged->count, 3);
    assert_string_equal(node_find(merged, "x")->text, "3");
    assert_string_equal(node_find(merged, "y")->text, "1");
    assert_string_equal(node_find(merged, "z")->text, "2");
    document_destroy(document);
}

static void readers_leave_defaults_alone(void **state) {
    (void)state;
    Document *document = parse("{half: 0.5, ninety: 090, long: abcd}");
    const Node *root = document_root(document);
    Error error;
    int number = 7;
    assert_true(node_integer(node_find(root, "absent"), 0, 100, &number, &error));
    assert_false(node_integer(node_find(root, "half"), 0, 100, &number, &error));
    assert_contains(error.message, "whole number");
    assert_int_equal(number, 7);
    assert_true(node_integer(node_find(root, "ninety"), 0, 100, &number, &error));
    assert_int_equal(number, 90);
    char text[5] = "";
    assert_false(node_text(node_find(root, "long"), text, 4, &error));
    assert_true(node_text(node_find(root, "long"), text, 5, &error));
    assert_string_equal(text, "abcd");
    document_destroy(document);
}

static void assert_same_tree(const Node *a, const Node *b) {
    assert_int_equal(a->kind, b->kind);
    assert_string_equal(a->text, b->text);
    assert_string_equal(a->key ? a->key : "", b->key ? b->key : "");
    assert_int_equal(a->count, b->count);
    for (size_t i = 0; i < a->count; i++) {
        assert_same_tree(&a->items[i], &b->items[i]);
    }
}

static void written_nodes_parse_back_the_same(void **state) {
    (void)state;
    Document *first = parse("'<<': ['null', ~, '', 'a, b: [c]', '#fff', \"x\\ny\\n\", ' é🚀 ']\n"
                            "empty:\nnone: {}\n'a: b': -1e3\n");
    size_t size = 0;
    char *text = node_write(document_root(first), 1000, &size);
    assert_int_equal(strlen(text), size);
    Document *second = parse(text);
    assert_same_tree(document_root(first), document_root(second));
    assert_null(node_write(document_root(first), size - 1, &size));
    free(text);
    document_destroy(first);
    document_destroy(second);
}

static void quoted_words_parse_back_the_same(void **state) {
    (void)state;
    const char *words = "a \"b\" \\ 100%s #é\n\t\x01\x7f\xef\xbf\xbf";
    TextBuffer text = {0};
    text_append_value(&text, "name: ", words);
    Document *document = parse(text.items);
    assert_string_equal(node_find(document_root(document), "name")->text, words);
    document_destroy(document);
    free(text.items);
}

int main(void) {
    const struct CMUnitTest tests[] = {
        cmocka_unit_test(nodes_remember_their_lines),
        cmocka_unit_test(own_keys_win_over_merged_ones_and_earlier_merges_over_later),
        cmocka_unit_test(readers_leave_defaults_alone),
        cmocka_unit_test(written_nodes_parse_back_the_same),
        cmocka_unit_test(quoted_words_parse_back_the_same),
    };
    return cmocka_run_group_tests(tests, NULL, NULL);
}
