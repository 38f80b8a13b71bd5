/* The Hangar's tabs of whole ships: those that the player owns, and those for sale. */
#include <stdio.h>

#include "client/career/hangar.h"
#include "common/content/authority.h"
#include "common/content/outfit.h"
#include "common/text.h"

/* The amounts of `repair_ship`. */
enum { REPAIR_ALL, REPAIR_DAMAGE, REPAIR_AMMUNITION, REPAIR_PATCH };

static double holding(const Folio *folio, const char *field) {
    char name[64];
    snprintf(name, sizeof name, "holdings.%s", field);
    return row_number(folio->player, name);
}

static bool is_flown(const ReplicaEntity *ship) {
    return row_number(ship, "station") < 0;
}

static bool is_here(const Folio *folio, const ReplicaEntity *ship) {
    return row_number(ship, "station") == row_number(folio->player, "status.station");
}

static void describe_ship(const Folio *folio, const void *context, size_t index, PickRow *row) {
    (void)context;
    const ReplicaEntity *ship = replica_row(folio->player, "holdings.ships", index);
    double hull = row_number(ship, "hull");
    snprintf(row->name, sizeof row->name, "%s", replica_text(ship, "name"));
    if (is_flown(ship) || is_here(folio, ship)) {
        snprintf(row->note, sizeof row->note, is_flown(ship) ? "You are aboard" : "Stored here");
    } else {
        snprintf(row->note, sizeof row->note, "At %s", replica_text(ship, "place"));
    }
    snprintf(row->figure, sizeof row->figure, "%.0f%%", floor(hull * 100 + 1e-6));
    bool is_sound = hull >= 1 && row_number(ship, "lost") + row_number(ship, "lent") == 0;
    row->figure_color = is_sound ? COLOR_GOOD : hull < 0.5 ? COLOR_DANGER : COLOR_TARGET;
}

static Outline outline_of(const ReplicaEntity *part, size_t index) {
    double lengths[2 * OUTLINE_CORNERS];
    Outline outline = {.part = index};
    outline.count = replica_numbers(part, "outline", lengths, COUNT_OF(lengths)) / 2;
    for (size_t i = 0; i < outline.count; i++) {
        outline.corners[i] = (Point){lengths[2 * i], lengths[2 * i + 1]};
    }
    return outline;
}

/* For a design that we have not been sent: the server's outlines, scaled to fit. */
static void sketch(Diagram *diagram, const Folio *folio, size_t count) {
    Point low = {INFINITY, INFINITY};
    Point high = {-INFINITY, -INFINITY};
    for (size_t i = 0; i < count; i++) {
        diagram->outlines[i] = outline_of(replica_row(folio->player, "inspection.parts", i), i);
        for (size_t k = 0; k < diagram->outlines[i].count; k++) {
            Point corner = diagram->outlines[i].corners[k];
            low = (Point){fmin(low.x, corner.x), fmin(low.y, corner.y)};
            high = (Point){fmax(high.x, corner.x), fmax(high.y, corner.y)};
        }
    }
    double span = fmax(1, fmax(high.x - low.x, high.y - low.y));
    for (size_t i = 0; i < count; i++) {
        for (size_t k = 0; k < diagram->outlines[i].count; k++) {
            Point *corner = &diagram->outlines[i].corners[k];
            *corner = (Point){(2 * corner->x - low.x - high.x) / span,
                              (2 * corner->y - low.y - high.y) / span};
        }
    }
    diagram->design = 0;
    diagram->outline_count = count;
}

