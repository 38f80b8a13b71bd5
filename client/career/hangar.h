/* What the Hangar's tabs share. */
#pragma once

#include "client/career/pick_list.h"
#include "client/shipyard/portraits.h"
#include "client/shipyard/shelves.h"
#include "client/ui/diagram.h"

typedef struct {
    size_t tab;
    PickList list;
    Box list_box, picture_box; /* of this frame; the column is at their right */
    int armed;                 /* 1 + the widget that has been chosen once, and must be again */
    double viewed, asked_ship, asked_at;
    double named_ship; /* whose name is in the field */
    char name[64];
    char credits[16];
    size_t shelf, gift_ship, gift_spare;
    Diagram diagram;
    Portraits portraits;
    Shelves shelves;
} Hangar;

void hangar_ships_tab(Hangar *hangar, Folio *folio, Ui *ui);
void hangar_dealer_tab(Hangar *hangar, Folio *folio, Ui *ui);
void hangar_spares_tab(Hangar *hangar, Folio *folio, Ui *ui);
void hangar_parts_tab(Hangar *hangar, Folio *folio, Ui *ui);
void hangar_gifts_tab(Hangar *hangar, Folio *folio, Ui *ui);

typedef struct {
    const char *label;
    double credits; /* that it costs; negative if it pays */
    bool is_final;  /* it must be chosen twice */
    bool works_in_flight;
} Deed;

/* A button with a price. True when it is chosen, and could be done. */
bool hangar_offer(Hangar *hangar, const Folio *folio, Ui *ui, Deed deed);
void hangar_figure(Ui *ui, const char *name, const char *format, ...) PRINTF_LIKE(3);
void hangar_credits_figure(Ui *ui, const char *name, double credits);
void hangar_note(Ui *ui, const char *format, ...) PRINTF_LIKE(2);
/* Draws the picture's panel under a title, and returns the square in it. */
Box hangar_frame(const Hangar *hangar, Ui *ui, const char *title, const char *caption);
/* In place of a list that has nothing in it. */
void hangar_say_empty(const Hangar *hangar, Ui *ui, const char *text);
