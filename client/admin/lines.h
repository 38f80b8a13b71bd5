/* Running commands that come as lines of text, and printing their answers. */
#pragma once

#include "client/admin/remote.h"

/* Its JSON, or else its text, which for a failure goes to standard error. */
void answer_print(const Answer *answer, bool as_json);

typedef enum { LINE_EMPTY, LINE_QUIT, LINE_ANSWERED } LineResult;

/* With LINE_ANSWERED, the answer needs answer_free. A line that starts with # is empty. */
LineResult line_run(Remote *remote, const char *line, Answer *answer);

/* Runs standard input to its end, or until the server is out of reach. True if all succeeded. */
bool script_run(Remote *remote, bool as_json, bool stops_on_error);
