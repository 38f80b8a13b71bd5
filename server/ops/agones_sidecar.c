#include "server/ops/agones_sidecar.h"

#include <curl/curl.h>
#include <jansson.h>
#include <string.h>

#include "common/log.h"
#include "common/platform.h"
#include "common/text.h"

#define RETRY_SECONDS 0.5
#define CLOSING_SECONDS 0.5

/* Kubernetes keeps no object much over 1 MiB. */
enum { WAIT_MS = 100, LARGEST_ANSWER = 2 << 20, BODY_SIZE = 48 };
enum { HTTP_OK = 200, HTTP_SERVER_ERROR = 500 };

typedef struct Call Call;

typedef struct {
    const char *method, *path;
    long timeout_ms;
    double interval; /* the least seconds from the start of one that succeeds to the next */
    /* It may change the call's body. */
    bool (*is_due)(Sidecar *sidecar, Call *call);
    /* False to try again. `status` is 0 if no answer came. */
    bool (*take_answer)(Sidecar *sidecar, const Call *call, long status);
} Route;

/* Each route has its own, so that one that hangs holds up no other. */
struct Call {
    const Route *route;
    CURL *handle;
    bool is_running, is_failing;
    double began, not_before;
    char body[BODY_SIZE];
    ARRAY(char) answer;
};

enum { ROUTE_COUNT = 6 };

struct Sidecar {
    /* From the game: */
    const Vitals *vitals;
    atomic_size_t players;
    atomic_bool wants_withdrawal, wants_shutdown, is_closing;
    /* To it: */
    atomic_bool is_allocated, has_shut_down;
    /* The thread's own: */
    bool is_ready, has_withdrawn, was_count_refused;
    char counted[BODY_SIZE]; /* the body of the last count that was answered */
    Call calls[ROUTE_COUNT];
    struct curl_slist *headers;
    CURLM *multi;
    Thread *thread;
};

/* ---- What is said, and when ---- */

/* To say it after an allocation would offer the server a second time. */
static bool is_ready_due(Sidecar *sidecar, Call *call) {
    (void)call;
    return !sidecar->is_ready && !sidecar->wants_withdrawal && !sidecar->wants_shutdown;
}

static bool take_ready(Sidecar *sidecar, const Call *call, long status) {
    (void)call;
    if (status == HTTP_OK) {
        sidecar->is_ready = true;
        log_event(LOG_INFO, "agones_ready", NULL, "told Agones that the server is ready");
    }
    return status == HTTP_OK;
}

static bool is_health_due(Sidecar *sidecar, Call *call) {
    (void)call;
    return vitals_are_good(sidecar->vitals);
}

static bool take_health(Sidecar *sidecar, const Call *call, long status) {
    (void)sidecar;
    (void)call;
    return status == HTTP_OK;
}

static bool is_state_due(Sidecar *sidecar, Call *call) {
    (void)call;
    return !sidecar->wants_shutdown;
}

static bool take_state(Sidecar *sidecar, const Call *call, long status) {
    json_t *root = json_loadb(call->answer.items, call->answer.count, 0, NULL);
    const char *state = NULL;
    bool is_known = status == HTTP_OK && !json_unpack(root, "{s:{s:s}}", "status", "state", &state);
    if (is_known) {
        sidecar->is_allocated = text_equal(state, "Allocated");
        sidecar->is_ready |= sidecar->is_allocated;
    }
    json_decref(root);
    return is_known;
}

/* The number is one of 64 bits, which Agones writes as a string. */
static bool is_count_due(Sidecar *sidecar, Call *call) {
    size_t players = sidecar->players;
    snprintf(call->body, sizeof call->body, "{\"count\":\"%zu\"}", players);
    return sidecar->is_ready && !text_equal(call->body, sidecar->counted);
}

/* An unknown or full counter gives 500, and would again. The next count may fit. */
static bool take_count(Sidecar *sidecar, const Call *call, long status) {
    if (status == HTTP_SERVER_ERROR && !sidecar->was_count_refused) {
        sidecar->was_count_refused = true;
        log_event(LOG_WARNING, "agones_counter", NULL,
                  "Agones refused the number of players; the manifest must declare the counter "
                  "'players', with a capacity of at least max-players");
    }
    bool is_final = status == HTTP_OK || status == HTTP_SERVER_ERROR;
    /* A call that timed out may still have been carried out. */
    memcpy(sidecar->counted, is_final ? call->body : (char[BODY_SIZE]){0}, BODY_SIZE);
    return is_final;
}

