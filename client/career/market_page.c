/* The Market: goods at the left; at the right the picked one's chart, an order and the best known
 * places to sell. Every total is the server's quote, and binds it as the worst that is accepted. */
#include <stdio.h>

#include "client/career/market.h"
#include "client/ui/text_fit.h"
#include "client/ui/widget_parts.h"

enum { MOST_CHART_POINTS = 64 };

static const double GAP = 28, TITLE_HEIGHT = 40, HOLD_HEIGHT = 40, OUTLET_HEIGHT = 46;
static const double LEAST_CHART_HEIGHT = 170;
static const double SECONDS_BETWEEN_ASKS = 0.05, SECONDS_TO_ASK_AGAIN = 1, TYPING_SECONDS = 1.2;

typedef struct {
    bool has_begun;
    double station;
    WareList list;
    double good, held; /* for which `units` was suggested */
    double units;
    double typed_at;
    double asked_good, asked_units, asked_at;
    bool is_jettison_armed;
} MarketPage;

static double quoted(const Folio *folio, const char *field) {
    char name[64];
    snprintf(name, sizeof name, "quote.%s", field);
    return replica_number(folio->player, name, -1);
}

static bool is_quoted(const MarketPage *page, const Folio *folio) {
    return quoted(folio, "good") == page->good && quoted(folio, "units") == page->units;
}

static void ask(const Folio *folio, const char *action, Particulars particulars) {
    Network *network = folio->app->services.network;
    network->ask(network, action, particulars);
}

static void ask_for_quote(MarketPage *page, const Folio *folio) {
    bool is_new = page->asked_good != page->good || page->asked_units != page->units;
    double waited = folio->app->now - page->asked_at;
    if (is_new ? waited >= SECONDS_BETWEEN_ASKS
               : !is_quoted(page, folio) && waited >= SECONDS_TO_ASK_AGAIN) {
        ask(folio, "quote", (Particulars){.amount = page->units, .point.y = page->good});
        page->asked_good = page->good;
        page->asked_units = page->units;
        page->asked_at = folio->app->now;
    }
}

static double most_units(const ReplicaEntity *ware) {
    return fmax(fmax(row_number(ware, "most_bought"), row_number(ware, "held")), 1);
}

/* All that is held, or else the load that is thought to pay best. */
static void suggest_units(MarketPage *page, const ReplicaEntity *ware) {
    double held = row_number(ware, "held");
    if (page->good != page->list.good || page->held != held) {
        double best = row_number(ware, "best_units");
        page->good = page->list.good;
        page->held = held;
        page->units = held > 0 ? held : best > 0 ? best : most_units(ware);
        page->is_jettison_armed = false;
    }
}

static void take_digits(MarketPage *page, const Folio *folio, const Ui *ui) {
    for (int i = 0; i < ui->input->stroke_count; i++) {
        char symbol = ui->input->strokes[i].symbol;
        if (symbol >= '0' && symbol <= '9') {
            bool goes_on = folio->app->now - page->typed_at < TYPING_SECONDS;
            page->units = (goes_on ? page->units * 10 : 0) + (symbol - '0');
            page->typed_at = folio->app->now;
        }
    }
}

static void present_quantity(MarketPage *page, const Folio *folio, Ui *ui,
                             const ReplicaEntity *ware) {
    static const char *const labels[] = {"−1", "+1", "Max", "All held"};
    double most = most_units(ware);
    char shown[32];
    take_digits(page, folio, ui);
    snprintf(shown, sizeof shown, "%.0f", page->units);
    ui_long_slider(ui, "Units", shown, (SliderRange){0, most, ceil(most / 40)}, &page->units);
    ui_space(ui, -10);
    int chosen = ui_button_row(ui, labels, COUNT_OF(labels));
    double bought = row_number(ware, "most_bought");
    double sold = row_number(ware, "most_sold");
    const double outcomes[] = {page->units - 1, page->units + 1, bought > 0 ? bought : most,
                               sold > 0 ? sold : row_number(ware, "held")};
    page->units = clamp(chosen < 0 ? page->units : outcomes[chosen], 1, most);
}

