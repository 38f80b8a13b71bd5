#include "client/render/lettering.h"

#include <SDL_ttf.h>
#include <stdio.h>

#include "common/files.h"
#include "common/platform.h"
#include "common/text.h"

enum { KEPT_FRAMES = 30, ATLAS_HEIGHT = 2048, WIDEST_ATLAS = 4096, LARGEST_FONT_FILE = 16 << 20 };

static const char *const font_files[FONT_COUNT] = {"share/driftyard/fonts/Inter-Medium.otf",
                                                   "share/driftyard/fonts/Inter-SemiBold.otf",
                                                   "share/driftyard/fonts/Inter-Light.otf"};

typedef struct {
    char text[CANVAS_TEXT_SIZE];
    TextImage image;
    uint64_t filling; /* of the atlas, in which its image was put there; 0 if it never was */
    uint64_t last_used;
} Line;

/* A font at one size. */
typedef struct {
    Font font;
    int pixels;
    TTF_Font *handle;
    ARRAY(Line) lines;
} Face;

/* A row of the atlas, for lines of one height. */
typedef struct {
    int y, height, used;
} Shelf;

struct Lettering {
    GLuint atlas;
    int atlas_width;
    ARRAY(Shelf) shelves;
    uint64_t filling;
    char *files[FONT_COUNT];
    size_t file_sizes[FONT_COUNT];
    ARRAY(Face) faces;
    uint64_t frame;
};

static TTF_Font *open_font(const Lettering *lettering, Font font, int pixels) {
    SDL_RWops *bytes = SDL_RWFromConstMem(lettering->files[font], (int)lettering->file_sizes[font]);
    TTF_Font *handle = TTF_OpenFontRW(bytes, 1, pixels);
    if (handle) {
        TTF_SetFontHinting(handle, TTF_HINTING_LIGHT_SUBPIXEL);
    }
    return handle;
}

static bool load_font(Lettering *lettering, Font font, Error *error) {
    char path[PATH_SIZE];
    platform_installed_path(path, font_files[font]);
    lettering->files[font] =
        file_read(path, LARGEST_FONT_FILE, &lettering->file_sizes[font], error);
    if (!lettering->files[font]) {
        return false;
    }
    TTF_Font *trial = open_font(lettering, font, 12);
    if (!trial) {
        return error_set(error, "cannot use the font %s: %s", path, TTF_GetError());
    }
    TTF_CloseFont(trial);
    return true;
}

static void create_atlas(Lettering *lettering) {
    GLint widest = 0;
    glGetIntegerv(GL_MAX_TEXTURE_SIZE, &widest);
    lettering->atlas_width = widest < WIDEST_ATLAS ? widest : WIDEST_ATLAS;
    lettering->atlas = texture_create(1, GL_CLAMP_TO_EDGE);
    glTexImage2D(GL_TEXTURE_2D, 0, GL_RGBA8, lettering->atlas_width, ATLAS_HEIGHT, 0, GL_RGBA,
                 GL_UNSIGNED_BYTE, NULL);
    lettering_empty_atlas(lettering);
}

Lettering *lettering_create(Error *error) {
    Lettering *lettering = memory_new(1, sizeof *lettering);
    TTF_Init();
    create_atlas(lettering);
    for (Font font = 0; font < FONT_COUNT; font++) {
        if (!load_font(lettering, font, error)) {
            lettering_destroy(lettering);
            return NULL;
        }
    }
    return lettering;
}

static void forget_lines(Face *face, uint64_t before) {
    for (size_t i = face->lines.count; i-- > 0;) {
        if (face->lines.items[i].last_used < before) {
            face->lines.items[i] = face->lines.items[--face->lines.count];
        }
    }
}

static void forget(Lettering *lettering, uint64_t before) {
    for (size_t i = lettering->faces.count; i-- > 0;) {
        Face *face = &lettering->faces.items[i];
        forget_lines(face, before);
        if (face->lines.count == 0) {
            TTF_CloseFont(face->handle);
            free(face->lines.items);
            *face = lettering->faces.items[--lettering->faces.count];
        }
    }
}

