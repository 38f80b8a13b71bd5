#include "common/content/patch.h"

#include <string.h>

#include "common/text.h"

enum { STEPS_A_COPY = 600, STEPS_A_LOOK = 20, BYTES_A_LOOK = 64 };

static const Node NO_ENTRIES = {.kind = NODE_LIST, .text = ""};

typedef struct {
    PatchMemory *memory;
    Budget *budget;
    Error *error;
} Patcher;

/* A copy of a map or a list, being changed. */
typedef struct {
    Node *items;
    size_t count;
} Draft;

static bool merge(const Patcher *patcher, const Node *old, const Node *patch, Node *out);

static bool look(const Patcher *patcher, size_t count, const Node *patch) {
    return budget_spend(patcher->budget, (count + 1) * STEPS_A_LOOK, patch, patcher->error);
}

static bool look_for(const Patcher *patcher, const Node *map, const char *key, const Node *patch) {
    return look(patcher, map->count * (1 + strlen(key) / BYTES_A_LOOK), patch);
}

static bool begin_draft(const Patcher *patcher, const Node *old, size_t extra, const Node *patch,
                        Draft *draft) {
    size_t room = old->count + extra + 1;
    if (!budget_spend(patcher->budget, room * STEPS_A_COPY, patch, patcher->error)) {
        return false;
    }
    *draft = (Draft){memory_new(room, sizeof(Node)), old->count};
    ARRAY_PUSH(*patcher->memory, draft->items);
    for (size_t i = 0; i < old->count; i++) {
        draft->items[i] = old->items[i];
    }
    return true;
}

/* Complaints about the whole name the patch, which is the likelier cause. */
static Node finish_draft(Draft draft, NodeKind kind, const Node *patch) {
    size_t kept = 0;
    for (size_t i = 0; i < draft.count; i++) {
        if (draft.items[i].file) {
            draft.items[kept++] = draft.items[i];
        }
    }
    return (Node){.kind = kind,
                  .file = patch->file,
                  .line = patch->line,
                  .key = patch->key,
                  .text = "",
                  .items = draft.items,
                  .count = kept};
}

/* It keeps its place until the draft is finished. */
static void strike_out(Node *node) {
    node->file = NULL;
}

/* Where a list is expected, a lone value is a list of one. */
static Node as_list(const Node *node) {
    if (!node || node_is_empty(node)) {
        return NO_ENTRIES;
    }
    return node->kind == NODE_LIST ? *node : (Node){.kind = NODE_LIST, .items = node, .count = 1};
}

/* ---- Maps ---- */

static bool remove_key(const Patcher *patcher, const Node *old, const Node *name, Draft *draft) {
    if (!look_for(patcher, old, name->text, name)) {
        return false;
    }
    const Node *found = node_find(old, name->text);
    if (found) {
        strike_out(&draft->items[found - old->items]);
        return true;
    }
    Suggestion suggestion = {.wrong = name->text};
    for (size_t i = 0; i < old->count; i++) {
        suggestion_offer(&suggestion, old->items[i].key);
    }
    return node_fail(name, patcher->error, "there is no key '%.80s' to remove%s", name->text,
                     suggestion.hint);
}

static bool merge_value(const Patcher *patcher, const Node *old, const Node *value, Draft *draft) {
    if (!look_for(patcher, old, value->key, value)) {
        return false;
    }
    const Node *found = node_find(old, value->key);
    Node *place = found ? &draft->items[found - old->items] : &draft->items[draft->count++];
    return merge(patcher, place->file ? found : NULL, value, place);
}

