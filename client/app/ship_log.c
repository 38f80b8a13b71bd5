#include "client/app/ship_log.h"

#include <time.h>

#include "common/document.h"
#include "common/log.h"
#include "common/platform_files.h"

static const double LATEST = 1e11;
static const double MOST = 1e15;

static void path_of(const char *data, const char *key, char path[PATH_SIZE]) {
    snprintf(path, PATH_SIZE, "%s/logs/%s.log", data, key);
}

static bool read_log(const Node *root, ShipLog *log, Error *error) {
    return node_expect_map(root, NULL, error) &&
           node_number(node_find(root, "built"), 0, LATEST, &log->built, error) &&
           node_number(node_find(root, "distance"), 0, MOST, &log->distance, error) &&
           node_number(node_find(root, "kills"), 0, MOST, &log->kills, error) &&
           node_number(node_find(root, "parts_lost"), 0, MOST, &log->parts_lost, error);
}

/* False if the file is there, and damaged. */
static bool load(const char *path, ShipLog *log) {
    if (platform_is_absent(path)) {
        return true;
    }
    Error error;
    Document *document = document_load(path, &error);
    bool is_whole = document && read_log(document_root(document), log, &error);
    if (!is_whole) {
        log_warning("%s", error.message);
    }
    document_destroy(document);
    return is_whole;
}

ShipLog ship_log_load(const char *data, const char *key) {
    char path[PATH_SIZE];
    path_of(data, key, path);
    ShipLog log = {0};
    return load(path, &log) ? log : (ShipLog){0};
}

void ship_log_add(const char *data, const char *key, ShipLog more) {
    char path[PATH_SIZE];
    path_of(data, key, path);
    ShipLog log = {.built = more.built > 0 ? more.built : (double)time(NULL)};
    if (!load(path, &log)) {
        return; /* its owner may want to mend it */
    }
    char text[256];
    snprintf(text, sizeof text, "built: %.0f\ndistance: %.1f\nkills: %.0f\nparts_lost: %.0f\n",
             log.built, fmin(log.distance + more.distance, MOST),
             fmin(log.kills + more.kills, MOST), fmin(log.parts_lost + more.parts_lost, MOST));
    Error error;
    if (platform_write_file(path, text, WRITE_HASTILY, &error) != WRITE_DONE) {
        log_warning("%s", error.message);
    }
}

void ship_log_forget(const char *data, const char *key) {
    char path[PATH_SIZE];
    path_of(data, key, path);
    remove(path);
}
