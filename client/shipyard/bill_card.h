/* In a career: what the ship in the yard would cost to build, beside the purse. */
#pragma once

#include "client/shipyard/work.h"
#include "common/content/bill.h"

typedef struct {
    PartsBill parts;
    double hull; /* credits for mending it, which comes with any refit */
    double total, purse;
} YardBill;

YardBill yard_bill(const App *app, const Blueprint *ship);
/* In a corner of the view. It counts what is in hand, so that a part's cost shows before the click.
 */
void bill_card_draw(const Work *work, Ui *ui);
