#include "client/render/shadows.h"

enum { SHADOW_UNIT = 2 };

/* In a caster's own radii. Farther off, it would hide only part of the sun's disc. */
static const double LONGEST_SHADOW = 40;

bool shadows_create(Shadows *shadows, Quality quality, const Content *content, Error *error) {
    shadows->quality = quality;
    glGenTextures(1, &shadows->layers);
    glBindTexture(GL_TEXTURE_2D_ARRAY, shadows->layers);
    glTexImage3D(GL_TEXTURE_2D_ARRAY, 0, GL_DEPTH_COMPONENT32F, quality.shadow_size,
                 quality.shadow_size, quality.shadow_maps, 0, GL_DEPTH_COMPONENT, GL_FLOAT, NULL);
    glTexParameteri(GL_TEXTURE_2D_ARRAY, GL_TEXTURE_MIN_FILTER, GL_LINEAR);
    glTexParameteri(GL_TEXTURE_2D_ARRAY, GL_TEXTURE_WRAP_S, GL_CLAMP_TO_EDGE);
    glTexParameteri(GL_TEXTURE_2D_ARRAY, GL_TEXTURE_WRAP_T, GL_CLAMP_TO_EDGE);
    glTexParameteri(GL_TEXTURE_2D_ARRAY, GL_TEXTURE_COMPARE_MODE, GL_COMPARE_REF_TO_TEXTURE);
    glTexParameteri(GL_TEXTURE_2D_ARRAY, GL_TEXTURE_COMPARE_FUNC, GL_GEQUAL);
    glGenFramebuffers(quality.shadow_maps, shadows->targets);
    for (int i = 0; i < quality.shadow_maps; i++) {
        glBindFramebuffer(GL_FRAMEBUFFER, shadows->targets[i]);
        glFramebufferTextureLayer(GL_FRAMEBUFFER, GL_DEPTH_ATTACHMENT, shadows->layers, 0, i);
        glDrawBuffers(1, &(GLenum){GL_NONE});
        glReadBuffer(GL_NONE);
    }
    shadows->program = program_create(content, "shadow", "#define INSTANCED\n", error);
    return shadows->program != 0;
}

void shadows_free(Shadows *shadows) {
    glDeleteProgram(shadows->program);
    glDeleteFramebuffers(MAX_SHADOW_MAPS, shadows->targets);
    glDeleteTextures(1, &shadows->layers);
}

static bool may_shade(const Body *caster, const Body *body, Vec3 sun) {
    Vec3 apart = vec3_sub(caster->position, body->position);
    double sunward = vec3_dot(apart, sun);
    double reach = caster->mesh->radius + body->mesh->radius;
    return sunward > -reach &&
           sunward < body->mesh->radius + LONGEST_SHADOW * caster->mesh->radius &&
           vec3_length(vec3_add_scaled(apart, sun, -sunward)) < reach;
}

/* The body itself, and then the others from the largest down. What is left over is NULL. */
static void find_casters(const Scene *scene, const Body *body, Vec3 sun,
                         const Body *casters[MAX_CASTERS]) {
    casters[0] = body;
    for (size_t i = 0; i < scene->bodies.count; i++) {
        const Body *other = &scene->bodies.items[i];
        if (other == body || !may_shade(other, body, sun)) {
            continue;
        }
        for (size_t j = 1; other && j < MAX_CASTERS; j++) {
            if (!casters[j] || casters[j]->mesh->radius < other->mesh->radius) {
                const Body *displaced = casters[j];
                casters[j] = other;
                other = displaced;
            }
        }
    }
}

void shadows_add(Shadows *shadows, Instances *instances, const Scene *scene, const Body *body,
                 int level, Vec3 sun) {
    ShadowMap *map = &shadows->maps[shadows->count++];
    *map = (ShadowMap){.offset = vec3_sub(body->position, scene->camera.position),
                       .radius = body->mesh->radius};
    const Body *casters[MAX_CASTERS] = {0};
    find_casters(scene, body, sun, casters);
    int others_level = shadows->quality.is_fine ? 0 : 1;
    for (size_t i = 0; i < MAX_CASTERS && casters[i]; i++) {
        double sunward = vec3_dot(vec3_sub(casters[i]->position, body->position), sun);
        map->depth = fmax(map->depth, map->radius + sunward + 1.1 * casters[i]->mesh->radius);
        for (Skin skin = 0; skin < SKIN_COUNT; skin++) {
            map->casters[map->caster_count++] =
                instances_add(instances, scene, casters[i], i == 0 ? level : others_level, skin);
        }
    }
}

/* Into axes in which z points at the sun. */
static void set_sunward(GLuint program, Vec3 sun) {
    Quat turn = quat_between(sun, vec3_axis(2));
    glUniform4f(glGetUniformLocation(program, "sunward"), (float)turn.x, (float)turn.y,
                (float)turn.z, (float)turn.w);
}

void shadows_draw(const Shadows *shadows, const Instances *instances, Vec3 sun) {
    instances_use(instances, shadows->program);
    set_sunward(shadows->program, sun);
    glViewport(0, 0, shadows->quality.shadow_size, shadows->quality.shadow_size);
    for (int i = 0; i < shadows->count; i++) {
        const ShadowMap *map = &shadows->maps[i];
        glBindFramebuffer(GL_FRAMEBUFFER, shadows->targets[i]);
        clear_depth();
        uniform_vec3(shadows->program, "map_offset", map->offset);
        uniform_number(shadows->program, "map_radius", map->radius);
        uniform_number(shadows->program, "map_depth", map->depth);
        for (size_t j = 0; j < map->caster_count; j++) {
            instances_draw(instances, map->casters[j]);
        }
    }
}

void shadows_set_uniforms(const Shadows *shadows, GLuint program, Vec3 sun) {
    set_sunward(program, sun);
    uniform_texture(program, "shadow_maps", SHADOW_UNIT, GL_TEXTURE_2D_ARRAY, shadows->layers);
    uniform_number(program, "shadow_texel", 1.0 / shadows->quality.shadow_size);
}
