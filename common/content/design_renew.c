#include "common/content/design_renew.h"

#include <string.h>

#include "common/content/custom.h"
#include "common/text.h"

typedef ARRAY(Node) Nodes;

bool content_builds_alike(const Content *a, const Content *b) {
    return content_hash_of(a, "parts", NULL) == content_hash_of(b, "parts", NULL) &&
           content_hash_of(a, "materials", NULL) == content_hash_of(b, "materials", NULL) &&
           content_hash_of(a, "rules", "workshop") == content_hash_of(b, "rules", "workshop");
}

/* The `custom_parts` that a text's parts were made from. */
static Nodes recipes_among(const Node *parts) {
    Nodes recipes = {0};
    for (const Node *part = parts->items; part < parts->items + parts->count; part++) {
        if (node_find(part, "rated")) {
            const Node *shaped = node_find(part, "recipe");
            Node recipe = shaped ? *shaped : custom_claims(part);
            recipe.key = part->key;
            ARRAY_PUSH(recipes, recipe);
        }
    }
    return recipes;
}

static const Design *build_again(const Design *design, const Node *text, const Content *content,
                                 Error *error) {
    Nodes recipes = recipes_among(node_find(text, "parts"));
    Node custom = *node_find(text, "parts");
    custom.key = "custom_parts";
    custom.items = recipes.items;
    custom.count = recipes.count;
    Node file = *node_find(text, "design");
    Node *values = memory_new(file.count + 1, sizeof *values);
    file.items = memcpy(values, file.items, file.count * sizeof *values);
    values[file.count++] = custom;
    const Design *renewed = design_read(content_catalog(content), &(ContentItem){design->id, &file},
                                        design->is_ship, NULL, error);
    free(values);
    free(recipes.items);
    return renewed;
}

const Design *design_renew(const Design *design, const Content *content, Error *error) {
    const Design *whole = design->whole;
    Document *document = document_parse("", whole->text, whole->text_size, error);
    const Design *renewed =
        document ? build_again(whole, document_root(document), content, error) : NULL;
    document_destroy(document);
    if (!renewed && error->message[0] == ':') {
        /* A line of a text that nobody has seen would only mislead. */
        error_set(error, "%s", error->message + strspn(error->message, ":0123456789 "));
    }
    return renewed;
}

bool designs_list_alike(const Design *a, const Design *b) {
    bool alike = a->part_count == b->part_count;
    for (size_t i = 0; alike && i < a->part_count; i++) {
        alike = text_equal(a->parts[i].part->id, b->parts[i].part->id);
    }
    return alike;
}

const Design *design_vary_like(const Design *whole, const Design *design) {
    Variation variation;
    design_variation(design, &variation);
    for (size_t i = 0; i < design->part_count; i++) {
        if (variation.loads[i] == design->whole->parts[i].load) {
            variation.loads[i] = whole->parts[i].load;
        }
    }
    return design_vary(whole, &variation);
}
