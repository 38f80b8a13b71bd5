#include "client/scene/shell.h"

/* Each side of an icosahedron is cut in DIVISIONS, and each small triangle is a corner of cells. */
enum { DIVISIONS = 7, CORNERS = 20 * DIVISIONS * DIVISIONS, MAX_RIPPLES = 128, MAX_ON_A_SHIP = 6 };

static const double CLEARANCE = 1.04;
static const double FLATTEST = 0.5;    /* its least reach, as a share of its greatest */
static const double FARTHEST = 70;     /* in its reaches; beyond, a cell is under a pixel or two */
static const double FRONT_WIDTH = 0.2; /* radians */

static Vec3 scaled_by(Vec3 v, Vec3 factors) {
    return vec3_of(v.x * factors.x, v.y * factors.y, v.z * factors.z);
}

static Vec3 onto_unit_shell(const Shell *shell, Vec3 point) {
    Vec3 offset = vec3_sub(point, shell->center);
    return vec3_of(offset.x / shell->reach.x, offset.y / shell->reach.y, offset.z / shell->reach.z);
}

static Shell bounds_of(const Design *whole) {
    Vec3 low = whole->mass.center;
    Vec3 high = low;
    design_widen_box(whole, &low, &high);
    Vec3 half = vec3_scale(vec3_sub(high, low), 0.5);
    double least = FLATTEST * fmax(half.x, fmax(half.y, half.z));
    return (Shell){vec3_sub(vec3_add(low, half), whole->mass.center),
                   {fmax(half.x, least), fmax(half.y, least), fmax(half.z, least)}};
}

Shell shell_of(const Design *whole) {
    Shell shell = bounds_of(whole);
    double farthest = 0;
    for (size_t i = 0; i < whole->hull_count; i++) {
        const Hull *hull = &whole->hulls[i].hull;
        for (size_t j = 0; j < hull->point_count; j++) {
            Vec3 at = vec3_sub(hull->points[j], whole->mass.center);
            farthest = fmax(farthest, vec3_length(onto_unit_shell(&shell, at)));
        }
    }
    shell.reach = vec3_scale(shell.reach, CLEARANCE * farthest);
    return shell;
}

/* With edges 2 long. */
static Hull icosahedron(void) {
    double golden = (1 + sqrt(5)) / 2;
    Vec3 points[12];
    for (size_t i = 0; i < 4; i++) {
        double a = i & 1 ? 1 : -1;
        double b = i & 2 ? golden : -golden;
        points[3 * i] = vec3_of(0, a, b);
        points[3 * i + 1] = vec3_of(a, b, 0);
        points[3 * i + 2] = vec3_of(b, 0, a);
    }
    Hull hull;
    hull_from_points(&hull, points, COUNT_OF(points));
    return hull;
}

/* The middles of a face's small triangles. Returns how many there are. */
static size_t divide_face(const Hull *hull, const HullFace *face, Vec3 *middles) {
    Vec3 origin = hull_corner(hull, face, 0);
    Vec3 u = vec3_scale(vec3_sub(hull_corner(hull, face, 1), origin), 1.0 / DIVISIONS);
    Vec3 v = vec3_scale(vec3_sub(hull_corner(hull, face, 2), origin), 1.0 / DIVISIONS);
    size_t count = 0;
    for (int turned = 0; turned < 2; turned++) {
        double inset = (1 + turned) / 3.0;
        for (int i = 0; i + turned < DIVISIONS; i++) {
            for (int j = 0; i + j + turned < DIVISIONS; j++) {
                middles[count++] =
                    vec3_add_scaled(vec3_add_scaled(origin, u, i + inset), v, j + inset);
            }
        }
    }
    return count;
}

/* Triangles that share a side have middles 0.58 of a side apart, and no others are within 0.8. */
static void make_walls(Ripples *ripples) {
    Vec3 corners[CORNERS];
    size_t count = 0;
    Hull hull = icosahedron();
    for (size_t i = 0; i < hull.face_count; i++) {
        count += divide_face(&hull, &hull.faces[i], corners + count);
    }
    hull_free(&hull);
    for (size_t i = 0; i < count; i++) {
        for (size_t j = 0; j < i; j++) {
            if (vec3_distance(corners[i], corners[j]) < 0.7 * 2 / DIVISIONS) {
                ARRAY_PUSH(ripples->walls, (CellWall){vec3_unit(corners[i]), vec3_unit(corners[j]),
                                                      vec3_unit(vec3_add(corners[i], corners[j]))});
            }
        }
    }
}

