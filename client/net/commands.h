/* Admin commands as any client sends them. */
#pragma once

#include "common/error.h"
#include "protocol/admin_messages.h"

/* Fills the line with the words, or says why the wire cannot carry them. */
bool command_line_fill(CommandLine *line, const char *const *words, size_t count, Error *error);
/* A refusal made on this side, in the form of a server's. It needs answer_free. */
Answer answer_of_failure(int64_t id, const char *reason);
