/* A small HTTP server of read-only pages, on a thread of its own. */
#pragma once

#include "common/text_buffer.h"
#include "protocol/address.h"

enum { HTTP_OK = 200, HTTP_UNAVAILABLE = 503 };

typedef struct {
    const char *path;
    const char *content_type;
    /* Runs on the server's thread, and returns the status. */
    unsigned (*write)(void *context, TextBuffer *body);
} HttpPage;

typedef struct {
    const char *address; /* "ADDR:PORT", or ":PORT" for every address; port 0 takes a free one */
    const HttpPage *pages;
    size_t page_count;
    void *context;
} HttpDef;

typedef struct HttpServer HttpServer;

/* Whether it has the form of HttpDef.address. */
bool http_is_address(const char *text);

/* The pages must outlast it. NULL on failure. */
HttpServer *http_open(const HttpDef *def, Error *error);
void http_close(HttpServer *server);
Address http_address(const HttpServer *server);
