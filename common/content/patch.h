/* Files that say `patch: true`, and so change an earlier pack's item. */
#pragma once

#include "common/content/budget.h"
#include "common/memory.h"

/* The memory of patched trees, which also borrow from both files. All zeros is an empty one. */
typedef ARRAY(Node *) PatchMemory;

/* What the item is once its file `root` has been laid over `earlier`, which may be NULL. NULL on
 * failure. */
const Node *patch_apply(const Node *earlier, const Node *root, PatchMemory *memory, Budget *budget,
                        Error *error);
void patch_memory_free(PatchMemory *memory);
