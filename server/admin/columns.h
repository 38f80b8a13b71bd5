/* Rows of text, lined up for people to read. */
#pragma once

#include "server/admin/orders.h"

enum { MAX_COLUMNS = 8 };

/* All zeros has no rows. */
typedef struct {
    TextBuffer rows;
} Columns;

/* Cells are parted by tabs, which printable text never has. */
#define columns_add(columns, format, ...) text_append(&(columns)->rows, format "\n", __VA_ARGS__)

/* Answers with the rows and then a last line, which may be "". Takes the rows and the object. */
bool order_answer_columns(const Order *order, json_t *object, Columns *columns, const char *footer);
