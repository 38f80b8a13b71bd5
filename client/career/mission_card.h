/* One row of the reports `board` and `missions`, as a line of a list and in full. */
#pragma once

#include "client/career/page.h"

enum { MISSION_ROW_HEIGHT = 52 };

typedef struct {
    const ReplicaEntity *row;
    bool is_own;
} Mission;

void mission_draw_row(Ui *ui, Box box, const Folio *folio, Mission mission, bool is_chosen);
/* Down the column. */
void mission_draw_card(Ui *ui, const Folio *folio, Mission mission);
