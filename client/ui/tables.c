#include "client/ui/tables.h"

#include <stdio.h>

#include "client/ui/text_fit.h"

enum { CORNER_ROWS = 8, BOARD_COLUMNS = 4, MOST_BOARD_LINES = 34 };

static const double CORNER_LINE_HEIGHT = 20;
static const double BOARD_LINE_HEIGHT = 18;
static const double BOARD_WIDTH = 1040; /* at most */
static const double WIDEST_BOARD_COLUMN = 360;
static const double BOARD_GAP = 28;
static const double NUMBER_COLUMN_WIDTH = 52;

typedef struct {
    const ReplicaEntity *entity;
    double group, rank;
} Row;

typedef struct {
    ARRAY(Row) known;
    size_t total; /* 0 unless there are more, which the server has left out */
} Rows;

typedef enum { LINE_HEADING, LINE_ROW, LINE_REST, LINE_TOTAL } LineKind;

typedef struct {
    LineKind kind;
    const ReplicaEntity *entity; /* for a heading, its group's first */
    size_t count;                /* of the rows that a LINE_REST or LINE_TOTAL stands for */
    size_t slot;                 /* counted down each column in turn */
} Line;

typedef ARRAY(Line) Lines;

static int compare_rows(const void *a, const void *b) {
    const Row *first = a;
    const Row *second = b;
    int order = COMPARE(first->group, second->group);
    order = order ? order : COMPARE(second->rank, first->rank);
    return order ? order : COMPARE(replica_key(first->entity), replica_key(second->entity));
}

static double number_or_zero(const char *reference, const Subjects *subjects) {
    double number = reference_number(reference, subjects);
    return isnan(number) ? 0 : number;
}

static Rows gather_rows(const Table *table, const Replica *replica) {
    Subjects subjects = subjects_of(replica);
    Rows rows = {0};
    for (size_t i = 0; i < replica_count(replica); i++) {
        subjects.row = replica_at(replica, i);
        if (replica_has(subjects.row, table->state)) {
            ARRAY_PUSH(rows.known, (Row){subjects.row, number_or_zero(table->group, &subjects),
                                         number_or_zero(table->sort, &subjects)});
        }
    }
    ARRAY_SORT(rows.known, compare_rows);
    double total = clamp(number_or_zero(table->total, &subjects), 0, 1e9);
    rows.total = total > (double)rows.known.count ? (size_t)total : 0;
    return rows;
}

/* Each group shows its heading, its first `limit` rows and the player's own. */
static Lines choose_lines(const Rows *rows, size_t limit, const ReplicaEntity *player) {
    Lines lines = {0};
    for (size_t first = 0, end = 0; first < rows->known.count; first = end) {
        size_t hidden = 0;
        ARRAY_PUSH(lines, (Line){.kind = LINE_HEADING, .entity = rows->known.items[first].entity});
        for (; end < rows->known.count &&
               rows->known.items[end].group == rows->known.items[first].group;
             end++) {
            if (end - first < limit || rows->known.items[end].entity == player) {
                ARRAY_PUSH(lines,
                           (Line){.kind = LINE_ROW, .entity = rows->known.items[end].entity});
            } else {
                hidden++;
            }
        }
        if (hidden > 0 && !rows->total) {
            ARRAY_PUSH(lines, (Line){.kind = LINE_REST, .count = hidden});
        }
    }
    if (rows->total && lines.count) {
        ARRAY_PUSH(lines, (Line){.kind = LINE_TOTAL, .count = rows->total});
    }
    return lines;
}

static TextStyle line_style(const Table *table, const Line *line, const Subjects *subjects) {
    if (line->kind == LINE_HEADING) {
        return STYLE_CAPTION;
    }
    Color color = line->entity == subjects->player ? COLOR_ACCENT : COLOR_TEXT;
    return style_colored(STYLE_NOTE,
                         color_faded(color, reference_is_set(table->dim, subjects) ? 0.5 : 1));
}

