#include "client/shipyard/bill_card.h"

#include <stdio.h>

#include "client/career/page.h"
#include "client/ui/widget_parts.h"

static const double WIDTH = 230, ROW_HEIGHT = 21, MARGIN = 22, HINT_HEIGHT = 48;

YardBill yard_bill(const App *app, const Blueprint *ship) {
    const ReplicaEntity *player = replica_player(app->link.replica);
    size_t kinds = replica_rows(player, "yard_stock.parts");
    PartCount *stock = memory_new(kinds, sizeof *stock);
    for (size_t i = 0; i < kinds; i++) {
        const ReplicaEntity *row = replica_row(player, "yard_stock.parts", i);
        stock[i] = (PartCount){(int64_t)clamp(replica_number(row, "kind", 0), 0, 1e18),
                               (int64_t)clamp(replica_number(row, "count", 0), 0, 1e18)};
    }
    YardBill bill = {.parts = bill_for_parts(ship->parts.items, ship->parts.count, stock, kinds),
                     .hull = replica_number(player, "yard_stock.hull", 0),
                     .purse = replica_number(player, "status.credits", 0)};
    bill.total = (double)bill.parts.credits + bill.hull;
    free(stock);
    return bill;
}

static void draw_row(Ui *ui, const char *name, double credits, TextStyle style) {
    char text[48];
    credits_format(text, sizeof text, credits);
    Box row = ui_next_row(ui, ROW_HEIGHT);
    canvas_text(ui->canvas, row_start(row, 0), style, name);
    canvas_text(ui->canvas, row_start(row, row.width), style_aligned(style, ALIGN_RIGHT), text);
}

void bill_card_draw(const Work *work, Ui *ui) {
    const Yard *yard = work->yard;
    bool is_trying = yard->hand.parts.count && yard->hand_fits;
    YardBill bill = yard_bill(work->app, is_trying ? &yard->trial : &yard->ship);
    Box view = yard->layout.view;
    double height = ROW_HEIGHT * (4 + (bill.hull > 0));
    ui->column = (Box){view.x + MARGIN, view.y + view.height - HINT_HEIGHT - height, WIDTH, height};
    ui_backing(ui, ui->column);
    char name[64];
    snprintf(name, sizeof name, "%zu of your own parts", bill.parts.reused);
    draw_row(ui, name, 0, STYLE_NOTE);
    snprintf(name, sizeof name, "%zu to buy", bill.parts.bought);
    draw_row(ui, name, (double)bill.parts.credits, STYLE_NOTE);
    if (bill.hull > 0) {
        draw_row(ui, "Mending the hull", bill.hull, STYLE_NOTE);
    }
    Color verdict = bill.total <= bill.purse ? COLOR_GOOD : COLOR_DANGER;
    draw_row(ui, "Bill", bill.total, style_colored(STYLE_BODY, verdict));
    draw_row(ui, "You have", bill.purse, STYLE_BODY);
}
