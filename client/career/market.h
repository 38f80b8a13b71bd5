/* The parts of the Market page. */
#pragma once

#include "client/career/page.h"

/* market_wares.c */

typedef struct {
    double good; /* that is picked */
    size_t first_row;
} WareList;

/* The table of goods, which is one widget. Returns the row that is picked, or NULL if there is
 * none. Choosing it, or stepping right, moves the focus on to the next widget. The box shrinks to
 * what it needs. */
const ReplicaEntity *wares_present(WareList *list, const Folio *folio, Ui *ui, Box *box);
/* The hold's bar and the ship's acceleration, now and with `change` more units aboard. */
void wares_draw_hold(const Folio *folio, Ui *ui, Box box, double change);
/* Such as "2 gates". */
void gates_format(char *text, size_t size, double gates);

/* price_chart.c */

/* One price a day, ending with the present one, against a line for the usual price. */
void price_chart_draw(Ui *ui, Box box, const double *prices, size_t count, double usual);
