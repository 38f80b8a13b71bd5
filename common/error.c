#include "common/error.h"

#include <stdarg.h>
#include <stdio.h>

#include "common/text.h"

bool error_set(Error *error, const char *format, ...) {
    char message[sizeof error->message];
    va_list arguments;
    va_start(arguments, format);
    vsnprintf(message, sizeof message, format, arguments);
    va_end(arguments);
    text_copy_printable(error->message, sizeof error->message, message);
    return false;
}
