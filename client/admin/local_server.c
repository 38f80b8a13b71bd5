#include "client/admin/local_server.h"

#include <stdlib.h>

#include "common/document.h"
#include "common/text.h"
#include "protocol/address.h"

/* NULL if it is not set, or is empty. */
static const char *setting(const char *variable, const Node *root, const char *key) {
    const char *value = getenv(variable);
    if (value && value[0]) {
        return value;
    }
    const Node *node = node_find(root, key);
    return node && node->text[0] ? node->text : NULL;
}

static void find_address(const Node *root, LocalServer *server) {
    const char *bind = setting("DRIFTYARD_BIND", root, "bind");
    const char *port = setting("DRIFTYARD_PORT", root, "port");
    char usual_port[8];
    snprintf(usual_port, sizeof usual_port, "%d", DEFAULT_PORT);
    snprintf(server->address, sizeof server->address, "%s:%s",
             !bind || text_equal(bind, "0.0.0.0") ? "127.0.0.1" : bind, port ? port : usual_port);
}

static void find_identity(const char *data, LocalServer *server) {
    char own[PATH_SIZE];
    platform_user_folder(own, USER_FOLDER_DATA);
    snprintf(server->identity, sizeof server->identity, "%.*s%s/admin.key", PATH_SIZE - 32,
             data ? data : own, data ? "" : "/server");
}

bool local_server_find(const char *config, const char *data, LocalServer *server, Error *error) {
    config = config ? config : setting("DRIFTYARD_CONFIG", NULL, "");
    Document *document = config ? document_load(config, error) : NULL;
    if (config && !document) {
        return false;
    }
    const Node *root = document ? document_root(document) : NULL;
    find_address(root, server);
    find_identity(data ? data : setting("DRIFTYARD_DATA", root, "data"), server);
    document_destroy(document);
    return true;
}
