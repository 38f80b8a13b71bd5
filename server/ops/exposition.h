/* Prometheus's text format. */
#pragma once

#include "common/histogram.h"
#include "common/text_buffer.h"

typedef struct {
    const char *name;
    const char *value; /* any printable text */
} Label;

/* A metric whose samples are being written. */
typedef struct {
    TextBuffer *page;
    const char *name;
} Family;

/* `type` is "counter" or "gauge". */
Family expose_family(TextBuffer *page, const char *name, const char *type, const char *help);
void expose_sample(Family family, const Label *labels, size_t label_count, double value);

/* Whole metrics with no labels. */
void expose_counter(TextBuffer *page, const char *name, uint64_t count, const char *help);
void expose_gauge(TextBuffer *page, const char *name, double value, const char *help);
void expose_histogram(TextBuffer *page, const char *name, const Histogram *histogram,
                      const char *help);
