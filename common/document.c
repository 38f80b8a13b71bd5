#include "common/document.h"

#include <string.h>
#include <yaml.h>

#include "common/files.h"
#include "common/lookalikes.h"
#include "common/memory.h"
#include "common/text.h"

enum { BLOCK_SIZE = 2048, MAX_ANCHORS = 1000, MAX_ALIASES = 10000, MAX_DIRECTIVES = 1000 };

struct Document {
    Node root;
    size_t node_count;
    ARRAY(void *) blocks;
    char *spare; /* the unused end of the newest block */
    size_t spare_size;
};

typedef ARRAY(Node) Nodes;

typedef struct {
    const char *name;
    Node node;
    size_t size; /* in nodes, with aliases written out */
    int height;
} Anchor;

typedef struct {
    yaml_parser_t yaml;
    yaml_event_t event; /* the current one */
    const char *file;
    const unsigned char *bytes;
    size_t size;
    Document *document;
    ARRAY(Anchor) anchors;
    size_t alias_count;
    size_t node_count;
    const char *lookalike; /* the hint for the last scalar */
    int deepest;           /* level reached inside the node being read */
    Error *error;
} Parser;

static const char MERGE_KEY[] = "<<";

/* A copy that lasts as long as the document. */
static void *keep(Document *document, const void *source, size_t size) {
    size_t padded = (size / _Alignof(Node) + 1) * _Alignof(Node);
    if (padded > document->spare_size) {
        document->spare_size = padded > BLOCK_SIZE ? padded : BLOCK_SIZE;
        document->spare = memory_resize(NULL, document->spare_size, 1);
        ARRAY_PUSH(document->blocks, document->spare);
    }
    void *copy = document->spare;
    document->spare += padded;
    document->spare_size -= padded;
    return size ? memcpy(copy, source, size) : copy;
}

static const char *keep_text(Document *document, const char *text) {
    return keep(document, text, strlen(text) + 1);
}

static Node node_here(const Parser *parser) {
    return (Node){.file = parser->file, .line = (int)parser->event.start_mark.line + 1, .text = ""};
}

/* libyaml gives only an offset for bytes that it cannot decode. */
static size_t line_at_offset(const Parser *parser, size_t offset) {
    size_t line = 1;
    for (size_t i = 0; i < offset; i++) {
        line += parser->bytes[i] == '\n';
    }
    return line;
}

/* Of the character that a line starts with, or else of the last scalar. */
static const char *lookalike_near(const Parser *parser, size_t line) {
    size_t at = 0;
    for (; at < parser->size && (line > 1 || parser->bytes[at] == ' '); at++) {
        line -= parser->bytes[at] == '\n';
    }
    char first[4] = "";
    memcpy(first, parser->bytes + at, parser->size - at < 3 ? parser->size - at : 3);
    bool is_mark = at == 0 && text_equal(first, "\ufeff");
    return !is_mark && lookalike_hint(first)[0] ? lookalike_hint(first) : parser->lookalike;
}

/* libyaml says what it met, and not what people have done to get there. NULL if there is no
 * telling.
 */
static const char *usual_cause(const yaml_parser_t *yaml) {
    int next = yaml->buffer.pointer ? *yaml->buffer.pointer : 0;
    const char *problem = yaml->problem ? yaml->problem : "";
    if (next == '\t') {
        return "YAML allows no tab here; use spaces";
    }
    if (next == '`') {
        return "YAML allows no ` here; remove any Markdown fences";
    }
    if (text_equal(problem, "mapping values are not allowed in this context")) {
        return "no key can stand here; line it up with the others, or if this is text with a colon "
               "in it, put it in quotes";
    }
    if (text_equal(problem, "did not find expected key")) {
        return "expected a key here; check the indentation, the brackets and quotes, and that each "
               "item starts with '- '";
    }
    return NULL;
}

