#include "client/services/desktop.h"
#include "server/embed/embedded_server.h"

static bool glance(Saves *saves, const char *folder, SaveGlance *out) {
    (void)saves;
    return embedded_save_glance(folder, out);
}

static bool erase(Saves *saves, const char *folder, Error *error) {
    (void)saves;
    return embedded_save_delete(folder, error);
}

static bool glance_at_replay(Saves *saves, const char *path, ReplayGlance *out) {
    (void)saves;
    return embedded_replay_glance(path, out);
}

Saves *user_saves(void) {
    static Saves saves = {glance, erase, glance_at_replay};
    return &saves;
}
