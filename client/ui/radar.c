#include "client/ui/radar.h"

#include "client/ui/marks.h"

enum { RIM_CORNERS = 40, MAX_BLIPS = 64, MAX_STALKS = 20 };

static const double RANGE = 2000; /* metres; anything farther lies on the rim */
static const double INNER_RANGE = 500;
static const double RADIUS = 104;
static const double TILT = 0.42;  /* the disc's depth on the screen, as a share of its width */
static const double STALK = 0.48; /* the height of what is straight overhead, likewise */

/* The later are drawn over the earlier, and kept when there are too many. */
typedef enum {
    BLIP_NONE,
    BLIP_NEUTRAL,
    BLIP_FRIEND,
    BLIP_ENEMY,
    BLIP_MISSILE,
    BLIP_HANGAR,
    BLIP_GOAL,
    BLIP_TARGET,
    BLIP_THREAT
} BlipKind;

typedef struct {
    BlipKind kind;
    Vec3 offset; /* in the view's axes */
} Blip;

typedef ARRAY(Blip) Blips;

/* Rocks and wreckage have no name, and so no blip. */
static BlipKind kind_of(const ReplicaEntity *entity, const Subjects *subjects) {
    if (entity == subjects->missile || entity == subjects->target) {
        return entity == subjects->missile ? BLIP_THREAT : BLIP_TARGET;
    }
    if (entity == replica_link(subjects->replica, subjects->player, "bearings.next")) {
        return BLIP_GOAL;
    }
    if (replica_has(entity, "missile")) {
        return BLIP_MISSILE;
    }
    if (mark_is_foe(entity, subjects)) {
        return BLIP_ENEMY;
    }
    if (replica_has(entity, "hangar")) {
        return BLIP_HANGAR;
    }
    if (mark_is_friend(entity, subjects)) {
        return BLIP_FRIEND;
    }
    return replica_has(entity, "label") ? BLIP_NEUTRAL : BLIP_NONE;
}

/* A square root gives near things most of the room. */
static double radius_of(double metres) {
    return RADIUS * sqrt(fmin(metres / RANGE, 1));
}

static void draw_ring(Canvas *canvas, Point center, double radius, Color fill, Color edge) {
    Point corners[RIM_CORNERS];
    for (int i = 0; i < RIM_CORNERS; i++) {
        double angle = 2 * PI * i / RIM_CORNERS;
        corners[i] = (Point){center.x + radius * cos(angle), center.y + radius * TILT * sin(angle)};
    }
    canvas_polygon(canvas, corners, RIM_CORNERS, fill);
    canvas_loop(canvas, corners, RIM_CORNERS, 1, edge);
}

static void draw_disc(const Camera *camera, Point center, Canvas *canvas) {
    Color faint = color_faded(COLOR_ACCENT, 0.2);
    draw_ring(canvas, center, RADIUS, COLOR_BACKING, color_faded(COLOR_ACCENT, 0.45));
    draw_ring(canvas, center, radius_of(INNER_RANGE), color_faded(COLOR_ACCENT, 0.04), faint);
    double half_view = atan(camera->slope * canvas->width / canvas->height);
    for (int side = -1; side <= 1; side += 2) {
        Point edge = {center.x + side * RADIUS * sin(half_view),
                      center.y - RADIUS * TILT * cos(half_view)};
        canvas_line(canvas, center, edge, 1, faint);
    }
    canvas_circle(canvas, center, 1.6, 0, COLOR_TEXT);
}

/* Each kind has its own shape, so that none differs by colour alone. */
static void draw_head(BlipKind kind, Point at, Color color, Canvas *canvas) {
    if (kind == BLIP_FRIEND) {
        canvas_line(canvas, (Point){at.x - 3, at.y - 3}, at, 1.8, color);
        canvas_line(canvas, (Point){at.x + 3, at.y - 3}, at, 1.8, color);
    } else if (kind == BLIP_ENEMY || kind == BLIP_TARGET) {
        canvas_fill(canvas, (Box){at.x - 2.5, at.y - 2.5, 5, 5}, 0, color);
    } else if (kind == BLIP_GOAL) {
        const Point diamond[] = {
            {at.x - 5, at.y}, {at.x, at.y - 5}, {at.x + 5, at.y}, {at.x, at.y + 5}};
        canvas_loop(canvas, diamond, COUNT_OF(diamond), 1.6, color);
    } else if (kind == BLIP_HANGAR) {
        canvas_circle(canvas, at, 4.5, 1.6, color);
    } else {
        canvas_circle(canvas, at, kind == BLIP_MISSILE ? 1.5 : 2.4, 0, color);
    }
    if (kind == BLIP_TARGET) {
        canvas_outline(canvas, (Box){at.x - 5.5, at.y - 5.5, 11, 11}, 0, color);
    } else if (kind == BLIP_THREAT) {
        canvas_circle(canvas, at, 6, 1.2, color);
    }
}

