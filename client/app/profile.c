#include "client/app/profile.h"

#include <jansson.h>
#include <stdio.h>

#include "common/document.h"
#include "common/log.h"

static const char *const FILE_NAME = "profile.yaml";

static bool read_profile(Profile *profile, const Node *root, Error *error) {
    return node_expect_map(root, NULL, error) &&
           node_text(node_find(root, "name"), profile->name, sizeof profile->name, error) &&
           node_text(node_find(root, "address"), profile->address, sizeof profile->address, error);
}

Profile profile_load(Storage *storage) {
    Profile profile = {0};
    size_t size = 0;
    char *bytes = storage->read(storage, FILE_NAME, &size);
    if (!bytes) {
        return profile;
    }
    Error error;
    Document *document = document_parse(FILE_NAME, bytes, size, &error);
    if (!document || !read_profile(&profile, document_root(document), &error)) {
        log_warning("%s", error.message);
    }
    document_destroy(document);
    free(bytes);
    return profile;
}

/* A JSON string is also a YAML one. The caller frees it. */
static char *quoted(const char *text) {
    json_t *string = json_string(text);
    char *result = json_dumps(string, JSON_ENCODE_ANY);
    json_decref(string);
    return result;
}

void profile_save(const Profile *profile, Storage *storage) {
    char *name = quoted(profile->name);
    char *address = quoted(profile->address);
    char text[2 * sizeof *profile + 32];
    snprintf(text, sizeof text, "name: %s\naddress: %s\n", name, address);
    free(name);
    free(address);
    Error error;
    if (!storage->write(storage, FILE_NAME, text, &error)) {
        log_warning("%s", error.message);
    }
}
