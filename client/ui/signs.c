#include "client/ui/signs.h"

#include "client/ui/marks.h"
#include "client/ui/text_fit.h"

static bool is_for(const Sign *sign, const Subjects *subjects) {
    const ReplicaEntity *entity = subjects->row;
    if (!replica_has(entity, sign->state) || !replica_design(entity) ||
        entity == replica_subject(subjects->replica)) {
        return false;
    }
    bool is_on_side = sign->side == SIGN_FOR_ALL ||
                      mark_is_friend(entity, subjects) == (sign->side == SIGN_FOR_FRIENDS);
    return is_on_side && condition_holds(&sign->condition, subjects);
}

/* Draws a pointer above the entity or, if that is out of the picture, an arrow toward it. Returns
 * the middle of a text of that width beside it. */
static Point point_out(const MarkerView *view, const ReplicaEntity *entity, Color color,
                       double width, Canvas *canvas) {
    Vec3 place = replica_motion(entity).position;
    Point at;
    if (!mark_project(&view->camera, canvas, place, &at)) {
        at = mark_arrow(&view->camera, canvas, place, 0.3, 17, color);
        at.x -= width / 2 * cos(atan2(at.y - canvas->height / 2, at.x - canvas->width / 2));
        return at;
    }
    double size = mark_size(&view->camera, canvas, place, replica_design(entity)->radius);
    at.y -= clamp(size, 6, 110) + 22;
    const Point pointer[] = {{at.x - 6, at.y + 10}, {at.x + 6, at.y + 10}, {at.x, at.y + 18}};
    canvas_polygon(canvas, pointer, COUNT_OF(pointer), color);
    return at;
}

static void draw_sign(const Sign *sign, const MarkerView *view, const Subjects *subjects,
                      Names *names, Ui *ui) {
    char text[CANVAS_TEXT_SIZE];
    if (template_fill(sign->text, subjects, text, sizeof text)) {
        TextStyle style = {12, FONT_BOLD, theme_color(sign->meaning), ALIGN_CENTER};
        double width = ui_text_width(ui, style, text);
        Point at = point_out(view, subjects->row, style.color, width, ui->canvas);
        mark_name(names, at, style, text, ui);
    }
}

void signs_draw(const Readouts *readouts, const MarkerView *view, Ui *ui) {
    Subjects subjects = subjects_of(view->replica);
    Names names = {0};
    for (size_t i = 0; i < readouts->signs.count; i++) {
        for (size_t k = 0; k < replica_count(view->replica); k++) {
            subjects.row = replica_at(view->replica, k);
            if (is_for(&readouts->signs.items[i], &subjects)) {
                draw_sign(&readouts->signs.items[i], view, &subjects, &names, ui);
            }
        }
    }
}