static bool fail_syntax(const Parser *parser) {
    const yaml_parser_t *yaml = &parser->yaml;
    const char *problem = yaml->problem ? yaml->problem : "out of memory";
    if (yaml->error == YAML_READER_ERROR) {
        return error_set(parser->error, "%s:%zu: %s%s; save the file as plain UTF-8 text",
                         parser->file, line_at_offset(parser, yaml->problem_offset), problem,
                         yaml->problem_value == 0 ? " (a NUL byte)" : "");
    }
    size_t line = yaml->problem_mark.line + 1;
    const char *hint = lookalike_near(parser, line);
    const char *cause =
        hint[0] ? "YAML cannot read this line, or the one before" : usual_cause(yaml);
    if (!cause && yaml->context) {
        return error_set(parser->error, "%s:%zu: %s, %s that starts on line %zu", parser->file,
                         line, problem, yaml->context, yaml->context_mark.line + 1);
    }
    return error_set(parser->error, "%s:%zu: %s%s", parser->file, line, cause ? cause : problem,
                     hint);
}

static bool advance(Parser *parser) {
    yaml_event_delete(&parser->event);
    return yaml_parser_parse(&parser->yaml, &parser->event) || fail_syntax(parser);
}

/* Counts `size` more nodes, of which the deepest lies at `depth`. */
static bool admit(Parser *parser, const Node *node, size_t size, int depth) {
    parser->node_count += size;
    parser->deepest = depth > parser->deepest ? depth : parser->deepest;
    if (depth > DOCUMENT_MAX_DEPTH) {
        return node_fail(node, parser->error, "nested deeper than the limit of %d levels",
                         DOCUMENT_MAX_DEPTH);
    }
    if (parser->node_count > DOCUMENT_MAX_NODES) {
        return node_fail(node, parser->error,
                         "more than the limit of %d values, counting those of aliases",
                         DOCUMENT_MAX_NODES);
    }
    return true;
}

bool document_word_is_null(const char *word) {
    return text_equal(word, "~") || text_equal(word, "null") || text_equal(word, "Null") ||
           text_equal(word, "NULL");
}

static bool read_scalar(Parser *parser, Node *node) {
    const char *text = (const char *)parser->event.data.scalar.value;
    bool plain = parser->event.data.scalar.style == YAML_PLAIN_SCALAR_STYLE;
    if (strlen(text) != parser->event.data.scalar.length) {
        return node_fail(node, parser->error, "text may not hold a NUL character");
    }
    node->is_quoted = !plain;
    parser->lookalike = plain ? lookalike_hint(text) : "";
    if (plain && text_equal(text, MERGE_KEY)) {
        node->text = MERGE_KEY;
    } else if (!plain || !document_word_is_null(text)) {
        node->text = keep_text(parser->document, text);
    }
    return true;
}

static bool read_alias(Parser *parser, int depth, Node *node) {
    const char *name = (const char *)parser->event.data.alias.anchor;
    if (++parser->alias_count > MAX_ALIASES) {
        return node_fail(node, parser->error, "more than the limit of %d aliases", MAX_ALIASES);
    }
    for (size_t i = parser->anchors.count; i-- > 0;) {
        const Anchor *anchor = &parser->anchors.items[i];
        if (text_equal(anchor->name, name)) {
            int line = node->line;
            *node = anchor->node;
            node->line = line;
            return admit(parser, node, anchor->size, depth + anchor->height);
        }
    }
    return node_fail(node, parser->error, "the alias '*%s' has no finished anchor before it", name);
}

static bool read_node(Parser *parser, int depth, Node *node);

static bool read_items(Parser *parser, int depth, Nodes *items) {
    while (advance(parser)) {
        if (parser->event.type == YAML_SEQUENCE_END_EVENT) {
            return true;
        }
        Node item;
        if (!read_node(parser, depth + 1, &item)) {
            return false;
        }
        ARRAY_PUSH(*items, item);
    }
    return false;
}

/* `<<: *a` or `<<: [*a, *b]` */
static bool gather_merged(const Node *value, Nodes *merged, Error *error) {
    bool many = value->kind == NODE_LIST;
    for (size_t i = 0; i < (many ? value->count : 1); i++) {
        const Node *map = many ? &value->items[i] : value;
        if (map->kind != NODE_MAP) {
            return node_fail(map, error, "'<<' merges maps, and this is not one");
        }
        for (size_t j = 0; j < map->count; j++) {
            ARRAY_PUSH(*merged, map->items[j]);
        }
    }
    return true;
}