/* A lesser one is faint and has no stalk, or a crowd would hide those that matter. */
static void draw_blip(const Blip *blip, bool is_lesser, Point center, Canvas *canvas) {
    const Color colors[] = {
        [BLIP_NEUTRAL] = COLOR_QUIET, [BLIP_FRIEND] = COLOR_GOOD,   [BLIP_ENEMY] = COLOR_DANGER,
        [BLIP_MISSILE] = COLOR_TEXT,  [BLIP_HANGAR] = COLOR_ACCENT, [BLIP_GOAL] = COLOR_ACCENT,
        [BLIP_TARGET] = COLOR_TARGET, [BLIP_THREAT] = COLOR_DANGER};
    Vec3 at = vec3_scale(vec3_unit(blip->offset), radius_of(vec3_length(blip->offset)));
    Point foot = {center.x + at.x, center.y + at.z * TILT};
    Point head = {foot.x, foot.y - at.y * STALK};
    Color color = colors[blip->kind];
    if (is_lesser) {
        draw_head(blip->kind, head, color_faded(color, 0.28), canvas);
        return;
    }
    canvas_line(canvas, foot, head, 1, color_faded(color, at.y > 0 ? 0.75 : 0.4));
    canvas_line(canvas, (Point){foot.x - 1.5, foot.y}, (Point){foot.x + 1.5, foot.y}, 1,
                color_faded(color, 0.6));
    draw_head(blip->kind, head, color, canvas);
}

/* A missile that is no threat ranks as an enemy three times as far away, or a battle's missiles
 * would crowd its ships out. */
static BlipKind tier_of(const Blip *blip) {
    return blip->kind == BLIP_MISSILE ? BLIP_ENEMY : blip->kind;
}

static double remoteness_of(const Blip *blip) {
    return vec3_length(blip->offset) * (blip->kind == BLIP_MISSILE ? 3 : 1);
}

static int compare_blips(const void *a, const void *b) {
    int by_tier = COMPARE(tier_of(a), tier_of(b));
    return by_tier ? by_tier : COMPARE(remoteness_of(b), remoteness_of(a));
}

static Blip blip_at(const MarkerView *view, BlipKind kind, Vec3 place) {
    Vec3 offset = vec3_sub(place, replica_motion(replica_subject(view->replica)).position);
    return (Blip){kind, quat_unrotate(view->camera.orientation, offset)};
}

static Blips gather(const MarkerView *view) {
    Subjects subjects = subjects_of(view->replica);
    Blips blips = {0};
    for (size_t i = 0; i < replica_count(view->replica); i++) {
        const ReplicaEntity *entity = replica_at(view->replica, i);
        bool is_out_there = entity != replica_subject(view->replica) && replica_design(entity);
        BlipKind kind = is_out_there ? kind_of(entity, &subjects) : BLIP_NONE;
        if (kind != BLIP_NONE) {
            ARRAY_PUSH(blips, blip_at(view, kind, replica_motion(entity).position));
        }
    }
    if (replica_number(subjects.player, "guide.has_point", 0) != 0) {
        Vec3 goal = replica_vector(subjects.player, "guide.point", VEC3_ZERO);
        ARRAY_PUSH(blips, blip_at(view, BLIP_GOAL, goal));
    }
    ARRAY_SORT(blips, compare_blips);
    return blips;
}

void radar_draw(const MarkerView *view, Point center, Canvas *canvas) {
    if (!replica_design(replica_subject(view->replica))) {
        return;
    }
    Blips blips = gather(view);
    draw_disc(&view->camera, center, canvas);
    for (size_t i = blips.count > MAX_BLIPS ? blips.count - MAX_BLIPS : 0; i < blips.count; i++) {
        draw_blip(&blips.items[i], i + MAX_STALKS < blips.count, center, canvas);
    }
    free(blips.items);
}
