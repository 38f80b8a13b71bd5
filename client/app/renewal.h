/* How the app takes up a set of content: its first, and others while it runs. */
#pragma once

#include "client/app/app.h"

/* Adds what the files in interface/ say. Free both lists even after a failure. */
bool interface_read(const Content *content, Input *input, Bindings *bindings, Readouts *readouts,
                    Error *error);
/* Lets go of each earlier set whose screens have all closed. */
void renewal_release_unused(App *app);