static bool is_withdrawal_due(Sidecar *sidecar, Call *call) {
    (void)call;
    return sidecar->wants_withdrawal && !sidecar->has_withdrawn && !sidecar->is_allocated &&
           !sidecar->wants_shutdown;
}

static bool take_withdrawal(Sidecar *sidecar, const Call *call, long status) {
    (void)call;
    sidecar->has_withdrawn = status == HTTP_OK;
    return status == HTTP_OK;
}

static bool is_shutdown_due(Sidecar *sidecar, Call *call) {
    (void)call;
    return sidecar->wants_shutdown && !sidecar->has_shut_down;
}

static bool take_shutdown(Sidecar *sidecar, const Call *call, long status) {
    (void)call;
    sidecar->has_shut_down = status == HTTP_OK;
    return status == HTTP_OK;
}

/* A ping gives up sooner, so that the next is still in time. */
static const Route routes[ROUTE_COUNT] = {
    {"POST", "/ready", 8000, 0, is_ready_due, take_ready},
    {"POST", "/health", 4000, 2, is_health_due, take_health},
    {"GET", "/gameserver", 8000, 1, is_state_due, take_state},
    {"PATCH", "/v1beta1/counters/players", 8000, 0.5, is_count_due, take_count},
    {"POST", "/allocate", 8000, 0, is_withdrawal_due, take_withdrawal},
    {"POST", "/shutdown", 8000, 0, is_shutdown_due, take_shutdown},
};

/* ---- The thread ---- */

static size_t gather_answer(char *bytes, size_t size, size_t count, void *context) {
    Call *call = context;
    if (call->answer.count + size * count > LARGEST_ANSWER) {
        return 0;
    }
    for (size_t i = 0; i < size * count; i++) {
        ARRAY_PUSH(call->answer, bytes[i]);
    }
    return size * count;
}

static void start_if_due(Sidecar *sidecar, Call *call) {
    double now = platform_now();
    if (call->is_running || now < call->not_before || !call->route->is_due(sidecar, call)) {
        return;
    }
    if (!text_equal(call->route->method, "GET")) {
        curl_easy_setopt(call->handle, CURLOPT_POSTFIELDS, call->body);
    }
    call->answer.count = 0;
    call->began = now;
    call->is_running = curl_multi_add_handle(sidecar->multi, call->handle) == CURLM_OK;
}

/* One line when a route begins to fail, and one when it works again. */
static void report(Call *call, bool is_done, CURLcode result, long status) {
    const char *path = call->route->path;
    if (is_done && call->is_failing) {
        log_event(LOG_INFO, "agones_answering", LOG_FIELDS({"route", .text = path}),
                  "Agones' sidecar now answers %s", path);
    } else if (!is_done && !call->is_failing) {
        char cause[64];
        snprintf(cause, sizeof cause, "HTTP status %ld", status);
        log_event(LOG_WARNING, "agones_failing", LOG_FIELDS({"route", .text = path}),
                  "Agones' sidecar gave no good answer to %s (%s); trying again", path,
                  result == CURLE_OK ? cause : curl_easy_strerror(result));
    }
    call->is_failing = !is_done;
}

static void finish(Sidecar *sidecar, CURL *handle, CURLcode result) {
    Call *call = sidecar->calls;
    while (call->handle != handle) {
        call++;
    }
    long status = 0;
    if (result == CURLE_OK) {
        curl_easy_getinfo(handle, CURLINFO_RESPONSE_CODE, &status);
    }
    curl_multi_remove_handle(sidecar->multi, handle);
    call->is_running = false;
    bool is_done = call->route->take_answer(sidecar, call, status);
    call->not_before = call->began + (is_done ? call->route->interval : RETRY_SECONDS);
    report(call, is_done, result, status);
}

