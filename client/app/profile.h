/* What the player typed last time, kept so that it need not be typed again. */
#pragma once

#include "client/app/services.h"

typedef struct {
    char name[TITLE_SIZE];
    char address[ADDRESS_SIZE];
    /* Of the last game that the player hosted: */
    char server_name[TITLE_SIZE];
    char bind[ADDRESS_SIZE];
} Profile;

/* Trouble with the file is only a warning in the log. */
Profile profile_load(Storage *storage);
void profile_save(const Profile *profile, Storage *storage);