/* False until the server has sent the plan. */
static bool trace_stored(Diagram *diagram, const Folio *folio, const ReplicaEntity *ship) {
    if (row_number(folio->player, "inspection.ship") != row_number(ship, "id")) {
        return false;
    }
    size_t count = replica_rows(folio->player, "inspection.parts");
    count = count < MAX_PARTS ? count : MAX_PARTS;
    const Design *design = content_design(folio->app->content, replica_text(ship, "stock"), NULL);
    if (design && design->part_count == count) {
        diagram_show(diagram, design);
    } else {
        sketch(diagram, folio, count);
    }
    for (size_t i = 0; i < count; i++) {
        double wear = row_number(replica_row(folio->player, "inspection.parts", i), "wear");
        diagram->wear[i] = clamp(wear / 100, 0, 1);
        diagram->lost[i] = wear >= 100;
        diagram->flash[i] = 0;
    }
    diagram->entity = 0;
    return true;
}

static void draw_ship(Hangar *hangar, const Folio *folio, Ui *ui, const ReplicaEntity *ship) {
    const char *model = replica_text(ship, "model");
    char caption[CANVAS_TEXT_SIZE];
    snprintf(caption, sizeof caption, "%s, in service since day %.0f.%s",
             model[0] ? model : "Custom built", floor(row_number(ship, "built")),
             row_number(ship, "issued") > 0 ? " Its starter parts are yours to use, not to sell."
                                            : "");
    Box square = hangar_frame(hangar, ui, replica_text(ship, "name"), caption);
    if (is_flown(ship)) {
        diagram_follow(&hangar->diagram, replica_avatar(folio->replica), folio->app->seconds);
    }
    if (is_flown(ship) ? hangar->diagram.entity : trace_stored(&hangar->diagram, folio, ship)) {
        diagram_draw(&hangar->diagram, SIZE_MAX, square, ui->canvas);
    }
}

static void show_record(Ui *ui, const ReplicaEntity *ship) {
    double missing = row_number(ship, "lost") + row_number(ship, "lent");
    hangar_figure(ui, "Hull", "%.0f%%", floor(row_number(ship, "hull") * 100 + 1e-6));
    if (missing > 0) {
        hangar_figure(ui, "Parts to replace", "%.0f", missing);
    }
    hangar_figure(ui, "Hold", "%.0f units", row_number(ship, "hold"));
    hangar_figure(ui, "Flown", "%.0f km", row_number(ship, "kilometres"));
    hangar_figure(ui, "Kills  ·  parts lost", "%.0f  ·  %.0f", row_number(ship, "kills"),
                  row_number(ship, "parts_lost"));
    hangar_credits_figure(ui, "Insurance excess", row_number(ship, "excess"));
}

static void present_name(Hangar *hangar, const Folio *folio, Ui *ui, const ReplicaEntity *ship) {
    if (hangar->named_ship != row_number(ship, "id")) {
        hangar->named_ship = row_number(ship, "id");
        text_copy_printable(hangar->name, sizeof hangar->name, replica_text(ship, "name"));
    }
    ui_space(ui, 12);
    bool is_accepted = ui_text_field(ui, "Name", "", hangar->name, sizeof hangar->name);
    bool is_new = !text_equal(hangar->name, replica_text(ship, "name"));
    ui_space(ui, -12);
    if (is_new && (hangar_offer(hangar, folio, ui, (Deed){"Rename", .works_in_flight = true}) ||
                   is_accepted)) {
        career_deal(folio->app, "rename_ship",
                    (Particulars){.amount = hangar->named_ship, .text = hangar->name});
    }
}

static void offer_repair(Hangar *hangar, const Folio *folio, Ui *ui, Deed deed, int repair) {
    if (hangar_offer(hangar, folio, ui, deed)) {
        career_deal(folio->app, "repair_ship", (Particulars){.amount = repair});
    }
}

