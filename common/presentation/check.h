/* The folders of a pack that say what a player sees, hears and presses. Reading them needs no
 * window and no sound device, so a server can refuse what its clients would. */
#pragma once

#include "common/content/content.h"
#include "common/presentation/readouts.h"

/* Adds what the files in interface/ say. Free both lists even after a failure. */
bool interface_read(const Content *content, BindingList *bindings, Readouts *readouts,
                    Error *error);
/* Whether a client would take interface/, effects/ and sounds/. Any thread may call it. */
bool presentation_check(const Content *content, Error *error);
