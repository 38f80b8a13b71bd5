#include "client/ui/quarry_marks.h"

#include "client/ui/marks.h"

enum { MOST_MARKS = 16, MOST_NAMES = 10, MOST_NEAR_ARROWS = 10, MOST_FAR_ARROWS = 6 };

static const double NAMED_WITHIN = 1200;

typedef enum { SIDE_FOE, SIDE_FRIEND, SIDE_STRANGER } Side;

typedef struct {
    const ReplicaEntity *ship;
    Side side;
    double distance;
    bool is_in_picture;
    Point at;
} Contact;

typedef ARRAY(Contact) Contacts;

static int compare_distances(const void *a, const void *b) {
    return COMPARE(((const Contact *)a)->distance, ((const Contact *)b)->distance);
}

static Side side_of(const ReplicaEntity *ship, const Subjects *subjects) {
    if (mark_is_friend(ship, subjects)) {
        return SIDE_FRIEND;
    }
    return mark_is_foe(ship, subjects) ? SIDE_FOE : SIDE_STRANGER;
}

/* The nearest first. The target has a mark of its own. */
static Contacts look_around(const MarkerView *view, double range, const Canvas *canvas) {
    Subjects subjects = subjects_of(view->replica);
    Contacts contacts = {0};
    size_t count = markers_show_surroundings(view) ? replica_count(view->replica) : 0;
    for (size_t i = 0; i < count; i++) {
        const ReplicaEntity *ship = replica_at(view->replica, i);
        Vec3 place = replica_motion(ship).position;
        double distance = vec3_distance(place, view->camera.position);
        if (replica_design(ship) && distance < range && ship != subjects.ship &&
            ship != subjects.watched && ship != subjects.target && replica_has(ship, "quarry")) {
            Contact contact = {ship, side_of(ship, &subjects), .distance = distance};
            contact.is_in_picture = mark_project(&view->camera, canvas, place, &contact.at);
            ARRAY_PUSH(contacts, contact);
        }
    }
    ARRAY_SORT(contacts, compare_distances);
    return contacts;
}

static Color color_of(Side side) {
    const Color colors[] = {[SIDE_FOE] = color_faded(COLOR_DANGER, 0.85),
                            [SIDE_FRIEND] = COLOR_GOOD,
                            [SIDE_STRANGER] = COLOR_QUIET};
    return colors[side];
}

/* Brackets, a chevron or a bar, so that sides differ by more than their colour. */
static void draw_mark(const MarkerView *view, const Contact *contact, Canvas *canvas) {
    double half = mark_bracket_size(&view->camera, canvas, contact->ship);
    Point top = {contact->at.x, contact->at.y - half};
    Color color = color_of(contact->side);
    if (contact->side == SIDE_FOE) {
        mark_brackets(canvas, contact->at, half, 1.2, color);
    } else if (contact->side == SIDE_FRIEND) {
        canvas_line(canvas, top, (Point){top.x - 6, top.y - 6}, 2, color);
        canvas_line(canvas, top, (Point){top.x + 6, top.y - 6}, 2, color);
    } else {
        canvas_line(canvas, (Point){top.x - 6, top.y}, (Point){top.x + 6, top.y}, 2, color);
    }
}

/* For those beyond the nearest: a small ring round a foe, and a dot over any other. */
static void draw_speck(const Contact *contact, Canvas *canvas) {
    Color color = color_faded(color_of(contact->side), 0.8);
    if (contact->side == SIDE_FOE) {
        canvas_circle(canvas, contact->at, 4, 1, color);
    } else {
        canvas_circle(canvas, (Point){contact->at.x, contact->at.y - 6}, 1.5, 0, color);
    }
}

void quarry_marks_draw(const MarkerView *view, Ui *ui) {
    Contacts contacts = look_around(view, INFINITY, ui->canvas);
    int marks = 0;
    int arrows = 0;
    for (size_t i = 0; i < contacts.count; i++) {
        const Contact *contact = &contacts.items[i];
        bool is_near = contact->distance < NAMED_WITHIN;
        if (contact->is_in_picture && marks++ < MOST_MARKS) {
            draw_mark(view, contact, ui->canvas);
        } else if (contact->is_in_picture) {
            draw_speck(contact, ui->canvas);
        } else if (contact->side == SIDE_FOE &&
                   arrows++ < (is_near ? MOST_NEAR_ARROWS : MOST_FAR_ARROWS)) {
            mark_arrow(&view->camera, ui->canvas, replica_motion(contact->ship).position, 0.36, 9,
                       color_faded(color_of(SIDE_FOE), is_near ? 1 : 0.6));
        }
    }
    free(contacts.items);
}

static void draw_name(const MarkerView *view, const Contact *contact, Names *names, Ui *ui) {
    static const double heights[] = {[SIDE_FOE] = 10, [SIDE_FRIEND] = 16, [SIDE_STRANGER] = 12};
    const Color colors[] = {
        [SIDE_FOE] = COLOR_DANGER, [SIDE_FRIEND] = COLOR_GOOD, [SIDE_STRANGER] = COLOR_TEXT};
    Point at = contact->at;
    at.y -= mark_bracket_size(&view->camera, ui->canvas, contact->ship) + heights[contact->side];
    mark_name(names, at, (TextStyle){11, FONT_REGULAR, colors[contact->side], ALIGN_CENTER},
              replica_text(contact->ship, "label.text"), ui);
}

void quarry_marks_draw_names(const MarkerView *view, Box radar, Ui *ui) {
    Names names = {.boxes = {radar}, .count = 1};
    mark_keep_names_off_backings(&names, ui->canvas);
    size_t most = names.count + MOST_NAMES;
    Contacts contacts = look_around(view, NAMED_WITHIN, ui->canvas);
    for (size_t i = 0; i < contacts.count && names.count < most; i++) {
        if (contacts.items[i].is_in_picture) {
            draw_name(view, &contacts.items[i], &names, ui);
        }
    }
    free(contacts.items);
}
