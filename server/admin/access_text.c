#include "server/admin/access_text.h"

#include "server/admin/times.h"

enum { ACCESS_VERSION = 1 };

/* The lists come first, in the order of ListKind. */
static const char *const ROOT_KEYS[] = {"admins", "allowed", "bans", "version", NULL};
static const char *const MEMBER_KEYS[] = {"key", "name", NULL};
static const char *const BAN_KEYS[] = {"key", "address", "name", "until", "reason", "by", NULL};

static bool read_key(const Node *node, Subject *subject, Error *error) {
    return key_parse(node->text, &subject->key) ||
           node_fail(node, error, "a key is 64 hexadecimal digits");
}

static bool read_range(const Node *node, Subject *subject, Error *error) {
    return subject_parse_range(node->text, subject, error) ||
           node_fail(node, error, "%s", error->message);
}

static bool read_subject(const Node *entry, ListKind kind, Subject *subject, Error *error) {
    const Node *key = node_find(entry, "key");
    const Node *address = node_find(entry, "address");
    if (!key == !address) {
        return node_fail(entry, error, "%s",
                         kind == LIST_BANS ? "a ban needs either a 'key' or an 'address'"
                                           : "an entry needs a 'key'");
    }
    return key ? read_key(key, subject, error) : read_range(address, subject, error);
}

static bool read_expiry(const Node *node, int64_t *until, Error *error) {
    return !node || moment_parse(node->text, until) ||
           node_fail(node, error,
                     "'until' is a time in UTC, such as 2031-05-04T18:30:00Z; leave it out for a "
                     "ban that never ends");
}

static bool read_note(const Node *entry, const char *key, char *out, size_t size, Error *error) {
    const Node *node = node_find(entry, key);
    return node_is_empty(node) || node_text(node, out, size, error);
}

/* A key or an address by itself is an entry too. */
static bool read_entry(const Node *node, ListKind kind, Entry *entry, Error *error) {
    if (node->kind == NODE_SCALAR) {
        bool is_range = kind == LIST_BANS && subject_resembles_range(node->text);
        return (is_range ? read_range : read_key)(node, &entry->subject, error);
    }
    return node_expect_map(node, kind == LIST_BANS ? BAN_KEYS : MEMBER_KEYS, error) &&
           read_subject(node, kind, &entry->subject, error) &&
           read_expiry(node_find(node, "until"), &entry->until, error) &&
           read_note(node, "name", entry->name, sizeof entry->name, error) &&
           read_note(node, "reason", entry->reason, sizeof entry->reason, error) &&
           read_note(node, "by", entry->by, sizeof entry->by, error);
}

static bool read_list(const Node *list, ListKind kind, Entries *entries, Error *error) {
    bool ok = node_expect_list(list, DOCUMENT_MAX_NODES, error);
    for (size_t i = 0; ok && i < node_count(list); i++) {
        Entry entry = {0};
        ok = read_entry(&list->items[i], kind, &entry, error);
        ARRAY_PUSH(*entries, entry);
    }
    return ok;
}

/* The version is read first, since a newer file may have keys that this one does not know. */
static bool read_root(const Node *root, Access *access, Error *error) {
    const Node *stated = node_find(root, "version");
    int version = ACCESS_VERSION;
    if (!node_integer(stated, 1, INT32_MAX, &version, error)) {
        return false;
    }
    if (version > ACCESS_VERSION) {
        return node_fail(stated, error, "version %d is from a newer Driftyard; this one reads %d",
                         version, ACCESS_VERSION);
    }
    bool ok = node_expect_map(root, ROOT_KEYS, error);
    for (ListKind kind = 0; ok && kind < LIST_COUNT; kind++) {
        ok = read_list(node_find(root, ROOT_KEYS[kind]), kind, &access->lists[kind], error);
    }
    return ok;
}

bool access_parse(const char *file, const char *text, size_t size, Access *access, Error *error) {
    Document *document = document_parse(file, text, size, error);
    Access parsed = {0};
    bool ok = document && read_root(document_root(document), &parsed, error);
    document_destroy(document);
    access_free(ok ? access : &parsed);
    if (ok) {
        *access = parsed;
    }
    return ok;
}

static void append_note(TextBuffer *text, const char *key, const char *note) {
    if (note[0]) {
        text_append(text, "    %s: ", key);
        text_append_quoted(text, note);
        text_append(text, "\n");
    }
}

static void append_entry(TextBuffer *text, const Entry *entry) {
    char subject[SUBJECT_TEXT_SIZE];
    char until[TIME_TEXT_SIZE] = "";
    subject_format(&entry->subject, subject);
    if (entry->until) {
        moment_format(entry->until, until);
    }
    text_append(text, "  - %s: \"%s\"\n", entry->subject.bits ? "address" : "key", subject);
    append_note(text, "name", entry->name);
    append_note(text, "until", until);
    append_note(text, "reason", entry->reason);
    append_note(text, "by", entry->by);
}

TextBuffer access_format(const Access *access) {
    TextBuffer text = {0};
    text_append(&text,
                "# Who runs this server, who is allowed in, and who is banned.\n"
                "# A running server takes up your edits. Admins' commands rewrite this file, and "
                "keep no comments.\n"
                "version: %d\n",
                ACCESS_VERSION);
    for (ListKind kind = 0; kind < LIST_COUNT; kind++) {
        text_append(&text, "%s:\n", ROOT_KEYS[kind]);
        for (size_t i = 0; i < access->lists[kind].count; i++) {
            append_entry(&text, &access->lists[kind].items[i]);
        }
    }
    return text;
}
