/* Rewrites a pack's part so that it needs nothing of the mod that it came from. */
#include <string.h>

#include "common/content/rules.h"
#include "common/content/workshop.h"
#include "common/text.h"
#include "common/text_buffer.h"

typedef ARRAY(Node) Nodes;

/* Owns what the rewritten nodes point to. */
typedef struct {
    const Content *content;
    ARRAY(void *) blocks;
} Rewriter;

static Node with_items(Rewriter *rewriter, Node node, Nodes items) {
    ARRAY_PUSH(rewriter->blocks, items.items);
    node.items = items.items;
    node.count = items.count;
    return node;
}

/* The base pack's densest offered material if the stand-in is too light, so the mass can be kept.
 */
static const ContentItem *substitute(const Content *content, double density) {
    const Catalog *catalog = content_catalog(content);
    size_t best = (size_t)(catalog->rules->stand_in - catalog->materials);
    const ContentItem *files = catalog->material_files.items;
    for (size_t i = 0; i < catalog->material_files.count; i++) {
        double best_density = catalog->materials[best].density;
        bool is_better = !content_is_base_item(content, &files[best]) ||
                         (best_density < density && catalog->materials[i].density > best_density);
        if (is_better && catalog->materials[i].offered &&
            content_is_base_item(content, &files[i])) {
            best = i;
        }
    }
    return &files[best];
}

static void add_number(Rewriter *rewriter, Nodes *values, const char *key, double number) {
    TextBuffer digits = {0};
    text_append(&digits, "%.9g", number);
    ARRAY_PUSH(rewriter->blocks, digits.items);
    ARRAY_PUSH(*values, (Node){.key = key, .text = digits.items});
}

static void add_substitute(Rewriter *rewriter, Nodes *values, const Node *shape,
                           const Material *material) {
    const Catalog *catalog = content_catalog(rewriter->content);
    double fill = 1;
    node_number(node_find(shape, "fill"), 0, 1, &fill, &(Error){{0}});
    const ContentItem *file = substitute(rewriter->content, fill * material->density);
    double density = catalog->materials[file - catalog->material_files.items].density;
    ARRAY_PUSH(*values, (Node){.key = "material", .text = file->id});
    add_number(rewriter, values, "fill", clamp(fill * material->density / density, 1e-6, 1));
}

/* Spells out the look that the shape had from its material. */
static void add_finish(Rewriter *rewriter, Nodes *values, const Node *shape,
                       const Node *material_file, Finish finish) {
    static const char *const surfaces[] = {"plated", "plain", "glass", "rock"};
    finish_read(shape, &finish, &(Error){{0}});
    Nodes channels = {0};
    for (int i = 0; i < 3; i++) {
        add_number(rewriter, &channels, NULL, vec3_get(finish.color, i));
    }
    Node color = {.kind = NODE_LIST, .key = "color", .text = ""};
    ARRAY_PUSH(*values, with_items(rewriter, color, channels));
    add_number(rewriter, values, "metal", finish.metal);
    add_number(rewriter, values, "roughness", finish.roughness);
    add_number(rewriter, values, "glow", finish.glow);
    ARRAY_PUSH(*values, (Node){.key = "painted", .text = finish.painted ? "true" : "false"});
    ARRAY_PUSH(*values, (Node){.key = "surface", .text = surfaces[finish.surface]});
    const Node *blink = node_find(node_find(shape, "blink") ? shape : material_file, "blink");
    if (blink) {
        ARRAY_PUSH(*values, *blink);
    }
}

static bool is_substance_key(const char *key) {
    static const char *const keys[] = {"material", "fill", FINISH_KEYS};
    for (size_t i = 0; i < COUNT_OF(keys); i++) {
        if (text_equal(key, keys[i])) {
            return true;
        }
    }
    return false;
}

static Node rewrite_shape(Rewriter *rewriter, const Node *shape, bool weighs) {
    const Catalog *catalog = content_catalog(rewriter->content);
    const Node *name = node_find(shape, "material");
    const ContentItem *file = name ? shelf_find(catalog->material_files, name->text) : NULL;
    if (!file || content_is_base_item(rewriter->content, file)) {
        return *shape;
    }
    const Material *material = &catalog->materials[file - catalog->material_files.items];
    Nodes values = {0};
    for (size_t i = 0; i < shape->count; i++) {
        if (!is_substance_key(shape->items[i].key)) {
            ARRAY_PUSH(values, shape->items[i]);
        }
    }
    if (weighs) {
        add_substitute(rewriter, &values, shape, material);
    }
    add_finish(rewriter, &values, shape, file->root, material->finish);
    return with_items(rewriter, *shape, values);
}

static Node rewrite_part(Rewriter *rewriter, const Node *root) {
    Nodes values = {0};
    for (const Node *value = root->items; value < root->items + root->count; value++) {
        bool weighs = text_equal(value->key, "solids");
        if (weighs || text_equal(value->key, "model")) {
            Nodes shapes = {0};
            for (size_t i = 0; i < value->count; i++) {
                ARRAY_PUSH(shapes, rewrite_shape(rewriter, &value->items[i], weighs));
            }
            ARRAY_PUSH(values, with_items(rewriter, *value, shapes));
        } else if (!text_equal(value->key, "price")) {
            ARRAY_PUSH(values, *value);
        }
    }
    return with_items(rewriter, *root, values);
}

char *workshop_recipe_of(const Content *content, const Part *part) {
    if (part->recipe) {
        return memory_copy_text(part->recipe);
    }
    const Node *root = content_item(content, "parts", part->id, NULL);
    if (!root) {
        return NULL;
    }
    Rewriter rewriter = {.content = content};
    Node file = rewrite_part(&rewriter, root);
    size_t size = 0;
    char *text = node_write(&file, DESIGN_MAX_TEXT_SIZE, &size);
    for (size_t i = 0; i < rewriter.blocks.count; i++) {
        free(rewriter.blocks.items[i]);
    }
    free(rewriter.blocks.items);
    return text;
}
