#include "common/presentation/check.h"

#include "common/presentation/effect.h"
#include "common/presentation/lore.h"
#include "common/presentation/score.h"

bool interface_read(const Content *content, BindingList *bindings, Readouts *readouts,
                    Error *error) {
    static const char *const keys[] = {"controls", "readouts",    "signs",
                                       "tables",   "game_master", NULL};
    Lore lore = {0}; /* only checked here */
    size_t count = 0;
    const ContentItem *files = content_items(content, "interface", &count);
    for (size_t i = 0; i < count; i++) {
        const Node *root = files[i].root;
        if (!node_expect_map(root, keys, error) ||
            !binding_list_read(bindings, node_find(root, "controls"), error) ||
            !readouts_read(readouts, root, error) ||
            !lore_read(&lore, node_find(root, "game_master"), error)) {
            return false;
        }
    }
    return true;
}

static bool check_interface(const Content *content, Error *error) {
    BindingList bindings = {0};
    Readouts readouts = {0};
    bool ok = interface_read(content, &bindings, &readouts, error);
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
        Score score;
        ok =
            !node_find(items[i].root, "score") || score_read(&score, items[i].root, &sounds, error);
    }
    sounds_free(&sounds);
    return ok;
}

bool presentation_check(const Content *content, Error *error) {
    return check_interface(content, error) && check_effects(content, error) &&
           check_sounds(content, error);
}
