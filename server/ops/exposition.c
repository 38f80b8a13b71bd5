#include "server/ops/exposition.h"

#include <inttypes.h>

Family expose_family(TextBuffer *page, const char *name, const char *type, const char *help) {
    text_append(page, "# HELP %s %s\n# TYPE %s %s\n", name, help, name, type);
    return (Family){page, name};
}

static void write_label(TextBuffer *page, Label label) {
    text_append(page, "%s=\"", label.name);
    for (const char *at = label.value; *at; at++) {
        text_append(page, "%s%c", *at == '"' || *at == '\\' ? "\\" : "", *at);
    }
    text_append(page, "\"");
}

void expose_sample(Family family, const Label *labels, size_t label_count, double value) {
    text_append(family.page, "%s", family.name);
    for (size_t i = 0; i < label_count; i++) {
        text_append(family.page, "%s", i ? "," : "{");
        write_label(family.page, labels[i]);
    }
    text_append(family.page, "%s %.15g\n", label_count ? "}" : "", value);
}

void expose_counter(TextBuffer *page, const char *name, uint64_t count, const char *help) {
    expose_sample(expose_family(page, name, "counter", help), NULL, 0, (double)count);
}

void expose_gauge(TextBuffer *page, const char *name, double value, const char *help) {
    expose_sample(expose_family(page, name, "gauge", help), NULL, 0, value);
}

void expose_histogram(TextBuffer *page, const char *name, const Histogram *histogram,
                      const char *help) {
    expose_family(page, name, "histogram", help);
    uint64_t within = 0;
    for (size_t i = 0; i < HISTOGRAM_BOUNDS; i++) {
        within += histogram->buckets[i];
        text_append(page, "%s_bucket{le=\"%g\"} %" PRIu64 "\n", name, histogram_bounds[i], within);
    }
    text_append(page, "%s_bucket{le=\"+Inf\"} %" PRIu64 "\n", name, histogram->count);
    text_append(page, "%s_sum %.15g\n", name, histogram->sum);
    text_append(page, "%s_count %" PRIu64 "\n", name, histogram->count);
}
