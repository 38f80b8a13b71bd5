/* The Market's left side: the table of goods, and the hold. */
#include <stdio.h>

#include "client/career/market.h"
#include "client/ui/text_fit.h"
#include "client/ui/widget_parts.h"

static const double ROW_HEIGHT = 30, HEAD_HEIGHT = 26;
static const double NOTABLE = 0.08; /* of the usual price */

enum { BUY, SELL, USUAL, STOCK, HELD, PAID, BEST, COLUMN_COUNT };

static const struct {
    const char *name;
    double right; /* as a share of the table's width */
    bool needs_dock;
} columns[COLUMN_COUNT] = {
    [BUY] = {"BUY", 0.325, true},          [SELL] = {"SELL", 0.405, true},
    [USUAL] = {"VS USUAL", 0.54, true},    [STOCK] = {"STOCK", 0.645, true},
    [HELD] = {"HELD", 0.73, false},        [PAID] = {"PAID", 0.81, false},
    [BEST] = {"BEST PROFIT", 0.98, false},
};

void gates_format(char *text, size_t size, double gates) {
    if (gates < 1) {
        snprintf(text, size, "this system");
    } else {
        snprintf(text, size, "%.0f %s", gates, gates < 2 ? "gate" : "gates");
    }
}

static void draw_cell(Ui *ui, Box row, int column, Color color, const char *text) {
    canvas_text(ui->canvas, row_start(row, row.width * columns[column].right),
                style_aligned(style_colored(STYLE_BODY, color), ALIGN_RIGHT), text);
}

static void draw_count(Ui *ui, Box row, int column, Color color, double count) {
    char text[32];
    snprintf(text, sizeof text, "%.0f", count);
    draw_cell(ui, row, column, count > 0 ? color : color_faded(COLOR_QUIET, 0.5),
              count > 0 ? text : "–");
}

static void draw_stall(Ui *ui, Box row, const ReplicaEntity *ware) {
    double buy = row_number(ware, "buy");
    double sell = row_number(ware, "sell");
    double price = buy > 0 ? (buy + sell) / 2 : sell;
    double above = price / fmax(row_number(ware, "usual"), 1) - 1;
    Color color = above < 0 ? COLOR_ACCENT : COLOR_TARGET;
    char text[32];
    snprintf(text, sizeof text, "%s%.0f%%", above < 0 ? "−" : "+", fabs(above) * 100);
    draw_count(ui, row, BUY, COLOR_TEXT, buy);
    draw_count(ui, row, SELL, COLOR_TEXT, sell);
    draw_cell(ui, row, USUAL, fabs(above) < NOTABLE ? COLOR_QUIET : color, text);
    draw_count(ui, row, STOCK, row_number(ware, "is_short") > 0 ? COLOR_DANGER : COLOR_QUIET,
               row_number(ware, "stock"));
}

static void draw_ware(Ui *ui, Box row, const ReplicaEntity *ware) {
    double held = row_number(ware, "held");
    ui_text_within(ui, row_start(row, 12), row.width * 0.25 - 12, STYLE_ROW,
                   replica_text(ware, "name"));
    if (row_number(ware, "is_traded") > 0) {
        draw_stall(ui, row, ware);
    }
    draw_count(ui, row, HELD, COLOR_TEXT, held);
    draw_count(ui, row, PAID, COLOR_QUIET, held > 0 ? row_number(ware, "paid") / held : 0);
    if (row_number(ware, "best_units") > 0) {
        char text[64];
        double profit = row_number(ware, "best_profit");
        profit_format(text, sizeof text, profit);
        draw_cell(ui, row, BEST, profit > 0 ? COLOR_GOOD : COLOR_DANGER, text);
    }
}

static void draw_head(const Folio *folio, Ui *ui, Box box) {
    Box head = {box.x, box.y, box.width, HEAD_HEIGHT};
    canvas_text(ui->canvas, row_start(head, 12), STYLE_CAPTION, "GOOD");
    for (size_t i = 0; i < COLUMN_COUNT; i++) {
        if (folio->is_docked || !columns[i].needs_dock) {
            canvas_text(ui->canvas, row_start(head, box.width * columns[i].right),
                        style_aligned(STYLE_CAPTION, ALIGN_RIGHT), columns[i].name);
        }
    }
    canvas_fill(ui->canvas, (Box){box.x, box.y + HEAD_HEIGHT - 1, box.width, 1}, 0,
                color_faded(COLOR_QUIET, 0.22));
}

static const ReplicaEntity *ware_at(const Folio *folio, size_t row) {
    return replica_row(folio->player, "exchange.wares", row);
}

/* Cargo to sell comes before a load to buy. */
static double interest_of(const ReplicaEntity *ware) {
    return row_number(ware, "most_sold") > 0
               ? 1e12 + row_number(ware, "most_sold")
               : row_number(ware, "best_profit") / (row_number(ware, "best_gates") + 2);
}

/* That of the good that is picked, or else of the most interesting. */
static size_t picked_row(const WareList *list, const Folio *folio, size_t count) {
    size_t best = 0;
    for (size_t i = 0; i < count; i++) {
        if (row_number(ware_at(folio, i), "good") == list->good) {
            return i;
        }
        best = interest_of(ware_at(folio, i)) > interest_of(ware_at(folio, best)) ? i : best;
    }
    return best;
}

