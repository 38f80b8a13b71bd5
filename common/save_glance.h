/* What a menu shows of a saved game. */
#pragma once

#include "common/error.h"
#include <stdint.h>

typedef struct {
    char scenario[64];
    int64_t saved_at; /* seconds since 1970 */
    bool has_begun;   /* its owner has played, and so the next three are known */
    int64_t day, credits;
    char place[64];
    const char *problem; /* NULL, or a few words on why it cannot be read */
} SaveGlance;
