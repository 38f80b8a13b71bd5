/* A CSV file of ships' motion, a row a ship a tick, as `simulate` and make_trace.py write it. */
#pragma once

#include <stdint.h>

#include "common/error.h"
#include "common/memory.h"
#include "common/motion.h"

typedef struct {
    int64_t tick;
    int64_t id;
    Motion motion;
} TraceRow;

/* In order of tick, then of id. Release with free(rows.items). */
typedef ARRAY(TraceRow) TraceRows;

bool trace_load(const char *path, TraceRows *rows, Error *error);
