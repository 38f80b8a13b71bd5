/* Puts together the set that one manifest lists: from what the player has, then from the cache, and
 * last from the server. Reading and building take many frames' time, so a thread does both. */
#pragma once

#include "client/net/session.h"
#include "protocol/manifest.h"

/* A set of content with its manifest. All zeros is none. */
typedef struct {
    Content *content;
    Manifest manifest;
} ListedContent;

/* Retains the content. `earlier` is as for manifest_of. */
ListedContent listed_content_of(Content *content, const Manifest *earlier);
void listed_content_free(ListedContent *listed);

/* All of it must last, unchanged, as long as the gathering. */
typedef struct {
    const ListedContent *own;    /* the player's, which also gives the shaders */
    const ListedContent *in_use; /* an earlier set of this server's, or none */
    const char *cache_folder;
} Sources;

typedef struct Gathering Gathering;

/* Copies the manifest, which must have passed manifest_check. */
Gathering *gathering_start(const Manifest *manifest, Sources sources);
/* Waits for its thread. Accepts NULL. */
void gathering_destroy(Gathering *gathering);
/* Whether that would have to wait. Accepts NULL. */
bool gathering_is_busy(const Gathering *gathering);

typedef enum {
    GATHERING_GOES_ON,
    GATHERING_ASKS,       /* once: send the FETCH that is in `message` */
    GATHERING_BUILT,      /* take the result, and destroy it */
    GATHERING_UNLOADABLE, /* all has come, but makes no set, for the reason in `error` */
    GATHERING_FAILED,     /* for the reason in `error` */
} GatheringNews;

GatheringNews gathering_poll(Gathering *gathering, Writer *message, Error *error);
/* Reads a FILE after its type. */
void gathering_read_piece(Gathering *gathering, Reader *reader);
ListedContent gathering_take_result(Gathering *gathering);
FetchProgress gathering_progress(const Gathering *gathering);
