#include "common/presentation/readouts.h"

#include <ctype.h>

enum { MAX_READOUTS = 64, MAX_TABLES = 4, MAX_SIGNS = 16 };

static const char *const meanings[] = {"accent", "good", "target", "danger", NULL};

static bool read_condition(Condition *condition, const Node *map, Error *error) {
    return reference_read(node_find(map, "when"), condition->when, error) &&
           reference_read(node_find(map, "unless"), condition->unless, error);
}

/* A reference, or a plain number. */
static bool read_max(Readout *readout, const Node *node, Error *error) {
    readout->full = 1;
    if (node && isdigit((unsigned char)node->text[0])) {
        return node_number(node, 1e-9, 1e15, &readout->full, error);
    }
    return reference_read(node, readout->bar_max, error);
}

/* A meaning, which follows the player's choice of colours, or a colour of its own. */
static bool read_color(Readout *readout, const Node *node, Error *error) {
    int meaning = MEANING_ACCENT;
    Vec3 color = VEC3_ZERO;
    bool is_own = node && node->kind == NODE_LIST;
    bool good =
        is_own ? node_vec3(node, 1, &color, error) : node_choice(node, meanings, &meaning, error);
    readout->meaning = (Meaning)meaning;
    readout->own_color = (Color){color.x, color.y, color.z, is_own};
    return good;
}

static bool read_bar(Readout *readout, const Node *map, Error *error) {
    readout->warn_above = INFINITY;
    readout->is_tinted = node_find(map, "color") && !node_find(map, "bar");
    return (!node_find(map, "bar") || node_require(map, "max", error)) &&
           reference_read(node_find(map, "bar"), readout->bar, error) &&
           read_max(readout, node_find(map, "max"), error) &&
           node_number(node_find(map, "warn_below"), 0, 1, &readout->warn_below, error) &&
           node_number(node_find(map, "warn_above"), 0, 1, &readout->warn_above, error) &&
           read_color(readout, node_find(map, "color"), error);
}

static bool read_readout(Readout *readout, const Node *map, Error *error) {
    static const char *const keys[] = {"place", "size", "when", "unless",     "label",
                                       "text",  "bar",  "max",  "warn_below", "warn_above",
                                       "color", "row",  "key",  NULL};
    static const char *const places[] = {"top",          "center", "left", "bottom-left",
                                         "bottom-right", "result", NULL};
    static const char *const sizes[] = {"normal", "large", "small", NULL};
    int place = 0;
    int size = 0;
    bool good = node_expect_map(map, keys, error) && node_require(map, "place", error) &&
                node_choice(node_find(map, "place"), places, &place, error) &&
                node_choice(node_find(map, "size"), sizes, &size, error) &&
                read_condition(&readout->condition, map, error) &&
                node_text(node_find(map, "label"), readout->label, LABEL_SIZE, error) &&
                node_text(node_find(map, "row"), readout->row, LABEL_SIZE, error) &&
                node_text(node_find(map, "key"), readout->key, CONTENT_ID_SIZE, error) &&
                template_read(node_find(map, "text"), readout->text, error) &&
                read_bar(readout, map, error);
    readout->place = (Place)place;
    readout->emphasis = (Emphasis)size;
    return good;
}

static bool read_arrangement(Table *table, const Node *map, Error *error) {
    static const char *const places[] = {"top-right", "scoreboard", NULL};
    int place = 0;
    bool good = node_choice(node_find(map, "place"), places, &place, error) &&
                reference_read(node_find(map, "total"), table->total, error) &&
                reference_read(node_find(map, "sort"), table->sort, error) &&
                reference_read(node_find(map, "group"), table->group, error) &&
                template_read(node_find(map, "heading"), table->heading, error) &&
                reference_read(node_find(map, "dim"), table->dim, error) &&
                node_text(node_find(map, "dim_note"), table->dim_note, LABEL_SIZE, error);
    table->place = (TablePlace)place;
    return good;
}

static bool read_table(Table *table, const Node *map, Error *error) {
    static const char *const keys[] = {"place",   "when", "unless",   "rows",    "sort",  "group",
                                       "heading", "dim",  "dim_note", "columns", "total", NULL};
    static const char *const column_keys[] = {"label", "text", "width", NULL};
    const Node *columns = node_find(map, "columns");
    if (!node_expect_map(map, keys, error) || !node_require(map, "rows", error) ||
        !node_require(map, "columns", error) || !node_expect_list(columns, MAX_COLUMNS, error) ||
        !read_condition(&table->condition, map, error) ||
        !node_text(node_find(map, "rows"), table->state, sizeof table->state, error) ||
        !read_arrangement(table, map, error)) {
        return false;
    }
    table->column_count = columns->count;
    for (size_t i = 0; i < columns->count; i++) {
        const Node *column = &columns->items[i];
        if (!node_expect_map(column, column_keys, error) || !node_require(column, "text", error) ||
            !node_text(node_find(column, "label"), table->columns[i].label, LABEL_SIZE, error) ||
            !node_number(node_find(column, "width"), 0, 600, &table->columns[i].width, error) ||
            !template_read(node_find(column, "text"), table->columns[i].text, error)) {
            return false;
        }
    }
    return true;
}

static bool read_sign(Sign *sign, const Node *map, Error *error) {
    static const char *const keys[] = {"over", "side", "when", "unless", "text", "color", NULL};
    static const char *const sides[] = {"all", "friends", "others", NULL};
    int side = SIGN_FOR_ALL;
    int meaning = MEANING_ACCENT;
    bool good = node_expect_map(map, keys, error) && node_require(map, "over", error) &&
                node_text(node_find(map, "over"), sign->state, sizeof sign->state, error) &&
                node_choice(node_find(map, "side"), sides, &side, error) &&
                read_condition(&sign->condition, map, error) &&
                template_read(node_find(map, "text"), sign->text, error) &&
                node_choice(node_find(map, "color"), meanings, &meaning, error);
    sign->side = (SignSide)side;
    sign->meaning = (Meaning)meaning;
    return good;
}

static bool read_signs(Readouts *readouts, const Node *list, Error *error) {
    if (!node_expect_list(list, MAX_SIGNS, error)) {
        return false;
    }
    for (size_t i = 0; i < node_count(list); i++) {
        Sign sign = {0};
        if (!read_sign(&sign, &list->items[i], error)) {
            return false;
        }
        ARRAY_PUSH(readouts->signs, sign);
    }
    return true;
}

bool readouts_read(Readouts *readouts, const Node *root, Error *error) {
    const Node *lines = node_find(root, "readouts");
    const Node *tables = node_find(root, "tables");
    if (!node_expect_list(lines, MAX_READOUTS, error) ||
        !node_expect_list(tables, MAX_TABLES, error)) {
        return false;
    }
    for (size_t i = 0; lines && i < lines->count; i++) {
        Readout readout = {0};
        if (!read_readout(&readout, &lines->items[i], error)) {
            return false;
        }
        ARRAY_PUSH(readouts->lines, readout);
    }
    for (size_t i = 0; tables && i < tables->count; i++) {
        Table table = {0};
        if (!read_table(&table, &tables->items[i], error)) {
            return false;
        }
        ARRAY_PUSH(readouts->tables, table);
    }
    return read_signs(readouts, node_find(root, "signs"), error);
}

void readouts_free(Readouts *readouts) {
    free(readouts->lines.items);
    free(readouts->tables.items);
    free(readouts->signs.items);
}
