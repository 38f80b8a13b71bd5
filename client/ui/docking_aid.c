#include "client/ui/docking_aid.h"

#include <stdio.h>

#include "client/scene/hulls.h"
#include "client/ui/marks.h"

enum { GATES = 5 };

static const double MARKED_WITHIN = 700; /* metres from where the way in starts */

/* The straight line from open space to a bay, in the world. */
typedef struct {
    const ReplicaEntity *host;
    Motion bay;
    Vec3 start;
    Quat facing; /* its nose is the way out */
} WayIn;

static WayIn way_into(const ReplicaEntity *host) {
    Vec3 axis = replica_vector(host, "hangar.axis", VEC3_NOSE);
    Motion bay = hull_point(host, replica_vector(host, "hangar.at", VEC3_ZERO));
    Vec3 outward = quat_rotate(bay.orientation, axis);
    return (WayIn){
        host, bay,
        vec3_add_scaled(bay.position, outward, replica_number(host, "hangar.approach", 0)),
        quat_mul(bay.orientation, quat_look(axis, VEC3_UP))};
}

/* Its host is NULL if there is none. */
static WayIn choose_way(const Replica *replica, const Subjects *subjects) {
    WayIn best = {0};
    double least = MARKED_WITHIN;
    for (size_t i = 0; i < replica_count(replica); i++) {
        const ReplicaEntity *host = replica_at(replica, i);
        if (host == subjects->ship || !replica_has(host, "hangar") || !replica_design(host) ||
            (replica_has(host, "team") && !mark_is_friend(host, subjects))) {
            continue;
        }
        WayIn way = way_into(host);
        double distance = vec3_distance(way.start, replica_motion(subjects->ship).position);
        distance = host == subjects->target ? 0 : distance;
        if (distance < least) {
            least = distance;
            best = way;
        }
    }
    return best;
}

/* A gate that is partly out of the picture is being passed, and is left out. */
static void draw_gate(const Camera *camera, Vec3 middle, Quat facing, double half, Color color,
                      Canvas *canvas) {
    static const Vec3 square[] = {{-1, -0.7, 0}, {1, -0.7, 0}, {1, 0.7, 0}, {-1, 0.7, 0}};
    Point corners[COUNT_OF(square)];
    for (size_t i = 0; i < COUNT_OF(square); i++) {
        Vec3 corner = vec3_add_scaled(middle, quat_rotate(facing, square[i]), half);
        if (!mark_project(camera, canvas, corner, &corners[i])) {
            return;
        }
    }
    canvas_loop(canvas, corners, COUNT_OF(square), 3.5, color_faded(COLOR_SHADE, 0.5 * color.a));
    canvas_loop(canvas, corners, COUNT_OF(square), 1.3, color);
}

static void draw_note(const WayIn *way, Motion ship, Color color, Point at, Ui *ui) {
    char distance[32];
    char note[96];
    format_distance(distance, sizeof distance, vec3_distance(way->bay.position, ship.position));
    snprintf(note, sizeof note, "Dock %s  ·  under %.0f m/s", distance,
             replica_number(way->host, "hangar.safe_speed", 0));
    mark_tag(ui, at, (TextStyle){12, FONT_BOLD, color, ALIGN_CENTER}, note);
}

void docking_aid_draw(const MarkerView *view, Ui *ui) {
    Subjects subjects = subjects_of(view->replica);
    if (!replica_design(subjects.ship) || reference_is_set("ship.docking.host", &subjects)) {
        return;
    }
    WayIn way = choose_way(view->replica, &subjects);
    if (!way.host) {
        return;
    }
    Motion ship = replica_motion(subjects.ship);
    double length = vec3_distance(way.start, way.bay.position);
    bool is_inside = vec3_distance(ship.position, way.bay.position) < length;
    bool is_slow = vec3_distance(ship.velocity, way.bay.velocity) <=
                   replica_number(way.host, "hangar.safe_speed", 0);
    Color color = is_inside && !is_slow ? COLOR_DANGER : COLOR_ACCENT;
    double half = 0.09 * length;
    for (int i = 0; i < GATES; i++) {
        double share = (double)i / (GATES - 1);
        draw_gate(&view->camera, vec3_lerp(way.start, way.bay.position, share), way.facing, half,
                  color_faded(color, 0.85 - 0.5 * share), ui->canvas);
    }
    Vec3 noted = is_inside ? way.bay.position : way.start;
    Point at;
    bool is_ahead =
        vec3_dot(vec3_sub(noted, ship.position), quat_rotate(ship.orientation, VEC3_NOSE)) > 0;
    if (is_ahead && mark_project(&view->camera, ui->canvas, noted, &at)) {
        at.y -= fmin(mark_size(&view->camera, ui->canvas, noted, 0.7 * half), 70) + 12;
        draw_note(&way, ship, color, at, ui);
    }
}
