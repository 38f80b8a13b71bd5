/* What a server or its admins announce, over whichever screen the player is on. */
#pragma once

#include "client/ui/widgets.h"

enum { MAX_ANNOUNCEMENTS = 3 };

/* All zeros has none. */
typedef struct {
    struct {
        SessionNotice notice;
        double until;
    } items[MAX_ANNOUNCEMENTS]; /* the latest last */
} Announcements;

/* Takes the link's notices of the kinds "admin" and "server". */
void announcements_listen(Announcements *announcements, const Link *link, double now);
bool announcements_are_showing(const Announcements *announcements, double now);
void announcements_draw(const Announcements *announcements, double now, Ui *ui);
