#include "server/ops/http.h"

#include <errno.h>
#include <microhttpd.h>
#include <netinet/in.h>
#include <stdio.h>
#include <string.h>

#include "common/text.h"

/* A newcomer pushes out the connection that came this many before it. If newcomers waited instead,
 * a few idle or dawdling clients could make a health check fail. */
enum { KEPT_CONNECTIONS = 128 };
enum { MAX_CONNECTIONS = 2 * KEPT_CONNECTIONS, IDLE_SECONDS = 10, BYTES_PER_CONNECTION = 16384 };

struct HttpServer {
    HttpDef def;
    uint32_t host;
    struct MHD_Daemon *daemon;
    struct MHD_Connection *connections[KEPT_CONNECTIONS]; /* a ring; NULL once closed */
    size_t arrivals;
};

bool http_is_address(const char *text) {
    const char *colon = strchr(text, ':');
    const char *port = colon ? colon + 1 : "";
    return port[0] && !port[strspn(port, "0123456789")] && strtol(port, NULL, 10) <= UINT16_MAX;
}

static bool resolve(const char *text, Address *address, Error *error) {
    size_t length = strcspn(text, ":");
    char host[256];
    snprintf(host, sizeof host, "%.*s", (int)length, text);
    uint16_t port = (uint16_t)strtol(text + length + 1, NULL, 10);
    return address_resolve(length ? host : "0.0.0.0", port, address, error) ||
           error_set(error, "cannot serve HTTP: %s", error->message);
}

static void push_out(struct MHD_Connection *connection) {
    shutdown(MHD_get_connection_info(connection, MHD_CONNECTION_INFO_CONNECTION_FD)->connect_fd,
             SHUT_RDWR);
}

static void track(void *context, struct MHD_Connection *connection, void **own,
                  enum MHD_ConnectionNotificationCode code) {
    HttpServer *server = context;
    struct MHD_Connection **place = (struct MHD_Connection **)*own;
    if (code == MHD_CONNECTION_NOTIFY_STARTED) {
        place = &server->connections[server->arrivals++ % KEPT_CONNECTIONS];
        if (*place) {
            push_out(*place);
        }
        *place = connection;
        *own = (void *)place;
    } else if (place && *place == connection) {
        *place = NULL;
    }
}

/* Takes the body. */
static enum MHD_Result respond(struct MHD_Connection *connection, unsigned status,
                               const char *content_type, TextBuffer body) {
    struct MHD_Response *response =
        MHD_create_response_from_buffer(strlen(body.items), body.items, MHD_RESPMEM_MUST_COPY);
    free(body.items);
    MHD_add_response_header(response, MHD_HTTP_HEADER_CONTENT_TYPE, content_type);
    MHD_add_response_header(response, MHD_HTTP_HEADER_ALLOW, "GET, HEAD");
    enum MHD_Result queued = MHD_queue_response(connection, status, response);
    MHD_destroy_response(response);
    return queued;
}

static const HttpPage *find_page(const HttpDef *def, const char *path) {
    for (size_t i = 0; i < def->page_count; i++) {
        if (text_equal(def->pages[i].path, path)) {
            return &def->pages[i];
        }
    }
    return NULL;
}

/* Answering as soon as the headers are in closes the connection, and leaves any body unread. */
static enum MHD_Result answer(void *context, struct MHD_Connection *connection, const char *path,
                              const char *method, const char *version, const char *upload,
                              size_t *upload_size, // NOLINT(readability-non-const-parameter)
                              void **request) {
    (void)version;
    (void)upload;
    (void)upload_size;
    (void)request;
    const HttpDef *def = &((HttpServer *)context)->def;
    const HttpPage *page = find_page(def, path);
    TextBuffer body = {0};
    if (page && (text_equal(method, "GET") || text_equal(method, "HEAD"))) {
        unsigned status = page->write(def->context, &body);
        return respond(connection, status, page->content_type, body);
    }
    text_append(&body, "This server answers only these:\n");
    for (size_t i = 0; i < def->page_count; i++) {
        text_append(&body, "GET %s\n", def->pages[i].path);
    }
    return respond(connection, page ? MHD_HTTP_METHOD_NOT_ALLOWED : MHD_HTTP_NOT_FOUND,
                   "text/plain", body);
}

HttpServer *http_open(const HttpDef *def, Error *error) {
    Address address;
    if (!resolve(def->address, &address, error)) {
        return NULL;
    }
    HttpServer *server = memory_new(1, sizeof *server);
    server->def = *def;
    server->host = address.host;
    struct sockaddr_in local = {
        .sin_family = AF_INET, .sin_port = htons(address.port), .sin_addr = {address.host}};
    struct MHD_OptionItem options[] = {
        {MHD_OPTION_SOCK_ADDR, 0, &local},
        {MHD_OPTION_CONNECTION_LIMIT, MAX_CONNECTIONS, NULL},
        {MHD_OPTION_CONNECTION_TIMEOUT, IDLE_SECONDS, NULL},
        {MHD_OPTION_CONNECTION_MEMORY_LIMIT, BYTES_PER_CONNECTION, NULL},
        {MHD_OPTION_NOTIFY_CONNECTION, (intptr_t)track, server},
        {MHD_OPTION_END, 0, NULL},
    };
    server->daemon =
        MHD_start_daemon(MHD_USE_POLL_INTERNAL_THREAD | MHD_USE_ITC, address.port, NULL, NULL,
                         answer, server, MHD_OPTION_ARRAY, options, MHD_OPTION_END);
    if (!server->daemon) {
        const char *cause = errno == EADDRINUSE ? "the port is already in use" : strerror(errno);
        char where[ADDRESS_TEXT_SIZE];
        address_format(address, where);
        error_set(error, "cannot serve HTTP on %s: %s", where, cause);
        free(server);
        return NULL;
    }
    return server;
}

void http_close(HttpServer *server) {
    MHD_stop_daemon(server->daemon);
    free(server);
}

Address http_address(const HttpServer *server) {
    uint16_t port = MHD_get_daemon_info(server->daemon, MHD_DAEMON_INFO_BIND_PORT)->port;
    return (Address){server->host, port};
}
