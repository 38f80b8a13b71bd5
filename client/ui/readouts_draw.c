#include "client/ui/readouts.h"

enum { TABLE_ROWS = 8 };

static const double MARGIN = 32;
static const double PANEL_WIDTH = 220;
static const double TABLE_ROW_HEIGHT = 20;
static const double NUMBER_COLUMN_WIDTH = 56;

/* A readout with this frame's values. */
typedef struct {
    const Readout *readout;
    char text[CANVAS_TEXT_SIZE];
    double share; /* of the bar */
} Reading;

static bool is_set(const char *reference, const Subjects *subjects) {
    return fabs(reference_number(reference, subjects)) > 0;
}

static bool condition_holds(const Condition *condition, const Subjects *subjects) {
    return (!condition->when[0] || is_set(condition->when, subjects)) &&
           !is_set(condition->unless, subjects);
}

/* False if the readout has nothing to show in that place. */
static bool take_reading(const Readout *readout, Place place, const Subjects *subjects,
                         Reading *reading) {
    if (readout->place != place || !condition_holds(&readout->condition, subjects)) {
        return false;
    }
    reading->readout = readout;
    reading->share =
        reference_number(readout->bar, subjects) / reference_number(readout->bar_max, subjects);
    return template_fill(readout->text, subjects, reading->text, sizeof reading->text) &&
           (reading->text[0] || !isnan(reading->share));
}

static TextStyle readout_style(const Readout *readout) {
    const TextStyle styles[] = {STYLE_BODY, STYLE_FIGURE, STYLE_NOTE};
    return styles[readout->emphasis];
}

static double reading_height(const Reading *reading) {
    return readout_style(reading->readout).size * 1.2 + 6 + (isnan(reading->share) ? 0 : 12);
}

static void draw_reading(const Reading *reading, Box box, Align align, Ui *ui) {
    const Readout *readout = reading->readout;
    TextStyle style = readout_style(readout);
    double middle = box.y + style.size * 0.6 + 3;
    double room = box.width;
    if (readout->label[0]) {
        double baseline_shift = (style.size - STYLE_CAPTION.size) * 0.36;
        canvas_text(ui->canvas, (Point){box.x, middle + baseline_shift}, STYLE_CAPTION,
                    readout->label);
        room -= ui_text_width(ui, STYLE_CAPTION, readout->label) + 8;
        align = ALIGN_RIGHT;
    }
    Point at = {box.x + box.width * (double)align / 2, middle};
    ui_text_within(ui, at, room, style_aligned(style, align), reading->text);
    if (!isnan(reading->share)) {
        Box bar = {box.x, box.y + reading_height(reading) - 11, box.width, 3};
        Color color = reading->share < readout->warn_below ? COLOR_DANGER : readout->color;
        canvas_bar(ui->canvas, bar, reading->share, color);
    }
}

static double place_height(const Readouts *readouts, Place place, const Subjects *subjects) {
    double height = 0;
    for (size_t i = 0; i < readouts->lines.count; i++) {
        Reading reading;
        if (take_reading(&readouts->lines.items[i], place, subjects, &reading)) {
            height += reading_height(&reading);
        }
    }
    return height;
}

static void draw_backing(Box box, Ui *ui) {
    canvas_fill(ui->canvas, (Box){box.x - 12, box.y - 8, box.width + 24, box.height + 14}, 6,
                COLOR_BACKING);
}

/* Stacks a place's readouts down from `box.y`; in the bottom corners, so that they end there. */
static void draw_place(const Readouts *readouts, Place place, const Subjects *subjects, Box box,
                       Ui *ui) {
    bool is_corner = place == PLACE_BOTTOM_LEFT || place == PLACE_BOTTOM_RIGHT;
    box.height = is_corner ? place_height(readouts, place, subjects) : 0;
    box.y -= box.height;
    if (box.height > 0) {
        draw_backing(box, ui);
    }
    for (size_t i = 0; i < readouts->lines.count; i++) {
        Reading reading;
        if (take_reading(&readouts->lines.items[i], place, subjects, &reading)) {
            draw_reading(&reading, box, is_corner ? ALIGN_LEFT : ALIGN_CENTER, ui);
            box.y += reading_height(&reading);
        }
    }
}

typedef struct {
    const ReplicaEntity *entity;
    double rank;
} Row;