static void present_repairs(Hangar *hangar, const Folio *folio, Ui *ui) {
    Deed all = {"Repair everything", .credits = holding(folio, "repair_all")};
    Deed damage = {"Mend hull and wear only", .credits = holding(folio, "repair_damage")};
    Deed ammunition = {"Rearm only", .credits = holding(folio, "repair_ammunition")};
    if (all.credits > 0) {
        offer_repair(hangar, folio, ui, all, REPAIR_ALL);
    } else {
        hangar_note(ui, "It needs no repairs. To change its parts, open the shipyard.");
    }
    if (damage.credits > 0 && damage.credits < all.credits) {
        offer_repair(hangar, folio, ui, damage, REPAIR_DAMAGE);
    }
    if (ammunition.credits > 0 && ammunition.credits < all.credits) {
        offer_repair(hangar, folio, ui, ammunition, REPAIR_AMMUNITION);
    }
    if (holding(folio, "can_patch") > 0) {
        offer_repair(hangar, folio, ui, (Deed){.label = "Patch it up to fly, for nothing"},
                     REPAIR_PATCH);
    }
    if (holding(folio, "can_claim_starter") > 0 &&
        hangar_offer(hangar, folio, ui, (Deed){"Change it for a used starter", .is_final = true})) {
        career_deal(folio->app, "claim_starter", (Particulars){0});
    }
}

static void present_tow(Hangar *hangar, const Folio *folio, Ui *ui) {
    double seconds = holding(folio, "tow_seconds");
    Deed call = {"Call a tug", holding(folio, "tow_fee"), .works_in_flight = true};
    Deed dismiss = {"Send the tug away", .works_in_flight = true};
    if (hangar_offer(hangar, folio, ui, seconds > 0 ? dismiss : call)) {
        career_deal(folio->app, "call_tow", (Particulars){0});
    }
    const char *haven = replica_text(folio->player, "holdings.haven");
    if (seconds > 0) {
        hangar_note(ui, "The tug comes in %.0f s, and takes you to %s.", seconds, haven);
    } else {
        hangar_note(ui, "Crippled or hunted? A tug takes ship and cargo to %s.", haven);
    }
}

static void set_course(Folio *folio, double system, double station) {
    Network *network = folio->app->services.network;
    network->ask(network, "set_course", (Particulars){.amount = system, .point.y = station});
    folio->turn_to = "Map";
}

static void present_stored(Hangar *hangar, Folio *folio, Ui *ui, const ReplicaEntity *ship) {
    Particulars which = {.amount = row_number(ship, "id")};
    if (!is_here(folio, ship)) {
        Deed fetch = {"Have it brought here", .credits = row_number(ship, "fetch_fee")};
        if (hangar_offer(hangar, folio, ui, fetch)) {
            career_deal(folio->app, "fetch_ship", which);
        }
        if (hangar_offer(hangar, folio, ui,
                         (Deed){"Set a course to it", .works_in_flight = true})) {
            set_course(folio, row_number(ship, "system"), row_number(ship, "station"));
        }
        return;
    }
    if (hangar_offer(hangar, folio, ui, (Deed){.label = "Fly this one, with your cargo"})) {
        career_deal(folio->app, "swap_ship", which);
        hangar->list.current = 0;
    }
    double value = row_number(ship, "value");
    Deed sell = {value > 0 ? "Sell it" : "Hand it back, for nothing", -value, .is_final = true};
    if (hangar_offer(hangar, folio, ui, sell)) {
        career_deal(folio->app, "sell_ship", which);
    }
}

void hangar_ships_tab(Hangar *hangar, Folio *folio, Ui *ui) {
    pick_list(&hangar->list, folio, ui, hangar->list_box,
              replica_rows(folio->player, "holdings.ships"), describe_ship, NULL);
    const ReplicaEntity *ship = replica_row(folio->player, "holdings.ships", hangar->list.current);
    hangar->viewed = row_number(ship, "id");
    draw_ship(hangar, folio, ui, ship);
    show_record(ui, ship);
    ui_space(ui, 6);
    if (!is_flown(ship)) {
        present_stored(hangar, folio, ui, ship);
    } else if (folio->is_docked) {
        present_repairs(hangar, folio, ui);
    } else {
        present_tow(hangar, folio, ui);
    }
    present_name(hangar, folio, ui, ship);
}

