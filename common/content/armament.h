/* Reading a part's guns, turrets and magazines. Private to this folder. */
#pragma once

#include "common/content/part.h"
#include "common/document.h"

/* The part's model and hold must have been read. */
bool armament_read(const Node *root, Part *part, Error *error);
