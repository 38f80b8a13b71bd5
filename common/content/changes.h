/* How one set of content differs from another. */
#pragma once

#include "common/content/content.h"

/* Both are borrowed from the sets. */
typedef struct {
    const PackFile *file;
    bool is_gone; /* and so the file is the old set's */
} FileChange;

typedef ARRAY(FileChange) FileChanges;

/* Those that are new or changed, and then those that are gone. `old` may be NULL, for an empty set.
 * The caller frees the items. */
FileChanges content_changes(const Content *old, const Content *content);
