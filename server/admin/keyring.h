/* The files that make a dedicated server itself: its key, its first admin's, and its lists. A
 * backup that an admin asks for carries them, so that it is all that a new machine needs. */
#pragma once

#include "common/error.h"

enum { KEYRING_FILES = 3 };

/* Each file's text, or NULL where there is none. */
typedef struct {
    char *texts[KEYRING_FILES];
} Keyring;

/* Puts the folder's into a backup. */
bool keyring_enclose(const char *folder, const char *backup, Error *error);
/* Free it whether or not this fails. */
bool keyring_of_backup(const char *backup, Keyring *keyring, Error *error);
bool keyring_has_key(const Keyring *keyring);
void keyring_free(Keyring *keyring);
/* Writes them to a folder that has no key yet, or to any if `replaces`, and logs what it did. Files
 * that were there are kept, under other names. */
bool keyring_restore(const Keyring *keyring, const char *folder, bool replaces, Error *error);
