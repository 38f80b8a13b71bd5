#include "common/presentation/effect.h"

#include "common/presentation/color.h"

static bool read_number(const Node *map, const char *key, double max, double *out, Error *error) {
    return node_number(node_find(map, key), 0, max, out, error);
}

static bool read_color(const Node *node, Vec3 *color, Error *error) {
    Vec3 srgb = VEC3_ZERO;
    if (!node) {
        return true;
    }
    if (!node_vec3(node, 1, &srgb, error)) {
        return false;
    }
    *color = linear_from_srgb(srgb);
    return true;
}

static bool read_layer_start(EffectLayer *layer, const Node *map, Error *error) {
    static const char *const shapes[] = {"smoke", "fire", "ring", "glow", NULL};
    int shape = SPRITE_GLOW;
    bool good = node_choice(node_find(map, "shape"), shapes, &shape, error) &&
                node_integer(node_find(map, "count"), 1, 200, &layer->count, error) &&
                read_color(node_find(map, "color"), &layer->color, error) &&
                read_number(map, "strength", 100, &layer->strength, error) &&
                read_number(map, "fade", 10, &layer->fade, error) &&
                read_number(map, "radius", 100, &layer->radius, error) &&
                read_number(map, "least_radius", 0.1, &layer->least_radius, error) &&
                read_number(map, "travel", 100, &layer->travel, error) &&
                node_number(node_find(map, "life"), 0.001, 1, &layer->life, error) &&
                read_number(map, "delay", 1, &layer->delay, error) &&
                read_number(map, "streak", 1, &layer->streak, error) &&
                read_number(map, "length", 100, &layer->length, error) &&
                read_number(map, "taper", 10, &layer->taper, error);
    layer->shape = (SpriteShape)shape;
    return good;
}

static bool read_layer(EffectLayer *layer, const Node *map, Error *error) {
    static const char *const keys[] = {"shape", "count",  "color",      "end_color",    "strength",
                                       "fade",  "radius", "end_radius", "least_radius", "travel",
                                       "life",  "delay",  "streak",     "length",       "taper",
                                       "tail",  "flash",  NULL};
    *layer = (EffectLayer){.count = 1,
                           .color = {1, 1, 1},
                           .strength = 1,
                           .fade = 1,
                           .radius = 1,
                           .life = 1,
                           .taper = 1};
    if (!node_expect_map(map, keys, error) || !read_layer_start(layer, map, error)) {
        return false;
    }
    layer->end_color = layer->color;
    layer->end_radius = layer->radius;
    layer->tail = layer->streak > 0 || layer->length > 0 ? 0.04 : 1;
    return read_number(map, "tail", 1, &layer->tail, error) &&
           node_bool(node_find(map, "flash"), &layer->is_flash, error) &&
           read_color(node_find(map, "end_color"), &layer->end_color, error) &&
           read_number(map, "end_radius", 100, &layer->end_radius, error);
}

static bool read_ripple(RippleStyle *ripple, const Node *map, Error *error) {
    static const char *const keys[] = {"color", "strength", "spread", "seconds", NULL};
    if (!map) {
        return true;
    }
    double spread = 90;
    *ripple = (RippleStyle){.color = {1, 1, 1}, .strength = 1, .seconds = 0.6};
    bool good = node_expect_map(map, keys, error) &&
                read_color(node_find(map, "color"), &ripple->color, error) &&
                read_number(map, "strength", 100, &ripple->strength, error) &&
                read_number(map, "spread", 180, &spread, error) &&
                node_number(node_find(map, "seconds"), 0.01, 60, &ripple->seconds, error);
    ripple->spread = radians(spread);
    return good;
}

bool effect_read(Effect *effect, const Node *root, Error *error) {
    static const char *const keys[] = {"seconds", "size",   "drag",    "every", "follows", "shake",
                                       "ripple",  "layers", "reaches", "from",  NULL};
    const Node *layers = node_find(root, "layers");
    *effect = (Effect){.seconds = 1, .size = 1, .every = 0.1};
    if (!node_expect_map(root, keys, error) || !node_require(root, "layers", error) ||
        !node_expect_list(layers, MAX_EFFECT_LAYERS, error) ||
        !node_number(node_find(root, "seconds"), 0.01, 60, &effect->seconds, error) ||
        !node_number(node_find(root, "size"), 0.001, 10000, &effect->size, error) ||
        !node_number(node_find(root, "every"), 0.02, 60, &effect->every, error) ||
        !node_text(node_find(root, "follows"), effect->follows, sizeof effect->follows, error) ||
        !node_text(node_find(root, "reaches"), effect->reaches, sizeof effect->reaches, error) ||
        !node_text(node_find(root, "from"), effect->from, sizeof effect->from, error) ||
        !read_number(root, "shake", 1, &effect->shake, error) ||
        !read_ripple(&effect->ripple, node_find(root, "ripple"), error) ||
        !read_number(root, "drag", 100, &effect->drag, error)) {
        return false;
    }
    for (size_t i = 0; i < layers->count; i++) {
        if (!read_layer(&effect->layers[effect->layer_count++], &layers->items[i], error)) {
            return false;
        }
    }
    return true;
}