static void serve(Sidecar *sidecar) {
    for (size_t i = 0; i < ROUTE_COUNT; i++) {
        start_if_due(sidecar, &sidecar->calls[i]);
    }
    curl_multi_poll(sidecar->multi, NULL, 0, WAIT_MS, NULL);
    int left = 0;
    curl_multi_perform(sidecar->multi, &left);
    for (const CURLMsg *ended; (ended = curl_multi_info_read(sidecar->multi, &left));) {
        finish(sidecar, ended->easy_handle, ended->data.result);
    }
}

static void run(void *context) {
    Sidecar *sidecar = context;
    while (!sidecar->is_closing) {
        serve(sidecar);
    }
    double deadline = platform_now() + CLOSING_SECONDS;
    while (!sidecar->has_shut_down && platform_now() < deadline) {
        serve(sidecar);
    }
}

/* ---- The game's side ---- */

static bool prepare(Sidecar *sidecar, Call *call, const Route *route, int port) {
    /* An empty body would get 400. */
    *call = (Call){.route = route, .handle = curl_easy_init(), .body = "{}"};
    char url[96];
    snprintf(url, sizeof url, "http://localhost:%d%s", port, route->path);
    CURL *handle = call->handle;
    return handle && !curl_easy_setopt(handle, CURLOPT_URL, url) &&
           !curl_easy_setopt(handle, CURLOPT_CUSTOMREQUEST, route->method) &&
           !curl_easy_setopt(handle, CURLOPT_HTTPHEADER, sidecar->headers) &&
           !curl_easy_setopt(handle, CURLOPT_PROXY, "") && /* whatever http_proxy says */
           !curl_easy_setopt(handle, CURLOPT_NOSIGNAL, 1L) &&
           !curl_easy_setopt(handle, CURLOPT_TIMEOUT_MS, route->timeout_ms) &&
           !curl_easy_setopt(handle, CURLOPT_WRITEFUNCTION, gather_answer) &&
           !curl_easy_setopt(handle, CURLOPT_WRITEDATA, call);
}

static void release(Sidecar *sidecar) {
    for (size_t i = 0; i < ROUTE_COUNT; i++) {
        if (sidecar->calls[i].is_running) {
            curl_multi_remove_handle(sidecar->multi, sidecar->calls[i].handle);
        }
        curl_easy_cleanup(sidecar->calls[i].handle);
        free(sidecar->calls[i].answer.items);
    }
    curl_multi_cleanup(sidecar->multi);
    curl_slist_free_all(sidecar->headers);
    curl_global_cleanup();
    free(sidecar);
}

Sidecar *sidecar_open(int port, const Vitals *vitals, Error *error) {
    bool ok = curl_global_init(CURL_GLOBAL_DEFAULT) == CURLE_OK;
    Sidecar *sidecar = memory_new(1, sizeof *sidecar);
    sidecar->vitals = vitals;
    sidecar->multi = curl_multi_init();
    sidecar->headers = curl_slist_append(NULL, "Content-Type: application/json");
    for (size_t i = 0; ok && i < ROUTE_COUNT; i++) {
        ok = prepare(sidecar, &sidecar->calls[i], &routes[i], port);
    }
    if (!ok || !sidecar->multi) {
        release(sidecar);
        error_set(error, "cannot set up libcurl to speak to Agones");
        return NULL;
    }
    sidecar->thread = thread_start(run, sidecar);
    return sidecar;
}

void sidecar_close(Sidecar *sidecar) {
    if (sidecar) {
        sidecar->wants_shutdown = true;
        sidecar->is_closing = true;
        curl_multi_wakeup(sidecar->multi);
        thread_join(sidecar->thread);
        release(sidecar);
    }
}

void sidecar_set_players(Sidecar *sidecar, size_t players) {
    sidecar->players = players;
}

void sidecar_withdraw(Sidecar *sidecar) {
    sidecar->wants_withdrawal = true;
}

void sidecar_ask_shutdown(Sidecar *sidecar) {
    sidecar->wants_shutdown = true;
}

bool sidecar_is_allocated(const Sidecar *sidecar) {
    return sidecar->is_allocated;
}

bool sidecar_has_shut_down(const Sidecar *sidecar) {
    return sidecar->has_shut_down;
}