void lettering_destroy(Lettering *lettering) {
    if (!lettering) {
        return;
    }
    forget(lettering, UINT64_MAX);
    for (int i = 0; i < FONT_COUNT; i++) {
        free(lettering->files[i]);
    }
    glDeleteTextures(1, &lettering->atlas);
    free(lettering->faces.items);
    free(lettering->shelves.items);
    free(lettering);
    TTF_Quit();
}

void lettering_begin_frame(Lettering *lettering) {
    if (++lettering->frame > KEPT_FRAMES) {
        forget(lettering, lettering->frame - KEPT_FRAMES);
    }
}

static Face *find_face(Lettering *lettering, TextStyle style, double scale) {
    int pixels = (int)fmax(round(style.size * scale), 1);
    for (size_t i = 0; i < lettering->faces.count; i++) {
        Face *face = &lettering->faces.items[i];
        if (face->font == style.font && face->pixels == pixels) {
            return face;
        }
    }
    TTF_Font *handle = open_font(lettering, style.font, pixels);
    ARRAY_PUSH(lettering->faces, (Face){.font = style.font, .pixels = pixels, .handle = handle});
    return &lettering->faces.items[lettering->faces.count - 1];
}

static Line *find_line(const Lettering *lettering, Face *face, const char *text) {
    size_t index = 0;
    while (index < face->lines.count && !text_equal(face->lines.items[index].text, text)) {
        index++;
    }
    if (index == face->lines.count) {
        Line line = {0};
        text_copy_printable(line.text, sizeof line.text, text);
        TTF_SizeUTF8(face->handle, line.text, &line.image.width, &line.image.height);
        ARRAY_PUSH(face->lines, line);
    }
    face->lines.items[index].last_used = lettering->frame;
    return &face->lines.items[index];
}

int lettering_width(Lettering *lettering, const char *text, TextStyle style, double scale) {
    return find_line(lettering, find_face(lettering, style, scale), text)->image.width;
}

void lettering_empty_atlas(Lettering *lettering) {
    lettering->shelves.count = 0;
    lettering->filling++;
}

void lettering_bind_atlas(const Lettering *lettering) {
    glBindTexture(GL_TEXTURE_2D, lettering->atlas);
}

/* NULL if there is no room. */
static Shelf *find_shelf(Lettering *lettering, int width, int height) {
    int top = 0;
    for (size_t i = 0; i < lettering->shelves.count; i++) {
        Shelf *shelf = &lettering->shelves.items[i];
        if (shelf->height == height && shelf->used + width <= lettering->atlas_width) {
            return shelf;
        }
        top += shelf->height;
    }
    if (top + height > ATLAS_HEIGHT) {
        return NULL;
    }
    ARRAY_PUSH(lettering->shelves, (Shelf){.y = top, .height = height});
    return &lettering->shelves.items[lettering->shelves.count - 1];
}

/* What is wider than the atlas is cut off. */
static bool shelve(Lettering *lettering, const SDL_Surface *surface, TextImage *image) {
    int width = SDL_min(surface->w, lettering->atlas_width);
    Shelf *shelf = find_shelf(lettering, width, surface->h);
    if (!shelf) {
        return false;
    }
    *image = (TextImage){shelf->used, shelf->y, width, surface->h};
    shelf->used += width;
    lettering_bind_atlas(lettering);
    glPixelStorei(GL_UNPACK_ROW_LENGTH, surface->pitch / 4);
    glTexSubImage2D(GL_TEXTURE_2D, 0, image->x, image->y, width, surface->h, GL_RGBA,
                    GL_UNSIGNED_BYTE, surface->pixels);
    glPixelStorei(GL_UNPACK_ROW_LENGTH, 0);
    return true;
}

bool lettering_image(Lettering *lettering, const char *text, TextStyle style, double scale,
                     TextImage *image) {
    Face *face = find_face(lettering, style, scale);
    Line *line = find_line(lettering, face, text);
    if (line->filling != lettering->filling) {
        SDL_Surface *surface =
            TTF_RenderUTF8_Blended(face->handle, line->text, (SDL_Color){255, 255, 255, 255});
        line->image.width = surface ? line->image.width : 0;
        if (!surface || shelve(lettering, surface, &line->image)) {
            line->filling = lettering->filling;
        }
        SDL_FreeSurface(surface);
    }
    *image = line->image;
    return line->filling == lettering->filling;
}
