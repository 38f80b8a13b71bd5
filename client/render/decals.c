#include "client/render/decals.h"

#include <stb_image.h>
#include <stb_image_resize.h>
#include <string.h>

#include "common/log.h"

enum { RGBA = 4, LEAST_SIDE = 64, MAX_TEXELS = 16 << 20 };

static Decals *in_use;

/* The longer side, or 0 if it is no PNG that a pack may hold. */
static int side_of(const MeshImage *image) {
    int width = 0;
    int height = 0;
    bool is_sound = image->size > 4 && memcmp(image->png, "\x89PNG", 4) == 0 &&
                    stbi_info_from_memory(image->png, (int)image->size, &width, &height, NULL);
    int side = width > height ? width : height;
    return is_sound && side <= MESH_MAX_IMAGE_SIDE ? side : 0;
}

static int side_for(const Model *model) {
    int side = LEAST_SIDE;
    for (size_t i = 0; i < model->images.count; i++) {
        while (side < side_of(&model->images.items[i]) &&
               (size_t)4 * (size_t)side * (size_t)side * model->images.count <= MAX_TEXELS) {
            side *= 2;
        }
    }
    return side;
}

static void paint_layer(const MeshImage *image, int side, unsigned char *layer) {
    int width = 0;
    int height = 0;
    size_t size = (size_t)side * (size_t)side * RGBA;
    unsigned char *pixels = side_of(image) ? stbi_load_from_memory(image->png, (int)image->size,
                                                                   &width, &height, &(int){0}, RGBA)
                                           : NULL;
    if (!pixels) {
        log_warning("an imported part has a damaged image, and is drawn without it");
        memset(layer, UINT8_MAX, size);
    } else if (width == side && height == side) {
        memcpy(layer, pixels, size);
    } else {
        stbir_resize_uint8(pixels, width, height, 0, layer, side, side, 0, RGBA);
    }
    stbi_image_free(pixels);
}

static GLuint create_texture(const Model *model) {
    int side = side_for(model);
    size_t layer_size = (size_t)side * (size_t)side * RGBA;
    unsigned char *layers = memory_new(model->images.count, layer_size);
    for (size_t i = 0; i < model->images.count; i++) {
        paint_layer(&model->images.items[i], side, layers + i * layer_size);
    }
    GLuint texture = 0;
    glGenTextures(1, &texture);
    glBindTexture(GL_TEXTURE_2D_ARRAY, texture);
    glTexImage3D(GL_TEXTURE_2D_ARRAY, 0, GL_SRGB8_ALPHA8, side, side, (GLsizei)model->images.count,
                 0, GL_RGBA, GL_UNSIGNED_BYTE, layers);
    glGenerateMipmap(GL_TEXTURE_2D_ARRAY);
    glTexParameteri(GL_TEXTURE_2D_ARRAY, GL_TEXTURE_MIN_FILTER, GL_LINEAR_MIPMAP_LINEAR);
    free(layers);
    return texture;
}

Decals *decals_acquire(const Model *model) {
    if (model->images.count == 0) {
        return NULL;
    }
    uint64_t hashes[MODEL_MAX_IMAGES];
    for (size_t i = 0; i < model->images.count; i++) {
        hashes[i] = model->images.items[i].hash;
    }
    uint64_t key = part_mesh_hash(hashes, model->images.count * sizeof *hashes);
    Decals *decals = in_use;
    while (decals && decals->key != key) {
        decals = decals->next;
    }
    if (!decals) {
        decals = memory_new(1, sizeof *decals);
        *decals = (Decals){.texture = create_texture(model), .key = key, .next = in_use};
        in_use = decals;
    }
    decals->users++;
    return decals;
}

void decals_release(Decals *decals) {
    if (!decals || --decals->users > 0) {
        return;
    }
    Decals **link = &in_use;
    while (*link != decals) {
        link = &(*link)->next;
    }
    *link = decals->next;
    glDeleteTextures(1, &decals->texture);
    free(decals);
}