static void fill_cell(const Table *table, const Line *line, size_t column, const Subjects *subjects,
                      char text[CANVAS_TEXT_SIZE]) {
    bool is_heading = line->kind == LINE_HEADING;
    const char *template = !is_heading ? table->columns[column].text : column ? "" : table->heading;
    if (!template_fill(template, subjects, text, CANVAS_TEXT_SIZE) || !text[0]) {
        snprintf(text, CANVAS_TEXT_SIZE, "%s", is_heading ? table->columns[column].label : "");
    }
}

/* The first column takes what room the others leave. */
static void draw_line(const Table *table, const Line *line, Subjects subjects, Box box, Ui *ui) {
    char text[CANVAS_TEXT_SIZE];
    if (!line->entity) {
        snprintf(text, sizeof text, line->kind == LINE_REST ? "and %zu more" : "%zu in all",
                 line->count);
        canvas_text(ui->canvas, (Point){box.x, box.y}, STYLE_NOTE, text);
        return;
    }
    subjects.row = line->entity;
    TextStyle style = line_style(table, line, &subjects);
    TextStyle at_right = style_aligned(style, ALIGN_RIGHT);
    double room = box.width;
    for (size_t i = table->column_count; i-- > 1;) {
        fill_cell(table, line, i, &subjects, text);
        double width = fmin(table->columns[i].width, box.width / 2);
        if (width > 0) {
            ui_text_within(ui, (Point){box.x + room - width, box.y}, width, style, text);
            room -= width + BOARD_GAP;
        } else {
            canvas_text(ui->canvas, (Point){box.x + room, box.y}, at_right, text);
            room -= NUMBER_COLUMN_WIDTH;
        }
    }
    if (line->kind == LINE_ROW && reference_is_set(table->dim, &subjects)) {
        canvas_text(ui->canvas, (Point){box.x + room + 16, box.y},
                    style_colored(at_right, COLOR_TARGET), table->dim_note);
        room -= ui_text_width(ui, style, table->dim_note) + 6;
    }
    fill_cell(table, line, 0, &subjects, text);
    ui_text_within(ui, (Point){box.x, box.y}, room + 16, style, text);
}

/* Returns where the next thing may start. */
static double draw_corner_table(const Table *table, const Replica *replica, double y, Ui *ui) {
    Subjects subjects = subjects_of(replica);
    Rows rows = gather_rows(table, replica);
    Lines lines = choose_lines(&rows, CORNER_ROWS, subjects.player);
    Box box = {ui->canvas->width - HUD_MARGIN - HUD_PANEL_WIDTH, y, HUD_PANEL_WIDTH, 0};
    for (size_t i = 0; i < lines.count && box.y < ui->canvas->height; i++) {
        draw_line(table, &lines.items[i], subjects, box, ui);
        box.y += CORNER_LINE_HEIGHT;
    }
    if (lines.count > 0) {
        ui_backing(ui, (Box){box.x, y - 6, box.width, box.y - y - 6});
    }
    free(lines.items);
    free(rows.known.items);
    return box.y + CORNER_LINE_HEIGHT;
}

double tables_draw_corner(const Readouts *readouts, const Replica *replica, Ui *ui) {
    Subjects subjects = subjects_of(replica);
    double y = HUD_MARGIN + 2;
    for (size_t i = 0; i < readouts->tables.count; i++) {
        const Table *table = &readouts->tables.items[i];
        if (table->place == TABLE_TOP_RIGHT && condition_holds(&table->condition, &subjects)) {
            y = draw_corner_table(table, replica, y, ui);
        }
    }
    return y;
}

/* A group starts a new column unless it fits in what is left of the last, and the top of every
 * column is for a heading. Returns the number of columns. */
static size_t assign_slots(Lines *lines, size_t board_lines) {
    size_t slot = 0;
    for (size_t first = 0, end = 0; first < lines->count; first = end) {
        do {
            end++;
        } while (end < lines->count && lines->items[end].kind != LINE_HEADING);
        size_t used = slot % board_lines;
        if (used > 0) {
            slot += used + 1 + end - first <= board_lines ? 1 : board_lines - used;
        }
        for (size_t i = first; i < end; i++) {
            slot += i > first && slot % board_lines == 0;
            lines->items[i].slot = slot++;
        }
    }
    return (slot + board_lines - 1) / board_lines;
}

