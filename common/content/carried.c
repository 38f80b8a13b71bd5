#include "common/content/carried.h"

#include <string.h>

#include "common/content/catalog.h"
#include "common/content/workshop.h"
#include "common/text.h"

char *carried_recipe(const Content *content, const Part *part) {
    const ContentItem *file = shelf_find(content_catalog(content)->part_files, part->id);
    bool is_everyones = file && content_is_base_item(content, file);
    return part->recipe || !is_everyones ? workshop_recipe_of(content, part) : NULL;
}

static bool is_known(const Content *content, const Node *recipe) {
    const Part *part = content_part(content, recipe->key);
    char *ours = part ? workshop_recipe_of(content, part) : NULL;
    size_t size = 0;
    char *theirs = ours ? node_write(recipe, strlen(ours) + 1, &size) : NULL;
    bool is_same = theirs && text_equal(ours, theirs);
    free(ours);
    free(theirs);
    return is_same;
}

/* One block holds the root, its values, and the recipes that are left. */
Node *carried_drop_known(const Content *content, const Node *root) {
    const Node *recipes = node_find(root, "custom_parts");
    Node *copy = memory_new(1 + root->count + node_count(recipes), sizeof *copy);
    *copy = *root;
    if (!recipes || recipes->kind != NODE_MAP) {
        return copy;
    }
    Node *values = memcpy(copy + 1, root->items, root->count * sizeof *values);
    Node *left = values + root->count;
    Node *map = &values[recipes - root->items];
    copy->items = values;
    map->items = left;
    map->count = 0;
    for (size_t i = 0; i < recipes->count; i++) {
        if (!is_known(content, &recipes->items[i])) {
            left[map->count++] = recipes->items[i];
        }
    }
    return copy;
}