static void describe_offer(const Folio *folio, const void *context, size_t index, PickRow *row) {
    (void)context;
    const ReplicaEntity *offer = replica_row(folio->player, "dealer.offers", index);
    double price = row_number(offer, "price");
    snprintf(row->name, sizeof row->name, "%s", replica_text(offer, "name"));
    double hold = row_number(offer, "hold");
    snprintf(row->note, sizeof row->note, hold > 0 ? "Holds %.0f units" : "No hold", hold);
    credits_format(row->figure, sizeof row->figure, price);
    row->figure_color =
        price <= row_number(folio->player, "status.credits") ? COLOR_GOOD : COLOR_QUIET;
}

static void show_design(Ui *ui, const Design *design) {
    double thrust = authority_along(&design->thrust.authority, WAY_FORWARD);
    Outfit outfit = outfit_of(design);
    hangar_figure(ui, "Mass", "%.1f t", design->mass.mass / 1000);
    hangar_figure(ui, "Acceleration, empty", "%.0f m/s²", thrust / design->mass.mass);
    hangar_figure(ui, "Guns  ·  missiles", "%zu  ·  %d", design->gun_count,
                  (int)outfit.stock[STOCK_MISSILES]);
    hangar_figure(ui, "Shield", "%.0f points", outfit.shield_points);
}

static void present_purchase(Hangar *hangar, Folio *folio, Ui *ui, const ReplicaEntity *offer) {
    const ReplicaEntity *player = folio->player;
    double price = row_number(offer, "price");
    double lacking = price - row_number(player, "status.credits");
    double yard = row_number(player, "dealer.yard");
    hangar_credits_figure(ui, "Price", price);
    if (lacking > 0) {
        hangar_credits_figure(ui, "Still to earn", lacking);
        ui_progress(ui, 1 - lacking / price);
    }
    if (yard >= 0 && yard == row_number(player, "status.station")) {
        if (hangar_offer(hangar, folio, ui, (Deed){"Buy it", price, .is_final = true})) {
            career_deal(folio->app, "buy_ship",
                        (Particulars){.text = replica_text(offer, "stock")});
        }
        hangar_note(ui, "It waits among your ships here, until you choose to fly it.");
    } else if (yard >= 0) {
        double gates = row_number(player, "dealer.yard_gates");
        char way[48];
        snprintf(way, sizeof way, "%.0f gate%s away", gates, gates == 1 ? "" : "s");
        hangar_note(ui, "Ships are sold at shipyards. The nearest is %s, %s.",
                    replica_text(player, "dealer.yard_name"), gates > 0 ? way : "in this system");
        if (hangar_offer(hangar, folio, ui,
                         (Deed){"Set a course there", .works_in_flight = true})) {
            set_course(folio, row_number(player, "dealer.yard_system"), yard);
        }
    } else {
        hangar_note(ui, "Ships are sold at shipyards, and none will have you just now.");
    }
}

void hangar_dealer_tab(Hangar *hangar, Folio *folio, Ui *ui) {
    size_t count = replica_rows(folio->player, "dealer.offers");
    if (!count) {
        hangar_say_empty(hangar, ui, "No ships are sold in this universe. Build your own.");
        return;
    }
    pick_list(&hangar->list, folio, ui, hangar->list_box, count, describe_offer, NULL);
    const ReplicaEntity *offer = replica_row(folio->player, "dealer.offers", hangar->list.current);
    const Design *design = content_design(folio->app->content, replica_text(offer, "stock"), NULL);
    Box square =
        hangar_frame(hangar, ui, replica_text(offer, "name"), design ? design->description : "");
    hangar_figure(ui, "Hold", "%.0f units", row_number(offer, "hold"));
    if (design) {
        diagram_show(&hangar->diagram, design);
        diagram_draw(&hangar->diagram, SIZE_MAX, square, ui->canvas);
        show_design(ui, design);
    }
    present_purchase(hangar, folio, ui, offer);
}
