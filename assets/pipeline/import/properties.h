/* Blender's custom properties, which glTF calls extras, as people type them. */
#pragma once

#include <jansson.h>

#include "common/error.h"

/* By its name in any case. NULL if there is none. */
json_t *property_find(const json_t *properties, const char *key);

/* Each leaves `out` alone if there is no such property. `owner` names the object in errors. */

/* A number, or text such as "120 000". With a `unit` such as "N", also "120 kN". */
bool property_number(const json_t *properties, const char *owner, const char *key, const char *unit,
                     double *out, Error *error);
/* 1, 0, or a word such as "true" or "no". */
bool property_truth(const json_t *properties, const char *owner, const char *key, bool *out,
                    Error *error);
/* Printable, less the spaces round it, and cut to fit. */
bool property_text(const json_t *properties, const char *owner, const char *key, char *out,
                   size_t size, Error *error);