typedef struct {
    double units, credits; /* no units if it cannot be done, or is not yet quoted */
    char label[96];
} Offer;

static Offer offer_of(const char *verb, double units, double credits, const char *otherwise) {
    Offer offer = {.units = units, .credits = credits};
    char total[48];
    credits_format(total, sizeof total, credits);
    if (units > 0) {
        snprintf(offer.label, sizeof offer.label, "%s %.0f for %s", verb, units, total);
    } else {
        snprintf(offer.label, sizeof offer.label, "%s", otherwise);
    }
    return offer;
}

static const char *why_none_is_bought(const Folio *folio, const ReplicaEntity *ware) {
    if (row_number(ware, "stock") < 1) {
        return "None in stock";
    }
    bool is_full = replica_number(folio->player, "exchange.aboard", 0) >=
                   replica_number(folio->player, "exchange.capacity", 0);
    return is_full ? "The hold is full" : "Too few credits";
}

static void present_deal(const MarketPage *page, const Folio *folio, Ui *ui,
                         const ReplicaEntity *ware) {
    Offer offers[] = {offer_of("Buy", 0, 0, "Buy …"), offer_of("Sell", 0, 0, "Sell …")};
    if (is_quoted(page, folio)) {
        offers[0] = offer_of("Buy", quoted(folio, "buy_units"), quoted(folio, "buy_credits"),
                             why_none_is_bought(folio, ware));
        offers[1] = offer_of("Sell", quoted(folio, "sell_units"), quoted(folio, "sell_credits"),
                             page->held > 0 ? "No more is wanted" : "None to sell");
    }
    const char *const labels[] = {offers[0].label, offers[1].label};
    ui_space(ui, -6);
    int chosen = ui_button_row(ui, labels, COUNT_OF(labels));
    if (chosen >= 0 && offers[chosen].units > 0) {
        const Offer *offer = &offers[chosen];
        career_deal(folio->app, "trade",
                    (Particulars){.amount = chosen ? -offer->units : offer->units,
                                  .point = {0, page->good, offer->credits}});
    } else if (chosen >= 0) {
        ui->cue = "refusal";
    }
}

static void present_jettison(MarketPage *page, const Folio *folio, Ui *ui) {
    char label[96];
    snprintf(label, sizeof label,
             page->is_jettison_armed ? "Again to lose %.0f for good" : "Jettison %.0f",
             page->units);
    const char *const labels[] = {label};
    int widget = ui->count;
    ui_space(ui, -6);
    bool is_chosen = ui_button_row(ui, labels, 1) == 0;
    if (is_chosen && page->is_jettison_armed) {
        career_deal(folio->app, "jettison",
                    (Particulars){.amount = page->units, .point.y = page->good});
    }
    page->is_jettison_armed = ui->memory->focus == widget && page->is_jettison_armed != is_chosen;
}

static void age_format(char *text, size_t size, double days) {
    double hours = floor(days * 24);
    if (hours < 2) {
        snprintf(text, size, "just now");
    } else if (hours < 48) {
        snprintf(text, size, "%.0f hours ago", hours);
    } else {
        snprintf(text, size, "%.0f days ago", floor(days));
    }
}

