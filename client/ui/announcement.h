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

/* Whether it says how a reload went: its kind is "reload" or "mistake". */
bool notice_is_of_files(const SessionNotice *notice);
/* One of those, or of the kind "admin" or "server". */
void announcements_add(Announcements *announcements, const SessionNotice *notice, double now);
/* Adds the link's notices of those kinds. */
void announcements_listen(Announcements *announcements, const Link *link, double now);
void announcements_dismiss(Announcements *announcements, const SessionNotice *notice);
bool announcements_are_showing(const Announcements *announcements, double now);
void announcements_draw(const Announcements *announcements, double now, Ui *ui);
