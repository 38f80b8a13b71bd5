/* The figures that /metrics gives. Outside programs rely on their names and labels. */
#pragma once

#include "common/text_buffer.h"
#include "server/host/host.h"

/* A copy of a host's figures, which points to nothing, so that another thread can have it. */
typedef struct {
    TickCounts ticks;
    Overload overload;
    NetReport net;
    bool is_paused, is_draining;
    bool is_saved, is_save_failing;
    SaveCounts saves;
    int64_t unsaved_ticks;
} Readings;

/* On the host's thread. */
void metrics_read(const Host *host, Readings *readings);

void metrics_write_host(TextBuffer *page, const Readings *readings);
/* Those that go on changing while the tick is stuck. `started_at` is in Unix time. */
void metrics_write_process(TextBuffer *page, double silence, double started_at);
