#include "client/screens/rebinding.h"

#include <stdio.h>
#include <string.h>

#include "common/control_names.h"

void rebinding_column(Ui *ui, const char *title, double width) {
    ui_wide_column(ui, title, fmin(width, 0.64 * ui->page.width));
}

const char *rebinding_label(Input *input, Key key) {
    static char label[CANVAS_TEXT_SIZE];
    const char *plain = input->key_label(input, key);
    bool is_unclear = key_family(key) == FAMILY_PAD && strncmp(plain, "D-pad", 5) != 0;
    snprintf(label, sizeof label, "%s%s", is_unclear ? "Pad " : "", plain);
    return label;
}

const Binding *rebinding_conflict(Rebinding control, const Assignment *assignment) {
    return bindings_conflict(control.draft, control.binding, assignment->key).binding;
}

bool rebinding_is_analog(Rebinding control, const Assignment *assignment) {
    return control.binding->kind == BINDING_AXIS && key_axis(assignment->key) >= 0;
}

const char *rebinding_direction(Rebinding control, bool opposite) {
    static const char *const names[] = {DIRECTION_NAMES};
    static char words[CONTROL_NAME_SIZE];
    snprintf(words, sizeof words, "%s", names[2 * control.binding->axis + opposite]);
    char *hyphen = strchr(words, '-');
    if (hyphen) {
        *hyphen = ' ';
    }
    return words;
}

void rebinding_device_title(const App *app, int device, char title[CANVAS_TEXT_SIZE]) {
    if (device == DEVICE_DESK) {
        snprintf(title, CANVAS_TEXT_SIZE, "Keyboard and mouse");
        return;
    }
    const Seat *seat = &app->bindings.hardware.seats[device];
    const char *absence = seat->connection ? "" : " (unplugged)";
    if (device == DEVICE_PAD) {
        snprintf(title, CANVAS_TEXT_SIZE, "%s%s", seat->connection ? seat->plate.name : "Gamepad",
                 absence);
    } else {
        snprintf(title, CANVAS_TEXT_SIZE, "J%d  %s%s", device, seat->plate.name, absence);
    }
}
