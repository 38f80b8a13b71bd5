/* An input that is a sequence of steps. Each is a kind, an argument, a 16-bit size and a body. */
#pragma once

#include "fuzz.h"

typedef struct {
    uint8_t kind;
    uint8_t argument;
    Bytes body;
} Step;

void script_add(Writer *script, Step step);
/* Takes a step from the front; false at the end. */
bool script_next(Bytes *script, Step *step);
/* Changes, drops, copies or moves one step. */
void script_mutate(Writer *script, Random *random);
