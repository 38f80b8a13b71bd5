#include "client/scene/beacons.h"

#include "common/random.h"

enum { MAX_BEACONS = 1024, SCREEN_ROWS = 7 };

static const double USUAL_HALO = 3; /* in the radii of its piece */
static const double CORE = 0.35,
                    HAZE = 0.12; /* the share of its radius that is bright; the rest's strength */
static const double FARTHEST = 1200;      /* in the radii of its halo */
static const double FARTHEST_SCREEN = 60; /* in its widths */
static const double TAME_SECONDS = 4;     /* of the swell that stands in for any flash */

static double face_size(const Hull *hull, const HullFace *face) {
    Vec3 corner = hull_corner(hull, face, 1);
    return vec3_length(vec3_cross(vec3_sub(hull_corner(hull, face, 0), corner),
                                  vec3_sub(hull_corner(hull, face, 2), corner)));
}

static Vec3 place_point(const Design *design, const PlacedPart *placed, Vec3 point) {
    return vec3_sub(vec3_add(mat3_apply(&placed->basis, point), placed->at), design->mass.center);
}

/* Lines run along the face's longer side, and stand a little off it. */
static Beacon on_face(Beacon beacon, const Design *design, const Hull *hull, const HullFace *face) {
    const PlacedPart *placed = &design->parts[beacon.part];
    Vec3 corner = hull_corner(hull, face, 1);
    Vec3 one = vec3_sub(hull_corner(hull, face, 0), corner);
    Vec3 other = vec3_sub(hull_corner(hull, face, 2), corner);
    bool is_longer = vec3_length(one) > vec3_length(other);
    beacon.across = mat3_apply(&placed->basis, is_longer ? one : other);
    beacon.down = mat3_apply(&placed->basis, is_longer ? other : one);
    Vec3 lifted = vec3_add_scaled(corner, face->normal, 0.05 * vec3_length(beacon.down));
    beacon.at = place_point(design, placed, lifted);
    return beacon;
}

static void add_screens(Beacons *beacons, Beacon beacon, const Design *design, const Hull *hull) {
    double broadest = 0;
    for (size_t i = 0; i < hull->face_count; i++) {
        broadest = fmax(broadest, face_size(hull, &hull->faces[i]));
    }
    for (size_t i = 0; i < hull->face_count; i++) {
        if (face_size(hull, &hull->faces[i]) > 0.99 * broadest) {
            ARRAY_PUSH(*beacons, on_face(beacon, design, hull, &hull->faces[i]));
        }
    }
}

static void add_piece(Beacons *beacons, const Design *design, size_t part,
                      const ModelPiece *piece) {
    Beacon beacon = {.part = part,
                     .blink = piece->finish.blink,
                     .color = linear_from_srgb(piece->finish.color),
                     .at = place_point(design, &design->parts[part], piece->hull.center)};
    Blink *blink = &beacon.blink;
    double wavelength = vec3_length(blink->wave);
    if (wavelength > 0) {
        blink->phase += vec3_dot(piece->hull.center, vec3_unit(blink->wave)) / wavelength;
    }
    blink->radius = blink->radius > 0 ? blink->radius : USUAL_HALO * piece->hull.radius;
    if (blink->pattern == BLINK_SCREEN) {
        add_screens(beacons, beacon, design, &piece->hull);
    } else {
        ARRAY_PUSH(*beacons, beacon);
    }
}

Beacons beacons_of(const Design *whole) {
    Beacons beacons = {0};
    for (size_t i = 0; i < whole->part_count; i++) {
        const Part *part = whole->parts[i].part;
        for (size_t j = 0; j < part->model_count && beacons.count < MAX_BEACONS; j++) {
            const ModelPiece *piece = &part->model[j];
            if (piece->finish.blink.pattern != BLINK_NONE && piece->joint == JOINT_FIXED) {
                add_piece(&beacons, whole, i, piece);
            }
        }
    }
    return beacons;
}

static double swell(double cycles) {
    return 0.5 + 0.5 * cos(2 * PI * cycles);
}

static double flash(double seconds_since) {
    return seconds_since < 0 ? 0 : fmax(1 - seconds_since / 0.12, 0);
}