static bool merge_maps(const Patcher *patcher, const Node *old, const Node *patch, Node *out) {
    Draft draft;
    if (!begin_draft(patcher, old, patch->count, patch, &draft)) {
        return false;
    }
    const Node *removal = node_find(old, "remove") ? NULL : node_find(patch, "remove");
    Node names = as_list(removal);
    for (size_t i = 0; i < names.count; i++) {
        if (!remove_key(patcher, old, &names.items[i], &draft)) {
            return false;
        }
    }
    for (size_t i = 0; i < patch->count; i++) {
        if (&patch->items[i] != removal && !merge_value(patcher, old, &patch->items[i], &draft)) {
            return false;
        }
    }
    *out = finish_draft(draft, NODE_MAP, patch);
    return true;
}

/* ---- Lists ---- */

static bool is_same_value(const char *first, const char *second) {
    char *ends[2];
    bool is_same_number = COMPARE(strtod(first, &ends[0]), strtod(second, &ends[1])) == 0;
    bool are_numbers = *first && *second && !*ends[0] && !*ends[1];
    return are_numbers ? is_same_number : text_equal(first, second);
}

/* A map matches one that has at least its keys. False too once the budget is spent. */
static bool matches(const Patcher *patcher, const Node *node, const Node *pattern) {
    if (!look(patcher, strlen(pattern->text), pattern) || !node || node->kind != pattern->kind ||
        (node->kind == NODE_LIST && node->count != pattern->count)) {
        return false;
    }
    for (size_t i = 0; i < pattern->count; i++) {
        const Node *wanted = &pattern->items[i];
        const Node *own = node->kind == NODE_MAP ? node_find(node, wanted->key) : &node->items[i];
        if (!look_for(patcher, node, wanted->key ? wanted->key : "", pattern) ||
            !matches(patcher, own, wanted)) {
            return false;
        }
    }
    return look(patcher, strlen(node->text), pattern) && is_same_value(node->text, pattern->text);
}

static bool change_entry(const Patcher *patcher, Node *entry, const Node *change) {
    Node old = *entry;
    bool ok = !old.file || merge(patcher, &old, change, entry);
    entry->key = NULL;
    return ok;
}

/* Removes the entries that `where` matches, or with `change` changes them. NULL matches all. */
static bool edit_matches(const Patcher *patcher, const Node *old, const Node *where,
                         const Node *change, Draft *draft) {
    bool has_matched = !where;
    for (size_t i = 0; i < old->count; i++) {
        if (where && !matches(patcher, &old->items[i], where)) {
            continue;
        }
        has_matched = true;
        if (!change) {
            strike_out(&draft->items[i]);
        } else if (!change_entry(patcher, &draft->items[i], change)) {
            return false;
        }
    }
    return look(patcher, old->count, where ? where : change) &&
           (has_matched || node_fail(where, patcher->error, "no entry of the list matches this"));
}

static bool is_whole_number(const char *text) {
    return text[0] && !text[strspn(text, "0123456789")];
}

static Node *find_entry(const Patcher *patcher, const Node *old, const char *number,
                        const Node *blamed, const Draft *draft) {
    size_t place = strtoul(number, NULL, 10);
    if (place < 1 || place > old->count) {
        node_fail(blamed, patcher->error,
                  "there is no entry %.20s: the list has %zu, and the first is 1", number,
                  old->count);
        return NULL;
    }
    return &draft->items[place - 1];
}

static bool remove_entry(const Patcher *patcher, const Node *old, const Node *which, Draft *draft) {
    if (!is_whole_number(which->text)) {
        return edit_matches(patcher, old, which, NULL, draft);
    }
    Node *entry = find_entry(patcher, old, which->text, which, draft);
    if (entry) {
        strike_out(entry);
    }
    return entry != NULL;
}

static bool change_matches(const Patcher *patcher, const Node *old, const Node *rule,
                           Draft *draft) {
    static const char *const keys[] = {"where", "set", NULL};
    return node_expect_map(rule, keys, patcher->error) &&
           node_require(rule, "set", patcher->error) &&
           edit_matches(patcher, old, node_find(rule, "where"), node_find(rule, "set"), draft);
}

