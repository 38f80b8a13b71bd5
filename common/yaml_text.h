/* Builds the text of the player's own YAML files. */
#pragma once

#include "common/memory.h"

/* All zeros is an empty one. Once added to, `items` ends with a zero. Release with free(). */
typedef ARRAY(char) YamlText;

/* Adds `syntax` as it is, and then `value`, unless that is NULL, in quotes. */
void yaml_text_add(YamlText *text, const char *syntax, const char *value);