/* From 0 to 1. */
static double brightness(const Blink *blink, double time, bool is_tame) {
    double cycles = time / blink->seconds - blink->phase;
    double share = cycles - floor(cycles);
    if (is_tame) {
        double level = blink->pattern == BLINK_STROBE ? 0.05 : 0.2;
        return level * (1 + swell(time / fmax(blink->seconds, TAME_SECONDS) - blink->phase));
    }
    switch (blink->pattern) {
    case BLINK_STROBE:
        return flash(share * blink->seconds) + flash(share * blink->seconds - 0.2);
    case BLINK_CHASE:
        return 0.1 + 0.9 * pow(1 - share, 6);
    default:
        return 0.12 + 0.88 * swell(cycles) * swell(cycles);
    }
}

static void draw_light(const Beacon *beacon, Vec3 at, double strength, Scene *scene) {
    double radius = beacon->blink.radius;
    Sprite halo = {.shape = SPRITE_GLOW,
                   .head = at,
                   .tail = at,
                   .head_radius = radius,
                   .tail_radius = radius,
                   .least_radius = 0.004,
                   .color = beacon->color,
                   .strength = strength,
                   .tail_strength = 1};
    if (strength > 0.02) {
        Sprite core = halo;
        core.head_radius = core.tail_radius = CORE * radius;
        halo.strength *= HAZE;
        ARRAY_PUSH(scene->sprites, core);
        ARRAY_PUSH(scene->sprites, halo);
    }
}

/* `word` has all but its ends. */
static void draw_line(const Beacon *beacon, const Motion *middle, Vec3 left, Random *random,
                      Sprite word, Scene *scene) {
    double end = random_between(random, 0.35, 0.92);
    double from = 0.08;
    while (from < end) {
        double to = fmin(from + random_between(random, 0.05, 0.3), end);
        word.head = motion_at(middle, vec3_add_scaled(left, beacon->across, from)).position;
        word.tail = motion_at(middle, vec3_add_scaled(left, beacon->across, to)).position;
        ARRAY_PUSH(scene->sprites, word);
        from = to + 0.06;
    }
}

/* Lines of words, which scroll by one each cycle. */
static void draw_screen(const Beacon *beacon, const Motion *middle, double time, Scene *scene) {
    double cycles = scene->tames_glare ? time / TAME_SECONDS : time / beacon->blink.seconds;
    uint64_t first = (uint64_t)fabs(cycles + 1000 * vec3_length(beacon->at));
    Random mains = random_stream((uint64_t)fabs(time * 15), first);
    double flicker = scene->tames_glare ? 0.85 : random_between(&mains, 0.7, 1);
    double radius = 0.3 * vec3_length(beacon->down) / SCREEN_ROWS;
    Sprite word = {.shape = SPRITE_GLOW,
                   .head_radius = radius,
                   .tail_radius = radius,
                   .color = beacon->color,
                   .strength = beacon->blink.strength * flicker,
                   .tail_strength = 1};
    for (int row = 0; row < SCREEN_ROWS; row++) {
        Random line = random_stream(first + (uint64_t)row, 0);
        Vec3 left = vec3_add_scaled(beacon->at, beacon->down, (row + 1.0) / (SCREEN_ROWS + 1));
        draw_line(beacon, middle, left, &line, word, scene);
    }
}

void beacon_draw(const Beacon *beacon, const Motion *middle, double time, Scene *scene) {
    const Blink *blink = &beacon->blink;
    Vec3 at = motion_at(middle, beacon->at).position;
    double distance = vec3_distance(at, scene->camera.position);
    if (blink->pattern != BLINK_SCREEN) {
        double nearness = clamp(1 - distance / (FARTHEST * blink->radius), 0, 1);
        double level = nearness > 0 ? brightness(blink, time, scene->tames_glare) : 0;
        draw_light(beacon, at, blink->strength * level * nearness * nearness, scene);
    } else if (distance < FARTHEST_SCREEN * vec3_length(beacon->across)) {
        draw_screen(beacon, middle, time, scene);
    }
}
