/* A module's code, loaded. Worlds that are made from each other share it, and so run the same
 * whatever has since become of its file. */
#pragma once

#include "common/platform.h"
#include "server/world/world.h"

/* Reads the file, and refuses one that is not whole. It runs none of it, so any thread may call it.
 * If it `is_private` it will be loaded from a copy, and the file is free to be overwritten. NULL on
 * failure. */
ModuleCode *code_read(const char *path, bool is_private, Error *error);
ModuleCode *code_retain(ModuleCode *code);
/* Accepts NULL. */
void code_release(ModuleCode *code);

const char *code_path(const ModuleCode *code);
/* Of the file as it was read. */
uint64_t code_hash(const ModuleCode *code);
/* Loads it, the first time. NULL on failure. */
Library *code_library(ModuleCode *code, Error *error);
