#include "client/app/content_check.h"

#include "client/audio/music.h"
#include "client/master/lore.h"
#include "client/scene/effect.h"

bool interface_read(const Content *content, Input *input, Bindings *bindings, Readouts *readouts,
                    Error *error) {
    static const char *const keys[] = {"controls", "readouts",    "signs",
                                       "tables",   "game_master", NULL};
    Lore lore = {0}; /* only checked here */
    size_t count = 0;
    const ContentItem *files = content_items(content, "interface", &count);
    for (size_t i = 0; i < count; i++) {
        const Node *root = files[i].root;
        if (!node_expect_map(root, keys, error) ||
            !bindings_read(bindings, node_find(root, "controls"), input, error) ||
            !readouts_read(readouts, root, error) ||
            !lore_read(&lore, node_find(root, "game_master"), error)) {
            return false;
        }
    }
    return true;
}

static bool check_interface(const Content *content, Input *input, Error *error) {
    Bindings bindings = {0};
    Readouts readouts = {0};
    bool ok = interface_read(content, input, &bindings, &readouts, error);
    free(bindings.items);
    readouts_free(&readouts);
    return ok;
}

static bool check_effects(const Content *content, Error *error) {
    size_t count = 0;
    const ContentItem *items = content_items(content, "effects", &count);
    bool ok = true;
    for (size_t i = 0; ok && i < count; i++) {
        Effect effect;
        ok = effect_read(&effect, items[i].root, error);
    }
    return ok;
}

static bool check_sounds(const Content *content, Error *error) {
    size_t count = 0;
    const ContentItem *items = content_items(content, "sounds", &count);
    Sounds sounds = {0};
    bool ok = sounds_load(&sounds, content, error);
    for (size_t i = 0; ok && i < count; i++) {
        Music music;
        ok =
            !node_find(items[i].root, "score") || music_read(&music, items[i].root, &sounds, error);
    }
    sounds_free(&sounds);
    return ok;
}

bool content_suits_client(const Content *content, Input *input, Error *error) {
    return check_interface(content, input, error) && check_effects(content, error) &&
           check_sounds(content, error);
}
