/* Command lines, parsed by a table that also writes --help. */
#pragma once

#include <stdbool.h>
#include <stddef.h>
#include <stdint.h>

#include "common/error.h"

enum { EXIT_WRONG_CALL = 2, MAX_WORDS = 64 };

typedef struct {
    const char *items[MAX_WORDS];
    size_t count;
} Words;

/* Exactly one destination is set. What it holds beforehand is the default. */
typedef struct {
    const char *name;     /* "--port" */
    const char *argument; /* "N"; NULL for a flag */
    const char *help;
    bool *flag;
    const char **text;
    Words *words; /* the option may be repeated */
    int *integer;
    uint64_t *unsigned_integer;
    double *number;
    bool *given;     /* if not NULL, it is set when the option is there */
    double min, max; /* of an integer or a number */
} Option;

typedef struct {
    const char *program; /* "driftyard-tool ship" */
    const char *usage;   /* what follows the program's name */
    const char *summary;
    const Option *options;
    size_t option_count;
    Words *operands; /* NULL if the command takes none */
} Command;

/* Fills in the options from argv[1] onward. Ends the program after --help, --version or a wrong
 * call. */
void command_parse(const Command *command, int argc, char **argv);
/* Reports a wrong call and ends the program. */
_Noreturn void command_refuse(const Command *command, const char *format, ...) PRINTF_LIKE(2);
