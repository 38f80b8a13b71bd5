#include "client/render/sky_pass.h"

#include <limits.h>
#include <string.h>

enum { LAGGING_CELLS = 8 };

static const double SUN_SLOPE = 0.2; /* of the square that holds its rays */

static void place_face(Tile *tile, int face) {
    tile->middle = vec3_scale(vec3_axis(face % 3), face < 3 ? 1 : -1);
    tile->right = vec3_axis((face + 1) % 3);
    tile->up = vec3_axis((face + 2) % 3);
}

static void place_square(Tile *tile, Vec3 middle, double slope, double lean) {
    Vec3 right = vec3_unit(vec3_cross(middle, vec3_of(lean, 1, 0)));
    tile->middle = middle;
    tile->right = vec3_scale(right, slope);
    tile->up = vec3_scale(vec3_cross(right, middle), slope);
}

/* In its radii: the half side of its tile, which holds its air and its rings. */
static double planet_reach(const Planet *planet) {
    return planet->rings > 0 ? 1.02 * planet->rings : 1.1;
}

static void set_tile(GLuint program, const Tile *tile) {
    uniform_vec3(program, "middle", tile->middle);
    uniform_vec3(program, "right", tile->right);
    uniform_vec3(program, "up", tile->up);
    uniform_number(program, "texels", tile->sheet.width);
}

void sky_set_uniforms(const Sky *sky, GLuint program) {
    uniform_vec3(program, "sky.sun", sky->sun);
    uniform_vec3(program, "sky.sun_color", sky->sun_color);
    uniform_vec3(program, "sky.nebula", sky->nebula);
    uniform_vec3(program, "sky.band", sky->band);
    uniform_vec3(program, "sky.bright", sky->bright);
    uniform_vec3(program, "sky.faint", sky->faint);
    uniform_vec3(program, "sky.noise_shift", sky->noise_shift);
    uniform_vec3(program, "sky.planet", sky->planets[0].direction);
    uniform_vec3(program, "sky.planet_color", sky->planets[0].color);
}

static void set_planet(GLuint program, const Planet *planet) {
    uniform_number(program, "kind", planet->kind);
    uniform_vec3(program, "ground_color", planet->color);
    uniform_vec3(program, "air_color", planet->air);
    uniform_number(program, "rings", planet->rings);
    uniform_number(program, "tilt", planet->tilt);
    uniform_number(program, "reach", planet_reach(planet));
}

static void create_tiles(SkyPass *pass, Quality quality) {
    for (int i = 0; i < SKY_FACES; i++) {
        pass->tiles[i].cells = FACE_CELLS;
        pass->tiles[i].sheet = sheet_create(quality.sky_size, quality.sky_size,
                                            quality.is_fine ? GL_RGB10_A2 : GL_RGBA8);
    }
    for (int i = SKY_FACES; i < SKY_TILES; i++) {
        int size = i == SKY_FACES ? quality.sky_size * 2 / 3 : quality.sky_size / 6;
        pass->tiles[i].cells = 1;
        pass->tiles[i].sheet = sheet_create(size, size, GL_RGBA8);
        glTexParameteri(GL_TEXTURE_2D, GL_TEXTURE_MIN_FILTER,
                        quality.is_fine ? GL_LINEAR_MIPMAP_LINEAR : GL_LINEAR);
        glGenerateMipmap(GL_TEXTURE_2D);
    }
}

bool sky_pass_create(SkyPass *pass, Quality quality, const Content *content, Error *error) {
    pass->is_fine = quality.is_fine;
    create_tiles(pass, quality);
    pass->stars = vertices_create((const int[]){3, 3, 1, 0});
    const char *defines = quality.is_fine ? "#define FINE\n" : "";
    pass->nebula_program = program_create(content, "nebula", defines, error);
    pass->planet_program = program_create(content, "planet", defines, error);
    pass->tile_program = program_create(content, "sky", "", error);
    pass->sun_program = program_create(content, "sky", "#define SUN\n", error);
    pass->star_program = program_create(content, "stars", "", error);
    return pass->nebula_program && pass->planet_program && pass->tile_program &&
           pass->sun_program && pass->star_program;
}

void sky_pass_free(SkyPass *pass) {
    for (int i = 0; i < SKY_TILES; i++) {
        sheet_free(&pass->tiles[i].sheet);
    }
    vertices_free(&pass->stars);
    glDeleteProgram(pass->nebula_program);
    glDeleteProgram(pass->planet_program);
    glDeleteProgram(pass->tile_program);
    glDeleteProgram(pass->sun_program);
    glDeleteProgram(pass->star_program);
}

static void take_seed(SkyPass *pass, uint64_t seed) {
    pass->has_seed = true;
    pass->seed = seed;
    pass->sky = sky_from_seed(seed);
    for (int i = 0; i < SKY_TILES; i++) {
        Tile *tile = &pass->tiles[i];
        memset(tile->is_baked, 0, sizeof tile->is_baked);
        if (i < SKY_FACES) {
            place_face(tile, i);
        } else {
            const Planet *planet = &pass->sky.planets[i - SKY_FACES];
            place_square(tile, planet->direction, planet->slope * planet_reach(planet),
                         planet->lean);
        }
    }
    Star *stars = memory_new(STAR_COUNT, sizeof *stars);
    sky_scatter_stars(&pass->sky, seed, stars);
    vertices_fill(&pass->stars, stars, STAR_COUNT, GL_STATIC_DRAW);
    free(stars);
}

