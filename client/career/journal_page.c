/* The Journal: the career's totals, its days, and what happened on the chosen one. */
#include <stdio.h>

#include "client/career/pick_list.h"
#include "client/ui/text_fit.h"
#include "client/ui/widget_parts.h"

static const double TOTALS_HEIGHT = 76, GAP = 24, SECONDS_BETWEEN_ASKS = 2;
static const double TIME_WIDTH = 60, CREDITS_WIDTH = 120;

typedef struct {
    PickList days;
    double asked_day, asked_at;
} JournalPage;

static Color change_color(double credits) {
    return credits > 0 ? COLOR_GOOD : COLOR_QUIET;
}

static void draw_totals(const Folio *folio, Ui *ui) {
    static const struct {
        const char *caption, *field;
        bool is_money;
    } totals[] = {
        {"EARNED", "journal.earned", true},      {"SPENT", "journal.spent", true},
        {"DEALS", "journal.deals", false},       {"GATES", "journal.gates", false},
        {"DOCKINGS", "journal.dockings", false}, {"KILLS", "journal.kills", false},
        {"WRECKED", "journal.losses", false},
    };
    double unit = (folio->box.width + 8) / (2 * 2 + 5);
    Box box = {folio->box.x, folio->box.y, 0, TOTALS_HEIGHT};
    for (size_t i = 0; i < COUNT_OF(totals); i++) {
        char text[48];
        double value = replica_number(folio->player, totals[i].field, 0);
        snprintf(text, sizeof text, "%.0f", value);
        if (totals[i].is_money) {
            credits_format(text, sizeof text, value);
        }
        box.width = unit * (1 + totals[i].is_money) - 8;
        canvas_fill(ui->canvas, box, 4, color_faded(COLOR_ACCENT, 0.06));
        canvas_text(ui->canvas, (Point){box.x + 14, box.y + 20}, STYLE_CAPTION, totals[i].caption);
        ui_text_within(ui, (Point){box.x + 14, box.y + 49}, box.width - 20,
                       (TextStyle){26, FONT_TITLE, COLOR_TEXT, ALIGN_LEFT}, text);
        box.x += box.width + 8;
    }
}

static void describe_day(const Folio *folio, const void *context, size_t index, PickRow *row) {
    (void)context;
    const ReplicaEntity *day = replica_row(folio->player, "journal.days", index);
    double earned = replica_number(day, "earned", 0);
    double spent = replica_number(day, "spent", 0);
    char in[48];
    char out[48];
    credits_format(in, sizeof in, earned);
    credits_format(out, sizeof out, spent);
    snprintf(row->name, sizeof row->name, "Day %.0f", replica_number(day, "day", 0));
    snprintf(row->note, sizeof row->note, "%s in, %s out", in, out);
    profit_format(row->figure, sizeof row->figure, earned - spent);
    row->figure_color = change_color(earned - spent);
}

static void draw_line(Ui *ui, const ReplicaEntity *line) {
    Box column = ui->column;
    double credits = replica_number(line, "credits", 0);
    double minutes = floor(fmod(replica_number(line, "day", 0), 1) * 24 * 60);
    char text[48];
    snprintf(text, sizeof text, "%02.0f:%02.0f", floor(minutes / 60), fmod(minutes, 60));
    canvas_text(ui->canvas, (Point){column.x, column.y + 19}, STYLE_NOTE, text);
    profit_format(text, sizeof text, credits);
    canvas_text(ui->canvas, (Point){column.x + column.width - 12, column.y + 19},
                style_aligned(style_colored(STYLE_BODY, change_color(credits)), ALIGN_RIGHT),
                credits != 0 ? text : "");
    ui->column = (Box){column.x + TIME_WIDTH, column.y + 8,
                       column.width - TIME_WIDTH - CREDITS_WIDTH, column.height};
    ui_paragraph(ui, STYLE_BODY, replica_text(line, "text"));
    column.y = ui->column.y + 8;
    canvas_fill(ui->canvas, (Box){column.x, column.y, column.width, 1}, 0,
                color_faded(COLOR_QUIET, 0.12));
    ui->column = column;
}

static void present_lines(const Folio *folio, Ui *ui, const ReplicaEntity *day) {
    size_t count = replica_rows(folio->player, "journal.lines");
    ui_scroll_begin(ui, ui_room(ui));
    for (size_t i = 0; i < count; i++) {
        Box row = ui->column;
        draw_line(ui, replica_row(folio->player, "journal.lines", i));
        row.height = ui->column.y - row.y;
        if (ui_touch(ui, row, false).focused) {
            canvas_fill(ui->canvas, row, 0, color_faded(COLOR_ACCENT, 0.08));
        }
    }
    double more = replica_number(day, "lines", 0) - (double)count;
    if (more > 0) {
        char text[CANVAS_TEXT_SIZE];
        snprintf(text, sizeof text, "The day's totals also count %.0f earlier %s.", more,
                 more == 1 ? "entry" : "entries");
        ui_space(ui, 10);
        ui_paragraph(ui, STYLE_NOTE, text);
    }
    ui_scroll_end(ui);
}

/* The server reports only while it is asked. */
static void keep_asking(JournalPage *page, App *app, double day) {
    if (day != page->asked_day || app->now > page->asked_at + SECONDS_BETWEEN_ASKS) {
        app->services.network->ask(app->services.network, "read_journal",
                                   (Particulars){.amount = day});
        page->asked_day = day;
        page->asked_at = app->now;
    }
}

static void present(void *memory, Folio *folio, Ui *ui) {
    JournalPage *page = memory;
    Box box = folio->box;
    Box days = {box.x, box.y + TOTALS_HEIGHT + 16, fmin(box.width * 0.28, 360),
                box.height - TOTALS_HEIGHT - 16};
    draw_totals(folio, ui);
    pick_list(&page->days, folio, ui, days, replica_rows(folio->player, "journal.days"),
              describe_day, NULL);
    const ReplicaEntity *day = replica_row(folio->player, "journal.days", page->days.current);
    double number = replica_number(day, "day", -1);
    keep_asking(page, folio->app, number);
    if (day && replica_number(folio->player, "journal.day", -1) == number) {
        ui->column =
            (Box){days.x + days.width + GAP, days.y, box.width - days.width - GAP, days.height};
        present_lines(folio, ui, day);
    }
    if (ui->memory->focus > 0 && ui_take(ui, GESTURE_LEFT)) {
        ui_focus(ui, 0);
    }
}

const Page journal_page = {.name = "Journal", .size = sizeof(JournalPage), .present = present};