static bool edit_list(const Patcher *patcher, const Node *old, const Node *edit, Draft *draft) {
    if (is_whole_number(edit->key)) {
        Node *entry = find_entry(patcher, old, edit->key, edit, draft);
        return entry && change_entry(patcher, entry, edit);
    }
    bool adds = text_equal(edit->key, "add");
    bool removes = text_equal(edit->key, "remove");
    if (!adds && !removes && !text_equal(edit->key, "change")) {
        return node_fail(edit, patcher->error,
                         "this patches a list, so it takes an entry's number, 'add', 'change' or "
                         "'remove', not '%.80s'",
                         edit->key);
    }
    Node values = as_list(edit);
    bool ok = true;
    for (size_t i = 0; ok && i < values.count; i++) {
        if (adds) {
            draft->items[draft->count] = values.items[i];
            draft->items[draft->count++].key = NULL;
        } else {
            ok = (removes ? remove_entry : change_matches)(patcher, old, &values.items[i], draft);
        }
    }
    return ok;
}

static bool merge_list(const Patcher *patcher, const Node *old, const Node *patch, Node *out) {
    Draft draft;
    if (!begin_draft(patcher, old, as_list(node_find(patch, "add")).count, patch, &draft)) {
        return false;
    }
    for (size_t i = 0; i < patch->count; i++) {
        if (!edit_list(patcher, old, &patch->items[i], &draft)) {
            return false;
        }
    }
    *out = finish_draft(draft, NODE_LIST, patch);
    return true;
}

/* ---- Whole files ---- */

/* `old` may be NULL. */
static bool merge(const Patcher *patcher, const Node *old, const Node *patch, Node *out) {
    static const Node no_keys = {.kind = NODE_MAP, .text = ""};
    if (patch->kind != NODE_MAP) {
        *out = *patch;
        return true;
    }
    if (old && old->kind != NODE_SCALAR) {
        return (old->kind == NODE_MAP ? merge_maps : merge_list)(patcher, old, patch, out);
    }
    return node_find(patch, "add") ? merge_list(patcher, &NO_ENTRIES, patch, out)
                                   : merge_maps(patcher, &no_keys, patch, out);
}

/* One change may be shared by many entries, so the result can be larger than both files. */
static bool fits(const Node *node, size_t *room) {
    if (*room <= node->count) {
        return false;
    }
    *room -= node->count;
    for (size_t i = 0; i < node->count; i++) {
        if (!fits(&node->items[i], room)) {
            return false;
        }
    }
    return true;
}

static bool check_size(const Patcher *patcher, const Node *result) {
    size_t room = DOCUMENT_MAX_NODES;
    if (!fits(result, &room)) {
        return node_fail(result, patcher->error,
                         "once patched, the item has more than the limit of %d values",
                         DOCUMENT_MAX_NODES);
    }
    return budget_spend(patcher->budget, (DOCUMENT_MAX_NODES - room) * STEPS_A_COPY, result,
                        patcher->error);
}

const Node *patch_apply(const Node *earlier, const Node *root, PatchMemory *memory, Budget *budget,
                        Error *error) {
    const Node *mark = node_find(root, "patch");
    if (!mark) {
        return root;
    }
    Patcher patcher = {memory, budget, error};
    bool is_patch = false;
    Draft draft;
    if (!node_bool(mark, &is_patch, error) || !begin_draft(&patcher, root, 0, root, &draft)) {
        return NULL;
    }
    strike_out(&draft.items[mark - root->items]);
    Node own = finish_draft(draft, NODE_MAP, root);
    Node *result = memory_copy(&own, sizeof own);
    ARRAY_PUSH(*memory, result);
    bool ok = !is_patch || (merge(&patcher, earlier, &own, result) && check_size(&patcher, result));
    return ok ? result : NULL;
}

void patch_memory_free(PatchMemory *memory) {
    for (size_t i = 0; i < memory->count; i++) {
        free(memory->items[i]);
    }
    free(memory->items);
}