void ripples_start(Ripples *ripples, Ripple ripple) {
    if (ripples->walls.count == 0) {
        make_walls(ripples);
    }
    if (ripples->items.count < MAX_RIPPLES) {
        ARRAY_PUSH(ripples->items, ripple);
    }
}

void ripples_expire(Ripples *ripples, double time) {
    size_t kept = 0;
    for (size_t i = 0; i < ripples->items.count; i++) {
        const Ripple *ripple = &ripples->items.items[i];
        if (time < ripple->start + ripple->style.seconds) {
            ripples->items.items[kept++] = *ripple;
        }
    }
    ripples->items.count = kept;
}

/* A ripple at one moment, on the unit sphere. Lengths are chords. */
typedef struct {
    Vec3 source;
    double front;
    double strength;
    Vec3 color;
} Wave;

static Wave wave_of(const Ripple *ripple, const Shell *shell, double time) {
    double left = clamp(1 - (time - ripple->start) / ripple->style.seconds, 0, 1);
    return (Wave){vec3_unit(onto_unit_shell(shell, ripple->struck)),
                  2 * sin(ripple->style.spread / 2) * (1 - left * left),
                  ripple->style.strength * left * left * left, ripple->style.color};
}

/* Brightest at its front, with a fainter wake behind. */
static double wave_light(const Wave *wave, Vec3 point) {
    double ahead = (vec3_distance(point, wave->source) - wave->front) / FRONT_WIDTH;
    double shape = ahead > 0 ? fmax(1 - ahead, 0) : 1 / (1 + 4 * ahead * ahead);
    return wave->strength * shape * shape;
}

static Vec3 shell_point(const Shell *shell, const Motion *middle, Vec3 direction) {
    Vec3 offset = vec3_add(shell->center, scaled_by(direction, shell->reach));
    return vec3_add(middle->position, quat_rotate(middle->orientation, offset));
}

static void draw_wall(const CellWall *wall, const Wave *waves, size_t count, const Shell *shell,
                      const Motion *middle, Scene *scene) {
    Sprite sprite = {.shape = SPRITE_GLOW, .tail_strength = 1};
    for (size_t i = 0; i < count; i++) {
        double light = wave_light(&waves[i], wall->middle);
        sprite.color = light > sprite.strength ? waves[i].color : sprite.color;
        sprite.strength = fmax(sprite.strength, light);
    }
    if (sprite.strength > 0.04) {
        sprite.head = shell_point(shell, middle, wall->from);
        sprite.tail = shell_point(shell, middle, wall->to);
        sprite.head_radius = sprite.tail_radius = 0.007 * vec3_length(shell->reach);
        sprite.strength *= scene->tames_glare ? 0.4 : 1;
        ARRAY_PUSH(scene->sprites, sprite);
    }
}

void ripples_draw(const Ripples *ripples, uint64_t ship, const Shell *shell, const Motion *middle,
                  double time, Scene *scene) {
    Wave waves[MAX_ON_A_SHIP];
    size_t count = 0;
    for (size_t i = ripples->items.count; i-- > 0 && count < MAX_ON_A_SHIP;) {
        if (ripples->items.items[i].ship == ship) {
            waves[count++] = wave_of(&ripples->items.items[i], shell, time);
        }
    }
    double distance = vec3_distance(middle->position, scene->camera.position);
    if (count == 0 || distance > FARTHEST * vec3_length(shell->reach)) {
        return;
    }
    for (size_t i = 0; i < ripples->walls.count; i++) {
        draw_wall(&ripples->walls.items[i], waves, count, shell, middle, scene);
    }
}

void ripples_free(Ripples *ripples) {
    free(ripples->items.items);
    free(ripples->walls.items);
}
