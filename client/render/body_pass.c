#include "client/render/body_pass.h"

#include <stdio.h>

#include "common/log.h"

enum { STONE_SIZE = 512, STONE_UNIT = 1, DECAL_UNIT = 4 };

static const double LEAST_PIXELS = 0.4;
static const double LEAST_SHADOWED_PIXELS = 50;

static bool bake_stone(BodyPass *pass, const Content *content, Error *error) {
    GLuint program = program_create(content, "stone", "", error);
    if (!program) {
        return false;
    }
    pass->stone = texture_create(STONE_SIZE, GL_REPEAT);
    glUseProgram(program);
    texture_bake(pass->stone, STONE_SIZE);
    glGenerateMipmap(GL_TEXTURE_2D);
    glTexParameteri(GL_TEXTURE_2D, GL_TEXTURE_MIN_FILTER,
                    pass->shadows.quality.is_fine ? GL_LINEAR_MIPMAP_LINEAR
                                                  : GL_LINEAR_MIPMAP_NEAREST);
    glDeleteProgram(program);
    return true;
}

static GLuint create_program(const Content *content, Quality quality, Coat coat, bool has_decals,
                             Error *error) {
    static const char *const coats[COAT_COUNT] = {"SOUND", "BURNT", "ROCK"};
    char defines[96];
    snprintf(defines, sizeof defines, "#define INSTANCED\n#define %s\n%s%s", coats[coat],
             quality.is_fine ? "#define FINE\n" : "", has_decals ? "#define DECALS\n" : "");
    return program_create(content, "body", defines, error);
}

bool body_pass_create(BodyPass *pass, Quality quality, const Content *content, Error *error) {
    pass->content = content;
    instances_create(&pass->instances);
    for (Coat coat = 0; coat < COAT_COUNT; coat++) {
        pass->programs[coat] = create_program(content, quality, coat, false, error);
        if (!pass->programs[coat]) {
            return false;
        }
    }
    return shadows_create(&pass->shadows, quality, content, error) &&
           bake_stone(pass, content, error);
}

void body_pass_free(BodyPass *pass) {
    for (Coat coat = 0; coat < COAT_COUNT; coat++) {
        glDeleteProgram(pass->programs[coat]);
        if (pass->decal_programs[coat] != pass->programs[coat]) {
            glDeleteProgram(pass->decal_programs[coat]);
        }
        free(pass->batches[coat].items);
    }
    glDeleteTextures(1, &pass->stone);
    shadows_free(&pass->shadows);
    instances_free(&pass->instances);
    free(pass->seen.items);
    free(pass->sorted.items);
}

static int compare_distances(const void *a, const void *b) {
    const SeenBody *first = a;
    const SeenBody *second = b;
    int order = COMPARE(first->distance, second->distance);
    return order ? order : COMPARE(first->body, second->body);
}

/* The finer levels, being nearer, come first and hide what they can. */
static int compare_batches(const SeenBody *a, const SeenBody *b) {
    int order = COMPARE(a->level, b->level);
    return order ? order : COMPARE(a->body->mesh->number, b->body->mesh->number);
}

static int compare_for_drawing(const void *a, const void *b) {
    int order = compare_batches(a, b);
    return order ? order : compare_distances(a, b);
}

static void find_seen(BodyPass *pass, const Scene *scene, const View *view) {
    double detail = pass->shadows.quality.detail;
    pass->seen.count = 0;
    for (size_t i = 0; i < scene->bodies.count; i++) {
        const Body *body = &scene->bodies.items[i];
        Vec3 center = camera_relative(&view->camera, body->position);
        double pixels = body->mesh->radius * view->focal_length / fmax(vec3_length(center), 1e-3);
        if (pixels > LEAST_PIXELS && view_sees(view, center, body->mesh->radius)) {
            ARRAY_PUSH(pass->seen, (SeenBody){body, vec3_length(center), pixels,
                                              model_detail_level(pixels * detail), -1});
        }
    }
    ARRAY_SORT(pass->seen, compare_distances);
}

/* Hulls have the first claim; rock takes what they leave, and only where its shader reads one. */
static void give_shadow_maps(BodyPass *pass, const Scene *scene, Vec3 sun, bool to_hulls) {
    Shadows *shadows = &pass->shadows;
    for (size_t i = 0; i < pass->seen.count && shadows->count < shadows->quality.shadow_maps; i++) {
        SeenBody *seen = &pass->seen.items[i];
        if (seen->pixels > LEAST_SHADOWED_PIXELS && seen->body->mesh->has_hull == to_hulls) {
            seen->shadow = shadows->count;
            shadows_add(shadows, &pass->instances, scene, seen->body, seen->level, sun);
        }
    }
}

