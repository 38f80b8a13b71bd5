#include "client/render/sky_pass.h"

enum { PLANET_SIZE = 512 };

/* A square at infinity, from middle - right - up to middle + right + up. A software renderer reads
 * six flat textures much faster than one cube map. */
typedef struct {
    Vec3 middle, right, up;
} Tile;

static Tile face_tile(int face) {
    double sign = face < 3 ? 1 : -1;
    return (Tile){vec3_scale(vec3_axis(face % 3), sign), vec3_axis((face + 1) % 3),
                  vec3_axis((face + 2) % 3)};
}

static Tile planet_tile(const Sky *sky) {
    Vec3 right = vec3_unit(vec3_cross(sky->planet, vec3_of(0.3, 1, 0)));
    return (Tile){sky->planet, vec3_scale(right, sky->planet_slope),
                  vec3_scale(vec3_cross(right, sky->planet), sky->planet_slope)};
}

static void set_tile(GLuint program, Tile tile, int size) {
    uniform_vec3(program, "middle", tile.middle);
    uniform_vec3(program, "right", tile.right);
    uniform_vec3(program, "up", tile.up);
    uniform_number(program, "texels", size);
}

void sky_set_uniforms(const Sky *sky, GLuint program) {
    uniform_vec3(program, "sky.sun", sky->sun);
    uniform_vec3(program, "sky.sun_color", sky->sun_color);
    uniform_vec3(program, "sky.nebula", sky->nebula);
    uniform_vec3(program, "sky.band", sky->band);
    uniform_vec3(program, "sky.bright", sky->bright);
    uniform_vec3(program, "sky.faint", sky->faint);
    uniform_vec3(program, "sky.noise_shift", sky->noise_shift);
    uniform_vec3(program, "sky.planet_color", sky->planet_color);
}

bool sky_pass_create(SkyPass *pass, int face_size, const Content *content, Error *error) {
    pass->face_size = face_size;
    for (int i = 0; i < SKY_FACES; i++) {
        pass->faces[i] = texture_create(pass->face_size, GL_CLAMP_TO_EDGE);
    }
    pass->planet = texture_create(PLANET_SIZE, GL_CLAMP_TO_EDGE);
    pass->stars = vertices_create((const int[]){3, 3, 1, 0});
    pass->nebula_program = program_create(content, "nebula", "", error);
    pass->planet_program = program_create(content, "planet", "", error);
    pass->tile_program = program_create(content, "sky", "", error);
    pass->star_program = program_create(content, "stars", "", error);
    return pass->nebula_program && pass->planet_program && pass->tile_program && pass->star_program;
}

static void bake_tile(const Sky *sky, GLuint program, Tile tile, GLuint texture, int size) {
    glUseProgram(program);
    sky_set_uniforms(sky, program);
    set_tile(program, tile, size);
    texture_bake(texture, size);
}

void sky_pass_prepare(SkyPass *pass, uint64_t seed) {
    if (pass->is_baked && pass->seed == seed) {
        return;
    }
    pass->is_baked = true;
    pass->seed = seed;
    pass->sky = sky_from_seed(seed);
    for (int i = 0; i < SKY_FACES; i++) {
        bake_tile(&pass->sky, pass->nebula_program, face_tile(i), pass->faces[i], pass->face_size);
    }
    bake_tile(&pass->sky, pass->planet_program, planet_tile(&pass->sky), pass->planet, PLANET_SIZE);
    Star *stars = memory_new(STAR_COUNT, sizeof *stars);
    sky_scatter_stars(&pass->sky, seed, stars);
    vertices_fill(&pass->stars, stars, STAR_COUNT, GL_STATIC_DRAW);
    free(stars);
}

static void draw_tile(const SkyPass *pass, const View *view, Tile tile, GLuint texture, int size) {
    glUseProgram(pass->tile_program);
    uniform_mat4(pass->tile_program, "projection", view->projection);
    set_tile(pass->tile_program, tile, size);
    glBindTexture(GL_TEXTURE_2D, texture);
    draw_square();
}

void sky_pass_draw(const SkyPass *pass, const View *view) {
    glDisable(GL_BLEND);
    for (int i = 0; i < SKY_FACES; i++) {
        draw_tile(pass, view, face_tile(i), pass->faces[i], pass->face_size);
    }
    glEnable(GL_BLEND);
    glBlendFunc(GL_ONE, GL_ONE_MINUS_SRC_ALPHA);
    glEnable(GL_PROGRAM_POINT_SIZE);
    glUseProgram(pass->star_program);
    uniform_mat4(pass->star_program, "projection", view->projection);
    uniform_number(pass->star_program, "height", view->height);
    glBindVertexArray(pass->stars.array);
    glDrawArrays(GL_POINTS, 0, STAR_COUNT);
    draw_tile(pass, view, planet_tile(&pass->sky), pass->planet, PLANET_SIZE);
}
