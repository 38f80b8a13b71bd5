#include "client/ui/landmarks.h"

#include <stdio.h>

#include "client/ui/marks.h"

static const double NAMED_WITHIN = 450; /* metres, for all but one of a field's rich rocks */

/* A point above it; false if its middle is out of the picture. */
static bool find_top(const MarkerView *view, const ReplicaEntity *body, const Canvas *canvas,
                     Point *at) {
    Vec3 place = replica_motion(body).position;
    bool is_seen = mark_project(&view->camera, canvas, place, at);
    double size = mark_size(&view->camera, canvas, place, 0.8 * replica_design(body)->radius);
    at->y -= clamp(size, 10, 110) + 22;
    return is_seen;
}

static void draw_course(const MarkerView *view, const Subjects *subjects, const ReplicaEntity *next,
                        Names *names, Ui *ui) {
    Vec3 place = replica_motion(next).position;
    char distance[32];
    char text[CANVAS_TEXT_SIZE];
    format_distance(distance, sizeof distance,
                    vec3_distance(place, replica_motion(subjects->ship).position));
    snprintf(text, sizeof text, "%s · %s", replica_text(next, "label.text"), distance);
    TextStyle style = {12, FONT_BOLD, COLOR_ACCENT, ALIGN_CENTER};
    Point at = {0};
    if (find_top(view, next, ui->canvas, &at)) {
        const Point pointer[] = {{at.x - 7, at.y + 9}, {at.x + 7, at.y + 9}, {at.x, at.y + 18}};
        canvas_polygon(ui->canvas, pointer, COUNT_OF(pointer), COLOR_ACCENT);
        mark_name(names, at, style, text, ui);
    } else if (next != subjects->target) {
        at = mark_arrow(&view->camera, ui->canvas, place, 0.3, 17, COLOR_ACCENT);
        mark_name(names, at, style, distance, ui);
    }
}

static bool is_named(const MarkerView *view, const ReplicaEntity *body) {
    if (!replica_design(body) || replica_has(body, "quarry")) {
        return false;
    }
    double distance = vec3_distance(replica_motion(body).position, view->camera.position);
    if (replica_has(body, "lode")) {
        return replica_number(body, "lode.units", 0) > 0 &&
               (distance < NAMED_WITHIN || replica_number(body, "lode.is_beacon", 0) != 0);
    }
    return (replica_has(body, "landmark") || replica_has(body, "hangar")) &&
           distance > replica_design(body)->radius;
}

void landmarks_draw(const MarkerView *view, Names *names, Ui *ui) {
    Subjects subjects = subjects_of(view->replica);
    if (!replica_has(subjects.player, "bearings") || !replica_design(subjects.ship)) {
        return;
    }
    const ReplicaEntity *next = replica_link(view->replica, subjects.player, "bearings.next");
    if (next == replica_link(view->replica, subjects.player, "next_step.mark")) {
        next = NULL; /* The mission points the way already. */
    }
    if (replica_design(next)) {
        draw_course(view, &subjects, next, names, ui);
    }
    for (size_t i = 0; i < replica_count(view->replica); i++) {
        const ReplicaEntity *body = replica_at(view->replica, i);
        bool has_goods = replica_has(body, "hulk") || replica_has(body, "lode");
        Point at = {0};
        if (body != next && is_named(view, body) && find_top(view, body, ui->canvas, &at)) {
            mark_name(
                names, at,
                (TextStyle){11, FONT_REGULAR, has_goods ? COLOR_TARGET : COLOR_QUIET, ALIGN_CENTER},
                replica_text(body, "label.text"), ui);
        }
    }
}