static size_t take_pick(const WareList *list, Ui *ui, Touch touch, Box view, size_t picked,
                        size_t count) {
    if (touch.held && ui->gesture == GESTURE_PRESS) {
        size_t pointed = list->first_row + (size_t)((ui_pointer(ui).y - view.y) / ROW_HEIGHT);
        ui->cue = "focus";
        return pointed < count ? pointed : picked;
    }
    if (touch.focused && ui_take(ui, GESTURE_UP)) {
        return (picked + count - 1) % count;
    }
    return touch.focused && ui_take(ui, GESTURE_DOWN) ? (picked + 1) % count : picked;
}

static void scroll(WareList *list, Ui *ui, Box view, size_t count, size_t shown) {
    double first = (double)list->first_row;
    first -= box_contains(view, ui_pointer(ui)) ? ui->input->wheel : 0;
    if (count > shown) {
        first =
            ui_scroll_bar(ui, view, (double)count * ROW_HEIGHT, first * ROW_HEIGHT) / ROW_HEIGHT;
    }
    list->first_row = (size_t)clamp(round(first), 0, (double)(count - shown));
}

const ReplicaEntity *wares_present(WareList *list, const Folio *folio, Ui *ui, Box *box) {
    size_t count = replica_rows(folio->player, "exchange.wares");
    if (!count) {
        return NULL;
    }
    size_t shown = (size_t)fmin((box->height - HEAD_HEIGHT) / ROW_HEIGHT, (double)count);
    Box view = {box->x, box->y + HEAD_HEIGHT, box->width, (double)shown * ROW_HEIGHT};
    box->height = HEAD_HEIGHT + view.height;
    Touch touch = ui_touch(ui, view, true);
    size_t picked = take_pick(list, ui, touch, view, picked_row(list, folio, count), count);
    if (row_number(ware_at(folio, picked), "good") != list->good) {
        list->good = row_number(ware_at(folio, picked), "good");
        list->first_row = (size_t)clamp((double)list->first_row, (double)picked + 1 - (double)shown,
                                        (double)picked);
    }
    scroll(list, ui, view, count, shown);
    draw_head(folio, ui, *box);
    for (size_t i = 0; i < shown; i++) {
        Box row = {view.x, view.y + (double)i * ROW_HEIGHT, view.width, ROW_HEIGHT};
        if (list->first_row + i == picked && touch.focused) {
            ui_draw_highlight(ui, row);
        } else if (list->first_row + i == picked) {
            canvas_fill(ui->canvas, row, 0, color_faded(COLOR_QUIET, 0.14));
        }
        draw_ware(ui, row, ware_at(folio, list->first_row + i));
    }
    if (touch.focused && (ui_take(ui, GESTURE_ACCEPT) || ui_take(ui, GESTURE_RIGHT))) {
        ui_focus(ui, ui->count);
    }
    return ware_at(folio, picked);
}

static double acceleration_with(const ReplicaEntity *player, double units) {
    double mass = replica_number(player, "exchange.empty_mass", 0) +
                  units * replica_number(player, "exchange.unit_mass", 0);
    return replica_number(player, "exchange.thrust", 0) / fmax(mass, 1);
}

static double units_owned(const Folio *folio) {
    double units = 0;
    for (size_t i = 0; i < replica_rows(folio->player, "exchange.wares"); i++) {
        units += row_number(ware_at(folio, i), "held");
    }
    return units;
}

void wares_draw_hold(const Folio *folio, Ui *ui, Box box, double change) {
    const ReplicaEntity *player = folio->player;
    double capacity = replica_number(player, "exchange.capacity", 0);
    double aboard = replica_number(player, "exchange.aboard", 0);
    double entrusted = aboard - units_owned(folio);
    char text[CANVAS_TEXT_SIZE];
    int length = snprintf(text, sizeof text, "Hold  %.0f of %.0f", aboard, capacity);
    if (entrusted > 0) {
        snprintf(text + length, sizeof text - (size_t)length, ", %.0f for missions", entrusted);
    }
    canvas_text(ui->canvas, (Point){box.x, box.y + 10}, STYLE_BODY, text);

    length = snprintf(text, sizeof text, "Acceleration %.1f", acceleration_with(player, aboard));
    if (change != 0) {
        length += snprintf(text + length, sizeof text - (size_t)length, " › %.1f",
                           acceleration_with(player, aboard + change));
    }
    snprintf(text + length, sizeof text - (size_t)length, " m/s²  ·  empty %.1f",
             acceleration_with(player, 0));
    canvas_text(ui->canvas, (Point){box.x + box.width, box.y + 10},
                style_aligned(STYLE_NOTE, ALIGN_RIGHT), text);

    Box bar = {box.x, box.y + 26, box.width, 8};
    double unit = bar.width / fmax(capacity, 1);
    double kept = aboard + fmin(change, 0);
    canvas_bar(ui->canvas, bar, kept / fmax(capacity, 1), COLOR_ACCENT);
    if (change != 0) {
        canvas_outline(ui->canvas,
                       (Box){bar.x + kept * unit, bar.y, fabs(change) * unit, bar.height}, 2,
                       color_faded(COLOR_ACCENT, 0.8));
    }
}
