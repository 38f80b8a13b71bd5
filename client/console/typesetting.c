/* Sets a block of a transcript in rows. */
#include <stdio.h>
#include <string.h>

#include "client/console/transcript.h"
#include "client/ui/text_fit.h"

enum { MAX_COLUMNS = 16, WIDEST_TABLE = 400 /* characters that are searched for gutters */ };

static const double GUTTER = 22;
static const double NARROWEST_WRAP = 260; /* a column with less room than this moves down */

typedef struct {
    size_t first; /* character of each line */
    double x, width;
} Column;

/* Lines that follow each other, and the columns that they share. */
typedef struct {
    const char *start, *end;
    Column columns[MAX_COLUMNS];
    size_t count;
} Table;

typedef struct {
    const char *start;
    size_t length;
} Cell;

static const char *next_line(const char *line) {
    line += strcspn(line, "\n");
    return line + (*line == '\n');
}

static bool has_gap(const char *line) {
    for (; *line && *line != '\n'; line++) {
        if (line[0] == ' ' && line[1] == ' ') {
            return true;
        }
    }
    return false;
}

/* The line's end, if it is shorter. */
static const char *character_at(const char *line, size_t index) {
    for (; index > 0 && *line && *line != '\n'; index--) {
        line += character_end(line, 0);
    }
    return line;
}

/* A column starts after two or more places that are blank in every line. */
static void find_columns(Table *table) {
    bool is_inked[WIDEST_TABLE] = {false};
    for (const char *line = table->start; line < table->end; line = next_line(line)) {
        const char *at = line;
        for (size_t i = 0; i < WIDEST_TABLE && *at && *at != '\n'; i++) {
            is_inked[i] |= *at != ' ';
            at += character_end(at, 0);
        }
    }
    table->count = 1;
    for (size_t i = 2; i < WIDEST_TABLE && table->count < MAX_COLUMNS; i++) {
        if (is_inked[i] && !is_inked[i - 1] && !is_inked[i - 2]) {
            table->columns[table->count++].first = i;
        }
    }
}

static Cell cell_of(const Table *table, const char *line, size_t column) {
    const char *start = character_at(line, table->columns[column].first);
    const char *end =
        character_at(line, column + 1 < table->count ? table->columns[column + 1].first : SIZE_MAX);
    start += strspn(start, " ");
    while (end > start && end[-1] == ' ') {
        end--;
    }
    return (Cell){start, end > start ? (size_t)(end - start) : 0};
}

static double cell_width(Cell cell, const Ui *ui) {
    char text[CANVAS_TEXT_SIZE];
    if (cell.length >= sizeof text) {
        return INFINITY;
    }
    snprintf(text, sizeof text, "%.*s", (int)cell.length, cell.start);
    return ui_text_width(ui, STYLE_TRANSCRIPT, text);
}

/* Columns that do not fit go on, indented, in a row below. */
static void place_columns(Table *table, const Ui *ui, double width) {
    double x = 0;
    for (size_t i = 0; i < table->count; i++) {
        double widest = 0;
        for (const char *line = table->start; line < table->end; line = next_line(line)) {
            widest = fmax(widest, cell_width(cell_of(table, line, i), ui));
        }
        x = i > 0 && width - x < fmin(widest, NARROWEST_WRAP) ? GUTTER : x;
        table->columns[i].x = x;
        table->columns[i].width = fmin(widest + 1, width - x);
        x += table->columns[i].width + GUTTER;
    }
}

static Table table_at(const char *line, const Ui *ui, double width) {
    Table table = {.start = line, .end = next_line(line)};
    while (has_gap(line) && has_gap(table.end)) {
        table.end = next_line(table.end);
    }
    find_columns(&table);
    place_columns(&table, ui, width);
    return table;
}

/* Wraps it from that row on, and returns the row after its last. */
static size_t set_cell(Block *block, Cell cell, const Column *column, size_t row, const Ui *ui) {
    const char *end = cell.start + cell.length;
    for (const char *at = cell.start; at < end; at += strspn(at, " ")) {
        char text[CANVAS_TEXT_SIZE + 8]; /* what is cut short here is too long for a label */
        snprintf(text, sizeof text, "%.*s", (int)(end - at), at);
        size_t length = ui_line_length(ui, STYLE_TRANSCRIPT, column->width, text);
        ARRAY_PUSH(block->runs, (Stretch){(size_t)(at - block->text), length, row++, column->x});
        at += length;
    }
    return row;
}

static void set_line(Block *block, const Table *table, const char *line, const Ui *ui) {
    size_t row = block->rows++;
    for (size_t i = 0; i < table->count; i++) {
        const Column *column = &table->columns[i];
        row = i > 0 && column->x <= column[-1].x ? block->rows : row;
        size_t end = set_cell(block, cell_of(table, line, i), column, row, ui);
        block->rows = end > block->rows ? end : block->rows;
    }
}

void block_set(Block *block, const Ui *ui, double width) {
    if (block->width == width && block->scale == ui->canvas->scale) {
        return;
    }
    block->width = width;
    block->scale = ui->canvas->scale;
    block->runs.count = 0;
    block->rows = 0;
    for (const char *line = block->text; *line;) {
        Table table = table_at(line, ui, width);
        for (; line < table.end; line = next_line(line)) {
            set_line(block, &table, line, ui);
        }
    }
}
