/* What is wrong with how a ship flies, is powered or is armed, in plain words. */
#pragma once

#include "common/content/figures.h"

enum { MAX_WARNINGS = 24, WARNING_SIZE = 192 };

typedef enum {
    SEVERITY_FAULT,    /* something does not work at all */
    SEVERITY_WEAKNESS, /* it works badly */
    SEVERITY_NOTE,
    SEVERITIES
} Severity;

typedef struct {
    Severity severity;
    Way way; /* that it is about, or the first of them; WAYS if none */
    char text[WARNING_SIZE];
} Warning;

/* Worst first. */
typedef struct {
    Warning items[MAX_WARNINGS];
    size_t count;
} Warnings;

void warnings_find(const Figures *figures, Warnings *warnings);
/* Where the line of thrust passes the centre of mass: "0.35 m below". False if it goes through. */
bool warnings_describe_offset(const Drive *drive, char *text, size_t size);
