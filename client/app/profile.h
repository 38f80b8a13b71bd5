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

/* What is sound in the file. It changes and logs nothing. */
Profile profile_peek(Storage *storage);
/* The same, but false, with the words for the player, if the file has mistakes. */
bool profile_load(Storage *storage, Profile *profile, Error *mistakes);
/* Trouble is only a warning in the log. */
void profile_save(const Profile *profile, Storage *storage);
