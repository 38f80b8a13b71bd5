/* Reads modules' files on a thread. One that differs from what is running is first started, and
 * given the content, in a copy of the process, since a file that is half written, or an `init` that
 * crashes, would take the server with it. */
#pragma once

#include "server/world/swap.h"

typedef struct CodeTrial CodeTrial;

/* Between ticks. `name` is a module's, or "" for all that have files. */
CodeTrial *code_trial_start(World *world, const char *name, bool skips_unchanged);
bool code_trial_is_done(const CodeTrial *trial);
/* Waits for it, and frees it. The caller releases `codes`, even after a failure. */
bool code_trial_finish(CodeTrial *trial, ModuleCodes *codes, Error *error);
