/* A YAML file as a tree that remembers its lines, so that every complaint can say where. */
#pragma once

#include <stdbool.h>
#include <stddef.h>

#include "common/error.h"
#include "common/math3d.h"

enum { DOCUMENT_MAX_BYTES = 1 << 20, DOCUMENT_MAX_DEPTH = 32, DOCUMENT_MAX_NODES = 200000 };

/* Text copied from a web page has these, and they look like spaces. */
#define NO_BREAK_SPACE "\xc2\xa0"

typedef enum { NODE_SCALAR, NODE_LIST, NODE_MAP } NodeKind;

typedef struct Node Node;
struct Node {
    NodeKind kind;
    const char *file;  /* as the user would name it */
    int line;          /* from 1; of the key, for a map's value */
    const char *key;   /* NULL unless this is a map's value */
    const char *text;  /* of a scalar; otherwise "" */
    const Node *items; /* a list's items, or a map's values in the file's order */
    size_t count;
    bool is_quoted; /* a scalar in quotes, or in a block style */
    bool is_open;   /* a map whose unknown keys are passed over */
};

typedef struct Document Document;

/* NULL on failure. An empty file and a repeated key are failures. */
Document *document_parse(const char *file, const void *bytes, size_t size, Error *error);
/* The same, for a file on disk. */
Document *document_load(const char *path, Error *error);
/* The same, but a file with nothing in it, or only comments, has an empty root. */
Document *document_load_or_empty(const char *path, Error *error);
void document_destroy(Document *document);
/* For text that a later release may have written, where an unknown key is no slip of the hand. */
void document_allow_unknown_keys(Document *document);
/* Nodes last as long as their document. */
const Node *document_root(const Document *document);
/* Keys and values, with aliases written out. */
size_t document_node_count(const Document *document);
/* Whether YAML reads the word, unquoted, as no value. Such a scalar's text is "". */
bool document_word_is_null(const char *word);

/* YAML that parses back to the same tree, for the caller to free; NULL if it is over `max_size`. */
char *node_write(const Node *root, size_t max_size, size_t *size);

/* Sets "FILE:LINE: cause" and returns false. */
bool node_fail(const Node *node, Error *error, const char *format, ...) PRINTF_LIKE(3);

/* Whether it is NULL or has no value. An empty node passes for an empty list or map. */
bool node_is_empty(const Node *node);
/* Its items; 0 for NULL. */
size_t node_count(const Node *node);
/* NULL if `map` is NULL, is no map or lacks the key. */
const Node *node_find(const Node *map, const char *key);
/* Fails if the key is missing. */
bool node_require(const Node *map, const char *key, Error *error);

/* Each of these succeeds at once for a NULL node, leaving `out` alone, so that
 * `node_number(node_find(map, "fill"), ...)` reads an optional key over its default. */

/* `keys` ends with NULL, and any other key is refused with a suggestion; NULL allows all. */
bool node_expect_map(const Node *node, const char *const *keys, Error *error);
bool node_expect_list(const Node *node, size_t max_count, Error *error);
bool node_bool(const Node *node, bool *out, Error *error);
bool node_number(const Node *node, double min, double max, double *out, Error *error);
bool node_integer(const Node *node, int min, int max, int *out, Error *error);
/* A list of exactly `count` numbers. */
bool node_numbers(const Node *node, size_t count, double min, double max, double *out,
                  Error *error);
/* Three numbers, each within plus or minus `limit`. */
bool node_vec3(const Node *node, double limit, Vec3 *out, Error *error);
/* One line of printable text that fits in `size` bytes with its final zero. */
bool node_text(const Node *node, char *out, size_t size, Error *error);
/* The index of the node's text in `choices`, which ends with NULL. */
bool node_choice(const Node *node, const char *const *choices, int *out, Error *error);
