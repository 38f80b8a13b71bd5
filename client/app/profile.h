/* What the player typed last time, kept so that it need not be typed again. */
#pragma once

#include "client/app/services.h"

enum { PROFILE_NAME_SIZE = 64, ADDRESS_SIZE = 128 };

typedef struct {
    char name[PROFILE_NAME_SIZE];
    char address[ADDRESS_SIZE];
} Profile;

/* Trouble with the file is only a warning in the log. */
Profile profile_load(Storage *storage);
void profile_save(const Profile *profile, Storage *storage);