static int compare_rows(const void *a, const void *b) {
    const Row *first = a;
    const Row *second = b;
    int order = COMPARE(second->rank, first->rank);
    return order ? order : COMPARE(replica_key(first->entity), replica_key(second->entity));
}

/* The first column takes what room the others leave. With no subjects, draws the headings. */
static void draw_table_row(const Table *table, const Subjects *subjects, double y, Ui *ui) {
    TextStyle style = STYLE_CAPTION;
    if (subjects) {
        bool is_own = subjects->row == subjects->player;
        style = style_colored(STYLE_NOTE, is_own ? COLOR_ACCENT : COLOR_TEXT);
    }
    double right = ui->canvas->width - MARGIN;
    for (size_t i = 0; i < table->column_count; i++) {
        char value[CANVAS_TEXT_SIZE] = "";
        if (subjects && !template_fill(table->columns[i].text, subjects, value, sizeof value)) {
            continue;
        }
        const char *text = subjects ? value : table->columns[i].label;
        double after = (double)(table->column_count - 1 - i) * NUMBER_COLUMN_WIDTH;
        if (i == 0) {
            ui_text_within(ui, (Point){right - PANEL_WIDTH, y}, PANEL_WIDTH - after + 16, style,
                           text);
        } else {
            canvas_text(ui->canvas, (Point){right - after, y}, style_aligned(style, ALIGN_RIGHT),
                        text);
        }
    }
}

/* Shows the leaders and the player's own row. Returns where the next table may start. */
static double draw_table(const Table *table, const Replica *replica, double y, Ui *ui) {
    Subjects subjects = subjects_of(replica);
    Box backing = {ui->canvas->width - MARGIN - PANEL_WIDTH, y - 6, PANEL_WIDTH, 0};
    ARRAY(Row) rows = {0};
    for (size_t i = 0; i < replica_count(replica); i++) {
        subjects.row = replica_at(replica, i);
        if (replica_has(subjects.row, table->state)) {
            double rank = reference_number(table->sort, &subjects);
            ARRAY_PUSH(rows, (Row){subjects.row, isnan(rank) ? 0 : rank});
        }
    }
    ARRAY_SORT(rows, compare_rows);
    draw_table_row(table, NULL, y, ui);
    for (size_t i = 0; i < rows.count; i++) {
        subjects.row = rows.items[i].entity;
        if (i < TABLE_ROWS || subjects.row == subjects.player) {
            y += TABLE_ROW_HEIGHT;
            draw_table_row(table, &subjects, y, ui);
        }
    }
    free(rows.items);
    backing.height = y + 8 - backing.y;
    draw_backing(backing, ui);
    return y + 2 * TABLE_ROW_HEIGHT;
}

void readouts_draw_hud(const Readouts *readouts, const Replica *replica, Ui *ui) {
    Subjects subjects = subjects_of(replica);
    double width = ui->canvas->width;
    double height = ui->canvas->height;
    Box left = {MARGIN, height - MARGIN + 6, PANEL_WIDTH, 0};
    Box right = {width - MARGIN - PANEL_WIDTH, left.y, PANEL_WIDTH, 0};
    draw_place(readouts, PLACE_TOP, &subjects, (Box){width / 2 - 280, MARGIN - 12, 560, 0}, ui);
    draw_place(readouts, PLACE_CENTER, &subjects, (Box){width / 2 - 280, height / 4, 560, 0}, ui);
    draw_place(readouts, PLACE_BOTTOM_LEFT, &subjects, left, ui);
    draw_place(readouts, PLACE_BOTTOM_RIGHT, &subjects, right, ui);
    double y = MARGIN + 2;
    for (size_t i = 0; i < readouts->tables.count; i++) {
        if (condition_holds(&readouts->tables.items[i].condition, &subjects)) {
            y = draw_table(&readouts->tables.items[i], replica, y, ui);
        }
    }
}

void readouts_draw_result(const Readouts *readouts, const Replica *replica, Ui *ui) {
    Subjects subjects = subjects_of(replica);
    for (size_t i = 0; i < readouts->lines.count; i++) {
        Reading reading;
        if (take_reading(&readouts->lines.items[i], PLACE_RESULT, &subjects, &reading)) {
            ui_figure(ui, reading.readout->label, reading.text);
        }
    }
}
