#include "client/render/body_pass.h"

enum { STONE_SIZE = 512, STONE_UNIT = 1 };

static const double LEAST_PIXELS = 0.4;
static const double LEAST_SHADOWED_PIXELS = 50;

static void create_shadow_map(int size, GLuint *map, GLuint *target) {
    *map = texture_create(1, GL_CLAMP_TO_EDGE);
    glTexImage2D(GL_TEXTURE_2D, 0, GL_DEPTH_COMPONENT16, size, size, 0, GL_DEPTH_COMPONENT,
                 GL_UNSIGNED_SHORT, NULL);
    glTexParameteri(GL_TEXTURE_2D, GL_TEXTURE_COMPARE_MODE, GL_COMPARE_REF_TO_TEXTURE);
    glGenFramebuffers(1, target);
    glBindFramebuffer(GL_FRAMEBUFFER, *target);
    glFramebufferTexture2D(GL_FRAMEBUFFER, GL_DEPTH_ATTACHMENT, GL_TEXTURE_2D, *map, 0);
    glDrawBuffers(1, &(GLenum){GL_NONE});
    glReadBuffer(GL_NONE);
}

static bool bake_stone(BodyPass *pass, const Content *content, Error *error) {
    GLuint program = program_create(content, "stone", "", error);
    if (!program) {
        return false;
    }
    pass->stone = texture_create(STONE_SIZE, GL_REPEAT);
    glUseProgram(program);
    texture_bake(pass->stone, STONE_SIZE);
    glGenerateMipmap(GL_TEXTURE_2D);
    glTexParameteri(GL_TEXTURE_2D, GL_TEXTURE_MIN_FILTER, GL_LINEAR_MIPMAP_NEAREST);
    glDeleteProgram(program);
    return true;
}

bool body_pass_create(BodyPass *pass, Quality quality, const Content *content, Error *error) {
    pass->quality = quality;
    for (int i = 0; i < pass->quality.shadow_maps; i++) {
        create_shadow_map(quality.shadow_size, &pass->shadow_maps[i], &pass->shadow_targets[i]);
    }
    static const char *const defines[COAT_COUNT] = {"", "#define BURNT\n", "#define ROCK\n"};
    for (Coat coat = 0; coat < COAT_COUNT; coat++) {
        pass->coat_programs[coat] = program_create(content, "body", defines[coat], error);
        if (!pass->coat_programs[coat]) {
            return false;
        }
        glUseProgram(pass->coat_programs[coat]);
        glUniform1i(glGetUniformLocation(pass->coat_programs[coat], "stone"), STONE_UNIT);
    }
    pass->shadow_program = program_create(content, "shadow", "", error);
    return pass->shadow_program && bake_stone(pass, content, error);
}

void body_pass_free(BodyPass *pass) {
    free(pass->seen.items);
}

static void rotation_of(Quat turn, mat4 rotation) {
    glm_quat_mat4((versor){(float)turn.x, (float)turn.y, (float)turn.z, (float)turn.w}, rotation);
}

static void draw_runs(GLuint program, const SeenBody *seen, Skin skin) {
    for (size_t i = 0; i < seen->body->run_count; i++) {
        const Run *run = &seen->runs[i];
        IndexRange range = run->triangles.at[model_detail_level(seen->pixels)][skin];
        if (range.count > 0) {
            mat4 pose;
            rotation_of(run->turn, pose);
            glm_vec3_copy((vec3){(float)run->shift.x, (float)run->shift.y, (float)run->shift.z},
                          pose[3]);
            uniform_mat4(program, "pose", pose);
            uniform_number(program, "wear", run->wear);
            mesh_draw(seen->body->mesh, range);
        }
    }
}

/* From the body's axes to a cube of -1 to 1 that holds it, looking the way the sunlight goes. */
static void set_sunward(GLuint program, const Body *body, const Sky *sky) {
    Quat sunlight = quat_between(VEC3_NOSE, vec3_scale(sky->sun, -1));
    float shrink = (float)(1 / body->mesh->radius);
    mat4 sunward;
    mat4 scale;
    rotation_of(quat_mul(quat_inverse(sunlight), body->orientation), sunward);
    glm_scale_make(scale, (vec3){shrink, shrink, -shrink});
    glm_mat4_mul(scale, sunward, sunward);
    uniform_mat4(program, "sunward", sunward);
}