static void draw_outlet(const Folio *folio, Ui *ui, Box row, const ReplicaEntity *outlet) {
    char gates[32];
    char age[32];
    char text[CANVAS_TEXT_SIZE];
    double right = row.x + row.width - 8;
    double profit = row_number(outlet, "profit");
    ui_text_within(ui, (Point){row.x + 12, row.y + 15}, row.width - 130, STYLE_BODY,
                   replica_text(outlet, "name"));
    profit_format(text, sizeof text, profit);
    canvas_text(ui->canvas, (Point){right, row.y + 15},
                style_aligned(style_colored(STYLE_BODY, profit > 0 ? COLOR_GOOD : COLOR_DANGER),
                              ALIGN_RIGHT),
                text);
    gates_format(gates, sizeof gates, row_number(outlet, "gates"));
    age_format(age, sizeof age,
               replica_number(folio->player, "status.day", 0) - row_number(outlet, "day"));
    snprintf(text, sizeof text, "%s  ·  pays %.0f cr  ·  seen %s", gates,
             row_number(outlet, "price"), age);
    ui_text_within(ui, (Point){row.x + 12, row.y + 32}, row.width - 110, STYLE_NOTE, text);
    bool is_goal =
        replica_number(folio->player, "course.station", -1) == row_number(outlet, "station");
    canvas_text(ui->canvas, (Point){right, row.y + 32},
                style_aligned(style_colored(STYLE_NOTE, is_goal ? COLOR_TARGET : COLOR_ACCENT),
                              ALIGN_RIGHT),
                is_goal ? "On course" : "Set course");
}

static void present_outlets(const MarketPage *page, const Folio *folio, Ui *ui) {
    Box head = ui_next_row(ui, 36);
    canvas_text(ui->canvas, (Point){head.x, head.y + 24}, STYLE_CAPTION,
                "BEST KNOWN PLACES TO SELL");
    if (quoted(folio, "good") != page->good) {
        return;
    }
    char basis[48];
    double units = page->held > 0 ? page->held : quoted(folio, "buy_units");
    snprintf(basis, sizeof basis, "PROFIT ON %.0f", fmax(units, 1));
    canvas_text(ui->canvas, (Point){head.x + head.width - 8, head.y + 24},
                style_aligned(STYLE_CAPTION, ALIGN_RIGHT), basis);
    size_t count = replica_rows(folio->player, "quote.outlets");
    if (!count) {
        ui_paragraph(ui, STYLE_NOTE,
                     "You know of none. Each market that you visit lists its neighbours' prices.");
    }
    for (size_t i = 0; i < count && ui_room(ui) >= OUTLET_HEIGHT; i++) {
        const ReplicaEntity *outlet = replica_row(folio->player, "quote.outlets", i);
        Box row = ui_next_row(ui, OUTLET_HEIGHT);
        Touch touch = ui_touch(ui, row, true);
        if (touch.focused) {
            ui_draw_highlight(ui, row);
        }
        draw_outlet(folio, ui, row, outlet);
        if (ui_is_chosen(ui, touch)) {
            ask(folio, "set_course",
                (Particulars){.amount = row_number(outlet, "system"),
                              .point.y = row_number(outlet, "station")});
        }
    }
}

static void draw_title(Ui *ui, Box box, const char *title, const char *note) {
    TextStyle style = {24, FONT_TITLE, COLOR_TEXT, ALIGN_LEFT};
    ui_text_within(ui, (Point){box.x, box.y + 14}, box.width / 2, style, title);
    ui_text_within(ui, (Point){box.x + box.width, box.y + 16}, box.width / 2,
                   style_aligned(STYLE_NOTE, ALIGN_RIGHT), note);
}

static const char *role_of(const Folio *folio, const ReplicaEntity *ware) {
    if (row_number(ware, "is_traded") < 1) {
        return folio->is_docked ? "Not traded here" : "";
    }
    if (row_number(ware, "is_short") > 0) {
        return "In short supply here";
    }
    return row_number(ware, "is_made") > 0 ? "Made here" : "Bought here";
}

/* To set against the profits of the other places to sell. False if nothing would be sold. */
static bool describe_sale(const MarketPage *page, const Folio *folio, const ReplicaEntity *ware,
                          char *text, size_t size) {
    double units = quoted(folio, "sell_units");
    if (!is_quoted(page, folio) || units <= 0 || page->held <= 0) {
        return false;
    }
    char profit[48];
    profit_format(profit, sizeof profit,
                  quoted(folio, "sell_credits") - row_number(ware, "paid") * units / page->held);
    snprintf(text, size, "Profit here: %s", profit);
    return true;
}

