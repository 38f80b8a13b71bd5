#include "common/content/playable.h"

#include "common/content/catalog.h"
#include "common/text.h"

bool scenario_is_playable(const Content *content, const ModuleChoice *modules, const char *id,
                          Error *error) {
    size_t count = 0;
    const ContentItem *items = content_items(content, "scenarios", &count);
    for (size_t i = 0; modules->no_base_game && i < count; i++) {
        if (text_equal(items[i].id, id) && content_is_base_item(content, &items[i])) {
            return error_set(error, "'%s' is a scenario of the base game, which is left out", id);
        }
    }
    return content_item(content, "scenarios", id, error) != NULL;
}
