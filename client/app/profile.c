#include "client/app/profile.h"

#include "client/app/player_file.h"
#include "common/log.h"

static const char *const KEYS[] = {"name", "address", "server_name", "bind", NULL};

static void read_text(PlayerFile *file, const char *key, char *text, size_t size) {
    Error error;
    player_file_check(file, node_text(node_find(&file->root, key), text, size, &error), &error);
}

static PlayerFile open_file(Storage *storage, Profile *profile) {
    PlayerFile file = player_file_open(storage, "profile.yaml", NODE_MAP);
    *profile = (Profile){0};
    read_text(&file, "name", profile->name, sizeof profile->name);
    read_text(&file, "address", profile->address, sizeof profile->address);
    read_text(&file, "server_name", profile->server_name, sizeof profile->server_name);
    read_text(&file, "bind", profile->bind, sizeof profile->bind);
    player_file_check_keys(&file, &file.root, KEYS);
    return file;
}

Profile profile_peek(Storage *storage) {
    Profile profile;
    PlayerFile file = open_file(storage, &profile);
    player_file_close(&file);
    return profile;
}

bool profile_load(Storage *storage, Profile *profile, Error *mistakes) {
    PlayerFile file = open_file(storage, profile);
    return player_file_report(&file, mistakes);
}

void profile_save(const Profile *profile, Storage *storage) {
    PlayerFile file = open_file(storage, &(Profile){0});
    TextBuffer text = {0};
    text_append_value(&text, "name: ", profile->name);
    text_append_value(&text, "\naddress: ", profile->address);
    if (profile->server_name[0] || profile->bind[0]) {
        text_append_value(&text, "\nserver_name: ", profile->server_name);
        text_append_value(&text, "\nbind: ", profile->bind);
    }
    text_append(&text, "\n");
    player_file_echo_strangers(&text, &file.root, KEYS, "", "\n");
    Error error;
    if (!player_file_save(&file, &text, &error)) {
        log_warning("%s", error.message);
    }
    player_file_close(&file);
}