static bool read_pairs(Parser *parser, int depth, Nodes *own, Nodes *merged) {
    while (advance(parser)) {
        if (parser->event.type == YAML_MAPPING_END_EVENT) {
            return true;
        }
        Node key;
        Node value;
        if (!read_node(parser, depth + 1, &key) || !advance(parser) ||
            !read_node(parser, depth + 1, &value)) {
            return false;
        }
        if (key.kind != NODE_SCALAR) {
            return node_fail(&key, parser->error, "a key must be a word, not a list or a map");
        }
        value.key = key.text;
        value.line = key.line;
        if (key.text != MERGE_KEY) {
            ARRAY_PUSH(*own, value);
        } else if (!gather_merged(&value, merged, parser->error)) {
            return false;
        }
    }
    return false;
}

static int compare_keys(const void *a, const void *b) {
    const Node *first = *(const Node *const *)a;
    const Node *second = *(const Node *const *)b;
    int order = strcmp(first->key, second->key);
    return order ? order : COMPARE(first, second);
}

/* libyaml accepts a repeated key silently. Among the first `own_count` values that is an error;
 * the rest were merged in, and give way. */
static bool settle_repeats(Nodes *values, size_t own_count, Error *error) {
    Node **sorted = memory_new(values->count, sizeof(Node *));
    for (size_t i = 0; i < values->count; i++) {
        sorted[i] = &values->items[i];
    }
    qsort(sorted, values->count, sizeof(Node *), compare_keys);
    bool ok = true;
    for (size_t first = 0, i = 1; ok && i < values->count; i++) {
        Node *value = sorted[i];
        if (!text_equal(value->key, sorted[first]->key)) {
            first = i;
        } else if (value < values->items + own_count) {
            ok = node_fail(value, error, "the key '%.80s' is repeated; it is also on line %d",
                           value->key, sorted[first]->line);
        } else {
            value->key = NULL;
        }
    }
    free(sorted);
    size_t kept = 0;
    for (size_t i = 0; i < values->count; i++) {
        if (values->items[i].key) {
            values->items[kept++] = values->items[i];
        }
    }
    values->count = kept;
    return ok;
}

static bool read_values(Parser *parser, int depth, Nodes *values) {
    Nodes merged = {0};
    bool ok = read_pairs(parser, depth, values, &merged);
    size_t own_count = values->count;
    for (size_t i = 0; i < merged.count; i++) {
        ARRAY_PUSH(*values, merged.items[i]);
    }
    free(merged.items);
    return ok && settle_repeats(values, own_count, parser->error);
}

static bool read_collection(Parser *parser, int depth, Node *node) {
    Nodes items = {0};
    node->kind = parser->event.type == YAML_SEQUENCE_START_EVENT ? NODE_LIST : NODE_MAP;
    bool ok = node->kind == NODE_LIST ? read_items(parser, depth, &items)
                                      : read_values(parser, depth, &items);
    node->items = keep(parser->document, items.items, items.count * sizeof(Node));
    node->count = items.count;
    free(items.items);
    return ok;
}

static const char *anchor_name(Parser *parser) {
    const yaml_event_t *event = &parser->event;
    const yaml_char_t *name = event->data.mapping_start.anchor;
    if (event->type == YAML_SCALAR_EVENT) {
        name = event->data.scalar.anchor;
    } else if (event->type == YAML_SEQUENCE_START_EVENT) {
        name = event->data.sequence_start.anchor;
    }
    return name ? keep_text(parser->document, (const char *)name) : NULL;
}

/* Reads the node that starts with the current event. Depth is counted here, on the events, because
 * libyaml's own time grows with its square. */
static bool read_node(Parser *parser, int depth, Node *node) {
    *node = node_here(parser);
    if (parser->event.type == YAML_ALIAS_EVENT) {
        return read_alias(parser, depth, node);
    }
    const char *name = anchor_name(parser);
    size_t count_before = parser->node_count;
    int deepest_before = parser->deepest;
    parser->deepest = depth;
    bool scalar = parser->event.type == YAML_SCALAR_EVENT;
    if (!admit(parser, node, 1, depth) ||
        !(scalar ? read_scalar(parser, node) : read_collection(parser, depth, node))) {
        return false;
    }
    if (name) {
        if (parser->anchors.count == MAX_ANCHORS) {
            return node_fail(node, parser->error, "more than the limit of %d anchors", MAX_ANCHORS);
        }
        size_t size = parser->node_count - count_before;
        ARRAY_PUSH(parser->anchors, (Anchor){name, *node, size, parser->deepest - depth});
    }
    return admit(parser, node, 0, deepest_before);
}

