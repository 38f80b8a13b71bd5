/* One line an event, on standard error. Whatever the arguments hold is written as printable text.
 */
#pragma once

#include "common/error.h"

void log_info(const char *format, ...) PRINTF_LIKE(1);
void log_warning(const char *format, ...) PRINTF_LIKE(1);
void log_error(const char *format, ...) PRINTF_LIKE(1);
