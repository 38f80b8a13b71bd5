/* A model's textures, checked and made small enough for the game. */
#include <stb_image.h>
#include <stb_image_resize.h>
#include <stb_image_write.h>
#include <string.h>

#include "assets/pipeline/import/import.h"

enum { MAX_SOURCE_SIDE = 8192, MAX_SOURCE_IMAGES = 128, MAX_SOURCE_BYTES = 256 << 20, RGB = 3 };

static const char *image_name(const json_t *image) {
    const char *uri = json_string_value(json_object_get(image, "uri"));
    return uri && strncmp(uri, "data:", strlen("data:")) != 0 ? uri : gltf_name(image);
}

static bool check_image(const json_t *image, const Blob *file, Error *error) {
    int width = 0;
    int height = 0;
    bool is_known = file->count > 4 && (memcmp(file->items, "\x89PNG", 4) == 0 ||
                                        memcmp(file->items, "\xff\xd8", 2) == 0);
    if (!is_known || !stbi_info_from_memory(file->items, (int)file->count, &width, &height, NULL)) {
        return error_set(
            error, "the texture '%.200s' is not a sound PNG or JPEG of at most %d pixels a side",
            image_name(image), MAX_SOURCE_SIDE);
    }
    return (width <= MAX_SOURCE_SIDE && height <= MAX_SOURCE_SIDE) ||
           error_set(error, "the texture '%.200s' is %d by %d, and the limit is %d pixels a side",
                     image_name(image), width, height, MAX_SOURCE_SIDE);
}

bool import_check_images(const Gltf *gltf, Error *error) {
    const json_t *images = json_object_get(gltf->root, "images");
    Blob file = {0};
    size_t total = 0;
    bool ok = true;
    for (size_t i = 0; ok && i < json_array_size(images); i++) {
        const json_t *image = json_array_get(images, i);
        file.count = 0;
        ok = gltf_read_image(gltf, image, &file, error) && check_image(image, &file, error);
        total += file.count;
        if (ok && (i >= MAX_SOURCE_IMAGES || total > MAX_SOURCE_BYTES)) {
            ok = error_set(error, "its textures are over the limit of %d files or %d MiB",
                           MAX_SOURCE_IMAGES, MAX_SOURCE_BYTES >> 20);
        }
    }
    free(file.items);
    return ok;
}

static Vec3 mean_of(const unsigned char *pixels, size_t count, double gamma) {
    double values[256];
    for (size_t i = 0; i < COUNT_OF(values); i++) {
        values[i] = pow((double)i / 255, gamma);
    }
    Vec3 sum = VEC3_ZERO;
    for (const unsigned char *pixel = pixels; pixel < pixels + RGB * count; pixel += RGB) {
        sum = vec3_add(sum, vec3_of(values[pixel[0]], values[pixel[1]], values[pixel[2]]));
    }
    return vec3_scale(sum, 1 / (double)count);
}

static void append_png(void *png, void *bytes, int size) {
    blob_append(png, bytes, (size_t)size);
}

static void write_png(const unsigned char *pixels, int width, int height, Blob *png) {
    int columns = width < MESH_MAX_IMAGE_SIDE ? width : MESH_MAX_IMAGE_SIDE;
    int rows = height < MESH_MAX_IMAGE_SIDE ? height : MESH_MAX_IMAGE_SIDE;
    unsigned char *smaller = NULL;
    if (columns < width || rows < height) {
        smaller = memory_new((size_t)columns * (size_t)rows, RGB);
        stbir_resize_uint8_srgb(pixels, width, height, 0, smaller, columns, rows, 0, RGB,
                                STBIR_ALPHA_CHANNEL_NONE, 0);
    }
    stbi_write_png_to_func(append_png, png, columns, rows, RGB, smaller ? smaller : pixels, 0);
    free(smaller);
}

bool image_convert(const Gltf *gltf, const json_t *image, double gamma, Vec3 *mean, Blob *png,
                   Error *error) {
    Blob file = {0};
    int width = 0;
    int height = 0;
    unsigned char *pixels = NULL;
    if (gltf_read_image(gltf, image, &file, error)) {
        pixels =
            stbi_load_from_memory(file.items, (int)file.count, &width, &height, &(int){0}, RGB);
    }
    free(file.items);
    if (!pixels) {
        return error_set(error, "the texture '%.200s' is damaged", image_name(image));
    }
    *mean = mean_of(pixels, (size_t)width * (size_t)height, gamma);
    if (png) {
        write_png(pixels, width, height, png);
    }
    stbi_image_free(pixels);
    return true;
}