/* Empty documents, as a stray `---` makes, are passed over. */
static bool read_stream(Parser *parser, bool may_be_empty) {
    parser->document->root = node_here(parser);
    bool found = false;
    if (!advance(parser)) {
        return false;
    }
    while (advance(parser)) {
        if (parser->event.type == YAML_STREAM_END_EVENT) {
            return found || may_be_empty ||
                   error_set(parser->error, "%s:1: the file is empty", parser->file);
        }
        Node start = node_here(parser);
        Node root;
        if (!advance(parser) || !read_node(parser, 0, &root) || !advance(parser)) {
            return false;
        }
        if (node_is_empty(&root)) {
            continue;
        }
        if (found) {
            return node_fail(&start, parser->error,
                             "a second document starts here, and a file may hold only one");
        }
        parser->document->root = root;
        found = true;
    }
    return false;
}

/* libyaml compares each %TAG directive with all earlier ones before it gives any event. This counts
 * what could be one, in UTF-8 or UTF-16. */
static size_t count_directives(const unsigned char *bytes, size_t size) {
    size_t count = 0;
    for (size_t i = 0; i + 2 < size; i++) {
        count += bytes[i] == '%' && bytes[i + (bytes[i + 1] ? 1 : 2)] == 'T';
    }
    return count;
}

static Document *parse(const char *file, const void *bytes, size_t size, bool may_be_empty,
                       Error *error) {
    if (size > DOCUMENT_MAX_BYTES) {
        error_set(error, "%s:1: the file is larger than the limit of %d KiB", file,
                  DOCUMENT_MAX_BYTES / 1024);
        return NULL;
    }
    if (count_directives(bytes, size) > MAX_DIRECTIVES) {
        error_set(error, "%s:1: more than the limit of %d directives", file, MAX_DIRECTIVES);
        return NULL;
    }
    Document *document = memory_new(1, sizeof *document);
    Parser parser = {.file = keep_text(document, file),
                     .bytes = size ? bytes : "",
                     .size = size,
                     .document = document,
                     .lookalike = "",
                     .error = error};
    bool ok = yaml_parser_initialize(&parser.yaml) || fail_syntax(&parser);
    if (ok) {
        yaml_parser_set_input_string(&parser.yaml, parser.bytes, size);
        ok = read_stream(&parser, may_be_empty);
        yaml_event_delete(&parser.event);
        yaml_parser_delete(&parser.yaml);
    }
    free(parser.anchors.items);
    if (!ok) {
        document_destroy(document);
        return NULL;
    }
    document->node_count = parser.node_count;
    return document;
}

Document *document_parse(const char *file, const void *bytes, size_t size, Error *error) {
    return parse(file, bytes, size, false, error);
}

static Document *load(const char *path, bool may_be_empty, Error *error) {
    size_t size = 0;
    char *bytes = file_read(path, DOCUMENT_MAX_BYTES, &size, error);
    Document *document = bytes ? parse(path, bytes, size, may_be_empty, error) : NULL;
    free(bytes);
    return document;
}

Document *document_load(const char *path, Error *error) {
    return load(path, false, error);
}

Document *document_load_or_empty(const char *path, Error *error) {
    return load(path, true, error);
}

void document_destroy(Document *document) {
    if (!document) {
        return;
    }
    for (size_t i = 0; i < document->blocks.count; i++) {
        free(document->blocks.items[i]);
    }
    free(document->blocks.items);
    free(document);
}

static void open_maps(Node *node) {
    node->is_open = true;
    for (size_t i = 0; i < node->count; i++) {
        open_maps((Node *)&node->items[i]); /* the document owns them */
    }
}

void document_allow_unknown_keys(Document *document) {
    open_maps(&document->root);
}

const Node *document_root(const Document *document) {
    return &document->root;
}

size_t document_node_count(const Document *document) {
    return document->node_count;
}
