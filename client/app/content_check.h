/* The folders of a pack that only a client reads. None of this needs a window or a sound device. */
#pragma once

#include "client/input/bindings.h"
#include "client/ui/readouts.h"
#include "common/content/content.h"

/* Adds what the files in interface/ say. Free both lists even after a failure. */
bool interface_read(const Content *content, Input *input, Bindings *bindings, Readouts *readouts,
                    Error *error);
/* Whether a client would take interface/, effects/ and sounds/. `input` only names keys. */
bool content_suits_client(const Content *content, Input *input, Error *error);
