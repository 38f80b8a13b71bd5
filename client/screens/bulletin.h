/* What the server itself tells a player: its message of the day, and when the next match begins. */
#pragma once

#include "client/app/app.h"

/* All zeros is a fresh one. */
typedef struct {
    double shown_for; /* seconds in which the message has been in sight */
    SessionNotice countdown;
    double countdown_until;
} Bulletin;

/* False if the notice is none of its business. */
bool bulletin_take(Bulletin *bulletin, const SessionNotice *notice, double now);
/* NULL unless one is running. */
const char *bulletin_countdown(const Bulletin *bulletin, double now);

/* Over the flight: the message down the column, a page at a time, until all have had their turn. */
void bulletin_draw_message(const Bulletin *bulletin, const Link *link, Ui *ui);
/* In the middle, from `top` down. Returns where it ends. */
double bulletin_draw_countdown(const Bulletin *bulletin, double now, double top, Ui *ui);
/* For menus: any message beside the column, and a countdown under it. */
void bulletin_draw_panel(const Link *link, double top, Ui *ui);
void bulletin_draw_footer(const char *countdown, Ui *ui);
