#include "client/shipyard/cursor.h"

#include "client/app/app.h"
#include "client/shipyard/commands.h"
#include "client/shipyard/hand.h"
#include "client/shipyard/selection.h"
#include "client/ui/widget_parts.h"

static const double LEAST_DRAG = 7;
static const double DEAD_ZONE = 0.2;
static const double PAD_SPEED = 450; /* units a second */
static const double PAD_NOTCHES = 7; /* a second */

static double distance_between(Point a, Point b) {
    return hypot(a.x - b.x, a.y - b.y);
}

Box cursor_box(const Cursor *cursor) {
    Point from = cursor->pressed_at;
    Point to = cursor->at;
    return (Box){fmin(from.x, to.x), fmin(from.y, to.y), fabs(to.x - from.x), fabs(to.y - from.y)};
}

/* All pads together, with a gentle start for fine aim. */
static double pad_axis(const InputFrame *input, int axis) {
    double sum = 0;
    for (int i = 0; i < MAX_CONTROLLERS && !input->is_unfocused; i++) {
        double position = input->controllers[i].is_pad ? input->controllers[i].axes[axis] : 0;
        double push = fmax(fabs(position) - DEAD_ZONE, 0) / (1 - DEAD_ZONE);
        sum += copysign(push * push, position);
    }
    return sum;
}

static void follow_pad(Cursor *cursor, Yard *yard, const InputFrame *input, double seconds) {
    double reach = PAD_SPEED * seconds;
    Point step = {pad_axis(input, PAD_LEFT_X) * reach, -pad_axis(input, PAD_LEFT_Y) * reach};
    Box view = yard->layout.view;
    if (!cursor->is_pad && (input->from_pad || step.x != 0 || step.y != 0)) {
        cursor->is_pad = true;
        cursor->at = (Point){view.x + view.width / 2, view.y + view.height / 2};
    }
    if (cursor->is_pad) {
        cursor->at = (Point){clamp(cursor->at.x + step.x, view.x + 1, view.x + view.width - 1),
                             clamp(cursor->at.y + step.y, view.y + 1, view.y + view.height - 1)};
    }
    orbit_turn(&yard->orbit, (Point){pad_axis(input, PAD_RIGHT_X) * reach,
                                     -pad_axis(input, PAD_RIGHT_Y) * reach});
    orbit_zoom(&yard->orbit,
               PAD_NOTCHES * seconds *
                   (pad_axis(input, PAD_RIGHT_TRIGGER) - pad_axis(input, PAD_LEFT_TRIGGER)));
}

/* The right button turns the view, or with Shift slides it, as the middle one does. A click of it
 * drops the hand. */
static void steer(Cursor *cursor, Yard *yard, const Ui *ui, Point moved, bool shift) {
    const InputFrame *input = ui->input;
    Key right = desk_key_named("Mouse Right");
    Key middle = desk_key_named("Mouse Middle");
    if (cursor->steers) {
        cursor->steered += hypot(moved.x, moved.y);
        if (shift || input->down[middle]) {
            orbit_pan(&yard->orbit, moved, ui->canvas);
        } else if (input->down[right]) {
            orbit_turn(&yard->orbit, moved);
        }
    } else if (cursor->is_in_view && (input->pressed[right] || input->pressed[middle])) {
        cursor->steers = true;
        cursor->steered = input->pressed[right] ? 0 : INFINITY;
    }
    if (cursor->steers && !input->down[right] && !input->down[middle]) {
        cursor->steers = false;
        if (cursor->steered < LEAST_DRAG) {
            hand_drop(yard);
        }
    }
    if (cursor->drag == DRAG_ORBIT) {
        orbit_turn(&yard->orbit, moved);
    }
    orbit_zoom(&yard->orbit, cursor->is_in_view ? input->wheel : 0);
}

static void put_down(Yard *yard, Ui *ui) {
    ui->cue = hand_put_down(yard, NULL) ? "confirm" : "refusal";
}

static void click(const Cursor *cursor, Yard *yard, Ui *ui, bool extends) {
    if (hand_is_full(yard)) {
        put_down(yard, ui);
        return;
    }
    if (!extends) {
        selection_clear(yard);
    }
    if (cursor->is_on_part) {
        yard->selected[cursor->part] = !yard->selected[cursor->part];
        ui->cue = "focus";
    }
}

