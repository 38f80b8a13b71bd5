/* A blueprint as a ship file: YAML with one line a part. */
#pragma once

#include "common/content/blueprint.h"
#include "common/content/content.h"

/* Accepts an unfinished ship. `file` names it in errors. After a failure the blueprint is empty. */
bool blueprint_read(const Content *content, const char *file, const void *bytes, size_t size,
                    Blueprint *blueprint, Error *error);

/* For the caller to free. It keeps places to a micrometre and angles to a millionth of a degree.
 * Custom parts are inside it. `size` may be NULL. */
char *blueprint_write(const Blueprint *blueprint, size_t *size);
/* The same, with the parts of the content's mods inside too, for those who lack the mods. */
char *blueprint_write_portable(const Content *content, const Blueprint *blueprint, size_t *size);

/* The design that a server makes of its file, for the caller to release. NULL if it cannot fly;
 * the error then names no file or line. */
const Design *blueprint_build(const Content *content, const Blueprint *blueprint, Error *error);
