/* The diamond in space that shows where the server's guide sends the player. */
#include "client/ui/marks.h"
#include "client/ui/objectives.h"

static const double SIZE = 11;

static void draw_diamond(Canvas *canvas, Point at) {
    for (int layer = 0; layer < 2; layer++) {
        for (int i = 0; i < 4; i++) {
            canvas_line(canvas, point_along(at, i * PI / 2, SIZE),
                        point_along(at, (i + 1) * PI / 2, SIZE), layer ? 2.2 : 4.5,
                        layer ? COLOR_ACCENT : color_faded(COLOR_SHADE, 0.5));
        }
    }
}

/* A thread leads on to the place after, so that the turn can be begun early. */
static void draw_next(const MarkerView *view, const ReplicaEntity *player, Point from,
                      Canvas *canvas) {
    Vec3 next = replica_vector(player, "guide.next", VEC3_ZERO);
    Color color = color_faded(COLOR_ACCENT, 0.7);
    Point at;
    if (mark_project(&view->camera, canvas, next, &at)) {
        canvas_line(canvas, from, at, 1, color_faded(color, 0.4));
        canvas_circle(canvas, at, 5, MARK_LINE, color);
    } else {
        canvas_circle(canvas, mark_arrow(&view->camera, canvas, next, 0.33, 8, color), 4, MARK_LINE,
                      color);
    }
}

/* Over a ship, it stands clear of the sights and of the ship's own marks. */
static double lift_over(const MarkerView *view, const ReplicaEntity *ship, const Canvas *canvas) {
    double radius = mark_size(&view->camera, canvas, replica_motion(ship).position,
                              replica_design(ship)->radius);
    return clamp(radius, 10, 110) + 30 + SIZE;
}

/* `mark` is the body at that place, or NULL for a bare point. */
static void draw_marker(const MarkerView *view, const ReplicaEntity *mark, Vec3 place, Ui *ui) {
    Subjects subjects = subjects_of(view->replica);
    Point at;
    if (!replica_design(subjects.ship)) {
        return;
    }
    if (mark_project(&view->camera, ui->canvas, place, &at)) {
        at.y -= mark ? lift_over(view, mark, ui->canvas) : 0;
        if (replica_number(subjects.player, "guide.has_next", 0) != 0) {
            draw_next(view, subjects.player, at, ui->canvas);
        }
        draw_diamond(ui->canvas, at);
        at.y += mark ? -SIZE - 10 : SIZE + 12;
    } else {
        at = mark_arrow(&view->camera, ui->canvas, place, 0.25, 17, COLOR_ACCENT);
    }
    char distance[32];
    format_distance(distance, sizeof distance,
                    vec3_distance(place, replica_motion(subjects.ship).position));
    mark_tag(ui, at, (TextStyle){12, FONT_BOLD, COLOR_ACCENT, ALIGN_CENTER}, distance);
}

void objectives_mark_body(const MarkerView *view, const ReplicaEntity *body, Ui *ui) {
    if (replica_design(body) && body != subjects_of(view->replica).target) {
        draw_marker(view, body, replica_motion(body).position, ui);
    }
}

void objectives_draw_marker(const MarkerView *view, Ui *ui) {
    const ReplicaEntity *player = replica_player(view->replica);
    if (replica_number(player, "guide.has_point", 0) != 0) {
        draw_marker(view, NULL, replica_vector(player, "guide.point", VEC3_ZERO), ui);
    } else {
        objectives_mark_body(view, replica_link(view->replica, player, "guide.mark"), ui);
    }
}
