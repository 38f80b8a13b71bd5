/* Writing one view's CHANGES. */
#pragma once

#include "server/net/view.h"

typedef struct {
    View *view;
    const Mirror *mirror;
    Workbench *bench;
} Telling;

/* Sends the changes so far, even if there are none. */
void telling_send(const Telling *telling);
/* The same, if there are any. */
void telling_flush(const Telling *telling);

/* Of one that it does not know. */
void tell_arrival(const Telling *telling, size_t id);
void tell_going(const Telling *telling, Known *known);
/* Whatever has changed of one that still exists. */
void tell_changes(const Telling *telling, Known *known);
/* Its states that the last DECLARATIONS redefined. */
void tell_redefined(const Telling *telling, const Known *known);
void tell_roles(const Telling *telling, const int64_t roles[ROLE_COUNT]);
