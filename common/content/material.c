#include "common/content/material.h"

#include <stdlib.h>
#include <string.h>

static const double MIN_DENSITY = 0.001;
static const double MAX_DENSITY = 1e6;
static const double USUAL_STRENGTH = 300;
static const double USUAL_PRICE = 1.5;
static const double MAX_GLOW = 100;

bool color_read(const Node *node, Vec3 *color, Error *error) {
    if (!node) {
        return true;
    }
    double channels[3] = {0};
    if (node->kind == NODE_SCALAR) {
        const char *digits = node->text + (node->text[0] == '#');
        if (strlen(digits) != 6 || strspn(digits, "0123456789abcdefABCDEF") != 6) {
            return node_fail(
                node, error,
                "'%s' must be [red, green, blue] from 0 to 1, or \"#rrggbb\" in quotes", node->key);
        }
        unsigned long bits = strtoul(digits, NULL, 16);
        for (int i = 0; i < 3; i++) {
            channels[i] = (double)(bits >> (16 - 8 * i) & 0xff) / 255;
        }
    } else if (!node_numbers(node, 3, 0, 1, channels, error)) {
        return false;
    }
    *color = vec3_of(channels[0], channels[1], channels[2]);
    return true;
}

Finish finish_default(void) {
    return (Finish){.color = {0.6, 0.62, 0.65},
                    .metal = 0.3,
                    .roughness = 0.5,
                    .painted = true,
                    .surface = SURFACE_PLATED,
                    .blink = {.seconds = 2, .strength = 4}};
}

static bool blink_read(const Node *map, Blink *blink, Error *error) {
    static const char *const keys[] = {"pattern",  "seconds", "phase", "wave",
                                       "strength", "radius",  NULL};
    static const char *const patterns[] = {"none", "pulse", "strobe", "chase", "screen", NULL};
    if (!map) {
        return true;
    }
    int pattern = blink->pattern == BLINK_NONE ? BLINK_PULSE : (int)blink->pattern;
    bool ok = node_expect_map(map, keys, error) &&
              node_choice(node_find(map, "pattern"), patterns, &pattern, error) &&
              node_number(node_find(map, "seconds"), 0.1, 600, &blink->seconds, error) &&
              node_number(node_find(map, "phase"), 0, 1, &blink->phase, error) &&
              node_vec3(node_find(map, "wave"), 1e4, &blink->wave, error) &&
              node_number(node_find(map, "strength"), 0, MAX_GLOW, &blink->strength, error) &&
              node_number(node_find(map, "radius"), 0, 100, &blink->radius, error);
    blink->pattern = (BlinkPattern)pattern;
    return ok;
}

bool finish_read(const Node *map, Finish *finish, Error *error) {
    static const char *const surfaces[] = {"plated", "plain", "glass", "rock", NULL};
    const Node *color = node_find(map, "color");
    int surface = (int)finish->surface;
    finish->painted = finish->painted && !color;
    bool ok = color_read(color, &finish->color, error) &&
              node_number(node_find(map, "metal"), 0, 1, &finish->metal, error) &&
              node_number(node_find(map, "roughness"), 0, 1, &finish->roughness, error) &&
              node_number(node_find(map, "glow"), 0, MAX_GLOW, &finish->glow, error) &&
              node_bool(node_find(map, "painted"), &finish->painted, error) &&
              blink_read(node_find(map, "blink"), &finish->blink, error) &&
              node_choice(node_find(map, "surface"), surfaces, &surface, error);
    finish->surface = (Surface)surface;
    return ok;
}

bool material_read(const Node *root, Material *material, Error *error) {
    static const char *const keys[] = {"density", "strength", "name",      "description",
                                       "price",   "workshop", FINISH_KEYS, NULL};
    char label[CONTENT_DESCRIPTION_SIZE];
    const Node *density = node_find(root, "density");
    *material =
        (Material){.strength = USUAL_STRENGTH, .price = USUAL_PRICE, .finish = finish_default()};
    if (!node_expect_map(root, keys, error) || !node_require(root, "density", error) ||
        !node_number(density, -INFINITY, INFINITY, &material->density, error)) {
        return false;
    }
    if (material->density == 0) {
        return node_fail(density, error, "a 'density' of 0 gives zero mass; it must be positive");
    }
    return node_number(density, MIN_DENSITY, MAX_DENSITY, &material->density, error) &&
           node_number(node_find(root, "strength"), 0.001, 1e6, &material->strength, error) &&
           node_number(node_find(root, "price"), 0, 1e6, &material->price, error) &&
           node_bool(node_find(root, "workshop"), &material->offered, error) &&
           node_text(node_find(root, "name"), label, CONTENT_NAME_SIZE, error) &&
           node_text(node_find(root, "description"), label, sizeof label, error) &&
           finish_read(root, &material->finish, error);
}
