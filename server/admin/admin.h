/* The admins of a host: who they are, whom they keep out, and the commands that they give.
 * docs/admin.md is the manual. */
#pragma once

#include "server/host/host.h"

typedef struct {
    const char *folder; /* of access.yaml; with NULL the lists are kept in memory alone */
    bool is_dedicated;  /* then that folder gets an admin.key, and its keys go into backups */
    /* Admins whatever the lists say. They are copied. */
    const PublicKey *fixed_admins;
    size_t fixed_admin_count;
    bool uses_allow_list;
    const char *mods_folder; /* where scenes are saved; may be NULL */
} AdminDef;

typedef struct Admin Admin;

/* Reads the lists. NULL on failure. */
Admin *admin_open(const AdminDef *def, Error *error);
/* Before the host's first step. The host must stay where it is. */
void admin_take_charge(Admin *admin, Host *host);
/* After each step of the host. It never waits. */
void admin_tend(Admin *admin);
/* Before the host closes. It waits for any writing that has begun. Accepts NULL. */
void admin_close(Admin *admin);