static void select_in_box(const Cursor *cursor, Yard *yard, const Ui *ui) {
    for (size_t i = 0; i < yard->ship.parts.count; i++) {
        Point place;
        bool is_inside = yard_project(yard, ui->canvas, yard->ship.parts.items[i].center, &place) &&
                         box_contains(cursor_box(cursor), place);
        yard->selected[i] = is_inside || (ui->input->extends && yard->selected[i]);
    }
}

static Drag begin_drag(const Cursor *cursor, Yard *yard, const Canvas *canvas, bool shift) {
    if (hand_is_full(yard)) {
        return DRAG_ORBIT;
    }
    size_t part = pick_part(&yard->fit, camera_ray(&yard->camera, canvas, cursor->pressed_at));
    if (part == NO_PART || shift) {
        return DRAG_BOX;
    }
    if (!yard->selected[part]) {
        selection_clear(yard);
        yard->selected[part] = true;
    }
    hand_lift(yard);
    return DRAG_PARTS;
}

static void take_button(Cursor *cursor, Yard *yard, Ui *ui) {
    if (ui->gesture == GESTURE_PRESS) {
        cursor->drag = cursor->is_in_view ? DRAG_UNDECIDED : DRAG_NONE;
        cursor->pressed_at = cursor->at;
        yard->focus = cursor->is_in_view ? FOCUS_VIEW : yard->focus;
    }
    if (ui->input->gesture != GESTURE_RELEASE) {
        return;
    }
    if (cursor->drag == DRAG_UNDECIDED) {
        click(cursor, yard, ui, ui->input->extends);
    } else if (cursor->drag == DRAG_BOX && !hand_is_full(yard)) {
        select_in_box(cursor, yard, ui);
    } else if (cursor->drag == DRAG_PARTS && cursor->is_in_view) {
        put_down(yard, ui);
    }
    cursor->drag = DRAG_NONE;
}

/* Accepting what is selected already picks it up, since a pad cannot drag. */
static void take_accept(const Cursor *cursor, Yard *yard, Ui *ui) {
    if (!hand_is_full(yard) && cursor->is_on_part && yard->selected[cursor->part]) {
        command_run(yard, COMMAND_MOVE, false);
    } else {
        click(cursor, yard, ui, false);
    }
}

static void aim(Cursor *cursor, Yard *yard, const Canvas *canvas, bool is_fine) {
    Ray ray = camera_ray(&yard->camera, canvas, cursor->at);
    if (cursor->is_in_view) {
        hand_aim(yard, ray, is_fine);
    }
    bool may_pick = cursor->is_in_view && !hand_is_full(yard);
    cursor->part = may_pick ? pick_part(&yard->fit, ray) : NO_PART;
    cursor->is_on_part = cursor->part != NO_PART;
}

void cursor_follow(Cursor *cursor, Yard *yard, App *app, Ui *ui, Box covered) {
    const InputFrame *input = ui->input;
    bool shift =
        input->down[desk_key_named("Left Shift")] || input->down[desk_key_named("Right Shift")];
    Point before = cursor->at;
    cursor->is_pad &= !input->pointer_moved && input->gesture != GESTURE_PRESS;
    if (!cursor->is_pad) {
        cursor->at = ui_pointer(ui);
    }
    if (yard->focus == FOCUS_VIEW) {
        follow_pad(cursor, yard, input, fmin(app->seconds, 0.1));
    }
    cursor->is_in_view =
        box_contains(yard->layout.view, cursor->at) && !box_contains(covered, cursor->at);
    steer(cursor, yard, ui, (Point){cursor->at.x - before.x, cursor->at.y - before.y}, shift);
    if (cursor->drag == DRAG_UNDECIDED &&
        distance_between(cursor->at, cursor->pressed_at) > LEAST_DRAG) {
        cursor->drag = begin_drag(cursor, yard, ui->canvas, shift);
    }
    aim(cursor, yard, ui->canvas, shift);
    take_button(cursor, yard, ui);
    if (yard->focus == FOCUS_VIEW && ui_take(ui, GESTURE_ACCEPT)) {
        take_accept(cursor, yard, ui);
    }
}
