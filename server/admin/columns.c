#include "server/admin/columns.h"

#include <string.h>

/* In characters. */
static size_t width_of(const char *cell, size_t length) {
    size_t width = 0;
    for (size_t i = 0; i < length; i++) {
        width += ((unsigned char)cell[i] & 0xc0) != 0x80;
    }
    return width;
}

static void measure(const char *cell, size_t widths[MAX_COLUMNS]) {
    for (size_t column = 0; *cell;) {
        size_t length = strcspn(cell, "\t\n");
        size_t width = width_of(cell, length);
        widths[column] = width > widths[column] ? width : widths[column];
        column = cell[length] == '\t' ? column + 1 : 0;
        cell += length + 1;
    }
}

/* A cell's padding is owed until more text follows, so that no line ends in spaces. */
static void lay_out(const char *cell, const size_t widths[MAX_COLUMNS], TextBuffer *text) {
    for (size_t column = 0, owed = 0; *cell;) {
        size_t length = strcspn(cell, "\t\n");
        if (length) {
            text_append(text, "%*s%.*s", (int)owed, "", (int)length, cell);
            owed = 0;
        }
        owed += widths[column] - width_of(cell, length) + 2;
        column++;
        if (cell[length] == '\n') {
            text_append(text, "\n");
            column = 0;
            owed = 0;
        }
        cell += length + 1;
    }
}

bool order_answer_columns(const Order *order, json_t *object, Columns *columns,
                          const char *footer) {
    const char *rows = columns->rows.count ? columns->rows.items : "";
    size_t widths[MAX_COLUMNS] = {0};
    TextBuffer text = {0};
    measure(rows, widths);
    lay_out(rows, widths, &text);
    text_append(&text, "%s", footer);
    int length = (int)text.count - (text.count && !footer[0]);
    order_answer(order, object, "%.*s", length, text.items);
    free(text.items);
    free(columns->rows.items);
    return true;
}
