#include "client/app/profile.h"

#include "client/app/yaml_text.h"
#include "common/document.h"
#include "common/log.h"

static const char *const FILE_NAME = "profile.yaml";

static bool read_profile(Profile *profile, const Node *root, Error *error) {
    return node_expect_map(root, NULL, error) &&
           node_text(node_find(root, "name"), profile->name, sizeof profile->name, error) &&
           node_text(node_find(root, "address"), profile->address, sizeof profile->address,
                     error) &&
           node_text(node_find(root, "server_name"), profile->server_name,
                     sizeof profile->server_name, error) &&
           node_text(node_find(root, "bind"), profile->bind, sizeof profile->bind, error);
}

/* False unless there is a file, and all of it was understood. */
static bool load(Storage *storage, Profile *profile) {
    size_t size = 0;
    char *bytes = storage->read(storage, FILE_NAME, &size);
    if (!bytes) {
        return false;
    }
    Error error;
    Document *document = document_parse(FILE_NAME, bytes, size, &error);
    bool is_whole = document && read_profile(profile, document_root(document), &error);
    if (!is_whole) {
        log_warning("%s", error.message);
    }
    document_destroy(document);
    free(bytes);
    return is_whole;
}

Profile profile_load(Storage *storage) {
    Profile profile = {0};
    load(storage, &profile);
    return profile;
}

void profile_save(const Profile *profile, Storage *storage) {
    YamlText text = {0};
    yaml_text_add(&text, "name: ", profile->name);
    yaml_text_add(&text, "\naddress: ", profile->address);
    if (profile->server_name[0] || profile->bind[0]) {
        yaml_text_add(&text, "\nserver_name: ", profile->server_name);
        yaml_text_add(&text, "\nbind: ", profile->bind);
    }
    yaml_text_add(&text, "\n", NULL);
    Error error;
    if ((!load(storage, &(Profile){0}) && !storage->set_aside(storage, FILE_NAME, &error)) ||
        !storage->write(storage, FILE_NAME, text.items, &error)) {
        log_warning("%s", error.message);
    }
    free(text.items);
}