static void draw_shadows(BodyPass *pass, const Sky *sky) {
    int used = 0;
    glUseProgram(pass->shadow_program);
    glViewport(0, 0, pass->quality.shadow_size, pass->quality.shadow_size);
    for (size_t i = 0; i < pass->seen.count && used < pass->quality.shadow_maps; i++) {
        SeenBody *seen = &pass->seen.items[i];
        if (seen->pixels > LEAST_SHADOWED_PIXELS && seen->body->mesh->has_hull) {
            seen->shadow = used++;
            glBindFramebuffer(GL_FRAMEBUFFER, pass->shadow_targets[seen->shadow]);
            glClear(GL_DEPTH_BUFFER_BIT);
            set_sunward(pass->shadow_program, seen->body, sky);
            draw_runs(pass->shadow_program, seen, SKIN_HULL);
        }
    }
}

static int compare_distances(const void *a, const void *b) {
    return COMPARE(((const SeenBody *)a)->distance, ((const SeenBody *)b)->distance);
}

void body_pass_prepare(BodyPass *pass, const Scene *scene, const View *view, const Sky *sky) {
    pass->seen.count = 0;
    for (size_t i = 0; i < scene->bodies.count; i++) {
        const Body *body = &scene->bodies.items[i];
        Vec3 center = camera_relative(&view->camera, body->position);
        double pixels = body->mesh->radius * view->focal_length / fmax(vec3_length(center), 1e-3);
        if (pixels > LEAST_PIXELS && view_sees(view, center, body->mesh->radius)) {
            const Run *runs = scene->runs.items + body->first_run;
            ARRAY_PUSH(pass->seen, (SeenBody){body, runs, vec3_length(center), pixels, -1});
        }
    }
    ARRAY_SORT(pass->seen, compare_distances);
    draw_shadows(pass, sky);
}

static void set_body(GLuint program, const Body *body, const View *view) {
    mat4 rotation;
    rotation_of(body->orientation, rotation);
    uniform_mat4(program, "rotation", rotation);
    uniform_vec3(program, "offset", vec3_sub(body->position, view->camera.position));
    uniform_vec3(program, "paint", linear_from_srgb(body->paint));
    uniform_number(program, "radius", body->mesh->radius);
}

static void set_shadow(GLuint program, const BodyPass *pass, const SeenBody *seen, const Sky *sky) {
    glBindTexture(GL_TEXTURE_2D, pass->shadow_maps[seen->shadow < 0 ? 0 : seen->shadow]);
    uniform_number(program, "has_shadow", seen->shadow >= 0);
    set_sunward(program, seen->body, sky);
}

static void set_scars(GLuint program, const Body *body) {
    vec4 scars[MAX_SCARS];
    for (size_t i = 0; i < MAX_SCARS; i++) {
        Vec3 at = body->scars[i].at;
        glm_vec4((vec3){(float)at.x, (float)at.y, (float)at.z}, (float)body->scars[i].radius,
                 scars[i]);
    }
    glUniform4fv(glGetUniformLocation(program, "scars"), MAX_SCARS, scars[0]);
}

static bool wears_coat(const SeenBody *seen, Coat coat) {
    const Body *body = seen->body;
    if (coat != COAT_STONE) {
        return body->mesh->has_hull && body->is_hurt == (coat == COAT_BURNT);
    }
    size_t indices = 0;
    for (size_t i = 0; i < body->run_count; i++) {
        indices += seen->runs[i].triangles.at[0][SKIN_ROCK].count;
    }
    return indices > 0;
}

void body_pass_draw(const BodyPass *pass, const View *view, const Sky *sky) {
    glActiveTexture(GL_TEXTURE0 + STONE_UNIT);
    glBindTexture(GL_TEXTURE_2D, pass->stone);
    glActiveTexture(GL_TEXTURE0);
    for (Coat coat = 0; coat < COAT_COUNT; coat++) {
        GLuint program = pass->coat_programs[coat];
        glUseProgram(program);
        uniform_mat4(program, "projection", view->projection);
        sky_set_uniforms(sky, program);
        for (size_t i = 0; i < pass->seen.count; i++) {
            const SeenBody *seen = &pass->seen.items[i];
            if (!wears_coat(seen, coat)) {
                continue;
            }
            if (coat != COAT_STONE) {
                set_shadow(program, pass, seen, sky);
                set_scars(program, seen->body);
            }
            set_body(program, seen->body, view);
            draw_runs(program, seen, coat == COAT_STONE ? SKIN_ROCK : SKIN_HULL);
        }
    }
}