static void present_order(MarketPage *page, const Folio *folio, Ui *ui, const ReplicaEntity *ware) {
    bool is_traded = row_number(ware, "is_traded") > 0;
    suggest_units(page, ware);
    char sale[CANVAS_TEXT_SIZE];
    draw_title(ui, ui_next_row(ui, TITLE_HEIGHT), replica_text(ware, "name"),
               describe_sale(page, folio, ware, sale, sizeof sale) ? sale : role_of(folio, ware));
    present_quantity(page, folio, ui, ware);
    if (is_traded) {
        present_deal(page, folio, ui, ware);
    } else {
        present_jettison(page, folio, ui);
    }
    present_outlets(page, folio, ui);
    ask_for_quote(page, folio);
}

static void draw_chart(const MarketPage *page, const Folio *folio, Ui *ui, Box box,
                       const ReplicaEntity *ware) {
    double prices[MOST_CHART_POINTS];
    size_t count = replica_numbers(folio->player, "quote.chart", prices, COUNT_OF(prices));
    if (count < 2 || quoted(folio, "good") != page->good) {
        return;
    }
    char caption[CANVAS_TEXT_SIZE];
    snprintf(caption, sizeof caption, "%s here, midway between buying and selling",
             replica_text(ware, "name"));
    canvas_text(ui->canvas, (Point){box.x, box.y + 22}, STYLE_NOTE, caption);
    price_chart_draw(ui, (Box){box.x, box.y + 36, box.width, box.height - 44}, prices, count,
                     row_number(ware, "usual"));
}

static void draw_station(const Folio *folio, Ui *ui, Box box) {
    if (!folio->is_docked) {
        draw_title(ui, box, "Cargo", "Dock at a station to trade");
        return;
    }
    char note[CANVAS_TEXT_SIZE];
    snprintf(note, sizeof note, "Prices are in credits a unit, with %.3g%% tax",
             replica_number(folio->player, "exchange.tax", 0) * 100);
    draw_title(ui, box, replica_text(folio->player, "exchange.industry"), note);
}

/* What the order would do to the hold. */
static double change_of(const MarketPage *page, const Folio *folio, const ReplicaEntity *ware) {
    if (!ware || !folio->is_docked || quoted(folio, "good") != page->good) {
        return 0;
    }
    return page->held > 0 ? -quoted(folio, "sell_units") : quoted(folio, "buy_units");
}

static void present(void *memory, Folio *folio, Ui *ui) {
    MarketPage *page = memory;
    double station = replica_number(folio->player, "exchange.station", -1);
    if (!page->has_begun || page->station != station) {
        *page = (MarketPage){.has_begun = true, .station = station, .list.good = -1, .good = -1};
    }
    Box box = folio->box;
    Box left = {box.x, box.y, box.width * 0.58 - GAP, box.height};
    draw_station(folio, ui, left);
    Box table = {left.x, left.y + TITLE_HEIGHT, left.width,
                 left.height - TITLE_HEIGHT - HOLD_HEIGHT - 8};
    double foot = table.y + table.height;
    table.height -= folio->is_docked ? LEAST_CHART_HEIGHT : 0;
    const ReplicaEntity *ware = wares_present(&page->list, folio, ui, &table);
    if (ware) {
        ui->column = (Box){box.x + box.width * 0.58, box.y, box.width * 0.42, box.height};
        present_order(page, folio, ui, ware);
        double top = table.y + table.height;
        draw_chart(page, folio, ui, (Box){left.x, top, left.width, foot - top}, ware);
    } else {
        canvas_text(ui->canvas, (Point){table.x, table.y + 14},
                    style_colored(STYLE_BODY, COLOR_QUIET), "You carry no goods of your own.");
    }
    wares_draw_hold(folio, ui,
                    (Box){left.x, left.y + left.height - HOLD_HEIGHT, left.width, HOLD_HEIGHT},
                    change_of(page, folio, ware));
    if (ui->memory->focus > 0 && ui->input->from_pad && ui_take(ui, GESTURE_BACK)) {
        ui_focus(ui, 0);
    }
}

const Page market_page = {.name = "Market", .size = sizeof(MarketPage), .present = present};
