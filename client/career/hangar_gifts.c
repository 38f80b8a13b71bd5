/* The Hangar's tab for giving credits, spares and ships to another pilot. */
#include <stdio.h>
#include <string.h>

#include "client/career/hangar.h"

enum { MOST_CHOICES = 256 };

static void describe_pilot(const Folio *folio, const void *context, size_t index, PickRow *row) {
    (void)context;
    const ReplicaEntity *pilot = replica_row(folio->player, "dealer.pilots", index);
    snprintf(row->name, sizeof row->name, "%s", replica_text(pilot, "name"));
    snprintf(row->note, sizeof row->note,
             row_number(pilot, "is_playing") > 0 ? "Playing now" : "Away; a gift will wait");
}

/* Digits, which may be grouped in threes by commas or spaces. 0 for anything else. */
static double typed_credits(const char *text) {
    double credits = 0;
    for (const char *at = text; *at; at++) {
        if (*at >= '0' && *at <= '9') {
            credits = credits * 10 + (*at - '0');
        } else if (*at == ',' ? strspn(at + 1, "0123456789") != 3 : *at != ' ') {
            return 0;
        }
    }
    return credits;
}

static void present_credits(Hangar *hangar, const Folio *folio, Ui *ui, double pilot) {
    ui_text_field(ui, "Credits", "How many", hangar->credits, sizeof hangar->credits);
    Deed give = {"Give credits", typed_credits(hangar->credits), true, .works_in_flight = true};
    give.label = give.credits > 0 ? give.label : "Type a whole number of credits";
    give.is_final = give.credits > 0;
    ui_space(ui, -12);
    if (hangar_offer(hangar, folio, ui, give) && give.credits > 0) {
        career_deal(folio->app, "give_credits",
                    (Particulars){.amount = give.credits, .point.z = pilot});
        hangar->credits[0] = '\0';
    }
    ui_space(ui, 20);
}

/* Of the rows from `first` on that have nothing of a starter's. NULL if there is none. */
static const ReplicaEntity *choose_gift(const Folio *folio, Ui *ui, const char *title,
                                        const char *list, size_t first, size_t *current) {
    const ReplicaEntity *rows[MOST_CHOICES];
    const char *names[MOST_CHOICES];
    size_t count = 0;
    for (size_t i = first; i < replica_rows(folio->player, list) && count < MOST_CHOICES; i++) {
        const ReplicaEntity *row = replica_row(folio->player, list, i);
        if (row_number(row, "issued") + row_number(row, "is_issued") == 0) {
            names[count] = replica_text(row, "name");
            rows[count++] = row;
        }
    }
    if (!count) {
        return NULL;
    }
    *current = *current < count ? *current : 0;
    ui_selector(ui, title, names, count, current);
    ui_space(ui, -12);
    return rows[*current];
}

void hangar_gifts_tab(Hangar *hangar, Folio *folio, Ui *ui) {
    size_t count = replica_rows(folio->player, "dealer.pilots");
    if (!count) {
        hangar_say_empty(hangar, ui,
                         "Nobody else has a career here yet. When they do, you can give them "
                         "credits, spare parts and stored ships.");
        return;
    }
    pick_list(&hangar->list, folio, ui, hangar->list_box, count, describe_pilot, NULL);
    double pilot =
        row_number(replica_row(folio->player, "dealer.pilots", hangar->list.current), "id");
    ui->column = hangar->picture_box;
    present_credits(hangar, folio, ui, pilot);
    const ReplicaEntity *spare =
        choose_gift(folio, ui, "A spare part", "dealer.spares", 0, &hangar->gift_spare);
    if (spare && hangar_offer(hangar, folio, ui, (Deed){"Give one", .is_final = true})) {
        career_deal(folio->app, "give_part",
                    (Particulars){.amount = 1, .point = {0, row_number(spare, "id"), pilot}});
    }
    ui_space(ui, spare ? 20 : 0);
    const ReplicaEntity *ship =
        choose_gift(folio, ui, "A stored ship", "holdings.ships", 1, &hangar->gift_ship);
    if (ship && hangar_offer(hangar, folio, ui, (Deed){"Give the ship", .is_final = true})) {
        career_deal(folio->app, "give_ship",
                    (Particulars){.amount = row_number(ship, "id"), .point.z = pilot});
    }
    hangar_note(ui, "Spares and stored ships are given at a station, and a ship stays where it is "
                    "stored. What you started with is not yours to give.");
}
