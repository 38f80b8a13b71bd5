#include "client/render/bloom.h"

/* The last level is about this high, so glare reaches as far across a picture of any size. */
enum { FINE_LEAST_HEIGHT = 8, LEAST_HEIGHT = 30, FIRST_SHRINK = 4 };

static const double LEAST_FINER_SHARE = 0.27; /* so that many levels do not thin out the core */

bool bloom_create(Bloom *bloom, bool is_fine, const Content *content, Error *error) {
    bloom->is_fine = is_fine;
    bloom->gather_program = program_create(
        content, "bloom", is_fine ? "#define GATHER\n" : "#define GATHER\n#define QUICK\n", error);
    bloom->shrink_program = program_create(content, "bloom", "", error);
    bloom->spread_program = program_create(content, "bloom", "#define SPREAD\n", error);
    return bloom->gather_program && bloom->shrink_program && bloom->spread_program;
}

static void free_sheets(Bloom *bloom) {
    for (int i = 0; i < bloom->levels; i++) {
        sheet_free(&bloom->shrunk[i]);
        sheet_free(&bloom->summed[i]);
    }
    bloom->levels = 0;
}

void bloom_free(Bloom *bloom) {
    free_sheets(bloom);
    glDeleteProgram(bloom->gather_program);
    glDeleteProgram(bloom->shrink_program);
    glDeleteProgram(bloom->spread_program);
}

void bloom_resize(Bloom *bloom, const Sheet *picture, GLenum format) {
    free_sheets(bloom);
    int width = (picture->width + FIRST_SHRINK - 1) / FIRST_SHRINK;
    int height = (picture->height + FIRST_SHRINK - 1) / FIRST_SHRINK;
    int least = bloom->is_fine ? FINE_LEAST_HEIGHT : LEAST_HEIGHT;
    while (bloom->levels < 2 || (bloom->levels < MAX_BLOOM_LEVELS && height >= least)) {
        bloom->shrunk[bloom->levels] = sheet_create(width, height, format);
        bloom->summed[bloom->levels++] = sheet_create(width, height, format);
        width = (width + 1) / 2;
        height = (height + 1) / 2;
    }
}

static void filter(GLuint program, const Sheet *from, const Sheet *to) {
    sheet_bind(to);
    uniform_texture(program, "source", 0, GL_TEXTURE_2D, from->texture);
    glUniform2f(glGetUniformLocation(program, "texel"), 1.0F / (float)from->width,
                1.0F / (float)from->height);
    draw_square();
}

GLuint bloom_draw(const Bloom *bloom, const Sheet *picture, double brightest) {
    glUseProgram(bloom->gather_program);
    uniform_number(bloom->gather_program, "brightest", brightest);
    filter(bloom->gather_program, picture, &bloom->shrunk[0]);
    glUseProgram(bloom->shrink_program);
    for (int i = 1; i < bloom->levels; i++) {
        filter(bloom->shrink_program, &bloom->shrunk[i - 1], &bloom->shrunk[i]);
    }
    glUseProgram(bloom->spread_program);
    const Sheet *sum = &bloom->shrunk[bloom->levels - 1];
    int finest = bloom->is_fine ? 0 : 1;
    for (int i = bloom->levels - 2; i >= finest; i--) {
        uniform_texture(bloom->spread_program, "finer", 1, GL_TEXTURE_2D, bloom->shrunk[i].texture);
        uniform_number(bloom->spread_program, "finer_share",
                       fmax(1.0 / (bloom->levels - i), LEAST_FINER_SHARE));
        filter(bloom->spread_program, sum, &bloom->summed[i]);
        sum = &bloom->summed[i];
    }
    return sum->texture;
}
