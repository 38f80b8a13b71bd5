/* The player's own recordings: the folder `replays` of the data folder, whose oldest make way for
 * new ones, and `replays/kept`, whose do not. */
#pragma once

#include "client/app/services.h"

#define RECORDING_SUFFIX ".replay"

enum { RECENT_RECORDINGS = 10, RECENT_RECORDINGS_MEGABYTES = 200 };

typedef struct {
    char name[256]; /* of its file */
    size_t size;    /* bytes */
    bool is_kept;
    ReplayGlance glance;
} OwnRecording;

typedef ARRAY(OwnRecording) OwnRecordings;

/* The newest first. Release with free(items). */
OwnRecordings recordings_list(const Services *services);
void recording_path(const Services *services, const OwnRecording *recording, char path[PATH_SIZE]);
/* Whether newer ones will push it out. */
bool recording_is_passing(const OwnRecording *recording);
bool recording_set_kept(const Services *services, OwnRecording *recording, bool is_kept,
                        Error *error);
bool recording_delete(const Services *services, const OwnRecording *recording, Error *error);

/* Deletes the oldest to make room, and gives a path that is free. */
bool recordings_make_way(const Services *services, const char *scenario, char path[PATH_SIZE],
                         Error *error);