/* The dearer program draws sound hulls too, and on few pixels it costs less than another call. */
static Coat hull_coat(const SeenBody *seen) {
    return seen->body->is_hurt || seen->level > 0 ? COAT_BURNT : COAT_SOUND;
}

static Batch add_instance(BodyPass *pass, const Scene *scene, const SeenBody *seen, Coat coat) {
    if (coat != COAT_STONE && coat != hull_coat(seen)) {
        return (Batch){0};
    }
    Batch batch = instances_add(&pass->instances, scene, seen->body, seen->level,
                                coat == COAT_STONE ? SKIN_ROCK : SKIN_HULL);
    if (batch.count > 0 && seen->shadow >= 0) {
        Instance *instance = &pass->instances.list.items[batch.first];
        instance->shadow_layer = (float)seen->shadow;
        instance->shadow_depth = (float)pass->shadows.maps[seen->shadow].depth;
    }
    return batch;
}

static void gather_batches(BodyPass *pass, const Scene *scene, Coat coat) {
    pass->batches[coat].count = 0;
    const SeenBody *last = NULL;
    for (size_t i = 0; i < pass->sorted.count; i++) {
        const SeenBody *seen = &pass->sorted.items[i];
        Batch batch = add_instance(pass, scene, seen, coat);
        if (batch.count == 0) {
            continue;
        }
        if (last && compare_batches(last, seen) == 0) {
            batch_join(&pass->batches[coat].items[pass->batches[coat].count - 1], batch);
        } else {
            ARRAY_PUSH(pass->batches[coat], batch);
        }
        last = seen;
    }
}

void body_pass_prepare(BodyPass *pass, const Scene *scene, const View *view, const Sky *sky) {
    find_seen(pass, scene, view);
    instances_clear(&pass->instances);
    pass->shadows.count = 0;
    give_shadow_maps(pass, scene, sky->sun, true);
    if (pass->shadows.quality.is_fine) {
        give_shadow_maps(pass, scene, sky->sun, false);
    }
    pass->sorted.count = 0;
    for (size_t i = 0; i < pass->seen.count; i++) {
        ARRAY_PUSH(pass->sorted, pass->seen.items[i]);
    }
    ARRAY_SORT(pass->sorted, compare_for_drawing);
    for (Coat coat = 0; coat < COAT_COUNT; coat++) {
        gather_batches(pass, scene, coat);
    }
    instances_upload(&pass->instances);
    shadows_draw(&pass->shadows, &pass->instances, sky->sun);
}

static GLuint program_for(BodyPass *pass, Coat coat, const Mesh *mesh) {
    if (!mesh->decals || coat == COAT_STONE) {
        return pass->programs[coat];
    }
    GLuint *program = &pass->decal_programs[coat];
    if (!*program) {
        Error error;
        *program = create_program(pass->content, pass->shadows.quality, coat, true, &error);
        if (!*program) {
            log_warning("imported parts are drawn without their images: %s", error.message);
            *program = pass->programs[coat];
        }
    }
    return *program;
}

void body_pass_draw(BodyPass *pass, const View *view, const Sky *sky) {
    GLuint in_use = 0;
    for (Coat coat = 0; coat < COAT_COUNT; coat++) {
        for (size_t i = 0; i < pass->batches[coat].count; i++) {
            Batch batch = pass->batches[coat].items[i];
            GLuint program = program_for(pass, coat, batch.mesh);
            if (program != in_use) {
                in_use = program;
                instances_use(&pass->instances, program);
                uniform_mat4(program, "projection", view->projection);
                uniform_texture(program, "stone", STONE_UNIT, GL_TEXTURE_2D, pass->stone);
                sky_set_uniforms(sky, program);
                shadows_set_uniforms(&pass->shadows, program, sky->sun);
            }
            if (batch.mesh->decals) {
                uniform_texture(program, "decals", DECAL_UNIT, GL_TEXTURE_2D_ARRAY,
                                batch.mesh->decals->texture);
            }
            instances_draw(&pass->instances, batch);
        }
    }
}
