#include "client/theatre/cast.h"

#include "client/ui/marks.h"
#include "common/text.h"

static const double SMALLEST_TARGET = 18, LARGEST_TARGET = 200; /* radii on the canvas */
static const double NAMED_WITHIN = 2500;

static bool is_ship(const ReplicaEntity *entity) {
    return replica_design(entity) && replica_design(entity)->is_ship &&
           !replica_has(entity, "missile");
}

const ReplicaEntity *cast_member_of(const Replica *replica, const ReplicaEntity *ship) {
    for (size_t i = 0; i < replica_count(replica); i++) {
        if (replica_link(replica, replica_at(replica, i), "pilot.ship") == ship) {
            return replica_at(replica, i);
        }
    }
    return ship;
}

static bool is_member(const Replica *replica, const ReplicaEntity *entity) {
    return replica_has(entity, "pilot") ||
           (is_ship(entity) && cast_member_of(replica, entity) == entity);
}

const ReplicaEntity *cast_next(const Replica *replica, uint64_t key, bool backward) {
    size_t count = replica_count(replica);
    size_t from = backward ? 0 : count - 1;
    for (size_t i = 0; i < count; i++) {
        from = replica_key(replica_at(replica, i)) == key ? i : from;
    }
    for (size_t step = 1; step <= count; step++) {
        size_t index = (from + (backward ? count - step : step)) % count;
        if (is_member(replica, replica_at(replica, index))) {
            return replica_at(replica, index);
        }
    }
    return NULL;
}

const ReplicaEntity *cast_find(const Replica *replica, const char *pilot) {
    const ReplicaEntity *first = NULL;
    for (size_t i = 0; i < replica_count(replica); i++) {
        const ReplicaEntity *entity = replica_at(replica, i);
        if (!replica_has(entity, "pilot")) {
            continue;
        }
        if (text_equal(replica_text(entity, "pilot.name"), pilot)) {
            return entity;
        }
        first = first ? first : entity;
    }
    return first ? first : cast_next(replica, 0, false);
}

/* The circle that a ship fills. False if it is no ship, or is out of the picture. */
static bool find_circle(const ReplicaEntity *ship, const Camera *camera, const Canvas *canvas,
                        Point *middle, double *radius) {
    Vec3 place = replica_motion(ship).position;
    if (!is_ship(ship) || !mark_project(camera, canvas, place, middle)) {
        return false;
    }
    double size = mark_size(camera, canvas, place, replica_design(ship)->radius);
    *radius = clamp(size, SMALLEST_TARGET, LARGEST_TARGET);
    return true;
}

const ReplicaEntity *cast_ship_at(const Replica *replica, const Camera *camera,
                                  const Canvas *canvas, Point point) {
    const ReplicaEntity *found = NULL;
    double least = INFINITY;
    for (size_t i = 0; i < replica_count(replica); i++) {
        const ReplicaEntity *ship = replica_at(replica, i);
        Point middle;
        double radius = 0;
        if (ship == replica_subject(replica) ||
            !find_circle(ship, camera, canvas, &middle, &radius)) {
            continue;
        }
        double distance = hypot(middle.x - point.x, middle.y - point.y);
        if (distance < fmin(radius, least)) {
            found = ship;
            least = distance;
        }
    }
    return found;
}

static Color color_of(const ReplicaEntity *ship) {
    Vec3 paint = replica_vector(ship, "paint.color", replica_design(ship)->paint);
    return color_mixed((Color){paint.x, paint.y, paint.z, 1}, COLOR_TEXT, 0.3);
}

static void draw_name(const ReplicaEntity *ship, const Camera *camera, bool is_pointed,
                      Names *names, Ui *ui) {
    Point at;
    double radius = 0;
    if (!find_circle(ship, camera, ui->canvas, &at, &radius)) {
        return;
    }
    if (is_pointed) {
        canvas_circle(ui->canvas, at, radius, MARK_LINE, COLOR_ACCENT);
    }
    at.y -= 0.7 * radius;
    canvas_line(ui->canvas, at, (Point){at.x - 6, at.y - 6}, 2, color_of(ship));
    canvas_line(ui->canvas, at, (Point){at.x + 6, at.y - 6}, 2, color_of(ship));
    if (is_pointed ||
        vec3_distance(replica_motion(ship).position, camera->position) < NAMED_WITHIN) {
        TextStyle style = {12, FONT_REGULAR, is_pointed ? COLOR_ACCENT : COLOR_TEXT, ALIGN_CENTER};
        mark_name(names, (Point){at.x, at.y - 17}, style, replica_text(ship, "label.text"), ui);
    }
}

void cast_draw_names(const Replica *replica, const Camera *camera, const ReplicaEntity *pointed,
                     Ui *ui) {
    Names names = {0};
    draw_name(pointed, camera, true, &names, ui);
    for (size_t i = 0; i < replica_count(replica); i++) {
        const ReplicaEntity *ship = replica_at(replica, i);
        if (ship != pointed && ship != replica_subject(replica)) {
            draw_name(ship, camera, false, &names, ui);
        }
    }
}
