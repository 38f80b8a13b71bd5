#include "server/ops/monitor.h"

#include <time.h>

#include "common/log.h"
#include "common/mailbox.h"
#include "server/ops/http.h"
#include "server/ops/metrics.h"

struct Monitor {
    const Host *host; /* the pages may read only its heartbeat */
    Mailbox *readings;
    HttpServer *http;
    double started_at;
};

static unsigned write_health(void *context, TextBuffer *body) {
    const Vitals *vitals = &((const Monitor *)context)->host->vitals;
    if (vitals_are_good(vitals)) {
        text_append(body, "ok\n");
        return HTTP_OK;
    }
    text_append(body, "the tick has been stuck for %.0f s\n", vitals_silence(vitals));
    return HTTP_UNAVAILABLE;
}

static unsigned write_metrics(void *context, TextBuffer *body) {
    Monitor *monitor = context;
    metrics_write_host(body, mailbox_latest(monitor->readings));
    metrics_write_process(body, vitals_silence(&monitor->host->vitals), monitor->started_at);
    return HTTP_OK;
}

static const HttpPage pages[] = {
    {"/healthz", "text/plain; charset=utf-8", write_health},
    {"/metrics", "text/plain; version=0.0.4; charset=utf-8", write_metrics},
};

Monitor *monitor_open(const char *address, const Host *host, Error *error) {
    Monitor *monitor = memory_new(1, sizeof *monitor);
    monitor->host = host;
    monitor->readings = mailbox_create(sizeof(Readings));
    monitor->started_at = (double)time(NULL);
    monitor_update(monitor);
    monitor->http = http_open(&(HttpDef){address, pages, COUNT_OF(pages), monitor}, error);
    if (!monitor->http) {
        monitor_close(monitor);
        return NULL;
    }
    char where[ADDRESS_TEXT_SIZE];
    address_format(http_address(monitor->http), where);
    log_event(LOG_INFO, "http_listening", LOG_FIELDS({"address", .text = where}),
              "serving /healthz and /metrics on http://%s", where);
    return monitor;
}

void monitor_update(Monitor *monitor) {
    if (monitor) {
        metrics_read(monitor->host, mailbox_draft(monitor->readings));
        mailbox_post(monitor->readings);
    }
}

void monitor_close(Monitor *monitor) {
    if (!monitor) {
        return;
    }
    if (monitor->http) {
        http_close(monitor->http);
    }
    mailbox_destroy(monitor->readings);
    free(monitor);
}
