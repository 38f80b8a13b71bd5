/* A set of content as MessagePack, by how it differs from another: [path, bytes, ...], with nil for
 * a file that is gone. It holds no name of a folder on disk. */
#pragma once

#include "common/content/content.h"
#include "protocol/packing.h"

/* Models past this are left out. Nothing that happens depends on them. */
enum { MAX_SAVED_MODEL_BYTES = 40 << 20 };

/* With no `base` it is the whole set. */
void content_save(const Content *base, const Content *content, Writer *writer);
/* Safe on any bytes. NULL on failure. */
Content *content_restore(const Content *base, Reader *reader, Error *error);
