/* The Hangar's tabs of parts: the player's spares, and new ones. */
#include <stdio.h>

#include "client/career/hangar.h"
#include "common/content/bill.h"

static void draw_part(Hangar *hangar, Ui *ui, const char *name, const Part *part) {
    Box square = hangar_frame(hangar, ui, name, part ? part->description : "Made in a workshop.");
    if (part) {
        Point middle = {square.x + square.width / 2, square.y + square.height / 2};
        portraits_draw(&hangar->portraits, ui->canvas, part, middle, fmin(square.width, 280));
        hangar_figure(ui, "Mass", "%.0f kg", part->mass.mass);
        hangar_figure(ui, "Strength", "%.0f points", part->strength);
    }
}

static double condition_of(const ReplicaEntity *spare) {
    return floor(100 * (1 - row_number(spare, "wear")));
}

static void describe_spare(const Folio *folio, const void *context, size_t index, PickRow *row) {
    (void)context;
    const ReplicaEntity *spare = replica_row(folio->player, "dealer.spares", index);
    snprintf(row->name, sizeof row->name, "%s", replica_text(spare, "name"));
    snprintf(row->note, sizeof row->note, "%.0f%% sound%s", condition_of(spare),
             row_number(spare, "is_issued") > 0 ? "  ·  from your starter" : "");
    snprintf(row->figure, sizeof row->figure, "× %.0f", row_number(spare, "count"));
}

static void offer_sale(Hangar *hangar, Folio *folio, Ui *ui, const ReplicaEntity *spare,
                       double count) {
    Deed sell = {count > 1 ? "Sell them all" : "Sell one", -count * row_number(spare, "value"),
                 .is_final = true};
    if (hangar_offer(hangar, folio, ui, sell)) {
        career_deal(folio->app, "sell_part",
                    (Particulars){.amount = count, .point.y = row_number(spare, "id")});
    }
}

void hangar_spares_tab(Hangar *hangar, Folio *folio, Ui *ui) {
    size_t count = replica_rows(folio->player, "dealer.spares");
    if (!count) {
        hangar_say_empty(hangar, ui,
                         "You have no spares. Parts that you take off a ship in the shipyard are "
                         "kept here, and are used again before any are bought.");
        return;
    }
    pick_list(&hangar->list, folio, ui, hangar->list_box, count, describe_spare, NULL);
    const ReplicaEntity *spare = replica_row(folio->player, "dealer.spares", hangar->list.current);
    draw_part(hangar, ui, replica_text(spare, "name"),
              content_part(folio->app->content, replica_text(spare, "part")));
    hangar_figure(ui, "Condition", "%.0f%%", condition_of(spare));
    if (row_number(spare, "is_issued") > 0) {
        hangar_note(ui, "It came with your starter: yours to build with, not to sell or give.");
        return;
    }
    offer_sale(hangar, folio, ui, spare, 1);
    if (row_number(spare, "count") > 1) {
        offer_sale(hangar, folio, ui, spare, row_number(spare, "count"));
    }
    hangar_note(ui, folio->is_docked ? "The shipyard uses your spares before it buys any part."
                                     : "Dock at a station to sell.");
}

static void describe_part(const Folio *folio, const void *context, size_t index, PickRow *row) {
    const Part *part = ((const Shelf *)context)->parts.items[index];
    double price = (double)part_cost(part);
    snprintf(row->name, sizeof row->name, "%s", part->name);
    snprintf(row->note, sizeof row->note, "%.0f kg", part->mass.mass);
    credits_format(row->figure, sizeof row->figure, price);
    row->figure_color =
        price <= row_number(folio->player, "status.credits") ? COLOR_TEXT : COLOR_QUIET;
}

/* NULL if all are empty. */
static const Shelf *choose_shelf(Hangar *hangar, Ui *ui, Box box) {
    const char *names[MAX_SHELVES];
    const Shelf *stocked[MAX_SHELVES];
    size_t count = 0;
    for (size_t i = 0; i < hangar->shelves.count; i++) {
        if (hangar->shelves.items[i].parts.count) {
            names[count] = hangar->shelves.items[i].name;
            stocked[count++] = &hangar->shelves.items[i];
        }
    }
    Box column = ui->column;
    ui->column = box;
    if (count && ui_long_choice(ui, "Shelf", names, count, &hangar->shelf)) {
        hangar->list = (PickList){0};
    }
    ui->column = column;
    return count ? stocked[hangar->shelf] : NULL;
}

void hangar_parts_tab(Hangar *hangar, Folio *folio, Ui *ui) {
    if (!hangar->shelves.count) {
        shelves_stock(&hangar->shelves, folio->app->content);
    }
    Box box = hangar->list_box;
    const Shelf *shelf = choose_shelf(hangar, ui, box);
    if (!shelf) {
        return;
    }
    box.y += UI_ROW_HEIGHT + 6;
    box.height -= UI_ROW_HEIGHT + 6;
    pick_list(&hangar->list, folio, ui, box, shelf->parts.count, describe_part, shelf);
    const Part *part = shelf->parts.items[hangar->list.current];
    draw_part(hangar, ui, part->name, part);
    if (hangar_offer(hangar, folio, ui, (Deed){"Buy one", .credits = (double)part_cost(part)})) {
        career_deal(folio->app, "buy_part", (Particulars){.amount = 1, .text = part->id});
    }
    hangar_note(ui, folio->is_docked ? "It joins your spares. Fit it in the shipyard, which also "
                                       "buys whatever a design lacks, at the same prices."
                                     : "Dock at a station to buy.");
}
