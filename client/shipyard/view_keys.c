#include "client/shipyard/view_keys.h"

#include "client/shipyard/commands.h"
#include "client/shipyard/hand.h"
#include "client/shipyard/selection.h"
#include "client/ui/widget_parts.h"

static const double ORBIT_STEP = 37.5; /* units of dragging */

/* In the camera's axes. */
static const struct {
    Gesture gesture;
    Vec3 way;
} arrows[] = {{GESTURE_LEFT, {-1, 0, 0}},   {GESTURE_RIGHT, {1, 0, 0}},
              {GESTURE_UP, {0, 0, -1}},     {GESTURE_DOWN, {0, 0, 1}},
              {GESTURE_PAGE_UP, {0, 1, 0}}, {GESTURE_PAGE_DOWN, {0, -1, 0}}};

static bool is_pressed(const InputFrame *input, const char *name) {
    Key key = desk_key_named(name);
    return input->pressed[key];
}

/* The arrows go along whichever of the ship's axes lie nearest their ways on the screen. */
static void take_arrow(Yard *yard, Vec3 way, bool is_fine) {
    if (hand_is_full(yard) || selection_count(yard) == 0) {
        orbit_turn(&yard->orbit, (Point){-way.x * ORBIT_STEP, -way.z * ORBIT_STEP});
        orbit_zoom(&yard->orbit, way.y);
        return;
    }
    Mat3 heading = basis_turn(VEC3_UP, 90 * round(yard->orbit.yaw / 90));
    selection_nudge(yard, vec3_scale(mat3_apply(&heading, way), is_fine ? FINE_STEP : GRID_STEP));
}

/* False if there was nothing to go back from. */
static bool go_back(Yard *yard) {
    if (yard->shows_help) {
        yard->shows_help = false;
    } else if (yard->shows_paint) {
        yard->shows_paint = false;
    } else if (hand_is_full(yard)) {
        hand_drop(yard);
    } else if (selection_count(yard) > 0) {
        selection_clear(yard);
    } else {
        return false;
    }
    return true;
}

static void take_gesture(Yard *yard, Ui *ui) {
    if (ui->gesture == GESTURE_BACK && go_back(yard)) {
        ui->gesture = GESTURE_NONE;
        ui->cue = "back";
    }
    if (ui_take(ui, GESTURE_DELETE) || ui_take(ui, GESTURE_ERASE)) {
        command_run(yard, COMMAND_DELETE, false);
    }
    if (ui_take(ui, GESTURE_HOME)) {
        command_run(yard, COMMAND_CENTER, false);
    }
    /* A pad's stick gives these gestures too, and it is moving the cursor. */
    for (size_t i = 0; i < COUNT_OF(arrows) && !ui->input->from_pad; i++) {
        if (ui_take(ui, arrows[i].gesture)) {
            take_arrow(yard, arrows[i].way, ui->input->extends);
        }
    }
}

/* A pad's shoulders go round the panels. Tab does too, from those that have no use for it. */
static void pass_focus(Yard *yard, Ui *ui) {
    static const YardFocus ring[] = {FOCUS_VIEW, FOCUS_TOOLS, FOCUS_FIGURES, FOCUS_FILES,
                                     FOCUS_CATALOGUE};
    bool is_tab = yard->focus == FOCUS_VIEW && is_pressed(ui->input, "Tab");
    bool is_shoulder =
        ui->input->from_pad && (ui->gesture == GESTURE_PAGE_UP || ui->gesture == GESTURE_PAGE_DOWN);
    if (!is_tab && !is_shoulder) {
        return;
    }
    bool is_forward = ui->gesture == GESTURE_PAGE_DOWN || ui->gesture == GESTURE_UP;
    size_t place = 0;
    while (place + 1 < COUNT_OF(ring) && ring[place] != yard->focus) {
        place++;
    }
    yard->focus = ring[(place + (is_forward ? 1 : COUNT_OF(ring) - 1)) % COUNT_OF(ring)];
    ui->gesture = GESTURE_NONE;
    ui->cue = "focus";
}

void view_take_keys(Yard *yard, Ui *ui) {
    const InputFrame *input = ui->input;
    bool is_typing = yard->focus == FOCUS_CATALOGUE || yard->focus == FOCUS_FILES;
    for (int i = 0; i < input->stroke_count; i++) {
        Keystroke stroke = input->strokes[i];
        bool is_history = stroke.control && (stroke.symbol == 'z' || stroke.symbol == 'y');
        if (!is_typing || (is_history && yard->focus == FOCUS_CATALOGUE)) {
            command_take_stroke(yard, stroke);
        }
    }
    if (is_pressed(input, "F1")) {
        command_run(yard, COMMAND_HELP, false);
    }
    pass_focus(yard, ui);
    if (yard->focus == FOCUS_VIEW) {
        take_gesture(yard, ui);
    }
    if (yard->focus == FOCUS_VIEW && input_frame_pad_pressed(input, PAD_NORTH)) {
        command_run(yard, COMMAND_SPIN, false);
    }
}
