/* The prompt at a terminal, with editing, history and completion. */
#pragma once

#include "client/admin/remote.h"

/* Returns when the user leaves. */
void prompt_run(Remote *remote, bool as_json);
