/* The Hangar: each tab has a list at the left, a picture of its current row, and what can be done.
 */
#include <stdarg.h>
#include <stdio.h>

#include "client/career/hangar.h"
#include "client/ui/text_fit.h"
#include "client/ui/widget_parts.h"

static const double GAP = 24, TABS_WIDTH = 640, SECONDS_BETWEEN_ASKS = 2;

bool hangar_offer(Hangar *hangar, const Folio *folio, Ui *ui, Deed deed) {
    bool can_pay = deed.credits <= replica_number(folio->player, "status.credits", 0);
    bool is_open = can_pay && (folio->is_docked || deed.works_in_flight);
    ui_space(ui, 8);
    Box box = ui_next_row(ui, 36);
    Touch touch = ui_touch(ui, box, true);
    bool is_armed = hangar->armed == ui->count && touch.focused;
    hangar->armed = hangar->armed == ui->count && !is_armed ? 0 : hangar->armed;
    ui_draw_frame(ui, box, touch.focused);

    char price[48] = "";
    if (deed.credits != 0) {
        price[0] = '+';
        credits_format(price + (deed.credits < 0), sizeof price - 1, fabs(deed.credits));
    }
    Color ink = is_open ? COLOR_TEXT : color_faded(COLOR_QUIET, 0.7);
    Color tint = deed.credits < 0 && is_open ? COLOR_GOOD : ink;
    TextStyle figure = style_colored(STYLE_BODY, can_pay ? tint : COLOR_DANGER);
    canvas_text(ui->canvas, row_start(box, box.width - 12), style_aligned(figure, ALIGN_RIGHT),
                price);
    ui_text_within(ui, row_start(box, 12), box.width - 32 - ui_text_width(ui, figure, price),
                   style_colored(STYLE_BODY, is_armed ? COLOR_TARGET : ink),
                   is_armed ? "Again, if you are sure" : deed.label);
    if (!ui_is_chosen(ui, touch)) {
        return false;
    }
    ui->cue = is_open ? ui->cue : "refusal";
    hangar->armed = is_open && deed.is_final && !is_armed ? ui->count : 0;
    return is_open && !hangar->armed;
}

void hangar_figure(Ui *ui, const char *name, const char *format, ...) {
    char value[CANVAS_TEXT_SIZE];
    va_list arguments;
    va_start(arguments, format);
    vsnprintf(value, sizeof value, format, arguments);
    va_end(arguments);
    ui_figure(ui, name, value);
}

void hangar_credits_figure(Ui *ui, const char *name, double credits) {
    char value[48];
    credits_format(value, sizeof value, credits);
    ui_figure(ui, name, value);
}

void hangar_note(Ui *ui, const char *format, ...) {
    char text[2 * CANVAS_TEXT_SIZE];
    va_list arguments;
    va_start(arguments, format);
    vsnprintf(text, sizeof text, format, arguments);
    va_end(arguments);
    ui_space(ui, 10);
    ui_paragraph(ui, STYLE_NOTE, text);
}

Box hangar_frame(const Hangar *hangar, Ui *ui, const char *title, const char *caption) {
    static const double grid = 32;
    Box box = hangar->picture_box;
    canvas_fill(ui->canvas, box, 4, color_faded(COLOR_ACCENT, 0.045));
    canvas_outline(ui->canvas, box, 4, color_faded(COLOR_QUIET, 0.16));
    TextStyle style = {24, FONT_TITLE, COLOR_TEXT, ALIGN_LEFT};
    ui_text_within(ui, (Point){box.x + 18, box.y + 28}, box.width - 36, style, title);
    Box column = ui->column;
    ui->column = (Box){box.x + 18, box.y + 48, box.width - 36, 0};
    ui_paragraph(ui, STYLE_NOTE, caption);
    double top = ui->column.y + 16;
    ui->column = column;

    double room = box.y + box.height - 20 - top;
    double side = grid * floor(fmax(grid, fmin(box.width - 36, room)) / grid);
    Box square = {box.x + (box.width - side) / 2, top + (room - side) / 2, side, side};
    Color faint = color_faded(COLOR_QUIET, 0.06);
    for (int i = 0; i <= (int)(side / grid); i++) {
        canvas_fill(ui->canvas, (Box){square.x + i * grid, square.y, 1, side}, 0, faint);
        canvas_fill(ui->canvas, (Box){square.x, square.y + i * grid, side, 1}, 0, faint);
    }
    return (Box){square.x + 12, square.y + 12, side - 24, side - 24};
}

void hangar_say_empty(const Hangar *hangar, Ui *ui, const char *text) {
    ui->column = (Box){hangar->list_box.x, hangar->list_box.y + 8, TABS_WIDTH, 0};
    ui_paragraph(ui, style_colored(STYLE_BODY, COLOR_QUIET), text);
}

/* The server reports only while it is asked. */
static void keep_asking(Hangar *hangar, const Folio *folio) {
    App *app = folio->app;
    if (hangar->viewed != hangar->asked_ship || hangar->asked_at == 0 ||
        app->now > hangar->asked_at + SECONDS_BETWEEN_ASKS) {
        app->services.network->ask(app->services.network, "view_ship",
                                   (Particulars){.amount = hangar->viewed});
        hangar->asked_ship = hangar->viewed;
        hangar->asked_at = app->now;
    }
}

static void lay_out(Hangar *hangar, Box box, Ui *ui) {
    double top = ui->column.y + 10;
    double height = box.y + box.height - top;
    double list = fmin(box.width * 0.28, 360);
    double column = fmin(box.width * 0.33, 420);
    hangar->list_box = (Box){box.x, top, list, height};
    hangar->picture_box =
        (Box){box.x + list + GAP, top, box.width - list - column - 2 * GAP, height};
    ui->column = (Box){box.x + box.width - column, top, column, height};
}

static void present(void *memory, Folio *folio, Ui *ui) {
    static const char *const names[] = {"Your ships", "Dealer", "Spares", "Buy parts", "Give"};
    static void (*const tabs[])(Hangar *, Folio *, Ui *) = {
        hangar_ships_tab, hangar_dealer_tab, hangar_spares_tab, hangar_parts_tab, hangar_gifts_tab};
    Hangar *hangar = memory;
    size_t tab = hangar->tab;
    size_t row = hangar->list.current;
    hangar->portraits.content = folio->app->content;
    portraits_begin_frame(&hangar->portraits);
    ui->column.width = fmin(TABS_WIDTH, folio->box.width);
    ui_tabs(ui, names, COUNT_OF(names), &hangar->tab);
    hangar->list = hangar->tab == tab ? hangar->list : (PickList){0};
    lay_out(hangar, folio->box, ui);
    if (replica_has(folio->player, "holdings")) {
        tabs[hangar->tab](hangar, folio, ui);
    }
    hangar->armed = hangar->tab == tab && hangar->list.current == row ? hangar->armed : 0;
    keep_asking(hangar, folio);
    if (ui->memory->focus > 1 && ui_take(ui, GESTURE_LEFT)) {
        ui_focus(ui, 1);
    }
}

static void close_page(void *memory) {
    Hangar *hangar = memory;
    portraits_free(&hangar->portraits);
    shelves_free(&hangar->shelves);
}

const Page hangar_page = {
    .name = "Hangar", .size = sizeof(Hangar), .present = present, .close = close_page};