static bool sees_cell(const View *view, const Tile *tile, int column, int row) {
    Vec3 center = vec3_add_scaled(tile->middle, tile->right, (2.0 * column + 1) / tile->cells - 1);
    center = vec3_add_scaled(center, tile->up, (2.0 * row + 1) / tile->cells - 1);
    /* More than its corners, since filtering reads a texel past the edge. */
    double radius = 1.5 * vec3_length(tile->right) / tile->cells;
    return view_sees(view, quat_unrotate(view->camera.orientation, center), radius);
}

static void bake_cell(const SkyPass *pass, int index, int column, int row) {
    const Tile *tile = &pass->tiles[index];
    GLuint program = index < SKY_FACES ? pass->nebula_program : pass->planet_program;
    glUseProgram(program);
    sky_set_uniforms(&pass->sky, program);
    set_tile(program, tile);
    if (index >= SKY_FACES) {
        set_planet(program, &pass->sky.planets[index - SKY_FACES]);
    }
    sheet_bind(&tile->sheet);
    int side = (tile->sheet.width + tile->cells - 1) / tile->cells;
    glEnable(GL_SCISSOR_TEST);
    glScissor(column * side, row * side, side, side);
    draw_square();
    glDisable(GL_SCISSOR_TEST);
    if (index >= SKY_FACES) {
        glBindTexture(GL_TEXTURE_2D, tile->sheet.texture);
        glGenerateMipmap(GL_TEXTURE_2D);
    }
}

void sky_pass_prepare(SkyPass *pass, uint64_t seed, bool may_lag, const View *view) {
    if (!pass->has_seed || pass->seed != seed) {
        take_seed(pass, seed);
    }
    int spare = !may_lag;
    int allowance = may_lag ? LAGGING_CELLS : INT_MAX;
    for (int i = 0; i < SKY_TILES; i++) {
        Tile *tile = &pass->tiles[i];
        for (int cell = 0; cell < tile->cells * tile->cells; cell++) {
            int column = cell % tile->cells;
            int row = cell / tile->cells;
            if (!tile->is_baked[cell] && (sees_cell(view, tile, column, row) || spare-- > 0) &&
                (i >= SKY_FACES || allowance-- > 0)) {
                bake_cell(pass, i, column, row);
                tile->is_baked[cell] = true;
            }
        }
    }
}

static void draw_tile(GLuint program, const View *view, const Tile *tile) {
    Vec3 middle = quat_unrotate(view->camera.orientation, tile->middle);
    if (view_sees(view, middle, 1.5 * vec3_length(tile->right))) {
        glUseProgram(program);
        uniform_mat4(program, "projection", view->projection);
        set_tile(program, tile);
        glBindTexture(GL_TEXTURE_2D, tile->sheet.texture);
        draw_square();
    }
}

static void draw_lights(const SkyPass *pass, const View *view) {
    glBlendFunc(GL_ONE, GL_ONE_MINUS_SRC_COLOR);
    glUseProgram(pass->star_program);
    uniform_mat4(pass->star_program, "projection", view->projection);
    uniform_number(pass->star_program, "height", view->height);
    glBindVertexArray(pass->stars.array);
    glDrawArrays(GL_POINTS, 0, pass->is_fine ? STAR_COUNT : STAR_COUNT / 3);

    Tile sun = {0};
    place_square(&sun, pass->sky.sun, SUN_SLOPE, 0.4);
    glUseProgram(pass->sun_program);
    sky_set_uniforms(&pass->sky, pass->sun_program);
    draw_tile(pass->sun_program, view, &sun);
}

/* Filtering is half the cost of the sky without a GPU, and shows only where a texel is well over a
 * pixel. */
static void choose_filter(const SkyPass *pass, const View *view, const Tile *face) {
    bool is_magnified = view->focal_length * 2 / face->sheet.width > 1.75;
    GLint filter = pass->is_fine || is_magnified ? GL_LINEAR : GL_NEAREST;
    glBindTexture(GL_TEXTURE_2D, face->sheet.texture);
    glTexParameteri(GL_TEXTURE_2D, GL_TEXTURE_MIN_FILTER, filter);
    glTexParameteri(GL_TEXTURE_2D, GL_TEXTURE_MAG_FILTER, filter);
}

void sky_pass_draw(const SkyPass *pass, const View *view) {
    glDisable(GL_BLEND);
    for (int i = 0; i < SKY_FACES; i++) {
        choose_filter(pass, view, &pass->tiles[i]);
        draw_tile(pass->tile_program, view, &pass->tiles[i]);
    }
    glEnable(GL_BLEND);
    draw_lights(pass, view);
    glBlendFunc(GL_ONE, GL_ONE_MINUS_SRC_ALPHA);
    for (int i = SKY_TILES - 1; i >= SKY_FACES; i--) {
        draw_tile(pass->tile_program, view, &pass->tiles[i]);
    }
}
