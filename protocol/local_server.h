/* How tools find the dedicated server of their own machine. They read the settings that it reads,
 * but for its flags; so a running server also holds a file in its data folder, whose name is the
 * address that it listens on. */
#pragma once

#include "common/platform_files.h"
#include "protocol/address.h"

typedef struct {
    char folder[PATH_SIZE];
    char bind[256];
    int port; /* 0 if none is set */
} LocalSettings;

/* From the DRIFTYARD_* variables, then the file that DRIFTYARD_CONFIG names, then the defaults.
 * `config` and `data` are flags that come before all that, and may be NULL. */
bool local_settings_read(const char *config, const char *data, LocalSettings *settings,
                         Error *error);
/* The folder's running server that fits the settings, or if none does, where they alone point. It
 * fails if that leaves a choice. */
bool local_server_find(const LocalSettings *settings, Address *address, Error *error);

/* All zeros is none. */
typedef struct {
    FileLock *lock;
    char path[PATH_SIZE];
} Signpost;

/* A failure is passed over, since the server needs none. */
void signpost_raise(Signpost *signpost, const char *folder, Address address);
void signpost_lower(Signpost *signpost);

/* Takes off what files of variables leave around a value: a line end, spaces and a pair of quotes.
 */
void variable_tidy(char *value);
/* Whether it begins and ends with a quote, and has no other. */
bool variable_is_quoted(const char *value);
