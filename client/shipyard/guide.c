#include "client/shipyard/guide.h"

#include "client/shipyard/hand.h"
#include "client/shipyard/paint_panel.h"
#include "client/shipyard/selection.h"
#include "client/ui/marks.h"
#include "client/ui/text_fit.h"
#include "client/ui/widget_parts.h"

/* A ship with more parts than this has a builder who needs no leading. */
enum { MOST_GUIDED_PARTS = 16, FEWEST_TO_STEER = 12 };

static const double LINE_PITCH = 25;
static const double HELP_WIDTH = 520, HELP_PITCH = 23, HELP_KEYS_WIDTH = 190;

typedef struct {
    const char *keys; /* NULL for a heading */
    const char *does;
} HelpRow;

static const HelpRow help[] = {
    {NULL, "LOOK"},
    {"Right drag, or arrows", "Turn the view"},
    {"Middle or Shift + right drag", "Slide the view"},
    {"Wheel;  C", "Zoom;  centre on the selection, or the ship"},
    {NULL, "BUILD"},
    {"Click", "Place the part in hand. Shift places it finely"},
    {"Escape, or right click", "Drop it"},
    {"R", "Turn on its face, by 90°, or with Shift by 15°"},
    {"X,  Y,  Z", "Pitch, yaw and roll it, the same way"},
    {"F;  M", "Flip it;  mirror symmetry on or off"},
    {NULL, "CHANGE"},
    {"Click;  Shift + click", "Select a part;  add or remove one"},
    {"Drag from space;  Ctrl + A", "Select with a box;  select all"},
    {"Drag, or G", "Move, with all that hangs from it"},
    {"Arrows, Page Up and Down", "Nudge by 25 cm, or with Shift by 5"},
    {"Ctrl + D;  Ctrl + C, X, V", "Take a copy;  copy, cut, paste"},
    {"P;  1 to 4", "Paint;  put guns in a weapon group"},
    {"Ctrl + Z;  Ctrl + Y", "Undo;  redo"},
    {NULL, "SHIP"},
    {"F5", "Test flight, and back"},
    {"Ctrl + S, O, N", "Save, open, start anew"},
    {"Tab, or a pad's shoulders", "Go to the catalogue and the other panels"},
};

static size_t count_thrusters(const Blueprint *ship) {
    size_t count = 0;
    for (size_t i = 0; i < ship->parts.count; i++) {
        count += ship->parts.items[i].part->thruster_count;
    }
    return count;
}

static const char *next_step(const Yard *yard) {
    size_t thrusters = count_thrusters(&yard->ship);
    if (yard->ship.parts.count == 0) {
        return hand_is_full(yard) ? "Click here to put it down"
                                  : "Begin with a cockpit: pick one from the catalogue";
    }
    if (yard->ship.parts.count > MOST_GUIDED_PARTS) {
        return "";
    }
    if (thrusters == 0) {
        return yard->ship.parts.count == 1 ? "Next, add a length of hull behind it"
                                           : "Put an engine on the back";
    }
    return thrusters < FEWEST_TO_STEER
               ? "Put thruster clusters on the sides, near the nose and near the tail"
               : "Mend any warnings on the right, then press F5 to fly";
}

/* False if there is none. */
static bool find_fault(const BlueprintFit *fit, Error *fault) {
    if (fit->parts.count == 0 || blueprint_fit_is_sound(fit)) {
        return false;
    }
    if (!fit->has_cockpit) {
        error_set(fault, "No cockpit: the ship needs one to fly");
    } else if (fit->overlapping_count > 0) {
        error_set(fault, "%zu parts overlap: move or delete them", fit->overlapping_count);
    } else if (fit->loose_count == 1) {
        error_set(fault, "1 part is not joined to the cockpit: join, move or delete it");
    } else if (fit->loose_count > 1) {
        error_set(fault, "%zu parts are not joined to the cockpit: join, move or delete them",
                  fit->loose_count);
    } else {
        *fault = fit->excess;
    }
    return true;
}

static const char *controls_hint(const Yard *yard, bool uses_pad) {
    if (uses_pad) {
        return hand_is_full(yard)
                   ? "A places  ·  Y turns  ·  B drops  ·  right stick looks round"
                   : "A selects, then moves  ·  X deletes  ·  shoulders change panel";
    }
    if (hand_is_full(yard)) {
        return "Click places  ·  R, X, Y, Z turn  ·  Escape drops  ·  right drag looks round";
    }
    return selection_count(yard) > 0
               ? "Drag moves  ·  arrows nudge  ·  Shift + click selects more"
               : "Click selects  ·  right drag looks round  ·  the wheel zooms";
}

void guide_draw(const Yard *yard, Ui *ui, bool uses_pad) {
    Box view = yard->layout.view;
    double room = view.width - 28;
    Point line = {view.x + view.width / 2, view.y + view.height - 16};
    mark_label(ui, line, room, STYLE_NOTE, controls_hint(yard, uses_pad));
    line.y = yard->shows_paint ? paint_panel_box(yard).y - 16 : line.y - LINE_PITCH;
    Error standing;
    bool is_fault = find_fault(&yard->fit, &standing);
    const char *text = is_fault ? standing.message : next_step(yard);
    mark_label(ui, line, room, style_colored(STYLE_BODY, is_fault ? COLOR_DANGER : COLOR_TEXT),
               text);
    line.y -= text[0] ? LINE_PITCH : 0;
    if (yard->remark_seconds > 0) {
        Color color = color_faded(COLOR_TARGET, fmin(yard->remark_seconds * 2, 1));
        mark_label(ui, line, room, style_colored(STYLE_BODY, color), yard->remark.message);
    }
}

void guide_present_help(Yard *yard, Ui *ui) {
    if (!yard->shows_help) {
        return;
    }
    Box view = yard->layout.view;
    size_t rows = COUNT_OF(help);
    double height = (double)rows * HELP_PITCH + 2 * UI_INSET;
    Box box = {view.x + (view.width - HELP_WIDTH) / 2, view.y + (view.height - height) / 2,
               HELP_WIDTH, height};
    ui_hide_labels(ui, box);
    canvas_fill(ui->canvas, box, 2, color_faded(COLOR_SHADE, 0.94));
    for (size_t i = 0; i < rows; i++) {
        Point at = {box.x + UI_INSET, box.y + UI_INSET + ((double)i + 0.5) * HELP_PITCH};
        if (!help[i].keys) {
            canvas_text(ui->canvas, at, style_colored(STYLE_CAPTION, COLOR_ACCENT), help[i].does);
            continue;
        }
        ui_text_within(ui, at, HELP_KEYS_WIDTH - 6, style_colored(STYLE_NOTE, COLOR_TEXT),
                       help[i].keys);
        at.x += HELP_KEYS_WIDTH;
        ui_text_within(ui, at, HELP_WIDTH - HELP_KEYS_WIDTH - UI_INSET, STYLE_NOTE, help[i].does);
    }
    yard->shows_help = !(ui->gesture == GESTURE_PRESS && box_contains(view, ui_pointer(ui)));
}
