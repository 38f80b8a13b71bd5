#include "client/ui/diagram.h"

/* With more hulls than this, each part gets one outline round all of its own. */
enum { MOST_SEPARATE_HULLS = 120 };

static const double FLASH_SECONDS = 0.5;

/* The directions in a design that run across and down its plan. */
typedef struct {
    Vec3 across, down;
    Vec3 middle;
    double reach; /* metres from the middle to the edge */
} Plan;

/* A ship is seen from above, nose up. Something much flatter another way is seen face on. */
static Plan plan_of(const Design *design) {
    Vec3 low = {INFINITY, INFINITY, INFINITY};
    Vec3 high = vec3_scale(low, -1);
    design_widen_box(design, &low, &high);
    Vec3 size = vec3_sub(high, low);
    Plan plan = {vec3_axis(0), vec3_axis(2), vec3_lerp(low, high, 0.5), 0};
    if (size.y > 1.5 * fmin(size.x, size.z)) {
        plan.across = vec3_axis(size.x < size.z ? 2 : 0);
        plan.down = vec3_of(0, -1, 0);
    }
    plan.reach = fmax(vec3_dot(size, plan.across), fabs(vec3_dot(size, plan.down))) / 2;
    return plan;
}

static Point farthest_point(const Plan *plan, const PlacedHull *hulls, size_t count, double angle) {
    Vec3 direction = vec3_add_scaled(vec3_scale(plan->across, cos(angle)), plan->down, sin(angle));
    Vec3 best = hulls->hull.center;
    for (size_t i = 0; i < count; i++) {
        for (size_t j = 0; j < hulls[i].hull.point_count; j++) {
            Vec3 point = hulls[i].hull.points[j];
            best = vec3_dot(point, direction) > vec3_dot(best, direction) ? point : best;
        }
    }
    best = vec3_scale(vec3_sub(best, plan->middle), 1 / plan->reach);
    return (Point){vec3_dot(best, plan->across), vec3_dot(best, plan->down)};
}

static bool is_apart(Point a, Point b) {
    return hypot(a.x - b.x, a.y - b.y) > 0.015;
}

static Outline outline_of(const Plan *plan, const PlacedHull *hulls, size_t count) {
    Outline outline = {.part = hulls->part};
    for (int i = 0; i < OUTLINE_CORNERS; i++) {
        Point corner = farthest_point(plan, hulls, count, (i + 0.5) * 2 * PI / OUTLINE_CORNERS);
        if (outline.count == 0 || (is_apart(corner, outline.corners[outline.count - 1]) &&
                                   is_apart(corner, outline.corners[0]))) {
            outline.corners[outline.count++] = corner;
        }
    }
    return outline;
}

static void trace(Diagram *diagram, const Design *whole) {
    Plan plan = plan_of(whole);
    diagram->design = whole->hash;
    diagram->outline_count = 0;
    for (size_t i = 0; i < whole->hull_count;) {
        const PlacedHull *hulls = &whole->hulls[i];
        size_t count = whole->hull_count > MOST_SEPARATE_HULLS
                           ? whole->parts[hulls->part].part->hull_count
                           : 1;
        diagram->outlines[diagram->outline_count++] = outline_of(&plan, hulls, count);
        i += count;
    }
}

void diagram_show(Diagram *diagram, const Design *design) {
    if (diagram->design != design->whole->hash) {
        trace(diagram, design->whole);
    }
    diagram->entity = 0;
    for (size_t i = 0; i < design->part_count; i++) {
        diagram->wear[i] = 0;
        diagram->lost[i] = false;
        diagram->flash[i] = 0;
    }
}

const PlacedPart *diagram_follow(Diagram *diagram, const ReplicaEntity *entity, double seconds) {
    const Design *design = replica_design(entity);
    if (!design) {
        diagram->entity = 0;
        return NULL;
    }
    double wear[MAX_PARTS];
    hull_wear(entity, wear);
    bool is_same = diagram->entity == replica_key(entity) && diagram->design == design->whole->hash;
    if (diagram->design != design->whole->hash) {
        trace(diagram, design->whole);
    }
    diagram->entity = replica_key(entity);
    const PlacedPart *heaviest = NULL;
    for (size_t i = 0; i < design->part_count; i++) {
        const PlacedPart *part = &design->parts[i];
        if (is_same && part->lost && !diagram->lost[i] &&
            (!heaviest || part->part->mass.mass > heaviest->part->mass.mass)) {
            heaviest = part;
        }
        double fading = fmax(diagram->flash[i] - seconds / FLASH_SECONDS, 0);
        diagram->flash[i] = is_same ? fmax(fading, wear[i] > diagram->wear[i]) : 0;
        diagram->wear[i] = wear[i];
        diagram->lost[i] = part->lost;
    }
    return heaviest;
}

typedef struct {
    Color fill, edge;
    double width;
} Ink;

/* Fills are thin, so that a part under another still shows. A lost part is only a ghost. */
static Ink ink_of(const Diagram *diagram, size_t part, bool is_chosen, bool is_steady) {
    double wear = diagram->wear[part];
    Color hurt = color_mixed(COLOR_TARGET, COLOR_DANGER, clamp(1.5 * wear - 0.2, 0, 1));
    Ink ink = {color_faded(COLOR_ACCENT, 0.16), color_faded(COLOR_ACCENT, 0.62), 0.9};
    if (diagram->lost[part]) {
        ink = (Ink){color_faded(COLOR_DANGER, 0), {0.48, 0.24, 0.23, 0.8}, 0.8};
    } else if (wear > 0) {
        ink = (Ink){color_faded(hurt, 0.25 + 0.5 * wear), hurt, 1};
    }
    ink.fill = color_mixed(ink.fill, COLOR_TEXT, is_steady ? 0 : 0.5 * diagram->flash[part]);
    return is_chosen ? (Ink){color_faded(ink.fill, 1.3), COLOR_TEXT, 2} : ink;
}

static void draw_outline(const Outline *outline, Ink ink, Box box, Canvas *canvas) {
    Point corners[OUTLINE_CORNERS];
    double half = fmin(box.width, box.height) / 2;
    for (size_t i = 0; i < outline->count; i++) {
        corners[i] = (Point){box.x + box.width / 2 + outline->corners[i].x * half,
                             box.y + box.height / 2 + outline->corners[i].y * half};
    }
    canvas_polygon(canvas, corners, outline->count, ink.fill);
    canvas_loop(canvas, corners, outline->count, ink.width, ink.edge);
}

void diagram_draw(const Diagram *diagram, size_t chosen, Box box, Canvas *canvas) {
    for (int layer = 0; layer < 3; layer++) {
        for (size_t i = 0; i < diagram->outline_count; i++) {
            size_t part = diagram->outlines[i].part;
            bool is_hurt = diagram->wear[part] > 0 && !diagram->lost[part];
            if (layer == (part == chosen ? 2 : is_hurt)) {
                draw_outline(&diagram->outlines[i],
                             ink_of(diagram, part, part == chosen, canvas->is_steady), box, canvas);
            }
        }
    }
}
