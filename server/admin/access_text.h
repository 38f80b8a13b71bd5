/* The lists as YAML. docs/admin.md gives the format. */
#pragma once

#include "common/document.h"
#include "common/text_buffer.h"
#include "server/admin/access.h"

/* Replaces the lists, or on failure leaves them alone. `file` names the text in errors. */
bool access_parse(const char *file, const char *text, size_t size, Access *access, Error *error);
/* The caller frees its items. */
TextBuffer access_format(const Access *access);
