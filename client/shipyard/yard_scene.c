#include "client/shipyard/yard_scene.h"

#include "client/scene/sky.h"
#include "client/shipyard/hand.h"
#include "client/ui/theme.h"

enum { YARD_SKY = 6, MOST_FLOOR_LINES = 32, MOST_DESIGNS = 1024 };

static const double FLOOR_CLEARANCE = 0.75;
static const double FLOOR_MARGIN = 4;
static const double FAINT = 0.2;
static const double LINE_RADIUS = 0.0019; /* of the picture's height */

static const Vec3 SUN_SEEN_AT = {-0.4, 0.6, 0.7};

/* The ship and its floor turn, and the sky stays, so that the side in view is always the lit one.
 */
typedef struct {
    Stage *stage;
    Quat turn; /* from the ship's axes to the scene's */
} Turntable;

void yard_scene_free(YardScene *scene) {
    for (size_t i = 0; i < scene->designs.count; i++) {
        design_release(scene->designs.items[i]);
    }
    free(scene->designs.items);
    *scene = (YardScene){0};
}

static const Design *design_for(YardScene *scene, const PlacedPart *placed) {
    for (size_t i = 0; i < scene->designs.count; i++) {
        const PlacedPart *kept = scene->designs.items[i]->parts;
        if (kept->part == placed->part && kept->mirrored == placed->mirrored) {
            return scene->designs.items[i];
        }
    }
    const Design *design = design_of_part(placed->part, placed->mirrored);
    ARRAY_PUSH(scene->designs, design);
    return design;
}

static void add_part(YardScene *scene, Turntable table, const PlacedPart *placed, Vec3 paint) {
    Motion motion = {.position = quat_rotate(table.turn, placed->center),
                     .orientation = quat_mul(table.turn, basis_orientation(placed->basis))};
    stage_add_actor(
        table.stage,
        &(Actor){.design = design_for(scene, placed), .motion = motion, .paint = paint});
}

static Turntable begin_scene(Stage *stage, Camera camera, double time) {
    Quat facing = quat_between(SUN_SEEN_AT, sky_from_seed(YARD_SKY).sun);
    Turntable table = {stage, quat_mul(facing, quat_inverse(camera.orientation))};
    camera.position = quat_rotate(table.turn, camera.position);
    camera.orientation = facing;
    stage_begin(stage, camera, YARD_SKY, time);
    return table;
}

static Vec3 paint_of(const Yard *yard, const PlacedPart *placed) {
    return placed->has_paint ? placed->paint : yard->ship.paint;
}

static Vec3 vec3_of_color(Color color) {
    return vec3_of(color.r, color.g, color.b);
}

Floor yard_floor(const Yard *yard) {
    Floor ground = {.pitch = 1};
    for (size_t i = 0; i < yard->fit.parts.count; i++) {
        const FittedPart *part = &yard->fit.parts.items[i];
        ground.height = fmin(ground.height, part->low.y);
        ground.half_width = fmax(ground.half_width, fmax(-part->low.x, part->high.x));
        ground.front = fmin(ground.front, part->low.z);
        ground.back = fmax(ground.back, part->high.z);
    }
    double span = fmax(2 * ground.half_width, ground.back - ground.front) + 2 * FLOOR_MARGIN;
    while (span > MOST_FLOOR_LINES * ground.pitch) {
        ground.pitch *= 2;
    }
    ground.arrow = (floor(ground.front / ground.pitch) - 1) * ground.pitch;
    ground.height = floor(2 * (ground.height - FLOOR_CLEARANCE)) / 2;
    ground.half_width = ceil((ground.half_width + FLOOR_MARGIN) / ground.pitch) * ground.pitch;
    ground.front = floor((ground.front - FLOOR_MARGIN) / ground.pitch) * ground.pitch;
    ground.back = ceil((ground.back + FLOOR_MARGIN) / ground.pitch) * ground.pitch;
    return ground;
}

/* A sprite, so that the ship hides it. */
static void add_line(Turntable table, Vec3 from, Vec3 to, double strength) {
    stage_add_sprite(table.stage, (Sprite){.shape = SPRITE_GLOW,
                                           .head = quat_rotate(table.turn, from),
                                           .tail = quat_rotate(table.turn, to),
                                           .head_radius = 1e-3,
                                           .tail_radius = 1e-3,
                                           .least_radius = LINE_RADIUS,
                                           .color = linear_from_srgb(vec3_of_color(COLOR_ACCENT)),
                                           .strength = strength,
                                           .tail_strength = 1});
}

static void add_floor(Turntable table, const Yard *yard) {
    Floor ground = yard_floor(yard);
    double y = ground.height;
    int columns = (int)(ground.half_width / ground.pitch);
    for (int i = -columns; i <= columns; i++) {
        double x = i * ground.pitch;
        double strength = i == 0 && !yard->is_lopsided ? 1.2 : FAINT;
        add_line(table, vec3_of(x, y, ground.front), vec3_of(x, y, ground.back), strength);
    }
    for (int i = 0; ground.front + i * ground.pitch <= ground.back; i++) {
        double z = ground.front + i * ground.pitch;
        add_line(table, vec3_of(-ground.half_width, y, z), vec3_of(ground.half_width, y, z), FAINT);
    }
    for (int side = -1; side <= 1; side += 2) {
        add_line(table, vec3_of(0, y, ground.arrow),
                 vec3_of(side * ground.pitch, y, ground.arrow + ground.pitch), 2.5);
    }
}

const Scene *yard_scene_compose(YardScene *scene, const Yard *yard, Stage *stage, double time) {
    if (scene->designs.count > MOST_DESIGNS) {
        yard_scene_free(scene);
    }
    Turntable table = begin_scene(stage, yard->camera, time);
    for (size_t i = 0; i < yard->ship.parts.count; i++) {
        const PlacedPart *placed = &yard->ship.parts.items[i];
        if (!yard->holding.lifted[i]) {
            add_part(scene, table, placed, paint_of(yard, placed));
        }
    }
    bool is_refused = !yard->hand_fits && !yard->holding.is_adrift;
    for (size_t i = 0; hand_is_shown(yard) && i < yard->hand.parts.count; i++) {
        const PlacedPart *placed = &yard->hand.parts.items[i];
        add_part(scene, table, placed,
                 is_refused ? vec3_of_color(COLOR_DANGER) : paint_of(yard, placed));
    }
    add_floor(table, yard);
    return stage_finish(stage);
}