/* As many rows of each group as there is room for. */
static Lines fit_board(const Rows *rows, const ReplicaEntity *player, size_t board_lines,
                       size_t *columns) {
    for (size_t limit = BOARD_COLUMNS * board_lines;; limit--) {
        Lines lines = choose_lines(rows, limit, player);
        *columns = assign_slots(&lines, board_lines);
        if (*columns <= BOARD_COLUMNS || limit == 0) {
            *columns = (size_t)clamp((double)*columns, 1, BOARD_COLUMNS);
            return lines;
        }
        free(lines.items);
    }
}

static Box slot_box(Box first, size_t slot, size_t board_lines) {
    size_t column = slot / board_lines;
    first.x += (double)column * (first.width + BOARD_GAP);
    first.y += (double)(slot % board_lines) * BOARD_LINE_HEIGHT;
    return first;
}

static size_t deepest_column(const Lines *lines, size_t board_lines) {
    size_t depth = 0;
    for (size_t i = 0; i < lines->count; i++) {
        size_t reach = lines->items[i].slot % board_lines + 1;
        depth = reach > depth ? reach : depth;
    }
    return depth;
}

static double widest_pitch(const Table *table) {
    double pitch = WIDEST_BOARD_COLUMN;
    for (size_t i = 1; i < table->column_count; i++) {
        pitch += table->columns[i].width;
    }
    return pitch;
}

static void draw_board(const Table *table, const Replica *replica, const char *title, Ui *ui) {
    Subjects subjects = subjects_of(replica);
    Rows rows = gather_rows(table, replica);
    size_t columns = 0;
    size_t board_lines =
        (size_t)fmin((ui->canvas->height - 104) / BOARD_LINE_HEIGHT, MOST_BOARD_LINES);
    double width = fmin(BOARD_WIDTH, ui->canvas->width - 60);
    Lines lines = fit_board(&rows, subjects.player, board_lines, &columns);
    double pitch = fmin((width + BOARD_GAP) / (double)columns, widest_pitch(table));
    size_t depth = deepest_column(&lines, board_lines);
    Box board = {0, 0, pitch * (double)columns - BOARD_GAP, (double)depth * BOARD_LINE_HEIGHT + 48};
    board.x = (ui->canvas->width - board.width) / 2;
    board.y = (ui->canvas->height - board.height) / 2;
    canvas_fill(ui->canvas, (Box){board.x - 20, board.y - 12, board.width + 40, board.height + 24},
                6, color_faded(COLOR_SHADE, 0.86));
    ui_text_within(ui, (Point){board.x, board.y + 14}, board.width, STYLE_ITEM, title);
    Box first = {board.x, board.y + 52, pitch - BOARD_GAP, 0};
    const Line *heading = lines.items;
    for (size_t i = 0; i < lines.count && lines.items[i].slot < columns * board_lines; i++) {
        const Line *line = &lines.items[i];
        heading = line->kind == LINE_HEADING ? line : heading;
        if (line->slot % board_lines == 1 && line->slot != heading->slot + 1) {
            draw_line(table, heading, subjects, slot_box(first, line->slot - 1, board_lines), ui);
        }
        draw_line(table, line, subjects, slot_box(first, line->slot, board_lines), ui);
    }
    free(lines.items);
    free(rows.known.items);
}

void tables_draw_scoreboard(const Readouts *readouts, const Replica *replica, const char *title,
                            Ui *ui) {
    Subjects subjects = subjects_of(replica);
    for (size_t i = readouts->tables.count; i-- > 0;) {
        const Table *table = &readouts->tables.items[i];
        if (table->place == TABLE_SCOREBOARD && condition_holds(&table->condition, &subjects)) {
            draw_board(table, replica, title, ui);
            return;
        }
    }
}
