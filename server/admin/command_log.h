/* The log of admins' commands. One that comes many times a second, as while something is dragged,
 * is logged when it begins and then now and again, with how often it came. */
#pragma once

#include "server/net/oversight.h"

enum { FOLLOWED_RUNS = 16 };

/* One admin's repeats of one command. */
typedef struct {
    double ends_at; /* 0 while it is unused */
    double heard_at;
    size_t repeats; /* that are not yet logged */
    Caller caller;
    char name[NAME_SIZE];
    CommandLine last;
} CommandRun;

/* All zeros is an empty one. */
typedef struct {
    CommandRun runs[FOLLOWED_RUNS];
} CommandLog;

/* Whether it costs so little that it may come in every frame. */
bool command_is_light(const CommandLine *line);

void command_log_add(CommandLog *log, const Caller *caller, const char *name,
                     const CommandLine *line);
/* Passes over the failure of a repeat. */
void command_log_failure(CommandLog *log, const Caller *caller, const CommandLine *line,
                         const char *reason);
/* Often. */
void command_log_tend(CommandLog *log);
void command_log_flush(CommandLog *log);
