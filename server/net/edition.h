/* One set of content as clients are offered it. It is counted, so that a download can outlast the
 * world's use of the set. */
#pragma once

#include "protocol/bulk.h"
#include "protocol/manifest.h"

typedef struct {
    size_t references;
    Content *content;
    Manifest manifest;
    Parcel whole;     /* its MANIFEST, once somebody has needed that */
    Parcel change;    /* the MANIFEST that leads here from the edition before */
    FileHash earlier; /* that one's digest */
} Edition;

/* Retains the content. `earlier` may be NULL. */
Edition *edition_create(Content *content, const Edition *earlier);
Edition *edition_retain(Edition *edition);
/* Accepts NULL. */
void edition_release(Edition *edition);

/* The MANIFEST for a client who knows the one with that digest. It is packed once for all. */
const Parcel *edition_manifest_for(Edition *edition, const FileHash *known);
